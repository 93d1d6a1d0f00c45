"""Reading the value of a mixed stack of chips."""

from collections.abc import Iterator
from functools import partial

from trainer.practice.forms import Amount
from trainer.practice.question import Question, Skill, WrongMethod
from trainer.practice.scene import Scene
from trainer.practice.setter import Setter
from trainer.rules.chips import stack_value
from trainer.rules.money import format_money

METHODS: tuple[WrongMethod, ...] = ()

_COLOURS = {"one-colour": 1, "two-colours": 2, "three-colours": 3, "four-colours": 4}
_TALLEST_PILE = 5


def skills(setter: Setter) -> Iterator[Skill]:
    for name, colours in _COLOURS.items():
        if colours <= len(setter.house.chips):
            yield Skill(f"stack.{name}", "Reading stacks", partial(_build, setter, name))


def describe(parts: list[str]) -> str:
    return f"A stack of {parts[0].replace('-', ' ')}"


def _build(setter: Setter, name: str) -> Question:
    house, chance, colours = setter.house, setter.chance, _COLOURS[name]
    # Real stacks mix neighbouring chips, not a 1,000 with a quarter.
    start = chance.below(max(1, len(house.chips) - colours))
    chips = sorted(chance.shuffled(list(house.chips)[start : start + colours + 1])[:colours])
    least = 2 if colours == 1 else 1
    stack = tuple((chip, least + chance.below(_TALLEST_PILE + 1 - least)) for chip in chips[::-1])
    piles = (f"{n} × {house.money(chip)} is {house.money(n * chip)}" for chip, n in stack)
    return Question(
        kind="stack",
        skill=f"stack.{name}",
        scene=Scene(house, stack=stack, notes=(f"House: {house.name}",)),
        prompt="How much is in the stack?",
        form=Amount(house),
        expected=format_money(stack_value(stack)),
        reason=f"{house.money(stack_value(stack))}. From the highest down: {', '.join(piles)}.",
    )
