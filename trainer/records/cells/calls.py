"""What the dealer called, as people write it down: totals and the winner."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from trainer.errors import CroupierError
from trainer.records.cells.gap import Gap
from trainer.records.cells.spellings import (
    DOUBTS,
    EVERYDAY_WINNERS,
    FILLERS,
    WINNER_NAMES,
    WINS,
    is_nothing,
    squeezed,
    words_of,
)
from trainer.rules.coup import Winner
from trainer.rules.money import plain_text
from trainer.words import quoted

T = TypeVar("T")

WINNERS = {
    squeezed(name + wins): winner
    for winner, names in WINNER_NAMES.items()
    for name in names.split()
    for wins in ("", *WINS.split())
}
_TOTAL = re.compile(r"(?:natural|nat|n)? ?([0-9]{1,2})(?:[.,]0*)? ?\(?(?:natural|nat|n)?\)?")
# A pair, and the hand that lost: "Banker beats Player, Player pair".
_BESIDE_THE_POINT = re.compile(
    r"\b(?:player|banker|p|b) pair\b|(?<=\w) (?:beats?|over) (?:player|banker|p|b)\b"
)
_LONGEST = 100  # characters


class Announced(NamedTuple):
    """Whatever is None was not recorded."""

    player_total: int | None = None
    banker_total: int | None = None
    winner: Winner | None = None


def read_calls(cells: tuple[str, ...]) -> tuple[Announced, tuple[Gap, ...]]:
    """Player's total, Banker's total and the winner, as far as they can be read."""
    gaps = []

    def read(reader: Callable[[str], T], cell: str) -> T | None:
        try:
            return None if is_nothing(cell) else reader(cell)
        except CroupierError as error:
            gaps.append(Gap("unreadable", str(error)))
            return None

    player, banker, winner = cells
    calls = Announced(
        read(_read_total, player), read(_read_total, banker), read(read_winner, winner)
    )
    return calls, tuple(gaps)


def read_winner(text: str) -> Winner:
    """A winner, alone or in a phrase: `Tie game`, `Player (natural)`, `B 7-6`."""
    if winner := WINNERS.get(squeezed(text)) or _winner_in(text[:_LONGEST]):
        return winner
    raise CroupierError(f"{quoted(text)} is not a winner. Write Player, Banker or Tie.")


def _winner_in(phrase: str) -> Winner | None:
    words = _BESIDE_THE_POINT.sub("", " ".join(words_of(phrase))).split()
    if "?" in phrase or not set(words).isdisjoint(DOUBTS.split()):
        return None
    names = [word for word in words if word in WINNERS]
    if any(word.isalpha() and word not in names and word not in FILLERS.split() for word in words):
        names = [it for it in names if it not in EVERYDAY_WINNERS and not re.fullmatch("[a-z]", it)]
    winners = {WINNERS[name] for name in names}
    return winners.pop() if len(winners) == 1 else None


def _read_total(text: str) -> int:
    if found := _TOTAL.fullmatch(plain_text(text[:_LONGEST]).strip().casefold()):
        return int(found[1])
    raise CroupierError(f"{quoted(text)} is not a total. Write a number from 0 to 9.")
