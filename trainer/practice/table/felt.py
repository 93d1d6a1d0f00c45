"""One coup as it lies on the felt: what to do next, and what is wrong with anything else."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from trainer.language import _, sentences
from trainer.practice import gross
from trainer.practice.forms.call import spoken
from trainer.practice.kinds import call, next_card, payout, seats
from trainer.practice.kinds.action import Mistake, Move, Verb
from trainer.practice.kinds.seats import Dues, Placed, Spot
from trainer.practice.question import Blame
from trainer.rules.coup import NAMES, Coup, Winner
from trainer.rules.house import House
from trainer.rules.money import Money, cost_of
from trainer.rules.working import explain


class Step(Struct, frozen=True):
    """One thing that a dealer does."""

    verb: Verb
    spot: Spot | None = None
    amount: Money = 0  # paid or marked
    words: str = ""  # said aloud

    @property
    def seat(self) -> int | None:
        return self.spot[0] if self.spot else None

    @property
    def move(self) -> Move:
        """As a trainee answers it. A seat has one box for all of its commission."""
        bet = self.spot[1] if self.spot and self.verb != "mark" else None
        return Move(self.verb, self.seat, bet)


class Duty(Struct, frozen=True):
    steps: list[Step]  # any of them is right
    skill: str
    reason: str


def settling(house: House, dues: Dues) -> Iterator[Step]:
    """Take every loser. Then pay seat by seat, main bets first, and mark as you go."""

    def in_order(result: str, highest_first: bool) -> list[Spot]:
        spots = [spot for spot, due in dues.items() if due.result == result]
        spots.sort(key=lambda spot: not dues[spot].bet.is_main)
        return sorted(spots, key=lambda spot: spot[0], reverse=highest_first)

    for spot in in_order("lose", house.takes_highest_first):
        yield Step("take", spot)
    for spot in in_order("win", house.highest_first):
        yield Step("pay", spot, dues[spot].pay)
        if house.commission.marked and dues[spot].commission:
            yield Step("mark", spot, dues[spot].commission)


def closing(house: House) -> Step:
    return Step("close", words=spoken([house.calls.close]))


class Felt(Struct, frozen=True):
    """It never changes, because a question that was missed is judged again later."""

    house: House
    stakes: dict[Spot, Money] = {}  # also those that were taken; 0 where a bettor emptied one
    coup: Coup | None = None
    call: str = ""  # the latest; empty until the betting is closed, or new cards are called
    done: tuple[Step, ...] = ()  # since the last card
    shoe_passes: bool = False

    def with_bets(self, placed: Placed) -> "Felt":
        stakes = {(seat, bet): n for seat, bets in placed.items() for bet, n in bets.items()}
        return replace(self, stakes=dict.fromkeys(self.stakes, 0) | stakes)

    @property
    def placed(self) -> Placed:
        """The stakes that lie on the layout."""
        taken = {step.spot for step in self.done if step.verb == "take"}
        placed: Placed = {}
        for (seat, bet), stake in self.stakes.items():
            if stake and (seat, bet) not in taken:
                placed.setdefault(seat, {})[bet] = stake
        return placed

    @property
    def winnings(self) -> Placed:
        """What lies beside each stake that has been paid."""
        paid: Placed = {}
        for step in self.done:
            if step.verb == "pay" and step.spot:
                paid.setdefault(step.spot[0], {})[step.spot[1]] = step.amount
        return paid

    def dues(self, coup: Coup) -> Dues:
        """What would become of each bet on these cards."""
        stakes = self.stakes.items()
        return {spot: self.house.settle(spot[1], stake, coup) for spot, stake in stakes if stake}

    def dues_as_called(self, coup: Coup, called: Winner) -> Dues:
        return {
            spot: payout.as_called(self.house, due.bet, due.stake, coup, called)
            for spot, due in self.dues(coup).items()
        }

    def duty(self) -> Duty:
        coup = self.coup
        if not coup and not self.call:
            reason = _("Every bet is allowed. Close the betting before the first card.")
            return Duty([closing(self.house)], "close", reason)
        if not coup:
            reason = _("Deal two cards to each hand. The first goes to Player.")
            return Duty([Step("player")], "deal", reason)
        if not self.call:
            step = Step("call", words=spoken(self.house.calls.phrases(coup)))
            return Duty([step], "call", _("New cards are down. Call them first."))
        if side := coup.next_card:
            reason = _("{hand} gets the next card.", hand=NAMES[side])
            return Duty([Step(side)], "deal", sentences(reason, next_card.why(coup)))
        if left := self._left(self.dues(coup)):
            return self._money_duty(left)
        if self.shoe_passes:
            reason = _("Pass the shoe when Player wins, or when its holder gives it up.")
            return Duty([Step("pass")], "pass", reason)
        reason = _("Every bet is settled, and a push stays where it is. Clear the cards.")
        return Duty([Step("clear")], "clear", reason)

    def mistake(self, move: Move, skill: str) -> Mistake:
        """What is wrong with a move that is not the duty. Words left out are only a slip."""
        coup = self.coup
        if move.verb == "player" or move.verb == "banker":
            blame = call.draw_on_a_natural() if coup and coup.natural else None
            return Mistake(blame, gross.of_card(coup, move.verb))
        if move.verb not in ("take", "pay", "mark", "clear"):
            return Mistake()
        if not coup or coup.next_card:
            return Mistake(gross="too-soon")
        dues = self.dues(coup)
        left = self._left(dues)
        if move.verb == "clear":
            return _cleared_with(left, dues)
        if not (move.seat and move.bet):
            return Mistake()
        due = dues[move.seat, move.bet]
        if error := gross.of_settling(due.result, "win" if move.verb == "pay" else "lose"):
            got = due.stake if move.verb == "pay" else -due.stake  # as if at even money
            why = explain(self.house, due, coup)
            return Mistake(Blame(skill, why), error, cost_of(got - due.net))
        if move.verb == "pay" and left[0].verb == "take":
            return Mistake(Blame("action.take-first"))
        return Mistake()

    def _left(self, dues: Dues) -> list[Step]:
        return [step for step in settling(self.house, dues) if step not in self.done]

    def _money_duty(self, left: list[Step]) -> Duty:
        house, first = self.house, left[0]
        assert first.spot
        seat, name = first.spot[0], house.bets[first.spot[1]].label
        if first.verb == "take":
            takes = [step for step in left if step.verb == "take" and step.seat == seat]
            loses = _("Seat {seat} loses on {bet}.", seat=seat, bet=name)
            rules = _("Take every losing bet before you pay."), seats.take_order_rule(house)
            return Duty(takes, "take", sentences(*rules, loses))
        if first.verb == "mark":
            reason = _("Seat {seat} won, and owes commission. Mark it.", seat=seat)
        else:
            wins = _("Seat {seat} wins on {bet}, and is paid next.", seat=seat, bet=name)
            main_first = _("At a seat, pay the main bet first.")
            reason = sentences(wins, seats.pay_order_rule(house), main_first)
        pays = [step for step in left if step.verb == "pay"]
        pays = [step for step in pays if step.seat == pays[0].seat]
        pays = [step for step in pays if step.spot and house.bets[step.spot[1]].is_main] or pays
        # Commission may be marked at any time while the winners are paid.
        right = [step for step in left if step in pays or step.verb == "mark"]
        return Duty(right, first.verb, reason)


def _cleared_with(left: list[Step], dues: Dues) -> Mistake:
    """Whatever is not settled stays as it lies."""
    unsettled = [-dues[step.spot].net for step in left if step.spot and step.verb != "mark"]
    cost = cost_of(*unsettled, *(step.amount for step in left if step.verb == "mark"))
    if not unsettled:
        return Mistake(cost=cost)
    blame = Blame("action.skipped-seat", _("Some bets are not settled yet."))
    return Mistake(blame, "unsettled", cost)
