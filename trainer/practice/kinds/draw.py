"""Whether a hand draws or stands."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from unicodedata import east_asian_width

from msgspec import Struct

from trainer.language import N_, _, pgettext, sentences
from trainer.practice.forms.call import spoken
from trainer.practice.forms.form import Form
from trainer.practice.question import Kind, Question, Skill, WrongMethod
from trainer.practice.scene import Cards, Scene
from trainer.practice.setter import Setter
from trainer.rules.coup import NAMES, SIDES, Coup, Side
from trainer.rules.house import House
from trainer.rules.outcome import Run
from trainer.rules.tableau import (
    BANKER_DRAWS_AGAINST,
    DRAWS_ON,
    NATURALS,
    Ruling,
    banker_draws,
    banker_ruling,
    player_ruling,
)

FORM = Form({"d": "draw", "h": "draw", "s": "stand"})
THIRDS = (*range(10), None)  # the tableau's columns; None is a Player who stood


def cell(banker: int, third: int | None) -> str:
    """The skill for one cell of the tableau."""
    return f"draw.banker.{banker}.{'stood' if third is None else f'v{third}'}"


# Where the answer changes, and so where dealers go wrong.
_CHANGES = {3: (7, 8, 9, 0), 4: (0, 1, 2, 7, 8), 5: (3, 4, 7, 8, None), 6: (5, 6, 7, 8, None)}
TRICKY = frozenset(
    [cell(banker, third) for banker, thirds in _CHANGES.items() for third in thirds]
    + ["draw.player.5", "draw.player.6"]
    + [f"draw.{side}.against-natural" for side in SIDES]
)


class RuleRow(Struct, frozen=True):
    """The row of the drawing rules that decided a hand. Its columns count from 0."""

    heading: str  # what the columns are
    name: str
    draws: tuple[bool, ...]
    here: int

    @property
    def cells(self) -> list[tuple[str, list[str]]]:
        """The heading and the row, each with its title."""
        letters = {
            True: pgettext("one letter for draw", "D"),
            False: pgettext("one letter for stand", "S"),
        }
        # A Chinese character is two columns wide, and each number must stand over its own.
        room = 2 if east_asian_width(letters[True][0]) == "W" else 1
        numbers = [str(number).rjust(room) for number in range(len(self.draws))]
        return [(self.heading, numbers), (self.name, [letters[it] for it in self.draws])]


def ask(house: House, coup: Coup, side: Side) -> Question:
    coup = coup.before(side)
    ruling = coup.ruling(side)
    wrong = {**wrong_rulings(coup, side), "always-draw": True, "always-stand": False}
    say = house.calls.say_draw if ruling.draws else house.calls.say_stand
    return Question(
        kind="draw",
        skill=skill_of(ruling),
        scene=Scene(house, (Cards(coup, side),)),
        prompt=_("{hand}: draw or stand?", hand=NAMES[side]),
        form=FORM,
        expected=_word(ruling.draws),
        reason=sentences(_("Draw.") if ruling.draws else _("Stand."), ruling.reason),
        side=side,
        call=spoken([say(side)]),
        by_method={method: _word(draws) for method, draws in wrong.items()},
    )


def wrong_rulings(coup: Coup, side: Side) -> dict[str, bool]:
    """Whether this hand would draw, by each mistaken idea of the rules."""
    right, low = coup.ruling(side).draws, coup.total(side) in DRAWS_ON
    by_third_card = side == "banker" and len(coup.player) == 3
    return {
        "banker-by-player-rule": low if by_third_card else right,
        "player-total-for-third-card": (
            banker_draws(coup.total(side), coup.total("player")) if by_third_card else right
        ),
        "missed-natural": low if coup.natural else right,
    }


def rule_row(coup: Coup, side: Side) -> RuleRow | None:
    """None where a natural decides."""
    if coup.natural:
        return None
    ruling = coup.ruling(side)
    by_total = tuple(held in DRAWS_ON for held in BANKER_DRAWS_AGAINST)
    if side == "player":
        return RuleRow(_("Player total"), "", by_total, ruling.player)
    if ruling.third is None:
        return RuleRow(_("Banker total"), _("Player stood"), by_total, ruling.banker)
    by_card = tuple(banker_draws(ruling.banker, third) for third in range(10))
    return RuleRow(_("Third card"), _("Banker {total}", total=ruling.banker), by_card, ruling.third)


def skill_of(ruling: Ruling) -> str:
    side, held = ("banker", ruling.banker) if ruling.is_bankers else ("player", ruling.player)
    if ruling.player in NATURALS or ruling.banker in NATURALS:
        return f"draw.{side}.{'against-natural' if held in DRAWS_ON else 'natural'}"
    return cell(held, ruling.third) if ruling.is_bankers else f"draw.player.{held}"


def any_tricky_case(setter: Setter) -> tuple[Coup, Side]:
    cases = [rulings for name, rulings in _rulings_by_skill().items() if name in TRICKY]
    return _cards_for(setter, setter.chance.pick(cases))


def _skills(setter: Setter) -> Iterator[Skill]:
    for name, rulings in _rulings_by_skill().items():
        ruling = rulings[0]
        if not ruling.is_bankers:
            rule, title = "draw.player", _("Player's rule")
        elif name.endswith("natural"):
            rule, title = "draw.banker.natural", _("Banker and naturals")
        else:
            rule, title = f"draw.banker.{ruling.banker}", _("Banker {total}", total=ruling.banker)
        build = partial(_build, setter, rulings)
        yield Skill(name, rule, title, build, tricky=name in TRICKY, answer=_word(ruling.draws))


def _label(skill: str, house: House | None) -> str | None:
    if skill not in _rulings_by_skill():
        return None
    side, case, *third = skill.split(".")[1:]
    if case == "natural":
        return _("{hand} on 6 or more, with a natural dealt", hand=NAMES[side])
    if case == "against-natural":
        return _("{hand} on 0 to 5 against a natural", hand=NAMES[side])
    if side == "player":
        return _("Player {total}", total=case)
    if third == ["stood"]:
        return _("Banker {total} when Player stood", total=case)
    return _("Banker {total} against {card}", total=case, card=third[0].removeprefix("v"))


def _build(setter: Setter, rulings: list[Ruling]) -> Question:
    return ask(setter.house, *_cards_for(setter, rulings))


def _cards_for(setter: Setter, rulings: list[Ruling]) -> tuple[Coup, Side]:
    """A coup as it lies when one of these is due, and the hand that it is for."""
    ruling = setter.chance.pick(rulings)
    coup = setter.coup_for(Run(ruling.player, ruling.banker, ruling.third, None))
    return coup, "banker" if ruling.is_bankers else "player"


def _word(draws: bool) -> str:
    return "draw" if draws else "stand"


@cache
def _rulings_by_skill() -> dict[str, list[Ruling]]:
    """Every ruling that there is, Player's first."""
    found = defaultdict(list)
    for player, banker in product(range(10), repeat=2):
        players = player_ruling(player, banker)
        thirds = range(10) if players.draws else [None]
        for ruling in (players, *(banker_ruling(player, banker, third) for third in thirds)):
            found[skill_of(ruling)].append(ruling)
    return {name: found[name] for name in sorted(found, key=lambda name: ("banker" in name, name))}


