"""Practical marks. Each is one more row of the log, and an item's latest mark stands."""

import json
from datetime import date, datetime
from typing import NamedTuple
from uuid import uuid4

from sqlite_utils import Database

from trainer.practice.course.transcript import PracticalMark
from trainer.practice.session import timestamp
from trainer.store.database import transaction
from trainer.store.timeline import OF_TRAINEE, in_true_order
from trainer.store.trainees import Trainee, name_key
from trainer.words import printable


class _LoggedMark(NamedTuple):
    position: int
    at: str
    day: str
    item: str
    passed: int


def add_mark(db: Database, trainee: Trainee, item: str, now: datetime, *, passed: bool) -> None:
    with transaction(db):
        db.execute(
            """INSERT INTO marks (id, name_key, position, marked_at, day, item, passed)
               SELECT ?, ?, max(?, coalesce(max(position), 0) + 1), ?, ?, ?, ? FROM marks""",
            [
                uuid4().hex,
                name_key(trainee.name),
                int(now.timestamp() * 1000),
                timestamp(now),
                now.date().isoformat(),
                item,
                passed,
            ],
        )


def marks_of(db: Database, trainee: Trainee, today: date) -> list[PracticalMark]:
    """Oldest first."""
    rows = db.execute(
        f"SELECT position, marked_at, day, item, passed FROM marks WHERE {OF_TRAINEE} "
        "ORDER BY position, id",
        [json.dumps(trainee.keys)],
    )
    return [
        PracticalMark(printable(row.item), bool(row.passed), date.fromisoformat(row.day))
        for row in in_true_order(list(map(_LoggedMark._make, rows)), today)
    ]
