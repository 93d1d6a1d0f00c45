"""The few things that a file may leave open, each settled by what its own rows show.

A wrong reading accuses a dealer on row after row, so the one with the fewest findings is taken.
Nothing is to be added here: for anything else, `advice.py` asks for a layout.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import reduce
from itertools import pairwise, product
from operator import or_
from typing import NamedTuple

from trainer.language import N_, Labels, _, sentences
from trainer.records.card_columns import CardHabits
from trainer.records.cells.spellings import (
    BET_COLUMN_WORDS,
    DITTOS,
    NOT_BETS,
    PAY_FIELDS,
    label,
    squeezed,
)
from trainer.records.cells.wagers import find_bet
from trainer.records.columns import HeaderError, currency_in, other_meanings
from trainer.records.layout import Layout
from trainer.records.remarks import Remark
from trainer.records.sample import TOP_TOTAL, TRIED, Column, Misfits, Sample
from trainer.rules import House
from trainer.rules.cards import SOME_TEN
from trainer.rules.coup import SIDES
from trainer.rules.money import WHOLE
from trainer.words import quoted

_MEANINGS = Labels[str](
    {
        "dealt": N_("the cards in shoe order"),
        "both_hands": N_("Player's cards and then Banker's"),
        "paid": N_("the winnings without the stake"),
        "returned": N_("the winnings with the stake"),
        "net": N_("the bettor's gain or loss"),
        "bet": N_("the name of the bet"),
        "stake": N_("the stake"),
        "card": N_("a card worth 0"),
        "padding": N_("no card"),
        "if-due": N_("a card worth 0 only where one was due"),
    }
)


class _Guess(NamedTuple):
    subject: str
    choices: dict[str, Layout]  # by their keys in `_MEANINGS`, the usual one first


def settle(sample: Sample) -> list[Remark]:
    """Change a sample's reading to the one that its rows bear out, and say what was decided."""
    notes = [*_drop_mistaken_columns(sample), *_add_stake_columns(sample)]
    guesses = [*_vague_headers(sample), *_zeros(sample)]
    readings = {
        meanings: reduce(
            or_, (it.choices[key] for it, key in zip(guesses, meanings, strict=True)), Layout()
        )
        for meanings in product(*(guess.choices for guess in guesses))
    }
    misfits = {
        key: sample.misfits(it) if len(readings) > 1 else Misfits() for key, it in readings.items()
    }
    best = min(readings, key=lambda meanings: misfits[meanings].total())
    for n, guess in enumerate(guesses):
        each = {meaning: misfits[*best[:n], meaning, *best[n + 1 :]] for meaning in guess.choices}
        notes += _confirm(sample, guess, best[n], each)
    failed = {line for line, code in misfits[best] if code in ("misdeal", "wrong-total")}
    # The better of two wrong orders would still accuse the dealer.
    if "both_hands" in best and len(failed) > max(min(len(sample.rows), TRIED) / 3, 1):
        message = _(
            "The column {column} fits neither shoe order nor Player's cards and then Banker's. "
            "If it is neither, give each hand a column of its own.",
            column=quoted(sample.columns.name_of("dealt")),
        )
        raise HeaderError(message, sample.columns, *guesses[0].choices.values())
    sample.adopt(readings[best])
    return notes


def _confirm(
    sample: Sample, guess: _Guess, taken: str, misfits: dict[str, Misfits]
) -> list[Remark]:
    """Say which choice fits best, or refuse if it is not clearly better than each other."""
    others = [meaning for meaning in guess.choices if meaning != taken]
    differing = [other for other in others if misfits[other] != misfits[taken]]
    for other in differing:
        by_line = Counter[int]()
        for meaning, sign in ((other, 1), (taken, -1)):
            for (line, _code), weight in misfits[meaning].items():
                by_line[line] += sign * weight
        in_favour, against = (+by_line).total(), (-by_line).total()
        # One fault may be the dealer's, and is no reason to leave the usual reading.
        if in_favour < max(2 if other == next(iter(guess.choices)) else 1, 2 * against):
            message = _(
                "{subject} could be {one} or {other}, and the file does not show which.",
                subject=guess.subject,
                one=_MEANINGS[taken],
                other=_MEANINGS[other],
            )
            fixes = guess.choices[taken], guess.choices[other]
            raise HeaderError(message, sample.columns, *fixes)
    if taken == "bet" or not (others or taken == "padding"):  # not worth saying
        return []
    said = _("{subject} is read as {meaning}.", subject=guess.subject, meaning=_MEANINGS[taken])
    why = _("That fits the file best.") if differing else _("Nothing in the file says otherwise.")
    fixes_left = tuple(guess.choices[other] for other in others) or (Layout(zero="card"),)
    return [Remark("note", sentences(said, why), fixes_left)]


def _vague_headers(sample: Sample) -> Iterator[_Guess]:
    columns = sample.columns
    for usual in ("dealt", "bet", "paid", "returned"):
        # Every bet's own column of pays is read in the same way.
        if not (fields := [it for it in columns.fields_of(usual) if it not in columns.named]):
            continue
        header, choices = columns.name_of(fields[0]), {}
        for meaning in dict.fromkeys((usual, *other_meanings(header))):
            moves = {field.replace(usual, meaning, 1): columns.name_of(field) for field in fields}
            field = next(iter(moves))
            is_read = field in columns.places
            if field in columns.named or (meaning != usual and is_read != (usual == "bet")):
                continue
            if meaning == "stake":  # `Bet` and `Wager` can only change places
                if "bet" not in other_meanings(columns.name_of("stake")):
                    continue
                moves["bet"] = columns.name_of("stake")
            choices[meaning] = Layout(moves)
        yield _Guess(_("The column {column}", column=quoted(header)), choices)


