"""Renaming a trainee. A rename is one more row of the log, so it outlasts any merge."""

from datetime import datetime
from uuid import uuid4

from sqlite_utils import Database

from trainer.store.database import transaction
from trainer.store.trainees import Trainee, clean_name, known_trainee, name_key, trainee_named


def rename_trainee(db: Database, old: str, new: str, now: datetime) -> Trainee:
    """Count the answers given as `old` for `new`, and say who that is.

    Renaming a name to itself respells it, and parts it from anyone it was joined to.
    """
    with transaction(db):
        source, target = known_trainee(db, old), trainee_named(db, new)
        takes_back_a_name = source == target and name_key(old) == name_key(source.name)
        # Otherwise `new` may be a former name of someone, who must keep its answers.
        as_typed = takes_back_a_name or name_key(old) == name_key(new)
        name = clean_name(new) if as_typed else target.name
        if takes_back_a_name and name_key(old) != name_key(name):
            _add(db, name, name, now)  # ends the rename that gave the name up
        _add(db, old, name, now)
        return trainee_named(db, name)


def _add(db: Database, old: str, new: str, now: datetime) -> None:
    db.execute(
        """INSERT INTO renames (id, position, old_key, new_name, new_key)
           SELECT ?, max(?, coalesce(max(position), 0) + 1), ?, ?, ? FROM renames""",
        [uuid4().hex, int(now.timestamp() * 1000), name_key(old), new, name_key(new)],
    )
