"""A coup as a file records it, with what the checks need of its parts worked out once."""

from functools import cache

from msgspec import Struct

from trainer.records.cells.calls import Calls
from trainer.records.cells.spellings import label
from trainer.rules import Coup, Record, Wager
from trainer.rules.cards import Hand, total
from trainer.rules.faults import tally
from trainer.rules.outcome import Pair, pairs_of

SHAPES = 110  # ten two-card totals, each with no third card or one of ten values
PAIRS = 1 << len(Pair)


class Held(Struct, frozen=True, gc=False):
    """One hand's cards."""

    cards: Hand
    shape: int  # the same for hands that the drawing rules cannot tell apart
    pairs: int  # the same for hands that a pair bet cannot tell apart
    # Tallies are large, and kept in two parts they are shared among many hands.
    first_two: int
    third: int


def hold(cards: Hand) -> Held:
    points, pairs, first_two = _first_two(cards[:2])
    drawn, third = _third(cards[2:])
    return Held(cards, 10 * drawn + points, pairs, first_two, third)


@cache
def _first_two(cards: Hand) -> tuple[int, int, int]:
    return total(cards), sum(1 << pair for pair in pairs_of(cards)), tally(cards)


@cache
def _third(cards: Hand) -> tuple[int, int]:
    return total(cards) + len(cards), tally(cards)


class Placed(Struct, frozen=True, eq=False):
    """A row's bet. Rows that write it alike share one, so it is compared by identity."""

    wager: Wager | None = None
    note: str = ""  # what cannot be checked of it


class CoupRow(Struct, gc=False):
    """One row. A coup is its first row, with any that add further bets in `more`."""

    line: int
    player: Held
    banker: Held
    doubt: str  # about which hand a card went to
    calls: Calls
    placed: Placed
    # These are as written, and empty where the file has no such column.
    table: str
    time: str
    shoe: str
    hand: str
    seat: str
    dealer: str
    more: "list[CoupRow] | None" = None

    @property
    def rows(self) -> list["CoupRow"]:
        return [self, *(self.more or ())]

    @property
    def record(self) -> Record:
        wagers = tuple(
            Wager(wager.bet, wager.stake, wager.paid, wager.net, label(row.seat) or None)
            for row in self.rows
            if (wager := row.placed.wager)
        )
        return Record(Coup(self.player.cards, self.banker.cards), *self.calls, wagers)
