"""Mastery of each rule, earned by evidence."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from trainer.practice.coach.history import History
from trainer.practice.question import Answer, Skill
from trainer.words import counted

OVERALL = (45, 50)  # right, of the last so many in the whole step
IN_RULE = (9, 10)
DAYS = 2  # on which each edge must have been right and quick


class Mastery(Struct, frozen=True):
    rule: str
    missing: str  # the first thing that stands in the way; empty once mastered
    waits_for_a_day: bool  # nothing but a second day is missing
    earned: float  # how many of its skills are proved; an edge proved on one day counts half
    skills: int

    @property
    def mastered(self) -> bool:
        return not self.missing


def mastery(skills: Sequence[Skill], history: History) -> list[Mastery]:
    """Where each rule among these skills stands."""
    overall = _short_of(OVERALL, history.in_order(skill.name for skill in skills))
    rules = defaultdict(list)
    for skill in skills:
        rules[skill.rule_title].append(skill)
    return [_judge(rule, found, history, overall) for rule, found in rules.items()]


def _judge(rule: str, skills: list[Skill], history: History, overall: str) -> Mastery:
    unseen = missed = never_quick = one_day = 0
    for skill in skills:
        answers = history.of(skill.name)
        days = len({a.day for a in answers if a.correct and a.timed and not a.slow})
        if not answers:
            unseen += 1
        elif not answers[-1].correct:
            missed += 1
        elif skill.tricky and days < DAYS:
            never_quick += not days
            one_day += bool(days)
    in_rule = _short_of(IN_RULE, history.in_order(skill.name for skill in skills))
    obstacles = [
        unseen and f"{counted(unseen, 'case')} not met yet",
        missed and f"{counted(missed, 'case')} missed when last asked",
        in_rule,
        overall,
        never_quick and f"{counted(never_quick, 'tricky case')} not yet quick",
    ]
    today = next((str(obstacle) for obstacle in obstacles if obstacle), "")
    tomorrow = f"{counted(one_day, 'tricky case')} to prove on a second day" if one_day else ""
    earned = len(skills) - unseen - missed - (never_quick + one_day) / 2
    return Mastery(rule, today or tomorrow, bool(tomorrow and not today), earned, len(skills))


def _short_of(need: tuple[int, int], answers: list[Answer]) -> str:
    right, of = need
    latest = answers[-of:]
    if len(latest) < of:
        return f"{counted(of - len(latest), 'more answer')} to go"
    got = sum(answer.correct for answer in latest)
    return f"{got} of the last {of} right; needs {right}" if got < right else ""
