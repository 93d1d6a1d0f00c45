"""The coups in a hand file. No row is dropped in silence."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from types import MappingProxyType

from trainer.errors import CroupierError, printable
from trainer.records.calls import Calls
from trainer.records.columns import Columns, Named, find_columns, no_header
from trainer.records.opening import Options, open_tables
from trainer.records.rows import Entry, RowReader, label
from trainer.records.spellings import is_nothing
from trainer.records.table import HEADER_WITHIN, Table, Unreadable
from trainer.rules import House, Record

__all__ = ["Reading", "Unreadable", "open_readings", "read_records"]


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
            for entry in reading:
                yield entry.record if isinstance(entry, Entry) else entry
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

    def __init__(self, house: House, table: Table, named: Named) -> None:
        self.table = table
        self.skipped = 0  # rows of other text
        self._house, self._named = house, named
        rows = table.rows()
        above: list[list[str]] = []
        for line, row in islice(rows, HEADER_WITHIN):
            if isinstance(row, Unreadable):
                continue
            if columns := find_columns(row, named):
                self.headers = [(line, RowReader(house, table, columns))]
                self._rows = rows
                return
            above.append(row)
        raise CroupierError(no_header(above, named))

    def __iter__(self) -> Iterator[Entry | Unreadable]:
        reader = self.headers[0][1]
        coup: Entry | None = None
        refused: list[Unreadable] = []  # since the coup began, so they follow it
        spoilt: set[str] = set()  # hands that have lost a row
        for line, row in self._rows:
            if isinstance(row, Unreadable):
                refused.append(row)
                continue
            try:
                entry = reader.read(line, row)
                if coup and coup.player.tally == entry.player.tally and _joins(coup, entry):
                    continue
            except CroupierError as error:
                if not any(map(str.strip, row)):
                    continue
                if columns := self._header(row, reader.columns):
                    if columns != reader.columns:
                        reader = RowReader(self._house, self.table, columns)
                        self.headers.append((line, reader))
                elif message := reader.why_unreadable(row, error):
                    refused.append(Unreadable(line, message))
                    spoilt.add(label(reader.cell(row, "hand")))
                else:
                    self.skipped += 1
                continue
            if coup:
                yield _without_seats(coup, spoilt) if spoilt else coup
            if refused or spoilt:
                yield from refused
                refused.clear()
                spoilt &= {label(entry.labels[2])}
            coup = entry
        if coup:
            yield _without_seats(coup, spoilt)
        yield from refused

    def _header(self, row: list[str], current: Columns) -> Columns | None:
        """The header again, or another one, as where two files were pasted together."""
        columns = find_columns(row, self._named)
        if columns and len(columns.places) == 1 and len(current.places) > 1:
            return None  # a remark such as "Deal"
        return columns


def _joins(coup: Entry, row: Entry) -> bool:
    """Add a row's bet to the coup before it, if it repeats that coup."""
    if (coup.player, coup.banker) != (row.player, row.banker):
        return False
    if row.line != coup.line:  # a JSON record is one coup, however many bets it lists
        if is_nothing(row.labels[2]):
            return False
        here, there = row.labels[:3], coup.labels[:3]
        if here != there and list(map(label, here)) != list(map(label, there)):
            return False
    if row.calls != coup.calls:
        pairs = list(zip(coup.calls, row.calls, strict=True))
        if any(None not in pair and pair[0] != pair[1] for pair in pairs):
            raise CroupierError("It repeats the coup above it, with another total or winner.")
        coup.calls = Calls._make(later if first is None else first for first, later in pairs)
    coup.bets += row.bets
    coup.notes += row.notes
    return True


def _without_seats(coup: Entry, spoilt: set[str]) -> Entry:
    """A Tie cannot be said to stand alone when another row of its coup is unreadable."""
    if (hand := label(coup.labels[2])) and hand in spoilt:
        coup.bets = [(line, "", wager) for line, _, wager in coup.bets]
    return coup
