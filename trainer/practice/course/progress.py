"""The verdict: whether a trainee is ready, and what that rests on."""

from collections.abc import Sequence

from msgspec import Struct

from trainer.practice.course.course_file import item_key
from trainer.practice.course.mastery import Quota
from trainer.practice.course.qualifying import Qualifier, qualifier
from trainer.practice.course.sitting import Sitting
from trainer.practice.course.steps import Step, steps_of
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.course.transcript import (
    Milestone,
    PracticalMark,
    RecentAnswer,
    Transcript,
    readiness_in,
)
from trainer.practice.exams import Mark
from trainer.practice.scope import house_scope


class Practical(Struct, frozen=True):
    """A practical item, and its latest mark."""

    item: str
    required: bool  # by the course
    mark: PracticalMark | None

    @property
    def passed(self) -> bool:
        return self.mark is not None and self.mark.passed


class Progress(Struct, frozen=True):
    syllabus: Syllabus
    steps: tuple[Step, ...]
    exams: tuple[Qualifier, ...]
    practical: tuple[Practical, ...]
    accuracy: Quota
    recent: Sequence[RecentAnswer]  # on which that is judged
    sittings: Sequence[Sitting]  # of every exam, whether it qualifies or not

    @property
    def ready(self) -> bool:
        return (
            all(step.done for step in self.steps)
            and all(exam.passed_in for exam in self.exams)
            and all(each.passed for each in self.practical if each.required)
            and self.accuracy.holds
        )

    @property
    def done(self) -> tuple[int, int]:
        """How many of the steps and exams are done, and how many there are."""
        steps = sum(step.done for step in self.steps)
        exams = sum(exam.passed_in is not None for exam in self.exams)
        return steps + exams, len(self.steps) + len(self.exams)


def judge(syllabus: Syllabus, transcript: Transcript) -> Progress:
    return Progress(
        syllabus=syllabus,
        steps=steps_of(syllabus, transcript),
        exams=tuple(qualifier(exam, house, transcript.sittings) for exam, house in syllabus.exams),
        practical=_practical(syllabus, transcript),
        accuracy=_accuracy(syllabus, transcript),
        recent=transcript.recent,
        sittings=transcript.sittings,
    )


def new_milestones(syllabus: Syllabus, transcript: Transcript) -> list[Milestone]:
    """What has been reached or lost since the log last said so."""
    progress = judge(syllabus, transcript)
    now = [
        Milestone(step.key, step.topic.scope, step.done)
        for step in progress.steps
        if step.done or step.state == "reopened"
    ]
    if progress.ready or _ready_milestone(syllabus, reached=True) in transcript.milestones:
        now.append(_ready_milestone(syllabus, reached=progress.ready))
    return [milestone for milestone in now if milestone not in transcript.milestones]


def _ready_milestone(syllabus: Syllabus, *, reached: bool) -> Milestone:
    return Milestone(readiness_in(syllabus.course.key), house_scope(syllabus.house), reached)


def _accuracy(syllabus: Syllabus, transcript: Transcript) -> Quota:
    """The bar is lower for someone who is ready, or the verdict would flicker with every slip."""
    terms, recent = syllabus.course.accuracy, transcript.recent
    was_ready = _ready_milestone(syllabus, reached=True) in transcript.milestones
    bar = Mark(terms.keep if was_ready else terms.gain, None)
    needed = terms.answers - bar.misses_allowed(terms.answers)
    return Quota(sum(answer.correct for answer in recent), len(recent), needed, terms.answers)


def _practical(syllabus: Syllabus, transcript: Transcript) -> tuple[Practical, ...]:
    """The course's items, and then any other that the instructor has marked."""
    latest = {item_key(mark.item): mark for mark in transcript.marks}
    required = [
        Practical(item, True, latest.pop(item_key(item), None))
        for item in syllabus.course.practical
    ]
    return (*required, *(Practical(mark.item, False, mark) for mark in latest.values()))
