"""The table with a scripted dealer. The trainee lets each coup go, or stops it and says why."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from trainer.language import _, sentences
from trainer.practice.coach.history import History
from trainer.practice.kinds import audit, draw, watch, winner
from trainer.practice.kinds.seats import Dues, Spot
from trainer.practice.kinds.watch import OK, SORTS, VERDICTS, Sort
from trainer.practice.question import Blame, Question
from trainer.practice.scene import Cards, Layout, Scene
from trainer.practice.table.felt import Felt, Step
from trainer.practice.table.script import Faults, Script
from trainer.practice.table.shift import replayed
from trainer.practice.table.table import Table
from trainer.rules.chance import Chance
from trainer.rules.coup import SIDES, Coup
from trainer.rules.faults import rightful_coup
from trainer.rules.house import House
from trainer.rules.money import Cost, Money, cost_of
from trainer.rules.record import Record
from trainer.rules.working import explain

FAULTY = 1 / 6  # of the coups
SLOWEST, EXAM_PACE, FASTEST = 3.0, 2.0, 1.5  # seconds for each step

# These are decided apart from the fault, so that neither is a sign of one.
_A_TRICKY_DRAW = 0.3
_A_BET_CHANGES_IN_TIME = 0.2

_FEW_COUPS_ALLOW = ("cards", "winner")  # so they are chosen more often, where one does
_LOOKS_BACK = 20  # coups, for the pace
_A_MISS_UNDOES = 4  # right answers


class Watching:
    def __init__(
        self,
        table: Table,
        history: History,
        given: Callable[[], str | None],
        exam_of: int | None,
        records: Sequence[Record],
    ) -> None:
        """An exam of so many coups has its faults planned, and takes no notice of the past."""
        self._table, self._house, self._chance = table, table.house, table.setter.chance
        self._history = history
        self._given = given
        self._records = records
        self._is_exam = exam_of is not None
        self._faulty, self._to_plant = _plan_faults(self._chance, exam_of)

    def coup(self) -> Iterator[Question]:
        table, scenes = self._table, list[Scene]()
        if self._records:
            script, right = self._recorded(self._records[table.number - 1])
        else:
            scenes += self._change_in_time()
            script, right = self._scripted()
        due = table.felt.dues(right) if right else {}
        scenes.append(table.scene())
        moment = self._perform(script, scenes)
        cost = _cost(table.felt, due) if right else None
        question = self._ask(script, scenes, moment, due, cost)
        yield question
        if script.follow_up and not self._is_exam and question.accepts(self._given() or ""):
            yield _at(question.scene, replace(script.follow_up, coup=table.number))

    def _recorded(self, record: Record) -> tuple[Script, Coup | None]:
        """Also gives the coup by the rules, unless that needs a card that was never drawn."""
        table = self._table
        table.bring_up(record.coup.dealt)
        table.felt, script = replayed(self._house, record)
        table.bettors.sit_at([seat for seat, _bet in table.felt.stakes])
        return script, rightful_coup(record.coup)

    def _change_in_time(self) -> Iterator[Scene]:
        """Now and then, the layout before one more bet goes down."""
        table, felt = self._table, self._table.felt
        if self._chance.happens(_A_BET_CHANGES_IN_TIME):
            late = self._chance.pick(list(felt.placed))
            table.felt = felt.with_bets({**felt.placed, late: {}})
            yield table.scene()
            table.felt = felt

    def _scripted(self) -> tuple[Script, Coup]:
        """Whether a coup is faulty never turns on its cards or its bets; only the fault does."""
        table, chance = self._table, self._chance
        if chance.happens(_A_TRICKY_DRAW):
            table.bring_up(audit.dealt_rightly(table.setter).dealt)
        faults = Faults(table)
        if not (table.number in self._faulty if self._is_exam else chance.happens(FAULTY)):
            return faults.none, table.coming
        # Any coup allows a fault of procedure, so one sort is always found.
        script = chance.pick(next(filter(None, map(faults.of_sort, self._sorts_to_try()))))
        if script.sorts[0] in self._to_plant:
            self._to_plant.remove(script.sorts[0])
        return script, table.coming

    def _sorts_to_try(self) -> Iterator[Sort]:
        yield from self._to_plant
        weights = {sort: self._weight(sort) for sort in SORTS}
        while weights:
            yield (sort := self._chance.weighted(weights))
            del weights[sort]

    def _weight(self, sort: Sort) -> float:
        latest = [] if self._is_exam else self._history.of(f"watch.{sort}")[-3:]
        misses = sum(not answer.correct for answer in latest)
        return (2 if sort in _FEW_COUPS_ALLOW else 1) * (1 + misses)

    def _pace(self) -> float:
        if self._is_exam:
            return EXAM_PACE
        latest = self._history.in_order(watch.WATCH.labels)[-_LOOKS_BACK:]
        level = max(0, sum(1 if answer.correct else -_A_MISS_UNDOES for answer in latest))
        return round(SLOWEST - (SLOWEST - FASTEST) * level / _LOOKS_BACK, 2)

    def _perform(self, script: Script, scenes: list[Scene]) -> int | None:
        """Add the scene after each step. Gives the first that the table would not accept."""
        table, moment = self._table, None
        last_card = max(at for at, step in enumerate(script.steps) if step.verb in SIDES)
        for at, step in enumerate(script.steps):
            if step.verb == "clear":
                self._pass_the_shoe(script)
            if script.sorts and moment is None and step not in table.felt.duty().steps:
                moment = len(scenes)
            table.make(step)
            if script.moved and at == last_card:
                table.felt = table.felt.with_bets(script.moved)
                moment = len(scenes)
            scenes.append(table.scene(in_hand=step.seat, about_bets=step.verb in SIDES))
        return moment

    def _pass_the_shoe(self, script: Script) -> None:
        """By the dealer's own call. Nobody gives it up unasked, which would look like a fault."""
        table, coup = self._table, self._table.felt.coup
        if table.bettors.holder and coup and (script.called or coup.winner) == "player":
            table.make(Step("pass"))
        table.felt = replace(table.felt, shoe_passes=False)

    def _ask(
        self, script: Script, scenes: list[Scene], moment: int | None, due: Dues, cost: Cost | None
    ) -> Question:
        house, steps = self._house, tuple(scene.with_stacks() for scene in scenes)
        coup = next(scene.coup for scene in reversed(steps) if scene.coup)
        expected = script.sorts[0] if script.sorts else OK
        reason = _("The coup was clean.")
        if script.sorts:
            reason = sentences(VERDICTS[expected], script.why, _cost_in_words(house, cost))
        if moment is None:
            moment = _looks_wrong(coup, steps)
        return Question(
            kind="watch",
            skill=f"watch.{expected}",
            scene=steps[moment],
            prompt=_(
                "All ok, or what was wrong: cards, value, winner, money, procedure or bettor?"
            ),
            form=watch.FORM,
            expected=expected,
            reason=reason,
            coup=self._table.number,
            also_right=script.sorts.__contains__,
            blame=None if script.sorts else partial(_false_alarm, house, coup, due),
            cost=lambda given: cost if cost and given == OK else (0, 0),  # any stop saves the money
            steps=steps,
            pace=self._pace(),
            moment=moment,
        )


