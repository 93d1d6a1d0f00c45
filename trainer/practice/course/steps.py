"""Where a trainee stands on each step. A step once earned stays earned, until it is reopened."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from trainer.practice.coach.history import History
from trainer.practice.coach.mastery import NEARLY, Mastery, Quota, is_right, mastery
from trainer.practice.coach.pace import Pace, Targets, Timing, furthest_behind
from trainer.practice.coach.wrong_methods import methods_shown
from trainer.practice.course.qualifying import is_a_fair_test
from trainer.practice.course.syllabus import Syllabus, Topic
from trainer.practice.course.transcript import Milestone, Transcript
from trainer.practice.exams import TEST_OUT
from trainer.practice.kinds import has_a_score, kind_of

AGAIN_AND_AGAIN = (3, 4)  # misses, of one case's last so many answers, that reopen its step
# What a step needs before the next one is met. It is far short of mastery, so that a trainee who
# slips now and then is not kept from the rest of the course.
SOUND_ANSWERS = 0.8
SOUND_COUPS = 0.2
FEWEST_IN_COUPS = 3  # answers of a kind, for its pace to be judged

State = Literal["new", "learning", "reopened", "mastered", "tested-out"]


class Step(Struct, frozen=True):
    topic: Topic
    state: State
    rules: tuple[Mastery, ...] = ()  # if it is not done, and asks skills
    coups: Quota | None = None  # if it is not done, and deals whole coups
    gap: str | None = None  # a skill that goes wrong by more than a slip
    rules_changed: bool = False  # it was earned at this table, under rules that no longer hold
    behind: Pace | None = None  # if it is not done, and is right but slow

    @property
    def key(self) -> str:
        return self.topic.terms.drill.key

    @property
    def title(self) -> str:
        return self.topic.terms.drill.title

    @property
    def done(self) -> bool:
        return self.state in ("mastered", "tested-out")

    @property
    def rests(self) -> bool:
        """Whether it only waits for another day."""
        return bool(self.rules) and not self.behind and all(rule.rests for rule in self.rules)

    @property
    def sound(self) -> bool:
        """Whether the next step can be built on it."""
        if self.done or self.state == "reopened":
            return True
        if self.coups:
            quota, enough = self.coups, SOUND_COUPS
        else:
            quota, enough = self.rules[0].in_step, SOUND_ANSWERS
        all_seen = not any(rule.unseen for rule in self.rules)
        return all_seen and quota.given == quota.of and quota.right >= enough * quota.of

    @property
    def share(self) -> float:
        """How far along, from 0 to 1."""
        if self.done:
            return 1
        if self.coups:
            return min(self.coups.right / self.coups.needed, NEARLY)
        return min(sum(rule.proved for rule in self.rules) / len(self.topic.skills), NEARLY)


def steps_of(syllabus: Syllabus, transcript: Transcript) -> tuple[Step, ...]:
    return tuple(_step(topic, transcript, gap) for topic, gap in _with_gaps(syllabus, transcript))


def topics_to_prove(
    syllabus: Syllabus, transcript: Transcript, *, verdict_only: bool
) -> Iterator[Topic]:
    """Those that need more than a glance, because they are not simply earned."""
    for topic, gap in _with_gaps(syllabus, transcript):
        answers = (transcript.history.of(skill.name) for skill in topic.skills)
        plainly_open = verdict_only and not all(each and each[-1].correct for each in answers)
        if gap or not (plainly_open or _earned(topic, transcript)):
            yield topic


def _with_gaps(syllabus: Syllabus, transcript: Transcript) -> Iterator[tuple[Topic, str | None]]:
    gaps = [] if transcript.is_vouched_for else _gaps(transcript.history)
    taught = {skill.name for topic in syllabus.topics.values() for skill in topic.skills}
    # Whole coups answer for what only they ask. They cannot ask it on demand, and a changed house
    # may never ask it again, so such a gap lapses with the recent answers.
    asked_lately = {answer.skill for answer in transcript.recent}
    untaught = [gap for gap in gaps if gap not in taught and gap in asked_lately]
    for topic in syllabus.topics.values():
        if topic.skills:
            own = [skill.name for skill in topic.skills if skill.name in gaps]
        else:
            own = [gap for gap in untaught if kind_of(gap) in topic.terms.drill.kinds]
        yield topic, next(iter(own), None)


def _gaps(history: History) -> list[str]:
    """The skills whose latest answer is a miss, and no mere slip."""
    misses, of = AGAIN_AND_AGAIN
    latest = [miss for miss in history.latest_misses() if has_a_score(miss.skill)]
    by_method = set()
    if any(miss.methods_matched for miss in latest):
        by_method = {miss for shown in methods_shown(history.in_order()) for miss in shown.matches}
    return [
        miss.skill
        for miss in latest
        if miss in by_method
        or sum(not answer.correct for answer in history.of(miss.skill)[-of:]) >= misses
    ]


def latest_milestone(topic: Topic, transcript: Transcript) -> Milestone | None:
    return next(reversed(_milestones(topic, transcript)), None)


def _milestones(topic: Topic, transcript: Transcript) -> list[Milestone]:
    key = topic.terms.drill.key
    return [it for it in transcript.milestones if it.name == key and topic.counts_from(it.house)]


def _earned(topic: Topic, transcript: Transcript) -> Literal["mastered", "tested-out"] | None:
    """How a step was earned, if it has been since it was last reopened."""
    milestones = _milestones(topic, transcript)
    reopened_after = max((each.after for each in milestones if not each.reached), default=-1)
    if any(
        sitting.drill == TEST_OUT + topic.terms.drill.key
        and sitting.result.passed
        and sitting.number > reopened_after
        and topic.counts_from(sitting.counts_in)
        and not sitting.lacks_a_grant
        and (not sitting.handed_in or is_a_fair_test(sitting.file, topic.paper_to_test_out))
        for sitting in transcript.sittings
    ):
        return "tested-out"
    return "mastered" if milestones and milestones[-1].reached else None


def _step(topic: Topic, transcript: Transcript, gap: str | None) -> Step:
    key, earned, history = topic.terms.drill.key, _earned(topic, transcript), transcript.history
    if earned and not gap:
        return Step(topic, earned)
    rules = tuple(mastery(topic.skills, history, transcript.today, transcript.first_proofs))
    coups = None
    if rules:
        proved, begun = all(rule.mastered for rule in rules), rules[0].in_step.given
        is_timed = topic.terms.drill.targets and is_right(topic.skills, history)
        behind = _timing(topic, transcript).behind() if is_timed else None
    else:
        latest = transcript.clean_coups.get(key, [])[-topic.terms.of :]
        coups = Quota(sum(latest), len(latest), topic.terms.clean, topic.terms.of)
        proved, begun = coups.right >= coups.needed, coups.given
        behind = furthest_behind(_in_coups(topic, transcript)) if proved and not gap else None
    if proved and not (gap or behind):
        return Step(topic, "mastered")
    step = Step(topic, "learning" if begun else "new", rules, coups, gap, behind=behind)
    if earned or latest_milestone(topic, transcript):
        return replace(step, state="reopened")
    if any(it.name == key and it.house.key == topic.house.key for it in transcript.milestones):
        return replace(step, state="reopened", rules_changed=True)
    return step


def pace_of(topic: Topic, transcript: Transcript) -> Pace | None:
    """To show for a step, done or not: that of its kind which is slowest against its target."""
    targets = _targets(topic, transcript)
    paces = _timing(topic, transcript).by_kind() or _in_coups(topic, transcript)
    paces = paces or [targets.pace(kind, ()) for kind in targets.seconds]
    return max(paces, key=lambda pace: (pace.usual_ms is not None, pace.lag), default=None)


def _targets(topic: Topic, transcript: Transcript) -> Targets:
    return Targets(topic.terms.drill.targets, transcript.extra_time)


def _timing(topic: Topic, transcript: Transcript) -> Timing:
    return Timing(topic.skills, transcript.history, _targets(topic, transcript))


def _in_coups(topic: Topic, transcript: Transcript) -> list[Pace]:
    answers = transcript.coup_answers.get(topic.terms.drill.key, ())
    return _targets(topic, transcript).in_answers(answers, FEWEST_IN_COUPS)
