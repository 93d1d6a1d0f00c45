"""Sets up questions: legal hands for a chosen skill, and real stakes, from one seed."""

from collections.abc import Callable, Iterable
from functools import cache

from trainer.practice.stakes import StakeRange, Stakes
from trainer.rules.cards import DECK, WORTH, Card, Hand, total
from trainer.rules.chance import Chance
from trainer.rules.coup import Coup, Side
from trainer.rules.house import House
from trainer.rules.outcome import Pair, Run, outcomes_of, pairs_of
from trainer.rules.shoe import LARGEST_SEED, Shoe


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
