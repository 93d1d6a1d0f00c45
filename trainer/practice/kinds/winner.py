"""Which hand wins."""

from collections.abc import Iterator
from functools import partial

from trainer.language import N_, _, sentences
from trainer.practice.forms.call import spoken
from trainer.practice.forms.form import Form
from trainer.practice.question import Kind, Question, Skill
from trainer.practice.scene import Cards, Scene
from trainer.practice.setter import Setter
from trainer.rules.coup import NAMES, SIDES, WINNERS, Coup, Winner
from trainer.rules.house import House

FORM = Form({winner[0]: winner for winner in WINNERS})


def ask(house: House, coup: Coup) -> Question:
    sums = (
        _(
            "{hand}: {cards} makes {total}.",
            hand=NAMES[side],
            cards=" + ".join(str(card.value) for card in coup.hand(side)),
            total=coup.total(side),
        )
        for side in SIDES
    )
    return Question(
        kind="winner",
        skill=f"winner.{coup.winner}",
        scene=Scene(house, (Cards(coup),)),
        prompt=_("Winner?"),
        form=FORM,
        expected=coup.winner,
        reason=sentences(result(coup), *sums),
        call=spoken(house.calls.phrases(coup)[-1:]),
    )


def result(coup: Coup) -> str:
    """As a sentence of its own."""
    return _("{result}.", result=coup.result)


def _skills(setter: Setter) -> Iterator[Skill]:
    for winner in WINNERS:
        yield Skill(f"winner.{winner}", "winner", _("The result"), partial(_build, setter, winner))


def _build(setter: Setter, winner: Winner) -> Question:
    return ask(setter.house, setter.any_coup(lambda coup: coup.winner == winner))


WINNER = Kind(
    "winner",
    N_("Winners"),
    labels={
        "winner.player": N_("Calling a Player win"),
        "winner.banker": N_("Calling a Banker win"),
        "winner.tie": N_("Calling a tie"),
    },
    skills=_skills,
    deals=("shoe", "table"),
    of_the_house=False,
)
