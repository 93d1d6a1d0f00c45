"""Which unread columns may hold the winner, by their headers or because they follow the cards."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from trainer.records.bet_advice import names_bets
from trainer.records.cells.calls import WINNERS
from trainer.records.cells.spellings import (
    LIKE_A_BET,
    LIKE_A_WINNER,
    NOT_A_WINNER,
    WON,
    YES,
    squeezed,
)
from trainer.records.layout import ASK, Layout, word_key
from trainer.records.sample import BORNE_OUT, FEWEST, Column, Sample
from trainer.rules.coup import SIDES
from trainer.rules.money import WHOLE

_MOST_CODES = 12  # three results, each with or without two pairs
_CLOSELY = 0.9


def ask_for_the_winner(sample: Sample) -> None:
    unread = [it for it in sample.left if LIKE_A_BET.isdisjoint(it.words) or _is_like_a_winner(it)]
    ways = list(_ways_to_read(sample, unread))
    hands = [([it], _as_the_winner(sample, it)) for it in unread if names_bets(sample, it)]
    if best := next((way for way in ways + hands if _calls_fit(sample, way[1])), None):
        sample.ask(*best)
        return
    # Hands that do not follow the cards are likelier to be the bets, if there is any money.
    if sample.of("bet") or not (sample.of("stake") or any(it.holds_amounts for it in unread)):
        ways += hands
    for columns, _fix in ways:
        sample.ask(columns, Layout({"winner": ASK}))


def ask_about_other_winners(sample: Sample) -> None:
    """Of `Winner` and `Called`, the one that is read may be the key."""
    for column in filter(_is_like_a_winner, sample.left):
        fix = _as_the_winner(sample, column)
        fits = _calls_fit(sample, fix)
        if fits and sample.failing("wrong-winner", fix) - sample.failing("wrong-winner"):
            sample.ask([column], fix)


def _ways_to_read(sample: Sample, unread: list[Column]) -> Iterator[tuple[list[Column], Layout]]:
    """Each set of columns that shows a sign of being the winner, and how it would be read."""
    flags = {field: it for it in unread if (field := _flag_by_its_cells(sample, it))}
    flags = flags if flags.keys() >= {"player_won", "banker_won"} else {}
    named = {field: it for it in unread if (field := _flag_by_its_header(it))}
    flags = {field: it for field, it in flags.items() if it not in named.values()} | named
    if flags.keys() - {"tie_won"}:
        yield [*flags.values()], Layout({field: it.name for field, it in flags.items()})
    for column in unread:
        is_free = column not in flags.values() and not column.says_won_or_lost
        if is_free and (_is_like_a_winner(column) or _followed(sample, column)):
            yield [column], _as_the_winner(sample, column)


def _as_the_winner(sample: Sample, column: Column) -> Layout:
    codes = winner_codes(sample, column)
    return Layout({"winner": column.name}, {"winner": codes} if codes else {})


def _calls_fit(sample: Sample, fix: Layout) -> bool:
    records = [it.record for it in sample.coups(fix)]
    right = sum(it.winner == it.coup.winner for it in records)
    called = {it.winner for it in records}
    # With no code for a tie, each tie would be called wrongly.
    lacks_ties = fix.words and any(it.coup.winner not in called for it in records)
    return right >= max(BORNE_OUT * len(records), 1) and not lacks_ties


def winner_codes(sample: Sample, column: Column) -> dict[str, str]:
    """What a column's codes stand for, if there is one for each result and little doubt."""
    if len(sample.winners) < FEWEST or any(squeezed(it) in WINNERS for it in column.cells):
        return {}
    codes = _followed(sample, column, _CLOSELY)
    return codes if len(set(codes.values())) == len(codes) and "" not in codes else {}


def _is_like_a_winner(column: Column) -> bool:
    said = LIKE_A_WINNER.intersection(column.last_two)
    if not said or not NOT_A_WINNER.isdisjoint(column.words):
        return False
    if column.is_money:  # they are codes if they are few; but a bettor's win is an amount
        return column.largest <= 3 * WHOLE or (len(column.cells) <= _MOST_CODES and not said <= WON)
    return not column.cells or not column.is_yes_or_no


def _followed(sample: Sample, column: Column, share: float = BORNE_OUT) -> dict[str, str]:
    """The winner that goes with each of a column's few cells, if chance can hardly explain it."""
    if len(column.cells) > _MOST_CODES:
        return {}
    seen = defaultdict[str, Counter[str]](Counter)
    for line, winner in sample.winners.items():
        if (cell := sample.by_line[line][column.at].strip()) or column.is_yes_or_no:
            seen[cell][winner] += 1
    codes = {cell: winners.most_common(1)[0][0] for cell, winners in seen.items()}
    coups = sum(winners[side] for winners in seen.values() for side in SIDES)
    right = sum(seen[cell][winner] for cell, winner in codes.items() if winner in SIDES)
    # Each further code fits its first coup for nothing. A hand's total has many, and fits fairly.
    lead = 2 * right - coups - (sum(it in SIDES for it in codes.values()) - 1)
    least = _CLOSELY if len(codes) > 4 else share
    fits = right >= least * coups and lead >= 2 * coups**0.5
    return codes if fits and set(codes.values()) >= set(SIDES) else {}


def _flag_by_its_header(column: Column) -> str | None:
    """The field of a column such as `player_win` or `is_tie`."""
    for words in (column.words, column.last_two):
        name = "".join(it for it in words if it not in {*LIKE_A_WINNER, "is", "has", "flag"})
        if name in WINNERS and column.is_yes_or_no:
            return f"{WINNERS[name]}_won"
    return None


def _flag_by_its_cells(sample: Sample, column: Column) -> str | None:
    codes = _followed(sample, column) if column.is_yes_or_no else {}
    return next((f"{it}_won" for cell, it in codes.items() if word_key(cell) in YES), None)
