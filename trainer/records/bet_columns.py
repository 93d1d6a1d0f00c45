"""A row's bets, from a column that names one, or from a column for each."""

import re
from collections.abc import Iterator, Sequence
from operator import itemgetter

from msgspec import Struct

from trainer.records.cells.amounts import Thousands
from trainer.records.cells.spellings import MERGED, MONEY_FIELDS, PAY_FIELDS, SCALES, is_nothing
from trainer.records.cells.wagers import NO_PAYS, Pays, WagerReader, WrittenBet, find_bet
from trainer.records.columns import Columns, currency_in
from trainer.records.formats.sheet import Sheet
from trainer.records.layout import Layout, word_key
from trainer.records.remarks import Remark
from trainer.rules import House, Wager
from trainer.rules.bets import Bet
from trainer.rules.memo import Memo
from trainer.rules.money import plain_text

BetCells = tuple[str, ...]  # those of a row's cells that concern its bets

_MOST_KEPT = 50_000


class Bets(Struct, frozen=True):
    """The bets of one row, or of several rows that have one pay."""

    wagers: tuple[Wager, ...]
    rows: tuple[int, ...]  # for each wager, which of those rows has it
    gaps: tuple[Remark, ...]
    is_whole: bool  # no bet was lost in the reading


class BetColumns:
    def __init__(self, house: House, sheet: Sheet, columns: Columns, layout: Layout) -> None:
        self._house, self._sheet, self._columns = house, sheet, columns
        places, self._own_bets = columns.places, columns.own_bets
        self._money = columns.fields_of(*MONEY_FIELDS)
        headers = {field: columns.header[places[field]] for field in self._money}
        self.scaled = [field for field, it in headers.items() if _has_a_scale(it, house.currency)]
        self._doubted = {f"doubted:{columns.names[at]}": at for at in columns.doubted}
        self._fields = ["seat", "bet", *self._money, *self._doubted]
        self.cells_of = itemgetter(*((places | self._doubted).get(it, -1) for it in self._fields))
        self.of_row = Memo[BetCells, Bets](lambda cells: self.of_rows([cells]), _MOST_KEPT)

        thousands = Thousands(layout, self._every_amount, self._every_stake, sheet.separator)
        currencies = {
            field.partition(":")[0]: mark
            for field, name in headers.items()
            if (mark := currency_in(name))
        }
        has_pays = bool(columns.fields_of(*PAY_FIELDS))
        self.wagers = WagerReader(house, layout, thousands, currencies, has_pays=has_pays)

    def of_rows(self, rows: Sequence[BetCells]) -> Bets:
        """The bets of a row and of any below it that `share_pay` with it."""
        if self.scaled:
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

    def _written(self, cells: dict[str, str]) -> Iterator[tuple[WrittenBet, Pays]]:
        """Each bet in a row, with any pay that is its own."""
        if self._columns.names_bets:
            pays = [cells.get(field, "") for field in PAY_FIELDS]
            yield WrittenBet(cells["bet"], cells["stake"], cells["seat"]), pays
        for bet in self._own_bets:
            stake = cells[f"stake:{bet}"]
            if not _is_empty(stake):
                pays = [cells.get(f"{field}:{bet}", "") for field in PAY_FIELDS]
                yield WrittenBet(bet, stake, cells["seat"]), pays
        for field in self._doubted:
            if not _is_empty(cells[field]):
                yield WrittenBet(field.partition(":")[2], cells[field], is_unread=True), NO_PAYS

    def _every_row(self) -> Iterator[dict[str, str]]:
        rows = (row for _, row in self._sheet.rows() if isinstance(row, list))
        distinct = set(map(self.cells_of, map(self._columns.fitted, rows)))
        return (dict(zip(self._fields, cells, strict=True)) for cells in distinct)

    def _every_amount(self) -> Iterator[str]:
        return (cells[field] for cells in self._every_row() for field in self._money)

    def _every_stake(self) -> Iterator[tuple[Bet, str]]:
        written = {bet[:2] for cells in self._every_row() for bet, _ in self._written(cells)}
        for name, stake in written:
            if key := find_bet(self._house, self.wagers.bet_words.get(word_key(name), name)):
                yield self._house.bets[key], stake


def _is_empty(amount: str) -> bool:
    return is_nothing(amount) or {sign for sign in amount if sign.isdigit()} == {"0"}


def _has_a_scale(header: str, currency: str) -> bool:
    """Whether a header says that its amounts count thousands, cents or the like."""
    words = re.findall(r"\d+|[^\W\d_]+|¢", plain_text(header).casefold())
    scales = SCALES - {currency.strip().casefold()}
    return any(word in scales or re.fullmatch("1?00+", word) for word in words)
