"""The coups in a hand file: finding each header, and reading the rows under it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.language import _
from trainer.records.advice import advice, advise
from trainer.records.card_advice import no_header, unknown_cards
from trainer.records.cells.cards import has_cards, has_two_hands, is_a_hand
from trainer.records.columns import Columns, HeaderError, find_columns, stacked
from trainer.records.coups import Batch, CoupReader
from trainer.records.formats.sheet import HEADER_WITHIN, Sheet, SheetRow, Unreadable
from trainer.records.guesses import settle
from trainer.records.layout import Layout, Sort
from trainer.records.remarks import Remark
from trainer.records.sample import MOST_WORDS, SAMPLE, Sample
from trainer.rules import House
from trainer.rules.memo import Memo
from trainer.words import quoted

MOST_HEADERS = 100  # different ones, in a sheet
# A coup's own row can name two fields, when Player is its winner and Banker its bet.
_FIELDS_OF_A_HEADER = 3
_FIGURES = re.compile(r"[-\d\s.,]*\d[\d\s.,]*")


class Portion(Struct):
    """The rows under one header. Two files that were pasted together make two portions."""

    line: int
    coups: CoupReader
    notes: list[Remark]  # how it is read, where there was a choice
    sample: Sample
    words: dict[Sort, list[str]]  # that were met, and are not known

    def meet(self, sort: Sort, word: str) -> None:
        words = self.words.setdefault(sort, [])
        if len(words) < MOST_WORDS and word not in words:
            words.append(word)

    @property
    def remarks(self) -> list[Remark]:
        """Once its rows have been read."""
        bets = self.coups.reader.bets
        asked = advice(self.sample, self.words, bets.wagers.unread)
        remarks = [*self.notes, *bets.wagers.notes, *asked]
        for field in bets.scaled[:1]:
            message = _(
                "No bet is checked, because the amounts under {column} are not written in full. "
                "Write them like 5000 or 5k, under a header with no such unit.",
                column=quoted(self.sample.columns.name_of(field)),
            )
            remarks.append(Remark("unreadable", message))
        return remarks


class SheetReader:
    """One pass through a sheet, from its header down. `portion` is the one that is being read."""

    def __init__(self, house: House, sheet: Sheet, layout: Layout) -> None:
        self._house, self._sheet, self._layout = house, sheet, layout
        self.portions: dict[object, Portion] = {}  # by their columns
        self._headers = Memo(self._as_header, 1000)
        self._rows = sheet.rows()

        top = self._next_rows(HEADER_WITHIN + 1)
        try:
            at, columns, header_rows = self._first_header(top)
        except HeaderError as error:
            rows = [row for _line, row in top if isinstance(row, list)]
            if (header := list(error.columns.header)) in rows:
                error.columns = error.columns.above(rows[rows.index(header) + 1 :])
            raise
        self._rows = chain(top[at + len(header_rows) :], self._rows)
        self.portion = self._portion_for(top[at][0] if header_rows else 0, columns, header_rows, [])
        # Sorting a sheet can leave coups above its header, among the titles.
        is_a_coup = self.portion.coups.reader.is_a_coup
        self._waiting = [it for it in top[:at] if isinstance(it[1], Unreadable) or is_a_coup(it[1])]

    def _first_header(self, top: list[SheetRow]) -> tuple[int, Columns, list[list[str]]]:
        """Where the header is among a sheet's first rows, what it says, and its own rows."""
        layout, rows = self._layout, [row if isinstance(row, list) else [] for _line, row in top]
        if not any(rows):
            raise HeaderError(_("It is empty."), Columns(()), has_cards=False)
        for at, row in enumerate(rows[:HEADER_WITHIN]):
            if found := self._header_at(row, top[at + 1 : at + 2]):
                return at, *found
        likely = None if layout.header is False else _likely_header(rows, bool(layout.header))
        likely = likely if self._sheet.is_typed else 0  # JSON's keys
        start, header_rows = (0, []) if likely is None else (likely, [rows[likely]])
        header = header_rows[0] if header_rows else [""] * max(map(len, rows))
        columns = find_columns(header, self._house, layout, is_header=True)
        if columns and not _holds_cards(header, columns):
            return start, columns, header_rows
        below = top[start + len(header_rows) :]
        raise no_header(Sample(self._house, self._sheet, layout, Columns(tuple(header)), below))

    def __iter__(self) -> Iterator[Batch]:
        """The coups and the unreadable rows, a batch at a time."""
        while True:
            coups, waiting = self.portion.coups, iter(self._waiting)
            yield from coups.read(chain(waiting, self._rows))
            if not coups.left:
                return
            (line, row), below = coups.left[0], [*coups.left[1:], *waiting]
            below = below or self._next_rows(1)
            if isinstance(row, list) and (found := self._header_at(row, below[:1])):
                below = below[len(found[1]) - 1 :]
                self.portion = self._portion_for(line, *found, below)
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
            both = stacked(row, lower, self._house, self._layout.columns)
            # One cell, above a row that is a header by itself, is a title.
            is_a_title = sum(map(bool, map(str.strip, row))) == 1 and self._fields_in(lower)
            if not is_a_title and self._fields_in(both) > max(
                self._fields_in(row), self._fields_in(lower)
            ):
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
                    _("It has more than {most} different headers, the limit.", most=MOST_HEADERS)
                )
            ahead = self._next_rows(SAMPLE)
            self._rows = chain(ahead, self._rows)
            rows = self._under(columns, header_rows, below + ahead)
            sample = Sample(self._house, self._sheet, self._layout, columns, rows)
            sample.is_whole = len(ahead) < SAMPLE
            cards, notes = unknown_cards(sample), settle(sample)
            advise(sample)
            fields = min(len(columns.places), _FIELDS_OF_A_HEADER)
            coups = CoupReader(sample.reader(), lambda row: self._fields_in(row) >= fields)
            self.portions[key] = Portion(
                line, coups, notes, sample, {"cards": cards} if cards else {}
            )
        self.portions[key].coups.header_rows = header_rows
        return self.portions[key]

    def _under(
        self, columns: Columns, header_rows: list[list[str]], rows: list[SheetRow]
    ) -> list[SheetRow]:
        """Those of some rows that come before any other header."""
        first_card = columns.card_places[0]
        own = [it for it in rows if it[1] not in header_rows]
        for at, (_line, row) in enumerate(own):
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
        if self._layout.header is False:
            return None
        columns = find_columns(row, self._house, self._layout)
        if not columns or _holds_cards(row, columns):
            return None
        is_in_doubt = len(columns.places) < _FIELDS_OF_A_HEADER and not columns.named
        return None if is_in_doubt and _is_data(row) else columns


def _holds_cards(row: Sequence[str], columns: Columns) -> bool:
    return has_two_hands(row) or any(is_a_hand(row[at]) for at in columns.card_places)


def _is_data(row: Sequence[str]) -> bool:
    return any(map(is_a_hand, row)) or sum(bool(_FIGURES.fullmatch(cell)) for cell in row) > 1


def _likely_header(rows: list[list[str]], has_one: bool) -> int | None:
    """Where no row names the cards: the row of words that stands above the first rows of data."""
    filled = [sum(map(bool, map(str.strip, row))) for row in rows]
    full = [at for at, count in enumerate(filled) if 2 * count >= max(filled)]
    with_hands = (at for at, row in enumerate(rows) if has_two_hands(row))
    first = next(chain(with_hands, (at for at in full if _is_data(rows[at]))), None)
    if first is None:
        return filled.index(max(filled))
    above = [at for at in range(first) if 2 * filled[at] > filled[first] and not _is_data(rows[at])]
    return above[-1] if above else full[0] if has_one else None
