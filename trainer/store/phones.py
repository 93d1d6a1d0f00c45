"""Which phone is whose. A phone is known by its token's digest, which signs nobody in."""

import json

from sqlite_utils import Database

from trainer.store.schema import BY_NAME
from trainer.store.trainees import Trainee, all_trainees


def is_signed_in(db: Database, digest: str) -> bool:
    return bool(db.execute("SELECT 1 FROM phones WHERE digest = ?", [digest]).fetchall())


def phones_by_trainee(db: Database) -> dict[Trainee, str]:
    """The digests. A trainee who has begun no session is known only from here.

    Where a rename has made two trainees one, the phone that signed in last is theirs.
    """
    known = {key: trainee for trainee in all_trainees(db) for key in trainee.keys}
    rows = db.execute("SELECT digest, name, name_key FROM phones ORDER BY rowid").fetchall()
    return {known.get(key) or Trainee(name, (key,)): digest for digest, name, key in rows}


def owner_of(db: Database, digest: str) -> Trainee | None:
    if not is_signed_in(db, digest):  # a stranger costs no more than this
        return None
    phones = phones_by_trainee(db)
    return next((trainee for trainee in phones if phones[trainee] == digest), None)


def set_phone(db: Database, trainee: Trainee, digest: str | None) -> None:
    """In place of any that they had. Call it inside a transaction."""
    db.execute(f"DELETE FROM phones WHERE {BY_NAME}", {"keys": json.dumps(trainee.keys)})
    if digest:
        row = [digest, trainee.name, trainee.keys[0]]
        db.execute("INSERT INTO phones VALUES (?, ?, ?)", row)
