"""Following each shoe through a file, to see whether it deals more cards than it holds."""

from collections.abc import Iterable, Iterator

from trainer.records.entry import Entry, Held
from trainer.records.spellings import label
from trainer.rules import Fault
from trainer.rules.faults import CardCount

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

    def count(self, coups: Iterable[Entry]) -> Iterator[tuple[Entry, list[Fault]]]:
        """Count each coup against its shoe, or a full one, and give those that do not fit."""
        holds_any_coup = self._decks >= _MOST_CARDS
        for coup in coups:
            table, name, hand = coup.table, coup.shoe, coup.hand
            if not name and holds_any_coup:
                continue
            shoe = self._open.get((table, name))
            if shoe is None or (hand in shoe.hands if hand else self._latest.get(table) != name):
                shoe = self._start(table, name)
            if hand:
                shoe.hands.add(hand)
            elif shoe.last_hands == (coup.player, coup.banker):  # another bet on the same coup
                continue
            else:
                shoe.last_hands = coup.player, coup.banker
            if not shoe.count.take(coup.player.tally + coup.banker.tally):
                yield coup, shoe.count.faults(coup.player.cards + coup.banker.cards)

    def _start(self, table: str, name: str) -> _Shoe:
        shoe = _Shoe(self._decks)
        if label(name):
            if len(self._open) >= _MOST_OPEN:
                del self._open[next(iter(self._open))]
            self._open[table, name] = shoe
            self._latest[table] = name
        return shoe
