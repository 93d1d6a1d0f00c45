"""Opening the database, and writing to it.

Opening is cheap, so each thread can have a connection of its own. A write waits for any read
that is under way: read in short statements, fetch each to its end, and hold no transaction.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from weakref import WeakKeyDictionary

from msgspec import Struct
from sqlite_utils import Database

from trainer.files import file_error, same_file
from trainer.store.connection import connected, write_lock
from trainer.store.troubles import REPLACED, kind_of, plain_errors, trouble_with
from trainer.store.upgrade import is_begun, needs_upgrading, upgrade, upgraded_copy

_CANNOT_WRITE = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)


class _Stamp(Struct, frozen=True):
    """Tells a database from another one, and from an earlier copy of itself."""

    migrated_at: str
    writes: int


_paths: WeakKeyDictionary[Database, Path] = WeakKeyDictionary()
_last_seen: WeakKeyDictionary[Database, _Stamp] = WeakKeyDictionary()


@contextmanager
def open_database(path: Path, *, create: bool = True) -> Iterator[Database]:
    """The database, brought up to date. Without `create`, a missing file reads as an empty log."""
    try:
        begun = path.exists() and is_begun(path)
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(path, "write" if create else "read", error) from None
    with plain_errors(path), ExitStack() as stack:
        db = stack.enter_context(connected(path if create or begun else None))
        out_of_date = needs_upgrading(db, path)
        # The rollback journal stays: under WAL, a copy of the .db file lacks the newest answers.
        # A commit is the journal's deletion, and only EXTRA waits until the disk has that too.
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain sync stops at the drive's cache
        db.execute("PRAGMA foreign_keys = ON")
        try:
            if out_of_date:
                upgrade(db)
        except sqlite3.OperationalError as error:
            if not begun or kind_of(error) not in _CANNOT_WRITE:
                raise
            # An earlier release's file on a locked memory stick can still be read.
            db = stack.enter_context(connected(stack.enter_context(upgraded_copy(db)), "ro"))
        _paths[db], _last_seen[db] = path, stamp_of(db)
        yield db


def path_of(db: Database) -> Path:
    """As it was given to `open_database`."""
    return _paths[db]


@contextmanager
def transaction(db: Database) -> Iterator[None]:
    """All or nothing, and never into a file that was copied over the one that was opened."""
    # SQLite can take such a file for the one it has cached, and write a mixture of the two.
    db.execute("PRAGMA shrink_memory")
    with plain_errors(path_of(db)), write_lock(db):
        seen, stamp = _last_seen[db], stamp_of(db)
        if stamp.migrated_at != seen.migrated_at or stamp.writes < seen.writes:
            raise trouble_with(path_of(db), REPLACED)
        changes = db.conn.total_changes
        yield
        if db.conn.total_changes != changes:
            stamp = _Stamp(stamp.migrated_at, stamp.writes + 1)
            db.execute(f"PRAGMA user_version = {stamp.writes}")
    _last_seen[db] = stamp


def stamp_of(db: Database) -> _Stamp:
    # Both are on the file's first pages, and the count is on one that every commit writes anyway.
    [(migrated_at,)] = db.execute("SELECT max(applied_at) FROM main._sqlite_migrations")
    [(writes,)] = db.execute("PRAGMA user_version")
    return _Stamp(migrated_at, writes)


def require_database(path: Path) -> None:
    """Before a file is written from it: a mistyped --db must not empty a good copy or report."""
    if not path.exists():
        raise trouble_with(path, "there is no such database, so nothing was written.")


def protect_database(database: Path, output: Path) -> None:
    """Refuse to write any other output over the database."""
    if same_file(database, output):
        raise trouble_with(output, "this is the database itself. Choose another name.")
