"""A drill, and the skills it picks in one house."""

from collections import defaultdict
from typing import Literal

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.files import Source
from trainer.practice.exams import Mark
from trainer.practice.kinds import KINDS, PICKABLE, kind_of, skills_of
from trainer.practice.question import Deal, Skill
from trainer.practice.setter import Setter
from trainer.practice.stakes import StakeRange
from trainer.words import did_you_mean, printable, quoted

# What a house may simply not have, so that one drill file can serve every house.
_LACKING = {
    "commission": "takes no commission",
    "payout.main": "has no Player, Banker or Tie bet",
    "payout.side": "has no side bets",
    "chips": "has no chips that suit its limits: give it a `chips` key",
    "colour-up": "has no chips that can be changed for higher ones",
}


class Drill(Struct, frozen=True):
    source: Source
    key: str
    title: str
    about: str
    lesson: str
    deal: Deal
    count: int | None  # questions, or coups; None is a whole shoe at the table
    skills: dict[str, float]  # the start of a skill's name, and its share
    stakes: StakeRange
    house: str
    seed: int | Literal["ask"] | None
    time_limit: float | None  # seconds for each question
    marks: dict[str, Mark]  # by kind
    busy: float  # percent of the seats
    due_only: bool
    attempts: int | None = None  # that each trainee has at an exam
    fatal: tuple[str, ...] = ()  # kinds, or starts of skills' names, in which one miss fails it

    @property
    def is_exam(self) -> bool:
        return bool(self.marks)

    @property
    def deals_coups(self) -> bool:
        return self.deal in ("shoe", "table", "live")

    @property
    def kinds(self) -> tuple[str, ...]:
        """The kinds of question it may ask."""
        if self.deals_coups:
            return tuple(key for key, kind in KINDS.items() if self.deal in kind.deals)
        return tuple(dict.fromkeys(kind_of(start) for start, share in self.skills.items() if share))


class Share(Struct, frozen=True):
    weight: float
    skills: tuple[Skill, ...]
    # Also those that cannot arise: leaving them out would change the rest of a seed's paper.
    with_stand_ins: tuple[Skill, ...] = ()


def shares_of(drill: Drill, setter: Setter) -> list[Share]:
    """The drill's skills, each under the longest of its names that matches."""
    house = setter.house
    skills = skills_of(setter, {kind_of(start) for start in drill.skills})
    starts = {start for skill in skills for start in _starts(skill.name)}
    for start in drill.skills:
        if start not in starts and not any(
            s in _LACKING and s not in starts for s in _starts(start)
        ):
            raise CroupierError(
                f"{printable(drill.source.path.name)}: skills.{printable(start)}: no skill in the "
                f"{house.name} house starts with {quoted(start)}."
                f"{did_you_mean(start, sorted(starts | set(PICKABLE)))}"
            )
    groups = defaultdict(list)
    for skill in skills:
        matches = [start for start in _starts(skill.name) if start in drill.skills]
        if matches and drill.skills[matches[-1]]:
            groups[matches[-1]].append(skill)
    if not groups:
        asked = {part for start in drill.skills for part in _starts(start)}
        lacks = [lack for start, lack in _LACKING.items() if start in asked - starts]
        raise CroupierError(
            f"The {house.name} house {lacks[0] if lacks else 'has none of its skills'}, so "
            f"{quoted(drill.key)} has nothing to ask. `croupier houses` lists other houses."
        )
    return [
        Share(drill.skills[start], tuple(s for s in found if s.arises) or (*found,), (*found,))
        for start, found in sorted(groups.items())
    ]


def _starts(name: str) -> list[str]:
    """A name's leading segments, from the shortest to the whole of it."""
    parts = name.split(".")
    return [".".join(parts[:end]) for end in range(1, len(parts) + 1)]
