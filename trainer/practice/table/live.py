"""The live table: it shows its state and waits, and now and then something goes wrong."""

from collections.abc import Callable, Collection, Generator, Iterator
from functools import partial
from typing import Literal

from msgspec.structs import replace

from trainer.language import _, sentences
from trainer.practice.drill import Help
from trainer.practice.kinds import action, call, chips, remedy, seats
from trainer.practice.kinds.action import Actions, Mistake, Move
from trainer.practice.question import Question
from trainer.practice.scene import DrawingRule, GivesUp, LoneCard, Part, Scene
from trainer.practice.table import guided
from trainer.practice.table.felt import Duty, Felt, Step
from trainer.practice.table.table import Table
from trainer.rules.chance import Chance
from trainer.rules.chips import stack_for
from trainer.rules.coup import Coup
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
_BEFORE_THE_LAST_CARD = 0.3  # the chance that a bettor who cheats does not wait for it
_CARDS_FOR_A_REMEDY = 17  # the longest remedy and the coup itself


def incidents_of_an_exam(chance: Chance, coups: int | None) -> dict[int, Incident]:
    """By coup: a late bet and an exposed card, which an audition always tests."""
    incidents: list[Incident] = ["late-bet", chance.pick(("seen-card", "face-up-card"))]
    return dict(zip(chance.shuffled(range(1, (coups or 2) + 1)), incidents, strict=False))


