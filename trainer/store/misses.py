"""A trainee's latest misses, to look at again."""

import json
from pathlib import Path

from sqlite_utils import Database

from trainer.files import Source
from trainer.practice.question import Answer
from trainer.rules.house import House
from trainer.rules.house_file import read_house
from trainer.store.openings import AT_AN_OPEN_PAPER
from trainer.store.reading import answers_of
from trainer.store.timeline import OF_TRAINEE
from trainer.store.trainees import Trainee

MOST_MISSES = 20
_SESSIONS_SEARCHED = 30


def latest_misses(db: Database, trainee: Trainee) -> list[tuple[Answer, House]]:
    """Newest first, each with the house as it then was. An exam still open gives nothing away."""
    sessions = db.execute(
        f"""SELECT id, house, house_file FROM sessions
            WHERE {OF_TRAINEE} AND (NOT exam OR id IN (SELECT session FROM endings))
                AND id NOT IN {AT_AN_OPEN_PAPER}
            ORDER BY position DESC LIMIT {_SESSIONS_SEARCHED}""",
        [json.dumps(trainee.keys)],
    ).fetchall()
    found: list[tuple[Answer, House]] = []
    for session, key, text in sessions:
        misses = [answer for answer in reversed(answers_of(db, session)) if not answer.correct]
        if misses and len(found) < MOST_MISSES:
            house = read_house(Source(Path(f"{key}.toml"), text))
            found += [(answer, house) for answer in misses]
    return found[:MOST_MISSES]
