"""Erasing a trainee: the one deletion."""

import json
import sqlite3

from sqlite_utils import Database

from trainer.store.database import path_of, transaction
from trainer.store.schema import BY_NAME, BY_SESSION, KEYS, LOCAL_TABLES, LOG_TABLES
from trainer.store.trainees import Trainee, last_trainee
from trainer.store.troubles import trouble_with

_ERASED = {
    **LOG_TABLES,
    **LOCAL_TABLES,
    "answers": f"{BY_SESSION} OR {BY_NAME}",  # also any that have lost their session
    "renames": f"old_key IN {KEYS} OR new_key IN {KEYS}",  # also those that name someone else
}


def remove_trainee(db: Database, trainee: Trainee) -> None:
    """Leave nothing of them in the file, under any of their names."""
    db.execute("PRAGMA secure_delete = ON")
    with transaction(db):
        if last_trainee(db) == trainee:
            db.execute("DELETE FROM last_trainee")
        for table, theirs in reversed(_ERASED.items()):
            db.execute(f"DELETE FROM {table} WHERE {theirs}", {"keys": json.dumps(trainee.keys)})
    try:
        db.vacuum()  # rows that once moved between pages have left copies in the gaps
    except sqlite3.OperationalError as error:
        raise trouble_with(
            path_of(db),
            f"{trainee.name} is removed, but traces may remain in the file: {error}. "
            "`croupier backup` writes a copy without them.",
        ) from error
