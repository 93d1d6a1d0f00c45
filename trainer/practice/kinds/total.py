"""A hand's total."""

from collections.abc import Iterator
from functools import cache, partial

from trainer.language import N_, _, sentences
from trainer.practice.forms.call import spoken
from trainer.practice.forms.form import Digit
from trainer.practice.question import Kind, Question, Skill, WrongMethod
from trainer.practice.scene import Cards, Scene
from trainer.practice.setter import Setter
from trainer.rules.cards import Card, Hand, total
from trainer.rules.coup import NAMES, SIDES, Coup, Side
from trainer.rules.house import House

_SIZES = {2: "two", 3: "three"}
_RULES = {2: N_("Two-card totals"), 3: N_("Three-card totals")}
_LABELS = {
    "total.two.small": N_("2 cards that add up to less than 10"),
    "total.two.ace": N_("2 cards with an ace"),
    "total.two.court": N_("2 cards with a picture card"),
    "total.two.ten-card": N_("2 cards with a ten"),
    "total.two.exactly-ten": N_("2 cards that add up to exactly 10"),
    "total.two.past-ten": N_("2 cards that add up to more than 10"),
    "total.three.small": N_("3 cards that add up to less than 10"),
    "total.three.ace": N_("3 cards with an ace"),
    "total.three.court": N_("3 cards with a picture card"),
    "total.three.ten-card": N_("3 cards with a ten"),
    "total.three.exactly-ten": N_("3 cards that add up to exactly 10"),
    "total.three.past-ten": N_("3 cards that add up to more than 10"),
    "total.three.past-twenty": N_("3 cards that add up to 20 or more"),
}
_REMINDERS = {0: N_("Tens and picture cards count 0."), 1: N_("An ace counts 1.")}
_MISCOUNTS = {
    "ten-as-one": {"T": 1},
    "ace-as-zero": {"A": 0},
    "courts-as-11-to-13": {"J": 11, "Q": 12, "K": 13},
}


def ask(house: House, coup: Coup, side: Side) -> Question:
    hand = coup.hand(side)
    reminders = [
        _(text) for value, text in _REMINDERS.items() if any(c.value == value for c in hand)
    ]
    return Question(
        kind="total",
        skill=_skill(hand),
        scene=Scene(house, (Cards(coup, side),)),
        prompt=_("{hand} total?", hand=NAMES[side]),
        form=Digit(),
        expected=str(total(hand)),
        reason=sentences(
            _("{hand} has {total}.", hand=NAMES[side], total=total(hand)),
            added_up(hand),
            *reminders,
        ),
        side=side,
        call=spoken([house.calls.say_total(side, total(hand), two_cards=len(hand) == 2)]),
        by_method=miscounts(hand),
    )


def miscounts(hand: Hand) -> dict[str, str]:
    """The total by each wrong method."""
    return {
        method: str(sum(values.get(card.rank, card.value) for card in hand) % 10)
        for method, values in _MISCOUNTS.items()
    }


def added_up(hand: Hand) -> str:
    added = sum(card.value for card in hand)
    working = _("{result}.", result=f"{' + '.join(str(card.value) for card in hand)} = {added}")
    return sentences(
        working, _("Keep the last digit: {digit}.", digit=added % 10) if added >= 10 else ""
    )


def _skills(setter: Setter) -> Iterator[Skill]:
    for size, word in _SIZES.items():
        rule, title = f"total.{word}", _(_RULES[size])
        for name in (name for name in _LABELS if name.startswith(rule)):
            build = partial(_build, setter, size, name)
            yield Skill(name, rule, title, build, tricky=not name.endswith("small"))


def _build(setter: Setter, size: int, skill: str) -> Question:
    side = setter.chance.pick(SIDES)
    coup = setter.any_coup(lambda coup: _skill(coup.hand(side)[:size]) == skill)
    if size == 2:
        coup = coup.before("player")
    elif side == "player":
        coup = coup.before("banker")
    return ask(setter.house, coup, side)


def _skill(hand: Hand) -> str:
    return _skill_of_ranks("".join([card.rank for card in hand]))


@cache  # a rare skill takes hundreds of tries
def _skill_of_ranks(ranks: str) -> str:
    added = sum(Card(rank).value for rank in ranks)
    fits = {
        "past-twenty": added >= 20,
        "exactly-ten": added == 10,
        "ten-card": "T" in ranks,
        "court": bool(set(ranks) & set("JQK")),
        "ace": "A" in ranks,
        "past-ten": added > 10,
    }
    sort = next((sort for sort, holds in fits.items() if holds), "small")
    return f"total.{_SIZES[len(ranks)]}.{sort}"


def _method(key: str, label: str, advice: str) -> WrongMethod:
    return WrongMethod(key, label, advice, drill="totals", kinds=("total",), spread=1)


TOTAL = Kind(
    "total",
    N_("Totals"),
    labels=_LABELS,
    skills=_skills,
    deals=("shoe", "table"),
    of_the_house=False,
    methods=(
        _method(
            "ten-as-one", N_("Counts a ten as 1"), N_("You seem to count a ten as 1. It counts 0.")
        ),
        _method(
            "ace-as-zero",
            N_("Counts an ace as 0"),
            N_("You seem to count an ace as 0. It counts 1."),
        ),
        _method(
            "courts-as-11-to-13",
            N_("Counts J, Q and K as 11 to 13"),
            N_("You seem to count J, Q and K as 11, 12 and 13. Every picture card counts 0."),
        ),
    ),
)
