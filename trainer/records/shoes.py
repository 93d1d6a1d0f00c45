"""Following each shoe through a sheet, to see whether it deals more cards than it holds."""

from collections.abc import Callable, Iterable
from itertools import chain, groupby
from operator import attrgetter

from trainer.records.cells.spellings import label
from trainer.records.rows import CoupRow
from trainer.rules import Fault
from trainer.rules.card_count import CardCount
from trainer.rules.memo import Memo

_HANDS = attrgetter("record.coup.player", "record.coup.banker")
_MOST_OPEN = 200  # shoes in play at one time; beyond that, the oldest is counted afresh
_MOST_WAITING = 100  # coups; most shoes have fewer


class _Shoe:
    def __init__(self, decks: int, first: CoupRow) -> None:
        self.cards = CardCount(decks)
        self.hands: set[str] = set()
        self.last = first
        self.waiting: list[CoupRow] = []  # counted together, which is quicker

    def add(self, coups: list[CoupRow], hands: set[str]) -> None:
        self.hands |= hands
        self.waiting += coups
        self.last = coups[-1]


class Shoes:
    """The shoes of one sheet. By `close`, each coup that does not fit has gone to `report`.

    Shoe numbers are used again, so counting starts afresh when an earlier hand's number comes
    again or, where hands have no numbers, when the shoe at that table changes.
    """

    def __init__(
        self, decks: int, report: Callable[[CoupRow, list[Fault]], None], *, is_typed: bool
    ) -> None:
        self._decks, self._report = decks, report
        self._labels = Memo(label)
        self._open: dict[tuple[str, str], _Shoe] = {}
        self._latest: dict[str, _Shoe] = {}  # each table's shoe
        self._is_typed, self._above = is_typed, ("", "")  # the last table and shoe
        self.fills = False  # a blank shoe was taken for the one above
        self.repeats = 0  # rows taken for another bet on the coup above, and not counted

    def add(self, coups: Iterable[CoupRow]) -> None:
        """Count each coup against its shoe, if it names one."""
        for written, alike in groupby(coups, attrgetter("table", "shoe")):
            run = list(alike)
            table, name = self._above = self._filled(*written)
            if (table, name) != written:
                self.fills = self.fills or name != written[1]
                for coup in run:
                    coup.table, coup.shoe = table, name
            if self._labels[name]:
                self._add_run(run)

    def _filled(self, table: str, shoe: str) -> tuple[str, str]:
        """People write a table or a shoe only where it changes."""
        last_table, last_shoe = self._above
        if not self._is_typed or self._labels[table] not in ("", self._labels[last_table]):
            return table, shoe
        return table or last_table, shoe or last_shoe

    def _add_run(self, run: list[CoupRow]) -> None:
        shoe = self._turn_to(run[0])
        hands = set(map(self._labels.__getitem__, map(attrgetter("hand"), run)))
        if len(hands) == len(run) and "" not in hands and hands.isdisjoint(shoe.hands):
            shoe.add(run, hands)  # nearly always, each has a new number
        else:
            for coup in run:
                shoe = self._add_one(shoe, coup)
        if len(shoe.waiting) >= _MOST_WAITING:
            self._count(shoe)

    def _add_one(self, shoe: _Shoe, coup: CoupRow) -> _Shoe:
        """The shoe that goes on after this coup."""
        hand = self._labels[coup.hand]
        if not hand and _is_another_bet(coup, shoe.last):
            self.repeats += 1
            return shoe
        if hand and hand in shoe.hands and hand != self._labels[shoe.last.hand]:
            shoe = self._start(coup)
        shoe.add([coup], {hand})
        return shoe

    def close(self) -> None:
        for shoe in self._open.values():
            self._count(shoe)

    def _turn_to(self, coup: CoupRow) -> _Shoe:
        table = self._labels[coup.table]
        shoe = self._open.get((table, self._labels[coup.shoe]))
        if shoe is None or (not self._labels[coup.hand] and self._latest[table] is not shoe):
            return self._start(coup)
        return shoe

    def _start(self, first: CoupRow) -> _Shoe:
        table, name = self._labels[first.table], self._labels[first.shoe]
        if old := self._open.pop((table, name), None):
            self._count(old)
        if len(self._open) >= _MOST_OPEN:
            self._count(self._open.pop(next(iter(self._open))))
        shoe = _Shoe(self._decks, first)
        self._open[table, name] = self._latest[table] = shoe
        return shoe

    def _count(self, shoe: _Shoe) -> None:
        coups, shoe.waiting = shoe.waiting, []
        hands = chain.from_iterable(map(_HANDS, coups))
        if coups and not shoe.cards.take(chain.from_iterable(hands)):
            each = shoe.cards.faults(coup.record.coup.dealt for coup in coups)
            for coup, faults in zip(coups, each, strict=True):
                self._report(coup, faults)


def _is_another_bet(row: CoupRow, last: CoupRow) -> bool:
    has_a_bet = bool(row.record.wagers or row.bet_gaps)
    return has_a_bet and row is not last and row.record.coup == last.record.coup
