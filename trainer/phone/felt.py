"""A scene, sorted into the places of the felt. The templates see only what may be shown."""

from functools import cache, cached_property

from markupsafe import Markup
from msgspec import Struct

from trainer.language import N_, _, language
from trainer.phone.pads import Dealing, Key
from trainer.practice.chip_faces import ChipFace, chip_faces, stack_words
from trainer.practice.scene import (
    Cards,
    ChipStack,
    Layout,
    Limits,
    LoneCard,
    Part,
    Rack,
    Scene,
    Seat,
    Stake,
    Terms,
)
from trainer.reports.chip_pictures import Chip, chips_of, cut_down, picture, short_figure, stacked
from trainer.reports.scene_text import (
    as_stack,
    in_words,
    latest_pay,
    part_lines,
    sign,
    stake_title,
)
from trainer.rules.cards import SUIT_SIGNS, Card, Hand
from trainer.rules.chips import Stack, stack_for, stack_size
from trainer.rules.coup import NAMES, SIDES, WINNERS, Side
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
_ACROSS = 8  # seats, at 44 px each on a narrow phone; more go on in a second tier
_TALLEST, _TALLEST_ON_A_SIDE_BET = 8, 4  # chips in a pile; a side bet's name needs room too
_MOST_DRAWN = 32  # chips; more are given in words
_LONGEST_FIGURE = 6  # characters
_CLOSE_UP = 1.7  # times the size of a chip on the layout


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


class Sum(Struct, frozen=True):
    """Money on the felt. Chips that must be read never come with their total."""

    words: str  # all that a screen reader says
    figure: str = ""
    picture: Markup | None = None
    letters: str = ""  # that type these chips


class Spot(Struct, frozen=True):
    """A place for one bet. It stays when the stake is taken."""

    bet: str
    name: str
    sort: str  # a main bet's key, or "side"
    stake: Sum | None = None
    winnings: Sum | None = None
    take: Key | None = None  # the moves that a touch makes
    pay: Key | None = None


class Box(Struct, frozen=True):
    """One seat's part of the layout."""

    number: int
    taken: bool
    in_hand: bool
    holds_the_shoe: bool
    spots: tuple[Spot | None, ...]  # one for each row
    owed: str | None  # None where the house marks no commission
    mark: Key | None


class Tube(Struct, frozen=True):
    """One colour's place in the rack."""

    key: str
    colour: str
    value: str
    pile: Markup
    one: Markup
    cut_into: int


@cache
def _face(card: Card, in_language: str) -> CardFace:
    rank = Card(card.rank).face
    name = _(_RANKS[rank]) if rank in _RANKS else rank
    if card.suit:
        name = _(_SUITS[card.suit], rank=name)
    return CardFace(rank, SUIT_SIGNS.get(card.suit, ""), card.suit in ("h", "d"), name)


def _faces_of(hand: Hand) -> tuple[CardFace, ...]:
    return tuple(_face(card, language()) for card in hand)


