"""Reading an amount of money from a house or drill file."""

from decimal import Decimal

from trainer.errors import CroupierError
from trainer.rules.money import MOST_MONEY, Money, parse_money, show_money
from trainer.toml_table import TomlTable


def read_money(table: TomlTable, key: str, default: Money, unit: Money = 1) -> Money:
    """An amount above nothing, which can be made from the unit."""
    if key not in table:
        return default
    amount = _amount(table.raw(key))
    if amount is None:
        wanted = "an amount above 0 with at most two decimals, such as 1000 or 0.25"
    elif not 0 < amount <= MOST_MONEY:
        wanted = f"an amount from 0.01 to {show_money(MOST_MONEY)}"
    elif amount % unit:
        wanted = f"a multiple of the unit, {show_money(unit)}"
    else:
        return amount
    table.note(table.wrong(key, wanted))
    return default


def _amount(value: object) -> Money | None:
    # TOML reads 1.000 as one, where its writer may have meant a thousand.
    if isinstance(value, Decimal) and value.is_finite() and int(value.as_tuple().exponent) < -2:
        return None
    try:
        return parse_money(str(value))
    except (CroupierError, ValueError):  # Python will not spell an integer of many thousand digits
        return None
