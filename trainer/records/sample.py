"""The first rows under a header, on which a way of reading them can be tried."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.records.card_columns import CardHabits
from trainer.records.cells.amounts import read_amount
from trainer.records.cells.calls import WINNERS
from trainer.records.cells.spellings import (
    DITTOS,
    ERRORS,
    NO,
    PUSHED,
    TAKEN,
    WON,
    YES,
    label,
    squeezed,
    words_of,
)
from trainer.records.columns import Columns
from trainer.records.coups import CoupReader
from trainer.records.formats.sheet import Sheet, SheetRow
from trainer.records.layout import Layout, word_key
from trainer.records.rows import CoupRow, RowReader
from trainer.rules import House
from trainer.rules.coup import SIDES
from trainer.rules.faults import Checker
from trainer.rules.money import WHOLE, Money

SAMPLE = 1_000  # rows
TRIED = 300  # of those, the ones on which each reading is tried
FEWEST = 10  # coups or bets; fewer can follow a pattern by chance
BORNE_OUT = 0.75  # the share of them that an answer must make right
MOST_WORDS = 60  # different ones in a column, that are asked about
TOP_TOTAL = 9 * WHOLE  # as an amount: a column with anything larger holds no hand's total

Misfits = Counter[tuple[int, str]]  # how much is wrong, by line and code

_AS_IT_IS = Layout()


class Column:
    """What one column holds in the sample."""

    def __init__(self, at: int, header: str, name: str, cells: list[str], currency: str) -> None:
        self.at, self.name, self._currency = at, name, currency
        steps = header.rstrip(".").split(".")  # of a path, such as result.winner.code
        self.words, self.last_two = words_of(steps[-1]), words_of(" ".join(steps[-2:]))
        self.cells = Counter(label(cell) for cell in cells if cell not in DITTOS and cell != header)
        del self.cells[""]
        self.is_blank = not self.cells and ERRORS.isdisjoint(cells)

    def is_mostly(self, fits: Callable[[str], object]) -> bool:
        return (
            2 * sum(count for cell, count in self.cells.items() if fits(cell)) > self.cells.total()
        )

    @cached_property
    def amounts(self) -> dict[str, Money]:
        amounts = {}
        for cell in self.cells:
            with suppress(CroupierError):
                amounts[cell] = abs(read_amount(cell, self._currency))
        return amounts

    @property
    def largest(self) -> Money:
        return max(self.amounts.values(), default=0)

    @property
    def only_rises(self) -> bool:
        """As a running count does."""
        return [*self.amounts.values()] == sorted(self.amounts.values()) and len(self.amounts) > 4

    @cached_property
    def is_yes_or_no(self) -> bool:
        return set(map(word_key, self.cells)) <= YES | NO

    @cached_property
    def is_money(self) -> bool:
        return bool(self.amounts) and self.is_mostly(
            lambda cell: cell in self.amounts or cell.casefold() in PUSHED | TAKEN
        )

    @property
    def holds_amounts(self) -> bool:
        """And not only the 0 and 1 of a flag."""
        return self.is_money and self.largest > WHOLE

    @property
    def says_won_or_lost(self) -> bool:
        """Whether it gives a bet's result, and never names a hand."""
        words = set(map(squeezed, self.cells))
        names_a_hand = any(WINNERS.get(word) in SIDES for word in words)
        results = words & (WON | TAKEN)
        return bool(results) and not names_a_hand and len(results) >= len(words - results - PUSHED)


class Sample:
    """`layout` and `columns` are the reading so far. `coups` tries a change to them."""

    def __init__(
        self, house: House, sheet: Sheet, layout: Layout, columns: Columns, rows: Sequence[SheetRow]
    ) -> None:
        self.house, self.sheet, self.layout = house, sheet, layout
        self.habits, self.checker = CardHabits(), Checker(house)
        self.is_whole, self._rows = True, rows  # whole, unless the sheet goes on
        numbered = [(line, columns.fitted(row)) for line, row in rows if isinstance(row, list)]
        self.rows, self.by_line = [it[1] for it in numbered], dict(reversed(numbered))
        self.columns = columns.above(self.rows)
        self.asked: list[Column] = []  # unread columns that the user is asked about
        self.advised = Layout()  # the answer that is offered
        self._misfits: Misfits | None = None  # of the reading so far
        self._columns: dict[int, Column] = {}

    def column(self, at: int) -> Column:
        if at not in self._columns:
            header, name = self.columns.header[at], self.columns.names[at]
            cells = [row[at] for row in self.rows]
            self._columns[at] = Column(at, header, name, cells, self.house.currency)
        return self._columns[at]

    def column_of(self, field: str) -> Column:
        return self.column(self.columns.places[field])

    def of(self, *fields: str) -> list[Column]:
        return list(map(self.column_of, self.columns.fields_of(*fields)))

    @property
    def unread(self) -> list[Column]:
        return list(map(self.column, self.columns.unread))

    @property
    def left(self) -> list[Column]:
        """The unread columns that are not yet asked about, and may have something in them."""
        unasked = (it for it in self.unread if it not in self.asked)
        return [it for it in unasked if not it.is_blank or (it.words and not self.is_whole)]

    def ask(self, columns: Iterable[Column], fix: Layout) -> None:
        self.asked += (it for it in columns if it not in self.asked)
        self.advised |= fix

    def amounts(self, one: Column, other: Column) -> list[tuple[Money, Money]]:
        """Side by side, with 0 for a cell that holds none."""
        return [
            (one.amounts.get(row[one.at], 0), other.amounts.get(row[other.at], 0))
            for row in self.rows
        ]

    def adopt(self, change: Layout) -> None:
        self._misfits = None
        self.layout, self.columns = self.layout | change, self.columns.moved(change.columns)

    def reader(self) -> RowReader:
        return RowReader(self.house, self.sheet, self.layout, self.columns, self.habits)

    def coups(self, change: Layout = _AS_IT_IS) -> list[CoupRow]:
        sheet = replace(self.sheet, rows=lambda: iter(self._rows))
        layout, columns = self.layout | change, self.columns.moved(change.columns)
        reader = RowReader(self.house, sheet, layout, columns, self.habits)
        batches = CoupReader(reader, lambda row: False).read(iter(self._rows[:TRIED]))
        return [coup for batch in batches for coup in batch.coups]

    @cached_property
    def winners(self) -> dict[int, str]:
        """By line, as the cards lie. Ask only once it is settled how they are read."""
        return {it.line: it.record.coup.winner for it in self.coups()}

    def failing(self, code: str, change: Layout | None = None) -> set[int]:
        """The lines of the coups that have some sort of fault."""
        if self._misfits is None:
            self._misfits = self.misfits(_AS_IT_IS)
        misfits = self.misfits(change) if change else self._misfits
        return {line for line, sort in misfits if sort == code}

    def misfits(self, change: Layout) -> Misfits:
        """A cell that cannot be read, or that contradicts another, weighs more than a fault."""
        misfits = Misfits()
        for coup in self.coups(change):
            for fault in self.checker.check(coup.record).faults:
                misfits[coup.line, fault.sort] += 1
            for gap in (gap for row in coup.rows for gap in row.bet_gaps):
                if gap.code == "unreadable":
                    misfits[coup.line, gap.code] += 3
            for wager in coup.record.wagers:
                if wager.net is not None and wager.paid not in (None, max(wager.net, 0)):
                    misfits[coup.line, "pays disagree"] += 1
        return misfits
