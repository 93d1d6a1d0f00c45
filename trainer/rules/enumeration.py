"""Exact chances, by counting every ordered six-card deal."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from operator import mul
from typing import NamedTuple

from msgspec import Struct

from trainer.rules.bets import Bet
from trainer.rules.cards import WORTH, Card, Hand, total
from trainer.rules.coup import Winner
from trainer.rules.house import House
from trainer.rules.outcome import Detail, Outcome, Pair, pairs_of, runs_from
from trainer.rules.shoe import check_decks


class BetOdds(Struct, frozen=True):
    """Fractions of one. The edge counts pushes as bets made, before any rounding of money."""

    win: Fraction
    push: Fraction
    edge: Fraction


class Odds(Struct, frozen=True):
    decks: int
    ways: dict[Winner, int]  # out of all ordered six-card deals
    bets: dict[str, BetOdds]


class _Start(NamedTuple):
    """All that matters of the first four cards, but for the values that they take from the shoe."""

    player_total: int
    banker_total: int
    player_pair: Pair = Pair.NONE
    banker_pair: Pair = Pair.NONE
    twin: bool = False


def odds(house: House, decks: int | None = None) -> Odds:
    """The exact odds of every bet, from the pay lines that settle it, off a full shoe."""
    decks = house.decks if decks is None else decks
    check_decks(decks)
    counts = _count_deals(decks, pairs=any(bet.turns_on_pairs for bet in house.bets.values()))
    results: dict[Winner, int] = {"banker": 0, "player": 0, "tie": 0}
    for outcome, ways in counts.items():
        results[outcome.winner] += ways
    seen = {
        detail: _seen_in(detail, counts) for detail in {bet.detail for bet in house.bets.values()}
    }
    bets = {key: _bet_odds(bet, seen[bet.detail]) for key, bet in house.bets.items()}
    return Odds(decks, results, bets)


def _bet_odds(bet: Bet, counts: Counter[Outcome]) -> BetOdds:
    deals = counts.total()
    won = pushed = 0
    paid = Fraction(0)
    unsettled = set(counts)
    for line in bet.pays:
        settled = set(filter(line.holds, unsettled))
        unsettled -= settled
        ways = sum(counts[outcome] for outcome in settled)
        if line.odds:
            won += ways
            paid += ways * line.multiple * (1 - line.commission)
        elif line.pushes:
            pushed += ways
    lost = deals - won - pushed
    return BetOdds(Fraction(won, deals), Fraction(pushed, deals), (lost - paid) / deals)


def _seen_in(detail: Detail, counts: Counter[Outcome]) -> Counter[Outcome]:
    """The deals by outcome, in only as much detail as a bet needs: far fewer to settle."""
    seen: Counter[Outcome] = Counter()
    for outcome, ways in counts.items():
        seen[detail.of(outcome)] += ways
    return seen


def _starts(decks: int, pairs: bool) -> dict[_Start, list[tuple[int, list[int]]]]:
    """Each way to deal four cards: how many orders give it, and the cards left of each value."""
    starts = defaultdict(list)
    openings = [(hand, total(hand), pairs_of(hand)[0]) for hand in _openings()]
    for player, player_total, player_pair in openings:
        player_ways = _ways_to_open(player, player_pair, decks, ())
        for banker, banker_total, banker_pair in openings:
            banker_ways = _ways_to_open(banker, banker_pair, decks, player)
            left = [len(cards) * decks for cards in WORTH]
            for card in player + banker:
                left[card.value] -= 1
            start = _Start(player_total, banker_total)
            if pairs:
                start = _Start(player_total, banker_total, player_pair, banker_pair)
            if pairs and player_pair and banker_pair and player[0].value == banker[0].value:
                twins = _ways_to_open(banker, banker_pair, decks, player, rank=player[0].rank)
                starts[start._replace(twin=True)].append((player_ways * twins, left))
                banker_ways -= twins
            starts[start].append((player_ways * banker_ways, left))
    return starts


@cache
def _count_deals(decks: int, pairs: bool) -> Counter[Outcome]:
    """How many ordered deals of six cards end in each outcome, with or without its pairs."""
    rest = 52 * decks - 4
    counts: Counter[Outcome] = Counter()
    for start, shoes in _starts(decks, pairs).items():
        left_of = list(zip(*(left for _, left in shoes), strict=True))
        ways_to_draw = [[n * left[value] for n, left in shoes] for value in range(10)]
        plain: Counter[Outcome] = Counter()
        for outcome, drawn in _endings(start.player_total, start.banker_total):
            # A fifth or sixth card that is not drawn may be any card at all.
            match drawn:
                case [one, two]:
                    ways = sum(map(mul, ways_to_draw[one], left_of[two]))
                    if one == two:  # the fifth card is no longer there to be the sixth
                        ways -= sum(ways_to_draw[one])
                case [one]:
                    ways = sum(ways_to_draw[one]) * (rest - 1)
                case _:
                    ways = sum(n for n, _ in shoes) * rest * (rest - 1)
            plain[outcome] += ways
        for outcome, ways in plain.items():
            paired = outcome._replace(
                player_pair=start.player_pair, banker_pair=start.banker_pair, twin=start.twin
            )
            counts[paired] += ways
    return counts


@cache
def _endings(player: int, banker: int) -> list[tuple[Outcome, list[int]]]:
    """Each outcome that these two-card totals can lead to, with the values drawn on the way."""
    return [
        (run.outcome, [value for value in run[2:] if value is not None])
        for run in runs_from(player, banker)
    ]


def _openings() -> list[Hand]:
    """One two-card hand to stand for all those with the same values and the same kind of pair."""
    hands: dict[tuple[int, int, Pair], Hand] = {}
    for low, high in combinations_with_replacement(range(10), 2):
        for hand in product(WORTH[low][:1], WORTH[high]):
            hands.setdefault((low, high, pairs_of(hand)[0]), hand)
    return list(hands.values())


def _ways_to_open(hand: Hand, pair: Pair, decks: int, gone: Hand, rank: str = "") -> int:
    """The ordered ways to draw a hand like this one from a shoe that lacks the cards `gone`.

    With a `rank`, only the pairs of that rank count.
    """
    if hand[0].value != hand[1].value:
        taken = [card.value for card in gone]
        one, two = (len(WORTH[held.value]) * decks - taken.count(held.value) for held in hand)
        return 2 * one * two
    left = {card: decks - gone.count(card) for card in WORTH[hand[0].value]}
    return sum(
        left[first] * (left[second] - (first == second))
        for first, second in _pairings(hand[0].value, pair)
        if rank in ("", first.rank)
    )


@cache
def _pairings(value: int, pair: Pair) -> list[tuple[Card, Card]]:
    cards = WORTH[value]
    return [hand for hand in product(cards, cards) if pairs_of(hand) == [pair]]
