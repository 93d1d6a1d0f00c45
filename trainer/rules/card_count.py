"""Counting cards against the shoe that they came from."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from trainer.rules.cards import DECK, SOME_TEN, Card, Hand
from trainer.rules.record import Fault
from trainer.words import counted, listed


@cache
def _groups(card: Card) -> tuple[str, ...]:
    """What a card counts as in a shoe, as far as it was kept: itself, its rank, a card worth 0."""
    groups = []
    if card.rank != SOME_TEN:
        if card.suit:
            groups.append(f"copies of {card}")
        groups.append(f"cards of rank {card.rank}")
    if not card.value:
        groups.append("tens and courts")
    return tuple(groups)


_IN_A_DECK = Counter(group for card in DECK for group in _groups(card))


class CardCount:
    """The cards that are left in one shoe."""

    def __init__(self, decks: int) -> None:
        self._decks = decks
        self._left = {group: decks * held for group, held in _IN_A_DECK.items()}

    def take(self, cards: Iterable[Card]) -> bool:
        """Count many cards at once, unless the shoe cannot have held them all."""
        left = self._left.copy()
        for card, copies in Counter(cards).items():
            for group in _groups(card):
                left[group] -= copies
        if min(left.values()) < 0:
            return False
        self._left = left
        return True

    def faults(self, cards: Hand) -> list[Fault]:
        """Count cards, and name those that the shoe cannot have held."""
        surplus = {}
        for groups in map(_groups, cards):
            if used_up := [group for group in groups if not self._left[group]]:
                surplus[used_up[0]] = self._decks * _IN_A_DECK[used_up[0]]
            else:
                for group in groups:
                    self._left[group] -= 1
        if not surplus:
            return []
        more = listed(f"{group} than the {held}" for group, held in surplus.items())
        shoe = counted(self._decks, "deck")
        return [Fault("impossible-shoe", f"This shoe has dealt more {more} in {shoe}.")]
