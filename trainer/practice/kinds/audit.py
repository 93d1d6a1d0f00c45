"""Checking a coup as another dealer left it."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from trainer.practice.dealer import Dealer
from trainer.practice.forms import Form
from trainer.practice.kinds import draw, payout
from trainer.practice.pay_lines import coup_for_line, outcomes_for
from trainer.practice.question import Method, Question, Skill
from trainer.practice.scene import Scene, house_note
from trainer.rules.bets import Bet
from trainer.rules.cards import DECK
from trainer.rules.coup import SIDES, Coup, Side, Winner
from trainer.rules.faults import Fault, Record, Wager, check
from trainer.rules.house import House
from trainer.rules.money import Money, parse_money

METHODS: tuple[Method, ...] = ()
FORM = Form({"o": "ok", "c": "cards", "v": "value", "w": "winner", "m": "money"})

_FAULTS = {
    "wrong-total": "value",
    "wrong-winner": "winner",
    "wrong-pay": "money",
    "bet-not-allowed": "money",
}
_WORDS = {
    "ok": "Passing a coup that is right",
    "cards": "Spotting a wrong draw",
    "value": "Spotting a miscalled total",
    "winner": "Spotting a miscalled winner",
    "money": "Spotting a wrong pay",
}


def ask(house: House, record: Record, notes: tuple[str, ...] = ()) -> Question:
    """The answer comes from checking the record, never from knowing what was planted in it."""
    faults = check(house, record).faults
    words = [_word(fault) for fault in faults] or ["ok"]
    coup = record.coup
    if faults:
        reason = (
            f"The {words[0]} {'are' if words[0] == 'cards' else 'is'} wrong. {faults[0].message}"
        )
    else:
        reason = f"All ok. {coup.ruling('banker').reason} {coup.result}."
    return Question(
        kind="audit",
        skill=f"audit.{words[0]}",
        scene=Scene(house, coup, notes=(*_as_left(house, record), *notes, house_note(house))),
        prompt="All ok, or what is wrong: cards, value, winner or money?",
        form=FORM,
        expected=words[0],
        reason=reason,
        also_right=tuple(words[1:]),
    )


def ask_recorded(house: House, record: Record) -> Question:
    """A real coup's stakes may break the limits, so those are on show."""
    bets = dict.fromkeys(house.bet(wager.bet) for wager in record.wagers)
    limits = (
        f"{bet.name} {house.money(bet.minimum)} to {house.money(bet.maximum)}" for bet in bets
    )
    return ask(house, record, (f"Limits: {'; '.join(limits)}",) if bets else ())


def skills(dealer: Dealer) -> Iterator[Skill]:
    planters: dict[str, Callable[[Dealer], Record]] = {
        "ok": _right,
        "cards": _misdealt,
        "value": _wrong_total,
        "winner": _wrong_winner,
        "money": _wrong_pay,
    }
    for word, plant in planters.items():
        build = partial(_build, dealer, plant)
        yield Skill(f"audit.{word}", "Audit", build, answer="ok" if word == "ok" else "fault")


def describe(parts: list[str]) -> str:
    return _WORDS[parts[0]]


def _word(fault: Fault) -> str:
    return _FAULTS.get(fault.code, "cards")


def _as_left(house: House, record: Record) -> Iterator[str]:
    totals = zip(SIDES, (record.player_total, record.banker_total), strict=True)
    calls = [f"{side.title()} {called}" for side, called in totals if called is not None]
    if record.winner:
        calls.append("Tie" if record.winner == "tie" else f"{record.winner.title()} wins")
    if calls:
        yield f"Called: {', '.join(calls)}"
    done, unsettled = [], []
    for wager in record.wagers:
        placed = f"{house.bet(wager.bet).name} {house.money(wager.stake)}"
        got = wager.paid if wager.net is None else wager.net
        if got is None:
            unsettled.append(placed)
        elif got > 0:
            done.append(f"{placed} paid {house.money(got)}")
        elif got < 0:
            done.append(f"{placed} {'taken' if got == -wager.stake else house.money(got)}")
        else:
            done.append(f"{placed} {'not paid' if wager.net is None else 'pushed'}")
    if done:
        yield f"Settled: {'; '.join(done)}"
    if unsettled:
        yield f"No pay recorded: {'; '.join(unsettled)}"


def _build(dealer: Dealer, plant: Callable[[Dealer], Record]) -> Question:
    record = plant(dealer)
    return ask(dealer.house, record, payout.beside(dealer, dealer.house.bet(record.wagers[0].bet)))


