"""How much the log holds of each trainee."""

import json

from msgspec import Struct
from sqlite_utils import Database

from trainer.store.namesakes import without_origin
from trainer.store.schema import BY_NAME, BY_SESSION
from trainer.store.trainees import Trainee, name_key
from trainer.words import printable


class Activity(Struct, frozen=True):
    name: str
    sessions: int
    answers: int
    last_day: str  # empty if there is no session
    other_names: tuple[str, ...]  # under which they once practised


def activity_of(db: Database, trainee: Trainee) -> Activity:
    keys = {"keys": json.dumps(trainee.keys)}
    sessions = db.execute(
        f"SELECT name_key, name, day FROM sessions WHERE {BY_NAME} ORDER BY position", keys
    ).fetchall()
    [(answers,)] = db.execute(f"SELECT count(*) FROM answers WHERE {BY_SESSION}", keys)
    names = {without_origin(key): printable(name) for key, name, _ in sessions}
    names.pop(name_key(trainee.name), None)
    last_day = printable(sessions[-1][2]) if sessions else ""
    return Activity(trainee.name, len(sessions), answers, last_day, tuple(names.values()))
