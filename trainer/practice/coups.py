"""How each coup of a session went. Summaries, reports and the course all count by this."""

from collections.abc import Iterable
from itertools import groupby

from msgspec import Struct

from trainer.practice.question import Answer
from trainer.rules.money import Money


class DealtCoup(Struct, frozen=True):
    number: int
    clean: bool  # with no miss
    milliseconds: int | None  # if it was dealt to its end, and every answer was timed
    overpaid: Money
    underpaid: Money


def coups_in(answers: Iterable[Answer], finished: bool) -> list[DealtCoup]:
    """A coup that was left half dealt counts only if it had already gone wrong."""
    groups = [(number, list(found)) for number, found in groupby(answers, lambda a: a.coup)]
    coups = []
    for number, asked in groups:
        # Release 1.0 did not log the end of a coup at the table.
        whole = asked[-1].ends_coup or finished or number != groups[-1][0]
        clean = all(answer.correct for answer in asked)
        timed = whole and all(answer.timed for answer in asked)
        if number and (whole or not clean):
            milliseconds = sum(answer.response_ms for answer in asked) if timed else None
            overpaid = sum(answer.overpaid for answer in asked)
            underpaid = sum(answer.underpaid for answer in asked)
            coups.append(DealtCoup(number, clean, milliseconds, overpaid, underpaid))
    return coups
