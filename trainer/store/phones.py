"""Which phone is whose. A phone is known by its token's digest, which signs nobody in."""

import json

from sqlite_utils import Database

from trainer.store.schema import BY_NAME
from trainer.store.trainees import Trainee, logged_trainee


def is_signed_in(db: Database, digest: str) -> bool:
    return bool(db.execute("SELECT 1 FROM phones WHERE digest = ?", [digest]).fetchall())


def phone_of(db: Database, trainee: Trainee) -> str | None:
    """Its digest. Where a rename has made two trainees one, the one that signed in last."""
    latest = f"SELECT digest FROM phones WHERE {BY_NAME} ORDER BY rowid DESC LIMIT 1"
    rows = db.execute(latest, {"keys": json.dumps(trainee.keys)}).fetchall()
    return str(rows[0][0]) if rows else None


def joined_as(db: Database) -> dict[str, Trainee]:
    """By key. A trainee who has begun no session is known only from here."""
    rows = db.execute("SELECT name, name_key FROM phones")
    return {key: Trainee(name, (key,)) for name, key in rows}


def owner_of(db: Database, digest: str) -> Trainee | None:
    rows = db.execute("SELECT name, name_key FROM phones WHERE digest = ?", [digest]).fetchall()
    for name, key in rows:
        trainee = logged_trainee(db, key) or Trainee(name, (key,))
        if phone_of(db, trainee) == digest:
            return trainee
    return None


def set_phone(db: Database, trainee: Trainee, digest: str | None) -> None:
    """In place of any that they had. Call it inside a transaction."""
    db.execute(f"DELETE FROM phones WHERE {BY_NAME}", {"keys": json.dumps(trainee.keys)})
    if digest:
        row = [digest, trainee.name, trainee.keys[0]]
        db.execute("INSERT INTO phones VALUES (?, ?, ?)", row)
