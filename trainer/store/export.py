"""The `answer_log` view as rows, for a spreadsheet."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain

from sqlite_utils import Database

from trainer.store.schema import BY_SESSION
from trainer.store.trainees import Trainee


@contextmanager
def exported(db: Database, trainee: Trainee | None = None) -> Iterator[Iterable[Iterable[object]]]:
    """The header, then the answers in the order they were given."""
    theirs = BY_SESSION if trainee else "true"
    # Read from a copy: a reader as slow as `| less` would keep every drill from saving.
    db.execute(
        f"""CREATE TEMP TABLE export AS
            SELECT answer_log.* FROM answer_log JOIN answers USING (id, session)
            WHERE {theirs} ORDER BY position, session, number""",
        {"keys": json.dumps(trainee.keys)} if trainee else None,
    )
    try:
        with closing(db.execute("SELECT * FROM temp.export ORDER BY rowid")) as rows:
            yield chain([[column[0] for column in rows.description]], rows)
    finally:
        db.execute("DROP TABLE temp.export")
