"""Reading a house file, and refusing one that would teach a wrong answer."""

import re
import unicodedata
from decimal import Decimal
from os import PathLike, fspath
from typing import Annotated, cast, get_args

from msgspec import Meta
from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.files import HOUSES, Source
from trainer.rules.bets import Bet
from trainer.rules.calls_file import read_calls
from trainer.rules.house import (
    Burn,
    Commission,
    FaceUpCard,
    House,
    OverMaximum,
    Remedies,
    SeenCard,
    ShoeRules,
)
from trainer.rules.money import MOST_MONEY, WHOLE, Money, Rounding, parse_money, show_money
from trainer.rules.pay_file import check_lines, read_lines
from trainer.rules.shoe import MOST_DECKS
from trainer.toml_table import TomlTable
from trainer.words import did_you_mean, quoted

MOST_BETS = 40
MOST_SEATS = 14
MOST_CHIPS = 12
MOST_BURNT = 8

_ROUNDINGS: tuple[Rounding, ...] = ("down", "up")
_USUAL_CHIPS = {
    100_000: "orange",
    50_000: "purple",
    10_000: "black",
    2_500: "green",
    500: "red",
    100: "white",
    25: "quarter",
}


def load_house(name: str | PathLike[str] = "standard") -> House:
    """A house by its built-in name, its name in the user's folder, or its path."""
    return read_house(HOUSES.find(fspath(name)))


def read_house(source: Source) -> House:
    file = TomlTable.parse(source)
    file.allow(
        *("name", "decks", "currency", "unit", "round_winnings", "minimum", "maximum", "chips"),
        *("commission", "table", "shoe", "calls", "remedies", "bets"),
    )
    name = file.text("name", 40)
    decks = file.whole("decks", 1, MOST_DECKS, 8)
    unit = read_money(file, "unit", 1)
    table = file.table("table")
    table.allow("seats", "pay_order", "differential", "over_maximum")
    pay_order = table.word("pay_order", ("highest-first", "lowest-first"), "highest-first")
    return House(
        key=source.key,
        name=name,
        decks=decks,
        currency=_currency(file),
        unit=unit,
        round_winnings=file.word("round_winnings", _ROUNDINGS, _ROUNDINGS[0]),
        chips=_chips(file, unit),
        commission=_commission(file.table("commission"), unit),
        seats=_seats(table),
        highest_first=pay_order == "highest-first",
        differential=read_money(table, "differential", 0, unit) or None,
        over_maximum=table.word("over_maximum", get_args(OverMaximum), "in-full"),
        shoe=_shoe(file.table("shoe"), decks),
        calls=read_calls(file.table("calls")),
        remedies=_remedies(file.table("remedies")),
        bets=_bets(file, decks, unit),
        text=source.text,
    )


def read_money(table: TomlTable, key: str, default: Money, unit: Money = 1) -> Money:
    """An amount above nothing, which can be made from the unit."""
    if key not in table:
        return default
    wanted = "an amount above 0 with at most two decimals, such as 1000 or 0.25"
    value = table.raw(key)
    # TOML reads 1.000 as one, where its writer may have meant a thousand.
    if isinstance(value, Decimal) and value.is_finite() and int(value.as_tuple().exponent) < -2:
        raise table.wrong(key, wanted)
    try:
        amount = parse_money(str(value))
    except (CroupierError, ValueError):  # Python will not spell an integer of many thousand digits
        raise table.wrong(key, wanted) from None
    if not 0 < amount <= MOST_MONEY:
        raise table.wrong(key, f"an amount from 0.01 to {show_money(MOST_MONEY)}")
    if amount % unit:
        raise table.wrong(key, f"a multiple of the unit, {show_money(unit)}")
    return amount


def _currency(file: TomlTable) -> str:
    currency = file.text("currency", 5, "$")
    # A digit or a leading point would be read as part of a typed amount.
    if re.search(r"\d|^[.,]", unicodedata.normalize("NFKC", currency)):
        raise file.wrong("currency", 'a sign or letters, such as "€" or "CHF"')
    return currency


def _chips(file: TomlTable, unit: Money) -> dict[Money, str]:
    if "chips" not in file:
        usual = {value: colour for value, colour in _USUAL_CHIPS.items() if value % unit == 0}
        # With a unit such as 5,000, white is one unit.
        return usual or {
            value // WHOLE * unit: colour
            for value, colour in _USUAL_CHIPS.items()
            if value >= WHOLE
        }
    table = file.table("chips")
    chips: dict[Money, str] = {}
    for colour in table:
        if not re.fullmatch(r"[^\W\d][\w -]{0,15}", colour):
            raise table.error(colour, "name a chip by its colour, in at most 16 letters: red = 5.")
        value = read_money(table, colour, 0, unit)
        if value in chips:
            raise table.wrong(colour, f"another value: {chips[value]} is worth that already")
        chips[value] = colour
    if not 1 <= len(chips) <= MOST_CHIPS:
        raise file.error("chips", f"found {len(chips)} chips. Give 1 to {MOST_CHIPS}.")
    return dict(sorted(chips.items(), reverse=True))


def _commission(table: TomlTable, unit: Money) -> Commission:
    table.allow("collect", "round_to", "round")
    return Commission(
        marked=table.word("collect", ("withheld", "marked"), "withheld") == "marked",
        round_to=read_money(table, "round_to", unit, unit),
        round=table.word("round", _ROUNDINGS, _ROUNDINGS[0]),
    )


def _seats(table: TomlTable) -> tuple[int, ...]:
    if "seats" not in table:
        return tuple(range(1, 8))
    wanted = f"a list of up to {MOST_SEATS} different numbers from 1 to 99, such as [1, 2, 3, 5]"
    seats = tuple(table.get("seats", list[Annotated[int, Meta(ge=1, le=99)]], wanted))
    if not 1 <= len(set(seats)) == len(seats) <= MOST_SEATS:
        raise table.wrong("seats", wanted)
    return seats


