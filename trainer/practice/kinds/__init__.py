"""The kinds of question that can be built for a chosen skill: one module each.

A module is named after its kind, and is found by being here. It has `skills(setter)`,
`describe(parts)` to put a skill's name into words, and `METHODS`, the known wrong ways to answer.
"""

from collections.abc import Iterable
from importlib import import_module
from pkgutil import iter_modules
from typing import Protocol, cast

from trainer.practice.question import Skill, WrongMethod
from trainer.practice.setter import Setter


class Kind(Protocol):
    METHODS: tuple[WrongMethod, ...]

    def skills(self, setter: Setter) -> Iterable[Skill]: ...

    def describe(self, parts: list[str]) -> str: ...


KINDS = tuple(sorted(module.name for module in iter_modules(__path__)))

# These are asked only as the table's procedure brings them up, so they have no module.
_AT_THE_TABLE = {
    "burn.pips": "The burn, for an ace to a nine",
    "burn.ten": "The burn, for a ten or a court",
    "burn.fixed": "The burn",
    "limits.in-order": "Accepting bets that are in order",
    "limits.under": "Spotting a bet under the minimum",
    "limits.over": "Spotting a bet over the maximum",
    "limits.step": "Spotting a bet that is not in whole steps",
    "limits.excluded": "Spotting two bets that one seat may not have",
    "limits.alone": "Spotting a bet that may not stand alone",
    "losers.win": "Taking the losing bets",
    "losers.tie": "Taking the losing bets on a tie",
    "pay-order.several": "Paying several seats in order",
    "pay-order.one-or-none": "Finding the one seat to pay, or none",
    "change.commission": "Giving change for commission",
    "shoe-holder.stays": "Leaving the shoe with its holder",
    "shoe-holder.passes": "Passing the shoe on a Player win",
    "shoe-holder.given-up": "Passing a shoe that is given up",
    "last-coup.during": "The last coup, after a cut card in mid-coup",
    "last-coup.before": "The last coup, after a cut card between coups",
}


def kind(name: str) -> Kind:
    return cast(Kind, import_module(f"{__name__}.{name}"))


def kind_of(skill: str) -> str:
    return skill.partition(".")[0]


def skills_of(setter: Setter, kinds: Iterable[str]) -> list[Skill]:
    """Every skill of these kinds that this house has."""
    return [skill for name in KINDS if name in kinds for skill in kind(name).skills(setter)]


def methods() -> list[WrongMethod]:
    return [method for name in KINDS for method in kind(name).METHODS]


def describe(skill: str) -> str:
    """A skill's name in words: "Banker 3 against 8"."""
    first, *parts = skill.split(".")
    if first in KINDS:
        return kind(first).describe(parts)
    return _AT_THE_TABLE.get(skill, skill)
