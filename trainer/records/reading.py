"""The coups in a hand file. No row is dropped in silence."""

import sys
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from operator import attrgetter
from pathlib import Path
from types import MappingProxyType

from trainer.errors import CroupierError
from trainer.records.cells.calls import Calls
from trainer.records.cells.cards import is_a_hand
from trainer.records.cells.spellings import is_nothing, label
from trainer.records.columns import Columns, Named, find_columns, no_header
from trainer.records.coup_row import CoupRow
from trainer.records.formats.opening import Options, open_tables
from trainer.records.formats.sheet import HEADER_WITHIN, Row, Sheet, Unreadable
from trainer.records.rows import RowReader
from trainer.rules import House, Record
from trainer.words import printable

__all__ = ["Reading", "Unreadable", "open_readings", "read_records"]

MOST_BETS = 10_000  # on one coup
# A coup's own row can name two fields, when Player is its winner and Banker its bet.
_FIELDS_OF_A_HEADER = 3
_LINE = attrgetter("line")
_BATCH = 64  # rows; few enough for the processor's cache, and for one tally


def read_records(
    path: Path,
    house: House,
    *,
    columns: Named = MappingProxyType({}),
    encoding: str | None = None,
    sheet: str | None = None,
) -> Iterator[Record | Unreadable]:
    """Every coup in a file, and every row that cannot be read, in order."""
    options = Options(columns, encoding, sheet)
    try:
        for reading in open_readings(path, house, options)[0]:
            for coups, refused in reading:
                batch: list[CoupRow | Unreadable] = [*coups, *refused]
                for entry in sorted(batch, key=_LINE):
                    yield entry.record if isinstance(entry, CoupRow) else entry
    except CroupierError as error:
        raise CroupierError(f"{printable(str(path))}: {error}") from None


def open_readings(
    path: Path, house: House, options: Options
) -> tuple[list["Reading"], dict[str, str]]:
    """A file's tables of coups; and its other sheets, each with the reason it is not one."""
    readings, others = [], {}
    for table in open_tables(path, options):
        try:
            readings.append(Reading(house, table, options.columns))
        except CroupierError as error:
            others[table.sheet or ""] = str(error)
    if not readings:
        raise CroupierError(next(iter(others.values()), "It is empty."))
    return readings, others


