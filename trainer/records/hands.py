"""A recorded hand, with what the checks need of it worked out once."""

from functools import cache

from msgspec import Struct

from trainer.rules.cards import Card, Hand, total
from trainer.rules.faults import tally
from trainer.rules.outcome import pairs_of


class Held(Struct, frozen=True, gc=False):
    cards: Hand
    tally: int
    shape: int  # the same for hands that the drawing rules cannot tell apart
    pairs: int  # the same for hands that a pair bet cannot tell apart


def hold(cards: Hand) -> Held:
    first_two, pairs = _first_two(cards[0], cards[1])
    third = cards[2].value + 1 if len(cards) == 3 else 0
    return Held(cards, tally(cards), 10 * third + first_two, pairs)


@cache
def _first_two(*cards: Card) -> tuple[int, int]:
    return total(cards), sum(1 << pair for pair in pairs_of(cards))
