"""Mastery of each rule, earned by evidence."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from trainer.language import reworded
from trainer.practice.coach.history import REMEMBERED, History, PastAnswer, on_two_days
from trainer.practice.question import Skill

IN_STEP = 50  # the latest answers that are looked at
IN_RULE = 10
RIGHT_IN_TEN = 9  # that each of those needs
NEARLY = 0.95  # the most that a bar shows of something that is not done


class Quota(Struct, frozen=True):
    """The latest answers, or coups, against what they need."""

    right: int
    given: int
    needed: int
    of: int

    @property
    def holds(self) -> bool:
        return self.given == self.of and self.right >= self.needed

    @property
    def share(self) -> float:
        """How far along, from 0 to 1."""
        return 1 if self.holds else min(self.right / self.needed, NEARLY)


class Mastery(Struct, frozen=True):
    """Where one rule stands."""

    title: str
    skills: int
    unseen: int
    missed: int  # when last asked
    never_quick: int  # tricky cases
    on_one_day: int  # tricky cases that have been right and quick, but not yet on a second day
    waiting: int  # those of them for which that day is today
    in_rule: Quota
    in_step: Quota

    @property
    def _lacks_only_days(self) -> bool:
        return not (self.unseen or self.missed or self.never_quick) and self.in_rule.holds

    @property
    def is_proved(self) -> bool:
        """By its own answers, however the rest of its step goes."""
        return self._lacks_only_days and not self.on_one_day

    @property
    def mastered(self) -> bool:
        return self.is_proved and self.in_step.holds

    @property
    def rests(self) -> bool:
        """Whether more practice today can prove nothing."""
        return self._lacks_only_days and self.in_step.holds and self.on_one_day == self.waiting

    @property
    def proved(self) -> float:
        """How many of its skills. A tricky case that has only been right counts half."""
        return self.skills - self.unseen - self.missed - (self.never_quick + self.on_one_day) / 2


def is_right(skills: Sequence[Skill], history: History) -> bool:
    """Whether they go well enough for pace to matter."""
    latest = (history.of(skill.name)[-1:] for skill in skills)
    each_right = all(last and last[0].correct for last in latest)
    return each_right and _quota(skills, history, IN_STEP).holds


def mastery(
    skills: Sequence[Skill], history: History, today: date, first_proofs: Sequence[PastAnswer] = ()
) -> list[Mastery]:
    """Where each rule among these skills stands. The history may have forgotten `first_proofs`."""
    in_step = _quota(skills, history, IN_STEP)
    rules = defaultdict(list)
    for skill in skills:
        rules[skill.rule].append(skill)
    return [_judge(found, history, first_proofs, in_step, today) for found in rules.values()]


def _judge(
    skills: list[Skill],
    history: History,
    first_proofs: Sequence[PastAnswer],
    in_step: Quota,
    today: date,
) -> Mastery:
    unseen = missed = never_quick = on_one_day = waiting = 0
    for skill in skills:
        answers = history.of(skill.name)
        if not answers:
            unseen += 1
        elif not answers[-1].correct:
            missed += 1
        elif skill.tricky:
            proofs = [each for each in first_proofs if each.skill == skill.name]
            proofs += (each for each in answers if each.is_proof)
            if not proofs:
                never_quick += 1
            elif not on_two_days(proofs[0], proofs[-1]):
                on_one_day += 1
                waiting += proofs[-1].day == today.isoformat()
    return Mastery(
        title=reworded(skills[0].title),
        skills=len(skills),
        unseen=unseen,
        missed=missed,
        never_quick=never_quick,
        on_one_day=on_one_day,
        waiting=waiting,
        in_rule=_quota(skills, history, IN_RULE),
        in_step=in_step,
    )


def _quota(skills: Sequence[Skill], history: History, wanted: int) -> Quota:
    of = min(wanted, REMEMBERED * len(skills))  # a step of two skills never has 50 to show
    latest = history.in_order(skill.name for skill in skills)[-of:]
    return Quota(sum(answer.correct for answer in latest), len(latest), of * RIGHT_IN_TEN // 10, of)
