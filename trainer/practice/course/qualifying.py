"""Which sittings of a course's exams count towards being ready."""

from typing import Literal

from msgspec import Struct

from trainer.practice.course.transcript import Sitting, Transcript
from trainer.practice.drill import Drill
from trainer.practice.exams import Mark
from trainer.practice.terms import counts_in
from trainer.rules.house import House

# Why a sitting cannot qualify, whatever its result.
Flaw = Literal[
    "shortened",
    "seen-paper",
    "other-house",
    "other-exam",
    "over-the-limit",
    "unsupervised",
    "extra-time",
]


class Qualifier(Struct, frozen=True):
    """One of the course's exams, and a trainee's goes at it."""

    exam: Drill
    house: House  # in which it must be sat
    sittings: tuple[Sitting, ...]  # oldest first
    supervised: bool = False  # only such sittings count
    resits: int = 0  # that are open, and not yet begun

    @property
    def passed_in(self) -> Sitting | None:
        """The sitting that qualifies. Like a step, a pass is not lost to a later slip."""
        passes = [it for it in self.sittings if it.result.passed and not self.flaw_in(it)]
        return min(passes, key=lambda sitting: not sitting.supervised, default=None)

    @property
    def attempts(self) -> int | None:
        """That the trainee has in all. None if the exam sets no limit."""
        sat = sum(sitting.is_a_resit for sitting in self.sittings)
        return self.exam.attempts and self.exam.attempts + sat + self.resits

    @property
    def attempts_left(self) -> int | None:
        """A sitting that was left early has used one."""
        allowed = self.exam.attempts
        return allowed and max(allowed - len(self._tries), 0) + self.resits

    @property
    def _tries(self) -> list[Sitting]:
        """Those that use an attempt. Where only supervised ones count, any other is practice."""
        counted = (it for it in self.sittings if it.supervised or not self.supervised)
        return [
            it for it in counted if not (it.is_a_resit or it.interrupted or self._was_undone(it))
        ]

    def _was_undone(self, sitting: Sitting) -> bool:
        """Whether it was a pass in class, until the exam or the table changed."""
        return sitting.supervised and sitting.result.passed and bool(self._difference(sitting))

    def _difference(self, sitting: Sitting) -> Flaw | None:
        return difference(sitting.file, sitting.counts_in, self.exam, self.house)

    @property
    def has_a_new_paper(self) -> bool:
        """Whether the trainee can sit it now, with no help from the instructor, and qualify."""
        seen = {sitting.seed for sitting in self.sittings}
        is_new = self.exam.seed not in ("ask", *seen)
        return is_new and self.attempts_left != 0 and not self.supervised

    def flaw_in(self, sitting: Sitting) -> Flaw | None:
        if sitting.shortened:
            return "shortened"
        if flaw := self._difference(sitting):
            return flaw
        if sitting.retake:
            return "seen-paper"
        if self.supervised and not sitting.supervised:
            return "unsupervised"
        if sitting.lacks_a_grant:
            return "extra-time"
        if self.exam.attempts and sitting in self._tries[self.exam.attempts :]:
            return "over-the-limit"  # each of two computers may have allowed it
        return None


def qualifier(
    exam: Drill, house: House, transcript: Transcript, *, supervised: bool = False
) -> Qualifier:
    goes = tuple(it for it in transcript.sittings if it.drill == exam.key and not it.deleted)
    return Qualifier(exam, house, goes, supervised, transcript.resits.count(exam.key))


def difference(sat: Drill | None, sat_in: House, exam: Drill, house: House) -> Flaw | None:
    """Why a paper is not one of this exam in this house, if it is not."""
    if not _is_no_easier(sat, exam):
        return "other-exam"
    return None if counts_in(house, sat_in, exam.asks) else "other-house"


def _is_no_easier(sat: Drill | None, exam: Drill) -> bool:
    """Whether the file that was sat is this exam. Anyone can call a quiz audition.toml."""
    if sat is None:
        return False
    same_questions = all(
        getattr(sat, key) == getattr(exam, key)
        for key in ("deal", "count", "skills", "stakes", "busy", "help")
    )
    return (
        same_questions
        and _within(sat.time_limit, exam.time_limit)
        and (not exam.gross or (sat.gross and sat.far_out <= exam.far_out))
        and set(sat.fatal) >= set(exam.fatal)
        and _has_the_marks(sat, exam)
    )


def is_a_fair_test(sat: Drill | None, paper: Drill | None) -> bool:
    """Whether a short test that another course set is no easier than this course's own."""
    if sat is None or paper is None:
        return False
    is_as_long = (sat.count or 0) >= (paper.count or 0)
    return is_as_long and sat.skills == paper.skills and _has_the_marks(sat, paper)


def _has_the_marks(sat: Drill, exam: Drill) -> bool:
    return all(_meets(sat.marks.get(kind), mark) for kind, mark in exam.marks.items())


def _meets(sat: Mark | None, mark: Mark) -> bool:
    return sat is not None and sat.accuracy >= mark.accuracy and _within(sat.seconds, mark.seconds)


def _within(seconds: float | None, limit: float | None) -> bool:
    return limit is None or (seconds is not None and seconds <= limit)