class LiveCoup:
    def __init__(
        self,
        table: Table,
        help: Collection[Help],
        planned: dict[int, Incident],
        given: Callable[[], str | None],
    ) -> None:
        """`given` is the answer to the question before: where several are right, it is played."""
        self._table, self._house, self._chance = table, table.house, table.setter.chance
        self._help = help
        self._given = given
        self._incident = None if "trouble" in help else self._pick_incident(planned)

    def __iter__(self) -> Iterator[Question]:
        table, step = self._table, None
        while not (step and step.verb == "clear"):
            if "money" in self._help:
                table.make_all("take", "pay", "mark")
            duty = table.felt.duty()
            yield from self._trouble(duty)
            step = yield from self._choose(duty, *self._beside(duty))
            if table.felt.coup:
                yield from self._details(table.felt.coup, step)
            table.make(step)

    def _choose(self, duty: Duty, *more: Part) -> Generator[Question, None, Step]:
        """Gives the step that is played: the trainee's own, if it is right."""
        table, felt = self._table, self._table.felt
        placed, paid = felt.placed, felt.winnings
        open_bets = {
            seat: [bet for bet in placed.get(seat, {}) if bet not in paid.get(seat, {})]
            for seat in table.bettors.seated
        }
        form, right = Actions(self._house, open_bets), [step.move for step in duty.steps]
        judge = partial(_mistake, felt, duty.skill)
        scene = Scene(self._house, more)
        yield table.asked(action.ask(scene, form, right, duty.skill, duty.reason, judge))
        played = form.moves.get(self._given() or "")
        return duty.steps[right.index(played) if played in right else 0]

    def _beside(self, duty: Duty) -> Iterator[Part]:
        table, coup = self._table, self._table.felt.coup
        if duty.skill == "close":
            yield seats.sign_for(self._house, table.felt.placed)
        if duty.skill == "pass" and table.gives_up_the_shoe and table.bettors.holder:
            yield GivesUp(table.bettors.holder)
        if "rules" in self._help and coup and len(coup.banker) == 2:
            yield DrawingRule(coup.total("banker") if len(coup.player) == 3 else None)

    def _details(self, coup: Coup, step: Step) -> Iterator[Question]:
        """What a step leaves open: its words, its chips or its seat."""
        table, house = self._table, self._house
        fewest = None if "chips" in self._help else stack_for(step.amount, house.chips)
        if step.verb == "call" and "calls" in self._help:
            yield from guided.totals(table, coup)
            yield from guided.result(table, coup)
        elif step.verb == "call":
            judge = partial(call.gross_in, house, coup)
            yield table.asked(replace(call.ask(house, coup), gross=judge), about_bets=False)
        elif step.verb == "pay" and step.spot and fewest:
            won = table.felt.dues(coup)[step.spot]
            yield table.asked(chips.ask(house, coup, won, fewest), step.seat)
        elif step.verb in ("pay", "mark"):
            yield guided.amount(table, coup, step)
        elif step.verb == "pass":
            yield guided.holder(table, coup)

    # What goes wrong

    def _pick_incident(self, planned: dict[int, Incident]) -> Incident | None:
        incident = planned.get(self._table.number)
        # The planned ones are part of the one in six.
        if not incident and self._chance.happens(_SOMETHING_IS_WRONG / (3 if planned else 1)):
            incident = self._chance.weighted(_INCIDENTS)
        room = len(self._table.shoe) - self._house.shoe.cut_card >= _CARDS_FOR_A_REMEDY
        return "late-bet" if incident in _WITH_A_CARD and not room else incident

    def _trouble(self, duty: Duty) -> Iterator[Question]:
        """The coup's incident, if this is its moment. The table is then put right."""
        table, incident = self._table, self._incident
        felt = table.felt
        new_cards = felt.coup if duty.skill == "call" else None
        if incident == "bad-bet":
            table.felt = felt.with_bets(table.bettors.with_a_wrong_bet(felt.placed))
            limits = seats.ask_limits(self._house, table.felt.placed)
            yield from self._stop("bad-bet", limits.reason)
            yield table.asked(limits)
        elif incident == "face-up-card" and duty.skill == "deal":
            yield from self._ruling(incident, LoneCard("in-shoe", table.shoe[0]))
            self._carry_out(incident)
        elif incident == "late-bet" and new_cards:
            if new_cards.next_card and not self._chance.happens(_BEFORE_THE_LAST_CARD):
                return
            cheat = table.bettors.cheat(felt.placed, new_cards)
            table.felt = felt.with_bets(cheat.placed)
            yield from self._ruling(incident, why=cheat.in_words(self._house))
        elif (incident == "seen-card" or incident == "unseen-card") and new_cards:
            if new_cards.next_card:
                return
            card = table.shoe.popleft()
            shown = LoneCard("extra", card if incident == "seen-card" else None)
            yield from self._ruling(incident, shown)
            table.shoe.appendleft(card)
            self._carry_out(incident)
        else:
            return
        table.felt, self._incident = felt, None

    def _ruling(self, case: Irregularity, *shown: Part, why: str = "") -> Iterator[Question]:
        skill = {"late-bet": "late-bet", "unseen-card": "extra-card"}.get(case, "exposed-card")
        yield from self._stop(skill, sentences(remedy.what_happened(case), why), *shown)
        question = remedy.ask_ruling(self._house, case, shown, why)
        yield self._table.asked(question, about_bets=case == "late-bet")

    def _stop(self, skill: str, why: str, *shown: Part) -> Iterator[Question]:
        """The scene is the one that the next duty has, or its parts would give this one away."""
        usual = self._beside(self._table.felt.duty())
        reason = sentences(why, _("Stop and call the supervisor. Never decide alone."))
        yield from self._choose(Duty([Step("supervisor")], skill, reason), *usual, *shown)

    def _carry_out(self, case: Irregularity) -> None:
        """Apply the remedy for the card at the front of the shoe. Under any other, it plays."""
        table = self._table
        match remedy_for(self._house, case):
            case "burn":
                table.burn(1)
            case "burn-by-value":
                table.burn(1 + burn_value(table.shoe[0]))
            case "no-bet-coup":
                table.burn(len(table.coming.dealt))


def _mistake(felt: Felt, skill: str, move: Move) -> Mistake:
    mistake = felt.mistake(move, f"action.{skill}")
    if skill in ("late-bet", "exposed-card"):  # whatever was done, it was that
        return Mistake(gross="played-on", cost=mistake.cost)
    return mistake
