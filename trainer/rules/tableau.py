"""The drawing rules. They stand here once; everything else asks for a ruling."""

from functools import cache
from itertools import groupby

from msgspec import Struct

from trainer.language import N_, _, listed, remembered, sentences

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

NATURAL_RULE = N_("When either hand has 8 or 9 on two cards, both stand.")
PLAYER_RULE = N_("Player draws on 0 to 5 and stands on 6 and 7.")
PLAYER_STOOD_RULE = N_("When Player stands, Banker draws on 0 to 5 and stands on 6 and 7.")

_NATURALS = {
    (True, True): N_("Player has a natural {player} and Banker has a natural {banker}."),
    (True, False): N_("Player has a natural {player}."),
    (False, True): N_("Banker has a natural {banker}."),
}
_ANY_THIRD_CARD = N_("Banker has {total} and Player's third card is a {card}.")
_THIRD_CARDS = {
    0: N_("Banker has {total} and Player's third card is worth 0."),
    1: N_("Banker has {total} and Player's third card is an ace, worth 1."),
    8: N_("Banker has {total} and Player's third card is an 8."),
}


class Ruling(Struct, frozen=True):
    """Whether a hand takes a third card, and the numbers that decide it."""

    draws: bool
    is_bankers: bool
    player: int  # on two cards
    banker: int
    third: int | None = None  # the value of Player's third card

    @property
    def reason(self) -> str:
        """Why, in this hand's own numbers."""
        return _reason(self)


@cache
def player_ruling(player: int, banker: int) -> Ruling:
    """The ruling for Player, from both two-card totals."""
    draws = NATURALS.isdisjoint((player, banker)) and player in DRAWS_ON
    return Ruling(draws, False, player, banker)


@cache
def banker_ruling(player: int, banker: int, third: int | None) -> Ruling:
    """The ruling for Banker, from both two-card totals and the value of Player's third card."""
    draws = NATURALS.isdisjoint((player, banker)) and banker_draws(banker, third)
    return Ruling(draws, True, player, banker, third)


def banker_draws(banker: int, third: int | None) -> bool:
    """One of the tableau's 88 cells. `third` is None when Player stood."""
    return banker in DRAWS_ON if third is None else third in BANKER_DRAWS_AGAINST[banker]


def banker_rule(banker: int, *, draws: bool = True) -> str:
    """One row of the tableau in words: when Banker draws, or else when it stands."""
    against = BANKER_DRAWS_AGAINST[banker]
    if not against:
        return _("Banker {total} always stands.", total=banker)
    if against == ANY_CARD:
        return _("Banker {total} draws whatever Player's third card is.", total=banker)
    named = ANY_CARD - against
    if not draws:
        rule = N_("Banker {total} stands when Player's third card is {values}.")
    elif len(named) == 1:
        rule = N_("Banker {total} draws when Player's third card is not {values}.")
    else:
        rule, named = N_("Banker {total} draws when Player's third card is {values}."), against
    return _(rule, total=banker, values=card_values(named))


def card_values(values: frozenset[int]) -> str:
    """Card values, with a long run of them as a range: "0 to 3, 8 or 9"."""
    parts: list[object] = []
    for is_held, group in groupby(range(10), values.__contains__):
        if is_held:
            run = list(group)
            parts += [_("{low} to {high}", low=run[0], high=run[-1])] if len(run) > 2 else run
    return listed(parts, "or")


@remembered()
def _reason(ruling: Ruling) -> str:
    """Kept, as `verify` may give one reason thousands of times."""
    player, banker, third, draws = ruling.player, ruling.banker, ruling.third, ruling.draws
    if naturals := _NATURALS.get((player in NATURALS, banker in NATURALS)):
        return sentences(_(naturals, player=player, banker=banker), _(NATURAL_RULE))
    if not ruling.is_bankers:
        rule = _("Player draws on 0 to 5.") if draws else _("Player stands on 6 and 7.")
        return sentences(_("{hand} has {total}.", hand=_("Player"), total=player), rule)
    if third is not None:
        facts = _(_THIRD_CARDS.get(third, _ANY_THIRD_CARD), total=banker, card=third)
        return sentences(facts, banker_rule(banker, draws=draws))
    facts = _("Banker has {banker} and Player stood on {player}.", banker=banker, player=player)
    if draws:
        return sentences(facts, _("When Player stands, Banker draws on 0 to 5."))
    return sentences(facts, _("When Player stands, Banker stands on 6 and 7."))
