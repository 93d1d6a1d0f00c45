"""Renaming a trainee. A rename is one more row of the log, so it outlasts any merge."""

from datetime import datetime
from uuid import uuid4

from sqlite_utils import Database

from trainer.store.database import transaction
from trainer.store.namesakes import note_origins, note_rename, origins_of, part_namesakes
from trainer.store.trainees import (
    Trainee,
    all_trainees,
    clean_name,
    known_trainee,
    name_key,
    trainee_named,
)


def would_join(db: Database, old: str, new: str) -> Trainee | None:
    """The other trainee with whom this rename would make `old` one person, if there is one."""
    source, target = known_trainee(db, old), trainee_named(db, new)
    return target if target != source and target in all_trainees(db) else None


def rename_trainee(db: Database, old: str, new: str, now: datetime) -> Trainee:
    """Count the answers given as `old` for `new`, and say who that is.

    Renaming a name to itself respells it, and parts it from anyone it was joined to.
    """
    with transaction(db):
        source, target = known_trainee(db, old), trainee_named(db, new)
        respells = name_key(old) == name_key(new)
        is_present_name = name_key(old) == name_key(source.name)
        takes_back_a_name = source == target and is_present_name and not respells
        # Otherwise `new` may be a former name of someone, who must keep its answers.
        name = clean_name(new) if respells or takes_back_a_name else target.name
        if takes_back_a_name:
            _add(db, name, name, now)  # ends the rename that gave the name up
        _add(db, old, name, now)
        return trainee_named(db, name)


def _add(db: Database, old: str, new: str, now: datetime) -> None:
    """A row for each origin that has the old name here: the rename is about those people."""
    old_key, new_key = name_key(old), name_key(new)
    note_origins(db)
    for origin in origins_of(db, old_key):
        rename = uuid4().hex
        db.execute(
            """INSERT INTO renames (id, position, old_key, new_name, new_key)
               SELECT ?, max(?, coalesce(max(position), 0) + 1), ?, ?, ? FROM renames""",
            [rename, int(now.timestamp() * 1000), old_key, new, new_key],
        )
        note_rename(db, rename, old_key, origin)
    note_origins(db)
    part_namesakes(db)
