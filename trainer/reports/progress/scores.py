"""How many answers, how many right and how quick: by kind, by day and by skill."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from itertools import chain
from statistics import median
from typing import Self, TypeVar

from msgspec import Struct

from trainer.practice.kinds import KINDS
from trainer.practice.kinds.draw import THIRDS, cell
from trainer.practice.kinds.payout import bet_of, sort_in
from trainer.practice.stakes import SORTS
from trainer.rules.tableau import BANKER_DRAWS_AGAINST
from trainer.store.totals import KindSums, Sums, Totals

ENOUGH = 5  # answers, for a percentage to mean anything
_BENEFIT_OF_DOUBT = 10  # right answers added when ranking, so that 1 of 2 is not the worst of all
COMPARED = 50  # answers at each end of the period, to show the change
LEAST_COMPARED = 15
_KIND_ORDER = {kind: place for place, kind in enumerate(KINDS)}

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


Scoped = tuple[str, str]  # a name and its house, which is empty for a skill of the game itself
Tableau = list[list[Tally]]  # a row for each Banker total, a column for each of `THIRDS`


class KindScore(Struct, frozen=True):
    name: str
    scope: str
    tally: Tally
    change: tuple[Tally, Tally] | None  # at first and lately, if there are enough for both


class DayScore(Struct, frozen=True):
    day: date
    tally: Tally
    # A sum takes longer than a call, so one median of both would only show which was practised.
    cards: Tally  # totals, draws and results
    bets: Tally  # everything else


class Scores(Struct, frozen=True):
    tally: Tally
    kinds: list[KindScore]
    days: list[DayScore]
    skills: dict[Scoped, Tally]
    bets: dict[Scoped, Tally]  # payouts, by bet
    stakes: dict[Scoped, Tally]  # sums with commission or fractional odds, by sort of stake

    @property
    def tableau(self) -> Tableau:
        return tableau_of(self.skills)


def scores_of(totals: Totals) -> Scores:
    by_kind, by_skill = totals.by_kind, totals.by_skill
    groups = grouped(((each.kind, each.scope), each.sums) for each in by_kind)
    kinds = [KindScore(*key, Tally.of(sums), _change(sums)) for key, sums in groups.items()]
    days = grouped((each.day, each) for each in by_kind)
    bets = grouped(
        ((bet, scope), sums) for (skill, scope), sums in by_skill.items() if (bet := bet_of(skill))
    )
    sorts = grouped((sort_in(skill), (scope, sums)) for (skill, scope), sums in by_skill.items())
    stakes = grouped(((sort, scope), sums) for sort in SORTS for scope, sums in sorts.get(sort, []))
    return Scores(
        tally=Tally.pooled([kind.tally for kind in kinds]),
        kinds=sorted(kinds, key=_place),
        days=[_day(day, days[day]) for day in sorted(days)],
        skills={key: Tally.of([sums]) for key, sums in by_skill.items()},
        bets={key: Tally.of(sums) for key, sums in bets.items()},
        stakes={key: Tally.of(sums) for key, sums in stakes.items()},
    )


def tableau_of(skills: Mapping[Scoped, Tally]) -> Tableau:
    return [
        [skills.get((cell(banker, third), ""), Tally()) for third in THIRDS]
        for banker in BANKER_DRAWS_AGAINST
    ]


def _place(kind: KindScore) -> tuple[int, str, str]:
    return _KIND_ORDER.get(kind.name, len(KINDS)), kind.name, kind.scope


def _day(day: str, found: list[KindSums]) -> DayScore:
    cards = Tally.of([each.sums for each in found if not each.scope])
    bets = Tally.of([each.sums for each in found if each.scope])
    return DayScore(date.fromisoformat(day), Tally.pooled([cards, bets]), cards, bets)


def _change(sessions: list[Sums]) -> tuple[Tally, Tally] | None:
    """The first sessions against the latest, with none on both sides."""
    half = len(sessions) // 2
    first, latest = _leading(sessions[:half]), _leading(reversed(sessions[half:]))
    return (first, latest) if min(first.answers, latest.answers) >= LEAST_COMPARED else None


def _leading(sessions: Iterable[Sums]) -> Tally:
    taken, answers = [], 0
    for sums in sessions:
        taken.append(sums)
        answers += sums.answers
        if answers >= COMPARED:
            break
    return Tally.of(taken)
