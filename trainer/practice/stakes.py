"""Stakes that look like real bets, inside each bet's limits."""

from fractions import Fraction
from functools import lru_cache
from itertools import count, takewhile
from math import lcm
from typing import Literal, get_args

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.language import N_, _
from trainer.rules.bets import Bet
from trainer.rules.chance import Chance
from trainer.rules.chips import can_make
from trainer.rules.house import House
from trainer.rules.money import MOST_MONEY, WHOLE, Money, Rounding, multiples, round_to

# From round to awkward: 200, 350, 85 and 12, at a table where the least chip bet is 1.
Sort = Literal["round", "tens", "fives", "odd"]
SORTS: tuple[Sort, ...] = get_args(Sort)
SORT_WORDS = {
    "round": N_("round stakes"),
    "tens": N_("stakes like 30 and 70"),
    "fives": N_("stakes ending in 5"),
    "odd": N_("stakes like 12 and 47"),
}

_STAKES_PER_STAGE = 3  # this many stakes are set before the next sort joins in
_HOW_OFTEN: dict[Sort, float] = {"round": 2, "tens": 2, "fives": 4, "odd": 1}


class StakeRange(Struct, frozen=True):
    """A drill's own bounds on stakes."""

    least: Money = 1
    most: Money = MOST_MONEY
    step: Money | None = None
    stacks: bool = False  # shown as chips, with no total


def least_chip(bet: Bet) -> Money:
    """The power of ten that stakes on this bet are counted in: 1 where the minimum is 5 or 25."""
    chip = WHOLE if bet.minimum >= WHOLE else 1
    while chip * 50 <= bet.minimum:
        chip *= 10
    return chip


def sort_of(bet: Bet, stake: Money) -> Sort:
    for sort, chips in zip(SORTS, (20, 10, 5), strict=False):
        if stake % (chips * least_chip(bet)) == 0:
            return sort
    return "odd"


class Stakes:
    """Each can be made from the house's chips, and so can every pay that may follow from it."""

    def __init__(self, house: House, bounds: StakeRange, chance: Chance) -> None:
        self._house = house
        self._bounds = bounds
        self._chance = chance
        self._sorted = _worked_out(house.text, bounds)
        self._set = 0

    def sorts(self, bet: Bet) -> dict[Sort, list[Money]]:
        """The stakes for this bet, under each sort that its limits and the chips allow."""
        if bet.key not in self._sorted:
            found: dict[Sort, list[Money]] = {sort: [] for sort in SORTS}
            for stake in _payable(self._house, bet, self._bounds):
                found[sort_of(bet, stake)].append(stake)
            self._sorted[bet.key] = {sort: stakes for sort, stakes in found.items() if stakes}
        return self._sorted[bet.key]

    def pick(self, bet: Bet, sort: Sort | None = None) -> Money:
        """A stake of one sort, or else of the hardest there is.

        With none named, they grow more awkward as the drill goes on.
        """
        self._set += 1
        if sort:
            sorts = self.sorts(bet)
            return self.among(sorts.get(sort) or list(sorts.values())[-1])
        return self.mixed(bet, 1 + (self._set - 1) // _STAKES_PER_STAGE)

    def mixed(self, bet: Bet, stages: int = len(SORTS)) -> Money:
        """A stake of any of the first few sorts, about as often as each is seen at a table."""
        sorts = self.sorts(bet)
        weights = {sort: _HOW_OFTEN[sort] for sort in list(sorts)[:stages]}
        return self.among(sorts[self._chance.weighted(weights)])

    def among(self, stakes: list[Money]) -> Money:
        # Small bets are the common ones, though not so common that the sums are all easy.
        return self._chance.weighted({stake: 1 / (stake + 10 * stakes[0]) for stake in stakes})

    def every(self, bet: Bet) -> list[Money]:
        """The stakes for this bet, from the least up."""
        return sorted(stake for stakes in self.sorts(bet).values() for stake in stakes)

    def over(self, bet: Bet) -> Money:
        """A stake a little over the maximum."""
        return self.in_chips(bet.maximum + self._chance.pick((5, 10, 25)) * _notch(bet), "up")

    def under(self, bet: Bet) -> Money:
        """A stake a little under the minimum; 0 if that leaves nothing."""
        stake = self.in_chips(bet.minimum - self._chance.pick((1, 2)) * _notch(bet), "down")
        return max(stake, 0)

    def in_chips(self, amount: Money, way: Rounding) -> Money:
        chips = self._house.chips
        return amount if can_make(amount, chips) else round_to(Fraction(amount), min(chips), way)

    def check(self) -> None:
        """Refuse bounds that no main bet allows: they were written for another table."""
        mains = [bet for bet in self._house.bets.values() if bet.is_main]
        if mains and not any(_between(bet, self._bounds) for bet in mains):
            bet, money = mains[0], self._house.money
            raise CroupierError(
                _(
                    "This drill's stakes do not fit {bet} in the {house} house, "
                    "which takes {least} to {most}. Change `stakes`.",
                    bet=bet.label,
                    house=self._house.label,
                    least=money(bet.minimum),
                    most=money(bet.maximum),
                )
            )


@lru_cache(maxsize=64)
def _worked_out(house_file: str, bounds: StakeRange) -> dict[str, dict[Sort, list[Money]]]:
    """Each bet's stakes so far. They are slow to list, and a class shares them."""
    return {}


def _payable(house: House, bet: Bet, bounds: StakeRange) -> list[Money]:
    # A Tie or a side bet often has far lower limits than the drill's, and keeps its own.
    for each in (bounds, StakeRange()):
        if stakes := [stake for stake in _between(bet, each) if house.suits_the_rack(bet, stake)]:
            return stakes
    if least := house.least_that_suits(bet):
        return [least]
    # No stake on this bet can be paid in chips, and the house has a warning that says so.
    own = _between(bet, bounds) or _between(bet, StakeRange())
    return [stake for stake in own if can_make(stake, house.chips)] or own


def _notch(bet: Bet) -> Money:
    return max(bet.step, least_chip(bet))


def _between(bet: Bet, bounds: StakeRange) -> list[Money]:
    least, most = max(bet.minimum, bounds.least), min(bet.maximum, bounds.most)
    step = lcm(bet.step, bounds.step or 1)
    usual = [
        stake for stake in _usual(least_chip(bet), most) if stake >= least and not stake % step
    ]
    if len(usual) >= 5 and not bounds.step:
        return usual
    stakes = multiples(step, least, most)
    # An odd stride that is no multiple of 5 keeps every last digit.
    return list(stakes[:: len(stakes) // 5000 * 10 + 1])


def _usual(chip: Money, most: Money) -> list[Money]:
    """The bigger a bet, the bigger the chips it is made from: 12, 85, 340, 1,225."""
    chips = [*range(1, 50), *range(50, 400, 5), *range(400, 2500, 25)]
    for scale in takewhile(lambda scale: 250 * scale * chip <= most, (10**n for n in count(1))):
        chips += range(250 * scale, 2500 * scale, 25 * scale)
    return [n * chip for n in chips if n * chip <= most]
