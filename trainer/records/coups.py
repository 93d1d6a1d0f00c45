"""The rows under one header, gathered into coups. No row is dropped in silence."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.records.bet_columns import BetColumns
from trainer.records.cells.gap import Gap
from trainer.records.cells.spellings import DITTOS, label
from trainer.records.formats.sheet import Row, Unreadable
from trainer.records.rows import CoupRow, RowReader, is_placed_as
from trainer.rules import Wager

MOST_ROWS = 10_000  # of one coup

_CALLS = ("player_total", "banker_total", "winner")


class CoupReader:
    def __init__(self, reader: RowReader, is_a_header: Callable[[list[str]], bool]) -> None:
        self.reader, self._is_a_header = reader, is_a_header
        self.header_rows: list[list[str]] = []  # passed over wherever they come again
        self.skipped = 0  # rows of other text
        self.next_header: tuple[int, list[str]] | None = None

    def read(self, rows: Iterable[Row]) -> Iterator[CoupRow | Unreadable]:
        """The coups and the unreadable rows, as far as another header, which is `next_header`."""
        reader, self.next_header = self.reader, None
        width, first_card = reader.width, reader.card_places[0]
        coup: CoupRow | None = None  # it waits, for the next row may hold more of its bets
        above = nothing = reader.fitted([])
        lost_hand = ""  # the number of a hand that has an unreadable row

        for line, row in rows:
            if isinstance(row, Unreadable):
                _note_loss(coup, "")
                above = nothing
                yield row
                continue
            if not any(row) or row in self.header_rows:
                continue
            cells, goes_on = [*row, ""], False
            try:
                if len(row) != width:
                    cells = reader.fitted(row)
                    reader.check_width(row)
                if not cells[first_card].strip() or not DITTOS.isdisjoint(cells):
                    if not "".join(row).strip():
                        continue
                    cells, goes_on = reader.filled(cells, above)
                read = reader.read(line, cells)
                above = cells
                if (
                    coup
                    and coup.record.coup == read.record.coup
                    and (goes_on or _repeats(coup, read))
                ):
                    _add_row(coup, read)
                    continue
            except CroupierError as error:
                if self._is_a_header(row):
                    self.next_header = line, row
                    break
                if message := reader.why_unreadable(row, cells, error):
                    lost_hand, above = label(reader.cell(cells, "hand")), cells
                    _note_loss(coup, lost_hand)
                    yield Unreadable(line, message)
                else:
                    self.skipped += 1
                continue
            if coup:
                yield _with_all_bets(coup, reader.bets) if coup.more else coup
            coup = read
            if lost_hand:
                _note_loss(coup, lost_hand)
                lost_hand = ""
        if coup:
            yield _with_all_bets(coup, reader.bets) if coup.more else coup


def _note_loss(coup: CoupRow | None, hand: str) -> None:
    """A Tie cannot be said to stand alone when another row of its coup may be unreadable."""
    if coup and hand in ("", label(coup.hand)):
        coup.record = replace(coup.record, has_every_bet=False)


def _repeats(coup: CoupRow, row: CoupRow) -> bool:
    """Whether a row with the same cards is the same coup. The bets of a JSON record are."""
    return row.line == coup.line or (
        is_placed_as(row, coup) and bool(label(coup.hand) or label(row.seat))
    )


def _add_row(coup: CoupRow, row: CoupRow) -> None:
    coup.more = coup.more or []
    if len(coup.more) + 1 >= MOST_ROWS:
        raise CroupierError(f"Its coup already has {MOST_ROWS:,} rows, the limit.")
    coup.more.append(row)
    for name in _CALLS:
        first, later = getattr(coup.record, name), getattr(row.record, name)
        if first is None and later is not None:
            coup.record = replace(coup.record, **{name: later})
        elif later not in (None, first):
            message = "It repeats the coup above it, with another total or winner."
            row.gaps += (Gap("unreadable", message),)
            return


def _with_all_bets(coup: CoupRow, columns: BetColumns) -> CoupRow:
    rows = coup.rows
    starts = [at for at, row in enumerate(rows) if not at or not columns.share_pay(row.bet_cells)]
    wagers: list[Wager] = []
    coup.wager_rows, is_whole = [], coup.record.has_every_bet
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        if end == start + 1:
            bets = columns.of_row[rows[start].bet_cells]
        else:
            bets = columns.of_rows([row.bet_cells for row in rows[start:end]])
            for row in rows[start:end]:
                row.bet_gaps = bets.gaps if row is rows[start] else ()
        wagers += bets.wagers
        coup.wager_rows += [start + offset for offset in bets.rows]
        is_whole = is_whole and bets.is_whole
    coup.record = replace(coup.record, wagers=tuple(wagers), has_every_bet=is_whole)
    return coup
