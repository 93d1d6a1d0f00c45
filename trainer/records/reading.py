"""The coups in a hand file: finding each header, and reading the rows under it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from operator import attrgetter
from pathlib import Path
from types import MappingProxyType

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.records.cells.cards import has_cards, is_a_hand
from trainer.records.columns import Columns, find_columns, no_header, stacked
from trainer.records.coups import Batch, CoupReader
from trainer.records.formats.opening import open_sheets
from trainer.records.formats.sheet import HEADER_WITHIN, Sheet, SheetRow, Unreadable
from trainer.records.guesses import SAMPLE, Guesser
from trainer.records.options import Named, Options
from trainer.records.rows import CoupRow
from trainer.rules import House, Record
from trainer.rules.memo import Memo
from trainer.words import printable

__all__ = ["SheetReader", "Unreadable", "read_records"]

MOST_HEADERS = 100  # different ones, in a sheet
# A coup's own row can name two fields, when Player is its winner and Banker its bet.
_FIELDS_OF_A_HEADER = 3


def read_records(
    path: Path, house: House, *, columns: Named = MappingProxyType({})
) -> Iterator[Record | Unreadable]:
    """Every coup in a file, and every row whose cards cannot be read, in order."""
    options = Options(columns)
    try:
        sheets, refusals = [], []
        for sheet in open_sheets(path, options):
            try:
                rows: list[CoupRow | Unreadable] = []
                for batch in SheetReader(house, sheet, options):
                    rows += batch.coups + batch.unreadable
                sheets.append(sorted(rows, key=attrgetter("line")))
            except CroupierError as error:
                refusals.append(error)
        if not sheets:
            raise refusals[0] if refusals else CroupierError("It is empty.")
    except CroupierError as error:
        raise CroupierError(f"{printable(str(path))}: {error}") from None
    return (it.record if isinstance(it, CoupRow) else it for it in chain(*sheets))


class Portion(Struct):
    """The rows under one header. Two files that were pasted together make two portions."""

    line: int
    coups: CoupReader
    notes: list[str]  # how it is read, where there was a choice


class SheetReader:
    """One pass through a sheet, from its header down."""

    def __init__(self, house: House, sheet: Sheet, options: Options) -> None:
        self._house, self._sheet, self._options = house, sheet, options
        self.portions: dict[object, Portion] = {}  # by their columns
        self._headers = Memo(self._as_header, 1000)
        self._rows = sheet.rows()

        top = self._next_rows(HEADER_WITHIN + 1)
        for at, (line, row) in enumerate(top[:HEADER_WITHIN]):
            if isinstance(row, list) and (found := self._header_at(row, top[at + 1 : at + 2])):
                self._rows = chain(top[at + len(found[1]) :], self._rows)
                self._portion = self._portion_for(line, *found, [])
                # Sorting a sheet can leave coups above its header, among the titles.
                is_a_coup = self._portion.coups.reader.is_a_coup
                self._waiting = [
                    it for it in top[:at] if isinstance(it[1], Unreadable) or is_a_coup(it[1])
                ]
                return
        raise no_header((row for _, row in top if isinstance(row, list)), options)

    def __iter__(self) -> Iterator[Batch]:
        """The coups and the unreadable rows, a batch at a time."""
        while True:
            coups, waiting = self._portion.coups, iter(self._waiting)
            yield from coups.read(chain(waiting, self._rows))
            if not coups.left:
                return
            (line, row), below = coups.left[0], [*coups.left[1:], *waiting]
            below = below or self._next_rows(1)
            if isinstance(row, list) and (found := self._header_at(row, below[:1])):
                below = below[len(found[1]) - 1 :]
                self._portion = self._portion_for(line, *found, below)
            self._waiting = below

    def _next_rows(self, count: int) -> list[SheetRow]:
        rows = (it for it in self._rows if isinstance(it[1], Unreadable) or "".join(it[1]).strip())
        return list(islice(rows, count))

    def _header_at(
        self, row: list[str], below: list[SheetRow]
    ) -> tuple[Columns, list[list[str]]] | None:
        """The header at a row, with its rows: two, if together they say more than either."""
        header, rows = row, [row]
        lower = below[0][1] if below and self._sheet.is_typed else None
        if isinstance(lower, list) and not any(map(is_a_hand, lower)):
            both = stacked(row, lower)
            if self._fields_in(both) > max(self._fields_in(row), self._fields_in(lower)):
                header, rows = both, [row, lower]
        columns = self._headers[tuple(header)]
        return (columns, rows) if columns else None

    def _portion_for(
        self, line: int, columns: Columns, header_rows: list[list[str]], below: list[SheetRow]
    ) -> Portion:
        key = len(columns.header), *columns.places.items()
        if key not in self.portions:
            if len(self.portions) >= MOST_HEADERS:
                raise CroupierError(
                    f"It has more than {MOST_HEADERS} different headers, the limit."
                )
            ahead = self._next_rows(SAMPLE)
            self._rows = chain(ahead, self._rows)
            guesser = Guesser(self._house, self._sheet, self._options, columns)
            reader = guesser.reader_for(self._under(columns, header_rows, below + ahead))
            fields = min(len(columns.places), _FIELDS_OF_A_HEADER)
            coups = CoupReader(reader, lambda row: self._fields_in(row) >= fields)
            self.portions[key] = Portion(line, coups, guesser.notes)
        self.portions[key].coups.header_rows = header_rows
        return self.portions[key]

    def _under(
        self, columns: Columns, header_rows: list[list[str]], rows: list[SheetRow]
    ) -> list[SheetRow]:
        """Those of some rows that come before any other header."""
        first_card = columns.card_places[0]
        own = [it for it in rows if it[1] not in header_rows]
        for at, (_, row) in enumerate(own):
            if isinstance(row, Unreadable) or any(map(has_cards, row[first_card : first_card + 1])):
                continue
            if self._fields_in(row) >= _FIELDS_OF_A_HEADER:
                return own[:at]
        return own

    def _fields_in(self, row: list[str]) -> int:
        """How many fields a row names as a header; none, if it is not one."""
        with suppress(CroupierError):
            if columns := self._headers[tuple(row)]:
                return len(columns.places)
        return 0

    def _as_header(self, row: tuple[str, ...]) -> Columns | None:
        columns = find_columns(row, self._house, self._options)
        if columns and len(columns.places) < _FIELDS_OF_A_HEADER and any(map(is_a_hand, row)):
            return None
        return columns
