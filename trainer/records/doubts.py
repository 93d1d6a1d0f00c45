"""Faults so alike that the reading or the house is a likelier cause than the dealer."""

from collections import Counter
from collections.abc import Iterator

from trainer.rules import Fault, Findings, Record
from trainer.rules.coup import NAMES

_SAMPLE = 300  # coups whose wins are counted
_FEWEST_TO_DOUBT = 3  # coups that fail in one way

_READING = "A wrong reading is likelier than so many mistakes."
_HOUSE = "A wrong reading or a wrong house is likelier than so many mistakes."
_CHECK_PAY = "Check the house, and whether the pay includes the stake."
_WAYS_TO_FAIL = {
    "misdeal": f"are misdeals. {_READING} Check which columns hold the cards, and in what order.",
    "wrong-total": f"have a wrong total. {_READING} "
    "Check which columns hold the cards and the totals.",
    "wrong-winner": f"have a wrong winner. {_READING} "
    "Check which columns hold the cards and the winner.",
    "wrong-pay": f"have a wrong pay. {_HOUSE} {_CHECK_PAY}",
    "bet-not-allowed": f"have a bet that is not allowed. {_HOUSE} "
    "Check the stakes and the house's limits.",
    "impossible-shoe": f"do not fit their shoe. {_HOUSE} "
    "Check the shoe column and the number of decks.",
}


class Doubts:
    """Counts how the coups of one sheet fail."""

    def __init__(self) -> None:
        self._coups = 0
        self._failures = Counter[str]()  # coups, for each key of `_WAYS_TO_FAIL`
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
        self._failures.update(dict.fromkeys((fault.sort for fault in faults), 1))

    def cautions(self) -> Iterator[str]:
        ways = [way for way, failed in self._failures.items() if _is_most(failed, self._coups)]
        for way in ways:
            yield f"{self._failures[way]:,} of {self._coups:,} coups {_WAYS_TO_FAIL[way]}"
        for bet, wrong in self._wrong_wins.items():
            if "wrong-pay" not in ways and _is_most(wrong, self._wins[bet]):
                yield f"Most wins on {NAMES[bet]} have a wrong pay. {_HOUSE} {_CHECK_PAY}"


def _is_most(failed: int, of: int) -> bool:
    return failed >= _FEWEST_TO_DOUBT and 2 * failed > of
