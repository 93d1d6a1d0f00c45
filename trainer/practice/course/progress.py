"""The verdict: whether a trainee is ready, and what that rests on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from trainer.practice.coach.mastery import Quota
from trainer.practice.coach.pace import AFTER_A_FAIL, Pace, Targets, targets_from
from trainer.practice.course.course_file import item_key
from trainer.practice.course.qualifying import Qualifier, qualifier
from trainer.practice.course.steps import Step, latest_milestone, steps_of
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.course.transcript import (
    CHECK,
    READY,
    Milestone,
    PracticalMark,
    RecentAnswer,
    Sitting,
    Transcript,
    latest_finished,
)
from trainer.practice.exams import Mark
from trainer.rules.house import House

FEWEST_AFTER_AN_EXAM = 30  # right answers of a kind, to show that it is quick enough now


class Practical(Struct, frozen=True):
    """A practical item, and its latest mark."""

    id: str
    item: str
    required: bool  # by the course
    mark: PracticalMark | None

    @property
    def passed(self) -> bool:
        return self.mark is not None and self.mark.passed


class TooSlow(Struct, frozen=True):
    """A kind of question that failed an exam on pace, and has not been quick enough since."""

    exam: Qualifier
    pace: Pace


class Progress(Struct, frozen=True):
    syllabus: Syllabus
    steps: tuple[Step, ...]
    exams: tuple[Qualifier, ...]
    practical: tuple[Practical, ...]
    accuracy: Quota
    recent: Sequence[RecentAnswer]  # on which that is judged
    sittings: Sequence[Sitting]  # of every exam, whether it qualifies or not
    idle_days: int = 0  # of a long break, after which nothing has been passed yet
    # For one who has had a certificate: the exams again, with only the sittings since then.
    renewal: tuple[Qualifier, ...] | None = None
    renewal_is_due: bool = False
    is_certified: bool = False  # in this course, and not yet due for renewal
    too_slow: tuple[TooSlow, ...] = ()  # the worst first

    @property
    def finished(self) -> bool:
        return (
            all(step.done for step in self.steps)
            and all(exam.passed_in for exam in self.exams)
            and all(each.passed for each in self.practical if each.required)
            and self.accuracy.holds
        )

    @property
    def ready(self) -> bool:
        return self.finished and not self.idle_days

    @property
    def lapsed(self) -> bool:
        """Whether only the short check stands between them and being ready."""
        return self.finished and not self.ready

    @property
    def earns_a_certificate(self) -> bool:
        renewed = all(exam.passed_in for exam in self.renewal or ())
        return self.ready and renewed and not self.is_certified

    @property
    def to_pass(self) -> tuple[Qualifier, ...]:
        """The exams as they now matter to the trainee."""
        return self.renewal if self.renewal and self.renewal_is_due else self.exams

    @property
    def done(self) -> tuple[int, int]:
        """How many of the steps and exams are done, and how many there are."""
        steps = sum(step.done for step in self.steps)
        exams = sum(exam.passed_in is not None for exam in self.exams)
        return steps + exams, len(self.steps) + len(self.exams)


def judge(syllabus: Syllabus, transcript: Transcript) -> Progress:
    """One pure function of the facts, a course in its house, and a date."""
    course = syllabus.course
    exams = tuple(
        qualifier(exam, house, transcript, supervised=course.supervised)
        for exam, house in syllabus.exams
    )
    keys = {exam.key for exam in course.exams}
    earlier = [it for it in transcript.certified if it.course == course.key or keys & {*it.exams}]
    renewal = None
    if earlier:
        new = [it for it in transcript.sittings if not any(old.knew(it) for old in earlier)]
        renewal = tuple(
            replace(exam, sittings=tuple(it for it in exam.sittings if it in new))
            for exam in exams or [qualifier(syllabus.check, syllabus.house, transcript)]
        )
    progress = Progress(
        syllabus=syllabus,
        steps=steps_of(syllabus, transcript),
        exams=exams,
        practical=_practical(syllabus, transcript),
        accuracy=_accuracy(syllabus, transcript),
        recent=transcript.recent,
        sittings=transcript.sittings,
        idle_days=_idle_days(transcript, course.lapse_days, keys),
        renewal=renewal,
        renewal_is_due=bool(earlier) and not any(it.stands for it in earlier),
        is_certified=any(it.stands and it.course == course.key for it in earlier),
    )
    slow = (each for exam in progress.to_pass for each in _too_slow(exam, transcript))
    return replace(progress, too_slow=tuple(sorted(slow, key=lambda each: -each.pace.lag)))


def _too_slow(exam: Qualifier, transcript: Transcript) -> Iterator[TooSlow]:
    sitting = latest_finished(exam.sittings, exam.exam.key)
    if exam.passed_in or sitting is None:
        return
    targets = Targets(targets_from([exam.exam], AFTER_A_FAIL), transcript.extra_time)
    answers = transcript.since_too_slow.get(exam.exam.key, ())
    since = {pace.kind: pace for pace in targets.in_answers(answers, FEWEST_AFTER_AN_EXAM)}
    for each in sitting.too_slow:
        in_the_exam = replace(targets.pace(each.kind, ()), usual_ms=round(1000 * each.seconds))
        if (pace := since.get(each.kind, in_the_exam)).is_behind:
            yield TooSlow(exam, pace)


def new_milestones(progress: Progress, transcript: Transcript) -> list[Milestone]:
    """What has been reached or lost since the log last said so."""
    house, new = progress.syllabus.house, []
    for step in progress.steps:
        last = latest_milestone(step.topic, transcript)
        was_done = last is not None and last.reached
        if step.done != was_done or (step.state == "reopened" and step.gap and last is None):
            new.append(Milestone(step.key, house, step.done))
    if progress.finished != was_ready(transcript, house):
        new.append(Milestone(READY, house, progress.finished))
    return new


def was_ready(transcript: Transcript, house: House) -> bool:
    """At this table; or, if they are new to it, at the last one."""
    said = [each for each in transcript.milestones if each.name == READY]
    said = [each for each in said if each.house.key == house.key] or said
    return bool(said) and said[-1].reached


def _accuracy(syllabus: Syllabus, transcript: Transcript) -> Quota:
    """The bar is lower for someone who is ready, or the verdict would flicker with every slip."""
    terms, recent = syllabus.course.accuracy, transcript.recent
    bar = Mark(terms.keep if was_ready(transcript, syllabus.house) else terms.gain, None)
    needed = terms.answers - bar.misses_allowed(terms.answers)
    right = sum(answer.correct for answer in recent)
    if transcript.is_vouched_for:
        needed = min(needed, right)
    return Quota(right, len(recent), needed, terms.answers)


def _idle_days(transcript: Transcript, longest: int, exams: set[str]) -> int:
    """The length of the latest long break, unless the check or an exam was passed after it."""
    passes = (
        each.day
        for each in transcript.sittings
        if each.result.passed and (each.drill == CHECK or (each.is_full and each.drill in exams))
    )
    proved = max((day for day in passes if day <= transcript.today), default=date.min)
    days = sorted({day for day in (*transcript.days, transcript.today) if day >= proved})
    breaks = [(later - earlier).days for earlier, later in pairwise(days)]
    return next((length for length in reversed(breaks) if length >= longest), 0)


def _practical(syllabus: Syllabus, transcript: Transcript) -> tuple[Practical, ...]:
    """The course's items, and then any other that the instructor has marked."""
    keys = {item: item_key(item) for item in syllabus.course.practical}
    every = {item: [key, *transcript.item_ids.get(key, ())] for item, key in keys.items()}
    # An old label may come back beside its new one. Then a mark goes by its own label.
    shared = Counter(each[-1] for each in every.values())
    ids = {item: it[-1] if shared[it[-1]] == 1 else keys[item] for item, it in every.items()}
    # Another group may have had the same label under another id.
    alike = {id: ids[item] for item in ids for id in every[item] if id not in ids.values()}
    latest = {}
    for mark in transcript.marks:
        id = item_key(mark.label) if shared[mark.item] > 1 else mark.item
        latest[alike.get(id, id)] = mark
    required = [Practical(id, item, True, latest.pop(id, None)) for item, id in ids.items()]
    return (*required, *(Practical(id, mark.label, False, mark) for id, mark in latest.items()))
