"""The extra time in exams that the instructor has given a trainee on this computer."""

import json

from sqlite_utils import Database

from trainer.store.schema import BY_NAME
from trainer.store.trainees import Trainee


def extra_time_of(db: Database, trainee: Trainee) -> int:
    """In percent."""
    most = f"SELECT coalesce(max(percent), 0) FROM extra_time WHERE {BY_NAME}"
    [(percent,)] = db.execute(most, {"keys": json.dumps(trainee.keys)})
    return int(percent)


def set_extra_time(db: Database, trainee: Trainee, percent: int) -> None:
    """Call it inside a transaction."""
    db.execute(f"DELETE FROM extra_time WHERE {BY_NAME}", {"keys": json.dumps(trainee.keys)})
    if percent:
        db.execute("INSERT INTO extra_time VALUES (?, ?)", [trainee.keys[0], percent])
