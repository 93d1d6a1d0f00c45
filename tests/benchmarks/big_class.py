"""Big databases for the benchmarks, made quickly.

One week is really sat, with drills, whole coups, the table and an exam. Each trainee's log is
that week copied back through the calendar, under new ids and with new response times.
"""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import cache
from hashlib import sha256
from pathlib import Path

from tests.simulated_class import Learner
from tests.trainees import Clock, plan, sit_logged
from trainer.store.database import open_database, transaction
from trainer.store.trainees import name_key

TABLES = ("sessions", "answers", "endings", "milestones")
EVERY_DAY = {"totals": 30, "player-rule": 20, "banker-rule": 90, "commission": 20, "payouts": 30}
EVERY_DAY |= {"coup": 10, "table": 3}

_MOVED = "strftime('%Y-%m-%dT%H:%M:%f+00:00', {}, -:days || ' days')"
_CHANGES = {
    "session": "new_id(session)",
    "name_key": ":key",
    "position": "position - :days * 86400000",
    "day": "date(day, -:days || ' days')",
    "response_ms": "response_ms * (80 + (rowid * 7919 + :days * 31) % 41) / 100",
    **{column: _MOVED.format(column) for column in ("started_at", "asked_at", "ended_at")},
}
_IDS = {"sessions": "new_id(id)", "answers": "new_id(session) || '-' || number"}
_IDS["milestones"] = "new_id(id)"


@cache
def _last_week():
    """A database's bytes."""
    learner = Learner("Model", slips=0.04)
    today = datetime.now(UTC).replace(hour=9, minute=0)
    with open_database(Path("no such file"), create=False) as db:
        for days in range(7, 0, -1):
            clock = Clock(today - timedelta(days))
            for drill, count in EVERY_DAY.items():
                sit_logged(db, "Model", plan(drill, seed=days, count=count), learner, clock)
        sit_logged(db, "Model", plan("audition"), learner, clock)
        return db.conn.serialize()


def write_trainee(path, name, answers):
    """A database with exactly this many answers by one trainee, the last of them yesterday."""
    with open_database(path) as db:
        db.execute("PRAGMA synchronous = OFF")
        db.execute("ATTACH ':memory:' AS week")
        db.conn.deserialize(_last_week(), name="week")
        [[in_a_week]] = db.execute("SELECT count(*) FROM week.answers")
        weeks = -(-answers // in_a_week)
        with transaction(db):
            for week in reversed(range(weeks)):
                _copy_week(db, name, 7 * week)
            # Whole weeks overshoot, so the oldest answers go.
            db.execute("DELETE FROM answers WHERE rowid <= ?", [weeks * in_a_week - answers])
            for table in ("endings", "milestones"):
                db.execute(
                    f"DELETE FROM {table} WHERE session NOT IN (SELECT session FROM answers)"
                )
            db.execute("DELETE FROM sessions WHERE id NOT IN (SELECT session FROM answers)")
    return path


def _copy_week(db, name, days):
    new_id = cache(lambda old: sha256(f"{name} {days} {old}".encode()).hexdigest()[:32])
    db.conn.create_function("new_id", 1, new_id)
    for table in TABLES:
        changes = _CHANGES | {
            "id": _IDS.get(table),
            "name": ":name" if table == "sessions" else "name",
        }
        columns = ", ".join(changes.get(column.name, column.name) for column in db[table].columns)
        db.execute(
            f"INSERT INTO main.{table} SELECT {columns} FROM week.{table} ORDER BY rowid",
            {"name": name, "key": name_key(name), "days": days},
        )


def write_class(folder, trainees=30, answers=1_000_000):
    """A database for each of "Trainee 01" and so on, with this many answers between them."""
    each, extra = divmod(answers, trainees)
    return [
        write_trainee(Path(folder, f"{n + 1:02}.db"), f"Trainee {n + 1:02}", each + (n < extra))
        for n in range(trainees)
    ]


def join(files, path):
    """One database with everything in these, as a merge would leave it."""
    with open_database(path):
        pass
    with closing(sqlite3.connect(path, isolation_level=None)) as joined:
        joined.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
        for file in files:
            joined.execute("ATTACH ? AS theirs", [str(file)])
            for table in TABLES:
                joined.execute(f"INSERT INTO main.{table} SELECT * FROM theirs.{table}")
            joined.execute("DETACH theirs")
    return path
