"""One table's rules, and the one function that settles a bet by them."""

from collections.abc import Collection
from fractions import Fraction
from itertools import product
from typing import Literal

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.rules.bets import Bet, PayLine
from trainer.rules.coup import Coup
from trainer.rules.money import WHOLE, Money, Rounding, round_to, show_money
from trainer.words import counted, did_you_mean, listed, quoted

Result = Literal["win", "push", "lose"]


class Settlement(Struct, frozen=True):
    """What happens to one stake."""

    bet: Bet
    stake: Money
    line: PayLine | None
    result: Result
    pay: Money = 0  # handed over now, without the stake
    commission: Money = 0  # already taken off `pay` if withheld; still owed if marked

    @property
    def net(self) -> Money:
        """The bettor's gain in chips on this coup."""
        return -self.stake if self.result == "lose" else self.pay


class Commission(Struct, frozen=True):
    marked: bool  # owed by the seat until later, rather than withheld from the win
    round_to: Money
    round: Rounding


class ShoeRules(Struct, frozen=True):
    burn: bool
    cut_card: int
    coups_after_cut_card: int
    passes: bool


class House(Struct, frozen=True):
    """A house file, understood. `load_house` makes one."""

    key: str
    name: str
    decks: int
    currency: str
    unit: Money
    round_winnings: Rounding
    chips: dict[Money, str]  # each value's colour, highest first
    commission: Commission
    seats: tuple[int, ...]  # in the order the shoe passes
    highest_first: bool
    shoe: ShoeRules
    bets: dict[str, Bet]
    text: str  # the file itself

    def bet(self, name: str) -> Bet:
        """A bet by its key or its name, in any letter case and spacing."""
        if name in self.bets:
            return self.bets[name]
        # The closest spelling first: a house may have both "Tie 1-0" and "Tie 10".
        for spelt, label in product((str.casefold, _squeezed), ("key", "name")):
            for bet in self.bets.values():
                if spelt(name) == spelt(getattr(bet, label)) != "":
                    return bet
        hint = did_you_mean(name.lower(), self.bets) or f" It has {listed(self.bets)}."
        raise CroupierError(f"The {self.name} house has no bet named {quoted(name)}.{hint}")

    def settle(self, bet: str, stake: Money, coup: Coup) -> Settlement:
        """Settle a stake, in hundredths, on the cards as they lie."""
        placed = self.bet(bet)
        return self.settle_by(placed.line_for(coup), placed, stake)

    def settle_by(self, line: PayLine | None, bet: Bet, stake: Money) -> Settlement:
        if line is None or line.odds is None:
            return Settlement(bet, stake, line, "push" if line else "lose")
        winnings = self.winnings(stake * line.multiple)
        commission = self.commission_on(winnings, line.commission)
        pay = winnings if self.commission.marked else winnings - commission
        return Settlement(bet, stake, line, "win", pay, commission)

    def winnings(self, exact: Fraction) -> Money:
        return round_to(exact, self.unit, self.round_winnings)

    def commission_on(self, winnings: Money, rate: Fraction) -> Money:
        rule = self.commission
        # Rounding up must not charge more than was won.
        return min(winnings, round_to(winnings * rate, rule.round_to, rule.round))

    def objection(
        self, bet: Bet, stake: Money, beside: Collection[str] | None = None
    ) -> str | None:
        """Why a bet may not stand, if it may not. `beside` is the seat's bets, where known."""
        placed = f"{bet.name} {self.money(stake)}"
        if stake < bet.minimum:
            return f"{placed} is under the minimum of {self.money(bet.minimum)}."
        if stake > bet.maximum:
            return f"{placed} is over the maximum of {self.money(bet.maximum)}."
        if stake % bet.step:
            return f"{placed} is not a multiple of {self.money(bet.step)}."
        if bet.needs and beside is not None and not any(key in beside for key in bet.needs):
            return f"{placed} stands alone, and needs a {self.needed_beside(bet)} bet beside it."
        return None

    def needed_beside(self, bet: Bet) -> str:
        return listed((self.bets[key].name for key in bet.needs), "or")

    @property
    def takes_commission(self) -> bool:
        return any(line.commission for bet in self.bets.values() for line in bet.pays)

    @property
    def commission_terms(self) -> str:
        """How commission is collected, in a few words."""
        if not self.takes_commission:
            return "no commission"
        rule = self.commission
        terms = "commission marked, not withheld" if rule.marked else "commission withheld"
        if rule.round_to == 1 and rule.round == "down":
            return terms
        return f"{terms}, rounded {rule.round} to {self.money(rule.round_to)}"

    @property
    def in_short(self) -> str:
        """What tells this house from others in a list."""
        bets = ", ".join(bet.name for bet in self.bets.values())
        return f"{counted(self.decks, 'deck')}, {self.commission_terms}. {bets}."

    def money(self, amount: Money | Fraction, *, cents: bool = False) -> str:
        """An amount in this house's currency. `cents` shows ".00" too, if cents are in use."""
        return show_money(amount, self.currency, cents=cents and self.unit % WHOLE != 0)


def _squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
