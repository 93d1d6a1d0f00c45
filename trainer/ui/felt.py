"""Drawing cards, chips, and the layout: a box for each seat, with a spot in it for each bet."""

from collections.abc import Sequence
from math import ceil

from trainer.language import _, pgettext
from trainer.practice.chip_faces import ChipFace, chip_faces
from trainer.practice.scene import Layout, Seat
from trainer.reports.chip_pictures import Chip, chips_of, cut_down
from trainer.reports.scene_text import as_stack
from trainer.rules.bets import Bet
from trainer.rules.cards import SUIT_SIGNS, Card, Hand
from trainer.rules.chips import Stack
from trainer.rules.coup import NAMES, SIDES, Coup, Side
from trainer.rules.house import House
from trainer.ui.text import Line, centred, flowed, padded, side_by_side, styled, width, wrapped

HAND_WIDTH = 22  # two cards, a gap and a third
BETWEEN_HANDS = 10
_TALLEST = 5  # chips in a pile that is cut down
_MOST_DRAWN = 10  # chips of a colour in a stake; more are given as a number
_NARROWEST_BOX, _WIDEST_BOX = 7, 17
_NARROWEST_NAMES, _WIDEST_NAMES = 10, 21
_MAIN_SPOTS = ("tie", "banker", "player")  # from the dealer outward


def coup_lines(coup: Coup, asked_about: Side | None) -> list[Line]:
    """Each card has its own place, dealt or not, so that the eye learns where to look."""
    player, banker = (_hand_lines(side, coup.hand(side), side == asked_about) for side in SIDES)
    return side_by_side((player, HAND_WIDTH + BETWEEN_HANDS), (banker, HAND_WIDTH))


def hand_line(side: Side, hand: Hand) -> Line:
    """A hand on one line, for when the layout needs the room."""
    line = styled(NAMES[side].upper(), side)
    for at, card in enumerate(hand):
        line += styled("   " if at == 2 else " ") + card_face(card)
    return line


def card_face(card: Card) -> Line:
    return styled(card.face, _suit_style(card))


def card_lines(card: Card | None) -> list[Line]:
    """None lies face down."""
    if card is None:
        faces = [styled("░░░░", "quiet")] * 2
    else:
        texts = f" {Card(card.rank).face:<3}", f"  {SUIT_SIGNS.get(card.suit, ' ')} "
        faces = [styled(text, _suit_style(card)) for text in texts]
    middle = [styled("│") + face + styled("│") for face in faces]
    return [styled("┌────┐"), *middle, styled("└────┘")]


def piles_lines(house: House, stack: Stack) -> list[Line]:
    """A stack cut down into piles, side by side."""
    piles = []
    for [(chip, count)] in cut_down(stack, chips_of(house)):
        drawn = _painted(chip, f"(  {chip.key.upper()}  )")
        piles.append(([*[[]] * (_TALLEST - count), *[drawn] * count], 9))
    return side_by_side(*piles)


def stack_line(house: House, stack: Stack) -> Line:
    """A stack on its side, highest chips first: one letter is one chip."""
    faces, line = chip_faces(house), []
    for value, count in stack:
        letter = faces[value].key.upper()
        line += _painted(
            faces[value], letter * count if count <= _MOST_DRAWN else f"({count}{letter})"
        )
    return line


def rack_lines(house: House, room: int, *, named: bool) -> list[Line]:
    chips = (
        _painted(face, f" {face.key.upper()} ")
        + styled(f" {face.colour}" if named else "", "quiet")
        + styled(f" {house.money(value)}")
        for value, face in chip_faces(house).items()
    )
    return flowed(chips, room, gap=2)


def _painted(face: ChipFace | Chip, text: str) -> Line:
    return [(f"{face.ink} bg:{face.paint}", text)]


def _hand_lines(side: Side, hand: Hand, asked_about: bool) -> list[Line]:
    name = NAMES[side].upper()
    cards = side_by_side(*zip(map(card_lines, hand), (7, 9, 6), strict=False))
    return [centred(styled(f"▶ {name}  " if asked_about else name, side), 13), *cards]


def _suit_style(card: Card) -> str:
    return "red-suit" if card.suit in ("h", "d") else "black-suit"


