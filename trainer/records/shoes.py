"""Following each shoe through a file, to see whether it deals more cards than it holds."""

from trainer.records.rows import Entry, label
from trainer.rules import Fault
from trainer.rules.faults import CardCount

_MOST_CARDS = 6  # in one coup
_MOST_OPEN = 1_000  # shoes in play at one time


class _Shoe:
    def __init__(self, decks: int) -> None:
        self.count = CardCount(decks)
        self.hands: set[str] = set()
        self.last_cards = 0


class Shoes:
    """The shoes of one file or sheet.

    Shoe numbers are used again, so counting starts afresh when a hand's number comes again or,
    where hands have no numbers, when the shoe at that table changes.
    """

    def __init__(self, decks: int) -> None:
        self._decks = decks
        self._open: dict[tuple[str, str], _Shoe] = {}
        self._latest: dict[str, str] = {}  # each table's shoe

    def faults(self, entry: Entry) -> list[Fault] | None:
        """Count a coup's cards against its shoe, or against a full one if it names none."""
        table, name, hand, _, _ = entry.labels
        cards = entry.player.tally + entry.banker.tally
        if not name and self._decks >= _MOST_CARDS:
            return None
        shoe = self._open.get((table, name))
        if shoe is None or (hand in shoe.hands if hand else self._latest.get(table) != name):
            shoe = self._start(table, name)
        if hand:
            shoe.hands.add(hand)
        elif cards == shoe.last_cards:  # another bet on the same coup
            return None
        shoe.last_cards = cards
        if shoe.count.take(cards):
            return None
        return shoe.count.faults(entry.player.cards + entry.banker.cards)

    def _start(self, table: str, name: str) -> _Shoe:
        shoe = _Shoe(self._decks)
        if label(name):
            if len(self._open) >= _MOST_OPEN:
                del self._open[next(iter(self._open))]
            self._open[table, name] = shoe
            self._latest[table] = name
        return shoe
