"""Marking an exam, and what is kept of each sitting."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from math import floor
from statistics import median
from typing import Literal

from msgspec import Struct

from trainer.language import _
from trainer.practice.question import Answer, Input

TEST_OUT = "test-out/"  # starts the key of a paper that tests out of a step of the course


def mostly_by_touch(inputs: Sequence[Input]) -> bool:
    return 2 * inputs.count("touch") > len(inputs)


class Mark(Struct, frozen=True, omit_defaults=True):
    """What one kind of question needs for a pass."""

    accuracy: float  # percent right
    seconds: float | None  # at the median
    by_touch: float = 0  # more seconds, for one who taps the answers

    def for_answers(self, inputs: Sequence[Input]) -> "Mark":
        more = self.by_touch if mostly_by_touch(inputs) else 0
        return Mark(self.accuracy, self.seconds and round(self.seconds + more, 3))

    def misses_allowed(self, asked: int) -> int:
        return floor(asked * (100 - Decimal(str(self.accuracy))) / 100)  # a float would round


class Graded(Struct, frozen=True, gc=False):
    """As much of an `Answer` as marking needs."""

    kind: str
    skill: str
    correct: bool
    response_ms: int
    gross: str = ""
    input: Input = "keys"


class KindResult(Struct, frozen=True):
    """One kind of question against its mark. A kind with no mark cannot fail."""

    kind: str
    asked: int
    right: int
    seconds: float  # the median
    mark: Mark | None

    @property
    def accurate(self) -> bool:
        return self.mark is None or self.asked - self.right <= self.mark.misses_allowed(self.asked)

    @property
    def quick(self) -> bool:
        return not (self.mark and self.mark.seconds) or self.seconds <= self.mark.seconds

    @property
    def passed(self) -> bool:
        return self.accurate and self.quick

    @property
    def in_words(self) -> str:
        if not self.accurate:
            return _("too many misses") if self.quick else _("too many misses, too slow")
        if not self.quick:
            return _("too slow")
        return _("passed") if self.mark else _("not marked")


class ExamResult(Struct, frozen=True):
    word: Literal["passed", "failed", "abandoned"]
    kinds: list[KindResult]
    missed: list[str]  # skills, each once
    fatal_misses: list[str]  # those of them in which one miss fails the exam
    gross: list[str] = []  # errors, each once

    @property
    def passed(self) -> bool:
        return self.word == "passed"

    @property
    def asked(self) -> int:
        return sum(kind.asked for kind in self.kinds)

    @property
    def right(self) -> int:
        return sum(kind.right for kind in self.kinds)


def result_of(
    marks: Mapping[str, Mark],
    fatal: Collection[str],
    answers: Sequence[Answer] | Sequence[Graded],
    *,
    finished: bool,
) -> ExamResult:
    """Mark a sitting. Every time counts, because an exam has no pause."""
    by_kind: defaultdict[str, list[Answer | Graded]] = defaultdict(list, {k: [] for k in marks})
    for answer in answers:
        by_kind[marked_as(answer.kind, answer.skill, marks)].append(answer)
    kinds = [
        KindResult(
            kind=kind,
            asked=len(asked),
            right=sum([answer.correct for answer in asked]),
            seconds=median([answer.response_ms for answer in asked]) / 1000,
            mark=marks[kind].for_answers([it.input for it in asked]) if kind in marks else None,
        )
        for kind, asked in by_kind.items()
        if asked
    ]
    misses = [answer for answer in answers if not answer.correct]
    missed = list(dict.fromkeys(miss.skill for miss in misses))
    fatal_misses = list(dict.fromkeys(m.skill for m in misses if is_fatal(fatal, m.kind, m.skill)))
    gross = list(dict.fromkeys(miss.gross for miss in misses if miss.gross))
    if not finished:
        return ExamResult("abandoned", kinds, missed, fatal_misses, gross)
    passed = not (fatal_misses or gross) and all(kind.passed for kind in kinds)
    return ExamResult("passed" if passed else "failed", kinds, missed, fatal_misses, gross)


def marked_as(kind: str, skill: str, marks: Collection[str]) -> str:
    """Its kind; but a watched coup goes by whether it was clean, where an exam marks that."""
    part = "clean" if skill == "watch.ok" else "caught"
    return part if kind == "watch" and kind not in marks else kind


def is_fatal(fatal: Collection[str], kind: str, skill: str) -> bool:
    """Each of `fatal` is a kind, or whole leading parts of a skill's name."""
    return kind in fatal or any(f"{skill}.".startswith(f"{start}.") for start in fatal)
