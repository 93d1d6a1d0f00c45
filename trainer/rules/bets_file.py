"""Reading the bets of a house file: their limits, and which may be placed together."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from trainer.rules.bets import Bet
from trainer.rules.money import WHOLE, Money, multiples, show_money
from trainer.rules.money_file import read_money
from trainer.rules.pay_file import check_lines, read_lines
from trainer.toml_table import TomlTable
from trainer.words import did_you_mean, quoted

MOST_BETS = 40
_SOME_BETS = 'a list of bets, such as ["player", "banker"]'


class _Limits(NamedTuple):
    minimum: Money
    maximum: Money
    are_sound: bool = True  # False if a default stands in for a mistake: checks would mislead


def read_bets(file: TomlTable, decks: int, unit: Money) -> dict[str, Bet]:
    limits = _limits(file, _Limits(5 * WHOLE, 1000 * WHOLE), unit)
    section = file.table("bets")
    if not 1 <= (count := len(list(section))) <= MOST_BETS:
        wanted = f"1 to {MOST_BETS}, each under a heading like [bets.player]"
        file.note(file.error("bets", f"found {count} bets. Give {wanted}."))
        return {}
    tables = {key: section.table(key) for key in section}
    bets = {}
    for key, table in tables.items():
        if not re.fullmatch(r"[^\W_][\w-]{0,29}", key):
            problem = "a bet's key is up to 30 letters, digits and dashes, as in lucky-6."
            section.note(section.error(key, problem))
        bets[key] = _bet(table, key, limits, unit)
        if table.is_sound("pays"):
            check_lines(table, bets[key], decks)
    for key, table in tables.items():
        _check_name(table, bets[key], bets)
        _check_company(table, bets[key], bets)
    return {key: replace(bet, excludes=_rivals(bet, bets)) for key, bet in bets.items()}


def _limits(table: TomlTable, usual: _Limits, unit: Money) -> _Limits:
    minimum = read_money(table, "minimum", usual.minimum, unit)
    maximum = read_money(table, "maximum", usual.maximum, unit)
    rests_on_usual = "minimum" not in table or "maximum" not in table
    are_sound = table.is_sound("minimum", "maximum") and (usual.are_sound or not rests_on_usual)
    if are_sound and minimum > maximum:
        problem = (
            f"the minimum, {show_money(minimum)}, is above the maximum, {show_money(maximum)}. "
            "Lower the minimum or raise the maximum."
        )
        table.note(table.error("minimum" if "minimum" in table else "maximum", problem))
    return _Limits(minimum, maximum, are_sound and minimum <= maximum)


def _bet(table: TomlTable, key: str, usual: _Limits, unit: Money) -> Bet:
    table.allow("name", "minimum", "maximum", "step", "needs", "excludes", "pays")
    minimum, maximum, are_sound = _limits(table, usual, unit)
    step = read_money(table, "step", unit, unit)
    if are_sound and not multiples(step, minimum, maximum):
        problem = (
            f"no multiple of {show_money(step)} lies from {show_money(minimum)} to "
            f"{show_money(maximum)}. Widen the limits or make the step smaller."
        )
        table.note(table.error("step" if "step" in table else "maximum", problem))
    return Bet(
        key=key,
        name=table.text("name", 30, "") or re.sub("[-_]", " ", key).title(),
        minimum=minimum,
        maximum=maximum,
        step=step,
        needs=table.keys_listed("needs", _SOME_BETS),
        excludes=table.keys_listed("excludes", _SOME_BETS),
        pays=read_lines(table),
    )


def _check_name(table: TomlTable, bet: Bet, bets: dict[str, Bet]) -> None:
    first = next(other for other in bets.values() if other.name.casefold() == bet.name.casefold())
    if first is not bet:
        problem = f"bets.{first.key} is called {quoted(bet.name)} too. Give each its own name."
        table.note(table.error("name", problem))


def _check_company(table: TomlTable, bet: Bet, bets: dict[str, Bet]) -> None:
    alone = [other.key for other in bets.values() if not other.needs]
    others = [key for key in bets if key != bet.key]
    if unknown := [key for key in bet.needs if key not in alone]:
        hint = did_you_mean(unknown[0], alone) or " Name one that is, such as player."
        problem = f"{quoted(unknown[0])} is not a bet of this house that may stand alone.{hint}"
        table.note(table.error("needs", problem))
    if unknown := [key for key in bet.excludes if key not in others]:
        hint = did_you_mean(unknown[0], others) or " Name one that is, such as banker."
        problem = f"{quoted(unknown[0])} is not another bet of this house.{hint}"
        table.note(table.error("excludes", problem))
    if bet.needs and set(bet.needs) <= set(_rivals(bet, bets)):
        problem = "it cannot be placed with any bet that it needs. Change needs or excludes."
        table.note(table.error("needs", problem))


def _rivals(bet: Bet, bets: dict[str, Bet]) -> tuple[str, ...]:
    """The bets that one excludes, and those that exclude it."""
    return tuple(key for key in bets if key in bet.excludes or bet.key in bets[key].excludes)
