"""Which house a skill belongs to."""

from trainer.practice.kinds import kind_named, kind_of
from trainer.rules.house import House


def scope_of(skill: str, house: House) -> str:
    """Empty for a skill of the game itself. Any other is a different skill in each house."""
    return house_scope(house) if kind_named(kind_of(skill)).of_the_house else ""


def house_scope(house: House) -> str:
    return scope_named(house.name, house.key)


def scope_named(name: str, key: str) -> str:
    # Both, because two casinos' files may be called house.toml, and a copy may keep its name.
    return f"{name} ({key})"
