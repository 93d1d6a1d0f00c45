"""Making an amount from a house's chips."""

from collections.abc import Iterable
from functools import lru_cache
from math import gcd

from trainer.rules.money import Money

# Each chip's value and how many of it, highest first.
Stack = tuple[tuple[Money, int], ...]

TALLEST = 30  # chips; no dealer pays with more


def stack_value(stack: Stack) -> Money:
    return sum(value * count for value, count in stack)


def neatest(amount: Money, chips: Iterable[Money]) -> Stack | None:
    """The fewest chips that make an amount; None if it takes more than a dealer would use."""
    return _fewest(amount, tuple(sorted(chips, reverse=True)), TALLEST)


@lru_cache(20_000)  # chips of nearly equal value leave the same remainders again and again
def _fewest(amount: Money, values: tuple[Money, ...], most: int) -> Stack | None:
    # Taking the highest chip first is not enough: with 25s, 20s and 5s, 40 is two 20s.
    if amount == 0:
        return ()
    if not values or amount % gcd(*values) or amount > values[0] * most:
        return None
    best = None
    for count in range(amount // values[0], -1, -1):
        rest = _fewest(amount - count * values[0], values[1:], most - count)
        if rest is not None:
            best = ((values[0], count), *rest) if count else rest
            most = sum(number for _, number in best) - 1
    return best