class Reading:
    """One pass through a table, from its header down."""

    def __init__(self, house: House, table: Sheet, named: Named) -> None:
        self.table = table
        self.skipped = 0  # rows of other text
        self._house, self._named = house, named
        self._refused: list[tuple[Unreadable, str]] = []  # each with its hand's number
        rows = table.rows()
        above: list[Row] = []
        for line, row in islice(rows, HEADER_WITHIN):
            if isinstance(row, list) and (columns := _as_header(row, named)):
                reader = RowReader(house, table, columns)
                self.headers = [(line, reader)]
                # Sorting a sheet can leave coups above its header, among the titles.
                strays = [
                    (at, cells)
                    for at, cells in above
                    if isinstance(cells, Unreadable) or reader.is_a_coup(cells)
                ]
                self._rows = chain(strays, rows)
                return
            above.append((line, row))
        raise CroupierError(no_header([row for _, row in above if isinstance(row, list)], named))

    def __iter__(self) -> Iterator[tuple[list[CoupRow], list[Unreadable]]]:
        """The coups and the unreadable rows, a batch at a time."""
        coups: list[CoupRow] = []
        while batch := list(islice(self._rows, _BATCH)):
            lines, rows = zip(*batch, strict=True)
            self._read(lines, rows, coups)
            if len(coups) > 1:  # the last waits, for the next batch may hold more of its bets
                yield coups[:-1], self._release(coups, before=coups[-1].line)
                coups = coups[-1:]
        yield coups, self._release(coups, before=sys.maxsize)

    def _read(
        self, lines: Sequence[int], rows: Sequence[list[str] | Unreadable], coups: list[CoupRow]
    ) -> None:
        """Add rows to the coups, going on after each that cannot be read."""
        reader = self.headers[-1][1]
        fitted, done = reader.fitted(rows), 0
        while done < len(rows):
            last = coups[-1] if coups else None
            try:
                for entry in reader.read(lines[done:], fitted[done:]):
                    alike = last and last.player.first_two == entry.player.first_two
                    if not (last and alike and _join(last, entry)):
                        coups.append(last := entry)
                    done += 1
            except CroupierError as error:
                self._set_aside(lines[done], rows[done], error)
                done += 1
                if reader is not self.headers[-1][1]:
                    reader = self.headers[-1][1]
                    fitted = reader.fitted(rows)

    def _set_aside(self, line: int, row: list[str] | Unreadable, error: CroupierError) -> None:
        """Account for a row that is not a coup."""
        reader = self.headers[-1][1]
        if isinstance(row, Unreadable):
            self._refused.append((row, ""))
        elif not any(map(str.strip, row)):
            pass
        elif columns := self._next_header(row, reader.columns):
            if columns != reader.columns:
                self.headers.append((line, RowReader(self._house, self.table, columns)))
        elif message := reader.why_unreadable(row, error):
            self._refused.append((Unreadable(line, message), label(reader.cell(row, "hand"))))
        else:
            self.skipped += 1

    def _release(self, coups: list[CoupRow], before: int) -> list[Unreadable]:
        """The unreadable rows above a line, once the coups beside them know of the loss."""
        released = [(row, hand) for row, hand in self._refused if row.line < before]
        del self._refused[: len(released)]
        for row, hand in released:
            after = bisect(coups, row.line, key=_LINE)
            for coup in coups[max(after - 1, 0) : after + 1]:
                # A Tie cannot be said to stand alone when another row of its coup is unreadable.
                if label(coup.hand) == hand if hand else coup.line < row.line:
                    for bet in coup.rows:
                        bet.seat = ""
        return [row for row, _ in released]

    def _next_header(self, row: list[str], current: Columns) -> Columns | None:
        """The header again, or another one, as where two files were pasted together."""
        with suppress(CroupierError):
            columns = _as_header(row, self._named)
            if columns and len(columns.places) >= min(len(current.places), _FIELDS_OF_A_HEADER):
                return columns
        return None


def _as_header(row: list[str], named: Named) -> Columns | None:
    columns = find_columns(row, named)
    if columns and len(columns.places) < _FIELDS_OF_A_HEADER and any(map(is_a_hand, row)):
        return None
    return columns


def _is_numbered_as(coup: CoupRow, row: CoupRow) -> bool:
    here, there = (row.table, row.shoe, row.hand), (coup.table, coup.shoe, coup.hand)
    if is_nothing(row.hand):  # a row with a seat is a bet, and need not say again where it was
        alike = (label(it) in ("", label(above)) for it, above in zip(here, there, strict=True))
        return not is_nothing(row.seat) and all(alike)
    return here == there or [*map(label, here)] == [*map(label, there)]


def _join(coup: CoupRow, row: CoupRow) -> bool:
    """Add a row to the coup before it, if it repeats that coup."""
    if coup.player.cards != row.player.cards or coup.banker.cards != row.banker.cards:
        return False
    # A JSON record is one coup, however many bets it lists.
    if row.line != coup.line and not _is_numbered_as(coup, row):
        return False
    if row.calls != coup.calls:
        pairs = list(zip(coup.calls, row.calls, strict=True))
        if any(None not in pair and pair[0] != pair[1] for pair in pairs):
            raise CroupierError("It repeats the coup above it, with another total or winner.")
        coup.calls = Calls._make(later if first is None else first for first, later in pairs)
    coup.more = coup.more or []
    if len(coup.more) + 1 >= MOST_BETS:
        raise CroupierError(f"Its coup already has {MOST_BETS:,} rows, the limit.")
    coup.more.append(row)
    return True
