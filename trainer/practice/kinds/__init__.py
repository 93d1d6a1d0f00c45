"""The kinds of question that can be built for a chosen skill: one module each.

A module is named after its kind, and is found by being here. It has `skills(dealer)`,
`describe(parts)` to put a skill's name into words, and `METHODS`, the known wrong ways to answer.
"""

from collections.abc import Iterable
from importlib import import_module
from pkgutil import iter_modules
from typing import Protocol, cast

from trainer.practice.dealer import Dealer
from trainer.practice.question import Method, Skill


class Kind(Protocol):
    METHODS: tuple[Method, ...]

    def skills(self, dealer: Dealer) -> Iterable[Skill]: ...

    def describe(self, parts: list[str]) -> str: ...


KINDS = tuple(sorted(module.name for module in iter_modules(__path__)))


def kind(name: str) -> Kind:
    return cast(Kind, import_module(f"{__name__}.{name}"))


def kind_of(skill: str) -> str:
    return skill.partition(".")[0]


def skills_of(dealer: Dealer, kinds: Iterable[str]) -> list[Skill]:
    """Every skill of these kinds that this house has."""
    return [skill for name in KINDS if name in kinds for skill in kind(name).skills(dealer)]


def methods() -> list[Method]:
    return [method for name in KINDS for method in kind(name).METHODS]


def describe(skill: str) -> str:
    """A skill's name in words: "Banker 3 against 8"."""
    first, *parts = skill.split(".")
    if first in KINDS:
        return kind(first).describe(parts)
    return ": ".join([first, *parts]).replace("-", " ").capitalize()
