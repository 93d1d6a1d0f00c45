"""The path from never having seen the game to ready for an audition."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from trainer.files import DRILLS, read_source
from trainer.practice.coach.history import History
from trainer.practice.course.mastery import Mastery, mastery
from trainer.practice.drill import Drill, shares_of
from trainer.practice.drill_file import read_drill
from trainer.practice.exams import TEST_OUT, Mark, Sitting
from trainer.practice.kinds import KINDS, skills_of
from trainer.practice.setter import Setter
from trainer.practice.stakes import StakeRange
from trainer.rules.house import House
from trainer.words import counted

# Each step's drill, and the length of the paper that tests out of it.
_STEPS = {
    "totals": 15,
    "player-rule": 12,
    "banker-rule": 30,
    "coup": 5,
    "commission": 8,
    "payouts": 14,
    "side-bets": 20,
    "table": 3,
}
_OF_THE_HOUSE = {"commission", "payouts", "side-bets", "table"}  # earned anew in each house
CLEAN_COUPS = {"shoe": (18, 20), "table": (8, 10)}  # without a mistake, of the last so many
WORTH_A_REVIEW = 5  # skills due, before the course stops to review them


class Transcript(Struct, frozen=True):
    """What the course needs from one trainee's log."""

    history: History
    sittings: Sequence[Sitting] = ()  # oldest first
    clean_coups: dict[str, list[bool]] = {}  # by deal, oldest first
    last_review: date | None = None


class Step(Struct, frozen=True):
    key: str  # its drill's
    title: str
    share: float  # how far along, from 0 to 1
    status: str
    started: bool
    rests: bool = False  # nothing more can be earned today
    rules: tuple[Mastery, ...] = ()

    @property
    def done(self) -> bool:
        return self.share == 1


class Progress(Struct, frozen=True):
    steps: tuple[Step, ...]  # the last is the exam
    due: int  # skills to review today
    up_next: str  # the key of the drill to do now

    @property
    def ready(self) -> bool:
        """The course mastered, and the latest full exam passed."""
        return all(step.done for step in self.steps)


def step_drill(key: str) -> Drill:
    """A step's drill as built in, so that a user's file cannot move the course's goals."""
    return read_drill(read_source(DRILLS.built_in / f"{key}.toml"))


def paper_to_test_out(key: str) -> Drill | None:
    """The short paper that passes a step at once, with no miss allowed."""
    if key not in _STEPS:
        return None
    drill = step_drill(key)
    return replace(
        drill,
        key=TEST_OUT + key,
        title=f"Test out: {drill.title}",
        about="Pass this short paper and the step counts as done.",
        deal=drill.deal if drill.deals_coups else "paper",
        count=_STEPS[key],
        marks=dict.fromkeys(drill.kinds, Mark(100, None)),
        time_limit=10 if set(drill.kinds) <= {"total", "draw"} else 40,
    )


class Course:
    """The steps that one house needs."""

    def __init__(self, house: House) -> None:
        self._house = house
        setter = Setter(house, 0, StakeRange())
        self._every_skill = [skill.name for skill in skills_of(setter, KINDS) if skill.arises]
        has = {
            "commission": house.takes_commission,
            "payouts": any(bet.is_main for bet in house.bets.values()),
            "side-bets": not all(bet.is_main for bet in house.bets.values()),
        }
        self._drills = [step_drill(key) for key in _STEPS if has.get(key, True)]
        self._skills = {
            drill.key: [skill for share in shares_of(drill, setter) for skill in share.skills]
            for drill in self._drills
            if not drill.deals_coups
        }

    def progress(self, transcript: Transcript, today: date) -> Progress:
        steps = [self._step(drill, transcript, today) for drill in self._drills]
        steps.append(_exam_step(transcript.sittings))
        due = sum(transcript.history.is_due(skill, today) for skill in self._every_skill)
        to_do = [step for step in steps if not step.done]
        if due >= WORTH_A_REVIEW and transcript.last_review != today:
            up_next = "review"
        elif to_do:
            up_next = next((step for step in to_do if not step.rests), to_do[0]).key
        else:
            up_next = "review" if due else "table"
        return Progress(tuple(steps), due, up_next)

    def _step(self, drill: Drill, transcript: Transcript, today: date) -> Step:
        if drill.deals_coups:
            step = _coups_step(drill, transcript.clean_coups.get(drill.deal, []))
        else:
            step = self._skills_step(drill, transcript.history, today)
        papers = [s for s in transcript.sittings if s.drill == TEST_OUT + drill.key]
        if drill.key in _OF_THE_HOUSE:
            papers = [sitting for sitting in papers if sitting.was_in(self._house)]
        if not step.done and any(sitting.result == "passed" for sitting in papers):
            return replace(step, share=1, status="tested out", started=True)
        return step

    def _skills_step(self, drill: Drill, history: History, today: date) -> Step:
        skills = self._skills[drill.key]
        rules = tuple(mastery(skills, history))
        unmastered = [rule for rule in rules if not rule.mastered]
        answers = history.in_order(skill.name for skill in skills)
        share = min(sum(rule.earned for rule in rules) / len(skills), 0.95)
        # Every tricky case has been right today, so more of today can prove nothing.
        rests = all(rule.waits_for_a_day for rule in unmastered) and all(
            any(a.day == today.isoformat() for a in history.of(skill.name)[-1:])
            for skill in skills
            if skill.tricky and len({a.day for a in history.of(skill.name)}) < 2
        )
        if not unmastered:
            share, status = 1, "mastered"
        elif not answers:
            status = "not started"
        elif rests:
            status = "good so far: prove it again tomorrow"
        elif unmet := sum(not history.of(skill.name) for skill in skills):
            status = f"{len(skills) - unmet} of {counted(len(skills), 'case')} met"
        elif len(unmastered) == len(rules):
            status = min(rules, key=lambda rule: rule.waits_for_a_day).missing
        else:
            status = f"{len(rules) - len(unmastered)} of {len(rules)} rules mastered"
        return Step(drill.key, drill.title, share, status, bool(answers), rests, rules)


def _coups_step(drill: Drill, coups: list[bool]) -> Step:
    needed, of = CLEAN_COUPS[drill.deal]
    latest = coups[-of:]
    clean = sum(latest)
    if clean >= needed:
        status = "mastered"
    else:
        status = f"{clean} of the last {len(latest)} clean; needs {needed} of {of}"
    return Step(
        drill.key,
        drill.title,
        min(clean / needed, 1),
        status if coups else "not started",
        bool(coups),
    )


def _exam_step(sittings: Sequence[Sitting]) -> Step:
    full = [sitting for sitting in sittings if sitting.is_full]
    status = f"{full[-1].title}: {full[-1].result}" if full else "no full exam sat"
    passed = bool(full) and full[-1].result == "passed"
    return Step("audition", "The audition", float(passed), status, bool(full))
