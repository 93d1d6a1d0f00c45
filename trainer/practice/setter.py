"""Sets up questions from one seed: real stakes, and legal hands for any skill or pay line."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from trainer.practice.stakes import StakeRange, Stakes
from trainer.rules.bets import Bet, PayLine
from trainer.rules.cards import DECK, WORTH, Card, Hand, total
from trainer.rules.chance import Chance
from trainer.rules.coup import SIDES, Coup, Side
from trainer.rules.house import House
from trainer.rules.outcome import Outcome, Pair, Run, outcomes_of, pairs_of
from trainer.rules.shoe import LARGEST_SEED, Shoe

_PAIR_WEIGHT = 0.05  # a pair that the question is not about turns up about as often as in play
_NEAR_BY_ONE = ("total", "margin", "dealt", "player_total", "banker_total")


@cache
def _two_cards_worth(points: int) -> list[tuple[Card, Card]]:
    return [(one, two) for one in DECK for two in WORTH[(points - one.value) % 10]]


class Setter:
    def __init__(self, house: House, seed: int, bounds: StakeRange) -> None:
        self.house = house
        self.chance = Chance(seed)
        self.stakes = Stakes(house, bounds, self.chance)

    def shoe(self) -> Shoe:
        return Shoe(self.house.decks, self.chance.below(LARGEST_SEED))

    def any_coup(self, wanted: Callable[[Coup], bool]) -> Coup:
        """The first of some random coups, dealt by the rules, that is as wanted."""
        while True:
            coup = Coup.deal(self.chance.pick(DECK) for _ in range(6))
            if wanted(coup) and self.holds(coup.dealt):
                return coup

    def coup_for(
        self,
        run: Run,
        pairs: tuple[Pair, Pair] | None = None,
        lookalike: Side | None = None,
        twin: bool | None = None,
    ) -> Coup:
        """Cards that make a run. The `lookalike` hand comes as near to a pair as it can.

        `pairs` and `twin` are left to chance where they are None.
        """
        player_pair, banker_pair = pairs or (None, None)
        while True:
            coup = Coup(
                self._hand(run.player, run.player_third, player_pair, lookalike == "player"),
                self._hand(run.banker, run.banker_third, banker_pair, lookalike == "banker"),
            )
            if self.holds(coup.dealt) and twin in (None, outcomes_of(coup)[0].twin):
                return coup

    def spare_card(self, dealt: Hand) -> Card:
        """Any card that the shoe still holds."""
        return self.chance.pick([card for card in DECK if self.holds((*dealt, card))])

    def holds(self, cards: Iterable[Card]) -> bool:
        """Whether the shoe has that many copies of each card."""
        cards = list(cards)
        return max(map(cards.count, cards)) <= self.house.decks

    def _hand(self, points: int, third: int | None, pair: Pair | None, lookalike: bool) -> Hand:
        drawn = () if third is None else (self.chance.pick(WORTH[third]),)
        hands = _two_cards_worth(points)
        if pair is not None:
            hands = [hand for hand in hands if pairs_of(hand) == [pair]]
        if lookalike:
            # Two different courts, or a card that the third one matches.
            tens = [hand for hand in hands if total(hand[:1]) == total(hand[1:])]
            matched = [hand for hand in hands if drawn and hand[1].rank == drawn[0].rank]
            hands = tens or matched or hands
        return (*self.chance.pick(hands), *drawn)


def outcomes_for(setter: Setter, bet: Bet, line: PayLine | None) -> Iterator[Outcome]:
    """The outcomes that this line settles; with None, those that lose."""
    for outcome in bet.outcomes(setter.house.decks):
        if (line is None or line.holds(outcome)) and bet.line_at(outcome) is line:
            yield outcome


def near_misses(setter: Setter, bet: Bet, line: PayLine) -> Iterator[tuple[str, Outcome]]:
    """Outcomes that look like this line's but are settled otherwise, each with what it lacks."""
    for outcome in bet.outcomes(setter.house.decks):
        unmet = line.unmet(outcome)
        if len(unmet) > 1:
            continue
        lacks = unmet[0] if unmet else "an earlier line holds"
        if lacks in _NEAR_BY_ONE and abs(getattr(line, lacks) - getattr(outcome, lacks)) > 1:
            continue
        other = bet.line_at(outcome)
        settled_alike = other.terms == line.terms if other else line.loses
        if not settled_alike:
            yield lacks, outcome


def coup_for_line(setter: Setter, bet: Bet, line: PayLine | None) -> Coup:
    return _coup(setter, bet, list(outcomes_for(setter, bet, line)))


def coup_near_line(setter: Setter, bet: Bet, line: PayLine) -> Coup:
    by_lack = defaultdict(list)
    for lacks, outcome in near_misses(setter, bet, line):
        by_lack[lacks].append(outcome)
    lacks = setter.chance.pick(list(by_lack))
    if lacks != "pair":
        return _coup(setter, bet, by_lack[lacks])
    side = line.pair if line.pair in ("player", "banker") else setter.chance.pick(SIDES)
    return _coup(setter, bet, by_lack[lacks], lookalike="player" if side == "player" else "banker")


def _coup(setter: Setter, bet: Bet, outcomes: list[Outcome], lookalike: Side | None = None) -> Coup:
    runs_of = bet.outcomes(setter.house.decks)
    runs = {outcome: runs_of[outcome] for outcome in outcomes}
    if lookalike:
        # K-Q needs a two-card total of 0; a third card that matches needs a third card.
        courts = setter.chance.happens(0.7)
        suiting = {
            outcome: [
                run
                for run in found
                if (
                    getattr(run, lookalike) == 0
                    if courts
                    else getattr(run, f"{lookalike}_third") is not None
                )
            ]
            for outcome, found in runs.items()
            if getattr(outcome, f"{lookalike}_pair") == Pair.NONE
        }
        runs = {outcome: found for outcome, found in suiting.items() if found} or runs
    outcome = setter.chance.weighted(
        {
            each: (_PAIR_WEIGHT if each.player_pair else 1)
            * (_PAIR_WEIGHT if each.banker_pair else 1)
            for each in runs
        }
    )
    pairs = (outcome.player_pair, outcome.banker_pair) if bet.turns_on_pairs else None
    twin = outcome.twin if bet.detail.twins else None
    return setter.coup_for(setter.chance.pick(runs[outcome]), pairs, lookalike, twin)
