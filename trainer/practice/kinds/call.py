"""The whole call for the cards on the felt: the new totals, then a card or the result."""

from collections.abc import Iterator
from functools import partial

from trainer.language import N_, _, sentences
from trainer.practice.forms.call import Call, results_of, spoken
from trainer.practice.gross import Gross, of_card
from trainer.practice.kinds import next_card, total
from trainer.practice.question import Blame, Kind, Question, Skill
from trainer.practice.scene import Cards, Scene
from trainer.practice.setter import Setter
from trainer.rules.calls import newly_dealt
from trainer.rules.coup import NAMES, SIDES, Coup, Side
from trainer.rules.house import House

_LABELS = {
    "call.player-draws": N_("The first call, when Player draws"),
    "call.natural": N_("The call for a natural"),
    "call.player-stands": N_("The first call, when Player stands"),
    "call.after-player": N_("The call after Player's third card"),
    "call.after-banker": N_("The call after Banker's third card"),
    "call.tie": N_("The call for a tie"),
}


def ask(house: House, coup: Coup) -> Question:
    calls, right = house.calls, house.calls.phrases(coup)
    hands = newly_dealt(coup)
    form = Call(house, coup)
    standing = [side for side in SIDES if len(coup.hand(side)) == 2 and _stands(coup, side)]

    def is_right(given: str) -> bool:
        """A dealer may also say that a hand stands, where it does."""
        optional = [calls.say_stand(side) for side in standing]
        said = form.phrases_in(given)
        ends_well = bool(said) and said[-1] == right[-1]
        in_order = [it for it in said if it not in optional] == [
            it for it in right if it not in optional
        ]
        return ends_well and in_order and set(right) <= set(said)

    def blame(given: str) -> Blame | None:
        draws = {calls.say_draw(side) for side in SIDES}.intersection(form.phrases_in(given))
        return draw_on_a_natural() if draws and coup.natural else None

    sums = [
        _("{hand}: {sum}", hand=NAMES[side], sum=total.added_up(coup.hand(side))) for side in hands
    ]
    return Question(
        kind="call",
        skill=_skill(coup),
        scene=Scene(house, (Cards(coup),)),
        prompt=_("What is your call?"),
        form=form,
        expected=spoken(right),
        reason=sentences(_("The call is “{call}”", call=spoken(right)), *sums, next_card.why(coup)),
        call=spoken(right),
        also_right=is_right,
        blame=blame,
    )


def gross_in(house: House, coup: Coup, given: str) -> Gross | None:
    """A call that sends a card astray, or names the wrong winner. A wrong figure is a slip."""
    winners = results_of(house.calls)
    hands = {house.calls.say_draw(side): side for side in SIDES}
    for phrase in Call(house, coup).phrases_in(given):
        if phrase in hands and (error := of_card(coup, hands[phrase])):
            return error
        if phrase in winners and coup.next_card:
            return "missed-card"
        if winners.get(phrase, coup.winner) != coup.winner:
            return "wrong-winner"
    return None


def draw_on_a_natural() -> Blame:
    return Blame("action.natural", _("Nobody draws when a hand has a natural."))


def stages(finished: Coup) -> list[Coup]:
    """A coup as it lay at each call."""
    return list(dict.fromkeys([finished.before("player"), finished.before("banker"), finished]))


def _stands(coup: Coup, side: Side) -> bool:
    """Whether it is already known that this hand takes no card."""
    return not coup.ruling(side).draws and not (side == "banker" and coup.next_card == "player")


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
        yield Skill(name, "call", _("Calls"), partial(_build, setter, name))


def _build(setter: Setter, skill: str) -> Question:
    finished = setter.any_coup(lambda coup: skill in map(_skill, stages(coup)))
    coup = next(stage for stage in stages(finished) if _skill(stage) == skill)
    return ask(setter.house, coup)


CALL = Kind("call", N_("Calls"), _LABELS, skills=_skills, deals=("live",))
