"""Noticing that something is wrong, calling the supervisor, and knowing the ruling."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from string import ascii_lowercase

from msgspec.structs import replace

from trainer.language import N_, _, sentences
from trainer.practice.forms.picks import Option, Picks
from trainer.practice.kinds import audit, next_card
from trainer.practice.question import Kind, Question, Skill
from trainer.practice.scene import Cards, Limits, LoneCard, Note, Part, Scene, Stake
from trainer.practice.setter import Setter
from trainer.rules.bets import Bet
from trainer.rules.coup import Coup
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.rules.remedies import (
    IRREGULARITIES,
    IRREGULARITY_LABELS,
    REMEDIES,
    REMEDY_LABELS,
    REMEDY_SENTENCES,
    Irregularity,
    misdeal_in,
    remedy_for,
)

PLAY_ON = "play-on"
_IN_ORDER = {
    "remedy.in-order.cards": N_("Playing on when the cards are right"),
    "remedy.in-order.limit": N_("Playing on with a bet exactly on a limit"),
    "remedy.in-order.early-bet": N_("Playing on when a bet changes before the cards"),
    "remedy.in-order.empty-shoe": N_("Playing on when the shoe had just enough cards"),
}
_BET_CHANGES = (
    N_("The bettor puts this bet down now."),
    N_("The bettor adds chips to this bet now."),
    N_("The bettor takes chips off this bet now."),
)
_DEALT = Note(N_("The dealing is finished. The result is not called yet."))
_SHOE_EMPTY = Note(N_("The shoe is empty."))
_NEXT_IN_SHOE = LoneCard("in-shoe", None)
_WHAT_HAPPENED: dict[Irregularity, str] = {
    "wrong-draw": N_("A hand did not get the card that was due to it."),
    "undue-third": N_("Player got a third card that belongs to Banker."),
    "unseen-card": N_("One card too many left the shoe. Nobody saw its face."),
    "seen-card": N_("One card too many left the shoe, and people saw it."),
    "face-up-card": N_("The next card is face up in the shoe."),
    "too-few-cards": N_("The shoe has too few cards to finish the coup."),
    "late-bet": N_("A bet was changed after the first card."),
    "over-maximum": N_("A bet over the maximum was accepted."),
    "under-minimum": N_("A bet under the minimum was accepted."),
}


def what_happened(case: Irregularity) -> str:
    return _(_WHAT_HAPPENED[case])


def _rulings() -> tuple[Option, ...]:
    keyed = zip(ascii_lowercase, REMEDIES, strict=False)
    return tuple(Option(key, REMEDY_LABELS[remedy], remedy) for key, remedy in keyed)


class _NoticeFirst(Picks):
    """The rulings come up only once the supervisor is called."""

    def __init__(self) -> None:
        supervisor = Option("s", _("Call the supervisor"), then=_rulings())
        super().__init__([Option("p", _("Play on"), PLAY_ON), supervisor])

    def offered(self) -> list[Sequence[Option]]:
        return [self.options, self.options[-1].then]


def ask_ruling(house: House, case: Irregularity, parts: tuple[Part, ...], why: str) -> Question:
    """The supervisor is already at the table."""
    prompt = _("What will the supervisor's ruling be?")
    return replace(_ask(house, case, parts, why), form=Picks(_rulings()), prompt=prompt)


def _ask(house: House, case: Irregularity, parts: tuple[Part, ...], why: str) -> Question:
    remedy = remedy_for(house, case)
    said = what_happened(case), why, _("Call the supervisor."), REMEDY_SENTENCES[remedy]
    return _question(Scene(house, parts), f"remedy.{case}", remedy, sentences(*said))


def _question(scene: Scene, skill: str, expected: str, reason: str) -> Question:
    prompt = _("Play on, or call the supervisor for which ruling?")
    return Question("remedy", skill, scene, prompt, _NoticeFirst(), expected, reason)


def _wrong(setter: Setter, case: Irregularity) -> Question:
    house, chance = setter.house, setter.chance
    coup, bet = audit.dealt_rightly(setter), _any_bet(setter)
    stake, why = setter.stakes.mixed(bet), ""
    more: tuple[Part, ...] = (_NEXT_IN_SHOE, _DEALT)
    if case in ("wrong-draw", "undue-third") or (case == "seen-card" and chance.happens(0.5)):
        while misdeal_in(coup) != case or _has_two_faults(coup):
            coup = audit.misdealt(setter)
        assert coup.misdealt
        why = coup.ruling(coup.misdealt).reason
    elif case in ("seen-card", "unseen-card"):
        card = setter.spare_card(coup.dealt) if case == "seen-card" else None
        more = (LoneCard("extra", card), *more)
    elif case == "face-up-card":
        coup = coup.before("player")
        more = (LoneCard("in-shoe", setter.spare_card(coup.dealt)),)
    elif case == "too-few-cards":
        finished = setter.any_coup(lambda coup: len(coup.dealt) > 4)
        coup = finished.before("banker" if len(finished.banker) == 3 else "player")
        more, why = (_SHOE_EMPTY,), next_card.why(coup)
    elif case == "late-bet":
        coup, more = coup.before("player"), (_NEXT_IN_SHOE, Note(chance.pick(_BET_CHANGES)))
    else:
        under = setter.stakes.under(bet) or min(house.chips)
        stake = setter.stakes.over(bet) if case == "over-maximum" else under
        objection = house.objection(bet, stake)
        assert objection
        why = objection.message
    return _ask(house, case, _parts(coup, bet, stake, more), why)


def _has_two_faults(coup: Coup) -> bool:
    """Banker drew after a card that Player should not have had, so two rulings would apply."""
    return len(coup.dealt) == 6 and not coup.ruling("player").draws


def _in_order(setter: Setter, skill: str) -> Question:
    """Each looks like one of the cases that are wrong, or those would stand out."""
    dealt, bet = audit.dealt_rightly(setter), _any_bet(setter)
    coup: Coup | None = dealt
    stake, why = setter.stakes.mixed(bet), dealt.ruling("banker").reason
    more: tuple[Part, ...] = (_NEXT_IN_SHOE, _DEALT)
    if skill == "remedy.in-order.limit":
        every = setter.stakes.every(bet)
        stake = setter.chance.pick((every[0], every[-1]))
        why = _("The bet is within its limits. A bet exactly on a limit is allowed.")
    elif skill == "remedy.in-order.early-bet":
        notes = Note(N_("The betting is open.")), Note(setter.chance.pick(_BET_CHANGES))
        coup, more = None, (_NEXT_IN_SHOE, *notes)
        why = _("No card is dealt yet, so bets may still change.")
    elif skill == "remedy.in-order.empty-shoe":
        more, why = (_SHOE_EMPTY,), sentences(_("The coup needs no more cards."), why)
    scene = Scene(setter.house, _parts(coup, bet, stake, more))
    return _question(scene, skill, PLAY_ON, sentences(_("Play on: nothing is wrong."), why))


def _parts(coup: Coup | None, bet: Bet, stake: Money, more: tuple[Part, ...]) -> tuple[Part, ...]:
    cards = [Cards(coup)] if coup else []
    return *cards, Stake(bet.key, stake), Limits((bet.key,)), *more


def _any_bet(setter: Setter) -> Bet:
    return setter.chance.pick(setter.house.first_bets)


def _skills(setter: Setter) -> Iterator[Skill]:
    def skill(name: str, build: Callable[[], Question], answer: str) -> Skill:
        return Skill(name, "remedy", _("Things that go wrong"), build, answer=answer)

    may_be_under = all(bet.minimum > min(setter.house.chips) for bet in setter.house.first_bets)
    for case in IRREGULARITIES:
        if case != "under-minimum" or may_be_under:
            yield skill(f"remedy.{case}", partial(_wrong, setter, case), "supervisor")
    for name in _IN_ORDER:
        yield skill(name, partial(_in_order, setter, name), PLAY_ON)


def _label(skill: str, house: House | None) -> str | None:
    return next((IRREGULARITY_LABELS[it] for it in IRREGULARITIES if skill == f"remedy.{it}"), None)


REMEDY = Kind(
    "remedy",
    N_("Rulings"),
    _IN_ORDER,
    label_in=_label,
    skills=_skills,
    deals=("live",),
)
