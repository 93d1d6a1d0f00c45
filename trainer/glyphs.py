"""ASCII stand-ins for the signs that are drawn, where a terminal lacks them or draws them badly."""

import os
from unicodedata import east_asian_width

# Each stand-in is one column wide, as its signs are, so layouts hold.
_SIGNS = {
    "_": "▁▂",
    "o": "▃▄▅",
    "O": "▆▇",
    "s": "♠",
    "h": "♥",
    "d": "♦",
    "c": "♣",
    "+": "┌┐└┘╭╮╰╯┬┴├┼┤✓",
    "-": "─–━╸╺",
    "|": "│",
    "x": "✗×",
    "/": "÷",
    ">": "▶→",
    "<": "←",
    "^": "↑",
    "v": "↓",
    "#": "█",
    ".": "░…·",
    '"': "“”«»",
    "'": "’",
}


def cells_in(text: str) -> int:
    """Its width in a terminal, where a Chinese character takes two columns."""
    return sum(2 if east_asian_width(sign) in "WF" else 1 for sign in text)


def stand_ins(encoding: str) -> dict[int, str]:
    """A table for `str.translate`: what the encoding lacks, or all under `CROUPIER_ASCII`."""
    if os.environ.get("CROUPIER_ASCII", "") not in ("", "0"):
        encoding = "ascii"
    return {
        ord(sign): stand_in
        for stand_in, signs in _SIGNS.items()
        for sign in signs
        if not sign.encode(encoding, "ignore")
    }
