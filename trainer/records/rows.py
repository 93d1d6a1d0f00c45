"""One row of a hand file, read by its header."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from operator import itemgetter

from msgspec import Struct

from trainer.errors import CroupierError, counted, quoted
from trainer.records.amounts import Amounts
from trainer.records.calls import WINNERS, Calls, read_calls
from trainer.records.cards import A_COUP, A_HAND, ONE_CARD, is_prose, read_cards
from trainer.records.columns import CARD_FIELDS, Columns
from trainer.records.hands import Held, hold
from trainer.records.memo import Memo
from trainer.records.shoe_order import lay_out
from trainer.records.spellings import is_nothing, squeezed
from trainer.records.table import Table
from trainer.records.wagers import read_wager
from trainer.rules import Coup, House, Record, Wager
from trainer.rules.cards import Hand

_Cells = tuple[str, ...]
_PAY_FIELDS = ("paid", "returned", "net")


class Entry(Struct, gc=False):
    """One coup, from a row and those after it that add its further bets."""

    line: int
    player: Held
    banker: Held
    calls: Calls
    labels: _Cells  # its table, shoe, hand, dealer and time, as written
    bets: list[tuple[int, str, Wager]]  # each with its line and its seat
    notes: tuple[tuple[int, str], ...]  # what cannot be checked, each with its line

    @property
    def record(self) -> Record:
        wagers = tuple(
            Wager(wager.bet, wager.stake, wager.paid, wager.net, seat or None)
            for _, seat, wager in self.bets
        )
        return Record(Coup(self.player.cards, self.banker.cards), *self.calls, wagers)


class RowReader:
    """Each distinct cell is read once: a million rows are little more than look-ups."""

    def __init__(self, house: House, table: Table, columns: Columns) -> None:
        self.columns = columns
        self._house, self._table = house, table
        self._width = len(columns.header)
        self._amounts = Amounts(house.currency, self._every_amount)

        self._dealt = columns.places.get("dealt")
        self._player, self._banker = self._hand_cells("player"), self._hand_cells("banker")
        self._call_cells = itemgetter(*columns.at("player_total", "banker_total", "winner"))
        self._bet_cells = itemgetter(*columns.at("bet", "stake", *_PAY_FIELDS))
        self._label_cells = itemgetter(*columns.at("table", "shoe", "hand", "dealer", "time"))
        [self._seat] = columns.at("seat")

        self._hands = Memo[str | _Cells, Held](self._read_hand)
        self._held = Memo(hold)
        self._calls = Memo(read_calls)
        self._bets = Memo(self._read_bet)
        self._seats = Memo(label)

    def read(self, line: int, row: list[str]) -> Entry:
        row = [*row, ""] if len(row) == self._width else self._fitted(row)
        calls = self._calls[self._call_cells(row)]
        notes: tuple[tuple[int, str], ...] = ()
        if self._dealt is None:
            player, banker = self._hands[self._player(row)], self._hands[self._banker(row)]
        else:
            first, second, doubt = lay_out(read_cards(row[self._dealt], A_COUP), calls)
            player, banker = self._held[first], self._held[second]
            notes = ((line, doubt),) if doubt else ()
        wager, note = self._bets[self._bet_cells(row)]
        if note:
            notes += ((line, note),)
        bets = [(line, self._seats[row[self._seat]], wager)] if wager else []
        return Entry(line, player, banker, calls, self._label_cells(row), bets, notes)

    def cell(self, row: list[str], field: str) -> str:
        """A field of a row that may be of any length; empty if it says nothing."""
        at = self.columns.places.get(field, len(row))
        return row[at].strip() if at < len(row) and not is_nothing(row[at]) else ""

    def why_unreadable(self, row: list[str], error: CroupierError) -> str | None:
        """The message for a row that `read` refused; None if it is other text, with no cards."""
        cards = [cell for field in CARD_FIELDS if (cell := self.cell(row, field))]
        played = squeezed(self.cell(row, "winner")) in WINNERS or (
            self.cell(row, "bet") and self.cell(row, "stake")
        )
        if not cards and played:
            return (
                "It has a result or a bet, but no cards. Each bet's row repeats the coup's cards."
            )
        if not played and len(cards) < 2 and all(map(is_prose, cards)):
            # A coup that has slipped into other columns must not pass for a remark.
            astray = sum(_is_a_hand(part) for cell in row for part in re.split("[,;\t|]", cell))
            return "Its cards are not under their headers." if astray > 1 else None
        if len(row) <= self._width and self._dealt is None:
            for side in ("player", "banker"):
                if not self.cell(row, side) and not self.cell(row, f"{side}1"):
                    return f"There is no {side.title()} hand."
        return str(error)

    def _fitted(self, row: list[str]) -> list[str]:
        """A row at the header's width, and one empty cell that stands for absent columns."""
        if any(map(str.strip, row[self._width :])):
            raise CroupierError(
                f"It has {counted(len(row), 'cell')}, and the header {self._width}. "
                "Put quotation marks round any cell that holds the separator."
            )
        return row[: self._width] + [""] * max(self._width - len(row), 0) + [""]

    def _hand_cells(self, side: str) -> Callable[[list[str]], str | _Cells]:
        fields = [side, f"{side}1", f"{side}2", f"{side}3"]
        kept = [field for field in fields if field in self.columns.places]
        return itemgetter(*self.columns.at(*kept or [side]))

    @staticmethod
    def _read_hand(cells: str | _Cells) -> Held:
        if isinstance(cells, str):
            return hold(read_cards(cells, A_HAND))
        *firsts, last = cells
        counts = A_HAND if len(firsts) == 1 else ONE_CARD
        cards: Hand = sum((read_cards(cell, counts) for cell in firsts), ())
        third = () if is_nothing(last) else read_cards(last, ONE_CARD)
        if cards[2:] and third and cards[2].value != third[0].value:
            raise CroupierError(f"The third card of {quoted(firsts[0])} is not {quoted(last)}.")
        return hold(cards if cards[2:] else cards + third)

    def _read_bet(self, cells: _Cells) -> tuple[Wager | None, str | None]:
        """A row's bet, if it has one, and what cannot be checked of it."""
        bet, stake, *pays = cells
        if self.bets_note:
            return None, None
        if is_nothing(bet):
            if any(digit in cell for cell in cells for digit in "123456789"):
                return None, "It has an amount, but does not say on which bet."
            return None, None
        if is_nothing(stake):
            return None, f"The bet {quoted(bet)} has no stake."
        wager = read_wager(self._house, self._amounts.read, *cells)
        if all(map(is_nothing, pays)) and self.columns.places.keys() & _PAY_FIELDS:
            return wager, f"No pay is recorded for the bet {quoted(bet)}."
        return wager, None

    @property
    def bets_note(self) -> str | None:
        """Why no bet can be checked, in a table that has some of the columns for them."""
        found = self.columns.places.keys()
        lacking = [field for field in ("bet", "stake") if field not in found]
        if not lacking or not found & {"bet", "stake", *_PAY_FIELDS}:
            return None
        return (
            f"No bet is checked, for want of a {lacking[0]} column. "
            f"Name it with --column {lacking[0]}=HEADER."
        )

    def _every_amount(self) -> Iterator[str]:
        places = [at for at in self.columns.at("stake", *_PAY_FIELDS) if at < self._width]
        for _, row in self._table.rows():
            if isinstance(row, list):
                for at in places:
                    if at < len(row):
                        yield row[at]


def _is_a_hand(text: str) -> bool:
    try:
        read_cards(text, A_HAND)
    except CroupierError:
        return False
    return bool(re.search(r"[^\d\s.:/-]|\d \d", text))  # and is no amount, date or time


def label(cell: str) -> str:
    """A name or number as it is compared and shown: tidy, and empty if it says nothing."""
    return "" if is_nothing(cell) else " ".join(unicodedata.normalize("NFKC", cell).split())
