"""Checking a coup as another dealer left it."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from trainer.language import N_, _, sentences
from trainer.practice.forms.form import Form
from trainer.practice.kinds import draw, payout, winner
from trainer.practice.kinds.watch import VERDICTS, Sort
from trainer.practice.question import Kind, Question, Skill
from trainer.practice.scene import Called, Cards, Limits, Part, Scene, Settled, Terms
from trainer.practice.setter import Setter, coup_for_line, outcomes_for
from trainer.rules.bets import Bet
from trainer.rules.coup import SIDES, Coup, Side, Winner
from trainer.rules.faults import check
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.rules.record import Fault, Record, Wager

FORM = Form({"o": "ok", "c": "cards", "v": "value", "w": "winner", "m": "money"})

_SORTS: dict[str, Sort] = {
    "wrong-total": "value",
    "wrong-winner": "winner",
    "wrong-pay": "money",
    "bet-not-allowed": "money",
}


def sort_of(fault: Fault) -> Sort:
    """The word that answers it."""
    return _SORTS.get(fault.code, "cards")


def ask(house: House, record: Record, more: tuple[Part, ...] = ()) -> Question:
    """The answer comes from checking the record, never from knowing what was planted in it."""
    faults = check(house, record).faults
    words: list[str] = [sort_of(fault) for fault in faults] or ["ok"]
    coup = record.coup
    why = (
        faults[0].message
        if faults
        else sentences(coup.ruling("banker").reason, winner.result(coup))
    )
    return Question(
        kind="audit",
        skill=f"audit.{words[0]}",
        scene=Scene(house, (Cards(coup), *_as_left(house, record), *more, Terms())),
        prompt=_("All ok, or what is wrong: cards, value, winner or money?"),
        form=FORM,
        expected=words[0],
        reason=sentences(VERDICTS[words[0]], why),
        also_right=words.__contains__,
    )


def ask_recorded(house: House, record: Record) -> Question:
    """A real coup's stakes may break the limits, so those are on show."""
    bets = [house.bet(wager.bet).key for wager in record.wagers]
    if bets and house.differential:  # which a sign gives only beside both hands
        bets += [side for side in SIDES if side in house.bets]
    sign = Limits(tuple(dict.fromkeys(bets)), stakes_only=True)
    return ask(house, record, (sign,) if bets else ())


def as_shown(record: Record) -> Record:
    """A real coup without what a question does not show, since that must not decide its answer."""
    if any(wager.shares_pay for wager in record.wagers):
        return replace(record, wagers=tuple(Wager(it.bet, it.stake) for it in record.wagers))
    wagers = (
        replace(it, seat=None, paid=it.paid if it.net is None else None) for it in record.wagers
    )
    return replace(record, wagers=tuple(wagers))


def dealt_rightly(setter: Setter) -> Coup:
    """A finished coup with a tricky decision in it."""
    coup, _side = draw.any_tricky_case(setter)
    while side := coup.next_card:
        coup = _drawn(setter, coup, side)
    return coup


def misdealt(setter: Setter) -> Coup:
    """A coup with one slip at a tricky decision."""
    return slipped(*draw.any_tricky_case(setter), partial(_drawn, setter))


def slipped(coup: Coup, side: Side, drawn: Callable[[Coup, Side], Coup]) -> Coup:
    """This hand's decision goes the wrong way. After it, the dealer goes on by the rules."""
    if not coup.ruling(side).draws:
        coup = drawn(coup, side)
    if side == "player" and coup.ruling("banker").draws:
        coup = drawn(coup, "banker")
    return coup


def _skills(setter: Setter) -> Iterator[Skill]:
    planters: dict[str, Callable[[Setter], Record]] = {
        "ok": _right,
        "cards": _wrong_cards,
        "value": _wrong_total,
        "winner": _wrong_winner,
        "money": _wrong_pay,
    }
    for word, plant in planters.items():
        build, answer = partial(_build, setter, plant), "ok" if word == "ok" else "fault"
        yield Skill(f"audit.{word}", "audit", _("Spotting errors"), build, answer=answer)


def _as_left(house: House, record: Record) -> Iterator[Part]:
    yield Called(record.player_total, record.banker_total, record.winner)
    for wager in record.wagers:
        yield Settled(house.bet(wager.bet).key, wager.stake, wager.paid, wager.net)


