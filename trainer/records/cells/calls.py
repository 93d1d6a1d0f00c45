"""What the dealer called, as people write it down: totals and the winner."""

import re
import unicodedata
from typing import NamedTuple

from trainer.errors import CroupierError
from trainer.records.cells.spellings import WINNER_NAMES, WINS, is_nothing, squeezed
from trainer.rules.coup import Winner
from trainer.words import quoted

WINNERS = {
    squeezed(name + wins): winner
    for winner, names in WINNER_NAMES.items()
    for name in names.split()
    for wins in ("", *WINS.split())
}
_TOTAL = re.compile(r"(?:natural|nat|n)? ?([0-9]{1,2})(?:[.,]0*)?")


class Calls(NamedTuple):
    """Whatever is None was not recorded."""

    player_total: int | None = None
    banker_total: int | None = None
    winner: Winner | None = None


def read_calls(cells: tuple[str, ...]) -> Calls:
    """Read Player's total, Banker's total and the winner."""
    player, banker, winner = cells
    return Calls(
        _read_total(player),
        _read_total(banker),
        None if is_nothing(winner) else read_winner(winner),
    )


def read_winner(text: str) -> Winner:
    if winner := WINNERS.get(squeezed(text)):
        return winner
    raise CroupierError(f"{quoted(text)} is not a winner. Write Player, Banker or Tie.")


def _read_total(text: str) -> int | None:
    if is_nothing(text):
        return None
    if found := _TOTAL.fullmatch(unicodedata.normalize("NFKC", text).strip().casefold()):
        return int(found[1])
    raise CroupierError(f"{quoted(text)} is not a total. Write a number from 0 to 9.")
