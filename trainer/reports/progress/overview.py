"""The verdict on one trainee, and whether they need help. It is cheap enough for a class."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import islice
from typing import Literal

from msgspec import Struct
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import HOUSES
from trainer.practice.coach.wrong_methods import MethodShown, methods_shown
from trainer.practice.course.course_file import Course
from trainer.practice.course.progress import Progress, TooSlow, judge
from trainer.practice.course.steps import Step
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.course.transcript import Transcript
from trainer.practice.kinds import KINDS
from trainer.practice.terms import counts_in
from trainer.reports.progress.scores import Tally, grouped
from trainer.rules.house import House
from trainer.rules.house_file import load_house
from trainer.store.answers import history_of
from trainer.store.database import one
from trainer.store.kept_files import kept_texts
from trainer.store.timeline import Timeline
from trainer.store.totals import days_answered, score_in
from trainer.store.transcript import milestones_in, transcript_of

STOPPED_AFTER = 7  # days without an answer
STUCK_FOR = 3  # days of practice
STUCK_BELOW = 80  # percent right
WORTH_A_GAIN = 5  # points
TOO_SLOW = 1.25  # times the target, from which the instructor is told
_CARDS = ("totals", "player-rule", "banker-rule", "coup")  # the steps that no house changes


class Standing(Struct, frozen=True):
    ready: bool
    lapsed: bool
    last_day: date | None  # of practice, by a clock that can be believed
    days_away: int
    clock_was_wrong: bool
    wrong_methods: list[MethodShown]
    days_without_gain: list[Tally]  # the last few days of practice, if they show none
    slow_steps: list[Step]  # right, but well over their target; the worst first
    slow_exams: tuple[TooSlow, ...]

    @property
    def is_too_slow(self) -> bool:
        return bool(self.slow_steps or self.slow_exams)

    @property
    def word(self) -> Literal["ready", "lapsed", "learning", "slow", "stuck", "stopped"]:
        if self.ready:
            return "ready"
        if self.lapsed:
            return "lapsed"
        if self.days_away >= STOPPED_AFTER or (self.clock_was_wrong and not self.last_day):
            return "stopped"
        days = (len({miss.day for miss in each.matches}) for each in self.wrong_methods)
        if self.days_without_gain or max(days, default=0) >= STUCK_FOR:
            return "stuck"
        return "slow" if self.is_too_slow else "learning"


def standing_of(
    db: Database, timeline: Timeline, transcript: Transcript, progress: Progress
) -> Standing:
    last_day = _last_day(db, timeline)
    return Standing(
        ready=progress.ready,
        lapsed=progress.lapsed,
        last_day=last_day,
        days_away=(timeline.today - last_day).days if last_day else 0,
        clock_was_wrong=not all(timeline.is_believed(each.day) for each in timeline.sessions),
        wrong_methods=methods_shown(transcript.history.in_order()),
        days_without_gain=_without_gain(list(islice(_practice(db, timeline), STUCK_FOR))[::-1]),
        slow_steps=_well_over_target(progress.steps),
        slow_exams=progress.too_slow,
    )


def _well_over_target(steps: Iterable[Step]) -> list[Step]:
    lags = [(step.behind.lag, step) for step in steps if step.behind and step.behind.usual_ms]
    return [step for lag, step in sorted(lags, key=lambda each: -each[0]) if lag >= TOO_SLOW]


def _last_day(db: Database, timeline: Timeline) -> date | None:
    for session in sorted(timeline.sessions, key=lambda each: each.day, reverse=True):
        if days := [day for day in days_answered(db, session) if timeline.is_believed(day)]:
            return date.fromisoformat(max(days))
    return None


def _practice(db: Database, timeline: Timeline) -> Iterator[Tally]:
    """Each day's practice, from the latest back. Days with too few answers are passed over."""
    latest_first = reversed(timeline.sessions)
    days = grouped((each.day, each) for each in latest_first if each.strand == "practice")
    tallies = (Tally(*score_in(db, sessions)) for sessions in days.values())
    return (tally for tally in tallies if tally.percent is not None)


def _without_gain(days: list[Tally]) -> list[Tally]:
    percents = [day.percent or 0 for day in days]
    if len(days) < STUCK_FOR or max(percents) >= STUCK_BELOW:
        return []
    return days if percents[-1] - percents[0] < WORTH_A_GAIN else []


class Overview(Struct, frozen=True):
    timeline: Timeline
    transcript: Transcript  # large: let it go before reading the next trainee's
    progress: Progress
    standing: Standing


def overview_of(
    db: Database,
    timeline: Timeline,
    course: Course,
    house: House | None = None,
    *,
    in_full: bool = False,
) -> Overview:
    """Judged in the house given, else in the course's, else in the trainee's own.

    Unless it is `in_full`, a step that is not done may be further along than its status says.
    """
    syllabus = Syllabus(course, house or course.house or own_house(db, timeline))
    trainee, left_out = timeline.trainee, timeline.left_out
    history = history_of(db, trainee, syllabus.house, left_out) if in_full else None
    transcript = transcript_of(db, timeline, syllabus, history, every_pace=in_full)
    progress = judge(syllabus, transcript)
    return Overview(timeline, transcript, progress, standing_of(db, timeline, transcript, progress))


def own_house(db: Database, timeline: Timeline) -> House:
    """The one in which they have earned most steps; of equals, the one last answered in."""
    latest = {(it.name, it.house.key): it.reached for it in milestones_in(db, timeline)}
    earned = Counter(
        key for (step, key), reached in latest.items() if reached and step not in _CARDS
    )
    latest_first = sorted(timeline.sessions, key=lambda each: earned[each.house.key])[::-1]
    answered = "SELECT 1 FROM answers WHERE session = ? LIMIT 1"
    used = (each for each in latest_first if one(db, answered, each.row))
    session = next(used, latest_first[0] if latest_first else None)
    return _as_it_is_now(db, session.house) if session and session.house.bets else load_house()


def _as_it_is_now(db: Database, logged: House) -> House:
    """This computer need not have its file, and may have another table's under that key."""
    with suppress(CroupierError):
        if path := HOUSES.paths().get(logged.key):
            now = load_house(logged.key)
            is_renamed = not HOUSES.is_built_in(path) and (
                counts_in(now, logged, KINDS)
                or (HOUSES.built_in / f"{logged.key}.toml").exists()
                or logged.text in kept_texts(db, f"houses/{path.name}")
            )
            if now.name == logged.name or is_renamed:
                return now
    return logged
