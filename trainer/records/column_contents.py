"""Columns whose cells show that they hold something other than their headers say."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from trainer.errors import CroupierError
from trainer.records.cells.amounts import read_amount
from trainer.records.cells.bet_names import find_bet
from trainer.records.cells.calls import WINNERS
from trainer.records.cells.spellings import (
    BET_COLUMN_WORDS,
    DITTOS,
    NOT_BETS,
    PUSHED,
    SIDE_BET_WORDS,
    TAKEN,
    WON,
    label,
    squeezed,
    words_of,
)
from trainer.records.cells.wagers import PAY_FIELDS
from trainer.records.columns import Columns
from trainer.records.fields import currency_in
from trainer.records.options import Options
from trainer.rules import House
from trainer.rules.coup import SIDES
from trainer.rules.money import WHOLE, Money
from trainer.words import quoted

_Rows = list[list[str]]


def fitted_to(
    rows: _Rows, columns: Columns, house: House, options: Options
) -> tuple[Columns, list[str]]:
    """The columns as some of their rows bear them out, and a note on each that has changed."""
    places, notes = dict(columns.places), []
    named = options.columns
    for field, is_mistaken, note, flag in _DOUBTED:
        if field in places and field not in named and is_mistaken(rows, columns):
            advice = options.advice("columns", flag) if flag else ""
            notes.append(f"{note} {advice}".strip().format(header=quoted(columns.name_of(field))))
            del places[field]
    for bet, at in _stake_columns(rows, columns, house):
        if f"stake:{bet}" not in {*places, *named}:
            places[f"stake:{bet}"] = at
            name = house.bets[bet].name if bet in house.bets else "a bet that the house lacks"
            advice = options.advice("columns", f"If it is wrong, use --column stake:{bet}=")
            notes.append(
                f"The column {quoted(columns.header[at])} is read as the stakes on {name}. {advice}"
            )
    return Columns(columns.header, places), notes


def _cells(rows: _Rows, columns: Columns, at: int) -> set[str]:
    return {label(row[at]) for row in rows if row[at] not in DITTOS} - {"", columns.header[at]}


def _numbers_no_coup(rows: _Rows, columns: Columns) -> bool:
    """Whether `hand` stays the same while the cards change, as `game` may."""
    card_places, coups = columns.card_places, []
    for row in rows:
        cards = squeezed("".join(row[at] for at in card_places if row[at] not in DITTOS))
        *where, hand = (label(row[columns.places.get(it, -1)]) for it in ("table", "shoe", "hand"))
        if cards and hand and hand not in DITTOS:
            coups.append((cards, where, hand))
    stays = [
        hand == next_hand
        for (cards, where, hand), (next_cards, next_where, next_hand) in pairwise(coups)
        if cards != next_cards and where == next_where
    ]
    hands = {hand for _, _, hand in coups}
    are_names = all(hand[1:] and not any(map(str.isdigit, hand)) for hand in hands)
    return (are_names and len(hands) < len(coups)) or sum(stays) > max(len(stays) / 2, 1)


def _is_the_bets_result(rows: _Rows, columns: Columns) -> bool:
    """Whether `winner` says won or lost, and never names a hand."""
    words = {squeezed(cell) for cell in _cells(rows, columns, columns.places["winner"])}
    names_a_hand = any(WINNERS.get(word) in SIDES for word in words)
    results = words & (WON | TAKEN)
    return bool(results) and not names_a_hand and len(results) >= len(words - results - PUSHED)


_DOUBTED = (
    (
        "hand",
        _numbers_no_coup,
        "The column {header} does not number the coups, and is not read.",
        "If it numbers the shoes, use --column shoe={header}.",
    ),
    ("winner", _is_the_bets_result, "The column {header} names no hand, and is not read.", ""),
)


def _stake_columns(rows: _Rows, columns: Columns, house: House) -> Iterator[tuple[str, int]]:
    """The stakes under headers such as `Tie` or `Banker amount`, each with its bet."""
    places = columns.places
    pays = [at for field, at in places.items() if field.partition(":")[0] in PAY_FIELDS]
    names_bets = "bet" in places and "stake" in places
    found, empty = [], []
    for at, header in enumerate(columns.header):
        bet, says_money = _bet_in(header, house)
        if not bet or at in places.values():
            continue
        # Beside a bet that each row names, only side bets that stand before its pay share it.
        if names_bets and (bet in SIDES or at > max(pays, default=-1)):
            continue
        cells = _cells(rows, columns, at)
        amounts = list(_amounts(cells, house))
        no_flag_or_total = max(amounts, default=0) > (9 * WHOLE if bet in SIDES else WHOLE)
        if 2 * len(amounts) < len(cells):
            continue
        if no_flag_or_total and (says_money or pays or columns.own_bets):
            found.append((bet, at))
        elif not any(amounts) or (says_money and max(amounts) > WHOLE):
            empty.append((bet, at))
    if found or columns.own_bets:
        # A column that is empty so far may be used further down.
        yield from found + [(bet, at) for bet, at in empty if bet in house.bets]


def _bet_in(header: str, house: House) -> tuple[str | None, bool]:
    """The bet that a header names, if any, and whether it speaks of money too."""
    words = words_of(header.rpartition(".")[2])
    if any(word in NOT_BETS or BET_COLUMN_WORDS.get(word) in PAY_FIELDS for word in words):
        return None, False
    name = " ".join(word for word in words if word not in BET_COLUMN_WORDS)
    says_money = bool(currency_in(header)) or any(word in BET_COLUMN_WORDS for word in words)
    unknown = None if SIDE_BET_WORDS.isdisjoint(words) else "-".join(name.split()) or "side"
    return find_bet(house, name) or unknown, says_money


def _amounts(cells: set[str], house: House) -> Iterator[Money]:
    for cell in cells:
        with suppress(CroupierError):
            yield read_amount(cell, house.currency)
