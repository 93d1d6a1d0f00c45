"""Faults so alike that the reading or the house is a likelier cause than the dealer."""

from collections import Counter
from collections.abc import Iterator

from trainer.rules import Fault, Findings, Record
from trainer.rules.coup import NAMES
from trainer.rules.record import MISDEALS

_SAMPLE = 300  # coups whose wins are counted
_FEWEST_TO_DOUBT = 3  # coups that fail in one way

_LIKELIER_CAUSES = {
    "misdeal": "{count} of {coups} coups are misdeals. A wrong reading is likelier than so many "
    "mistakes. Check which columns hold the cards, and in what order.",
    "wrong-total": "{count} of {coups} coups have a wrong total. A wrong reading is likelier than "
    "so many mistakes. Check which columns hold the cards and the totals.",
    "wrong-winner": "{count} of {coups} coups have a wrong winner. A wrong reading is likelier "
    "than so many mistakes. Check which columns hold the cards and the winner.",
    "wrong-pay": "{count} of {coups} coups have a wrong pay. A wrong reading or a wrong house is "
    "likelier than so many mistakes. Check the house, and whether the pay includes the stake.",
    "bet-not-allowed": "{count} of {coups} coups have a bet that is not allowed. A wrong reading "
    "or a wrong house is likelier than so many mistakes. Check the stakes and the house's limits.",
    "impossible-shoe": "{count} of {coups} coups do not fit their shoe. A wrong reading or a wrong "
    "house is likelier than so many mistakes. Check the shoe column and the number of decks.",
}


class Doubts:
    """Counts how the coups of one sheet fail."""

    def __init__(self) -> None:
        self._coups = 0
        self._failures = Counter[str]()  # coups, for each key of `_LIKELIER_CAUSES`
        # A wrong commission spoils only one hand's wins, which are never most of the coups.
        self._wins, self._wrong_wins = Counter[str](), Counter[str]()

    def add_coups(self, records: list[Record], checked: list[Findings]) -> None:
        if self._coups < _SAMPLE:
            for record, findings in zip(records, checked, strict=True):
                wrong = {fault.wager for fault in findings.faults if fault.code == "wrong-pay"}
                for index, wager in enumerate(record.wagers):
                    if wager.bet == record.coup.winner:
                        self._wins[wager.bet] += 1
                        self._wrong_wins[wager.bet] += index in wrong
        self._coups += len(records)

    def add_faults(self, faults: list[Fault]) -> None:
        """Those of one coup."""
        for way in {"misdeal" if fault.code in MISDEALS else fault.code for fault in faults}:
            self._failures[way] += 1

    def cautions(self) -> Iterator[str]:
        ways = [way for way, failed in self._failures.items() if _is_most(failed, self._coups)]
        for way in ways:
            count = f"{self._failures[way]:,}"
            yield _LIKELIER_CAUSES[way].format(count=count, coups=f"{self._coups:,}")
        for bet, wrong in self._wrong_wins.items():
            if "wrong-pay" not in ways and _is_most(wrong, self._wins[bet]):
                yield (
                    f"Most wins on {NAMES[bet]} have a wrong pay. A wrong reading or a wrong house "
                    "is likelier than so many mistakes. Check the house, and whether the pay "
                    "includes the stake."
                )


def _is_most(failed: int, of: int) -> bool:
    return failed >= _FEWEST_TO_DOUBT and 2 * failed > of
