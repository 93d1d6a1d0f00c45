"""Bare connections to SQLite, their locks, and their errors in plain words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import monotonic
from typing import Any, Literal
from urllib.parse import quote

from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.language import N_, _
from trainer.words import printable

OLDEST_SQLITE = (3, 37)  # the first with STRICT tables; an older one calls them damaged
WAITS_FOR_A_LOCK = 20  # seconds
_ONE_TRY = 0.001

Mode = Literal["ro", "rwc"]

NOT_OURS = N_("{file}: this is not a croupier database. Choose another file.")
DAMAGED = N_("{file}: the database is damaged. Use a backup of it.")
_OWN_IS_DAMAGED = N_(
    "{file}: the database is damaged. Give that file another name, to put it aside. "
    "Then restore a backup, at the desk or with `croupier restore`."
)
_TROUBLES = {
    sqlite3.SQLITE_NOTADB: _OWN_IS_DAMAGED,  # another program's is refused before this
    sqlite3.SQLITE_CORRUPT: _OWN_IS_DAMAGED,
    sqlite3.SQLITE_BUSY: N_(
        "{file}: another program has kept the database locked. Close it and try again."
    ),
    sqlite3.SQLITE_FULL: N_("{file}: the disk is full. Make room and try again."),
    sqlite3.SQLITE_IOERR: N_(
        "{file}: the disk failed, is full or was unplugged. Check it and try again."
    ),
    sqlite3.SQLITE_READONLY: N_(
        "{file}: the database or its folder is read-only. Choose another with --db."
    ),
    sqlite3.SQLITE_READONLY_DBMOVED: N_(
        "{file}: the database was moved or deleted while in use. Put it back."
    ),
    sqlite3.SQLITE_READONLY_ROLLBACK: N_(
        "{file}: a write to it was cut short. "
        "`croupier trainees --db FILE` repairs a writable file."
    ),
    sqlite3.SQLITE_CANTOPEN: N_(
        "{file}: the database cannot be opened or written there. Check its folder."
    ),
}


class _PatientConnection(sqlite3.Connection):
    """Waits for a lock in many short tries, where SQLite would wait in one long one.

    SQLite looks at the lock less often the longer it has waited, so among many drills the one
    that has waited longest never gets its turn. It is also deaf to Ctrl-C meanwhile.
    """

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        deadline = monotonic() + WAITS_FOR_A_LOCK
        while True:
            try:
                return super().execute(sql, parameters)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or monotonic() > deadline:
                    raise


@contextmanager
def connected(path: Path | None, mode: Mode = "rwc") -> Iterator[Database]:
    """A connection to a file, or to memory. Any thread may use it, but only one at a time."""
    _require_recent_sqlite()
    address = address_of(path, mode) if path else ":memory:"
    connection = sqlite3.connect(
        address, _ONE_TRY, factory=_PatientConnection, uri=True, check_same_thread=False
    )
    with closing(connection):
        yield Database(connection, execute_plugins=False)


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        major, minor = OLDEST_SQLITE
        raise CroupierError(
            _(
                "This Python has SQLite {found}, and croupier needs {needed} or later. "
                "Install a newer Python or SQLite. Your results are safe.",
                found=sqlite3.sqlite_version,
                needed=f"{major}.{minor}",
            )
        )


def address_of(path: Path, mode: Mode = "rwc") -> str:
    """A URI that means this file, even if it is called ":memory:" or has a "?" in its name."""
    # Not `Path.as_uri`: SQLite refuses what that makes of a Windows network share.
    return f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode={mode}"


@contextmanager
def attached(db: Database, path: Path, mode: Mode = "rwc") -> Iterator[None]:
    """A second database, which SQL knows as `other`."""
    db.execute("ATTACH ? AS other", [address_of(path, mode)])
    try:
        yield
    finally:
        db.execute("DETACH other")


@contextmanager
def write_lock(db: Database) -> Iterator[None]:
    """All or nothing. The lock is taken at once: two deferred writers would block each other."""
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.commit()
    finally:
        db.conn.rollback()


def trouble_with(path: Path, key: str, **slots: object) -> CroupierError:
    """`key` is a message with the slot `{file}`."""
    return CroupierError(_(key, file=printable(str(path)), **slots))


def code_of(error: Exception) -> int:
    # Errors without a code are Python's own, for a row or a schema that is not UTF-8.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)


def kind_of(error: Exception) -> int:
    """The primary code, such as SQLITE_IOERR for SQLITE_IOERR_WRITE."""
    return code_of(error) & 0xFF


@contextmanager
def plain_errors(path: Path, *kinds: int, is_a_copy: bool = False) -> Iterator[None]:
    """Blame `path` for these kinds of SQLite error, or for every kind."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if kinds and kind_of(error) not in kinds:
            raise
        words = _TROUBLES.get(code_of(error)) or _TROUBLES.get(kind_of(error))
        words = DAMAGED if is_a_copy and words == _OWN_IS_DAMAGED else words
        other = N_("{file}: the database cannot be used: {cause}.")
        raise trouble_with(path, words or other, cause=printable(str(error))) from error
