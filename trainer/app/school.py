"""The school behind every front end: each trainee's course, and the referee of a session."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path

from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.language import ngettext
from trainer.practice.course.course_file import Course, course_in_use
from trainer.practice.plan import Plan
from trainer.store.database import one, open_database
from trainer.store.kept_files import keep_files
from trainer.store.recording import Clock, Referee
from trainer.store.school import Trainee, school_of
from trainer.store.timeline import Timeline, timeline_in
from trainer.store.versions import course_at


def open_school(path: Path, *, create: bool = True) -> AbstractContextManager[Database]:
    return open_database(path, create=create, first=finish_upgrade)


def finish_upgrade(db: Database) -> None:
    if one(db, "SELECT 1 FROM to_carry_over LIMIT 1"):
        from trainer.app.carry_over import carry_over

        carry_over(db)


def course_of(db: Database, group: str) -> Course:
    """A trainee in no group follows the course in use."""
    version = school_of(db).groups[group].course
    return course_at(db, version) if version else course_in_use()


def timelines(
    db: Database, trainees: Iterable[Trainee], today: date
) -> Iterator[tuple[Timeline, Course]]:
    """Each trainee as their group has them, with the course that they are judged by."""
    courses = {}
    for trainee in trainees:
        if trainee.group not in courses:
            courses[trainee.group] = course_of(db, trainee.group)
        yield timeline_in(db, trainee, trainee.group, today), courses[trainee.group]


def next_attempt(db: Database, trainee: Trainee, plan: Plan, today: date) -> tuple[int, int] | None:
    """Its number, and of how many, if the exam limits them. Refuses one who has none left."""
    if plan.drill.attempts is None or trainee.id not in school_of(db).by_id:
        return (1, plan.drill.attempts) if plan.drill.attempts else None
    from trainer.app.standing import goes_at

    goes = goes_at(db, trainee, plan.drill, plan.house, today)
    assert goes.attempts
    if not goes.attempts_left:
        raise CroupierError(
            ngettext(
                "{exam} allows {count} attempt, and {name} has none left. Ask your instructor.",
                "{exam} allows {count} attempts, and {name} has none left. Ask your instructor.",
                goes.attempts,
                exam=plan.drill.title,
                name=trainee.name,
            )
        )
    return goes.attempts - goes.attempts_left + 1, goes.attempts


class Judge(Referee):
    def __init__(self, db: Database, now: Clock) -> None:
        self._db = db
        self._now = now

    def may_begin(self, trainee: Trainee, plan: Plan) -> None:
        next_attempt(self._db, trainee, plan, self._now().date())

    def has_ended(self, trainee: Trainee, plan: Plan) -> None:
        from trainer.app.standing import keep_what_is_earned

        if known := school_of(self._db).by_id.get(trainee.id):
            keep_what_is_earned(self._db, known, self._now().date(), plan.house)
            keep_files(self._db)
