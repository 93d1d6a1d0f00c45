"""The live table: it shows its state and waits, and now and then something goes wrong."""

from collections.abc import Callable, Generator, Iterator
from typing import Literal

from trainer.practice.kinds import (
    action,
    call,
    chips,
    commission,
    exchange,
    next_card,
    payout,
    remedy,
    seats,
)
from trainer.practice.kinds.action import Actions, Move
from trainer.practice.question import Blame, Question
from trainer.practice.scene import BuyIn, Cards, ChipsMove, GivesUp, LoneCard, Note, Part, Scene
from trainer.practice.setter import Setter
from trainer.practice.table.duties import Duties, Duty
from trainer.practice.table.table import Table
from trainer.rules.chips import stack_for
from trainer.rules.coup import NAMES, Coup
from trainer.rules.house import Settlement
from trainer.rules.remedies import Irregularity, remedy_for
from trainer.rules.shoe import burn_value

Incident = Literal["bad-bet", "late-bet", "seen-card", "unseen-card", "face-up-card"]

_INCIDENTS: dict[Incident, float] = {
    "bad-bet": 2,
    "late-bet": 3,
    "seen-card": 2,
    "unseen-card": 1,
    "face-up-card": 2,
}
_WITH_A_CARD = ("seen-card", "unseen-card", "face-up-card")
_SOMETHING_IS_WRONG = 1 / 6
_CHIPS_MOVE_IN_TIME = 0.25  # or a bettor who moves chips would always be late
_CARDS_FOR_A_REMEDY = 17  # the longest remedy and the coup itself
_CALLED = Note("You have made the call.")


