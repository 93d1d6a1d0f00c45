"""How an exam or a dealt shoe went."""

from collections import Counter
from datetime import date
from statistics import median
from typing import Self

from msgspec import Struct

from trainer.practice.exams import KindResult, Sitting, kind_results
from trainer.reports.progress.tally import Tally
from trainer.rules.money import Money
from trainer.store.totals import CoupSums, KindSums, LoggedSession


class Exam(Struct, frozen=True):
    """A sitting, marked. It keeps no answers, so that a whole class's fit in memory."""

    drill: str
    title: str
    house: str
    seed: int
    paper: str
    day: date
    attempt: int
    result: str
    is_full: bool
    is_test_out: bool
    remarks: list[str]
    kind_results: list[KindResult]
    missed: list[str]  # skills

    @classmethod
    def of(cls, sitting: Sitting) -> Self:
        return cls(
            drill=sitting.drill,
            title=sitting.title,
            house=sitting.house,
            seed=sitting.seed,
            paper=sitting.paper,
            day=date.fromisoformat(sitting.day),
            attempt=sitting.attempt,
            result=sitting.result,
            is_full=sitting.is_full,
            is_test_out=sitting.is_test_out,
            remarks=sitting.remarks,
            kind_results=kind_results(sitting.marks, sitting.answers),
            missed=list(dict.fromkeys(a.skill for a in sitting.answers if not a.correct)),
        )

    @property
    def tally(self) -> Tally:
        return Tally.pooled([Tally(each.asked, each.right) for each in self.kind_results])


def exam_result(exams: list[Exam]) -> Exam | None:
    """The latest full exam, which decides readiness; or else the latest go at one."""
    goes = [exam for exam in exams if not exam.is_test_out]
    return next(reversed([exam for exam in goes if exam.is_full] or goes), None)


class DealtShoe(Struct, frozen=True):
    """One session of whole coups, or at the table."""

    session: LoggedSession
    coups: Tally  # a coup is right if it had no mistake
    coup_ms: int | None  # the median, of coups with every answer timed
    mistakes: Counter[str]  # by kind
    overpaid: Money
    underpaid: Money

    @classmethod
    def of(cls, session: LoggedSession, coups: list[CoupSums], kinds: list[KindSums]) -> Self:
        # The last coup of a session left early may be half dealt: its time says nothing, and
        # as in the course, it counts only if it had already gone wrong.
        whole = coups if session.finished else coups[:-1]
        clean, spoilt = sum(coup.clean for coup in whole), sum(not coup.clean for coup in coups)
        times = [coup.milliseconds for coup in whole if coup.timed]
        mistakes: Counter[str] = Counter()
        for each in kinds:
            mistakes[each.kind] += each.sums.answers - each.sums.correct
        return cls(
            session=session,
            coups=Tally(clean + spoilt, clean),
            coup_ms=round(median(times)) if times else None,
            mistakes=+mistakes,
            overpaid=sum(coup.overpaid for coup in coups),
            underpaid=sum(coup.underpaid for coup in coups),
        )
