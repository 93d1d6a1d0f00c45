"""The rows that keep what a trainee has earned.

Progress is always worked out afresh, from the latest answers and these rows. A row is written
when a session ends, before later answers can push the evidence for it out of sight.
"""

from collections import Counter
from contextlib import suppress
from datetime import date
from pathlib import Path

from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import Source
from trainer.practice.course.course_file import Course, course_in_use
from trainer.practice.course.progress import new_milestones
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.course.transcript import Milestone
from trainer.rules.house import House
from trainer.rules.house_file import read_house
from trainer.store.database import transaction
from trainer.store.timeline import LoggedSession, Timeline, timeline_of
from trainer.store.trainees import Trainee
from trainer.store.transcript import milestones_in, transcript_of


def own_house(db: Database, timeline: Timeline) -> House | None:
    """The house in which they have earned most steps; of equals, the one last answered in.

    It is the log's own copy, so this computer need not have its file.
    """
    milestones = milestones_in(db, timeline)
    earned = Counter(milestone.scope for milestone in milestones if milestone.reached)
    latest_first = timeline.sessions[::-1]
    if earned.keys() - {""}:
        most = max(count for scope, count in earned.items() if scope)
        latest_first = [each for each in latest_first if earned[each.scope] == most] or latest_first
    answered = "SELECT 1 FROM answers WHERE session = ? LIMIT 1"
    used = (each for each in latest_first if db.execute(answered, [each.id]).fetchone())
    session = next(used, latest_first[0] if latest_first else None)
    return _house_of(db, session) if session else None


def houses_in(db: Database, timeline: Timeline) -> dict[str, House]:
    """By scope, the log's latest copy of each house that this release can read."""
    houses = {}
    for scope, session in {each.scope: each for each in timeline.sessions}.items():
        with suppress(CroupierError):
            houses[scope] = _house_of(db, session)
    return houses


def record_milestones(db: Database, trainee: Trainee, today: date, house: House | None) -> None:
    """In this house; or with None, in each house that the trainee has used."""
    timeline = timeline_of(db, trainee, today)
    if not timeline.sessions:
        return
    new = []
    # A course file that cannot be read must not spoil a drill. Home and the report say what is
    # wrong with it.
    with suppress(CroupierError):
        course = course_in_use()
        only = course.house or house
        houses = [only] if only else list(houses_in(db, timeline).values())
        for each in houses:
            new += _new_in(db, timeline, course, each)
    if not new:
        return
    session = timeline.sessions[-1].id
    with transaction(db):
        for milestone in new:
            row = [milestone.name, milestone.scope, int(milestone.reached)]
            # The key is the whole row, so two computers that see the same thing write one row.
            key = " ".join(map(str, [session, *row]))
            db.execute(
                """INSERT OR IGNORE INTO milestones (id, session, name_key, name, scope, reached)
                   SELECT ?, id, name_key, ?, ?, ? FROM sessions WHERE id = ?""",
                [key, *row, session],
            )


def _new_in(db: Database, timeline: Timeline, course: Course, house: House) -> list[Milestone]:
    try:
        syllabus = Syllabus(course, house)
    except CroupierError:  # no step arises in this house, but some may in the next
        return []
    return new_milestones(syllabus, transcript_of(db, timeline, syllabus, verdict_only=True))


def _house_of(db: Database, session: LoggedSession) -> House:
    [text] = db.execute("SELECT house_file FROM sessions WHERE id = ?", [session.id]).fetchone()
    return read_house(Source(Path(f"{session.house_key}.toml"), text))
