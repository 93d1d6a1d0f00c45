"""Everything that a report says about one trainee."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from itertools import chain
from math import ceil, log
from statistics import correlation, linear_regression, median
from typing import Self, get_args

from msgspec import Struct
from sqlite_utils import Database

from trainer.practice.coach.history import History
from trainer.practice.coach.pace import Pace
from trainer.practice.coach.sprint import plain_key
from trainer.practice.coups import coups_in
from trainer.practice.course.course_file import Course
from trainer.practice.course.day import Day, day_of
from trainer.practice.course.progress import Progress
from trainer.practice.course.steps import Step, pace_of
from trainer.practice.course.transcript import Sitting, Transcript, title_of
from trainer.practice.drill import Drill
from trainer.practice.question import Answer
from trainer.reports.progress.overview import Standing, overview_of
from trainer.reports.progress.scores import ENOUGH, Scores, Tally, grouped, scores_of
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.store.answers import answers_of
from trainer.store.school import Certificate, Trainee, school_of
from trainer.store.timeline import LoggedSession, Strand, Timeline
from trainer.store.totals import KindSums, totals_of
from trainer.store.versions import drill_at

STRANDS: tuple[Strand, ...] = get_args(Strand)
WEAKEST, SLOWEST = 6, 3  # skills named
LATELY = 5  # answers
LATEST = 5  # exams, and shoes, on a page

DAYS_SHOWN = 14  # of a step's pace
# A forecast needs so many days, looks back over so many, and ahead over so many.
FEWEST_DAYS, LOOKS_BACK, LOOKS_AHEAD = 4, 6, 15
FEWEST_ANSWERS = 10  # on each of those days
STEADY = -0.9  # the correlation of day and time


class StepPace(Struct, frozen=True):
    """A step's usual time from day to day, and when it may reach its target."""

    step: Step
    pace: Pace
    days: list[list[int]]  # the times of the right answers on each, oldest first

    def by_day(self, fewest: int = ENOUGH) -> list[int]:
        """The usual milliseconds, on the days that have so many answers."""
        return [max(round(median(times)), 1) for times in self.days if len(times) >= fewest]

    @property
    def forecast(self) -> int | None:
        """In days of practice, for a step that is right but slow."""
        behind, times = self.step.behind, self.by_day(FEWEST_ANSWERS)
        return days_to_reach(times, behind.lag) if behind and behind.usual_ms else None


class DealtShoe(Struct, frozen=True):
    """One session of whole coups, or at the table."""

    session: LoggedSession
    title: str
    currency: str
    coups: Tally  # a coup is right if it had no mistake
    coup_ms: int | None  # the median, of coups with every answer timed
    mistakes: Counter[str]  # by kind
    overpaid: Money
    underpaid: Money

    @classmethod
    def of(cls, db: Database, session: LoggedSession, kinds: list[KindSums]) -> Self:
        coups = coups_in(answers_of(db, session.row), session.finished)
        title = title_of(session.drill, drill_at(db, session.drill, session.drill_version))
        times = [coup.milliseconds for coup in coups if coup.milliseconds is not None]
        mistakes: Counter[str] = Counter()
        for each in kinds:
            mistakes[each.kind] += each.sums.answers - each.sums.correct
        return cls(
            session=session,
            title=title,
            currency=session.house.currency,
            coups=Tally(len(coups), sum(coup.clean for coup in coups)),
            coup_ms=round(median(times)) if times else None,
            mistakes=+mistakes,
            overpaid=sum(coup.overpaid for coup in coups),
            underpaid=sum(coup.underpaid for coup in coups),
        )


class Trouble(Struct, frozen=True):
    """A skill that is often wrong or slow."""

    skill: str
    scope: str
    strand: Strand
    tally: Tally
    lately: list[bool]  # its last few answers, of any strand; none if it is another house's


class TraineeReport(Struct, frozen=True):
    trainee: Trainee
    group: str  # its name, if they are in one
    certificates: list[Certificate]
    today: date
    since: date | None
    # These come from the whole log:
    progress: Progress
    standing: Standing
    day: Day
    houses: dict[str, House]  # by scope: each that the trainee has used
    # and these from `since` on.
    seconds: int  # of practice
    paces: dict[str, StepPace]
    scores: dict[Strand, Scores]
    weakest: list[Trouble]
    slowest: list[Trouble]
    days_practised: list[date]  # but for those of a wrong clock
    exams: list[Sitting]
    shoes: list[DealtShoe]
    shoes_dealt: int  # with any that `shoes` leaves out
    watched: dict[str, list[Answer]]  # coups, by currency

    @property
    def name(self) -> str:
        return self.trainee.name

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
        return self.scope_of(self.house)

    def scope_of(self, house: House) -> str:
        """A house keeps one scope, under its latest name."""
        return next(scope for scope, each in self.houses.items() if each.key == house.key)

    @property
    def tableau_strand(self) -> Strand:
        """Practice, unless Banker's rule has only been met in another strand."""
        met = (s for s in STRANDS if any(c.answers for row in self.scores[s].tableau for c in row))
        return next(met, STRANDS[0])


