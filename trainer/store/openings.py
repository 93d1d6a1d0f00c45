"""Exams that the instructor opens for the class, and the supervised sittings of each.

These tables belong to the desk's computer. A handed-in file can write anything in its own copy of
them, so they are read from another file only when the instructor restores it as a backup.
"""

import json
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from msgspec import Struct
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import Source
from trainer.practice.drill_file import read_drill
from trainer.practice.plan import Plan
from trainer.practice.session import timestamp
from trainer.rules.house_file import read_house
from trainer.store.database import transaction
from trainer.store.schema import BY_NAME
from trainer.store.trainees import Trainee

CLOSED = "This exam is closed. Your instructor opens it in class."
# The sessions whose right answers must wait: others may still sit the same paper.
AT_AN_OPEN_PAPER = """(
    SELECT session FROM supervised JOIN openings ON openings.id = opening WHERE closed_at IS NULL
)"""


class Opening(Struct, frozen=True):
    """One paper for the whole class. It keeps its own copy of the exam and of the house."""

    id: str
    drill: str
    title: str
    seed: int
    drill_file: str
    house: str
    house_file: str
    opened_at: str
    closed_at: str | None

    @property
    def plan(self) -> Plan:
        exam = read_drill(Source(Path(f"{self.drill}.toml"), self.drill_file))
        house = read_house(Source(Path(f"{self.house}.toml"), self.house_file))
        return Plan(exam, house, self.seed, opening=self.id)


def open_exams(db: Database) -> dict[str, Opening]:
    """By the exam's key."""
    rows = db.execute("SELECT * FROM openings WHERE closed_at IS NULL ORDER BY rowid").fetchall()
    return {opening.drill: opening for opening in (Opening(*row) for row in rows)}


def all_openings(db: Database) -> list[Opening]:
    """The newest first."""
    return [Opening(*row) for row in db.execute("SELECT * FROM openings ORDER BY opened_at DESC")]


def add_opening(db: Database, plan: Plan, now: datetime) -> Opening:
    """An exam that is open already stays as it is, so that a second click deals no second paper."""
    exam, house = plan.drill, plan.house
    with transaction(db):
        if exam.key not in open_exams(db):
            row = [exam.key, exam.title, plan.seed, exam.source.text, house.key, house.text]
            db.execute(
                "INSERT INTO openings VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL)",
                [uuid4().hex, *row, timestamp(now)],
            )
        return open_exams(db)[exam.key]


def close_opening(db: Database, opening: Opening, now: datetime) -> None:
    """Ends every sitting that is under way, as nobody watches it any more."""
    with transaction(db):
        db.execute(
            "UPDATE openings SET closed_at = ? WHERE id = ? AND closed_at IS NULL",
            [timestamp(now), opening.id],
        )
        db.execute(
            """INSERT INTO endings SELECT session, ?, 0 FROM supervised
               WHERE opening = ? AND session NOT IN (SELECT session FROM endings)""",
            [timestamp(now), opening.id],
        )


def sessions_at(db: Database, opening: Opening) -> set[str]:
    rows = db.execute("SELECT session FROM supervised WHERE opening = ?", [opening.id])
    return {session for (session,) in rows}


def is_at_an_open_paper(db: Database, session: str) -> bool:
    [(found,)] = db.execute(f"SELECT ? IN {AT_AN_OPEN_PAPER}", [session])
    return bool(found)


def was_stopped(db: Database, session: str) -> bool:
    """Whether the sitting ended because the instructor closed its paper."""
    sql = """SELECT 1 FROM supervised JOIN endings USING (session) JOIN openings ON id = opening
        WHERE session = ? AND NOT finished AND ended_at = closed_at"""
    return bool(db.execute(sql, [session]).fetchall())


def session_at(db: Database, opening: str, trainee: Trainee) -> str | None:
    """The trainee's sitting of this paper, if they have begun one."""
    rows = db.execute(
        f"""SELECT session FROM supervised JOIN sessions ON id = session
            WHERE opening = :opening AND {BY_NAME}""",
        {"opening": opening, "keys": json.dumps(trainee.keys)},
    ).fetchall()
    return str(rows[0][0]) if rows else None


def check_may_sit(db: Database, opening: str, trainee: Trainee) -> None:
    if opening not in {each.id for each in open_exams(db).values()}:
        raise CroupierError(CLOSED)
    if session_at(db, opening, trainee):
        raise CroupierError("You have sat this paper. Your instructor can open a new one.")


def supervise(db: Database, session: str, opening: str, trainee: Trainee) -> None:
    """Call it in the transaction that begins the session."""
    check_may_sit(db, opening, trainee)
    db.execute("INSERT INTO supervised VALUES (?, ?)", [session, opening])


def is_supervised(db: Database, session: str) -> bool:
    return bool(db.execute("SELECT 1 FROM supervised WHERE session = ?", [session]).fetchall())


def sat_alone(db: Database) -> dict[str, bool]:
    """For each exam on which the instructor has decided: whether a phone may start it any time."""
    return {drill: bool(allowed) for drill, allowed in db.execute("SELECT * FROM sat_alone")}


def allow_alone(db: Database, drill: str, *, allowed: bool) -> None:
    with transaction(db):
        db.execute("REPLACE INTO sat_alone VALUES (?, ?)", [drill, allowed])


# While another file is attached, and its log has been merged


def restore_supervision(db: Database) -> int:
    """Says for how many sittings. Not for one that has gained answers from some other file."""
    db.execute("""
        INSERT OR IGNORE INTO main.openings
        SELECT id, drill, title, seed, drill_file, house, house_file, opened_at,
            coalesce(closed_at, opened_at)
        FROM other.openings""")
    db.execute("INSERT OR IGNORE INTO main.sat_alone SELECT * FROM other.sat_alone")
    return db.execute("""
        INSERT OR IGNORE INTO main.supervised SELECT * FROM other.supervised AS it
        WHERE (SELECT count(*) FROM main.answers WHERE session = it.session)
            = (SELECT count(*) FROM other.answers WHERE session = it.session)""").rowcount


def supervision_left_out(db: Database) -> int:
    """How many sittings the file calls supervised, and this computer does not."""
    [(count,)] = db.execute(
        """SELECT count(*) FROM other.supervised
           WHERE session NOT IN (SELECT session FROM main.supervised)"""
    )
    return int(count)


def answers_left_out(db: Database) -> int:
    """How many answers the file would add to sittings that were supervised here."""
    [(count,)] = db.execute(
        """SELECT count(*) FROM other.answers AS it
           WHERE session IN (SELECT session FROM main.supervised)
               AND NOT EXISTS (SELECT 1 FROM main.answers WHERE id = it.id)"""
    )
    return int(count)
