"""The rows of a hand file, read by their header."""

import re
from collections.abc import Iterator, Sequence
from itertools import repeat, tee
from operator import itemgetter

from trainer.errors import CroupierError
from trainer.records.cells.amounts import Amounts
from trainer.records.cells.calls import WINNERS, Calls, read_calls
from trainer.records.cells.cards import A_COUP, A_HAND, has_two_hands, is_prose, read_cards
from trainer.records.cells.spellings import TAKEN, is_nothing, squeezed
from trainer.records.cells.wagers import read_wager
from trainer.records.columns import CARD_FIELDS, LABELS, Columns
from trainer.records.coup_row import CoupRow, Held, Placed, hold
from trainer.records.formats.sheet import Sheet, Unreadable
from trainer.records.memo import Memo
from trainer.records.shoe_order import lay_out
from trainer.records.split_hands import SplitHands
from trainer.rules import House
from trainer.rules.coup import SIDES
from trainer.words import counted, quoted

_Cells = tuple[str, ...]
_Rows = Sequence[list[str]]
_PAY_FIELDS = ("paid", "returned", "net")


class RowReader:
    """Each distinct cell is read once, and `map` looks up the rest with no Python in the loop."""

    def __init__(self, house: House, table: Sheet, columns: Columns) -> None:
        self.columns = columns
        self._house, self._table = house, table
        self._places, self._width = columns.places, len(columns.header)
        self._amounts = Amounts(house.currency, self._every_amount)
        self._hands = Memo[str, Held](lambda cell: hold(read_cards(cell, A_HAND)))
        self._split_hands = Memo(SplitHands(table, columns).read)
        self._held = Memo(hold)
        self._calls = Memo(read_calls)
        self._bets = Memo(self._read_bet)

    def fitted(self, rows: Sequence[list[str] | Unreadable]) -> list[list[str]]:
        """Rows at the header's width. One that cannot be made so is blank, and fails to read."""
        width = self._width
        return [
            row if isinstance(row, list) and len(row) == width else self._fit(row) for row in rows
        ]

    def read(self, lines: Sequence[int], rows: _Rows) -> Iterator[CoupRow]:
        """An entry for each fitted row, until one raises an error."""
        players: Iterator[Held]
        bankers: Iterator[Held]
        doubts: Iterator[str]
        if "dealt" in self._places:
            laid = tee(map(self._lay_out, self._column(rows, "dealt"), self._calls_in(rows)), 3)
            players, bankers, doubts = (map(itemgetter(n), laid[n]) for n in range(3))
        else:
            players, bankers = (self._hands_in(rows, side) for side in SIDES)
            doubts = repeat("")
        bets = map(self._bets.__getitem__, self._cells(rows, "bet", "stake", *_PAY_FIELDS))
        labels = (self._column(rows, field) for field in LABELS)
        return map(CoupRow, lines, players, bankers, doubts, self._calls_in(rows), bets, *labels)

    def cell(self, row: list[str], field: str) -> str:
        """A field of a row that may be of any length; empty if it says nothing."""
        at = self._places.get(field, len(row))
        return row[at].strip() if at < len(row) and not is_nothing(row[at]) else ""

    def why_unreadable(self, row: list[str], error: CroupierError) -> str | None:
        """The message for a row that `read` refused; None if it is other text, with no cards."""
        cards = [cell for field in CARD_FIELDS if (cell := self.cell(row, field))]
        played = squeezed(self.cell(row, "winner")) in WINNERS or (
            self.cell(row, "bet") and self.cell(row, "stake")
        )
        if not played and len(cards) < 2 and all(map(is_prose, cards)):
            # A coup that has slipped into other columns must not pass for a remark.
            return "Its cards are not under their headers." if has_two_hands(row) else None
        if self._overflows(row):
            return (
                f"It has {counted(len(row), 'cell')}, and the header has {self._width}. "
                "Put quotation marks round any cell that holds the separator."
            )
        if not cards:
            return "It has a result or a bet, but no cards. Repeat the cards on each bet's row."
        for side in () if "dealt" in self._places else SIDES:
            if not self.cell(row, side) and not self.cell(row, f"{side}1"):
                return f"There is no {side.title()} hand."
        if squeezed(self.cell(row, "winner")) in {"win", "won", *TAKEN}:
            return f"{error} If this column is the bet's result, leave it out: --column winner="
        return str(error)

    def is_a_coup(self, row: list[str]) -> bool:
        """Whether a row holds a coup, even one that cannot be read."""
        try:
            next(self.read([0], self.fitted([row])))
        except CroupierError:
            return has_two_hands(row)
        return True

    @property
    def bets_note(self) -> str | None:
        """What cannot be checked, in a table that has only some of the columns for bets."""
        if not self._places.keys() & {"bet", "stake", *_PAY_FIELDS}:
            return None
        if lacking := [field for field in ("bet", "stake") if field not in self._places]:
            what, field = "bet", lacking[0]
        elif self.columns.unused and not self._places.keys() & _PAY_FIELDS:
            what, field = "pay", "paid"
        else:
            return None
        return (
            f"No {what} is checked, for want of a {field} column. "
            f"Name it with --column {field}=HEADER."
        )

    def _fit(self, row: list[str] | Unreadable) -> list[str]:
        cells = [] if isinstance(row, Unreadable) or self._overflows(row) else row[: self._width]
        return cells + [""] * (self._width - len(cells))

    def _overflows(self, row: list[str]) -> bool:
        return any(map(str.strip, row[self._width :]))

    def _column(self, rows: _Rows, field: str) -> Iterator[str]:
        return map(itemgetter(self._places[field]), rows) if field in self._places else repeat("")

    def _cells(self, rows: _Rows, *fields: str) -> Iterator[_Cells]:
        return zip(*(self._column(rows, field) for field in fields), strict=False)

    def _calls_in(self, rows: _Rows) -> Iterator[Calls]:
        cells = self._cells(rows, "player_total", "banker_total", "winner")
        return map(self._calls.__getitem__, cells)

    def _hands_in(self, rows: _Rows, side: str) -> Iterator[Held]:
        fields = [name for name in (side, *(side + n for n in "123")) if name in self._places]
        if fields == [side]:
            return map(self._hands.__getitem__, self._column(rows, side))
        return map(self._split_hands.__getitem__, self._cells(rows, *fields))

    def _lay_out(self, cell: str, calls: Calls) -> tuple[Held, Held, str]:
        player, banker, doubt = lay_out(read_cards(cell, A_COUP), calls)
        return self._held[player], self._held[banker], doubt

    def _read_bet(self, cells: _Cells) -> Placed:
        bet, stake, *pays = cells
        if not self._places.keys() >= {"bet", "stake"}:
            return Placed()
        if is_nothing(bet):
            has_amount = re.search("[1-9]", "".join(cells))
            return Placed(note="It has an amount, but names no bet." if has_amount else "")
        if is_nothing(stake):
            return Placed(note=f"The bet {quoted(bet)} has no stake.")
        wager = read_wager(self._house, self._amounts.read, *cells)
        for pay in pays:
            self._amounts.check_pay(pay, wager.stake)
        if all(map(is_nothing, pays)) and self._places.keys() & _PAY_FIELDS:
            return Placed(wager, f"No pay is recorded for the bet {quoted(bet)}.")
        return Placed(wager)

    def _every_amount(self) -> Iterator[str]:
        places = [self._places[field] for field in ("stake", *_PAY_FIELDS) if field in self._places]
        rows = (row for _, row in self._table.rows() if isinstance(row, list))
        return (row[at] for row in rows for at in places if at < len(row))
