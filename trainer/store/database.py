"""Opening the database, and turning SQLite's troubles into plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from trainer.errors import CroupierError, printable
from trainer.files import file_error
from trainer.store.schema import APPLICATION_ID, migrations

WAITS_FOR_A_LOCK = 20  # seconds

_NOT_OURS = "this is not a croupier database. Choose another file."
_TROUBLES = {
    sqlite3.SQLITE_NOTADB: _NOT_OURS,
    sqlite3.SQLITE_CORRUPT: "the database is damaged. Use a backup of it.",
    sqlite3.SQLITE_BUSY: "another program has kept the database locked. Close it and try again.",
    sqlite3.SQLITE_FULL: "the disk is full. Make room and try again.",
    sqlite3.SQLITE_IOERR: "the disk failed, is full or was unplugged. Check it and try again.",
    sqlite3.SQLITE_READONLY: "the database or its folder is read-only. Choose another with --db.",
    sqlite3.SQLITE_CANTOPEN: "the database cannot be opened or written there. Check its folder.",
}


@contextmanager
def plain_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the low byte is the kind of trouble
        trouble = _TROUBLES.get(code, f"the database cannot be used: {printable(str(error))}.")
        raise CroupierError(f"{printable(str(path))}: {trouble}") from error


@contextmanager
def transaction(db: Database) -> Iterator[None]:
    """All or nothing. The lock is taken at once: two deferred writers would block each other."""
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.commit()
    finally:
        db.conn.rollback()


@contextmanager
def open_database(path: Path, *, create: bool = True) -> Iterator[Database]:
    """The database, brought up to date. Without `create`, a missing file reads as an empty log."""
    try:
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
        target = path if create or path.exists() else ":memory:"
    except OSError as error:
        raise file_error(path, "write" if create else "read", error) from None
    with plain_errors(path), closing(sqlite3.connect(target, WAITS_FOR_A_LOCK)) as connection:
        db = Database(connection, execute_plugins=False)
        # The rollback journal stays: under WAL, a copy of the .db file lacks the newest answers.
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA foreign_keys = ON")
        if needs_migrating(db, path):
            with transaction(db):
                migrations.apply(db)
        yield db


def needs_migrating(db: Database, path: Path) -> bool:
    """Only reads. Refuses another program's database, and one from a newer release."""
    with db.atomic():  # one view of the file, while another process may be creating it
        if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID and db.schema:
            raise CroupierError(f"{printable(str(path))}: {_NOT_OURS}")
        applied = {migration.name for migration in migrations.applied(db)}
        pending = migrations.pending(db)
    with closing(Database(memory=True, execute_plugins=False)) as empty:
        known = migrations.pending(empty)
    if applied - {migration.name for migration in known}:
        raise CroupierError(
            f"{printable(str(path))}: a newer release of croupier wrote this. Upgrade to open it."
        )
    return bool(pending)
