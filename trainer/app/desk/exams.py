"""Opening an exam for the class, watching it, and closing it."""

from collections.abc import Iterable
from datetime import date, datetime
from random import SystemRandom
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from trainer.app import changes
from trainer.app.class_home import may_be_sat_alone
from trainer.app.desk import Desk
from trainer.app.enrolment import gaps_in
from trainer.app.school import timelines
from trainer.app.shelves import readable_drills
from trainer.errors import CroupierError
from trainer.files import DRILLS, delete_file, read_source
from trainer.language import _, ngettext, sentences
from trainer.practice.course.transcript import Sitting
from trainer.practice.course.wording import exam_status
from trainer.practice.drill import Drill
from trainer.practice.drill_file import house_for
from trainer.practice.plan import Plan
from trainer.reports.page import Words
from trainer.reports.progress import wording
from trainer.reports.progress.overview import overview_of
from trainer.store import facts
from trainer.store.database import transaction
from trainer.store.openings import session_at, stop_session
from trainer.store.school import Opening, Trainee, school_of
from trainer.store.timeline import deletion_of, sittings_in, timeline_of
from trainer.store.versions import keep_paper

SEEDS = 10**9  # too many to try against a paper's first questions while the exam lasts


class ExamState(Struct, frozen=True):
    exam: Drill
    qualifies: bool
    alone: bool  # a phone may start it at any time, unsupervised
    opening: Opening | None

    @property
    def is_own(self) -> bool:
        return not DRILLS.is_built_in(self.exam.source.path)


class Candidate(Struct, frozen=True):
    """One trainee at one opening."""

    trainee: Trainee
    state: Literal["absent", "not-begun", "answering", "ended"]
    result: Words = Words()
    score: Words = Words()
    passed: bool = False
    gaps: list[str] = []  # in which their phone was not heard


def exam_states(desk: Desk) -> dict[str, ExamState]:
    """By key: the instructor's own, then those that qualify, then the rest."""
    school, qualifying = desk.school, {exam.key: exam for exam in desk.course.exams}
    exams = {it.key: it for it in readable_drills() if it.is_exam} | qualifying
    papers = (it for it in school.open_papers if it.group == desk.group and not it.is_a_resit)
    opened = {opening.paper.exam: opening for opening in papers}
    states = [
        ExamState(it, key in qualifying, may_be_sat_alone(school, desk.group, it), opened.get(key))
        for key, it in exams.items()
    ]
    states.sort(key=lambda state: (not state.is_own, not state.qualifies))
    return {state.exam.key: state for state in states}


def new_paper(desk: Desk, exam: Drill) -> Plan:
    """Whatever seed the exam's file gives, for a trainee may have that file."""
    house = desk.course.exam_houses.get(exam.key) or house_for(exam, None, lambda: desk.table)
    plan = Plan(exam, house, SystemRandom().randrange(SEEDS))
    plan.check()
    return plan


def open_exam(desk: Desk, exam: Drill, sitting: Iterable[Trainee]) -> Opening:
    """An exam that is open already stays as it is, so that a second click deals no second paper."""
    with transaction(desk.db):
        return exam_states(desk)[exam.key].opening or _open(desk, exam, sitting, is_a_resit=False)


def papers_of(desk: Desk, exam: str) -> list[Opening]:
    """The newest first, with any that the group's trainees sat before they were in it."""
    admitted = {id for trainee in desk.members for id in desk.school.admitted_to(trainee)}
    papers = (it for it in reversed(desk.school.openings.values()) if it.paper.exam == exam)
    return [it for it in papers if it.group == desk.group or it.id in admitted]


def give_resit(desk: Desk, trainee: Trainee, exam: Drill) -> Opening:
    """A new paper that is open for this trainee alone, and uses none of their attempts."""
    with transaction(desk.db):
        for opening in desk.school.open_papers:
            is_theirs = opening.paper.exam == exam.key and desk.school.is_admitted(trainee, opening)
            if opening.is_a_resit and is_theirs and not session_at(desk.db, opening.id, trainee):
                return opening  # by a second click
        return _open(desk, exam, [trainee], is_a_resit=True)


def _open(desk: Desk, exam: Drill, sitting: Iterable[Trainee], *, is_a_resit: bool) -> Opening:
    desk.check_open()
    id, paper = facts.new_id(), keep_paper(desk.db, new_paper(desk, exam))
    admitted = (facts.Admitted(trainee.id, id) for trainee in sitting)
    desk.decide(facts.Opened(id, desk.group, paper, is_a_resit), *admitted)
    return desk.school.openings[id]


