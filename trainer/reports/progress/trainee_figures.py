"""Everything that a report says about one trainee."""

from collections.abc import Iterator
from datetime import date
from typing import get_args

from msgspec import Struct
from sqlite_utils import Database

from trainer.practice.coach.history import History
from trainer.practice.course.course_file import Course
from trainer.practice.course.day import Piece, day_of
from trainer.practice.course.progress import Progress
from trainer.practice.course.sitting import Sitting
from trainer.practice.scope import house_scope, scope_of
from trainer.reports.progress.overview import overview_of
from trainer.reports.progress.scores import Scores, scores_of
from trainer.reports.progress.shoes import DealtShoe
from trainer.reports.progress.standing import Standing
from trainer.reports.progress.tally import Tally, grouped
from trainer.rules.house import House
from trainer.store.milestones import houses_in
from trainer.store.timeline import Strand
from trainer.store.totals import totals_of
from trainer.store.trainees import Trainee
from trainer.store.transcript import skills_due

STRANDS: tuple[Strand, ...] = get_args(Strand)
WEAKEST, SLOWEST = 6, 3  # skills named
LATELY = 5  # answers
LATEST = 5  # exams, and shoes, on a page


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
    # These come from the whole log:
    progress: Progress
    standing: Standing
    up_next: Piece
    houses: dict[str, House]  # by scope: each that the trainee has used
    # and these from `since` on.
    seconds: int  # spent on timed answers
    scores: dict[Strand, Scores]
    weakest: list[Trouble]
    slowest: list[Trouble]
    days_practised: list[date]  # but for those of a wrong clock
    exams: list[Sitting]
    shoes: list[DealtShoe]
    shoes_dealt: int  # with any that `shoes` leaves out

    @property
    def tally(self) -> Tally:
        """Every answer, to count by. It is no score, since it mixes the strands."""
        return Tally.pooled([scores.tally for scores in self.scores.values()])

    @property
    def house(self) -> House:
        """In which progress is judged."""
        return self.progress.syllabus.house

    @property
    def scope(self) -> str:
        return house_scope(self.house)

    @property
    def tableau_strand(self) -> Strand:
        """Practice, unless Banker's rule has only been met in another strand."""
        met = (s for s in STRANDS if any(c.answers for row in self.scores[s].tableau for c in row))
        return next(met, STRANDS[0])


def trainee_report(
    db: Database,
    trainee: Trainee,
    course: Course,
    today: date,
    since: date | None = None,
    *,
    house: House | None = None,
    in_full: bool = False,
) -> TraineeReport:
    """`in_full` adds what no page shows, and is slow: every shoe, and a review that is due."""
    overview = overview_of(db, trainee, course, today, house, verdict_only=False)
    timeline, transcript, progress = overview.timeline, overview.transcript, overview.progress
    start = (since or date.min).isoformat()
    strands = {s: [each for each in timeline.sessions if each.strand == s] for s in STRANDS}
    totals = {s: totals_of(db, strands[s], start) for s in STRANDS}
    period = {s: totals[s].by_kind for s in STRANDS}
    scores = {s: scores_of(totals[s]) for s in STRANDS}
    days = {each.day for found in period.values() for each in found} - timeline.doubtful_days

    troubles = list(_troubles(scores, transcript.history, progress.syllabus.house))
    wrong = sorted((t for t in troubles if t.tally.missed), key=lambda t: -t.tally.weakness)
    slow = sorted((t for t in troubles if t.tally.is_slow), key=lambda t: -(t.tally.median_ms or 0))
    dealt = grouped((each.session, each) for each in period["shoes"])
    shoes = [each for each in strands["shoes"] if each.id in dealt and each.day >= start]
    listed = shoes if in_full else shoes[-LATEST:]
    due = skills_due(db, timeline, progress.syllabus) if in_full else 0
    return TraineeReport(
        name=trainee.name,
        today=today,
        since=since,
        progress=progress,
        standing=overview.standing,
        houses=houses_in(db, timeline),
        up_next=day_of(progress, transcript, due).up_next,
        seconds=sum(sum(each.sums.times) for found in period.values() for each in found) // 1000,
        scores=scores,
        weakest=wrong[:WEAKEST],
        slowest=slow[:SLOWEST],
        days_practised=sorted(map(date.fromisoformat, days)),
        exams=[sitting for sitting in progress.sittings if sitting.day >= (since or date.min)],
        shoes=[DealtShoe.of(db, each, dealt[each.id]) for each in listed],
        shoes_dealt=len(shoes),
    )


def _troubles(scores: dict[Strand, Scores], history: History, house: House) -> Iterator[Trouble]:
    """Each skill as it goes in practice; or, if it was never practised, in dealt shoes."""
    practised = scores["practice"].skills
    for (skill, scope), tally in (scores["shoes"].skills | practised).items():
        strand: Strand = "practice" if (skill, scope) in practised else "shoes"
        lately = history.of(skill)[-LATELY:] if scope == scope_of(skill, house) else []
        yield Trouble(skill, scope, strand, tally, [bool(answer.correct) for answer in lately])
