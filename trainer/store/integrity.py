"""The one check of a whole file, before it is merged or kept as a backup."""

from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

from sqlite_utils import Database

from trainer.files import file_error
from trainer.store.connection import connected
from trainer.store.schema import LOG_TABLES, migrations
from trainer.store.troubles import DAMAGED, plain_errors, trouble_with
from trainer.store.upgrade import is_begun, needs_upgrading, upgrade, upgraded_copy


@contextmanager
def checked(path: Path, shown: Path) -> Iterator[Path]:
    """A sound log with this release's tables: `path`, or an upgraded copy. It is only read."""
    try:
        path.stat()  # a missing file gets the system's own words
        if not is_begun(path, shown):
            raise trouble_with(shown, "this file is empty. Copy it again.")
    except OSError as error:
        raise file_error(shown, "read", error) from None
    with ExitStack() as stack:
        with plain_errors(shown):
            with connected(path, "ro") as db:
                if needs_upgrading(db, shown):
                    if not migrations.applied(db):
                        raise trouble_with(shown, DAMAGED)
                    path = stack.enter_context(upgraded_copy(db))
            with connected(path, "ro") as db:
                _read_through(db, shown)
        yield path


def check(path: Path, shown: Path) -> None:
    """Refuse whatever a merge would refuse."""
    with checked(path, shown):
        pass


def _read_through(db: Database, shown: Path) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise trouble_with(shown, DAMAGED)
    if _columns_of(db) != _right_columns():
        raise trouble_with(shown, DAMAGED)
    db.execute("SELECT * FROM answer_log LIMIT 0")  # those checks do not read views
    for table, columns in _right_columns().items():
        # SQLite does not check that text is UTF-8, but fetching it does.
        texts = [f'"{name}"' for name, holds in columns.items() if holds == "TEXT"]
        arguments = ", ".join([f"'{'%s' * len(texts)}'", *texts])
        deque(db.execute(f"SELECT printf({arguments}) FROM {table}"), maxlen=0)


def _columns_of(db: Database) -> dict[str, dict[str, str]]:
    return {table: {each.name: each.type for each in db[table].columns} for table in LOG_TABLES}


@cache
def _right_columns() -> dict[str, dict[str, str]]:
    with connected(None) as new:
        upgrade(new)
        return _columns_of(new)


def orphans_in(db: Database, schema: str = "main") -> int:
    """How many answers have lost their session. They cost only themselves, not the file."""
    [(count,)] = db.execute(
        f"""SELECT coalesce(sum(answers), 0)
            FROM (SELECT session, count(*) AS answers FROM {schema}.answers GROUP BY session)
            WHERE session NOT IN (SELECT id FROM {schema}.sessions)"""
    )
    return int(count)
