"""Writing a copy of the log, to keep or to hand in."""

import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from uuid import uuid4

from sqlite_utils import Database

from trainer.files import check_output, file_error, sync_folder
from trainer.store.connection import address_of, attached, connected
from trainer.store.database import path_of, protect_database
from trainer.store.integrity import check, orphans_in
from trainer.store.schema import LOG_TABLES
from trainer.store.trainees import Trainee
from trainer.store.troubles import plain_errors, trouble_with
from trainer.store.upgrade import upgrade

_WRITING = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def write_backup(
    db: Database, path: Path, trainee: Trainee | None = None, *, overwrite: bool = False
) -> int:
    """Copy the log as it is at one moment, or one trainee's part. Says how many answers it has."""
    return write_checked(path_of(db), path, partial(_copy, db, trainee), overwrite=overwrite)


def write_checked(
    source: Path, path: Path, copy: Callable[[Path], None], *, overwrite: bool
) -> int:
    """`copy` fills a draft, which takes the name `path` only if it proves sound."""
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


def _copy(db: Database, trainee: Trainee | None, draft: Path) -> None:
    if trainee is None:
        _copy_all(db, draft)
    else:
        _copy_trainee(db, draft, trainee)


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