_ANY_DRAW = ("draw", "next-card")
DRAW = Kind(
    "draw",
    # Translators: the topic of who draws a third card.
    N_("Draws"),
    labels={"draw.done": N_("No card after Banker's third")},
    label_in=_label,
    skills=_skills,
    deals=("shoe",),
    of_the_house=False,
    methods=(
        WrongMethod(
            "banker-by-player-rule",
            N_("Plays Banker by Player's rule"),
            N_("You seem to play Banker by Player's rule. When Player draws, look at that card."),
            "banker-rule",
            _ANY_DRAW,
            spread=3,
        ),
        WrongMethod(
            "player-total-for-third-card",
            N_("Goes by Player's total, not the third card"),
            N_("You seem to look at Player's total. For Banker, look only at Player's third card."),
            "banker-rule",
            _ANY_DRAW,
            spread=3,
        ),
        WrongMethod(
            "missed-natural",
            N_("Misses the other hand's natural"),
            N_(
                "You seem to miss naturals. First look for 8 or 9 in both hands: then nobody draws."
            ),
            "player-rule",
            _ANY_DRAW,
            spread=1,
        ),
        WrongMethod(
            "always-draw",
            N_("Answers draw every time"),
            N_("You seem to answer draw every time. Half of these hands stand."),
            "banker-rule",
            ("draw",),
            spread=3,
        ),
        WrongMethod(
            "always-stand",
            N_("Answers stand every time"),
            N_("You seem to answer stand every time. Half of these hands draw."),
            "banker-rule",
            ("draw",),
            spread=3,
        ),
    ),
)
