"""Drawing cards and chips."""

from trainer.rules.cards import SUIT_SIGNS, Card, Hand
from trainer.rules.chips import Stack
from trainer.rules.coup import SIDES, Coup, Side
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.ui.text import WIDTH, Line, centred, padded, styled, width

_HAND_WIDTH = 22  # two cards, a gap and a third
_MARGIN, _BETWEEN = 13, 11

_DARK, _LIGHT = "#000000", "#ffffff"
_CHIP_COLOURS = {
    "white": (_DARK, "#ffffff"),
    "red": (_LIGHT, "#d70000"),
    "green": (_LIGHT, "#008700"),
    "black": (_LIGHT, "#303030"),
    "purple": (_LIGHT, "#8700af"),
    "orange": (_DARK, "#ff8700"),
    "yellow": (_DARK, "#ffd700"),
    "gold": (_DARK, "#d7af00"),
    "blue": (_LIGHT, "#005fd7"),
    "pink": (_DARK, "#ff87d7"),
    "brown": (_LIGHT, "#875f00"),
}
_ANY_OTHER_CHIP = (_DARK, "#b2b2b2")


def coup_lines(coup: Coup, asked_about: Side | None) -> list[Line]:
    """Each card has its own place, dealt or not, so that the eye learns where to look."""
    player, banker = (_hand_lines(side, coup.hand(side), side == asked_about) for side in SIDES)
    return [
        styled(" " * _MARGIN) + padded(left, _HAND_WIDTH + _BETWEEN) + right
        for left, right in zip(player, banker, strict=True)
    ]


def coup_line(coup: Coup) -> Line:
    """Both hands on one line, for when the layout needs the room."""
    line = styled(" " * _MARGIN)
    for side in SIDES:
        hand = styled(side.upper(), side)
        for at, card in enumerate(coup.hand(side)):
            gap = "   " if at == 2 else " "
            hand += styled(gap + card.face, _suit_style(card))
        line += padded(hand, _HAND_WIDTH + _BETWEEN)
    return line


def card_lines(card: Card) -> list[Line]:
    def face(text: str) -> Line:
        return styled("│") + styled(text, _suit_style(card)) + styled("│")

    suit = SUIT_SIGNS.get(card.suit, " ")
    return [
        styled("┌────┐"),
        face(f" {Card(card.rank).face:<3}"),
        face(f"  {suit} "),
        styled("└────┘"),
    ]


def stack_lines(house: House, stack: Stack, height: int) -> list[Line]:
    """Piles side by side, each chip with its value printed on it."""
    room = max(width(_chip(house, chip)) for chip, _ in stack)
    column = max(room, *(len(house.chips[chip]) for chip, _ in stack)) + 2
    rows = [
        [_chip(house, chip, room) if count >= level else [] for chip, count in stack]
        for level in range(height, 0, -1)
    ]
    rows.append([styled(house.chips[chip], "quiet") for chip, _ in stack])
    return [centred([span for cell in row for span in centred(cell, column)]) for row in rows]


def rack_lines(house: House) -> list[Line]:
    lines: list[Line] = [[]]
    for value, colour in house.chips.items():
        chip = _chip(house, value) + styled(f" {colour} ", "quiet")
        if width(lines[-1] + chip) >= WIDTH - 2:
            lines.append([])
        lines[-1] += chip + styled(" ")
    return [centred(line) for line in lines]


def _chip(house: House, value: Money, room: int = 0) -> Line:
    words = house.chips[value].replace("-", " ").split()
    ink, colour = next((_CHIP_COLOURS[w] for w in words if w in _CHIP_COLOURS), _ANY_OTHER_CHIP)
    return [(f"{ink} bg:{colour}", f"({f' {house.money(value)} ':^{max(room - 2, 0)}})")]


def _hand_lines(side: Side, hand: Hand, asked_about: bool) -> list[Line]:
    name = f"▶ {side.upper()}  " if asked_about else side.upper()
    rows = zip(*map(card_lines, hand), strict=True)
    return [
        centred(styled(name, side), 13),
        *(
            one + styled(" ") + two + styled("   ") + (third[0] if third else [])
            for one, two, *third in rows
        ),
    ]


def _suit_style(card: Card) -> str:
    return "red-suit" if card.suit in ("h", "d") else "black-suit"
