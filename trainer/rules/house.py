"""One table's rules, and the one function that settles a bet by them."""

from collections.abc import Collection
from fractions import Fraction
from itertools import product
from math import gcd, lcm
from typing import Literal

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.language import N_, _, listed, ngettext, reworded, sentences
from trainer.rules.bets import Bet, PayLine, label_of
from trainer.rules.calls import Calls
from trainer.rules.cards import Card
from trainer.rules.chips import can_make
from trainer.rules.coup import SIDES, Coup
from trainer.rules.house_keys import Commission, HouseKeys, Remedies, ShoeRules
from trainer.rules.money import WHOLE, Money, multiples, round_to, show_money
from trainer.rules.shoe import burn_value
from trainer.words import did_you_mean, quoted

Result = Literal["win", "push", "lose"]
Ground = Literal["under", "over", "step", "alone", "excluded", "differential"]

_STAKES_TRIED = 400  # enough for 5% off odds in hundredths to come out even


class Settlement(Struct, frozen=True):
    """What happens to one stake."""

    bet: Bet
    stake: Money
    line: PayLine | None
    result: Result
    pay: Money = 0  # handed over now, without the stake
    commission: Money = 0  # already taken off `pay` if withheld; still owed if marked
    excess: Money = 0  # the part of the stake over the maximum, where the house does not play it

    @property
    def played(self) -> Money:
        """The part of the stake that wins or loses."""
        return self.stake - self.excess

    @property
    def net(self) -> Money:
        """The bettor's gain in chips on this coup."""
        return -self.played if self.result == "lose" else self.pay


class Objection(Struct, frozen=True):
    """Why a bet is not allowed."""

    ground: Ground
    message: str


