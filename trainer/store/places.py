"""Which session each trainee's phone is in, so that it comes back there after a restart."""

import json

from sqlite_utils import Database

from trainer.store.database import transaction
from trainer.store.schema import BY_NAME
from trainer.store.trainees import Trainee


def place_of(db: Database, trainee: Trainee) -> str | None:
    """The session's id. A place is kept before its session begins, which may never have."""
    query = f"SELECT session FROM places WHERE {BY_NAME} AND session IN (SELECT id FROM sessions)"
    rows = db.execute(query, {"keys": json.dumps(trainee.keys)}).fetchall()
    return rows[0][0] if rows else None


def keep_place(db: Database, trainee: Trainee, session_id: str | None) -> None:
    with transaction(db):
        db.execute(f"DELETE FROM places WHERE {BY_NAME}", {"keys": json.dumps(trainee.keys)})
        if session_id:
            db.execute("INSERT INTO places VALUES (?, ?)", [trainee.keys[0], session_id])
