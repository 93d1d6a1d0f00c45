"""A scene, sorted into the places of the felt. The templates see only what may be shown."""

from msgspec import Struct

from trainer.language import N_, _, remembered
from trainer.phone.pads import Key, Moves
from trainer.phone.seats import Seats, Spot, seats_of
from trainer.phone.sums import Sum, sums_in
from trainer.practice.scene import (
    Cards,
    ChipStack,
    Layout,
    Limits,
    LoneCard,
    Part,
    Rack,
    Scene,
    Stake,
    Terms,
)
from trainer.reports.scene_text import as_stack, in_words, latest_pay, part_lines, sign, stake_title
from trainer.rules.cards import SUIT_SIGNS, Card
from trainer.rules.coup import NAMES, SIDES, Side
from trainer.rules.money import Money

_RANKS = {"A": N_("Ace"), "J": N_("Jack"), "Q": N_("Queen"), "K": N_("King")}
_SUITS = {
    "s": N_("{rank} of spades"),
    "h": N_("{rank} of hearts"),
    "d": N_("{rank} of diamonds"),
    "c": N_("{rank} of clubs"),
}
_PLACES = {
    "turned-up": N_("Turned up"),
    "extra": N_("One more card"),
    "in-shoe": N_("Next in the shoe"),
}


class CardFace(Struct, frozen=True):
    rank: str
    sign: str
    red: bool
    name: str  # for a screen reader


class HandFaces(Struct, frozen=True):
    side: Side
    name: str
    cards: tuple[CardFace, ...] = ()
    asked_about: bool = False


@remembered(512)
def _face(card: Card) -> CardFace:
    rank = Card(card.rank).face
    name = _(_RANKS[rank]) if rank in _RANKS else rank
    if card.suit:
        name = _(_SUITS[card.suit], rank=name)
    return CardFace(rank, SUIT_SIGNS.get(card.suit, ""), card.suit in ("h", "d"), name)


def _hand(cards: Cards, side: Side) -> HandFaces:
    faces = tuple(map(_face, cards.coup.hand(side)))
    return HandFaces(side, NAMES[side], faces, side == cards.asked_about)


class Felt:
    def __init__(self, scene: Scene, moves: Moves = (), before: "Felt | None" = None) -> None:
        """`before` is the step before, in a watched coup. What has not changed is sent once."""
        self._house = scene.house
        self.sums = sums_in(scene.house)
        self.seats_before = before.seats if before else Seats()
        self.rack_is_as_before: bool = before is not None and before.shows_rack
        self._moves = moves
        self.layout = scene.find(Layout)
        self.has_cards = False
        self.hands = [HandFaces(side, NAMES[side]) for side in SIDES]
        self.lone_cards: list[tuple[str, CardFace | None]] = []  # each under its place's name
        self.close_up: Spot | None = None  # the bet that is being dealt with
        self.stack: Sum | None = None
        self.shows_rack: bool = False
        self.sign: list[tuple[str, str]] = []
        self.notes: list[str] = []
        self.terms = ""
        self.seats: Seats = Seats()
        for part in scene.parts:
            self._place(part)

    def move(self, verb: str) -> Key | None:
        """What a touch on a hand or on the discards does, at the live table."""
        return next((key for place, key in self._moves if place == (verb, None, None)), None)

    def _place(self, part: Part) -> None:
        house = self._house
        match part:
            case Cards():
                self.has_cards = True
                self.hands = [_hand(part, side) for side in SIDES]
            case LoneCard():
                self.lone_cards.append((_(_PLACES[part.place]), part.card and _face(part.card)))
            case Stake():
                self.close_up = self._close_up(part.bet, part.amount, as_chips=part.as_chips)
            case ChipStack():
                self.stack = self.sums.cut_down(part.stack, 2.4)
            case Rack():
                self.shows_rack = True
            case Limits():
                self.sign = sign(house, part)
            case Terms():
                [self.terms] = part_lines(house, part)
            case Layout():
                self.seats = seats_of(house, part, self._moves)
                if pay := latest_pay(part):
                    self.close_up = self._close_up(*pay, as_chips=part.as_chips)
            case _:
                self.notes.append(in_words(house, part))

    def _close_up(
        self, key: str, stake: Money, winnings: Money | None = None, *, as_chips: bool
    ) -> Spot:
        def shown(amount: Money | None) -> Sum | None:
            if amount is None:
                return None
            if stack := as_stack(house, amount, as_chips):
                return self.sums.cut_down(stack)
            return Sum(house.money(amount), house.money(amount))

        house, bet = self._house, self._house.bets[key]
        title = stake_title(house, key, self.layout)
        return Spot(key, title, key if bet.is_main else "side", shown(stake), shown(winnings))


@remembered(2048)
def felt_of(scene: Scene, moves: Moves) -> Felt:
    """A question's felt is drawn again for its miss, and for a phone that asks again."""
    return Felt(scene, moves)