def _build(setter: Setter, plant: Callable[[Setter], Record]) -> Question:
    record = plant(setter)
    return ask(setter.house, record, payout.beside(setter, setter.house.bet(record.wagers[0].bet)))


def _any_bet(setter: Setter) -> Bet:
    bets = list(setter.house.bets.values())
    mains, sides = [bet for bet in bets if bet.is_main], [bet for bet in bets if not bet.is_main]
    return setter.chance.pick(
        sides if sides and (not mains or setter.chance.happens(0.3)) else mains
    )


def _honest(setter: Setter, coup: Coup, bet: Bet) -> Record:
    """The coup called and paid as its cards lie."""
    stake = setter.stakes.pick(bet)
    wager = Wager(bet.key, stake, net=setter.house.settle(bet.key, stake, coup).net)
    calls = coup.total("player"), coup.total("banker"), coup.winner
    # It is one bet of many, so no differential applies to it.
    return Record(coup, *calls, (wager,), has_every_bet=False)


def _settled_at(record: Record, net: Money) -> Record:
    return replace(record, wagers=(replace(record.wagers[0], net=net),))


def _drawn(setter: Setter, coup: Coup, side: Side) -> Coup:
    return coup.with_card(side, setter.spare_card(coup.dealt))


def _worth_a_look(setter: Setter) -> Record:
    """A coup in order, on which its bet is paid or pushed more often than in play."""
    bet = _any_bet(setter)
    line = setter.chance.pick([*bet.pays, *bet.pays, None])
    if line is None and not any(outcomes_for(setter, bet, None)):
        line = bet.pays[0]
    return _honest(setter, coup_for_line(setter, bet, line), bet)


def _right(setter: Setter) -> Record:
    # As many tricky cases and paid bets as the faulty coups have, or those would stand out.
    if setter.chance.happens(0.6):
        return _worth_a_look(setter)
    return _honest(setter, dealt_rightly(setter), _any_bet(setter))


def _wrong_cards(setter: Setter) -> Record:
    return _honest(setter, misdealt(setter), _any_bet(setter))


def _wrong_total(setter: Setter) -> Record:
    coup = setter.any_coup(lambda coup: abs(coup.total("player") - coup.total("banker")) > 1)
    totals = {side: coup.total(side) for side in SIDES}
    side = setter.chance.pick(SIDES)
    # One out, which with a lead of two or more leaves the winner right.
    totals[side] += setter.chance.pick([by for by in (-1, 1) if 0 <= totals[side] + by <= 9])
    record = _honest(setter, coup, _any_bet(setter))
    return replace(record, player_total=totals["player"], banker_total=totals["banker"])


def _wrong_winner(setter: Setter) -> Record:
    """A close coup called the other way, and paid by that call."""
    coup = setter.any_coup(lambda coup: 0 < abs(coup.total("player") - coup.total("banker")) < 3)
    called: Winner = "player" if coup.winner == "banker" else "banker"
    bet = _any_bet(setter)
    record = replace(_honest(setter, coup, bet), winner=called)
    stake = record.wagers[0].stake
    return _settled_at(record, payout.as_called(setter.house, bet, stake, coup, called).net)


def _wrong_pay(setter: Setter) -> Record:
    """A known wrong method, or the bet settled by another of its lines."""
    house, record = setter.house, _worth_a_look(setter)
    (wager,) = record.wagers
    bet, stake = house.bet(wager.bet), wager.stake
    wrongly = payout.by_method(house, house.settle(bet.key, stake, record.coup)).values()
    by_method = [wrong.net for wrong in wrongly]
    by_line = [house.settle_by(line, bet, stake).net for line in (*bet.pays, None)]
    wrong = [net for net in by_method if net != wager.net] or [n for n in by_line if n != wager.net]
    return _settled_at(record, setter.chance.pick(wrong))


AUDIT = Kind(
    "audit",
    N_("Spotting errors"),
    {
        "audit.ok": N_("Passing a coup that is right"),
        "audit.cards": N_("Spotting a wrong draw"),
        "audit.value": N_("Spotting a wrong total"),
        "audit.winner": N_("Spotting a wrong winner"),
        "audit.money": N_("Spotting a wrong pay"),
    },
    skills=_skills,
)
