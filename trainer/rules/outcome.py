"""Everything about a finished coup that a bet can turn on, and every way it can come about."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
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
    player_total: int
    banker_total: int
    player_cards: int | None  # None only where a `Detail` leaves it out
    banker_cards: int | None
    player_pair: Pair = Pair.NONE
    banker_pair: Pair = Pair.NONE
    twin: bool = False  # both hands are pairs, of one rank


class Detail(NamedTuple):
    """What a bet looks at, beyond the result. The less it is, the fewer outcomes there are."""

    pairs: bool = False
    twins: bool = False
    hand_cards: bool = False  # which hand drew: the result does not tell, in a five-card tie

    def of(self, outcome: Outcome) -> Outcome:
        """An outcome without whatever this leaves out."""
        if not self.hand_cards:
            outcome = outcome._replace(player_cards=None, banker_cards=None)
        if not self.pairs:
            outcome = outcome._replace(player_pair=Pair.NONE, banker_pair=Pair.NONE)
        return outcome._replace(twin=False) if outcome.twin and not self.twins else outcome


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
    winner, best = winner_of(player, banker), max(player, banker)
    dealt = player_cards + banker_cards
    return Outcome(
        winner=winner,
        total=best,
        cards={"player": player_cards, "banker": banker_cards}.get(winner),
        margin=abs(player - banker),
        natural=dealt == 4 and best in NATURALS,
        dealt=dealt,
        player_total=player,
        banker_total=banker,
        player_cards=player_cards,
        banker_cards=banker_cards,
    )


@lru_cache(maxsize=512)  # each bet on a table asks, at every step of a coup
def outcomes_of(coup: Coup) -> tuple[Outcome, ...]:
    """The outcome as the cards lie; several, if suits or ranks that decide a pair were not kept."""
    plain = _outcome(coup.total("player"), coup.total("banker"), len(coup.player), len(coup.banker))
    return tuple(
        plain._replace(player_pair=player, banker_pair=banker, twin=twin)
        for player, banker in product(pairs_of(coup.player), pairs_of(coup.banker))
        for twin in (_twins_of(coup) if player and banker else [False])
    )


def _twins_of(coup: Coup) -> list[bool]:
    """Whether two hands that are both pairs may be of one rank, for all that was kept of them."""
    if coup.player[0].value != coup.banker[0].value:
        return [False]
    player, banker = (
        {card.rank for card in hand[:2]} - {SOME_TEN} for hand in (coup.player, coup.banker)
    )
    return [player == banker] if player and banker else [False, True]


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
def possible_outcomes(detail: Detail, decks: int) -> dict[Outcome, list[Run]]:
    """Every legal outcome in this much detail, and the runs that end in it."""
    plain = _runs_by_outcome(detail.hand_cards)
    if not detail.pairs:
        return plain
    found = {}
    pairs = list(Pair) if decks > 1 else [Pair.NONE, Pair.RANK]
    for (outcome, runs), player_pair, banker_pair in product(plain.items(), pairs, pairs):
        # Two cards of one rank make an even total.
        fitting = [run for run in runs if run.player % 2 == 0] if player_pair else runs
        fitting = [run for run in fitting if run.banker % 2 == 0] if banker_pair else fitting
        paired = outcome._replace(player_pair=player_pair, banker_pair=banker_pair)
        if fitting:
            found[paired] = fitting
        if detail.twins and player_pair and banker_pair:
            twin_runs = [run for run in fitting if _allows_twins(run, decks)]
            if twin_runs:
                found[paired._replace(twin=True)] = twin_runs
    return found


@cache
def _runs_by_outcome(hand_cards: bool) -> dict[Outcome, list[Run]]:
    seen = cache(Detail(hand_cards=hand_cards).of)
    runs = defaultdict(list)
    for player, banker in product(range(10), repeat=2):
        for run in runs_from(player, banker):
            runs[seen(run.outcome)].append(run)
    return dict(runs)


def _allows_twins(run: Run, decks: int) -> bool:
    if run.player != run.banker:
        return False
    # Pairs of two ranks make each total: 6 is 3-3 or 8-8. In one deck, twins take all four cards
    # of their rank, so the third cards must leave one of the two alone. Tens have ranks to spare.
    values = {run.player // 2, run.player // 2 + 5}
    return decks > 1 or 0 in values or values != {run.player_third, run.banker_third}
