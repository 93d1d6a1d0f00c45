"""Following each shoe through a file, to see whether it deals more cards than it holds."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from operator import attrgetter

from trainer.records.cells.spellings import is_nothing, label
from trainer.records.coup_row import CoupRow, Held
from trainer.rules import Fault
from trainer.rules.faults import CardCount

_TALLIES = attrgetter("player.first_two", "player.third", "banker.first_two", "banker.third")
_MOST_CARDS = 6  # in one coup
_MOST_OPEN = 200  # shoes in play at one time; beyond that, the oldest is counted afresh


class _Shoe:
    def __init__(self, decks: int) -> None:
        self.count = CardCount(decks)
        self.hands: set[str] = set()
        self.last_hands: tuple[Held, ...] = ()


class Shoes:
    """The shoes of one file or sheet.

    Shoe numbers are used again, so counting starts afresh when a hand's number comes again or,
    where hands have no numbers, when the shoe at that table changes.
    """

    def __init__(self, decks: int) -> None:
        self._decks = decks
        self._open: dict[tuple[str, str], _Shoe] = {}
        self._latest: dict[str, str] = {}  # each table's shoe

    def count(self, coups: Iterable[CoupRow]) -> Iterator[tuple[CoupRow, list[Fault]]]:
        """Count each coup against its shoe, or a full one, and give those that do not fit."""
        for (table, name), group in groupby(coups, attrgetter("table", "shoe")):
            run = list(group)
            if label(name):
                yield from self._count_run(table, name, run)
            elif self._decks < _MOST_CARDS:
                for coup in run:
                    yield from _count_one(CardCount(self._decks), coup)

    def _count_run(
        self, table: str, name: str, run: list[CoupRow]
    ) -> Iterator[tuple[CoupRow, list[Fault]]]:
        shoe = self._open.get((table, name))
        if shoe is None or (is_nothing(run[0].hand) and self._latest[table] != name):
            shoe = self._start(table, name)
        hands = set(map(sys.intern, map(attrgetter("hand"), run))) - {""}  # shared among shoes
        # Nearly always each hand is a new one and all their cards fit, which one sum shows.
        all_new = len(hands) == len(run) and hands.isdisjoint(shoe.hands)
        if all_new and shoe.count.take(sum(filter(None, chain(*map(_TALLIES, run))))):
            shoe.hands |= hands
            return
        for coup in run:
            if not is_nothing(coup.hand):
                if coup.hand in shoe.hands:
                    shoe = self._start(table, name)
                shoe.hands.add(coup.hand)
            elif shoe.last_hands == (coup.player, coup.banker):  # another bet on the same coup
                continue
            shoe.last_hands = coup.player, coup.banker
            yield from _count_one(shoe.count, coup)

    def _start(self, table: str, name: str) -> _Shoe:
        if len(self._open) >= _MOST_OPEN:
            del self._open[next(iter(self._open))]
        self._latest[table] = name
        shoe = self._open[table, name] = _Shoe(self._decks)
        return shoe


def _count_one(count: CardCount, coup: CoupRow) -> list[tuple[CoupRow, list[Fault]]]:
    if count.take(sum(_TALLIES(coup))):
        return []
    return [(coup, count.faults(coup.player.cards + coup.banker.cards))]
