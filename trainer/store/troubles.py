"""SQLite's errors, in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.errors import CroupierError
from trainer.words import printable

NOT_OURS = "this is not a croupier database. Choose another file."
DAMAGED = "the database is damaged. Use a backup of it."
REPLACED = (
    "the database was replaced while in use, so this was not saved. Start again. "
    "To bring in another file's results, merge it: do not copy it over this one."
)
_TROUBLES = {
    sqlite3.SQLITE_NOTADB: NOT_OURS,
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
    sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY: (
        "this session is no longer in the database, so this was not saved. "
        "The trainee was removed, or the file was replaced. Start again."
    ),
}


def trouble_with(path: Path, words: str) -> CroupierError:
    return CroupierError(f"{printable(str(path))}: {words}")


def code_of(error: Exception) -> int:
    # Errors without a code are Python's own, for a row or a schema that is not UTF-8.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)


def kind_of(error: Exception) -> int:
    """The primary code, such as SQLITE_IOERR for SQLITE_IOERR_WRITE."""
    return code_of(error) & 0xFF


@contextmanager
def plain_errors(path: Path, *kinds: int) -> Iterator[None]:
    """Blame `path` for these kinds of SQLite error, or for every kind."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if kinds and kind_of(error) not in kinds:
            raise
        words = _TROUBLES.get(code_of(error)) or _TROUBLES.get(kind_of(error))
        other = f"the database cannot be used: {printable(str(error))}."
        raise trouble_with(path, words or other) from error
