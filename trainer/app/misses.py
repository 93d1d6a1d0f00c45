"""A miss, ready to be shown again. It is made from the log's row alone."""

import re

from msgspec import Struct

from trainer.language import _, reworded
from trainer.practice.kinds import kind_of
from trainer.practice.kinds.draw import RuleRow, rule_row
from trainer.practice.question import Answer
from trainer.practice.scene import Scene
from trainer.rules.house import House
from trainer.words import printable

# It does not end within a quoted call, which has full stops of its own.
_FIRST_SENTENCE = re.compile(
    r"(?:“[^”]*”|「[^」]*」|«[^»]*»|[^“「«])+?(?:(?<=[.。][”」»])|(?<=。)|(?<=\.)(?= ))"
)


class Miss(Struct, frozen=True):
    place: str
    scene: Scene
    prompt: str
    said: str
    reason: str
    rule_row: RuleRow | None

    @property
    def reasons(self) -> list[str]:
        """Its first sentence gives the answer, and has a line to itself."""
        end = first.end() if (first := _FIRST_SENTENCE.match(self.reason)) else 0
        return [line for line in (self.reason[:end], self.reason[end:].lstrip()) if line]


def place_of(number: int, coup: int | None, count: int | None = None) -> str:
    if coup and count:
        return _("Coup {number} of {count}", number=coup, count=count)
    if count:
        return _("Question {number} of {count}", number=number, count=count)
    return _("Coup {number}", number=coup) if coup else _("Question {number}", number=number)


def miss_of(answer: Answer, house: House) -> Miss:
    scene = Scene.from_json(house, answer.scene)
    coup, side = scene.coup, answer.side
    is_a_draw = kind_of(answer.skill) == "draw"
    return Miss(
        place=place_of(answer.number, answer.coup),
        scene=scene,
        prompt=printable(reworded(answer.question)),
        said=printable(reworded(answer.said) or _("Your answer: {answer}.", answer=answer.given)),
        reason=printable(reworded(answer.reason)),
        rule_row=rule_row(coup.before(side), side) if is_a_draw and coup and side else None,
    )
