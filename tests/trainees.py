"""Scripted trainees, and sessions for them to sit, with or without a database."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from trainer.app.school import Judge, course_of
from trainer.files import COURSES, Source
from trainer.practice.coach.history import History
from trainer.practice.course.course_file import course_in_use
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.drill_file import load_drill
from trainer.practice.plan import Plan
from trainer.practice.scene import Stake, Worded
from trainer.practice.session import Session
from trainer.reports.progress.overview import overview_of
from trainer.reports.scene_text import in_words
from trainer.rules import load_house
from trainer.store.recording import open_session
from trainer.store.timeline import timeline_of
from trainer.store.trainees import trainee_named


class Clock:
    def __init__(self, time=datetime(2026, 3, 2, 9, tzinfo=UTC)):
        self.time = time

    def __call__(self):
        return self.time

    def advance(self, **span):
        self.time += timedelta(**span)


class Unrecorded:
    id = "unrecorded"

    def begin(self): ...

    def add(self, answer, *, last): ...

    def stop(self): ...


def plan(drill, house="standard", seed=1, **options):
    return Plan(load_drill(str(drill)), load_house(house), seed, **options)


def always_right(question):
    return question.expected, 1.5


def wrong_answer(question):
    """Some readable answer that is wrong."""
    others = [word for word in question.form.keys.values() if not question.accepts(word)]
    return others[0]


def every_answer(form):
    """All that can be picked from a form's options."""
    return list(form._paths)


def slipping(rate, seed=0):
    """Right, but for random slips."""
    random = Random(seed)

    def answer(question):
        given = wrong_answer(question) if random.random() < rate else question.expected
        return given, random.lognormvariate(0.4, 0.2)

    return answer


def play(session, trainee=always_right, clock=None, stop_after=None):
    """`trainee` takes a question, and gives an answer and the seconds it took."""
    session.begin()
    while session.question and len(session.answers) != stop_after:
        given, seconds = trainee(session.question)
        if clock:
            clock.advance(seconds=seconds)
        session.answer(given, seconds)
    session.stop()
    return session


def sit(plan, trainee=always_right, history=None, clock=None, stop_after=None):
    """One session, kept only in `history`."""
    clock = clock or Clock()
    session = Session(plan, history or History(), Unrecorded(), clock)
    return play(session, trainee, clock, stop_after)


def begun(db, name, plan, clock=None):
    """A session in the database, at its first question."""
    clock = clock or Clock()
    session = open_session(db, trainee_named(db, name), plan, clock, Judge(db, clock))
    session.begin()
    return session


def sit_logged(db, name, plan, trainee=always_right, clock=None, stop_after=None):
    """One session, written to the database."""
    clock = clock or Clock()
    session = open_session(db, trainee_named(db, name), plan, clock, Judge(db, clock))
    return play(session, trainee, clock, stop_after)


def stake_of(question):
    """The amount of the bet on show, if one is."""
    stake = question.scene.find(Stake)
    return stake.amount if stake else None


def bet_of(question):
    return question.scene.house.bets[question.scene.find(Stake).bet]


def notes_of(question):
    return [
        in_words(question.scene.house, it) for it in question.scene.parts if isinstance(it, Worded)
    ]


def progress_of(db, name="Ana", today=None, house=None):
    """On the course in use."""
    today = today or Clock()().date() + timedelta(days=60)
    trainee, house = trainee_named(db, name), house and load_house(house)
    timeline, course = timeline_of(db, trainee, today), course_of(db, trainee.group)
    return overview_of(db, timeline, course, house, in_full=True).progress


def pass_out_of(db, *steps, name="Ana", house="standard", clock=None):
    """Test out of these steps of the course in use, or of all of them."""
    syllabus = Syllabus(course_in_use(), load_house(house))
    for key in steps or syllabus.topics:
        paper = Plan(syllabus.topics[key].paper_to_test_out, syllabus.house, 3)
        sit_logged(db, name, paper, clock=clock)


def use_course(text, name="school"):
    """Make this the course in use. It needs no title."""
    COURSES.add(Source(Path(f"{name}.toml"), f'title = "School"\n{text}'))
    COURSES.choose(name)