def _zeros(sample: Sample) -> Iterator[_Guess]:
    """Padding makes every hand three cards long, and is plain beside tens kept by rank."""
    coups = [it.record.coup for it in sample.coups(Layout(zero="card"))]
    hands = [hand for coup in coups for hand in (coup.player, coup.banker)]
    first = 1 if "dealt" in sample.columns.places else 2  # a list may prove to be two padded hands
    tens = {card.rank for hand in hands for card in hand[:first] if not card.value}
    by_rank = bool(tens) and SOME_TEN not in tens
    cells = (row[at] for row in sample.rows for at in sample.columns.card_places)
    starts_with_0 = any(cell.isdigit() and cell[0] == "0" and cell[1:] for cell in cells)
    # A workbook says of each cell whether it is a number.
    sample.habits = CardHabits(by_rank, by_rank or starts_with_0 or bool(sample.sheet.name))
    if sample.layout.zero or not any(it.rank == SOME_TEN for hand in hands for it in hand[2:]):
        return
    card = {"card": Layout(zero="card")}
    padding = {"padding" if by_rank else "if-due": Layout(zero="padding")}
    subject = _("A 0 in the place of a third card")
    if by_rank and "player3" in sample.columns.places:
        yield _Guess(subject, padding)
    elif 10 * sum(len(hand) == 2 for hand in hands) < len(hands):
        yield _Guess(subject, padding | card if by_rank else card | padding)


def _drop_mistaken_columns(sample: Sample) -> Iterator[Remark]:
    columns = sample.columns
    if columns.unnamed("hand") and _numbers_no_coup(sample):
        name = columns.name_of("hand")
        said = _(
            "The column {column} does not number the coups, and is not read.", column=quoted(name)
        )
        yield Remark("note", said, (Layout({"shoe": name}), Layout({"hand": name})))
        sample.adopt(Layout({"hand": ""}))
    if columns.unnamed("winner") and _is_the_bets_result(sample.column_of("winner")):
        name = quoted(columns.name_of("winner"))
        yield Remark("note", _("The column {column} names no hand, and is not read.", column=name))
        sample.adopt(Layout({"winner": ""}))


def _numbers_no_coup(sample: Sample) -> bool:
    """Whether `hand` stays the same while the cards change, as `game` may."""
    places, card_places, coups = sample.columns.places, sample.columns.card_places, []
    for row in sample.rows:
        cards = squeezed("".join(row[at] for at in card_places if row[at] not in DITTOS))
        *where, hand = (label(row[places.get(it, -1)]) for it in ("table", "shoe", "hand"))
        if cards and hand and hand not in DITTOS:
            coups.append((cards, where, hand))
    stays = [a[2] == b[2] for a, b in pairwise(coups) if a[0] != b[0] and a[1] == b[1]]
    hands = {coup[2] for coup in coups}
    are_names = all(hand[1:] and not any(map(str.isdigit, hand)) for hand in hands)
    return (are_names and len(hands) < len(coups)) or sum(stays) > max(len(stays) / 2, 1)


def _is_the_bets_result(column: Column) -> bool:
    return column.says_won_or_lost or (column.largest > TOP_TOTAL and len(column.amounts) > 3)


def _add_stake_columns(sample: Sample) -> Iterator[Remark]:
    """The stakes under headers such as `Tie` or `Banker amount`."""
    columns, pays = sample.columns, [it.at for it in sample.of(*PAY_FIELDS)]
    found, empty = [], []
    for column in sample.unread:
        is_of_pays = any(BET_COLUMN_WORDS.get(word) in PAY_FIELDS for word in column.words)
        bet = not is_of_pays and NOT_BETS.isdisjoint(column.words) and bet_in(column, sample.house)
        # Beside a bet that each row names, only side bets that stand before its pay share it.
        if not bet or (columns.names_bets and (bet in SIDES or column.at > max(pays, default=-1))):
            continue
        if column.cells and not column.is_money:
            continue
        says_money = currency_in(column.name) or BET_COLUMN_WORDS.keys() & column.words
        no_flag_or_total = column.largest > (TOP_TOTAL if bet in SIDES else WHOLE)
        if no_flag_or_total and (says_money or pays or columns.own_bets):
            found.append((bet, column.name))
        elif not column.largest or (says_money and column.largest > WHOLE):
            empty.append((bet, column.name))  # so far: it may be used further down
    for bet, name in found + empty if found or columns.own_bets else ():
        if f"stake:{bet}" not in {*sample.columns.places, *columns.named}:
            sample.adopt(Layout({f"stake:{bet}": name}))
            said = _(
                "The column {column} is read as the stakes on {bet}.",
                column=quoted(name),
                bet=sample.house.bets[bet].label,
            )
            yield Remark("note", said, (Layout({f"stake:{bet}": ""}),))


def bet_in(column: Column, house: House, besides: Collection[str] = ()) -> str | None:
    """The bet that a header names, beside any words for money."""
    words = (it for it in column.words if it not in BET_COLUMN_WORDS and it not in besides)
    return find_bet(house, " ".join(words))
