"""A backup of a database that a class is writing to.

One long read would hold up every answer, and SQLite's own stepwise backup starts again after each
write. But the log is only added to, so its rows can be copied a few at a time, with the answers
taking turns in between. One short read at the end then takes what is left.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import sleep

from sqlite_utils import Database

from trainer.store.backup import write_checked
from trainer.store.connection import attached, connected
from trainer.store.database import stamp_of
from trainer.store.upgrade import upgrade

# The long tables, and how many of their rows are read at a time. A session holds whole files.
_ROWS_A_STEP = {"sessions": 100, "answers": 400, "endings": 1000}
_PAUSE = 0.005  # seconds


def write_live_backup(database: Path, path: Path) -> None:
    """The whole database as it is when the copy ends, in place of any earlier backup there."""
    write_checked(database, path, partial(_copy, database), overwrite=True)


def has_news(db: Database, copies: Iterable[Path]) -> bool:
    """Whether the log has results, and has been written to since each of these copies."""
    if not db.execute("SELECT 1 FROM sessions LIMIT 1").fetchall():
        return False
    for path in copies:
        with suppress(sqlite3.Error), connected(path, "ro") as copy:
            if stamp_of(copy) == stamp_of(db):
                return False
    return True


def _copy(database: Path, draft: Path) -> None:
    with connected(draft) as copy:
        copy.execute("PRAGMA journal_mode = MEMORY")  # a draft that fails is thrown away
        copy.execute("PRAGMA synchronous = OFF")  # it is synced once, when it is whole
        upgrade(copy)
        with attached(copy, database, "ro"):
            layout = _layout(copy)
            copied = {table: _copy_in_steps(copy, table) for table in _ROWS_A_STEP}
            with copy.atomic():
                if _layout(copy) != layout or _has_lost_sessions(copy):
                    copied = {}  # a trainee was removed or parted meanwhile: take it all again
                for table in copy.table_names():
                    _copy_the_rest(copy, table, copied.get(table))
                [(writes,)] = copy.execute("PRAGMA other.user_version")
                copy.execute(f"PRAGMA main.user_version = {writes}")


def _copy_in_steps(copy: Database, table: str) -> int:
    """Returns the last rowid that was copied."""
    [(last,)] = copy.execute(f"SELECT coalesce(max(rowid), 0) FROM other.{table}")
    step = _ROWS_A_STEP[table]
    for after in range(0, last, step):
        with copy.atomic():
            # A removal renumbers the rows, so one may come twice.
            copy.execute(
                f"""INSERT OR IGNORE INTO main.{table}
                    SELECT * FROM other.{table} WHERE rowid > ? AND rowid <= ?""",
                [after, min(after + step, last)],
            )
        sleep(_PAUSE)
    return int(last)


def _copy_the_rest(copy: Database, table: str, after: int | None) -> None:
    if after is None:
        copy.execute(f"DELETE FROM main.{table}")
    rest = "true" if after is None else f"rowid > {after}"
    copy.execute(f"INSERT INTO main.{table} SELECT * FROM other.{table} WHERE {rest}")


def _layout(copy: Database) -> int:
    """It changes when the file is rewritten, which gives its rows other rowids."""
    [(version,)] = copy.execute("PRAGMA other.schema_version")
    return int(version)


def _has_lost_sessions(copy: Database) -> bool:
    lost = "SELECT name_key, id FROM main.sessions EXCEPT SELECT name_key, id FROM other.sessions"
    return bool(copy.execute(lost).fetchall())
