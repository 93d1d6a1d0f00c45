"""The pages before and after work on pace: the slowest cases, their shortcuts, and the score."""

from collections.abc import Iterator
from datetime import date
from statistics import median

from sqlite_utils import Database

from trainer.language import _, ngettext, sentences
from trainer.practice.coach.history import History
from trainer.practice.coach.mastery import is_right
from trainer.practice.coach.pace import Timing
from trainer.practice.coach.shortcuts import shortcut_for
from trainer.practice.coach.sprint import is_sprint, score_of
from trainer.practice.course.syllabus import skills_in
from trainer.practice.course.wording import in_seconds, times_of
from trainer.practice.kinds import describe, kind_named
from trainer.practice.plan import Plan
from trainer.practice.question import Answer
from trainer.practice.session import Session
from trainer.reports.page import Block, Page, Section, Words, plain_listing
from trainer.reports.progress.wording import short_date
from trainer.store.answers import answers_of
from trainer.store.school import Trainee
from trainer.store.timeline import timeline_of

SHORTCUTS_SHOWN = 3
RUNS_SHOWN = 5  # earlier sprints


def briefing(plan: Plan, history: History) -> Page:
    about = Section("", [Words(plan.drill.about)])
    return Page(plan.drill.title, [about, *slowest_cases(plan, history)])


def slowest_cases(plan: Plan, history: History) -> list[Section]:
    """Nothing, for someone who is at pace, or who still makes mistakes."""
    skills = skills_in(plan.drill, plan.house) if plan.drill.targets else None
    if not (skills and is_right(skills, history)):
        return []
    lines: dict[str, str] = {}  # for the slowest case that each shortcut serves
    for skill, pace in Timing(skills, history, plan.targets).slowest():
        if pace.usual_ms:
            case = describe(skill.name, plan.house)
            line = _("{case}: {usual}, target {target}.", case=case, **times_of(pace))
            lines.setdefault(shortcut_for(skill.name, plan.house), line)
    blocks: list[Block] = [Words(line, shortcut) for shortcut, line in lines.items()]
    return [Section(_("Your slowest cases"), blocks[:SHORTCUTS_SHOWN])] if blocks else []


def result(db: Database, who: Trainee, session: Session, today: date) -> list[Section]:
    """A sprint's score, against the target and against the runs before it."""
    if not (is_sprint(session.plan.drill) and session.finished):
        return []
    score, earlier = score_of(session.answers), _earlier_runs(db, who, session, today)
    said = ngettext("{count} right in one minute.", "{count} right in one minute.", score)
    best = max((score_of(answers) for _day, answers in earlier), default=None)
    if best is None:
        record = _("This is your first sprint of this drill.")
    elif score > best:
        record = _("That is your best. Before, it was {best}.", best=best)
    else:
        record = _("Your best is {best}.", best=best)
    blocks: list[Block] = [Words(sentences(said, record)), *_against_the_target(session)]
    if earlier:
        runs = [(short_date(day, today), answers) for day, answers in earlier[-RUNS_SHOWN:]]
        rows = [_row(*run) for run in reversed([*runs, (_("This sprint"), session.answers)])]
        blocks.append(plain_listing(["", ">" + _("Score"), ">" + _("Usual time")], rows))
    return [Section("", blocks)]


def _against_the_target(session: Session) -> Iterator[Words]:
    for pace in session.plan.targets.in_answers(session.answers):
        if pace.target_ms and pace.usual_ms is not None:
            slots = {"kind": kind_named(pace.kind).name, **times_of(pace)}
            if pace.is_behind:
                yield Words(
                    _("{kind}: {usual}, over the target of {target}.", **slots), tone="warn"
                )
            else:
                yield Words(
                    _("{kind}: {usual}, within the target of {target}.", **slots), tone="good"
                )


def _earlier_runs(
    db: Database, who: Trainee, session: Session, today: date
) -> list[tuple[date, list[Answer]]]:
    """Those that were run to the end, at the same table. Oldest first."""
    plan, runs = session.plan, []
    for each in timeline_of(db, who, today).sessions:
        if each.id == session.id:
            break
        if each.finished and (each.drill, each.house.key) == (plan.drill.key, plan.house.key):
            runs.append((date.fromisoformat(each.day), answers_of(db, each.row)))
    return runs


def _row(when: str, answers: list[Answer]) -> list[str]:
    times = [answer.response_ms for answer in answers if answer.correct and answer.timed]
    return [when, str(score_of(answers)), in_seconds(median(times) if times else None)]
