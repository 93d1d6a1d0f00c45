"""Paying a win in chips."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from trainer.practice.forms import Chips
from trainer.practice.kinds.payout import beside
from trainer.practice.pay_lines import coup_for_line
from trainer.practice.question import Question, Skill, WrongMethod
from trainer.practice.scene import Scene, house_note
from trainer.practice.setter import Setter
from trainer.rules.bets import Bet, PayLine
from trainer.rules.chips import Stack, neatest
from trainer.rules.money import Money
from trainer.rules.working import explain

METHODS: tuple[WrongMethod, ...] = ()

_WORDS = {
    "even-money": "even money",
    "commission": "a win less commission",
    "odds": "a win at odds",
}


def skills(setter: Setter) -> Iterator[Skill]:
    house = setter.house
    lines = defaultdict(list)
    for bet in house.bets.values():
        for line in bet.pays:
            if line.odds and any(_payable(setter, bet, line)):
                withheld = line.commission and not house.commission.marked
                sort = "commission" if withheld else "even-money" if line.multiple == 1 else "odds"
                lines[sort].append((bet, line))
    for sort in _WORDS:
        if sort in lines:
            name = f"chips.{sort}"
            yield Skill(name, "Paying in chips", partial(_build, setter, name, lines[sort]))


def describe(parts: list[str]) -> str:
    return f"Paying {_WORDS[parts[0]]} in chips"


def _payable(setter: Setter, bet: Bet, line: PayLine) -> Iterator[tuple[Money, Stack]]:
    """Stakes whose pay the house's chips can make, from the least up."""
    house, stakes = setter.house, setter.stakes.every(bet)
    for stake in stakes[:: len(stakes) // 500 * 10 + 1]:
        if stack := neatest(house.settle_by(line, bet, stake).pay, house.chips):
            yield stake, stack


def _build(setter: Setter, skill: str, lines: list[tuple[Bet, PayLine]]) -> Question:
    house = setter.house
    bet, line = setter.chance.pick(lines)
    stacks = dict(_payable(setter, bet, line))
    stake = setter.stakes.among(list(stacks))
    coup = coup_for_line(setter, bet, line)
    form = Chips(house)
    expected = form.spell(stacks[stake])
    notes = (*beside(setter, bet), house_note(house), form.how_to_type)
    return Question(
        kind="chips",
        skill=skill,
        scene=Scene(house, coup, rack=True, bet=bet, stake=stake, notes=notes),
        prompt="Which chips pay it?",
        form=form,
        expected=expected,
        reason=f"{explain(house, house.settle_by(line, bet, stake), coup)} "
        f"Neatest: {form.show(expected)}.",
        remark=f"Neatest: {form.show(expected)}.",
    )
