"""Lets a coup through at once if one just like it has already been checked and found right."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

from trainer.errors import CroupierError
from trainer.records.cells.calls import Calls
from trainer.records.cells.spellings import label
from trainer.records.coup_row import PAIRS, SHAPES, CoupRow, Placed
from trainer.rules import Coup, Findings, House, check
from trainer.rules.outcome import Outcome, outcomes_of

_NO_BET = 1  # the bit of a row without a bet, which every coup allows
_MOST_BETS = 300_000


class Sieve:
    """A cache around `check`, which alone says what is a fault.

    Whole coups seldom come twice, but their parts do. Drawing and calls turn on the hands' shapes,
    and a pay turns on the pay line that holds, so each is remembered by itself. Every way that a
    bet can end has a bit: a coup keeps the bits that it brings about, and a recorded bet those
    under which it was right. Faults are not remembered, for a message needs its own cards.
    """

    def __init__(self, house: House) -> None:
        self._house = house
        self._pairs_matter = any(bet.turns_on_pairs for bet in house.bets.values())
        self._need_company = any(bet.needs for bet in house.bets.values())
        endings = [(key, line) for key, bet in house.bets.items() for line in (*bet.pays, None)]
        self._bits = {ending: _NO_BET << place for place, ending in enumerate(endings, 1)}
        self._endings: dict[tuple[Outcome, ...], dict[str, int]] = {}
        self._right_coups = defaultdict[Calls, dict[int, int]](dict)
        self._right_bets: dict[Placed, int] = {}

    def sift(self, coups: Iterable[CoupRow]) -> Iterator[tuple[CoupRow, Findings]]:
        """The coups not known to be right, each with what `check` finds in it."""
        right_coups, right_bets = self._right_coups, self._right_bets
        pairs_matter, need_company = self._pairs_matter, self._need_company
        for coup in coups:
            shapes = coup.player.shape * SHAPES + coup.banker.shape
            if pairs_matter:
                shapes = (shapes * PAIRS + coup.player.pairs) * PAIRS + coup.banker.pairs
            endings = right_coups[coup.calls].get(shapes, 0)
            if (
                coup.doubt
                or not endings & right_bets.get(coup.placed, 0)
                or (
                    coup.more
                    and not all(endings & right_bets.get(it.placed, 0) for it in coup.more)
                )
                or (need_company and self._may_have_lone_bet(coup))
            ):
                yield coup, self._check(coup, shapes)

    def _check(self, coup: CoupRow, shapes: int) -> Findings:
        record = coup.record
        found = check(self._house, record)
        if not found.faults and not found.not_checked:
            endings = self._endings_of(record.coup)
            self._right_coups[coup.calls][shapes] = _NO_BET + sum(endings.values())
            if len(self._right_bets) > _MOST_BETS:
                self._right_bets.clear()
            for placed in (row.placed for row in coup.rows if not row.placed.note):
                ending = endings[placed.wager.bet] if placed.wager else _NO_BET
                self._right_bets[placed] = self._right_bets.get(placed, 0) | ending
        return found

    def _endings_of(self, coup: Coup) -> dict[str, int]:
        """The bit for the way each bet ends, but for a pair that the record cannot show."""
        outcomes = tuple(outcomes_of(coup))
        if outcomes not in self._endings:
            endings = self._endings[outcomes] = {}
            for key, bet in self._house.bets.items():
                with suppress(CroupierError):
                    endings[key] = self._bits[key, bet.line_for(coup)]
        return self._endings[outcomes]

    def _may_have_lone_bet(self, coup: CoupRow) -> bool:
        bets = {(row.seat, row.placed.wager.bet) for row in coup.rows if row.placed.wager}
        return any(
            not label(seat) or bets.isdisjoint((seat, other) for other in needs)
            for seat, bet in bets
            if (needs := self._house.bets[bet].needs)
        )
