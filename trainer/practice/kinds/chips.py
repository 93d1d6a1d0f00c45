"""Paying a win in chips."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from trainer.language import N_, _, sentences
from trainer.practice.forms.chips import Chips
from trainer.practice.kinds.payout import beside
from trainer.practice.question import Blame, Kind, Question, Skill
from trainer.practice.scene import Cards, Part, Rack, Scene, Stake, Terms
from trainer.practice.setter import Setter, coup_for_line
from trainer.rules.bets import Bet, PayLine
from trainer.rules.chips import (
    SPARE_CHIPS,
    Stack,
    is_tidy,
    neatest,
    stack_for,
    stack_size,
    stack_value,
)
from trainer.rules.coup import Coup
from trainer.rules.house import House, Settlement
from trainer.rules.money import Money, cost_of
from trainer.rules.working import explain

_LABELS = {
    "chips.even-money": N_("Paying even money in chips"),
    "chips.commission": N_("Paying a win less commission in chips"),
    "chips.odds": N_("Paying a win at odds in chips"),
}


def ask(
    house: House, coup: Coup, won: Settlement, fewest: Stack, more: tuple[Part, ...] = ()
) -> Question:
    assert won.line
    form, skill = Chips(house), _skill(house, won.line)
    neat = _("Fewest chips: {chips}.", chips=form.show(form.spell(fewest)))
    return Question(
        kind="chips",
        skill=skill,
        scene=Scene(house, (Cards(coup), Stake(won.bet.key, won.stake), Rack(), *more, Terms())),
        prompt=_("Which chips pay it?"),
        form=form,
        expected=form.spell(fewest),
        reason=sentences(explain(house, won, coup), neat),
        remark=neat,
        also_right=lambda given: is_tidy(form.stack(given), fewest, house.chips),
        blame=partial(too_many, form, skill, fewest, SPARE_CHIPS),
        cost=lambda given: cost_of(stack_value(form.stack(given)) - won.pay),
        worth=won.pay,
    )


def too_many(form: Chips, skill: str, model: Stack, spare: int, given: str) -> Blame | None:
    """For the right amount in more chips than a supervisor would accept."""
    stack = form.stack(given)
    used = stack_size(stack)
    if stack_value(stack) != stack_value(model) or used <= stack_size(model) + spare:
        return None
    why = _("The amount is right, but {count} chips is too many. Use higher chips.", count=used)
    return Blame(skill, why)


def _skill(house: House, line: PayLine) -> str:
    if line.commission and not house.commission.marked:
        return "chips.commission"
    return "chips.even-money" if line.multiple == 1 else "chips.odds"


def _skills(setter: Setter) -> Iterator[Skill]:
    lines = defaultdict(list)
    for bet in setter.house.bets.values():
        for line in bet.pays:
            if line.odds and any(_few_chips(setter, bet, line)):
                lines[_skill(setter.house, line)].append((bet, line))
    for name in _LABELS:
        if name in lines:
            yield Skill(name, "chips", _("Paying in chips"), partial(_build, setter, lines[name]))


def _few_chips(setter: Setter, bet: Bet, line: PayLine) -> Iterator[Money]:
    """Stakes that are paid in a handful of chips, from the least up."""
    house, stakes = setter.house, setter.stakes.every(bet)
    for stake in stakes[:: len(stakes) // 500 * 10 + 1]:
        if neatest(house.settle_by(line, bet, stake).pay, house.chips):
            yield stake


def _build(setter: Setter, lines: list[tuple[Bet, PayLine]]) -> Question:
    house = setter.house
    bet, line = setter.chance.pick(lines)
    won = house.settle_by(line, bet, setter.stakes.among(list(_few_chips(setter, bet, line))))
    fewest = stack_for(won.pay, house.chips)
    assert fewest
    return ask(house, coup_for_line(setter, bet, line), won, fewest, beside(setter, bet))


CHIPS = Kind("chips", N_("Paying in chips"), _LABELS, skills=_skills, deals=("live",))
