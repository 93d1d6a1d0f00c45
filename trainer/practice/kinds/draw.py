"""Whether a hand draws or stands."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from itertools import product

from trainer.practice.forms import Form
from trainer.practice.question import Question, Skill, WrongMethod
from trainer.practice.scene import Scene
from trainer.practice.setter import Setter
from trainer.rules.cards import total
from trainer.rules.coup import SIDES, Coup, Side
from trainer.rules.house import House
from trainer.rules.outcome import Run
from trainer.rules.tableau import (
    BANKER_DRAWS_AGAINST,
    DRAWS_ON,
    NATURALS,
    banker_draws,
    player_ruling,
)

FORM = Form({"d": "draw", "h": "draw", "s": "stand"})
THIRDS = (*range(10), None)  # the tableau's columns; None is a Player who stood


def cell(banker: int, third: int | None) -> str:
    """The skill for one cell of the tableau."""
    return f"draw.banker.{banker}.{'stood' if third is None else f'v{third}'}"


# Where the answer changes, and so where dealers go wrong.
_EDGE_THIRDS = {3: (7, 8, 9, 0), 4: (0, 1, 2, 7, 8), 5: (3, 4, 7, 8, None), 6: (5, 6, 7, 8, None)}
TRICKY = frozenset(
    [cell(banker, third) for banker, thirds in _EDGE_THIRDS.items() for third in thirds]
    + ["draw.player.5", "draw.player.6"]
    + [f"draw.{side}.against-natural" for side in SIDES]
)

_KINDS = ("draw", "next-card")
METHODS = (
    WrongMethod(
        "banker-by-player-rule",
        "playing Banker by Player's rule",
        "Once Player has drawn, Banker goes by that third card.",
        "banker-rule",
        _KINDS,
        3,
    ),
    WrongMethod(
        "player-total-for-third-card",
        "going by Player's total instead of the third card",
        "Banker looks at the third card alone.",
        "banker-rule",
        _KINDS,
        3,
    ),
    WrongMethod(
        "missed-natural",
        "missing the other hand's natural",
        "Look for an 8 or 9 in both hands first: then nobody draws.",
        "player-rule",
        _KINDS,
        1,
    ),
    WrongMethod(
        "always-draw",
        "answering draw every time",
        "Half of these hands stand.",
        "banker-rule",
        ("draw",),
        3,
    ),
    WrongMethod(
        "always-stand",
        "answering stand every time",
        "Half of these hands draw.",
        "banker-rule",
        ("draw",),
        3,
    ),
)


def ask(house: House, coup: Coup, side: Side) -> Question:
    coup = coup.before(side)
    ruling = coup.ruling(side)
    word = _word(ruling.draws)
    habits = {**wrong_rulings(coup, side), "always-draw": True, "always-stand": False}
    return Question(
        kind="draw",
        skill=_skill(side, _run(coup)),
        scene=Scene(house, coup),
        prompt=f"{side.title()}: draw or stand?",
        form=FORM,
        expected=word,
        reason=f"{word.title()}. {ruling.reason}",
        side=side,
        chart=_chart(coup, side),
        call=f"Card for {side.title()}." if ruling.draws else f"{side.title()} stands.",
        traps={method: _word(draws) for method, draws in habits.items()},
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


def skills(setter: Setter) -> Iterator[Skill]:
    for side in SIDES:
        for name, runs in _runs_by_skill(side).items():
            row = name.split(".")[2]
            if side == "player":
                rule, draws = "Player's rule", player_ruling(*runs[0][:2]).draws
            elif row.isdigit():
                rule, draws = f"Banker {row}", banker_draws(int(row), runs[0].player_third)
            else:
                rule, draws = "Banker and naturals", False
            build = partial(_build, setter, side, runs)
            yield Skill(name, rule, build, tricky=name in TRICKY, answer=_word(draws))


def describe(parts: list[str]) -> str:
    match parts:
        case [side, "natural"]:
            return f"{side.title()} on 6 or more, with a natural dealt"
        case [side, "against-natural"]:
            return f"{side.title()} on 0 to 5 against a natural"
        case [_, banker, "stood"]:
            return f"Banker {banker} when Player stood"
        case [_, banker, third]:
            return f"Banker {banker} against {third[1:]}"
        case [_, player]:
            return f"Player {player}"
    return "No card after Banker's third"


def _build(setter: Setter, side: Side, runs: list[Run]) -> Question:
    return ask(setter.house, setter.coup_for(setter.chance.pick(runs)), side)


def _word(draws: bool) -> str:
    return "draw" if draws else "stand"


def _run(coup: Coup) -> Run:
    third = coup.player[2].value if coup.player[2:] else None
    return Run(total(coup.player[:2]), total(coup.banker[:2]), third, None)


def _skill(side: Side, run: Run) -> str:
    held = run.player if side == "player" else run.banker
    if run.player in NATURALS or run.banker in NATURALS:
        return f"draw.{side}.{'against-natural' if held in DRAWS_ON else 'natural'}"
    return f"draw.player.{held}" if side == "player" else cell(held, run.player_third)


@cache
def _runs_by_skill(side: Side) -> dict[str, list[Run]]:
    """Every way the cards can lie at this hand's decision."""
    runs = defaultdict(list)
    for player, banker in product(range(10), repeat=2):
        drew = side == "banker" and player_ruling(player, banker).draws
        for third in range(10) if drew else [None]:
            run = Run(player, banker, third, None)
            runs[_skill(side, run)].append(run)
    return dict(sorted(runs.items()))


def _chart(coup: Coup, side: Side) -> tuple[str, ...]:
    """The row of the tableau that applies, with this hand's cell in brackets."""
    run = _run(coup)
    if coup.natural:
        return ()
    if side == "player" or run.player_third is None:
        here, heads, label = coup.total(side), list(BANKER_DRAWS_AGAINST), f"{side.title()} total"
        draws = [held in DRAWS_ON for held in heads]
        row = "Player stood" if side == "banker" else ""
    else:
        here, heads, label = run.player_third, list(range(10)), "Third card"
        draws = [banker_draws(run.banker, third) for third in heads]
        row = f"Banker {run.banker}"

    def line(title: str, cells: list[str]) -> str:
        marked = (f"[{text}]" if at == here else f" {text} " for at, text in enumerate(cells))
        return f"{title:<13}{' '.join(marked)}"

    return line(label, list(map(str, heads))), line(row, ["D" if yes else "S" for yes in draws])
