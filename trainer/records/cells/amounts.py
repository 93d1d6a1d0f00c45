"""Amounts in a hand file, where `1.000` means what the file's other amounts show it to mean."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from trainer.errors import CroupierError
from trainer.rules.money import MOST_MONEY, WHOLE, Money, parse_money
from trainer.words import quoted

_LONGEST = 100
_NEGATIVE = re.compile(r"\((.*)\)|([^\d-]*)[-−–]([^-]*)|(.*\d)-")  # (25), -$25, $-25, 25-
_NUMBER = re.compile(r"[0-9](?:[0-9.,'’ ]*[0-9])?(?:[eE][-+]?[0-9]{1,2})?")
_TWO_WAYS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
# More decimals than money has, or an exponent, as databases and formulas write them.
_COMPUTED = re.compile(r"[0-9]+[.,][0-9]{3,}|[0-9]+(?:[.,][0-9]+)?[eE][-+]?[0-9]+")
_DECIMALS = re.compile(r"([.,])([0-9]+)$")
_ROUNDING_NOISE = Decimal("1e-6")
_ABSURD = 500  # times the stake: half pay, misread by a factor of a thousand


class _Habit(NamedTuple):
    """How an amount ends."""

    decimal_mark: str = ""
    three_decimals: bool = False


class Amounts:
    """Reads one table's amounts. `every_amount` is called only if one can be read two ways."""

    def __init__(self, currency: str, every_amount: Callable[[], Iterable[str]]) -> None:
        self._currency = currency
        self._every_amount = every_amount

    def read(self, cell: str) -> Money:
        """An amount, which may be signed."""
        text = unicodedata.normalize("NFKC", cell).strip()
        if len(text) <= _LONGEST:
            if negative := _NEGATIVE.fullmatch(text):
                text = "".join(filter(None, negative.groups())).strip()
            text = text.removeprefix("+")
            if number := _NUMBER.search(text):
                text = text.replace(number[0], self._plainly(number[0], cell), 1)
            with suppress(CroupierError):
                return parse_money(text, self._currency) * (-1 if negative else 1)
        raise CroupierError(f"{quoted(cell)} is not an amount. Write it like 35 or 33.25.")

    def check_pay(self, cell: str, stake: Money) -> None:
        """Refuse a pay that is absurd as thousands and likely as decimals: 23.750 on 25."""
        number = _NUMBER.search(cell[:_LONGEST])
        if number and _TWO_WAYS.fullmatch(number[0]) and abs(self.read(cell)) >= _ABSURD * stake:
            raise _two_ways(number[0], cell)

    def _plainly(self, number: str, cell: str) -> str:
        """A number with at most two decimals, so that `parse_money` cannot mistake it."""
        if not _COMPUTED.fullmatch(number):
            return number
        if _TWO_WAYS.fullmatch(number) and self._groups_thousands(number, cell):
            return number
        exact = Decimal(number.replace(",", ".")) * WHOLE
        if exact <= MOST_MONEY and abs(exact - round(exact)) > _ROUNDING_NOISE:
            raise CroupierError(f"{quoted(cell)} is finer than a hundredth. Write it like 33.25.")
        return f"{exact / WHOLE:.2f}"

    def _groups_thousands(self, number: str, cell: str) -> bool:
        mark = number[-4]
        if self._habits == {_Habit(mark, three_decimals=True)}:
            return False
        if self._habits and all(habit.decimal_mark != mark for habit in self._habits):
            return True
        raise _two_ways(number, cell)

    @cached_property
    def _habits(self) -> set[_Habit]:
        habits = (_habit(cell[:_LONGEST]) for cell in set(self._every_amount()))
        return {habit for habit in habits if habit is not None}


def _two_ways(number: str, cell: str) -> CroupierError:
    mark = number[-4]
    return CroupierError(
        f"{quoted(cell)} could be {number.replace(mark, '')} or "
        f"{number.replace(mark, '.').removesuffix('0')}, and the file's other amounts do not "
        "show which. Write it without a thousands mark, and with at most two decimals."
    )


def _habit(cell: str) -> _Habit | None:
    """What one amount shows of the way its file writes decimals, if anything."""
    text = unicodedata.normalize("NFKC", cell)
    if not (found := _NUMBER.search(text)):
        return None
    number = found[0]
    if _TWO_WAYS.fullmatch(number):
        # Nobody writes dollars or euros with three decimals.
        return _Habit() if "Sc" in map(unicodedata.category, text) else None
    ending = _DECIMALS.search(number)
    if not ending or number.count(ending[1]) > 1:
        return _Habit()
    return _Habit(ending[1], len(ending[2]) == 3)
