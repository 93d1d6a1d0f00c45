"""Everything that a report says about one trainee."""

from collections.abc import Iterator
from datetime import date
from typing import get_args

from msgspec import Struct
from sqlite_utils import Database

from trainer.practice.coach.history import History
from trainer.practice.coach.wrong_methods import MethodShown, methods_shown
from trainer.practice.course.progress import Course, Progress
from trainer.reports.progress.scores import Scores, scores_of
from trainer.reports.progress.sittings import DealtShoe, Exam, exam_result
from trainer.reports.progress.standing import Standing, standing_of
from trainer.reports.progress.tally import Tally, grouped
from trainer.rules.house import House
from trainer.rules.house_file import read_house
from trainer.store.reading import house_scope, scope_of, transcript_of
from trainer.store.totals import (
    Strand,
    latest_house,
    sessions_of,
    sums_by_coup,
    sums_by_kind,
    sums_by_skill,
)
from trainer.store.trainees import Trainee

STRANDS: tuple[Strand, ...] = get_args(Strand)
WEAKEST, SLOWEST = 6, 3  # skills named
LATELY = 5  # answers
LATEST = 5  # exams, and shoes, on a page

_COURSES: dict[tuple[str, str], Course] = {}  # by house: slow to build, and shared by a class


class Trouble(Struct, frozen=True):
    """A skill that is often wrong or slow."""

    skill: str
    scope: str
    strand: Strand
    tally: Tally
    lately: list[bool]  # its last few answers, of any strand; none if it is another house's


class TraineeReport(Struct, frozen=True):
    name: str
    today: date
    since: date | None
    house: str  # in which progress is judged
    scope: str  # that house's
    # These come from the whole log:
    progress: Progress
    standing: Standing
    last_day: date | None
    mistakes: list[MethodShown]
    exam: Exam | None
    # and these from `since` on.
    seconds: int  # spent on timed answers
    scores: dict[Strand, Scores]
    weakest: list[Trouble]
    slowest: list[Trouble]
    exams: list[Exam]
    shoes: list[DealtShoe]
    shoes_dealt: int  # with any that `shoes` leaves out

    @property
    def tally(self) -> Tally:
        """Every answer, to count by. It is no score, since it mixes the strands."""
        return Tally.pooled([scores.tally for scores in self.scores.values()])

    @property
    def days(self) -> int:
        return len({each.day for scores in self.scores.values() for each in scores.days})

    @property
    def tableau_strand(self) -> Strand:
        """Practice, unless Banker's rule has only been met in another strand."""
        met = (s for s in STRANDS if any(c.answers for row in self.scores[s].tableau for c in row))
        return next(met, STRANDS[0])


def own_house(db: Database, trainee: Trainee) -> House | None:
    """The house of the latest session, whether or not this computer has its file."""
    source = latest_house(db, trainee)
    return read_house(source) if source else None


def trainee_report(
    db: Database,
    trainee: Trainee,
    house: House,
    today: date,
    since: date | None = None,
    *,
    every_shoe: bool = False,
) -> TraineeReport:
    """A page lists only the latest shoes, and going through the rest coup by coup is slow."""
    start = (since or date.min).isoformat()
    sessions = sessions_of(db, trainee)
    strands = {s: [session for session in sessions if session.strand == s] for s in STRANDS}
    ever = {strand: sums_by_kind(db, found) for strand, found in strands.items()}
    period = {s: [each for each in ever[s] if each.day >= start] for s in STRANDS}
    scores = {s: scores_of(period[s], sums_by_skill(db, strands[s], start)) for s in STRANDS}

    transcript = transcript_of(db, trainee, house)
    if (house.key, house.text) not in _COURSES:
        _COURSES[house.key, house.text] = Course(house)
    progress = _COURSES[house.key, house.text].progress(transcript, today)
    mistakes = methods_shown(transcript.history.in_order())
    exams = [Exam.of(sitting) for sitting in transcript.sittings]
    latest = max((each.day for found in ever.values() for each in found), default=None)
    last_day = date.fromisoformat(latest) if latest else None
    days_away = (today - (last_day or today)).days

    troubles = list(_troubles(scores, transcript.history, house))
    wrong = sorted((t for t in troubles if t.tally.missed), key=lambda t: -t.tally.weakness)
    slow = sorted((t for t in troubles if t.tally.is_slow), key=lambda t: -(t.tally.median_ms or 0))
    dealt = grouped((each.session, each) for each in period["shoes"])
    shoes = [each for each in strands["shoes"] if each.id in dealt and each.day >= start]
    listed = shoes if every_shoe else shoes[-LATEST:]
    return TraineeReport(
        name=trainee.name,
        today=today,
        since=since,
        house=house.name,
        scope=house_scope(house),
        progress=progress,
        standing=standing_of(progress.ready, days_away, ever["practice"], mistakes),
        last_day=last_day,
        mistakes=mistakes,
        exam=exam_result(exams),
        seconds=sum(sum(each.sums.times) for found in period.values() for each in found) // 1000,
        scores=scores,
        weakest=wrong[:WEAKEST],
        slowest=slow[:SLOWEST],
        exams=[exam for exam in exams if exam.day >= (since or date.min)],
        shoes=[DealtShoe.of(each, sums_by_coup(db, each), dealt[each.id]) for each in listed],
        shoes_dealt=len(shoes),
    )


def _troubles(scores: dict[Strand, Scores], history: History, house: House) -> Iterator[Trouble]:
    """Each skill as it goes in practice; or, if it was never practised, in dealt shoes."""
    practised = scores["practice"].skills
    for (skill, scope), tally in (scores["shoes"].skills | practised).items():
        strand: Strand = "practice" if (skill, scope) in practised else "shoes"
        lately = history.of(skill)[-LATELY:] if scope == scope_of(skill, house) else []
        yield Trouble(skill, scope, strand, tally, [bool(answer.correct) for answer in lately])