def table_lines(
    house: House, layout: Layout, seats: Sequence[Seat], room: int, *, roomy: bool
) -> list[Line]:
    """Seats that do not fit side by side go on in a further row of boxes. No figure is broken."""
    table = _Table(house, layout, roomy)
    needed = table.narrowest_box + 1
    rows = ceil(len(seats) / max(1, (room - _NARROWEST_NAMES - 1) // needed))
    across = ceil(len(seats) / rows)
    longest = max(width(styled(bet.label)) for bet in house.bets.values()) + 1
    names = min(max(longest, 7), _WIDEST_NAMES, room - 1 - across * needed)
    box = min((room - names - 1) // across - 1, max(_WIDEST_BOX, table.narrowest_box))
    lines = []
    for start in range(0, len(seats), across):
        lines += table.boxes(seats[start : start + across], names, box)
    return [centred(padded(line, names + across * (box + 1) + 1), room) for line in lines]


class _Table:
    def __init__(self, house: House, layout: Layout, roomy: bool) -> None:
        self._house, self._layout, self._roomy = house, layout, roomy
        self._marks = house.marks_commission
        placed = {key for seat in layout.seats for key in (*seat.spots, *seat.stakes)}
        self._spots = [bet for key, bet in house.bets.items() if key in placed and not bet.is_main]
        self._spots += [house.bets[key] for key in _MAIN_SPOTS if key in house.bets]

    @property
    def narrowest_box(self) -> int:
        house, layout = self._house, self._layout
        figures = [self._owed(seat) for seat in layout.seats]
        figures += [
            styled(f"{house.money(stake)}{'✓' if key in seat.paid else ''}")
            for seat in layout.seats
            for key, stake in seat.stakes.items()
            if not as_stack(house, stake, layout.as_chips)
        ]
        return max(_NARROWEST_BOX, *map(width, figures))

    def boxes(self, seats: Sequence[Seat], names: int, box: int) -> list[Line]:
        lines = [self._edge("╭┬╮", [self._number(seat) for seat in seats], names, box)]
        for at, bet in enumerate(self._spots):
            if at and self._roomy:
                lines.append(self._edge("├┼┤", [[]] * len(seats), names, box))
            lines += self._spot(bet, seats, names, box)
        lines.append(self._edge("╰┴╯", [self._footnote(seat) for seat in seats], names, box))
        if self._marks:
            owed = [
                span for seat in seats for span in (*styled(" "), *centred(self._owed(seat), box))
            ]
            # Translators: commission that a seat owes.
            lines.append(padded(styled(_("Owes"), "heading"), names) + owed)
        return lines

    def _edge(self, corners: str, labels: list[Line], names: int, box: int) -> Line:
        line = styled(" " * names)
        for at, label in enumerate(labels):
            left = (box - width(label)) // 2
            line += styled(corners[1 if at else 0] + "─" * left, "felt") + label
            line += styled("─" * (box - width(label) - left), "felt")
        return line + styled(corners[2], "felt")

    def _spot(self, bet: Bet, seats: Sequence[Seat], names: int, box: int) -> list[Line]:
        name = wrapped(styled(bet.label, bet.key if bet.is_main else ""), names - 1)
        cells = [wrapped(self._stake(seat, bet), box) for seat in seats]
        lines = []
        for at in range(max(map(len, [name, *cells]))):
            line = padded(name[at] if name[at:] else [], names)
            for cell in cells:
                line += styled("│", "felt") + centred(cell[at] if cell[at:] else [], box)
            lines.append(line + styled("│", "felt"))
        return lines

    def _stake(self, seat: Seat, bet: Bet) -> Line:
        if bet.key not in seat.stakes:
            return styled("·" if seat.taken else "", "quiet")
        stake = seat.stakes[bet.key]
        stack = as_stack(self._house, stake, self._layout.as_chips)
        line = (
            stack_line(self._house, stack) if stack else styled(self._house.money(stake), "prompt")
        )
        return line + styled("✓" if bet.key in seat.paid else "", "right")

    def _number(self, seat: Seat) -> Line:
        if seat.number == self._layout.in_hand:
            return styled(f" ▶{seat.number} ", "chosen")
        return styled(f" {seat.number} ", "heading" if seat.taken else "quiet")

    def _footnote(self, seat: Seat) -> Line:
        if seat.number == self._layout.holder:
            return styled(f" {_('shoe')} ", "notice")
        return [] if seat.taken else styled(pgettext("seat", "empty"), "quiet")

    def _owed(self, seat: Seat) -> Line:
        if not seat.owed:
            return styled("[   ]", "quiet")
        return styled(f"[{self._house.money(seat.owed, cents=True)}]")
