"""A row's bets, from a column that names one, or from a column for each."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from msgspec import Struct

from trainer.records.cells.amounts import Thousands
from trainer.records.cells.bet_names import find_bet
from trainer.records.cells.gap import Gap
from trainer.records.cells.spellings import MERGED, NOT_BETS, is_nothing, words_of
from trainer.records.cells.wagers import PAY_FIELDS, Pays, WagerReader, WrittenBet
from trainer.records.columns import Columns
from trainer.records.fields import (
    MONEY_FIELDS,
    bet_columns,
    currency_in,
    has_a_scale,
    is_about_bets,
)
from trainer.records.formats.sheet import Sheet
from trainer.records.options import Options
from trainer.rules import House, Wager
from trainer.rules.bets import Bet
from trainer.rules.memo import Memo
from trainer.words import quoted

BetCells = tuple[str, ...]  # those of a row's cells that concern its bets

_MOST_KEPT = 50_000


class Bets(Struct, frozen=True):
    """The bets of one row, or of several rows that have one pay."""

    wagers: tuple[Wager, ...]
    rows: tuple[int, ...]  # for each wager, which of those rows has it
    gaps: tuple[Gap, ...]
    is_whole: bool  # no bet was lost in the reading


class BetColumns:
    def __init__(self, house: House, sheet: Sheet, columns: Columns, options: Options) -> None:
        self._house, self._sheet, self._columns = house, sheet, columns
        self._options = options
        places, self._own_bets = columns.places, columns.own_bets
        self._names_bets = "bet" in places and "stake" in places
        self._money = [field for field in places if field.partition(":")[0] in MONEY_FIELDS]
        headers = {field: columns.name_of(field) for field in self._money}
        self._scaled = [name for name in headers.values() if has_a_scale(name, house.currency)]
        self._fields = ["seat", "bet", *self._money]
        self._has_pays = any(field.partition(":")[0] in PAY_FIELDS for field in self._money)
        self.cells_of = itemgetter(*(places.get(field, -1) for field in self._fields))
        self.of_row = Memo[BetCells, Bets](lambda cells: self.of_rows([cells]), _MOST_KEPT)

        thousands = Thousands(options, self._every_amount, self._every_stake, sheet.separator)
        currencies = {
            field.partition(":")[0]: mark
            for field, name in headers.items()
            if (mark := currency_in(name))
        }
        self.wagers = WagerReader(house, thousands, currencies, options, has_pays=self._has_pays)

    def of_rows(self, rows: Sequence[BetCells]) -> Bets:
        """The bets of a row and of any below it that `share_pay` with it."""
        if self._scaled:
            return Bets((), (), (), is_whole=False)
        first, *later = by_field = [dict(zip(self._fields, row, strict=True)) for row in rows]
        # Each bet of a row that names it has that row's pay, but for cells merged over the rows.
        merged = [field for field in PAY_FIELDS if not later or later[0].get(field) == MERGED]
        shared = [first.get(field, "") if field in merged else "" for field in PAY_FIELDS]
        written = [
            (index, bet, own)
            for index, cells in enumerate(by_field)
            for bet, own in self._written(cells | dict.fromkeys(merged, ""))
        ]
        bets = [bet for _, bet, _ in written]
        if all(is_nothing(pay) for _, _, own in written for pay in own):
            wagers, gaps = self.wagers.read(bets, shared)
        else:
            each = [self.wagers.read([bet], own) for _, bet, own in written]
            wagers, gaps = [it[0][0] for it in each], [gap for it in each for gap in it[1]]
        return Bets(
            tuple(wager for wager in wagers if wager),
            tuple(index for (index, _, _), wager in zip(written, wagers, strict=True) if wager),
            tuple(gaps),
            is_whole=not gaps or None not in wagers,
        )

    @staticmethod
    def share_pay(cells: BetCells) -> bool:
        """Whether a row's pay is merged with that of the row above."""
        return MERGED in cells

    def has_a_stake(self, row: list[str]) -> bool:
        cells = dict(zip(self._fields, self.cells_of(row), strict=True))
        return any(not is_nothing(bet.stake) for bet, _ in self._written(cells))

    @property
    def seem_present(self) -> bool:
        """Whether any header is about bets, understood or not."""
        places = self._columns.places
        return bool(self._money) or "bet" in places or any(map(is_about_bets, self._columns.unused))

    @property
    def unread(self) -> list[str]:
        """The headers of stakes that are not read. `Total bet` and `Bet ID` are none."""
        return [
            name
            for name in self._columns.unused
            if any(field == "stake" for field, _ in bet_columns(name))
            and set(words_of(name)).isdisjoint(NOT_BETS)
        ]

    @property
    def lacking(self) -> str | None:
        """What cannot be checked, in a sheet that has only some of the columns for bets."""
        if self._scaled:
            return (
                f"No bet is checked, because the amounts under {quoted(self._scaled[0])} are not "
                "written in full. Write them like 5000 or 5k, under a header with no such unit."
            )
        if self.seem_present and not self._names_bets and not self._own_bets:
            field = "stake" if "bet" in self._columns.places else "bet"
            advice = self._options.advice(
                "columns",
                f"Name it with --column {field}=HEADER, "
                "or name each bet's own column, as in --column stake:tie=HEADER.",
            )
            return f"No bet is checked, for want of a {field} column. {advice}"
        if self.seem_present and not self._has_pays and self._columns.unused:
            advice = self._options.advice("columns", "Name it with --column paid=HEADER.")
            return f"No pay is checked, for want of a paid column. {advice}"
        return None

    def _written(self, cells: dict[str, str]) -> Iterator[tuple[WrittenBet, Pays]]:
        """Each bet in a row, with any pay that is its own."""
        if self._names_bets:
            pays = [cells.get(field, "") for field in PAY_FIELDS]
            yield WrittenBet(cells["bet"], cells["stake"], cells["seat"]), pays
        for bet in self._own_bets:
            stake = cells[f"stake:{bet}"]
            if not is_nothing(stake) and not _is_zero(stake):
                pays = [cells.get(f"{field}:{bet}", "") for field in PAY_FIELDS]
                yield WrittenBet(bet, stake, cells["seat"]), pays

    def _every_row(self) -> Iterator[dict[str, str]]:
        width = len(self._columns.header)
        rows = (row[:width] for _, row in self._sheet.rows() if isinstance(row, list))
        distinct = {self.cells_of(row + [""] * (width + 1 - len(row))) for row in rows}
        return (dict(zip(self._fields, cells, strict=True)) for cells in distinct)

    def _every_amount(self) -> Iterator[str]:
        return (cells[field] for cells in self._every_row() for field in self._money)

    def _every_stake(self) -> Iterator[tuple[Bet, str]]:
        written = {bet[:2] for cells in self._every_row() for bet, _ in self._written(cells)}
        for name, stake in written:
            if key := find_bet(self._house, name):
                yield self._house.bets[key], stake


def _is_zero(cell: str) -> bool:
    return {sign for sign in cell if sign.isdigit()} == {"0"}