class LiveTable(Table):
    def __init__(self, setter: Setter, busy: float, given: Callable[[], str | None]) -> None:
        """`given` is the answer to the question before: where several are right, it is played."""
        super().__init__(setter, busy)
        self._given = given
        self._planned: dict[int, Incident] = {}
        self._on_felt: Coup | None = None
        self._duties: Duties | None = None

    def plan_an_exam(self, coups: int | None) -> None:
        """Make sure of a late bet and an exposed card, which an audition always tests."""
        chance = self._setter.chance
        incidents: list[Incident] = ["late-bet", chance.pick(("seen-card", "face-up-card"))]
        self._planned = dict(
            zip(chance.shuffled(range(1, (coups or 2) + 1)), incidents, strict=False)
        )

    def _coup(self) -> Iterator[Question]:
        incident = self._incident()
        yield from self._open_the_betting(incident)
        coup = yield from self._deal(incident)
        yield from self._settle(coup)
        self._clear(coup)
        self._on_felt = self._duties = None

    def _incident(self) -> Incident | None:
        chance = self._setter.chance
        incident = self._planned.get(self._number)
        # The planned ones are part of the one in six.
        if not incident and chance.happens(_SOMETHING_IS_WRONG / (3 if self._planned else 1)):
            incident = chance.weighted(_INCIDENTS)
        room = len(self._shoe) - self._house.shoe.cut_card >= _CARDS_FOR_A_REMEDY
        return "late-bet" if incident in _WITH_A_CARD and not room else incident

    # The bets

    def _open_the_betting(self, incident: Incident | None) -> Iterator[Question]:
        house, bettors, chance = self._house, self._bettors, self._setter.chance
        announced = None
        if seat := bettors.let_one_join():
            question = exchange.ask_buy_in(
                house, chance, chance.pick(exchange.buy_in_skills(house))
            )
            yield self._asked(question, seat)
            buy_in = question.scene.find(BuyIn)
            announced = (seat, buy_in.first_bet) if buy_in else None
        bettors.place_bets(announced)
        if incident == "bad-bet":
            allowed, bettors.stakes = bettors.stakes, bettors.with_a_wrong_bet()
            question = seats.ask_limits(house, bettors.stakes)
            reason = f"{question.reason} Call the supervisor."
            yield from self._act("supervisor", "bad-bet", reason, self._sign())
            yield self._asked(question)
            bettors.stakes = allowed
        more: list[Part] = [self._sign()]
        if chance.happens(_CHIPS_MOVE_IN_TIME):
            more.append(ChipsMove(chance.pick(list(bettors.stakes))))
        reason = "Every bet is allowed. Close the betting before the first card."
        yield from self._act("close", "close", reason, *more)

    def _late_bet(self) -> Iterator[Question]:
        bettors = self._bettors
        seat = self._setter.chance.pick(list(bettors.stakes))
        allowed, bettors.stakes = bettors.stakes, bettors.with_a_changed_bet(seat)
        yield from self._irregular("late-bet", "late-bet", ChipsMove(seat))
        bettors.stakes = allowed

    def _sign(self) -> Part:
        return seats.sign_for(self._house, self._bettors.stakes)

    # The cards

    def _deal(self, incident: Incident | None) -> Generator[Question, None, Coup]:
        if incident == "face-up-card":
            card = LoneCard("in-shoe", self._shoe[0])
            yield from self._irregular(incident, "exposed-card", card)
            self._carry_out(incident)
        reason = "The betting is closed. Deal two cards to each hand. The first goes to Player."
        yield from self._act("player", "deal", reason, Note("The betting is closed."))
        coup = self._on_felt = Coup.deal([self._shoe.popleft() for _ in range(4)])
        if incident == "late-bet":
            yield from self._late_bet()
        while True:
            if not coup.next_card and (incident == "seen-card" or incident == "unseen-card"):
                yield from self._extra_card(incident)
            yield from self._act("call", "call", "New cards are down. Call them first.")
            question = call.ask(self._house, coup, self._setter.chance)
            yield self._asked(question, about_bets=False)
            if not (side := coup.next_card):
                return coup
            reason = f"{NAMES[side]} gets the next card. {next_card.why(coup)}"
            yield from self._act(side, "deal", reason, _CALLED)
            coup = self._on_felt = coup.with_card(side, self._shoe.popleft())

    def _extra_card(self, case: Literal["seen-card", "unseen-card"]) -> Iterator[Question]:
        card, seen = self._shoe.popleft(), case == "seen-card"
        shown = LoneCard("extra", card if seen else None)
        yield from self._irregular(case, "exposed-card" if seen else "extra-card", shown)
        self._shoe.appendleft(card)
        self._carry_out(case)

    def _irregular(self, case: Irregularity, skill: str, shown: Part) -> Iterator[Question]:
        reason = f"{remedy.WHAT_HAPPENED[case]} Stop and call the supervisor. Never decide alone."
        yield from self._act("supervisor", skill, reason, shown)
        question = remedy.ask_ruling(self._house, case, self._parts(shown))
        yield self._asked(question, about_bets=case == "late-bet")

    def _carry_out(self, case: Irregularity) -> None:
        """Apply the remedy for the card at the front of the shoe. Under any other, it plays."""
        match remedy_for(self._house, case):
            case "burn":
                self._burn(1)
            case "burn-by-value":
                self._burn(1 + burn_value(self._shoe[0]))
            case "no-bet-coup":
                self._discards += len(Coup.deal(self._cards()).dealt)

    # The money

    def _settle(self, coup: Coup) -> Iterator[Question]:
        bettors = self._bettors
        duties = self._duties = Duties(self._house, coup, self._settlements(coup))
        while duty := duties.next():
            move = yield from self._choose(duty, _CALLED)
            due, seat = duties.settle(move), move.seat or 0
            if move.verb == "take":
                del bettors.stakes[seat][due.bet.key]
            elif move.verb == "pay":
                yield self._asked(self._payment(coup, due), seat)
                bettors.paid[seat].append(due.bet.key)
            else:
                assert due.line
                yield self._asked(
                    commission.ask(self._house, coup, due.bet, due.line, due.stake), seat
                )
                bettors.owed[seat] += due.commission
        if (holder := bettors.holder) is not None:
            gives_up = self._gives_up_the_shoe(coup)
            if gives_up or coup.winner == "player":
                note = GivesUp(holder) if gives_up else _CALLED
                reason = "Pass the shoe when Player wins, or when its holder gives it up."
                yield from self._act("pass", "pass", reason, note)
                yield from self._pass_the_shoe(coup, holder, gives_up)
        reason = "Every bet is settled, and a push stays where it is. Clear the cards."
        yield from self._act("clear", "clear", reason, _CALLED)

    def _payment(self, coup: Coup, won: Settlement) -> Question:
        if fewest := stack_for(won.pay, self._house.chips):
            return chips.ask(self._house, coup, won, fewest)
        return payout.ask(self._house, coup, won.bet, won.stake)  # the rack cannot make it

    def _leaves(self, seat: int) -> Iterator[Question]:
        yield from super()._leaves(seat)
        if skills := exchange.colour_up_skills(self._house):
            chance = self._setter.chance
            yield self._asked(
                exchange.ask_colour_up(self._house, chance, chance.pick(skills)), seat
            )

    # Asking what comes next

    def _act(self, verb: action.Verb, skill: str, reason: str, *more: Part) -> Iterator[Question]:
        yield from self._choose(Duty([Move(verb)], skill, reason), *more)

    def _choose(self, duty: Duty, *more: Part) -> Generator[Question, None, Move]:
        """Gives the move that is played: the trainee's own, if it is right."""
        coup, duties = self._on_felt, self._duties.as_they_stand() if self._duties else None
        if coup and not duties and not coup.next_card:  # a pay before the call is early too
            duties = Duties(self._house, coup, self._settlements(coup))

        def blame(move: Move) -> Blame | None:
            if duty.skill in ("late-bet", "exposed-card"):  # whatever was done, it was that
                return None
            if coup and coup.natural and move.verb in ("player", "banker"):
                return call.DRAW_ON_A_NATURAL
            return duties.blame(move, f"action.{duty.skill}") if duties else None

        form = Actions(self._house, self._bettors.open_bets())
        scene = Scene(self._house, self._parts(*more))
        cost = duties.cost if duties else lambda _: (0, 0)
        question = action.ask(scene, form, duty.moves, duty.skill, duty.reason, blame, cost)
        yield self._asked(question)
        played = form.moves.get(self._given() or "")
        return played if played in duty.moves else duty.moves[0]

    def _parts(self, *more: Part) -> tuple[Part, ...]:
        return (Cards(self._on_felt), *more) if self._on_felt else more
