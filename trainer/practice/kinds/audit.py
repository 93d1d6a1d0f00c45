"""Checking a coup as another dealer left it."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from trainer.practice.dealer import Dealer
from trainer.practice.forms import Form
from trainer.practice.kinds import draw, payout
from trainer.practice.question import Method, Question, Skill
from trainer.practice.scene import Scene, house_note
from trainer.rules.bets import Bet
from trainer.rules.cards import DECK
from trainer.rules.coup import SIDES, Coup, Side, winner_of
from trainer.rules.faults import Fault, Record, Wager, check
from trainer.rules.house import House
from trainer.rules.money import parse_money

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
    reason = " ".join(
        f"The {word} {'are' if word == 'cards' else 'is'} wrong. {fault.message}"
        for word, fault in zip(words, faults[:2], strict=False)
    )
    return Question(
        kind="audit",
        skill=f"audit.{words[0]}",
        scene=Scene(house, coup, notes=(*_as_left(house, record), *notes, house_note(house))),
        prompt="All ok, or what is wrong: the cards, a hand's value, the winner or the money?",
        form=FORM,
        expected=words[0],
        reason=reason or f"All ok. {coup.ruling('banker').reason} {coup.result}.",
        also_right=tuple(words[1:]),
    )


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
    done = []
    for wager in record.wagers:
        placed = f"{house.bet(wager.bet).name} {house.money(wager.stake)}"
        got = wager.paid if wager.net is None else wager.net
        if got is None:
            done.append(placed)
        elif got > 0:
            done.append(f"{placed} paid {house.money(got)}")
        elif got < 0:
            done.append(f"{placed} {'taken' if got == -wager.stake else house.money(got)}")
        else:
            done.append(f"{placed} {'not paid' if wager.net is None else 'pushed'}")
    if done:
        yield f"Settled: {'; '.join(done)}"


def _build(dealer: Dealer, plant: Callable[[Dealer], Record]) -> Question:
    record = plant(dealer)
    return ask(dealer.house, record, payout.beside(dealer, dealer.house.bet(record.wagers[0].bet)))


def _main_bets(house: House) -> list[Bet]:
    return [bet for bet in house.bets.values() if bet.is_main] or list(house.bets.values())


def _honest(dealer: Dealer, coup: Coup, bet: Bet | None = None) -> Record:
    """The coup called and paid as its cards lie."""
    bet = bet or dealer.chance.pick(_main_bets(dealer.house))
    stake = dealer.stakes.pick(bet)
    wager = Wager(bet.key, stake, net=dealer.house.settle(bet.key, stake, coup).net)
    return Record(coup, coup.total("player"), coup.total("banker"), coup.winner, (wager,))


def _at_an_edge(dealer: Dealer) -> tuple[Coup, Side]:
    question = dealer.chance.pick([skill for skill in draw.skills(dealer) if skill.edge]).build()
    assert question.scene.coup and question.side
    return question.scene.coup, question.side


def _drawn(dealer: Dealer, coup: Coup, side: Side) -> Coup:
    spare = [card for card in DECK if dealer.holds((*coup.dealt, card))]
    return coup.with_card(side, dealer.chance.pick(spare))


def _right(dealer: Dealer) -> Record:
    # As many edge cells, ties and close finishes as the faulty coups have, or they would show.
    if dealer.chance.happens(0.5):
        return _honest(dealer, _tie_or_win(dealer))
    coup, _ = _at_an_edge(dealer)
    while side := coup.next_card:
        coup = _drawn(dealer, coup, side)
    return _honest(dealer, coup)


def _tie_or_win(dealer: Dealer) -> Coup:
    winner = dealer.chance.weighted({"banker": 3, "tie": 2, "player": 1})
    return dealer.any_coup(lambda coup: coup.winner == winner)


def _misdealt(dealer: Dealer) -> Record:
    coup, side = _at_an_edge(dealer)
    if not coup.ruling(side).draws:
        coup = _drawn(dealer, coup, side)
    # After the one slip, the dealer goes on by the rules.
    if side == "player" and coup.ruling("banker").draws:
        coup = _drawn(dealer, coup, "banker")
    return _honest(dealer, coup)


def _wrong_total(dealer: Dealer) -> Record:
    while True:
        record = _honest(dealer, _tie_or_win(dealer))
        totals = [record.coup.total(side) for side in SIDES]
        totals[dealer.chance.below(2)] += dealer.chance.pick((-1, 1))
        if winner_of(*totals) == record.winner and set(totals) <= set(range(10)):
            return replace(record, player_total=totals[0], banker_total=totals[1])


def _wrong_winner(dealer: Dealer) -> Record:
    coup = dealer.any_coup(lambda coup: 0 < abs(coup.total("player") - coup.total("banker")) < 3)
    return replace(_honest(dealer, coup), winner="player" if coup.winner == "banker" else "banker")


def _wrong_pay(dealer: Dealer) -> Record:
    house = dealer.house
    tries = []
    for bet in dealer.chance.shuffled(_main_bets(house) * 3):
        record = _honest(dealer, _tie_or_win(dealer), bet)
        (wager,) = record.wagers
        question = payout.ask(house, record.coup, bet, wager.stake)
        for given in dealer.chance.shuffled(question.traps.values()):
            if given != question.expected:
                net = -wager.stake if given == "take" else parse_money(given)
                return replace(record, wagers=(replace(wager, net=net),))
        tries.append(record)
    # No known wrong method fits, so the bet is left lying, or a push is paid.
    (wager,) = tries[0].wagers
    return replace(tries[0], wagers=(replace(wager, net=0 if wager.net else wager.stake),))
