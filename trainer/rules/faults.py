"""Whether a coup was dealt, called and paid correctly, and by which rule."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.rules.cards import spell
from trainer.rules.coup import SIDES, Coup, Winner
from trainer.rules.house import House, Settlement
from trainer.rules.money import Money
from trainer.rules.working import explain

Code = Literal[
    "player-should-draw",
    "player-should-stand",
    "banker-should-draw",
    "banker-should-stand",
    "wrong-total",
    "wrong-winner",
    "wrong-pay",
    "bet-not-allowed",
    "impossible-shoe",
]

_DRAWING_CODES: dict[tuple[str, bool], Code] = {
    ("player", True): "player-should-draw",
    ("player", False): "player-should-stand",
    ("banker", True): "banker-should-draw",
    ("banker", False): "banker-should-stand",
}


class Wager(Struct, frozen=True):
    """A stake on one of the house's bets, with what the dealer did about it, where known."""

    bet: str
    stake: Money
    paid: Money | None = None  # the payout alone, so 0 is a push or a bet taken
    net: Money | None = None  # the bettor's signed gain
    seat: str | None = None


class Record(Struct, frozen=True):
    """A coup as a dealer left it. Whatever is None was not recorded."""

    coup: Coup
    player_total: int | None = None
    banker_total: int | None = None
    winner: Winner | None = None
    wagers: tuple[Wager, ...] = ()


class Fault(Struct, frozen=True):
    """One thing done wrongly. Money that went each way is kept apart, never netted."""

    code: Code
    message: str
    wager: int | None = None  # which of the record's wagers, if it concerns one
    overpaid: Money = 0
    underpaid: Money = 0


class Findings(Struct, frozen=True):
    faults: tuple[Fault, ...]
    not_checked: tuple[str, ...]  # what the record cannot show


def rightful_coup(coup: Coup) -> Coup | None:
    """What the same cards give by the rules; None if that needs a card that was never drawn."""
    rightful = Coup.deal(coup.dealt)
    return None if rightful.next_card else rightful


def check(house: House, record: Record) -> Findings:
    """Check a finished coup.

    Only the first drawing fault is given. Totals, winner and pay are checked against the cards
    as they lie, and a misdeal's cost against the rightful result.
    """
    faults = [*_misdeal(house, record), *_miscalls(record)]
    not_checked = []
    for index, wager in enumerate(record.wagers):
        beside = [house.bet(other.bet).key for other in record.wagers if other.seat == wager.seat]
        bet = house.bet(wager.bet)
        if objection := house.objection(bet, wager.stake, beside if wager.seat else None):
            faults.append(Fault("bet-not-allowed", objection, index))
        try:
            settled = house.settle(bet.key, wager.stake, record.coup)
        except CroupierError as unknowable:
            not_checked.append(str(unknowable))
        else:
            faults += _wrong_pay(house, record.coup, settled, wager, index)
    return Findings(tuple(faults), tuple(not_checked))


def _misdeal(house: House, record: Record) -> Iterator[Fault]:
    coup = record.coup
    for side in SIDES:
        ruling = coup.ruling(side)
        if ruling.draws == (len(coup.hand(side)) == 3):
            continue
        message = (
            f"{side.title()} should have {'drawn' if ruling.draws else 'stood'}. {ruling.reason}"
        )
        gains = []
        if rightful := rightful_coup(coup):
            message += f" By the rules: {rightful.result}."
            gains = [_misdeal_gain(house, wager, coup, rightful) for wager in record.wagers]
        yield Fault(
            _DRAWING_CODES[side, ruling.draws],
            message,
            overpaid=sum(gain for gain in gains if gain > 0),
            underpaid=-sum(gain for gain in gains if gain < 0),
        )
        return


def _misdeal_gain(house: House, wager: Wager, coup: Coup, rightful: Coup) -> Money:
    """How much better off the misdeal left this bettor."""
    try:
        got, due = (house.settle(wager.bet, wager.stake, cards) for cards in (coup, rightful))
    except CroupierError:  # a pair that the record cannot show; `check` says so
        return 0
    return got.net - due.net


def _miscalls(record: Record) -> Iterator[Fault]:
    coup = record.coup
    for side, called in zip(SIDES, (record.player_total, record.banker_total), strict=True):
        if called is not None and called != coup.total(side):
            yield Fault(
                "wrong-total",
                f"{side.title()} was called {called}, but {spell(coup.hand(side))} "
                f"makes {coup.total(side)}.",
            )
    if record.winner and record.winner != coup.winner:
        yield Fault(
            "wrong-winner", f"{record.winner.title()} was called, but the cards say: {coup.result}."
        )


def _wrong_pay(
    house: House, coup: Coup, due: Settlement, wager: Wager, index: int
) -> Iterator[Fault]:
    if wager.net is not None and wager.net != due.net:
        net = wager.net
    elif wager.paid is not None and wager.paid != due.pay:
        # Nothing paid on a win may have been a push or a take: count the smaller loss.
        net = wager.paid
    else:
        return
    if net > 0:
        done = f"was paid {house.money(net)}"
    elif net == 0:
        done = "was paid nothing"
    else:
        done = "was taken" if net == -wager.stake else f"lost {house.money(-net)}"
    yield Fault(
        "wrong-pay",
        f"{due.bet.name} {house.money(wager.stake)} {done}. {explain(house, due, coup)}",
        index,
        overpaid=max(net - due.net, 0),
        underpaid=max(due.net - net, 0),
    )
