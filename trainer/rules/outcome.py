"""Everything about a finished coup that a bet can turn on, and every way it can come about."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from trainer.rules.cards import SOME_TEN, Hand
from trainer.rules.coup import Coup, Winner, winner_of
from trainer.rules.tableau import NATURALS, banker_ruling, player_ruling


class Pair(IntEnum):
    """What a hand's first two cards share."""

    NONE = 0
    RANK = 1
    SUITED = 2


class Outcome(NamedTuple):
    winner: Winner
    total: int  # the winning total; on a tie, the shared one
    cards: int | None  # in the winning hand
    margin: int
    natural: bool
    dealt: int
    player_pair: Pair = Pair.NONE
    banker_pair: Pair = Pair.NONE


class Run(NamedTuple):
    """How a legal coup goes, in values alone: both two-card totals, then any third cards."""

    player: int
    banker: int
    player_third: int | None
    banker_third: int | None

    @property
    def outcome(self) -> Outcome:
        return _outcome(
            (self.player + (self.player_third or 0)) % 10,
            (self.banker + (self.banker_third or 0)) % 10,
            2 if self.player_third is None else 3,
            2 if self.banker_third is None else 3,
        )


@cache
def _outcome(player: int, banker: int, player_cards: int, banker_cards: int) -> Outcome:
    winner, best, dealt = (
        winner_of(player, banker),
        max(player, banker),
        player_cards + banker_cards,
    )
    cards = {"player": player_cards, "banker": banker_cards}.get(winner)
    return Outcome(
        winner, best, cards, abs(player - banker), dealt == 4 and best in NATURALS, dealt
    )


def outcomes_of(coup: Coup) -> list[Outcome]:
    """The outcome as the cards lie; several, if suits or ranks that decide a pair were not kept."""
    plain = _outcome(coup.total("player"), coup.total("banker"), len(coup.player), len(coup.banker))
    return [
        plain._replace(player_pair=player, banker_pair=banker)
        for player, banker in product(pairs_of(coup.player), pairs_of(coup.banker))
    ]


def pairs_of(hand: Hand) -> list[Pair]:
    """What the first two cards may share, for all that was kept of them."""
    one, two = hand[:2]
    rank_unknown = SOME_TEN in (one.rank, two.rank) and one.value == two.value
    if one.rank != two.rank and not rank_unknown:
        return [Pair.NONE]
    if one.suit and two.suit:
        paired = [Pair.SUITED if one.suit == two.suit else Pair.RANK]
    else:
        paired = [Pair.RANK, Pair.SUITED]
    return [Pair.NONE, *paired] if rank_unknown else paired


def runs_from(player: int, banker: int) -> Iterator[Run]:
    """Every way that the rules can finish a coup with these two-card totals."""
    for player_third in range(10) if player_ruling(player, banker).draws else [None]:
        draws = banker_ruling(player, banker, player_third).draws
        for banker_third in range(10) if draws else [None]:
            yield Run(player, banker, player_third, banker_third)


@cache
def possible_outcomes(best_pair: Pair) -> dict[Outcome, list[Run]]:
    """Every legal outcome with no pair above `best_pair`, and the runs that end in it."""
    plain = defaultdict(list)
    for player, banker in product(range(10), repeat=2):
        for run in runs_from(player, banker):
            plain[run.outcome].append(run)
    found = {}
    pairs = [pair for pair in Pair if pair <= best_pair]
    for (outcome, runs), player_pair, banker_pair in product(plain.items(), pairs, pairs):
        # Two cards of one rank make an even total.
        fitting = [run for run in runs if run.player % 2 == 0] if player_pair else runs
        fitting = [run for run in fitting if run.banker % 2 == 0] if banker_pair else fitting
        if fitting:
            found[outcome._replace(player_pair=player_pair, banker_pair=banker_pair)] = fitting
    return found
