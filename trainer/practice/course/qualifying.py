"""Which sittings of a course's exams count towards being ready."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from trainer.practice.course.sitting import Sitting
from trainer.practice.drill import Drill
from trainer.practice.exams import Mark
from trainer.practice.scope import house_scope
from trainer.rules.house import House

# Why a sitting cannot qualify, whatever its result.
Flaw = Literal["shortened", "seen-paper", "other-house", "other-exam", "over-the-limit"]


class Qualifier(Struct, frozen=True):
    """One of the course's exams, and a trainee's goes at it."""

    exam: Drill
    house: House  # in which it must be sat
    sittings: tuple[Sitting, ...]  # oldest first

    @property
    def passed_in(self) -> Sitting | None:
        """The sitting that qualifies. Like a step, a pass is not lost to a later slip."""
        passes = (sitting for sitting in self.sittings if sitting.result.passed)
        return next((sitting for sitting in passes if not self.flaw_in(sitting)), None)

    @property
    def attempts_left(self) -> int | None:
        """None if the exam sets no limit. A sitting that was left early has used one."""
        limit = self.exam.attempts
        return None if limit is None else max(limit - len(self.sittings), 0)

    @property
    def has_a_new_paper(self) -> bool:
        """Whether the trainee can sit it now, with no help from the instructor, and qualify."""
        seen = {sitting.seed for sitting in self.sittings}
        return self.attempts_left != 0 and self.exam.seed not in ("ask", *seen)

    def flaw_in(self, sitting: Sitting) -> Flaw | None:
        if sitting.shortened:
            return "shortened"
        if not _is_no_easier(sitting.file, self.exam):
            return "other-exam"
        if sitting.scope != house_scope(self.house):
            return "other-house"
        if sitting.retake:
            return "seen-paper"
        if self.exam.attempts and sitting.attempt > self.exam.attempts:
            return "over-the-limit"  # each of two computers may have allowed it
        return None


def qualifier(exam: Drill, house: House, sittings: Sequence[Sitting]) -> Qualifier:
    goes = tuple(sitting for sitting in sittings if sitting.drill == exam.key)
    return Qualifier(exam, house, goes)


def _is_no_easier(sat: Drill | None, exam: Drill) -> bool:
    """Whether the file that was sat is this exam. Anyone can call a quiz audition.toml."""
    if sat is None:
        return False
    same_questions = all(
        getattr(sat, key) == getattr(exam, key)
        for key in ("deal", "count", "skills", "stakes", "busy")
    )
    return (
        same_questions
        and _within(sat.time_limit, exam.time_limit)
        and set(sat.fatal) >= set(exam.fatal)
        and all(_meets(sat.marks.get(kind), mark) for kind, mark in exam.marks.items())
    )


def _meets(sat: Mark | None, mark: Mark) -> bool:
    return sat is not None and sat.accuracy >= mark.accuracy and _within(sat.seconds, mark.seconds)


def _within(seconds: float | None, limit: float | None) -> bool:
    return limit is None or (seconds is not None and seconds <= limit)
