"""A hand's total."""

from collections.abc import Iterator
from functools import partial

from trainer.practice.forms import Digit
from trainer.practice.question import Question, Skill, WrongMethod
from trainer.practice.scene import Scene
from trainer.practice.setter import Setter
from trainer.rules.cards import Hand, total
from trainer.rules.coup import SIDES, Coup, Side
from trainer.rules.house import House

_SIZES = {2: "two", 3: "three"}
_CLASSES = {
    "small": "that add up to less than 10",
    "ace": "with an ace",
    "court": "with a court card",
    "ten-card": "with a ten",
    "exactly-ten": "that add up to exactly 10",
    "past-ten": "that add up past 10",
    "past-twenty": "that add up to 20 or more",
}
_REMINDERS = {0: "Tens and court cards count 0.", 1: "An ace counts 1."}
_MISCOUNTS = {
    "ten-as-one": {"T": 1},
    "ace-as-zero": {"A": 0},
    "courts-as-11-to-13": {"J": 11, "Q": 12, "K": 13},
}

METHODS = (
    WrongMethod("ten-as-one", "counting a ten as 1", "A ten counts 0.", "totals", ("total",), 1),
    WrongMethod("ace-as-zero", "counting an ace as 0", "An ace counts 1.", "totals", ("total",), 1),
    WrongMethod(
        "courts-as-11-to-13",
        "counting jacks, queens and kings as 11 to 13",
        "Every court card counts 0.",
        "totals",
        ("total",),
        1,
    ),
)


def ask(house: House, coup: Coup, side: Side) -> Question:
    hand = coup.hand(side)
    reminders = [text for value, text in _REMINDERS.items() if any(c.value == value for c in hand)]
    return Question(
        kind="total",
        skill=_skill(hand),
        scene=Scene(house, coup),
        prompt=f"{side.title()} total?",
        form=Digit(),
        expected=str(total(hand)),
        reason=" ".join([f"{side.title()} has {total(hand)}. {added_up(hand)}.", *reminders]),
        side=side,
        call=f"{side.title()} {total(hand)}.",
        traps={
            method: str(sum(values.get(card.rank, card.value) for card in hand) % 10)
            for method, values in _MISCOUNTS.items()
        },
    )


def added_up(hand: Hand) -> str:
    added = sum(card.value for card in hand)
    rest = f", and only the last digit counts: {added % 10}" if added >= 10 else ""
    return f"{' + '.join(str(card.value) for card in hand)} = {added}{rest}"


def skills(setter: Setter) -> Iterator[Skill]:
    for size, word in _SIZES.items():
        for sort in _CLASSES:
            if (size, sort) != (2, "past-twenty"):
                name = f"total.{word}.{sort}"
                build = partial(_build, setter, size, name)
                yield Skill(name, f"{word.title()}-card totals", build, tricky=sort != "small")


def describe(parts: list[str]) -> str:
    size, sort = parts
    return f"{size.title()} cards {_CLASSES[sort]}"


def _build(setter: Setter, size: int, skill: str) -> Question:
    side = setter.chance.pick(SIDES)
    coup = setter.any_coup(lambda coup: _skill(coup.hand(side)[:size]) == skill)
    if size == 2:
        coup = coup.before("player")
    elif side == "player":
        coup = coup.before("banker")
    return ask(setter.house, coup, side)


def _skill(hand: Hand) -> str:
    added = sum(card.value for card in hand)
    ranks = {card.rank for card in hand}
    fits = {
        "past-twenty": added >= 20,
        "exactly-ten": added == 10,
        "ten-card": "T" in ranks,
        "court": bool(ranks & set("JQK")),
        "ace": "A" in ranks,
        "past-ten": added > 10,
    }
    sort = next((sort for sort, holds in fits.items() if holds), "small")
    return f"total.{_SIZES[len(hand)]}.{sort}"
