"""What is on show while a question is asked, and the same as plain text."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from trainer.rules.bets import Bet
from trainer.rules.cards import Card
from trainer.rules.chips import Stack
from trainer.rules.coup import Coup
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.words import listed


class Seat(Struct, frozen=True):
    number: int
    taken: bool
    stakes: dict[str, Money]  # by bet, while they lie on the layout
    owed: Money  # marked commission


class Layout(Struct, frozen=True):
    seats: tuple[Seat, ...]
    holder: int | None  # the seat with the shoe
    in_hand: int | None  # the seat being dealt with
    eyes_on: Literal["limits", "cards", "bets"]


class Scene(Struct, frozen=True):
    """Whatever is not None or empty is on show."""

    house: House
    coup: Coup | None = None
    turned_up: Card | None = None
    stack: Stack = ()
    rack: bool = False  # the chips there are to pay with
    layout: Layout | None = None
    bet: Bet | None = None
    stake: Money | None = None
    notes: tuple[str, ...] = ()

    def lines(self) -> list[str]:
        """The scene for plain mode, the log and worksheets."""
        house = self.house
        lines = _layout_lines(house, self.layout) if self.layout else []
        if self.turned_up:
            lines.append(f"Turned up: {self.turned_up}")
        if self.coup:
            lines.append(str(self.coup))
        if self.bet and self.stake:
            lines.append(f"Bet: {self.bet.key} {house.money(self.stake, cents=True)}")
        if self.stack:
            piles = (f"{n} {house.chips[chip]} ({house.money(chip)})" for chip, n in self.stack)
            lines.append(f"Stack: {', '.join(piles)}")
        if self.rack:
            chips = (f"{colour} {house.money(chip)}" for chip, colour in house.chips.items())
            lines.append(f"Chips: {', '.join(chips)}")
        return [*lines, *self.notes]


def house_note(house: House) -> str:
    """The line that every money question carries."""
    return f"House: {house.name}, {house.commission_terms}"


def placard(house: House, seats: Iterable[Seat] = ()) -> list[tuple[str, str]]:
    """The limits, and the bets that have them: main bets, and side bets that these seats hold."""
    placed = {key for seat in seats for key in seat.stakes}
    groups = defaultdict(list)
    for bet in house.bets.values():
        if bet.is_main or bet.key in placed:
            limits = f"{house.money(bet.minimum)} to {house.money(bet.maximum)}"
            beside = f", beside {house.needed_beside(bet)}" if bet.needs else ""
            groups[limits + beside].append(bet.name)
    return [(limits, listed(names)) for limits, names in groups.items()]


def _layout_lines(house: House, layout: Layout) -> list[str]:
    # Read aloud, the whole layout before every call would bury the cards.
    if layout.eyes_on == "cards":
        return []
    lines = []
    if layout.eyes_on == "limits":
        lines = [f"Limits for {bets}: {limits}" for limits, bets in placard(house, layout.seats)]
    for seat in layout.seats:
        if seat.taken and layout.in_hand in (None, seat.number):
            stakes = (f"{key} {house.money(n, cents=True)}" for key, n in seat.stakes.items())
            facts = [", ".join(stakes) or "no bet"]
            if seat.number == layout.holder:
                facts.append("holds the shoe")
            if seat.owed:
                facts.append(f"owes {house.money(seat.owed, cents=True)}")
            lines.append(f"Seat {seat.number}: {'; '.join(facts)}")
    return lines
