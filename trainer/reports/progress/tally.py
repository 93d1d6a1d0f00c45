"""How many answers, how many right and how quick."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import chain
from statistics import median
from typing import Self, TypeVar

from msgspec import Struct

from trainer.store.totals import Sums

ENOUGH = 5  # answers, for a percentage to mean anything
_BENEFIT_OF_DOUBT = 10  # right answers added when ranking, so that 1 of 2 is not the worst of all

K = TypeVar("K")
V = TypeVar("V")


class Tally(Struct, frozen=True):
    answers: int = 0
    correct: int = 0
    timed: int = 0
    slow: int = 0  # for this trainee and this kind of question, at that time
    median_ms: int | None = None
    p90_ms: int | None = None

    @classmethod
    def of(cls, parts: Collection[Sums]) -> Self:
        times = sorted(chain.from_iterable([part.times for part in parts]))
        return cls(
            answers=sum([part.answers for part in parts]),
            correct=sum([part.correct for part in parts]),
            timed=len(times),
            slow=sum([part.slow for part in parts]),
            median_ms=round(median(times)) if times else None,
            # By nearest rank: nine answers in ten took no longer.
            p90_ms=times[(9 * len(times) - 1) // 10] if times else None,
        )

    @classmethod
    def pooled(cls, tallies: Collection[Self]) -> Self:
        """The counts alone, because medians cannot be added."""
        return cls(sum(each.answers for each in tallies), sum(each.correct for each in tallies))

    @property
    def missed(self) -> int:
        return self.answers - self.correct

    @property
    def percent(self) -> int | None:
        """None for too few answers. It rounds down, so that 100% means no miss."""
        return 100 * self.correct // self.answers if self.answers >= ENOUGH else None

    @property
    def is_slow(self) -> bool:
        return self.timed >= ENOUGH and 2 * self.slow >= self.timed

    @property
    def weakness(self) -> float:
        return self.missed / (self.answers + _BENEFIT_OF_DOUBT)


def grouped(pairs: Iterable[tuple[K, V]]) -> dict[K, list[V]]:
    """The values under each key, both in the order they came."""
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups
