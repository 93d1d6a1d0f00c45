"""Writing a copy of the log, to keep or to hand in."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, ExitStack, suppress
from functools import partial
from math import inf
from pathlib import Path
from time import sleep
from uuid import uuid4

from sqlite_utils import Database

from trainer.files import check_output, file_error, sync_folder
from trainer.store.connection import address_of, attached, connected
from trainer.store.database import path_of, protect_database, stamp_of
from trainer.store.integrity import check, orphans_in
from trainer.store.schema import LOG_TABLES
from trainer.store.trainees import Trainee
from trainer.store.troubles import plain_errors, trouble_with
from trainer.store.upgrade import upgrade

_WRITING = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_PAGES_A_STEP = 500  # 2 MB
_PAUSE = 0.002  # seconds
_MOST_RESTARTS = 5

# Lends a connection that several threads use, to one of them at a time.
Shared = Callable[[], AbstractContextManager[Database]]


def write_backup(
    db: Database, path: Path, trainee: Trainee | None = None, *, overwrite: bool = False
) -> int:
    """Copy the log as it is at one moment, or one trainee's part. Says how many answers it has."""
    return _write(path_of(db), path, lambda draft: _copy(db, draft, trainee), overwrite=overwrite)


def write_backup_in_steps(shared: Shared, path: Path) -> int:
    """Copy the whole log while others go on writing through the `shared` connection.

    One long read would hold up every answer. Here they take turns with each step of the copy,
    and SQLite adds what they write to what has been copied.
    """
    with shared() as db:
        source = path_of(db)
    return _write(source, path, partial(_copy_in_steps, shared), overwrite=True)


def has_news(shared: Shared, copies: Iterable[Path]) -> bool:
    """Whether the log has results, and has been written to since each of these copies."""
    with shared() as db:
        if not db.execute("SELECT 1 FROM sessions LIMIT 1").fetchall():
            return False
        stamp = stamp_of(db)
    for path in copies:
        with suppress(sqlite3.Error), connected(path, "ro") as copy:
            if stamp_of(copy) == stamp:
                return False
    return True


def _write(source: Path, path: Path, copy: Callable[[Path], None], *, overwrite: bool) -> int:
    protect_database(source, path)
    try:
        if path.exists() and not path.is_file():
            raise trouble_with(path, "this is not a file. Name one, such as results.db.")
        if path.exists() and not overwrite:
            raise trouble_with(path, "this file exists. Choose another name, or add --force.")
        check_output(path, backup=True)
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        # It takes its name only when it is whole, and until then `*.db` does not match it.
        draft = target.with_name(f"croupier-{uuid4().hex[:8]}.partial")
        draft.touch()
        try:
            with plain_errors(source), plain_errors(path, *_WRITING):
                copy(draft)
                with connected(draft) as written:
                    answers = written["answers"].count - orphans_in(written)
            check(draft, shown=source)  # a damaged log must not replace a good copy
            _put_in_place(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise file_error(path, "write", error) from None
    return answers


def _copy(db: Database, draft: Path, trainee: Trainee | None) -> None:
    if trainee is None:
        _copy_all(db, draft)
    else:
        _copy_trainee(db, draft, trainee)


def _copy_in_steps(shared: Shared, draft: Path) -> None:
    with connected(draft) as copy, ExitStack() as turn:
        copy.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away
        copy.execute("PRAGMA synchronous = OFF")  # it is synced later, when nobody waits
        db, restarts, left = turn.enter_context(shared()), 0, inf

        def give_way(_status: int, remaining: int, _total: int) -> None:
            nonlocal restarts, left
            if remaining >= left:
                restarts += 1
            left = remaining
            # A write by another program makes SQLite start again, and those may never stop.
            if remaining and restarts < _MOST_RESTARTS:
                turn.close()
                sleep(_PAUSE)
                turn.enter_context(shared())

        db.conn.backup(copy.conn, pages=_PAGES_A_STEP, progress=give_way, sleep=_PAUSE)


def _copy_all(db: Database, draft: Path) -> None:
    try:
        db.execute("VACUUM INTO ?", [address_of(draft)])
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_FULL:  # SQLite also says so of some damage
            check(path_of(db), shown=path_of(db))
        raise


def _copy_trainee(db: Database, draft: Path, trainee: Trainee) -> None:
    # Into a new file, so that no page of it has ever held anyone else.
    with connected(draft) as copy:
        upgrade(copy)
    with attached(db, draft), db.atomic():
        for table, theirs in LOG_TABLES.items():
            db.execute(
                f"INSERT INTO other.{table} SELECT * FROM main.{table} WHERE {theirs}",
                {"keys": json.dumps(trainee.keys)},
            )


def _put_in_place(draft: Path, target: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())  # the memory stick may be pulled out next
    # A journal left by the file it replaces would be played back over the copy.
    Path(f"{target}-journal").unlink(missing_ok=True)
    draft.replace(target)
    sync_folder(target.parent)
