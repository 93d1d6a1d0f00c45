"""Which hand wins."""

from collections.abc import Iterator
from functools import partial

from trainer.practice.forms import Form
from trainer.practice.question import Question, Skill, WrongMethod
from trainer.practice.scene import Scene
from trainer.practice.setter import Setter
from trainer.rules.coup import SIDES, WINNERS, Coup, Winner
from trainer.rules.house import House

FORM = Form({winner[0]: winner for winner in WINNERS})
METHODS: tuple[WrongMethod, ...] = ()


def ask(house: House, coup: Coup) -> Question:
    sums = (
        f"{side.title()}'s {' + '.join(str(card.value) for card in coup.hand(side))} "
        f"makes {coup.total(side)}"
        for side in SIDES
    )
    return Question(
        kind="winner",
        skill=f"winner.{coup.winner}",
        scene=Scene(house, coup),
        prompt="Winner?",
        form=FORM,
        expected=coup.winner,
        reason=f"{coup.result}. {' and '.join(sums)}.",
        call=f"{coup.result}.",
    )


def skills(setter: Setter) -> Iterator[Skill]:
    for winner in WINNERS:
        yield Skill(f"winner.{winner}", "The result", partial(_build, setter, winner))


def describe(parts: list[str]) -> str:
    return "Calling a tie" if parts == ["tie"] else f"Calling a {parts[0].title()} win"


def _build(setter: Setter, winner: Winner) -> Question:
    return ask(setter.house, setter.any_coup(lambda coup: coup.winner == winner))
