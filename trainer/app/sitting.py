"""The way through one sitting: lesson, paper number, briefing, questions and summary."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from trainer.app.answering import Answering
from trainer.app.misses import miss_of
from trainer.app.school import next_attempt
from trainer.app.summary import briefing, summary, verdict_only
from trainer.app.views import Ask, Button, Misses, Reading
from trainer.app.visit import Visit
from trainer.language import _
from trainer.practice.coach.sprint import is_sprint, plain_key
from trainer.practice.plan import Plan, parse_seed
from trainer.practice.session import CannotGoOnError, Session
from trainer.store.answers import history_of
from trainer.store.openings import at_open_papers, is_at_an_open_paper, stop_session, was_stopped
from trainer.store.recording import open_session, resume_session
from trainer.store.school import Trainee
from trainer.store.trainees import trainee_named


def with_trainee(visit: Visit, known: Trainee | None, then: Callable[[Trainee], None]) -> None:
    """Go on with this trainee; with none, ask who it is."""
    if known:
        then(known)
        return
    says = (
        _("This is croupier, a trainer for baccarat dealers."),
        _("What is your name? Your answers are kept under it."),
    )
    visit.show(Ask(_("Welcome"), says, _("Your name"), partial(trainee_named, visit.db), then))


def start(
    visit: Visit, who: Trainee, plan: Plan, *, lesson: bool = False, ask_seed: bool = False
) -> None:
    if lesson:
        from trainer.app.lessons import lesson_for  # a drill starts sooner without them

        go_on = visit.onward(_("Start"), partial(start, visit, who, plan, ask_seed=ask_seed))
        taught = replace(plan.drill, key=plain_key(plan.drill.key))
        visit.show(Reading(lesson_for(taught, plan.house), (go_on,), "lesson"))
    elif ask_seed and (visit.shows_seeds or not plan.drill.is_exam):  # else it keeps a secret one
        says = (_("Which paper? Type the number from your instructor."),)
        read, then = partial(_numbered, plan), partial(start, visit, who)
        visit.show(Ask(plan.drill.title, says, _("Paper number"), read, then, whose=who.name))
    elif plan.drill.is_exam:
        begin = visit.onward(_("Begin"), partial(_begin, visit, who, plan))
        attempt, of = next_attempt(visit.db, who, plan, visit.now().date()) or (None, None)
        granted = replace(plan, drill=replace(plan.drill, attempts=of))
        page = briefing(granted, attempt, with_seed=visit.shows_seeds)
        visit.show(Reading(page, (begin,), "briefing", who.name))
    elif is_sprint(plan.drill):
        from trainer.app import sprints

        begin = visit.onward(_("Begin"), partial(_begin, visit, who, plan))
        history = history_of(visit.db, who, plan.house, at_open_papers(visit.db, who))
        visit.show(Reading(sprints.briefing(plan, history), (begin,), "briefing", who.name))
    else:
        _begin(visit, who, plan)


def resume(visit: Visit, who: Trainee, session_id: str) -> None:
    """Come back to a session from the log: to its next question, or else to its summary."""
    try:
        session = resume_session(visit.db, session_id, visit.now, visit.judge)
    except CannotGoOnError:
        stop_session(visit.db, session_id)  # or the desk would wait for it
        raise
    if session.is_open:
        _ask(visit, who, session)
    else:
        visit.judge.has_ended(who, session.plan)  # the process may have been killed before that
        _sum_up(visit, who, session)


def _numbered(plan: Plan, typed: str) -> Plan:
    return plan.with_seed(parse_seed(typed))


def _begin(visit: Visit, who: Trainee, plan: Plan) -> None:
    session = open_session(visit.db, who, plan, visit.now, visit.judge)
    visit.about_to_begin(session)
    session.begin()
    _ask(visit, who, session)


def _ask(visit: Visit, who: Trainee, session: Session) -> None:
    visit.sessions.append(session)
    then = partial(visit.instead, partial(_sum_up, visit, who, session))
    visit.show(Answering(session, who.name, visit.now, then))


def _look_through(visit: Visit, session: Session) -> None:
    house = session.plan.house
    visit.show(Misses([miss_of(answer, house) for _question, answer in session.misses]))


def _sum_up(visit: Visit, who: Trainee, session: Session) -> None:
    plan, buttons = session.plan, []
    if is_at_an_open_paper(visit.db, session.id):
        visit.show(Reading(verdict_only(session), (), "summary", who.name))
        return
    if misses := session.misses:
        again = plan.again(misses, session.id)
        buttons = [
            visit.onward(_("Practise the misses"), partial(_begin, visit, who, again)),
            Button("l", _("Look through them"), partial(_look_through, visit, session)),
        ]
    stopped = was_stopped(visit.db, session.id)
    if session.answers or stopped:
        from trainer.app import sprints  # a drill starts sooner without them

        page = summary(session, stopped=stopped)
        verdict, *rest = page.sections
        # A sprint's last answer comes after its minute, so the two scores would differ.
        score = sprints.result(visit.db, who, session, visit.now().date()) or [verdict]
        slowest = [] if session.is_exam else sprints.slowest_cases(plan, session.history)
        page = replace(page, sections=[*score, *slowest, *rest])
        visit.show(Reading(page, tuple(buttons), "summary", who.name))
