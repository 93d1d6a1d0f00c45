"""The `answer_log` view as rows, for a spreadsheet."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain

from sqlite_utils import Database

from trainer.store.schema import BY_NAME
from trainer.store.trainees import Trainee

_SESSIONS_AT_A_TIME = 200
_COPY = """
    SELECT position, number, answer_log.* FROM answer_log JOIN answers USING (id, session)
    WHERE answer_log.session IN (SELECT value FROM json_each(?))"""


@contextmanager
def exported(db: Database, trainee: Trainee | None = None) -> Iterator[Iterable[Iterable[object]]]:
    """The header, then the answers in the order they were given."""
    header = [column.name for column in db["answer_log"].columns]
    sessions = _session_ids(db, trainee)
    # Copy a little at a time, and read from the copy: no drill can save while the log is read.
    db.execute(f"CREATE TEMP TABLE export AS {_COPY}", ["[]"])
    try:
        for start in range(0, len(sessions), _SESSIONS_AT_A_TIME):
            some = json.dumps(sessions[start : start + _SESSIONS_AT_A_TIME])
            db.execute(f"INSERT INTO temp.export {_COPY}", [some])
        in_order = f"SELECT {', '.join(header)} FROM temp.export ORDER BY position, session, number"
        with closing(db.execute(in_order)) as rows:
            yield chain([header], rows)
    finally:
        db.execute("DROP TABLE temp.export")


def _session_ids(db: Database, trainee: Trainee | None) -> list[str]:
    if trainee is None:
        rows = db.execute("SELECT id FROM sessions")
    else:
        keys = {"keys": json.dumps(trainee.keys)}
        rows = db.execute(f"SELECT id FROM sessions WHERE {BY_NAME}", keys)
    return [session for (session,) in rows]
