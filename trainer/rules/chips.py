"""Making an amount from a house's chips."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from math import gcd

from trainer.rules.money import Money

# Each chip's value and how many of it, highest first.
Stack = tuple[tuple[Money, int], ...]

TALLEST = 30  # chips; a drill asks for no more
SPARE_CHIPS = 10  # more than the fewest, that a supervisor would still accept
FULL_STACK = 20


def stack_value(stack: Stack) -> Money:
    return sum(value * count for value, count in stack)


def stack_size(stack: Stack) -> int:
    return sum(count for _, count in stack)


def joined(*stacks: Stack) -> Stack:
    counts: Counter[Money] = Counter()
    for stack in stacks:
        counts.update(dict(stack))
    return tuple(sorted((+counts).items(), reverse=True))


def is_tidy(stack: Stack, model: Stack, chips: Iterable[Money]) -> bool:
    """Whether a supervisor would accept a stack in place of the model one."""
    if stack_value(stack) != stack_value(model):
        return False
    # Dealers cut one colour to the height of the bet, but never the smallest chip.
    cut = len(stack) == 1 and stack[0][0] > min(chips) and stack_size(stack) <= FULL_STACK
    return cut or stack_size(stack) <= stack_size(model) + SPARE_CHIPS


def can_pick(amount: Money, stack: Stack) -> bool:
    """Whether some of a stack's chips make an amount."""
    if not stack or amount > stack_value(stack):
        return amount == 0
    value, count = stack[0]
    counts = range(min(count, amount // value), -1, -1)
    return any(can_pick(amount - n * value, stack[1:]) for n in counts)


def can_make(amount: Money, chips: Collection[Money]) -> bool:
    """Whether a rack with no end of these chips can make an amount."""
    if any(amount % chip == 0 for chip in chips):
        return True
    return amount % gcd(*chips) == 0 and stack_for(amount, chips) is not None


def stack_for(amount: Money, chips: Collection[Money]) -> Stack | None:
    """Few chips that make an amount, however large; None if the rack cannot."""
    fewest, rest, piles = neatest(amount, chips), amount, []
    # Too much for a handful: the bulk goes in the highest chips, and the rest is worked out.
    for value in sorted(chips, reverse=True):
        if fewest is not None:
            break
        bulk = max(0, rest // value - 4)
        piles.append((value, bulk))
        rest -= bulk * value
        fewest = neatest(rest, chips)
    if fewest is not None:
        return joined(tuple(piles), fewest)
    one_colour = (chip for chip in sorted(chips, reverse=True) if amount % chip == 0)
    return next((((chip, amount // chip),) for chip in one_colour), None)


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
            most = stack_size(best) - 1
    return best
