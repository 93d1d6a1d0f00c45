"""Asking for a layout, where a sheet's cards cannot be found or cannot be read."""

import re
from collections import Counter
from contextlib import suppress
from itertools import islice, permutations

from trainer.language import _, listed, sentences
from trainer.records.advice import advise
from trainer.records.card_columns import CARD_WORD, WRAPPED
from trainer.records.cells.calls import WINNERS
from trainer.records.cells.cards import is_a_card, is_a_hand
from trainer.records.cells.spellings import is_nothing, squeezed
from trainer.records.columns import (
    CARD_FIELDS,
    HeaderError,
    columns_found,
    fields_of,
    find_columns,
    is_among,
    names_cards,
)
from trainer.records.guesses import settle
from trainer.records.layout import ASK, NUMBERINGS, Layout, word_key
from trainer.records.sample import BORNE_OUT, MOST_WORDS, TRIED, Sample
from trainer.words import quoted

_LIKE_A_CARD = re.compile(r"(?!\d{4})[!-~♠-♧]+")  # no year, and no sign in a wrong encoding
_GAP = re.compile(r'[^\w"]+')
_MOST_TRIED = 5  # columns


def unknown_cards(sample: Sample) -> list[str]:
    """The words that keep most rows' cards from being read. It refuses numbered cards.

    A few of those would pass for ranks, and accuse the dealer.
    """
    places = sample.columns.card_places
    rows = [row for row in sample.rows[:TRIED] if not is_nothing(row[places[0]])]
    coups = sample.coups()
    if 2 * sum(len(coup.rows) for coup in coups) >= len(rows):
        if not any(it.record.coup.player[2:] or it.record.coup.banker[2:] for it in coups):
            _refuse_third_cards_apart(sample)
        return []
    _refuse_wrapped(sample)
    words = [word for row in rows for at in places for word in CARD_WORD.findall(row[at])]
    are_lone_numbers = all(row[at].isdigit() for row in rows for at in places if row[at])
    if are_lone_numbers and not sample.of("player1"):
        return []  # values that are run together, as in 056
    known = sample.layout.words_for("cards")
    unknown = [it for it in words if not is_a_card(it) and word_key(it) not in known]
    asked = list(dict.fromkeys(unknown))[:MOST_WORDS]
    if 2 * sum(it.removesuffix(".0").isdigit() for it in unknown) <= len(words):
        return list(filter(_LIKE_A_CARD.fullmatch, asked)) if len(rows) > 1 else []
    fixes = (Layout(numbered_cards=it) for it in NUMBERINGS)
    fix = max(fixes, key=lambda it: _sound_coups(sample, it))
    if _sound_coups(sample, fix) < BORNE_OUT * len(rows):
        fix = Layout(words={"cards": dict.fromkeys(asked, ASK)})
    columns = listed(quoted(sample.columns.names[at]) for at in places)
    message = _("The cards under {columns} are numbers, and not ranks.", columns=columns)
    raise HeaderError(message, sample.columns, fix)


def no_header(sample: Sample) -> HeaderError:
    """What to tell someone whose sheet shows no cards. The sample has its likeliest header."""
    columns, layout = sample.columns, sample.layout
    if separator := _separator(sample):
        message = _("Its rows are not split into columns.")
        return HeaderError(message, columns, Layout(separator=separator), has_cards=False)
    _refuse_wrapped(sample)
    fix = _two_hands(sample) or Layout({"player": ASK, "banker": ASK})
    known = [*columns.header, *columns.names]
    lacking = [it for it in layout.columns.values() if it and not is_among(it, known)]
    if not any(columns.header):
        message = _("No header names its columns, so they go by letter.")
        fix |= Layout(header=False)
    elif lacking:
        message = _("It has no column {columns}.", columns=listed(map(quoted, lacking), "or"))
    else:
        message = _("No header names the cards.")
    has_cards = any(it.is_mostly(is_a_hand) for it in sample.unread)
    message = sentences(message, columns_found(columns.header))
    return HeaderError(message, columns, fix, has_cards=has_cards)


def _sound_coups(sample: Sample, fix: Layout) -> int:
    """How many rows a reading shows to be rightly dealt and called."""
    return sum(
        len(coup.rows)
        for coup in sample.coups(fix)
        if not coup.record.coup.misdealt and coup.record.winner in (None, coup.record.coup.winner)
    )