def trainee_report(
    db: Database,
    timeline: Timeline,
    course: Course,
    since: date | None = None,
    *,
    house: House | None = None,
    in_full: bool = False,
    offers: Callable[[Drill], bool] = lambda exam: True,
) -> TraineeReport:
    """`in_full` adds every shoe, which no page shows and is slow. `offers` is `day_of`'s."""
    overview = overview_of(db, timeline, course, house, in_full=True)
    transcript, progress, trainee = overview.transcript, overview.progress, timeline.trainee
    judged_in = progress.syllabus.house
    houses = {it.key: it for it in (*(each.house for each in timeline.sessions), judged_in)}
    scopes = {key: f"{each.name} ({key})" for key, each in houses.items()}
    start = (since or date.min).isoformat()
    strands = {s: [each for each in timeline.sessions if each.strand == s] for s in STRANDS}
    totals = {s: totals_of(db, strands[s], start, scopes) for s in STRANDS}
    period = {s: totals[s].by_kind for s in STRANDS}
    scores = {s: scores_of(totals[s]) for s in STRANDS}
    days = filter(timeline.is_believed, {each.day for found in period.values() for each in found})

    troubles = list(_troubles(scores, transcript.history, scopes[judged_in.key]))
    wrong = sorted((t for t in troubles if t.tally.missed), key=lambda t: -t.tally.weakness)
    slow = sorted((t for t in troubles if t.tally.is_slow), key=lambda t: -(t.tally.median_ms or 0))
    dealt = grouped((each.session, each) for each in period["shoes"])
    shoes = [each for each in strands["shoes"] if each.row in dealt and each.day >= start]
    shoes = [each for each in shoes if each.deal != "watch"]
    watching = {each.session for found in period.values() for each in found if each.kind == "watch"}
    listed = shoes if in_full else shoes[-LATEST:]
    return TraineeReport(
        trainee=trainee,
        group=timeline.school.groups[trainee.group].name,
        certificates=school_of(db).certificates(trainee),
        today=timeline.today,
        since=since,
        progress=progress,
        standing=overview.standing,
        houses={scopes[key]: each for key, each in houses.items()},
        day=day_of(progress, transcript, offers),
        seconds=sum(each.practised for found in period.values() for each in found) // 1000,
        paces=_paces(progress.steps, transcript, timeline, [*period["practice"], *period["shoes"]]),
        scores=scores,
        weakest=wrong[:WEAKEST],
        slowest=slow[:SLOWEST],
        days_practised=sorted(map(date.fromisoformat, days)),
        exams=[sitting for sitting in progress.sittings if sitting.day >= (since or date.min)],
        shoes=[DealtShoe.of(db, each, dealt[each.row]) for each in listed],
        shoes_dealt=len(shoes),
        watched=grouped(
            (session.house.currency, answer)
            for session in timeline.sessions
            if session.row in watching
            for answer in answers_of(db, session.row)
            if answer.day >= start
        ),
    )


def _troubles(scores: dict[Strand, Scores], history: History, here: str) -> Iterator[Trouble]:
    """Each skill as it goes in practice; or, if it was never practised, in dealt shoes."""
    practised = scores["practice"].skills
    for (skill, scope), tally in (scores["shoes"].skills | practised).items():
        strand: Strand = "practice" if (skill, scope) in practised else "shoes"
        lately = history.of(skill)[-LATELY:] if scope in ("", here) else []
        yield Trouble(skill, scope, strand, tally, [bool(answer.correct) for answer in lately])


def _paces(
    steps: Iterable[Step], transcript: Transcript, timeline: Timeline, sums: Iterable[KindSums]
) -> dict[str, StepPace]:
    """By the step's key. A day's time is from the step's own drill and sprints."""
    sessions = {each.row: each for each in timeline.sessions if timeline.is_believed(each.day)}
    drilled = grouped(
        ((plain_key(sessions[each.session].drill), each.kind), each)
        for each in sums
        if each.session in sessions
    )
    paces = {}
    for step in steps:
        if pace := pace_of(step.topic, transcript):
            days = grouped(
                (each.day, each.right_times)
                for each in drilled.get((step.key, (step.behind or pace).kind), [])
                if step.topic.counts_from(sessions[each.session].counts_in)
            )
            times = [list(chain(*days[day])) for day in sorted(days)[-DAYS_SHOWN:]]
            paces[step.key] = StepPace(step, pace, times)
    return paces


def days_to_reach(by_day: Sequence[int], lag: float) -> int | None:
    """If the time goes on falling by the same share each day. None unless it clearly is falling."""
    times = [log(each) for each in by_day[-LOOKS_BACK:]]
    if len(times) < FEWEST_DAYS or times[-1] >= times[-2]:
        return None
    days = range(len(times))
    if correlation(days, times) > STEADY:
        return None
    # Gains shrink with practice, so the latest days have the last word.
    lately = (times[-3] - times[-1]) / 2
    gain = min(-linear_regression(days, times).slope, lately)
    return ceil(log(lag) / gain) if gain * LOOKS_AHEAD >= log(lag) else None