def _shoe(table: TomlTable, decks: int) -> ShoeRules:
    table.allow("burn", "cut_card", "coups_after_cut_card", "passes")
    after = table.whole("coups_after_cut_card", 0, 3, 1)
    # The longest burn and one coup must fit in front of the cut card.
    cut_card = table.whole("cut_card", 0, decks * 52 - 11 - 6, 14)
    needed = 5 + 6 * after
    if cut_card < needed:
        raise table.error(
            "cut_card",
            f"with {cut_card} cards behind it the shoe could run out. Write {needed} or more.",
        )
    return ShoeRules(_burn(table), cut_card, after, table.flag("passes", False))


def _burn(table: TomlTable) -> Burn:
    if "burn" not in table:
        return "value"
    wanted = f'true (by the value of a card), false, "decks", or a number from 1 to {MOST_BURNT}'
    count = Annotated[int, Meta(ge=0, le=MOST_BURNT)]
    # By its spelling, since Python holds a burn of 1 card equal to true.
    match str(table.get("burn", bool | count | str, wanted)).strip().lower():
        case "true" | "value":
            return "value"
        case "false":
            return 0
        case "decks":
            return "decks"
    return cast(int, table.get("burn", count, wanted))


def _remedies(table: TomlTable) -> Remedies:
    table.allow("seen_card", "face_up_card")
    return Remedies(
        seen_card=table.word("seen_card", get_args(SeenCard), "no-bet-coup"),
        face_up_card=table.word("face_up_card", get_args(FaceUpCard), "plays"),
    )


def _limits(table: TomlTable, minimum: Money, maximum: Money, unit: Money) -> tuple[Money, Money]:
    minimum = read_money(table, "minimum", minimum, unit)
    maximum = read_money(table, "maximum", maximum, unit)
    if minimum > maximum:
        raise table.error(
            "minimum" if "minimum" in table else "maximum",
            f"the minimum, {show_money(minimum)}, is above the maximum, {show_money(maximum)}. "
            "Lower the minimum or raise the maximum.",
        )
    return minimum, maximum


def _bets(file: TomlTable, decks: int, unit: Money) -> dict[str, Bet]:
    limits = _limits(file, 5 * WHOLE, 1000 * WHOLE, unit)
    tables = file.table("bets")
    if not 1 <= (count := len(list(tables))) <= MOST_BETS:
        wanted = f"1 to {MOST_BETS}, each under a heading like [bets.player]"
        raise file.error("bets", f"found {count} bets. Give {wanted}.")
    bets = {key: _bet(tables, key, limits, unit) for key in tables}
    named: dict[str, str] = {}
    for key, bet in bets.items():
        if (first := named.setdefault(bet.name.casefold(), key)) != key:
            raise tables.table(key).error(
                "name", f"bets.{first} is called {quoted(bet.name)} too. Give each its own name."
            )
        check_lines(tables.table(key), bet, decks)
        for needed in bet.needs:
            if needed not in bets or bets[needed].needs:
                alone = [other.key for other in bets.values() if not other.needs]
                raise tables.table(key).error(
                    "needs",
                    f"{quoted(needed)} is not a bet of this house that may stand alone."
                    f"{did_you_mean(needed, alone) or ' Name one that is, such as player.'}",
                )
        for excluded in bet.excludes:
            if excluded not in bets or excluded == key:
                others = [other for other in bets if other != key]
                raise tables.table(key).error(
                    "excludes",
                    f"{quoted(excluded)} is not another bet of this house."
                    f"{did_you_mean(excluded, others) or ' Name one that is, such as banker.'}",
                )
    bets = {key: replace(bet, excludes=_rivals(bet, bets)) for key, bet in bets.items()}
    for key, bet in bets.items():
        if bet.needs and set(bet.needs) <= set(bet.excludes):
            raise tables.table(key).error(
                "needs", "it cannot be placed with any bet that it needs. Change needs or excludes."
            )
    return bets


def _rivals(bet: Bet, bets: dict[str, Bet]) -> tuple[str, ...]:
    """The bets that one excludes, and those that exclude it."""
    return tuple(key for key in bets if key in bet.excludes or bet.key in bets[key].excludes)


def _bet(bets: TomlTable, key: str, limits: tuple[Money, Money], unit: Money) -> Bet:
    if not re.fullmatch(r"[^\W_][\w-]{0,29}", key):
        raise bets.error(key, "a bet's key is up to 30 letters, digits and dashes, as in lucky-6.")
    table = bets.table(key)
    table.allow("name", "minimum", "maximum", "step", "needs", "excludes", "pays")
    minimum, maximum = _limits(table, *limits, unit)
    step = read_money(table, "step", unit, unit)
    if maximum // step * step < minimum:
        raise table.error(
            "step" if "step" in table else "maximum",
            f"no multiple of {show_money(step)} lies from {show_money(minimum)} to "
            f"{show_money(maximum)}. Widen the limits or make the step smaller.",
        )
    return Bet(
        key=key,
        name=table.text("name", 30, "") or re.sub("[-_]", " ", key).title(),
        pays=read_lines(table),
        minimum=minimum,
        maximum=maximum,
        step=step,
        needs=_bet_keys(table, "needs"),
        excludes=_bet_keys(table, "excludes"),
    )


def _bet_keys(table: TomlTable, key: str) -> tuple[str, ...]:
    if key not in table:
        return ()
    named = table.get(key, list[str] | str, 'a list of bets, such as ["player", "banker"]')
    return tuple(name.strip().lower() for name in ([named] if isinstance(named, str) else named))