class Felt:
    def __init__(
        self, scene: Scene, before: "Felt | None" = None, dealing: Dealing | None = None
    ) -> None:
        """`before` is the step before, in a watched coup. What has not changed is sent once."""
        self._house = scene.house
        self._before = before
        self._moves = dealing.moves if dealing else {}
        self.layout = scene.find(Layout)
        self.has_cards = False
        self.hands = [HandFaces(side, NAMES[side]) for side in SIDES]
        self.lone_cards: list[tuple[str, CardFace | None]] = []  # each under its place's name
        self.close_up: Spot | None = None  # the bet that is being dealt with
        self.stack: Sum | None = None
        self.shows_rack = False
        self.sign: list[tuple[str, str]] = []
        self.notes: list[str] = []
        self.terms = ""
        self.tiers: list[list[Box]] = []
        self.rows_in_use = 0  # at the fullest seat
        for part in scene.parts:
            self._place(part)

    def move(self, verb: str, seat: int | None = None, bet: str | None = None) -> Key | None:
        """What a touch there does, at the live table."""
        return self._moves.get((verb, seat, bet))

    def is_as_before(self, box: Box) -> bool:
        return self._before is not None and any(box in tier for tier in self._before.tiers)

    @property
    def rack_is_as_before(self) -> bool:
        return self._before is not None and self._before.shows_rack

    @cached_property
    def _chips(self) -> dict[Money, Chip]:
        return self._before._chips if self._before else chips_of(self._house)

    @cached_property
    def _faces(self) -> dict[Money, ChipFace]:
        return chip_faces(self._house)

    @property
    def rack(self) -> tuple[Tube, ...]:
        return tuple(
            Tube(
                chip.key,
                self._faces[value].colour,
                self._house.money(value),
                picture((((chip, 4),),), scale=1.5),
                picture((((chip, 1),),), scale=_CLOSE_UP),
                chip.cut_into,
            )
            for value, chip in self._chips.items()
        )

    def _place(self, part: Part) -> None:
        house = self._house
        match part:
            case Cards():
                self.has_cards = True
                self.hands = [
                    HandFaces(s, NAMES[s], _faces_of(part.coup.hand(s)), s == part.asked_about)
                    for s in SIDES
                ]
            case LoneCard():
                face = part.card and _face(part.card, language())
                self.lone_cards.append((_(_PLACES[part.place]), face))
            case Stake():
                self.close_up = self._close_up(part.bet, part.amount, as_chips=part.as_chips)
            case ChipStack():
                self.stack = self._cut_down(part.stack, 2.4)
            case Rack():
                self.shows_rack = True
            case Limits():
                self.sign = sign(house, part)
            case Terms():
                [self.terms] = part_lines(house, part)
            case Layout():
                self._lay_out(part)
            case _:
                self.notes.append(in_words(house, part))

    # The layout

    def _lay_out(self, layout: Layout) -> None:
        """Main bets have printed rows. Others lie in spare rows, in the order they were placed."""
        house, seats = self._house, layout.seats
        side_bets = sum(not bet.is_main for bet in house.bets.values())
        if len(seats) <= _ACROSS:
            printed, spare = [key for key in WINNERS if key in house.bets], min(side_bets, 2)
            tiers = [seats]
        else:
            printed, spare = [], 2 + min(side_bets, 1)
            tiers = [seats[: (len(seats) + 1) // 2], seats[(len(seats) + 1) // 2 :]]
        others = {
            seat.number: [bet for bet in _bets_of(seat) if bet not in printed] for seat in seats
        }
        most = max(map(len, others.values()))
        spare, self.rows_in_use = max(spare, most), len(printed) + most

        def box(seat: Seat) -> Box:
            spots = [self._spot(seat, bet, layout) for bet in (*printed, *others[seat.number])]
            unused = [None] * (spare - len(others[seat.number]))
            return Box(
                seat.number,
                seat.taken,
                seat.number == layout.in_hand,
                seat.number == layout.holder,
                (*spots, *unused),
                self._owed(seat),
                self.move("mark", seat.number),
            )

        self.tiers = [list(map(box, tier)) for tier in tiers]
        if pay := latest_pay(layout):
            self.close_up = self._close_up(*pay, as_chips=layout.as_chips)

    def _spot(self, seat: Seat, key: str, layout: Layout) -> Spot:
        bet = self._house.bets[key]
        tallest = _TALLEST if bet.is_main else _TALLEST_ON_A_SIDE_BET
        stake, winnings = (
            self._stacked(sums[key], layout.as_chips, tallest) if key in sums else None
            for sums in (seat.stakes, seat.winnings)
        )
        take, pay = self.move("take", seat.number, key), self.move("pay", seat.number, key)
        return Spot(key, bet.label, key if bet.is_main else "side", stake, winnings, take, pay)

    def _owed(self, seat: Seat) -> str | None:
        if not self._house.marks_commission:
            return None
        return self._narrow(seat.owed, cents=True) if seat.owed else ""

    def _narrow(self, amount: Money, *, cents: bool = False) -> str:
        """A seat has no room for the currency, or for a long figure."""
        bare = self._house.money(amount, cents=cents).removeprefix(self._house.currency).strip()
        return bare if len(bare) <= _LONGEST_FIGURE else short_figure(amount)

    # Money

    def _stacked(self, amount: Money, as_chips: bool, tallest: int) -> Sum:
        stack, money = stack_for(amount, self._house.chips), self._house.money(amount)
        if not stack or stack_size(stack) > _MOST_DRAWN:
            return Sum(money, self._narrow(amount))
        drawn = picture(stacked(stack, self._chips, tallest), scale=1.15, figures=False)
        if as_chips:
            return Sum(stack_words(self._faces, stack), "", drawn, self._letters(stack))
        return Sum(money, self._narrow(amount), drawn)

    def _close_up(
        self, key: str, stake: Money, winnings: Money | None = None, *, as_chips: bool
    ) -> Spot:
        def shown(amount: Money | None) -> Sum | None:
            if amount is None:
                return None
            if stack := as_stack(house, amount, as_chips):
                return self._cut_down(stack, _CLOSE_UP)
            return Sum(house.money(amount), house.money(amount))

        house, bet = self._house, self._house.bets[key]
        title = stake_title(house, key, self.layout)
        return Spot(key, title, key if bet.is_main else "side", shown(stake), shown(winnings))

    def _cut_down(self, stack: Stack, scale: float) -> Sum:
        words = stack_words(self._faces, stack)
        if stack_size(stack) > _MOST_DRAWN:
            return Sum(words, words)
        drawn = picture(cut_down(stack, self._chips), scale=scale)
        return Sum(words, "", drawn, self._letters(stack))

    def _letters(self, stack: Stack) -> str:
        return "".join(self._chips[value].key * count for value, count in stack)


def _bets_of(seat: Seat) -> list[str]:
    """An answer from an older release has stakes, but no spots."""
    return list(dict.fromkeys([*seat.spots, *seat.stakes]))
