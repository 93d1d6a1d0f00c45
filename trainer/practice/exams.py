"""Marking an exam, and what is kept of each sitting."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor
from statistics import median
from typing import Literal

from msgspec import Struct

from trainer.practice.question import Answer
from trainer.rules.house import House
from trainer.words import counted

TEST_OUT = "test-out/"  # starts the key of a paper that tests out of a step of the course


class Mark(Struct, frozen=True):
    """What one kind of question needs for a pass."""

    accuracy: float  # percent right
    seconds: float | None  # at the median

    def misses_allowed(self, asked: int) -> int:
        return floor(asked * (100 - Fraction(str(self.accuracy))) / 100)

    def in_words(self, asked: int) -> str:
        allowed = self.misses_allowed(asked)
        misses = f"{counted(allowed, 'miss', 'misses') if allowed else 'no miss'} allowed"
        return misses + (f", median time at most {self.seconds:g} s" if self.seconds else "")


class KindResult(Struct, frozen=True):
    """One kind of question against its mark. A kind with no mark cannot fail."""

    kind: str
    asked: int
    right: int
    seconds: float  # the median
    mark: Mark | None

    @property
    def accurate(self) -> bool:
        return not self.mark or self.asked - self.right <= self.mark.misses_allowed(self.asked)

    @property
    def quick(self) -> bool:
        return not (self.mark and self.mark.seconds) or self.seconds <= self.mark.seconds

    @property
    def passed(self) -> bool:
        return self.accurate and self.quick

    @property
    def in_words(self) -> str:
        faults = ["too many misses"] * (not self.accurate) + ["too slow"] * (not self.quick)
        return ", ".join(faults) or ("passed" if self.mark else "not marked")


def kind_results(marks: Mapping[str, Mark], answers: Sequence[Answer]) -> list[KindResult]:
    """A verdict for each kind asked. Every time counts, because an exam has no pause."""
    found = []
    for kind in dict.fromkeys([*marks, *(answer.kind for answer in answers)]):
        if asked := [answer for answer in answers if answer.kind == kind]:
            right = sum(answer.correct for answer in asked)
            seconds = median(answer.response_ms for answer in asked) / 1000
            found.append(KindResult(kind, len(asked), right, seconds, marks.get(kind)))
    return found


def passed(marks: Mapping[str, Mark], answers: Sequence[Answer]) -> bool:
    return all(verdict.passed for verdict in kind_results(marks, answers))


class Sitting(Struct, frozen=True):
    """One go at an exam, as the log has it."""

    drill: str
    title: str
    house: str  # its name
    house_key: str
    seed: int
    paper: str  # the same for sittings of one drill file, house and seed
    day: str
    marks: dict[str, Mark]  # with any extra time already added
    extra_time: int  # percent
    shortened: bool
    finished: bool
    attempt: int  # at this drill, from 1
    retake: bool  # of a paper that this trainee had already seen
    answers: tuple[Answer, ...]

    @property
    def result(self) -> Literal["passed", "failed", "abandoned"]:
        if not self.finished:
            return "abandoned"
        return "passed" if passed(self.marks, self.answers) else "failed"

    def was_in(self, house: House) -> bool:
        return (self.house, self.house_key) == (house.name, house.key)

    @property
    def is_test_out(self) -> bool:
        return self.drill.startswith(TEST_OUT)

    @property
    def is_full(self) -> bool:
        """Whether it was a whole exam, sat to the end."""
        return self.finished and not self.shortened and not self.is_test_out

    @property
    def remarks(self) -> list[str]:
        """What a reader of the result should know."""
        remarks = {
            "shortened": self.shortened,
            "retake of a seen paper": self.retake,
            f"{self.extra_time}% extra time": self.extra_time,
        }
        return [remark for remark, applies in remarks.items() if applies]
