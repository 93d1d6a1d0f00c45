"""The drawing rules. They stand here once; everything else asks for a ruling."""

from functools import cache

from msgspec import Struct

from trainer.words import listed

ANY_CARD = frozenset(range(10))
NATURALS = frozenset({8, 9})

# Player's rule, which Banker also follows when Player stood.
DRAWS_ON = frozenset(range(6))

# Banker's two-card total, and the values of Player's third card that it draws against.
BANKER_DRAWS_AGAINST = {
    0: ANY_CARD,
    1: ANY_CARD,
    2: ANY_CARD,
    3: ANY_CARD - {8},
    4: frozenset({2, 3, 4, 5, 6, 7}),
    5: frozenset({4, 5, 6, 7}),
    6: frozenset({6, 7}),
    7: frozenset[int](),
}

_DRAWS_AND_STANDS = f"draws on 0 to {max(DRAWS_ON)} and stands on {max(DRAWS_ON) + 1} and 7"
NATURAL_RULE = "When either hand has 8 or 9 on two cards, both stand."
PLAYER_RULE = f"Player {_DRAWS_AND_STANDS}."
PLAYER_STOOD_RULE = f"When Player stands, Banker {_DRAWS_AND_STANDS}."


class Ruling(Struct, frozen=True):
    """Whether a hand takes a third card, and why, in this hand's own numbers."""

    draws: bool
    reason: str


@cache
def player_ruling(player: int, banker: int) -> Ruling:
    """The ruling for Player, from both two-card totals."""
    return _natural(player, banker) or Ruling(
        player in DRAWS_ON, f"Player has {player}. {PLAYER_RULE}"
    )


@cache
def banker_ruling(player: int, banker: int, third: int | None) -> Ruling:
    """The ruling for Banker, from both two-card totals and the value of Player's third card."""
    if natural := _natural(player, banker):
        return natural
    if third is None:
        return Ruling(
            banker_draws(banker, None),
            f"Banker has {banker} and Player stood on {player}. {PLAYER_STOOD_RULE}",
        )
    card = {0: "worth 0", 1: "an ace, worth 1", 8: "an 8"}.get(third, f"a {third}")
    return Ruling(
        banker_draws(banker, third),
        f"Banker has {banker} and Player's third card is {card}. {banker_rule(banker)}",
    )


def banker_draws(banker: int, third: int | None) -> bool:
    """One of the tableau's 88 cells. `third` is None when Player stood."""
    return banker in DRAWS_ON if third is None else third in BANKER_DRAWS_AGAINST[banker]


def banker_rule(banker: int) -> str:
    """One row of the tableau, in words."""
    against = sorted(BANKER_DRAWS_AGAINST[banker])
    stands = sorted(ANY_CARD.difference(against))
    if not against:
        words = "always stands"
    elif not stands:
        words = "draws against any card"
    elif len(stands) == 1:
        words = f"draws against anything but {stands[0]}"
    elif len(against) == 2:
        words = f"draws only against {listed(against)}"
    else:
        words = f"draws only against {against[0]} to {against[-1]}"
    return f"Banker {banker} {words}."


def _natural(player: int, banker: int) -> Ruling | None:
    holders = [
        f"{name} has a natural {held}"
        for name, held in (("Player", player), ("Banker", banker))
        if held in NATURALS
    ]
    return Ruling(False, f"{listed(holders)}. {NATURAL_RULE}") if holders else None
