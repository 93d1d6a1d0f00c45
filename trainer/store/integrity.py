"""The one check of a whole file, before it is merged or kept as a backup."""

import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date, datetime
from functools import cache
from pathlib import Path

from msgspec import MsgspecError
from msgspec.json import decode
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import file_error
from trainer.language import N_
from trainer.practice.exams import Mark
from trainer.store import facts
from trainer.store.connection import DAMAGED, connected, plain_errors, trouble_with
from trainer.store.database import is_begun, needs_upgrading, upgrade, upgraded_copy
from trainer.store.migrations import migrations
from trainer.store.trainees import clean_name
from trainer.store.versions import digest_of

_UNSOUND = (ValueError, LookupError, TypeError, MsgspecError, CroupierError, sqlite3.IntegrityError)


@contextmanager
def checked(path: Path, shown: Path) -> Iterator[Path]:
    """A sound log with this release's tables: `path`, or an upgraded copy. It is only read."""
    try:
        path.stat()  # a missing file gets the system's own words
        if not is_begun(path, shown):
            raise trouble_with(shown, N_("{file}: this file is empty. Copy it again."))
    except OSError as error:
        raise file_error(shown, "read", error) from None
    with ExitStack() as stack:
        with plain_errors(shown, is_a_copy=True), connected(path, "ro") as db:
            is_old = needs_upgrading(db, shown)
            if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise trouble_with(shown, DAMAGED)
            try:
                if is_old and migrations.applied(db):
                    path = stack.enter_context(upgraded_copy(db))
                with connected(path, "ro") as new:
                    _read_through(new)
            except _UNSOUND:
                raise trouble_with(shown, DAMAGED) from None
        yield path


def check(path: Path, shown: Path) -> None:
    """Refuse whatever a merge would refuse."""
    with checked(path, shown):
        pass


def _read_through(db: Database) -> None:
    """Raises on anything that would make a later report fail."""
    if _columns_of(db) != _right_columns():
        raise ValueError
    db.execute("SELECT * FROM answer_log LIMIT 0")  # SQLite's check does not read views
    for table, columns in _right_columns().items():
        # Nor does it check that text is UTF-8, but fetching it does.
        texts = [f'"{name}"' for name, holds in columns.items() if holds == "TEXT"]
        arguments = ", ".join([f"'{'%s' * len(texts)}'", *texts])
        deque(db.execute(f"SELECT printf({arguments}) FROM {table}"), maxlen=0)
    if any(digest != digest_of(text) for digest, text in db.execute("SELECT * FROM versions")):
        raise ValueError
    for day, at, marks in db.execute(
        "SELECT day, started_at, iif(exam, marks, '{}') FROM sessions"
    ):
        date.fromisoformat(day), datetime.fromisoformat(at), decode(marks, type=dict[str, Mark])
    named = set()
    for entry in facts.entries_in(db):
        if isinstance(entry.fact, facts.Named):
            named.add(entry.fact.trainee)
            clean_name(entry.fact.name)
    if {id for (id,) in db.execute("SELECT id FROM trainees")} - named:
        raise ValueError


def _columns_of(db: Database) -> dict[str, dict[str, str]]:
    names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB '[a-z]*'"
    tables = [name for (name,) in db.execute(f"{names} AND name NOT GLOB 'sqlite_*'")]
    return {table: {each.name: each.type for each in db[table].columns} for table in tables}


@cache
def _right_columns() -> dict[str, dict[str, str]]:
    with connected(None) as new:
        upgrade(new)
        return _columns_of(new)