def _any_bet(dealer: Dealer) -> Bet:
    bets = list(dealer.house.bets.values())
    mains, sides = [bet for bet in bets if bet.is_main], [bet for bet in bets if not bet.is_main]
    return dealer.chance.pick(
        sides if sides and (not mains or dealer.chance.happens(0.3)) else mains
    )


def _honest(dealer: Dealer, coup: Coup, bet: Bet) -> Record:
    """The coup called and paid as its cards lie."""
    stake = dealer.stakes.pick(bet)
    wager = Wager(bet.key, stake, net=dealer.house.settle(bet.key, stake, coup).net)
    return Record(coup, coup.total("player"), coup.total("banker"), coup.winner, (wager,))


def _settled_at(record: Record, net: Money) -> Record:
    return replace(record, wagers=(replace(record.wagers[0], net=net),))


def _at_an_edge(dealer: Dealer) -> tuple[Coup, Side]:
    question = dealer.chance.pick([skill for skill in draw.skills(dealer) if skill.edge]).build()
    assert question.scene.coup and question.side
    return question.scene.coup, question.side


def _drawn(dealer: Dealer, coup: Coup, side: Side) -> Coup:
    spare = [card for card in DECK if dealer.holds((*coup.dealt, card))]
    return coup.with_card(side, dealer.chance.pick(spare))


def _worth_a_look(dealer: Dealer) -> Record:
    """A coup in order, on which its bet is paid or pushed more often than in play."""
    bet = _any_bet(dealer)
    line = dealer.chance.pick([*bet.pays, *bet.pays, None])
    if line is None and not any(outcomes_for(dealer, bet, None)):
        line = bet.pays[0]
    return _honest(dealer, coup_for_line(dealer, bet, line), bet)


def _right(dealer: Dealer) -> Record:
    # As many edge cells and paid bets as the faulty coups have, or those would stand out.
    if dealer.chance.happens(0.6):
        return _worth_a_look(dealer)
    coup, _ = _at_an_edge(dealer)
    while side := coup.next_card:
        coup = _drawn(dealer, coup, side)
    return _honest(dealer, coup, _any_bet(dealer))


def _misdealt(dealer: Dealer) -> Record:
    coup, side = _at_an_edge(dealer)
    if not coup.ruling(side).draws:
        coup = _drawn(dealer, coup, side)
    # After the one slip, the dealer goes on by the rules.
    if side == "player" and coup.ruling("banker").draws:
        coup = _drawn(dealer, coup, "banker")
    return _honest(dealer, coup, _any_bet(dealer))


def _wrong_total(dealer: Dealer) -> Record:
    coup = dealer.any_coup(lambda coup: abs(coup.total("player") - coup.total("banker")) > 1)
    totals = {side: coup.total(side) for side in SIDES}
    side = dealer.chance.pick(SIDES)
    # One out, which with a lead of two or more leaves the winner right.
    totals[side] += dealer.chance.pick([by for by in (-1, 1) if 0 <= totals[side] + by <= 9])
    record = _honest(dealer, coup, _any_bet(dealer))
    return replace(record, player_total=totals["player"], banker_total=totals["banker"])


def _wrong_winner(dealer: Dealer) -> Record:
    """A close coup called the other way, and paid by that call."""
    coup = dealer.any_coup(lambda coup: 0 < abs(coup.total("player") - coup.total("banker")) < 3)
    called: Winner = "player" if coup.winner == "banker" else "banker"
    bet = _any_bet(dealer)
    record = replace(_honest(dealer, coup, bet), winner=called)
    stake = record.wagers[0].stake
    return _settled_at(record, payout.net_if_called(dealer.house, bet, stake, coup, called))


def _wrong_pay(dealer: Dealer) -> Record:
    """A known wrong method, or the bet settled by another of its lines."""
    house, record = dealer.house, _worth_a_look(dealer)
    (wager,) = record.wagers
    bet, stake = house.bet(wager.bet), wager.stake
    traps = payout.ask(house, record.coup, bet, stake).traps.values()
    by_method = [-stake if given == "take" else parse_money(given) for given in traps]
    by_line = [house.settle_by(line, bet, stake).net for line in (*bet.pays, None)]
    wrong = [net for net in by_method if net != wager.net] or [n for n in by_line if n != wager.net]
    return _settled_at(record, dealer.chance.pick(wrong))
