"""Opening the database, and turning SQLite's troubles into plain words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import file_error
from trainer.store.locks import ONE_TRY, PatientConnection
from trainer.store.schema import APPLICATION_ID, migrations
from trainer.words import printable

_NOT_OURS = "this is not a croupier database. Choose another file."
DAMAGED = "the database is damaged. Use a backup of it."
_TROUBLES = {
    sqlite3.SQLITE_NOTADB: _NOT_OURS,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_BUSY: "another program has kept the database locked. Close it and try again.",
    sqlite3.SQLITE_FULL: "the disk is full. Make room and try again.",
    sqlite3.SQLITE_IOERR: "the disk failed, is full or was unplugged. Check it and try again.",
    sqlite3.SQLITE_READONLY: "the database or its folder is read-only. Choose another with --db.",
    sqlite3.SQLITE_READONLY_DBMOVED: "the database was moved or deleted while in use. Put it back.",
    sqlite3.SQLITE_READONLY_ROLLBACK: (
        "a write to it was cut short. `croupier trainees --db FILE` repairs a writable file."
    ),
    sqlite3.SQLITE_CANTOPEN: "the database cannot be opened or written there. Check its folder.",
}


def trouble_with(path: Path, words: str) -> CroupierError:
    return CroupierError(f"{printable(str(path))}: {words}")


@contextmanager
def plain_errors(path: Path, *kinds: int) -> Iterator[None]:
    """Blame `path` for these kinds of SQLite error, or for every kind."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        # Those without a code are Python's own, for a row or a schema that is not UTF-8.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        kind = code & 0xFF
        if kinds and kind not in kinds:
            raise
        other = f"the database cannot be used: {printable(str(error))}."
        raise trouble_with(path, _TROUBLES.get(code) or _TROUBLES.get(kind, other)) from error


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
def attached(db: Database, address: str) -> Iterator[None]:
    """A second database, which SQL knows as `other`."""
    db.execute("ATTACH ? AS other", [address])
    try:
        yield
    finally:
        db.execute("DETACH other")


def address_of(path: Path, mode: str = "rwc") -> str:
    """A URI that means this file, even if it is called ":memory:" or has a "?" in its name."""
    # Not `Path.as_uri`: SQLite refuses what that makes of a Windows network share.
    return f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode={mode}"


@contextmanager
def open_database(path: Path, *, create: bool = True) -> Iterator[Database]:
    """The database, brought up to date. Without `create`, a missing file reads as an empty log."""
    try:
        begun = path.exists() and is_begun(path)
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(path, "write" if create else "read", error) from None
    with plain_errors(path), connected(address_of(path) if create or begun else ":memory:") as db:
        pending = needs_migrating(db, path)
        # The rollback journal stays: under WAL, a copy of the .db file lacks the newest answers.
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA foreign_keys = ON")
        if pending:
            with transaction(db):
                migrations.apply(db)
        yield db


def require_database(path: Path) -> None:
    """Before a file is written from it: a mistyped --db must not empty a good copy or report."""
    if not path.exists():
        raise trouble_with(path, "there is no such database, so nothing was written.")


@contextmanager
def connected(address: str) -> Iterator[Database]:
    """A bare connection: nothing is checked, and errors are SQLite's own."""
    connection = sqlite3.connect(address, timeout=ONE_TRY, factory=PatientConnection, uri=True)
    with closing(connection):
        yield Database(connection, execute_plugins=False)


def is_begun(path: Path) -> bool:
    """Whether the file has anything in it. Refuses one that is not ours.

    SQLite is not asked, because merely opening a database can write to it: it folds in the
    journal that another program left, and takes any file of one byte for an empty database.
    """
    if not path.is_file():
        raise trouble_with(path, _NOT_OURS)
    with path.open("rb") as file:
        header = file.read(72)
    # A first start that was cut short can leave zeros or, on a Mac's memory stick, one "S".
    if header.strip(b"S\0") and int.from_bytes(header[68:]) != APPLICATION_ID:
        raise trouble_with(path, _NOT_OURS)
    return bool(header)


def needs_migrating(db: Database, path: Path) -> bool:
    """Only reads. Refuses a database from a newer release."""
    with db.atomic():  # one view of the file, while another process may be creating it
        applied = {migration.name for migration in migrations.applied(db)}
    with connected(":memory:") as empty:
        known = {migration.name for migration in migrations.pending(empty)}
    if applied - known:
        raise trouble_with(path, "a newer release of croupier wrote this. Upgrade to open it.")
    return applied != known


def same_file(one: Path, other: Path) -> bool:
    """By any spelling or link, and whether or not it exists yet."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def path_of(db: Database) -> Path:
    file = db.execute("SELECT CAST(file AS BLOB) FROM pragma_database_list").fetchone()[0]
    return Path(os.fsdecode(file))


def protect_database(database: Path, output: Path) -> None:
    """Refuse to write any other output over the database."""
    if same_file(database, output):
        raise trouble_with(output, "this is the database itself. Choose another name.")
