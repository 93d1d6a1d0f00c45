"""Lets a coup through at once if one just like it has already been checked and found right."""

from collections.abc import Hashable

from trainer.errors import CroupierError
from trainer.records.memo import Memo
from trainer.records.rows import Entry
from trainer.rules import Coup, Findings, House, Wager, check
from trainer.rules.bets import PayLine
from trainer.rules.outcome import Outcome, outcomes_of

_Lines = Memo[str, int | None]  # for each bet, which of its pay lines holds


class Sieve:
    """A cache around `check`, which alone says what is a fault.

    Whole coups seldom come twice, but their parts do. Drawing and calls turn on the hands' shapes,
    and a pay turns on the stake and the pay line that holds, so each is remembered by itself.
    Only what was right is remembered: a fault's message needs its own cards.
    """

    def __init__(self, house: House) -> None:
        self._house = house
        self._pairs_matter = any(line.pair for bet in house.bets.values() for line in bet.pays)
        self._need_company = {key for key, bet in house.bets.items() if bet.needs}
        self._lines_by_outcome: dict[tuple[Outcome, ...], _Lines] = {}
        self._right_coups: dict[Hashable, _Lines] = {}
        self._right_bets: set[Hashable] = set()

    def findings(self, entry: Entry) -> Findings | None:
        """What `check` finds, or None if that is known to be nothing. Cards are not counted."""
        player, banker = entry.player, entry.banker
        pairs = self._pairs_matter and (player.pairs, banker.pairs)
        shapes = player.shape, banker.shape, entry.calls, pairs
        if (lines := self._right_coups.get(shapes)) is not None:
            for _, seat, wager in entry.bets:
                company = wager.bet in self._need_company and self._company(entry, seat, wager)
                if (wager, lines[wager.bet], company) not in self._right_bets:
                    break
            else:
                return None

        record = entry.record
        found = check(self._house, record)
        if not found.faults and not found.not_checked:
            lines = self._right_coups[shapes] = self._lines(record.coup)
            for _, seat, wager in entry.bets:
                company = wager.bet in self._need_company and self._company(entry, seat, wager)
                self._right_bets.add((wager, lines[wager.bet], company))
        return found

    def _company(self, entry: Entry, seat: str, wager: Wager) -> bool:
        """Whether a bet that may not stand alone is seen to have what it needs beside it."""
        needs = self._house.bets[wager.bet].needs
        return bool(seat) and any(at == seat and other.bet in needs for _, at, other in entry.bets)

    def _lines(self, coup: Coup) -> _Lines:
        def line_for(key: str) -> int | None:
            bet = self._house.bets[key]
            try:
                line: PayLine | None = bet.line_for(coup)
            except CroupierError:  # a pair that the record cannot show is never right
                return None
            return bet.pays.index(line) if line else len(bet.pays)

        return self._lines_by_outcome.setdefault(tuple(outcomes_of(coup)), Memo(line_for))