def _two_hands(sample: Sample) -> Layout | None:
    """A whole layout, if two columns hold hands and the rows show which is Player's."""
    hands = [it.name for it in sample.unread if it.is_mostly(is_a_hand)]
    if len(hands) != 2 or not (fix := _order_of(sample, *hands)):
        return None
    with suppress(HeaderError):  # the next run will ask
        header, layout = sample.columns.header, sample.layout | fix
        if columns := find_columns(header, sample.house, layout, is_header=True):
            sample.layout, sample.columns = layout, columns
            settle(sample)
            advise(sample)
            fix |= sample.advised
    return fix


def _order_of(sample: Sample, one: str, other: str) -> Layout | None:
    """Few coups are misdealt with their hands swapped, but nearly all are then called wrongly."""
    ways = [Layout({"player": one, "banker": other}), Layout({"player": other, "banker": one})]
    rows = sum(len(coup.rows) for coup in sample.coups(ways[0]))
    calls = [it for it in sample.unread if it.is_mostly(lambda cell: squeezed(cell) in WINNERS)]
    for winner, lead in [*((it.name, 5) for it in calls[:2]), ("", 2)]:
        sound = [_sound_coups(sample, way | Layout({"winner": winner})) for way in ways]
        if max(sound) >= max(BORNE_OUT * rows, min(sound) + lead):
            return ways[sound.index(max(sound))]
    return None


def _refuse_third_cards_apart(sample: Sample) -> None:
    """Without them, each hand that drew would be a misdeal."""
    thirds = ("player3", "banker3")
    if not sample.of("player") or not sample.columns.named.keys().isdisjoint(thirds):
        return
    apart = [it.name for it in sample.unread if it.is_mostly(is_a_card)][:_MOST_TRIED]
    pairs = permutations([*apart, ""], 2)
    fixes = [
        Layout({field: it for field, it in zip(thirds, pair, strict=True) if it}) for pair in pairs
    ]
    if not fixes or not (misdeals := sample.failing("misdeal")):
        return
    fix = max(fixes, key=lambda it: _sound_coups(sample, it))
    sound, rows = _sound_coups(sample, fix), sum(len(it.rows) for it in sample.coups())
    if sound >= BORNE_OUT * rows and len(misdeals - sample.failing("misdeal", fix)) > 1:
        columns = listed(map(quoted, fix.columns.values()))
        message = _("The third cards seem to stand apart, under {columns}.", columns=columns)
        raise HeaderError(message, sample.columns, fix)


def _refuse_wrapped(sample: Sample) -> None:
    """Cards such as {"CardName": "KH"} come as a cell's text, or in JSON as the end of a path."""
    keys = Counter[str]()
    for at, header in enumerate(sample.columns.header):
        column, (path, key) = sample.column(at), header.rpartition(".")[::2]
        pairs = WRAPPED.findall(" ".join(column.cells))
        keys.update(key for key, text in pairs if _is_a_named_card(text))
        if path and not sample.sheet.is_typed and column.is_mostly(_is_a_named_card):
            keys[key] += 1 + (not CARD_FIELDS.isdisjoint(fields_of(path, sample.layout.columns)))
    for key, count in keys.most_common(1):
        if count > 1 and not sample.layout.card_key:
            message = _("Each card is kept under the key {key}.", key=quoted(key))
            raise HeaderError(message, sample.columns, Layout(card_key=key))


def _is_a_named_card(text: str) -> bool:
    return len(text) > 1 and not text.isdigit() and is_a_card(text)


def _separator(sample: Sample) -> str | None:
    """The text that splits most lines alike, if the usual separators leave them whole."""
    usual = sample.sheet.separator
    top = (row for _line, row in islice(sample.sheet.rows(), TRIED))
    rows = [row for row in top if isinstance(row, list) and any(row)]
    lines = [usual.join(row).strip() for row in rows] if usual else []
    are_whole = 2 * sum(len(row) == 1 for row in rows) > len(rows)
    gaps = Counter[str](gap for line in lines for gap in dict.fromkeys(_GAP.findall(line)))
    for gap in sorted(dict(gaps.most_common(5)), key=len, reverse=True):
        [(count, alike)] = Counter(line.count(gap) for line in lines).most_common(1)
        # Spaces stand between cards too, but not as often in the header.
        splits = count and 2 * alike > len(lines) and (gap.strip() or lines[0].count(gap) == count)
        fields = {
            it for line in lines[:10] for cell in line.split(gap) for it in fields_of(cell, {})
        }
        if gap != usual and splits and (are_whole or names_cards(fields)):
            return gap
    return None