class House(HouseKeys, frozen=True, kw_only=True):
    """A house file, understood. `load_house` makes one."""

    key: str
    chips: dict[Money, str]  # each value's colour as the file names it, highest first
    commission: Commission
    shoe: ShoeRules
    calls: Calls
    remedies: Remedies
    bets: dict[str, Bet]
    text: str  # the file itself
    doubts: tuple[str, ...] = ()  # as they were worded for whoever read the file first

    def __hash__(self) -> int:
        return hash(self.text)  # its dictionaries have none

    @property
    def label(self) -> str:
        """Its name, for the reader."""
        return label_of(self.name)

    @property
    def warnings(self) -> tuple[str, ...]:
        """What it allows, but would most likely teach a mistake."""
        return tuple(map(reworded, self.doubts))

    @property
    def highest_first(self) -> bool:
        """Whether the highest seat is paid first."""
        return self.pay_order == "highest-first"

    @property
    def takes_highest_first(self) -> bool:
        return (self.take_order or self.pay_order) == "highest-first"

    def bet(self, name: str) -> Bet:
        """A bet by its key or its name, in any letter case and spacing."""
        if name in self.bets:
            return self.bets[name]
        # The closest spelling first: a house may have both "Tie 1-0" and "Tie 10".
        for spelt, label in product((str.casefold, _squeezed), ("key", "name")):
            for bet in self.bets.values():
                if spelt(name) == spelt(getattr(bet, label)) != "":
                    return bet
        missing = _("The {house} house has no bet named {bet}.", house=self.label, bet=quoted(name))
        if hint := did_you_mean(name.lower(), self.bets):
            raise CroupierError(missing + hint)
        raise CroupierError(sentences(missing, _("It has {bets}.", bets=listed(self.bets))))

    def settle(self, bet: str, stake: Money, coup: Coup) -> Settlement:
        """Settle a stake, in hundredths, on the cards as they lie."""
        placed = self.bet(bet)
        return self.settle_by(placed.line_for(coup), placed, stake)

    def settle_by(self, line: PayLine | None, bet: Bet, stake: Money) -> Settlement:
        excess = max(stake - bet.maximum, 0) if self.over_maximum == "to-maximum" else 0
        if line is None or line.loses:
            return Settlement(bet, stake, line, "lose", excess=excess)
        if line.pushes:
            return Settlement(bet, stake, line, "push", excess=excess)
        winnings = self.winnings((stake - excess) * line.multiple)
        commission = self.commission_on(winnings, line.commission)
        pay = winnings if self.commission.marked else winnings - commission
        return Settlement(bet, stake, line, "win", pay, commission, excess)

    def winnings(self, exact: Fraction) -> Money:
        return round_to(exact, self.unit, self.round_winnings)

    def commission_on(self, winnings: Money, rate: Fraction) -> Money:
        rule = self.commission
        # Rounding up must not charge more than was won.
        return min(winnings, round_to(winnings * rate, rule.round_to, rule.round))

    def suits_the_rack(self, bet: Bet, stake: Money) -> bool:
        """Whether the chips can make a stake, and every pay and commission that may follow."""
        dues = (self.settle_by(line, bet, stake) for line in bet.pays)
        return can_make(stake, self.chips) and all(
            can_make(due.pay, self.chips) and can_make(due.commission, self.chips) for due in dues
        )

    def least_that_suits(self, bet: Bet) -> Money | None:
        stakes = multiples(lcm(bet.step, gcd(*self.chips)), bet.minimum, bet.maximum)
        return next((it for it in stakes[:_STAKES_TRIED] if self.suits_the_rack(bet, it)), None)

    def objection(
        self, bet: Bet, stake: Money, beside: Collection[str] | None = None
    ) -> Objection | None:
        """Why a bet is not allowed, if it is not. `beside` is the seat's bets, where known."""

        def because(ground: Ground, sentence: str, **slots: str) -> Objection:
            return Objection(ground, _(sentence, bet=bet.label, stake=self.money(stake), **slots))

        if stake < bet.minimum:
            sentence = N_("{bet} {stake} is under the minimum of {limit}.")
            return because("under", sentence, limit=self.money(bet.minimum))
        if stake > bet.maximum:
            sentence = N_("{bet} {stake} is over the maximum of {limit}.")
            return because("over", sentence, limit=self.money(bet.maximum))
        if stake % bet.step:
            sentence = N_("{bet} {stake} is not a multiple of {step}.")
            return because("step", sentence, step=self.money(bet.step))
        if beside is None:
            return None
        if bet.needs and not any(key in beside for key in bet.needs):
            sentence = N_("{bet} {stake} stands alone, and needs a {other} bet beside it.")
            return because("alone", sentence, other=self.needed_beside(bet))
        if rivals := [self.bets[key].label for key in bet.excludes if key in beside]:
            sentence = N_("{bet} {stake} is not allowed at a seat that also bets on {other}.")
            return because("excluded", sentence, other=listed(rivals))
        return None

    def differential_objection(self, on_player: Money, on_banker: Money) -> Objection | None:
        """Why the layout is not allowed, if it is not, from all the stakes on each hand."""
        gap = abs(on_player - on_banker)
        if self.differential is None or gap <= self.differential:
            return None
        return Objection(
            "differential",
            _(
                "The Player bets make {player} and the Banker bets make {banker}. "
                "The difference is {gap}, which is over the differential of {limit}.",
                player=self.money(on_player),
                banker=self.money(on_banker),
                gap=self.money(gap),
                limit=self.money(self.differential),
            ),
        )

    def burn_count(self, turned_up: Card | None = None) -> int:
        """How many cards are burnt unseen from a new shoe. Only a burn by value turns one up."""
        if self.shoe.burn == "decks":
            return self.decks
        if self.shoe.burn != "value":
            return self.shoe.burn
        if turned_up is None:
            raise ValueError("a burn by value needs the card that was turned up")
        return burn_value(turned_up)

    @property
    def cut_card_rule(self) -> str:
        """How a shoe ends, in words."""
        if not (more := self.shoe.coups_after_cut_card):
            return _("When the cut card shows, finish any coup that has begun, and deal no more.")
        return _(
            "When the cut card shows, finish that coup and deal {more} more. "
            "If it shows before a coup's first card, that coup counts as one more.",
            more=more,
        )

    @property
    def burn_rule(self) -> str:
        """How a new shoe is opened, in words."""
        match self.shoe.burn:
            case "value":
                return _(
                    "Turn up a card, and burn as many more as its value. "
                    "Here a ten or a picture card counts ten."
                )
            case "decks":
                return ngettext(
                    "Burn one card for each deck in the shoe: {count} card.",
                    "Burn one card for each deck in the shoe: {count} cards.",
                    self.decks,
                )
            case 0:
                return _("No cards are burnt.")
        return ngettext(
            "Burn {count} card from each new shoe.",
            "Burn {count} cards from each new shoe.",
            self.burn_count(),
        )

    def needed_beside(self, bet: Bet) -> str:
        return listed((self.bets[key].label for key in bet.needs), "or")

    @property
    def first_bets(self) -> list[Bet]:
        """Those that a bettor starts with: Player and Banker, or else any that may stand alone."""
        alone = [bet for bet in self.bets.values() if not bet.needs]
        return [bet for bet in alone if bet.key in SIDES] or alone

    @property
    def takes_commission(self) -> bool:
        return any(line.commission for bet in self.bets.values() for line in bet.pays)

    @property
    def marks_commission(self) -> bool:
        return self.takes_commission and self.commission.marked

    @property
    def commission_terms(self) -> str:
        """How commission is collected, in a few words."""
        if not self.takes_commission:
            return _("no commission")
        rule = self.commission
        terms = _("commission marked, not withheld") if rule.marked else _("commission withheld")
        if rule.round_to == 1 and rule.round == "down":
            return terms
        if rule.round == "up":
            return _("{terms}, rounded up to {step}", terms=terms, step=self.money(rule.round_to))
        return _("{terms}, rounded down to {step}", terms=terms, step=self.money(rule.round_to))

    @property
    def in_short(self) -> str:
        """What tells this house from others in a list."""
        bets = listed((bet.label for bet in self.bets.values()), ",")
        return ngettext(
            "{count} deck, {terms}. {bets}.",
            "{count} decks, {terms}. {bets}.",
            self.decks,
            terms=self.commission_terms,
            bets=bets,
        )

    def money(self, amount: Money | Fraction, *, cents: bool = False) -> str:
        """An amount in this house's currency. `cents` shows ".00" too, if cents are in use."""
        return show_money(amount, self.currency, cents=cents and self.unit % WHOLE != 0)


def _squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
