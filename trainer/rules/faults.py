"""Whether a coup was dealt, called and paid correctly, and by which rule."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Literal

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.rules.cards import DECK, SOME_TEN, Card, Hand, spell
from trainer.rules.coup import SIDES, Coup, Winner
from trainer.rules.house import House, Settlement
from trainer.rules.money import Money
from trainer.rules.working import explain
from trainer.words import counted, listed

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


def _kinds(card: Card) -> list[str]:
    """What a card counts as in a shoe, as far as it was kept: itself, its rank, a card worth 0."""
    kinds = []
    if card.rank != SOME_TEN:
        kinds += [f"copies of {card}"] if card.suit else []
        kinds.append(f"cards of rank {card.rank}")
    return kinds if card.value else [*kinds, "tens and courts"]


# A tally packs a count for each kind into one integer, so a whole hand is counted by one sum.
_BITS = 12  # room for 640 coups at a time
_IN_A_DECK = Counter(kind for card in DECK for kind in _kinds(card))
_ONE = {kind: 1 << _BITS * place for place, kind in enumerate(_IN_A_DECK)}
_TOO_MANY = 256  # each count starts so that the first card too many takes it here
_ANY_TOO_MANY = ((1 << _BITS) - _TOO_MANY) * sum(_ONE.values())


@cache
def _tally_of(card: Card) -> int:
    return sum(_ONE[kind] for kind in _kinds(card))


@cache
def _full_shoe(decks: int) -> int:
    return sum((_TOO_MANY - 1 - decks * held) * _ONE[kind] for kind, held in _IN_A_DECK.items())


def tally(cards: Hand) -> int:
    """These cards as a `CardCount` takes them. Tallies add up."""
    return sum(map(_tally_of, cards))


class CardCount:
    """The cards that have left one shoe."""

    def __init__(self, decks: int) -> None:
        self._decks = decks
        self._dealt = _full_shoe(decks)

    def take(self, cards: int) -> bool:
        """Count a tally of cards, unless the shoe cannot have held them all."""
        dealt = self._dealt + cards
        if dealt & _ANY_TOO_MANY:
            return False
        self._dealt = dealt
        return True

    def faults(self, cards: Hand) -> list[Fault]:
        """Count cards, and name those that the shoe cannot have held."""
        if self.take(tally(cards)):
            return []
        surplus = {}
        for card in cards:
            if not self.take(one := _tally_of(card)):
                over = self._dealt + one
                kind = next(kind for kind in _kinds(card) if over & _TOO_MANY * _ONE[kind])
                surplus[kind] = self._decks * _IN_A_DECK[kind]
        kinds = listed(f"{kind} than the {held}" for kind, held in surplus.items())
        shoe = counted(self._decks, "deck")
        return [Fault("impossible-shoe", f"This shoe has dealt more {kinds} in {shoe}.")]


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
    faults += CardCount(house.decks).faults(record.coup.dealt)
    not_checked = []
    bets = [house.bets.get(wager.bet) or house.bet(wager.bet) for wager in record.wagers]
    placed = {(wager.seat, bet.key) for wager, bet in zip(record.wagers, bets, strict=True)}
    for index, (wager, bet) in enumerate(zip(record.wagers, bets, strict=True)):
        beside = [key for key in bet.needs + bet.excludes if (wager.seat, key) in placed]
        if objection := house.objection(bet, wager.stake, beside if wager.seat else None):
            faults.append(Fault("bet-not-allowed", objection.message, index))
        elif bet.needs and not wager.seat:
            not_checked.append(
                f"{bet.name} needs a {house.needed_beside(bet)} bet beside it, "
                "and the record does not show all the bets at its seat."
            )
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
        else:
            message += " The rightful result needs a card that was never drawn."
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
