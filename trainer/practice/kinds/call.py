"""The whole call for the cards on the felt: the new totals, then a card or the result."""

from collections.abc import Iterator
from functools import partial

from trainer.practice.forms.call import Call, spoken
from trainer.practice.kinds import next_card, total, winner
from trainer.practice.question import Blame, Kind, Question, Skill
from trainer.practice.scene import Cards, Scene
from trainer.practice.setter import Setter
from trainer.rules.chance import Chance
from trainer.rules.coup import NAMES, SIDES, Coup, Side
from trainer.rules.house import House

DRAW_ON_A_NATURAL = Blame("action.natural", "Nobody draws when a hand has a natural.")
_LABELS = {
    "call.player-draws": "The first call, when Player draws",
    "call.natural": "The call for a natural",
    "call.player-stands": "The first call, when Player stands",
    "call.after-player": "The call after Player's third card",
    "call.after-banker": "The call after Banker's third card",
    "call.tie": "The call for a tie",
}


def ask(house: House, coup: Coup, chance: Chance) -> Question:
    calls, right = house.calls, phrases_for(house, coup)
    hands = _newly_dealt(coup)
    totals = chance.shuffled(_totals_on_offer(house, coup, chance))
    form = Call(house, [*(totals for _ in hands), chance.shuffled(_endings(house, coup, chance))])
    standing = [side for side in SIDES if len(coup.hand(side)) == 2 and _stands(coup, side)]

    def is_right(given: str) -> bool:
        """A dealer may also say that a hand stands, where it does."""
        optional = [calls.say_stand(side) for side in standing]
        said = form.phrases_in(given)
        ends_well = bool(said) and said[-1] == right[-1]
        return ends_well and [phrase for phrase in said if phrase not in optional] == right

    def blame(given: str) -> Blame | None:
        draws = {calls.say_draw(side) for side in SIDES}.intersection(form.phrases_in(given))
        return DRAW_ON_A_NATURAL if draws and coup.natural else None

    sums = [f"{NAMES[side]}: {total.added_up(coup.hand(side))}" for side in hands]
    return Question(
        kind="call",
        skill=_skill(coup),
        scene=Scene(house, (Cards(coup),)),
        prompt="What is your call?",
        form=form,
        expected=spoken(right),
        reason=" ".join([f"The call is “{spoken(right)}”", *sums, next_card.why(coup)]),
        call=spoken(right),
        also_right=is_right,
        blame=blame,
    )


def phrases_for(house: House, coup: Coup) -> list[str]:
    """What a dealer says once these cards are down."""
    totals = [house.calls.say_total(side, coup.total(side)) for side in _newly_dealt(coup)]
    drawing = coup.next_card
    return [*totals, house.calls.say_draw(drawing) if drawing else winner.result_call(house, coup)]


def stages(finished: Coup) -> list[Coup]:
    """A coup as it lay at each call."""
    return list(dict.fromkeys([finished.before("player"), finished.before("banker"), finished]))


def _newly_dealt(coup: Coup) -> tuple[Side, ...]:
    if len(coup.banker) == 3:
        return ("banker",)
    return ("player",) if len(coup.player) == 3 else SIDES


def _stands(coup: Coup, side: Side) -> bool:
    """Whether it is already known that this hand takes no card."""
    return not coup.ruling(side).draws and not (side == "banker" and coup.next_card == "player")


def _totals_on_offer(house: House, coup: Coup, chance: Chance) -> Iterator[str]:
    """Two for each hand, so that neither the hand nor the total stands out."""
    pairs = {}
    for side in _newly_dealt(coup):
        right = coup.total(side)
        slips = {int(wrong) for wrong in total.miscounts(coup.hand(side)).values()}
        slips |= {(right + 1) % 10, (right - 1) % 10}
        pairs[side] = right, chance.pick(sorted(slips - {right}))
    for side in SIDES:
        # After a third card, its total may be called for the wrong hand.
        numbers = pairs.get(side) or next(iter(pairs.values()))
        yield from (house.calls.say_total(side, number) for number in numbers)


def _endings(house: House, coup: Coup, chance: Chance) -> Iterator[str]:
    """Always the same seven: a card for each hand, a tie, and two wins for each hand."""
    calls = house.calls
    low, high = sorted(map(coup.total, SIDES))
    yield from map(calls.say_draw, SIDES)
    yield calls.say_tie(chance.pick((low, high)))
    if low == high:
        low, high = chance.pick([(a, a + 1) for a in (low - 1, low) if 0 <= a < 9])
    nearly = [(high + 1, low), (high - 1, low), (high, low + 1), (high, low - 1)]
    miscounted = chance.pick([(over, under) for over, under in nearly if 0 <= under < over <= 9])
    for side in SIDES:
        yield from (calls.say_win(side, *totals) for totals in ((high, low), miscounted))


def _skill(coup: Coup) -> str:
    if coup.winner == "tie" and not coup.next_card:
        return "call.tie"
    if len(coup.dealt) > 4:
        return "call.after-banker" if len(coup.banker) == 3 else "call.after-player"
    if coup.natural:
        return "call.natural"
    return "call.player-draws" if coup.next_card == "player" else "call.player-stands"


def _skills(setter: Setter) -> Iterator[Skill]:
    for name in _LABELS:
        yield Skill(name, "call", "Calls", partial(_build, setter, name))


def _build(setter: Setter, skill: str) -> Question:
    finished = setter.any_coup(lambda coup: skill in map(_skill, stages(coup)))
    coup = next(stage for stage in stages(finished) if _skill(stage) == skill)
    return ask(setter.house, coup, setter.chance)


CALL = Kind("call", "Calls", _LABELS, skills=_skills, deals=("live",))
