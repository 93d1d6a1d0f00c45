"""Adding another computer's log to this one: a union of rows."""

import sqlite3
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.store.database import (
    address_of,
    attached,
    path_of,
    same_file,
    transaction,
    trouble_with,
)
from trainer.store.integrity import checked_and_current
from trainer.store.schema import LOG_TABLES
from trainer.store.trainees import all_trainees
from trainer.words import printable

_CACHE = 64_000  # kilobytes; with less, a large merge writes the same index pages again and again


class Addition(Struct, frozen=True):
    """What one file added for one trainee."""

    trainee: str
    new: bool  # to this database
    sessions: int
    answers: int


class Merged(Struct, frozen=True):
    changed: bool = False
    additions: tuple[Addition, ...] = ()
    joined: tuple[tuple[str, str], ...] = ()  # a name, and the trainee it now counts as


class RefusedFileError(CroupierError):
    """The fault is in the file to merge. Nothing has changed, and other files can follow."""


def merge_file(db: Database, path: Path) -> Merged:
    """Add whatever `path` has and `db` lacks: all of it or none. The file is only read."""
    if same_file(path_of(db), path):
        return Merged()
    with ExitStack() as stack:
        try:
            current = stack.enter_context(checked_and_current(path))
        except CroupierError as error:
            raise RefusedFileError(error) from error
        return _merge_checked(db, current, path)


def _merge_checked(db: Database, current: Path, path: Path) -> Merged:
    db.execute(f"PRAGMA cache_size = -{_CACHE}")
    try:
        with attached(db, address_of(current, "ro")), transaction(db):
            return _add(db)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_ERROR):
            raise
        words = "this file, or a copy merged earlier, was edited or damaged. Ask for a new one."
        raise RefusedFileError(trouble_with(path, words)) from error


def _add(db: Database) -> Merged:
    before, changes = _names(db), db.conn.total_changes
    last = {table: _add_rows(db, table) for table in LOG_TABLES}
    if db.conn.total_changes == changes:
        return Merged()
    after = _names(db)

    def added(table: str, column: str) -> list[tuple[str, str, int]]:
        return db.execute(
            f"SELECT name_key, {column}, count(*) FROM main.{table} NOT INDEXED "
            "WHERE rowid > ? GROUP BY 1, 2",
            [last[table]],
        ).fetchall()

    sessions: Counter[str] = Counter()
    answers: Counter[str] = Counter()
    spellings = set(before.items())
    for key, name, count in added("sessions", "name"):
        sessions[after[key]] += count
        spellings.add((key, printable(name)))
    for key, _, count in added("answers", "NULL"):
        answers[after[key]] += count
    known = {after.get(key) for key in before}
    additions = tuple(
        Addition(name, name not in known, sessions[name], answers[name])
        for name in sorted(sessions | answers, key=str.casefold)
    )
    joined = {(name, after[key]) for key, name in spellings if after.get(key, name) != name}
    return Merged(True, additions, tuple(sorted(joined)))


def _names(db: Database) -> dict[str, str]:
    return {key: trainee.name for trainee in all_trainees(db) for key in trainee.keys}


def _add_rows(db: Database, table: str) -> int:
    """Says after which rowid the new rows start."""
    last: int = db.execute(f"SELECT coalesce(max(rowid), 0) FROM main.{table}").fetchone()[0]
    key, *rest = columns = [column.name for column in db[table].columns]
    # Rows never change, so one id with two contents is damage, and keeping either would make
    # the result depend on the order of the files. Setting the key to NULL fails the merge.
    db.execute(f"""
        INSERT INTO main.{table} SELECT {", ".join(columns)} FROM other.{table} WHERE true
        ON CONFLICT ({key}) DO UPDATE SET {key} = NULL
        WHERE ({", ".join(rest)}) IS NOT ({", ".join(f"excluded.{name}" for name in rest)})""")
    return last
