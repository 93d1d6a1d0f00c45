"""How a trainee watches: faults caught and false alarms by sort, and the money that got past."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from trainer.language import _
from trainer.practice.kinds.watch import OK, SORTS
from trainer.practice.question import Answer
from trainer.reports.page import Listing, figures
from trainer.rules.money import Money, show_money


class Catches(Struct, frozen=True):
    faults: int
    caught: int
    false_alarms: int  # in which the trainee named such a fault
    got_past: Money


def catches(answers: Sequence[Answer], sorts: Collection[str]) -> Catches:
    faulty = _coups(answers, sorts)
    return Catches(
        faults=len(faulty),
        caught=sum(coup.correct for coup in faulty),
        false_alarms=sum(coup.given in sorts for coup in _coups(answers, [OK])),
        got_past=sum(coup.overpaid + coup.underpaid for coup in faulty),
    )


def clean_coups(answers: Sequence[Answer]) -> int:
    return len(_coups(answers, [OK]))


def watched(answers: Sequence[Answer], currency: str) -> Listing:
    def row(label: str, sorts: Collection[str]) -> list[str]:
        found = catches(answers, sorts)
        caught = _("{some} of {all}", some=found.caught, all=found.faults)
        return [label, caught, str(found.false_alarms), show_money(found.got_past, currency)]

    rows = [*(row(label, [sort]) for sort, label in SORTS.items()), row(_("All"), SORTS)]
    headings = [_("Fault"), _("Caught"), _("False alarms"), _("Got past")]
    note = _("Clean coups watched: {count}.", count=clean_coups(answers))
    return figures(headings, rows, note)


def _coups(answers: Sequence[Answer], expected: Collection[str]) -> list[Answer]:
    return [answer for answer in answers if answer.kind == "watch" and answer.expected in expected]