def admit(desk: Desk, opening: Opening, trainee: Trainee) -> None:
    """A latecomer."""
    if not opening.is_open:
        raise CroupierError(_("This exam is closed. Open it again, for a new paper."))
    if trainee.group != opening.group or opening.is_a_resit:
        raise CroupierError(_("This paper is not for {name}.", name=trainee.name))
    desk.decide(facts.Admitted(trainee.id, opening.id))


def take_out(desk: Desk, opening: Opening, trainee: Trainee) -> None:
    """One who is not in the room after all. What they have sat of it was not supervised."""
    if not opening.is_open:
        raise CroupierError(_("This exam is closed. Open it again, for a new paper."))
    with transaction(desk.db):
        desk.decide(facts.Admitted(trainee.id, opening.id, is_taken_back=True))
        if session := session_at(desk.db, opening.id, trainee):
            stop_session(desk.db, session)


def allow_alone(desk: Desk, exam: Drill, *, allowed: bool) -> None:
    desk.check_open()
    desk.decide(facts.SatAlone(desk.group, exam.key, allowed))


def candidates(db: Database, opening: Opening, now: datetime) -> list[Candidate]:
    """Those who were admitted; and, while they could still be, the rest of the group."""
    school, found = school_of(db), []
    for trainee in school.trainees:
        if not school.is_admitted(trainee, opening):
            if trainee.group == opening.group and opening.is_open and not opening.is_a_resit:
                found.append(Candidate(trainee, "absent", Words(_("Not sitting"), tone="muted")))
        elif session := session_at(db, opening.id, trainee):
            sittings = sittings_in(db, timeline_of(db, trainee, now.date()))
            [sitting] = [each for each in sittings if each.session == session]
            found.append(_candidate(trainee, sitting, gaps_in(school, trainee, session)))
        else:
            found.append(Candidate(trainee, "not-begun", Words(_("Not begun"))))
    return found


def _candidate(trainee: Trainee, sitting: Sitting, gaps: list[facts.Gap]) -> Candidate:
    result, word = sitting.result, wording.result(sitting)
    unheard = [
        ngettext(
            "Question {number}: the phone was not heard for {count} second.",
            "Question {number}: the phone was not heard for {count} seconds.",
            gap.seconds,
            number=gap.question,
        )
        for gap in gaps
    ]
    if sitting.ending is None:
        so_far = ngettext("{count} answer so far", "{count} answers so far", result.asked)
        return Candidate(trainee, "answering", word, Words(so_far), gaps=unheard)
    score = _("{right} of {asked} right", right=result.right, asked=result.asked)
    notes = wording.exam_notes(replace(sitting, supervised=False))  # as all of these are
    return Candidate(trainee, "ended", word, Words(score, notes), result.passed, unheard)


def statuses(db: Database, trainees: list[Trainee], exam: str, today: date) -> dict[str, str]:
    """How each stands in a qualifying exam, by their ids."""
    return {
        timeline.trainee.id: exam_status(each)
        for timeline, course in timelines(db, trainees, today)
        for each in overview_of(db, timeline, course).progress.to_pass
        if each.exam.key == exam
    }


def deletion(desk: Desk, state: ExamState) -> changes.Change:
    """What deleting it changes: a built-in exam that it replaced comes back, for this group."""
    exam = state.exam
    if not state.is_own:
        raise CroupierError(_("{exam} is built in, and cannot be deleted.", exam=exam.title))
    if any(opening.paper.exam == exam.key for opening in desk.school.open_papers):
        raise CroupierError(_("{exam} is open. Close it first.", exam=exam.title))
    built_in = DRILLS.built_in / f"{exam.key}.toml"
    if built_in.exists() and (state.qualifies or not desk.must_leave_the_file_of(exam.key)):
        return changes.Change({(DRILLS.noun, exam.key): read_source(built_in)}, desk.group)
    for group in desk.school.groups.values():
        if not group.archived and Desk(desk.db, group.id).requires(exam.key):
            qualifies = _("{exam} qualifies. Take it out of the course first.", exam=exam.title)
            whose = group.name and _("It is in the course of {group}.", group=group.name)
            raise CroupierError(sentences(qualifies, whose))
    return changes.Change()


def delete_exam(desk: Desk, state: ExamState) -> None:
    """Its results stay in the log."""
    db, key, change = desk.db, state.exam.key, deletion(desk, state)
    revisions, path = changes.revisions(db, change), DRILLS.paths().get(key)
    with transaction(db):
        if not desk.must_leave_the_file_of(key):
            if path and not DRILLS.is_built_in(path):
                delete_file(path)
            desk.decide(deletion_of(db, key, for_good=not change.edits))
        changes.make(db, revisions, desk.now())
