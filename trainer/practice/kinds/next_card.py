"""Where the next card goes. It tests the draw skill of the hand whose decision settles that."""

from trainer.language import N_, _, sentences
from trainer.practice import gross
from trainer.practice.forms.call import spoken
from trainer.practice.forms.form import Form
from trainer.practice.kinds import draw
from trainer.practice.question import Blame, Kind, Question
from trainer.practice.scene import Cards, Scene
from trainer.rules.coup import NAMES, SIDES, Coup, Side
from trainer.rules.house import House

NEXT_CARD = Kind("next-card", N_("Next card"), deals=("table",))
_FORM = Form({"p": "player", "b": "banker", "n": "nobody"})


def ask(house: House, coup: Coup) -> Question:
    goes_to = coup.next_card
    lead = _("{hand} gets it.", hand=NAMES[goes_to]) if goes_to else _("Nobody gets a card.")
    skills = {side: draw.skill_of(coup.ruling(side)) for side in deciding(coup)}
    tested = next(reversed(skills), None)
    if tested and coup.natural and coup.total("player") < coup.total("banker"):
        tested = "player"
    blames: dict[str, Blame] = {side: Blame(skill) for side, skill in skills.items()}
    methods = draw.wrong_rulings(coup, "player") if tested else ()
    return Question(
        kind="next-card",
        skill=skills[tested] if tested else "draw.done",
        scene=Scene(house, (Cards(coup),)),  # to mark the deciding hand would give it away
        prompt=_("Who gets the next card?"),
        form=_FORM,
        expected=goes_to or "nobody",
        reason=sentences(lead, why(coup)),
        side=tested,
        call=spoken([house.calls.say_draw(goes_to)]) if goes_to else "",
        by_method={method: _by(method, coup) for method in methods},
        blame=blames.get,
        gross=lambda given: gross.of_card(coup, next((s for s in SIDES if s == given), None)),
    )


def why(coup: Coup) -> str:
    """Why the next card goes where it does, or why there is none."""
    # A natural is one reason for both hands.
    reasons = dict.fromkeys(coup.ruling(side).reason for side in deciding(coup))
    return sentences(*reasons) or _("No card comes after Banker's third card.")


def deciding(coup: Coup) -> list[Side]:
    """The hands whose decisions are made on the way to the next card."""
    if len(coup.banker) == 3:
        return []
    if coup.next_card == "player":
        return ["player"]
    return ["player", "banker"] if len(coup.player) == 2 else ["banker"]


def _by(method: str, coup: Coup) -> str:
    open_hands = (side for side in SIDES if len(coup.hand(side)) == 2)
    return next((side for side in open_hands if draw.wrong_rulings(coup, side)[method]), "nobody")
