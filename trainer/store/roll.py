"""How much the log holds of each trainee."""

import json

from msgspec import Struct
from sqlite_utils import Database

from trainer.store.schema import BY_NAME, BY_SESSION
from trainer.store.trainees import Trainee, name_key
from trainer.words import printable


class Entry(Struct, frozen=True):
    sessions: int
    answers: int
    last_day: str
    other_names: tuple[str, ...]  # under which they once practised


def entry_of(db: Database, trainee: Trainee) -> Entry:
    keys = {"keys": json.dumps(trainee.keys)}
    sessions = db.execute(
        f"SELECT name_key, name, day FROM sessions WHERE {BY_NAME} ORDER BY position",
        keys,
    ).fetchall()
    [(answers,)] = db.execute(f"SELECT count(*) FROM answers WHERE {BY_SESSION}", keys)
    names = {key: printable(name) for key, name, _ in sessions}
    names.pop(name_key(trainee.name), None)
    return Entry(len(sessions), answers, sessions[-1][2], tuple(names.values()))
