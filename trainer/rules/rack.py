"""Which stakes a house's chips can make and pay."""

from math import gcd, lcm

from trainer.rules.bets import Bet
from trainer.rules.chips import can_make
from trainer.rules.house import House
from trainer.rules.money import Money, multiples

_STAKES_TRIED = 400  # enough for 5% off odds in hundredths to come out even


def suits_the_rack(house: House, bet: Bet, stake: Money) -> bool:
    """Whether the chips can make a stake, and every pay and commission that may follow."""
    dues = (house.settle_by(line, bet, stake) for line in bet.pays)
    return can_make(stake, house.chips) and all(
        can_make(due.pay, house.chips) and can_make(due.commission, house.chips) for due in dues
    )


def least_that_suits(house: House, bet: Bet) -> Money | None:
    stakes = multiples(lcm(bet.step, gcd(*house.chips)), bet.minimum, bet.maximum)
    return next((it for it in stakes[:_STAKES_TRIED] if suits_the_rack(house, bet, it)), None)
