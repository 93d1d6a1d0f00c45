"""Opening an exam for the class, watching it, and closing it."""

from datetime import datetime
from random import SystemRandom
from typing import Literal

from msgspec import Struct
from sqlite_utils import Database

from trainer.app.class_home import may_be_sat_alone
from trainer.app.enrolment import members
from trainer.app.shelves import class_house, readable_drills
from trainer.errors import CroupierError
from trainer.files import DRILLS, file_error
from trainer.practice.course.course_file import course_in_use
from trainer.practice.course.sitting import Sitting
from trainer.practice.drill import Drill
from trainer.practice.drill_file import house_for
from trainer.practice.plan import Plan
from trainer.store.openings import (
    Opening,
    add_opening,
    allow_alone,
    open_exams,
    sat_alone,
    session_at,
)
from trainer.store.reading import has_ended
from trainer.store.sittings import sittings_in
from trainer.store.timeline import timeline_of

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

    name: str
    state: Literal["not-begun", "answering", "ended"]
    sitting: Sitting | None = None


def exam_states(db: Database) -> dict[str, ExamState]:
    """By key: the instructor's own, then those that qualify, then the rest."""
    qualifying = {exam.key for exam in course_in_use().exams}
    decided, opened = sat_alone(db), open_exams(db)
    states = [
        ExamState(it, it.key in qualifying, may_be_sat_alone(it, decided), opened.get(it.key))
        for it in readable_drills()
        if it.is_exam
    ]
    states.sort(key=lambda state: (not state.is_own, not state.qualifies))
    return {state.exam.key: state for state in states}


def new_paper(exam: Drill) -> Plan:
    """Whatever seed the exam's file gives, for a trainee may have that file."""
    plan = Plan(exam, house_for(exam, None, class_house), SystemRandom().randrange(SEEDS))
    plan.check()
    return plan


def open_exam(db: Database, exam: Drill, now: datetime) -> Opening:
    return add_opening(db, new_paper(exam), now)


def candidates(db: Database, opening: Opening, now: datetime) -> list[Candidate]:
    found = []
    for trainee in members(db):
        if session := session_at(db, opening.id, trainee):
            ended = has_ended(db, session)
            sittings = sittings_in(db, timeline_of(db, trainee, now.date()))
            sitting = next((each for each in sittings if each.session == session), None)
            found.append(Candidate(trainee.name, "ended" if ended else "answering", sitting))
        else:
            found.append(Candidate(trainee.name, "not-begun"))
    return found


def keep_access(db: Database, state: ExamState) -> None:
    """Before an edit, which makes a built-in exam the instructor's own, and would so close it."""
    allow_alone(db, state.exam.key, allowed=state.alone)


def delete_exam(db: Database, state: ExamState) -> None:
    """Its results stay in the log. A built-in exam that it replaced comes back."""
    exam = state.exam
    has_a_built_in = (DRILLS.built_in / f"{exam.key}.toml").exists()
    if not state.is_own:
        raise CroupierError(f"{exam.title} is built in, and cannot be deleted.")
    if state.opening:
        raise CroupierError(f"{exam.title} is open. Close it first.")
    if state.qualifies and not has_a_built_in:
        raise CroupierError(f"{exam.title} qualifies. Take it out of the course first.")
    if not has_a_built_in:
        allow_alone(db, exam.key, allowed=False)  # the next exam of this name starts closed
    try:
        exam.source.path.unlink(missing_ok=True)
    except OSError as error:
        raise file_error(exam.source.path, "delete", error) from None
