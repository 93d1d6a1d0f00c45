"""Writing a copy of the log, to keep or to hand in, while a class may be writing to it.

One long read would hold up every answer, and SQLite's own stepwise backup starts again after each
write. But the log is only added to, so its rows can be copied a few at a time, with the answers
taking turns in between. One short read at the end then takes what is left.
"""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from time import sleep
from uuid import uuid4

from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import file_error, sync_folder
from trainer.language import N_
from trainer.outputs import check_output
from trainer.store.connection import attached, connected, plain_errors, trouble_with
from trainer.store.database import IN_LIST, needs_upgrading, one, path_of, protect_database, upgrade
from trainer.store.integrity import check
from trainer.store.school import Trainee
from trainer.store.trainees import IN_THEIR_SESSIONS, OF_A_SESSION, OF_TRAINEE, ids_of

_OF_NO_SESSION = ("trainees", "facts", "versions", "messages", "files", "to_carry_over", "erased")
_SHORT = (*_OF_NO_SESSION, *OF_A_SESSION[1:])
_ROWS_A_STEP = {"sessions": 200, "answers": 400}
# Each session's id, with how many answers it has.
_LENGTHS = """SELECT id, (SELECT coalesce(max(number), 0) FROM answers WHERE session = sessions.row)
    FROM sessions"""
_OLD_LENGTHS = _LENGTHS.replace("sessions.row", "sessions.id")  # in a file of 1.0 or 1.1
_FACTS = "SELECT id, 0 FROM facts"
_IN_A_STEP = "rowid > ? AND rowid <= ?"
# Of versions: those that the sessions and their milestones name.
OF_THE_SESSIONS = """digest IN (
    SELECT drill_version FROM main.sessions UNION SELECT house_version FROM main.sessions
    UNION SELECT counts_in FROM main.sessions UNION SELECT house_version FROM main.milestones)"""
_PAUSE = 0.002  # seconds
_STEPS_A_SYNC = 10  # while a disk takes a whole backup at once, it takes no answer
_WRITING = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


class HoldsMoreError(CroupierError):
    """A backup is never replaced by one that holds less."""