def _plan_faults(chance: Chance, coups: int | None) -> tuple[set[int], list[Sort]]:
    """An exam's faulty coups and their sorts. Neither can be told by counting those that came."""
    if not coups:
        return set(), []
    least = max(1, round(coups * FAULTY))
    count = least + chance.below(least // 4 + 1)
    more = [chance.pick(list(SORTS)) for _fault in range(count - len(SORTS))]
    return set(chance.shuffled(range(1, coups + 1))[:count]), chance.shuffled([*SORTS, *more])


def _at(moment: Scene, question: Question) -> Question:
    """The question, with the table as it lay at that moment."""
    layout, parts = moment.find(Layout), question.scene.parts
    assert layout
    cards = [] if question.scene.coup or not moment.coup else [Cards(moment.coup)]
    layout = replace(layout, matters=False, in_hand=None)
    return replace(question, scene=Scene(moment.house, (layout, *cards, *parts)).with_stacks())


def _cost(felt: Felt, due: Dues) -> Cost:
    """What the dealer gave each bet, against what was due to it."""
    marks = felt.house.commission.marked
    gains: Counter[Spot] = Counter()
    for spot, right in due.items():
        gains[spot] -= right.net - (right.commission if marks else 0)
    for step in felt.done:
        assert step.spot
        bet, stake = felt.house.bets[step.spot[1]], felt.stakes[step.spot]
        lost: Money = felt.house.settle_by(None, bet, stake).played
        gains[step.spot] += {"take": -lost, "pay": step.amount, "mark": -step.amount}[step.verb]
    return cost_of(*gains.values())


def _cost_in_words(house: House, cost: Cost | None) -> str:
    if not cost:
        return ""
    over, under = map(house.money, cost)
    if all(cost):
        return _(
            "If nobody stops it, bettors get {over} too much and {under} too little.",
            over=over,
            under=under,
        )
    if cost[0]:
        return _("If nobody stops it, the house loses {amount}.", amount=over)
    if cost[1]:
        return _("If nobody stops it, bettors lose {amount}.", amount=under)
    return _("This time it costs no money.")


def _looks_wrong(coup: Coup, steps: Sequence[Scene]) -> int:
    """The call of a tricky draw; or else the last step with the cards on the table."""
    tricky = [side for side in SIDES if draw.skill_of(coup.ruling(side)) in draw.TRICKY]
    cards = coup.before(tricky[-1]) if tricky else coup
    return max(at for at, scene in enumerate(steps) if scene.coup == cards)


def _false_alarm(house: House, coup: Coup, due: Dues, given: str) -> Blame:
    """Why the thing that the trainee doubted was right."""
    why = {
        "cards": sentences(*dict.fromkeys(coup.ruling(side).reason for side in SIDES)),
        "money": sentences(
            *(
                sentences(_("Seat {seat}.", seat=spot[0]), explain(house, settled, coup))
                for spot, settled in due.items()
                if settled.result != "lose"
            )
        )
        or _("Every bet lost, and was taken."),
        "procedure": _("The dealer closed the betting, took, paid and cleared, in that order."),
        "bettor": _("No bet changed after the betting was closed."),
    }
    cost = _("A false alarm stops the game for nothing.")
    return Blame(f"watch.{OK}", sentences(cost, why.get(given) or winner.ask(house, coup).reason))
