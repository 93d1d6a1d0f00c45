"""Stakes and their pay, as people write them down."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.records.cells.amounts import Thousands, read_amount
from trainer.records.cells.bet_names import read_bet
from trainer.records.cells.currencies import mark_in, may_be_same
from trainer.records.cells.gap import Gap
from trainer.records.cells.spellings import PUSHED, TAKEN, WON, is_nothing, label, squeezed
from trainer.records.options import NO_OPTIONS, Options
from trainer.rules import House, Wager
from trainer.rules.memo import Memo
from trainer.rules.money import Money
from trainer.words import quoted

PAY_FIELDS = ("paid", "returned", "net")
Pays = Sequence[str]  # a cell for each of those fields


class WrittenBet(NamedTuple):
    bet: str
    stake: str
    seat: str = ""


class WagerReader:
    """Reads the bets of one sheet, or of one disputed coup."""

    def __init__(
        self,
        house: House,
        thousands: Thousands | None = None,
        currencies: Mapping[str, str] | None = None,
        options: Options = NO_OPTIONS,
        *,
        has_pays: bool = False,
    ) -> None:
        """`currencies` has the mark that each field's header gives it."""
        self._house, self._thousands, self._has_pays = house, thousands, has_pays
        self._currencies = currencies or {}
        self._keys = Memo[str, str](lambda name: read_bet(house, name, options))
        self._amounts = Memo[str, Money](lambda cell: read_amount(cell, house.currency, thousands))

    @property
    def notes(self) -> list[str]:
        """How whatever could be read in two ways has been read."""
        bets = self._house.bets
        return [*(self._thousands.notes.values() if self._thousands else ())] + [
            f"The bet {quoted(name)} is read as {bets[key].name}."
            for name, key in self._keys.items()
            if not bets[key].is_main
            and squeezed(name) not in (squeezed(key), squeezed(bets[key].name))
        ]

    def read(self, bets: Sequence[WrittenBet], pays: Pays) -> tuple[list[Wager | None], list[Gap]]:
        """Some bets and the one pay for them all. None stands for a bet that cannot be used."""
        read = [self._staked(bet, pays) for bet in bets]
        gaps = [it for it in read if isinstance(it, Gap)]
        wagers = [it if isinstance(it, Wager) else None for it in read]
        placed = [wager for wager in wagers if wager]
        if gaps or not placed:  # a pay cannot be checked without every stake that it is for
            return wagers, gaps
        if all(map(is_nothing, pays)):
            message = f"No pay is recorded for the bet {quoted(bets[0].bet)}."
            return wagers, [Gap("not-checked", message)] if self._has_pays else []
        try:
            self._check_currency(bets, pays)
            first = self._with_pay(placed[0], sum(wager.stake for wager in placed), pays)
        except CroupierError as error:
            return wagers, [Gap("unreadable", str(error))]
        paid = iter([first, *(replace(wager, shares_pay=True) for wager in placed[1:])])
        return [wager and next(paid) for wager in wagers], []

    def _staked(self, written: WrittenBet, pays: Pays) -> Wager | Gap | None:
        bet, stake, seat = written
        if is_nothing(bet):
            if re.search("[1-9]", "".join([stake, *pays])):
                return Gap("not-checked", "It has an amount, but names no bet.")
            return None
        if is_nothing(stake):
            return Gap("not-checked", f"The bet {quoted(bet)} has no stake.")
        try:
            key, amount = self._keys[bet], self._amounts[stake]
        except CroupierError as error:
            return Gap("unreadable", str(error))
        if amount < 0:
            return Gap("unreadable", f"The stake {quoted(stake)} is below zero.")
        return Wager(key, amount, seat=label(seat) or None)

    def _with_pay(self, wager: Wager, staked: Money, pays: Pays) -> Wager:
        paid, gains, in_figures = None, set(), False
        for field, cell in zip(PAY_FIELDS, pays, strict=True):
            if is_nothing(cell):
                continue
            if (word := cell.strip(" .!").casefold()) in PUSHED | TAKEN:
                gains.add(0 if word in PUSHED else -staked)
                continue
            money = self._amount_of(cell)
            if self._thousands:
                self._thousands.check_pay(cell, money, staked)
            if money >= 0 and field == "paid":
                paid = money
            else:  # only a gain is ever signed
                gains.add(money - staked if money >= 0 and field == "returned" else money)
                in_figures = True
        if len(gains) > 1:
            either = " or ".join(self._house.money(gain) for gain in sorted(gains))
            raise CroupierError(f"The columns of pay disagree: the bettor's gain is {either}.")
        net = gains.pop() if gains else None
        return replace(wager, paid=paid, net=net, taken=bool(net) and not in_figures and not paid)

    def _amount_of(self, pay: str) -> Money:
        """A pay in figures, which may follow a word for its sign: `won 95`, `lost 100`."""
        word, _, figure = pay.strip().partition(" ")
        if figure and word.casefold() in WON | TAKEN:
            money = abs(self._amounts[figure])
            return money if word.casefold() in WON else -money
        return self._amounts[pay]

    def _check_currency(self, bets: Sequence[WrittenBet], pays: Pays) -> None:
        cells = [*(("stake", bet.stake) for bet in bets), *zip(PAY_FIELDS, pays, strict=True)]
        marks = [
            mark
            for field, cell in cells
            if cell
            and (mark := mark_in(cell) or self._currencies.get(field))
            and re.search("[1-9]", cell)
        ]
        for mark in marks[1:]:
            if not may_be_same(marks[0], mark):
                raise CroupierError(
                    f"The bet's amounts are in two currencies, {marks[0]} and {mark}, "
                    "so its pay cannot be checked."
                )
