"""What a scripted dealer does in one coup: all of it right, or with one fault that dealers make."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from trainer.language import N_, _, sentences
from trainer.practice.forms.call import spoken
from trainer.practice.gross import small_change
from trainer.practice.kinds import (
    audit,
    call,
    commission,
    draw,
    next_card,
    payout,
    remedy,
    total,
    winner,
)
from trainer.practice.kinds.seats import Dues, Placed, Spot
from trainer.practice.kinds.watch import Sort
from trainer.practice.question import Question
from trainer.practice.table.felt import Step, closing, settling
from trainer.practice.table.table import Table
from trainer.rules.calls import newly_dealt
from trainer.rules.chips import can_make, stack_for
from trainer.rules.coup import NAMES, SIDES, Coup, Side, Winner, winner_of
from trainer.rules.house import House, Settlement
from trainer.rules.outcome import outcomes_of
from trainer.rules.tableau import NATURALS, banker_ruling, player_ruling
from trainer.rules.working import explain

Miscounts = Mapping[tuple[Side, int], int]  # the total called, for a hand with so many cards

_CLOSE = 3  # the widest margin at which a dealer names the wrong hand


class Script(Struct, frozen=True):
    steps: list[Step]
    sorts: tuple[Sort, ...] = ()  # of its faults; only a real coup has more than one
    why: str = ""
    follow_up: Question | None = None  # asks for what would have been right
    moved: Placed | None = None  # the layout from the last card on, if a bettor changes it
    called: Winner | None = None  # where it may not be the hand that won


def steps_for(
    house: House,
    coup: Coup,
    dues: Dues,
    miscounts: Miscounts | None = None,
    called: Winner | None = None,
) -> list[Step]:
    """The steps of a dealer who leaves these cards, and settles the bets in this way."""
    steps, stages = [closing(house), Step("player")], call.stages(coup)
    for stage, following in zip_longest(stages, stages[1:]):
        goes_to = newly_dealt(following)[0] if following else None
        totals = _totals(stage, miscounts or {})
        words = spoken(house.calls.phrases_for(stage, totals, goes_to, called or coup.winner))
        steps.append(Step("call", words=words))
        steps += [Step(goes_to)] if goes_to else []
    return [*steps, *settling(house, dues), Step("clear")]


def _totals(coup: Coup, miscounts: Miscounts) -> dict[Side, int]:
    return {side: miscounts.get((side, len(coup.hand(side))), coup.total(side)) for side in SIDES}


class Faults:
    """The faults that can happen in the coup that is about to be dealt."""

    def __init__(self, table: Table) -> None:
        self._table, self._house, self._chance = table, table.house, table.setter.chance
        self._coup = table.coming
        self._dues = table.felt.dues(self._coup)
        self.none = Script(steps_for(self._house, self._coup, self._dues))

    def of_sort(self, sort: Sort) -> list[Script]:
        planters: dict[Sort, Callable[[], Iterator[Script]]] = {
            "cards": self._cards,
            "value": self._value,
            "winner": self._winner,
            "money": self._money,
            "procedure": self._procedure,
            "bettor": self._bettor,
        }
        return [replace(script, sorts=(sort,)) for script in planters[sort]()]

    def _cards(self) -> Iterator[Script]:
        """One decision goes by a wrong method, or slips in a tricky case. The rest is by rule."""
        house, right = self._house, self._coup
        for side in SIDES:
            before, ruling = right.before(side), right.ruling(side)
            by_method = set(draw.wrong_rulings(before, side).values()) != {ruling.draws}
            if not (by_method or draw.skill_of(ruling) in draw.TRICKY):
                continue
            coup = audit.slipped(before, side, self._drawn)
            steps = steps_for(house, coup, self._table.felt.dues(coup))
            should = N_("{hand} should draw.") if ruling.draws else N_("{hand} should stand.")
            why = sentences(_(should, hand=NAMES[side]), ruling.reason)
            yield Script(steps, why=why, follow_up=next_card.ask(house, before))

    def _drawn(self, coup: Coup, side: Side) -> Coup:
        return coup.with_card(side, self._table.shoe[len(coup.dealt)])

    def _value(self) -> Iterator[Script]:
        """A miscount that changes no draw and no winner, or it would be two faults."""
        house, coup = self._house, self._coup
        for stage in call.stages(coup):
            for side in newly_dealt(stage):
                hand, right = stage.hand(side), stage.total(side)
                by_method = {int(it) for it in total.miscounts(hand).values()} - {right}
                for wrong in sorted(by_method or {(right - 1) % 10, (right + 1) % 10}):
                    miscounts = {(side, len(hand)): wrong}
                    if _decisions(coup, miscounts) == _decisions(coup, {}):
                        asked = total.ask(house, stage, side)
                        said = _("The dealer said {total}.", total=wrong)
                        steps = steps_for(house, coup, self._dues, miscounts)
                        yield Script(steps, why=sentences(said, asked.reason), follow_up=asked)

    def _winner(self) -> Iterator[Script]:
        """A close coup called the other way, and settled by that call."""
        house, coup = self._house, self._coup
        if 0 < abs(coup.total("player") - coup.total("banker")) <= _CLOSE:
            called: Winner = "player" if coup.winner == "banker" else "banker"
            asked = winner.ask(house, coup)
            said = _("The dealer gave the coup to {hand}.", hand=NAMES[called])
            dues = self._table.felt.dues_as_called(coup, called)
            steps = steps_for(house, coup, dues, called=called)
            yield Script(steps, why=sentences(said, asked.reason), follow_up=asked, called=called)

    def _money(self) -> Iterator[Script]:
        house, coup = self._house, self._coup
        for spot, due in self._dues.items():
            for wrong in self._wrong_settlements(spot, due):
                asked = payout.ask(house, coup, due.bet, due.stake)
                if due.line and (wrong.result, wrong.pay) == (due.result, due.pay):
                    asked = commission.ask(house, coup, due.bet, due.line, due.stake)
                why = sentences(_settled(house, spot[0], wrong, due), explain(house, due, coup))
                steps = steps_for(house, coup, {**self._dues, spot: wrong})
                yield Script(steps, why=why, follow_up=asked)

    def _wrong_settlements(self, spot: Spot, due: Settlement) -> list[Settlement]:
        """Each pays in chips, as a right one does."""
        house, bet, outcome = self._house, due.bet, outcomes_of(self._coup)[0]
        wrong = list(payout.by_method(house, due).values())
        wrong += [  # by a line that nearly holds, such as Banker paid on a Dragon 7
            house.settle_by(line, bet, due.stake)
            for line in bet.pays
            if line.odds and len(unmet := line.unmet(outcome)) <= 1 and unmet != ["winner"]
        ][:2]
        if due.result == "win":
            stack = stack_for(due.pay, house.chips) or ()
            chips = [chip for chip, _count in stack if chip >= small_change(house)]
            wrong += [replace(due, pay=due.pay + chip) for chip in chips[-1:]]
            wrong += [] if bet.key in SIDES else [house.settle_by(None, bet, due.stake)]
        if due.commission and house.commission.marked:
            tenth = house.commission_on(due.pay, Fraction(1, 10))
            wrong += [replace(due, commission=0), replace(due, commission=tenth)]
        # Anywhere but last, a loser that is left would first look like a step out of order.
        if self.none.steps[-2] == Step("take", spot) and self.none.steps[-3].verb == "take":
            wrong.append(replace(due, result="push"))
        marked = house.commission.marked
        return [
            each
            for each in wrong
            if (each.net, marked and each.commission) != (due.net, marked and due.commission)
            and can_make(each.pay, house.chips)
            and (each.pay or each.result != "win")
        ]

    def _procedure(self) -> Iterator[Script]:
        close, *steps, clear = self.none.steps
        cards = [step for step in steps if not step.spot]
        takes = [step for step in steps if step.verb == "take"]
        pays = [step for step in steps if step.verb in ("pay", "mark")]
        why = _("The dealer did not say “{call}” before the cards.", call=self._house.calls.close)
        yield Script([*steps, clear], why=why)
        if takes and pays:
            why = _("The dealer paid before taking. Take every losing bet before you pay.")
            yield Script([close, *cards, *pays, *takes, clear], why=why)
        if len(takes + pays) > 1:
            why = _("The dealer cleared the cards too soon. They stay until every bet is settled.")
            yield Script([close, *cards, clear, *takes, *pays], why=why)

    def _bettor(self) -> Iterator[Script]:
        """The dealer does not see it, and settles the bets as they then lie."""
        house, felt = self._house, self._table.felt
        for cheats in self._table.bettors.cheats(felt.placed, self._coup).values():
            cheat = self._chance.pick(cheats)
            steps = steps_for(house, self._coup, felt.with_bets(cheat.placed).dues(self._coup))
            why = sentences(cheat.in_words(house), _("No bet may change after the first card."))
            asked = remedy.ask_ruling(house, "late-bet", (), "")
            yield Script(steps, why=why, follow_up=asked, moved=cheat.placed)


def _decisions(coup: Coup, miscounts: Miscounts) -> tuple[object, ...]:
    player, banker = _totals(coup.before("player"), miscounts).values()
    return (
        (player in NATURALS, banker in NATURALS),
        player_ruling(player, banker).draws,
        banker_ruling(player, banker, coup.ruling("banker").third).draws,
        winner_of(*_totals(coup, miscounts).values()),
    )


def _settled(house: House, seat: int, wrong: Settlement, due: Settlement) -> str:
    """What the dealer did with a bet."""
    money = house.money
    bet = _("{bet} {stake} at seat {seat}", bet=due.bet.label, stake=money(due.stake), seat=seat)
    if wrong.result == "lose":
        return _("The dealer took {bet}.", bet=bet)
    if wrong.result == "push":
        return _("The dealer left {bet} on the table.", bet=bet)
    if wrong.pay != due.pay:
        return _("The dealer paid {amount} on {bet}.", amount=money(wrong.pay), bet=bet)
    if wrong.commission:
        return _("The dealer marked {amount} for {bet}.", amount=money(wrong.commission), bet=bet)
    return _("The dealer marked no commission for {bet}.", bet=bet)