def write_backup(
    db: Database, path: Path, trainee: Trainee | None = None, *, overwrite: bool = False
) -> int:
    """Copy the whole school, or one trainee's part. Says how many answers it has."""
    source = path_of(db)
    protect_database(source, path)
    try:
        _check_place(db, path, trainee, overwrite=overwrite)
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        # It takes its name only when it is whole, and until then `*.db` does not match it.
        draft = target.with_name(f"croupier-{uuid4().hex[:8]}.partial")
        draft.touch()
        try:
            with plain_errors(source), plain_errors(path, *_WRITING):
                answers = _copy(db, draft, trainee)
            check(draft, shown=source)  # a damaged log must not replace a good copy
            _put_in_place(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise file_error(path, "write", error) from None
    return answers


def _check_place(db: Database, path: Path, trainee: Trainee | None, *, overwrite: bool) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise trouble_with(path, N_("{file}: this is not a file. Name one, such as results.db."))
    if not overwrite:
        raise trouble_with(
            path, N_("{file}: this file exists. Choose another name, or add --force.")
        )
    check_output(path, backup=True)
    if holds_more(path, db, trainee):
        more = N_(
            "{file}: this backup holds results that the new one would not. Restore it first, "
            "or choose another name."
        )
        raise HoldsMoreError(trouble_with(path, more))


def holds_more(copy: Path, db: Database, trainee: Trainee | None = None) -> bool:
    """Whether a copy has anything that the database lacks, or that is not this trainee's.

    Those who were erased here do not count. Nor does a copy that cannot be read.
    """
    try:
        with connected(copy, "ro") as old:
            is_old = needs_upgrading(old, copy)
            theirs = dict(old.execute(_OLD_LENGTHS if is_old else f"{_LENGTHS} UNION ALL {_FACTS}"))
    except sqlite3.Error:
        return False
    whose, values = (OF_TRAINEE, [ids_of(trainee)]) if trainee else ("true", [])
    here = dict(db.execute(_FACTS))
    for step in _steps(db, "main", "sessions"):
        here.update(db.execute(f"{_LENGTHS} WHERE {_IN_A_STEP} AND {whose}", [*step, *values]))
    erased = {id for (id,) in db.execute("SELECT id FROM erased")}
    return any(length > here.get(id, -1) for id, length in theirs.items() if id not in erased)


def holdings(db: Database) -> tuple[object, ...]:
    """Equal for a database and a backup of it, until anything is added."""
    counts = (f"(SELECT count(*) FROM {table})" for table in (*_ROWS_A_STEP, *_SHORT))
    return tuple(db.execute(f"SELECT {', '.join(counts)}, total(is_there) FROM files").fetchone())


def _copy(db: Database, draft: Path, trainee: Trainee | None) -> int:
    # Into a new file, so that no page of it has ever held anyone who is left out.
    source = Path(db.execute("PRAGMA database_list").fetchall()[0][2])
    with connected(draft) as copy:
        copy.execute("PRAGMA journal_mode = MEMORY")  # a draft that fails is thrown away
        copy.execute("PRAGMA synchronous = OFF")  # `_sync` does it, with no lock held
        copy.execute("PRAGMA cache_size = -32000")
        copy.execute("PRAGMA temp_store = MEMORY")
        upgrade(copy)
        copy.execute("PRAGMA ignore_check_constraints = ON")  # its rows have passed them once
        with attached(copy, source, "ro"):
            if trainee:
                _copy_trainee(copy, trainee)
            else:
                while not _copy_all(copy, draft):
                    pass
        return int(one(copy, "SELECT count(*) FROM answers"))


def _copy_all(copy: Database, draft: Path) -> bool:
    """False if a trainee was erased meanwhile, which gives rows other numbers."""
    layout = one(copy, "PRAGMA other.schema_version")
    copied = {table: _copy_in_steps(copy, draft, table) for table in _ROWS_A_STEP}
    with copy.atomic():
        for table in _SHORT:
            _take(copy, table, "true")
        for table, last in copied.items():
            _take(copy, table, "rowid > ?", last)
        sessions = "SELECT (SELECT count(*) FROM main.sessions) = count(*) FROM other.sessions"
        if one(copy, "PRAGMA other.schema_version") == layout and one(copy, sessions):
            return True
        for table in (*_ROWS_A_STEP, *_SHORT):
            copy.execute(f"DELETE FROM main.{table}")
    return False


def _copy_in_steps(copy: Database, draft: Path, table: str) -> int:
    """Returns the last rowid that was copied."""
    last = 0
    for number, (after, last) in enumerate(_steps(copy, "other", table), 1):
        # By way of a bare table, as the log is locked for as long as a statement reads it.
        copy.execute(f"CREATE TEMP TABLE step AS {_rows(copy, table, _IN_A_STEP)}", [after, last])
        with copy.atomic():
            copy.execute(f"INSERT OR IGNORE INTO main.{table} SELECT * FROM temp.step")
            copy.execute("DROP TABLE temp.step")
        if number % _STEPS_A_SYNC == 0:
            _sync(draft)
    return last


def _steps(db: Database, schema: str, table: str) -> Iterator[tuple[int, int]]:
    """The values for `_IN_A_STEP` that cover a table, with time for an answer after each."""
    last, step = one(db, f"SELECT max(rowid) FROM {schema}.{table}") or 0, _ROWS_A_STEP[table]
    for after in range(0, last, step):
        yield after, min(after + step, last)
        sleep(_PAUSE)


def _copy_trainee(copy: Database, trainee: Trainee) -> None:
    ids = json.dumps(trainee.ids)
    with copy.atomic():
        _take(copy, "trainees", f"id {IN_LIST}", ids)
        for table in ("facts", "to_carry_over"):
            _take(copy, table, f"trainee {IN_LIST}", ids)
        _take(copy, "sessions", OF_TRAINEE, ids)
        for table in OF_A_SESSION:
            _take(copy, table, IN_THEIR_SESSIONS, ids)
        _take(copy, "versions", OF_THE_SESSIONS)
        _take(copy, "messages", "true")
        copy.execute("UPDATE main.this_computer SET is_one_trainees = 1")


def _take(copy: Database, table: str, where: str, *values: object) -> None:
    copy.execute(f"INSERT OR IGNORE INTO main.{table} {_rows(copy, table, where)}", values)


def _rows(copy: Database, table: str, where: str) -> str:
    names = ", ".join(f'"{column.name}"' for column in copy[table].columns)
    return f"SELECT {names} FROM other.{table} WHERE {where}"


def _sync(draft: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())


def _put_in_place(draft: Path, target: Path) -> None:
    _sync(draft)  # the memory stick may be pulled out next
    # A journal left by the file it replaces would be played back over the copy.
    Path(f"{target}-journal").unlink(missing_ok=True)
    draft.replace(target)
    sync_folder(target.parent)
