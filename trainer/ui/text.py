"""Lines of styled text, measured in the terminal's columns."""

import re
import textwrap
from collections.abc import Iterable

from prompt_toolkit.formatted_text import ANSI, to_formatted_text
from prompt_toolkit.utils import get_cwidth

from trainer.rules.cards import parse_cards

Span = tuple[str, str]  # a style, and its text
Line = list[Span]

WIDTH, HEIGHT = 80, 24  # every screen fits this

_CARDS = re.compile(r"\b[2-9TJQKA][shdc](?: [2-9TJQKA][shdc])+\b")


def styled(text: str, style: str = "") -> Line:
    return [(f"class:{style}" if style else "", text)]


def width(line: Line) -> int:
    return sum(get_cwidth(text) for _, text in line)


def fit(line: Line, room: int) -> Line:
    """The line, cut short with an ellipsis if it is wider than `room`."""
    if width(line) <= room:
        return line
    kept: Line = []
    for style, text in line:
        for character in text:
            room -= get_cwidth(character)
            if room < 1:
                return [*kept, (style, "…")]
            kept.append((style, character))
    return kept


def padded(line: Line, room: int, *, right: bool = False) -> Line:
    gap = styled(" " * (room - width(line)))
    return gap + line if right else fit(line, room) + gap


def centred(line: Line, room: int = WIDTH) -> Line:
    return padded(styled(" " * ((room - width(line)) // 2)) + line, room)


def spread(left: Line, right: Line) -> Line:
    """One part at each edge of the screen. The left gives way."""
    return styled(" ") + padded(left, WIDTH - 4 - width(right)) + styled("  ") + right


def wrapped(text: str, style: str = "", room: int = WIDTH - 4, hang: int = 0) -> list[Line]:
    text = with_suit_signs(text).replace(" × ", "\xa0×\xa0")  # a product stays on one line
    while True:
        lines = textwrap.wrap(text, room, subsequent_indent=" " * hang, break_on_hyphens=False)
        # textwrap counts characters, and some take two columns.
        if room <= WIDTH // 3 or all(get_cwidth(line) <= WIDTH - 4 for line in lines):
            return [styled(line.replace("\xa0", " "), style) for line in lines] or [[]]
        room -= 4


def indented(lines: Iterable[Line], by: int = 2) -> list[Line]:
    return [styled(" " * by) + line for line in lines]


def with_suit_signs(text: str) -> str:
    """Hands within text as they look on the felt: "Td 5s" becomes "10♦ 5♠"."""
    return _CARDS.sub(lambda found: " ".join(card.face for card in parse_cards(found[0])), text)


def from_ansi(text: str) -> list[Line]:
    lines = (to_formatted_text(ANSI(line)) for line in text.rstrip().split("\n"))
    return indented(([(span[0], span[1]) for span in line] for line in lines), 1)


def page_lines(page: Iterable[str]) -> list[Line]:
    """Lay out a lesson or a summary."""
    lines = []
    for text in page:
        if text.startswith("# "):
            lines += wrapped(text[2:], "heading")
        elif text.startswith("  "):
            # A ten grows by a column, so it takes one from the gap that follows.
            signed = with_suit_signs(text)
            lines.append(styled(re.sub(r"(10[♠♥♦♣](?: \S\S)*)  ", r"\1 ", signed)))
        else:
            lead = re.match(r"\d\. |→ |", text)
            lines += wrapped(text, hang=lead.end() if lead else 0)
    return indented(lines)
