"""The pit: a disputed coup, and a shift's spreadsheet with its columns in words."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.records.dispute import DisputedBet, decide
from trainer.records.fields import MONEY_FIELDS
from trainer.records.formats.opening import Upload
from trainer.records.options import Options, Setting
from trainer.records.verification import Verification
from trainer.records.verifying import verify_files
from trainer.reports.hand import hand_page
from trainer.reports.page import Page
from trainer.rules import House
from trainer.rules.coup import NAMES, SIDES, Side
from trainer.words import quoted

MOST_COLUMNS = 100  # that can be corrected

_ORDINALS = {"1": "first", "2": "second", "3": "third"}
_FIELDS = {
    **{side: f"{NAMES[side]}'s cards" for side in SIDES},
    **{
        side + place: f"{NAMES[side]}'s {ordinal} card"
        for side in SIDES
        for place, ordinal in _ORDINALS.items()
    },
    "dealt": "All cards, as they left the shoe",
    "both_hands": "Player's cards, then Banker's",
    **{f"{side}_total": f"{NAMES[side]}'s total, as called" for side in SIDES},
    "winner": "The winner, as called",
    "bet": "Which bet",
    "stake": "The stake",
    "paid": "Paid, without the stake",
    "returned": "Paid, with the stake",
    "net": "The bettor's gain or loss",
    "table": "Table",
    "time": "Time",
    "shoe": "Shoe number",
    "hand": "Coup number",
    "seat": "Seat",
    "dealer": "Dealer",
}
_OF_ONE_BET = {
    "stake": "{bet}: the stake",
    "paid": "{bet}: paid, without the stake",
    "returned": "{bet}: paid, with the stake",
    "net": "{bet}: gain or loss",
}
_CONTROLS: dict[Setting, str] = {
    "columns": "To say what a column holds, use the lists under “How each column is read”.",
    "encoding": "If it is text, fill in “The text's encoding” under “Is it an unusual file?”",
    "separator": "If that is several columns, fill in “Between two cells stands” under "
    "“Is it an unusual file?”",
    "zero": "To say what it is, answer “A third card of 0 is” under “Is it an unusual file?”",
    "decimal": "To name the decimal mark, answer “Cents come after” under “Is it an unusual file?”",
    "house": "If your casino has this bet, add it under “My table”.",
}


def ruling(
    house: House, hands: Mapping[Side, Sequence[str]], called: str, bets: Sequence[DisputedBet]
) -> Page:
    """Each hand is its three places. A bet with neither a stake nor a pay is no bet."""
    cards = [_hand(side, hands[side]) for side in SIDES]
    placed = [bet for bet in bets if bet.stake or bet.paid]
    if any(not bet.stake for bet in placed):
        raise CroupierError("A bet that was paid needs its stake too.")
    return hand_page(house, decide(house, cards, called or None, placed), verdict_first=True)


def _hand(side: Side, places: Sequence[str]) -> str:
    if len(places) < 2 or not all(places[:2]):
        raise CroupierError(f"Tap in {NAMES[side]}'s first two cards.")
    return " ".join(filter(None, places))


class Column(Struct, frozen=True):
    header: str
    field: str  # empty if it is not read


class Shift(Struct, frozen=True):
    """A file of recorded coups, checked."""

    file: Upload
    house: House
    options: Options
    found: Verification
    columns: list[Column]

    @property
    def needs_columns(self) -> bool:
        """Whether it has a header, in which the cards were not found."""
        return len(self.columns) > 1 and not any(it.places for _, it in self.found.headers)


def fields_in_words(house: House) -> dict[str, str]:
    """Whatever a column can hold."""
    of_bets = {
        f"{field}:{key}": _OF_ONE_BET[field].format(bet=bet.name)
        for key, bet in house.bets.items()
        for field in MONEY_FIELDS
    }
    return _FIELDS | of_bets


def check_shift(file: Upload, house: House, options: Options) -> Shift:
    found = verify_files([file], house, replace(options, controls=_CONTROLS))
    named = {header: field for field, header in options.columns.items()}
    fields: dict[str, str] = {}
    # A workbook's other sheets have headers too, which matter only if none could be used.
    for columns in [it for _, it in found.headers if it.places or found.is_refused]:
        for header, field in columns.fields:
            fields[header] = fields.get(header) or field or named.get(header, "")
    shown = [Column(header, field) for header, field in fields.items()]
    return Shift(file, house, options, found, shown[:MOST_COLUMNS])


def columns_named(shift: Shift, fields: Sequence[str]) -> dict[str, str]:
    """For `Options`, from a field for each of the shift's columns. No other field is read."""
    words = fields_in_words(shift.house)
    named = dict.fromkeys(words, "")
    for column, field in zip(shift.columns, fields, strict=False):
        if field in words and named[field]:
            raise CroupierError(
                f"{quoted(named[field])} and {quoted(column.header)} cannot both be "
                f"{quoted(words[field])}. Change one of them."
            )
        if field in words:
            named[field] = column.header
    return named
