"""Bare connections to SQLite, and their locks. Nothing here knows the tables."""

import os
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock
from time import monotonic
from typing import Any, Literal
from urllib.parse import quote

from sqlite_utils import Database

from trainer.errors import CroupierError

OLDEST_SQLITE = (3, 37)  # the first with STRICT tables; an older one calls them damaged
WAITS_FOR_A_LOCK = 20  # seconds
_ONE_TRY = 0.05

Mode = Literal["ro", "rwc"]

_in_use: Counter[str] = Counter()  # how many connections this process has to each file
_in_use_lock = Lock()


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
    with _counted(os.path.realpath(path) if path else address):
        connection = sqlite3.connect(
            address, _ONE_TRY, factory=_PatientConnection, uri=True, check_same_thread=False
        )
        with closing(connection):
            yield Database(connection, execute_plugins=False)


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        major, minor = OLDEST_SQLITE
        raise CroupierError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and croupier needs "
            f"{major}.{minor} or later. Install a newer Python or SQLite. Your results are safe."
        )


@contextmanager
def _counted(file: str) -> Iterator[None]:
    with _in_use_lock:
        _in_use[file] += 1
    try:
        yield
    finally:
        with _in_use_lock:
            _in_use[file] -= 1
            if not _in_use[file]:
                del _in_use[file]


def first_bytes(path: Path, count: int) -> bytes | None:
    """The start of a file, or None if this process is connected to it.

    On POSIX, closing a file lets go of every lock that the process holds on it, so a look from
    one thread would leave another thread's write unguarded.
    """
    with _in_use_lock:
        if os.path.realpath(path) in _in_use:
            return None
        with path.open("rb") as file:
            return file.read(count)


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
