"""What the course needs from one trainee's log."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from trainer.practice.coach.history import History
from trainer.practice.course.sitting import Sitting

GLANCE = 5  # answers of each skill, which are enough to tell whether a step stays earned


class Milestone(Struct, frozen=True):
    """That a step, or readiness, was reached or lost."""

    name: str  # a step's key, or from `readiness_in`
    scope: str
    reached: bool


def readiness_in(course_key: str) -> str:
    """The name of the milestone of being ready. No step's key has a slash."""
    return f"ready/{course_key}"


class PracticalMark(Struct, frozen=True):
    """The instructor's word on something that software cannot see."""

    item: str
    passed: bool
    day: date


class RecentAnswer(NamedTuple):
    skill: str
    scope: str
    correct: bool
    timed: bool
    response_ms: int


class Work(Struct, frozen=True):
    """One session's share of a day."""

    drill: str
    finished: bool
    answers: int
    milliseconds: int


class Transcript(Struct, frozen=True):
    """Every sequence is oldest first."""

    today: date
    history: History  # in full for the steps still to prove, and else a glance
    sittings: Sequence[Sitting]
    clean_coups: dict[str, list[bool]]  # the last few, for each step still to prove
    recent: Sequence[RecentAnswer]  # as many as the course's accuracy looks at
    # The latest of each name and scope, with the number of the session that it followed.
    milestones: dict[Milestone, int]
    marks: Sequence[PracticalMark]
    work_today: Sequence[Work]
    from_1_0: bool  # its latest session is; that release counted any two dates as two days
