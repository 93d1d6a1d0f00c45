"""Safe keeping: a few dated backups, which are made while the class goes on answering."""

import re
import sqlite3
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from msgspec import Struct
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import delete_file, names_from
from trainer.store.backup import holdings, holds_more, write_backup
from trainer.store.connection import connected
from trainer.store.database import path_of
from trainer.store.school import school_of

DAYS_KEPT = 7  # on which something changed


class DatedBackup(Struct, frozen=True):
    path: Path
    day: date
    written_at: datetime
    size: int  # bytes


def backups_folder(database: Path) -> Path:
    return database.absolute().parent / "backups"


def dated_backups(database: Path) -> list[DatedBackup]:
    """The newest first. Any other file in the folder is not ours."""
    ours = re.compile(rf"{re.escape(database.stem)}-(\d{{4}}-\d\d-\d\d)(-\d+)?")
    backups = []
    for path in backups_folder(database).glob("*.db"):
        with suppress(ValueError, OSError):
            if named := ours.fullmatch(path.stem):
                day, stat = date.fromisoformat(named[1]), path.stat()
                written_at = datetime.fromtimestamp(stat.st_mtime).astimezone()
                backups.append(DatedBackup(path, day, written_at, stat.st_size))
    return sorted(backups, key=lambda backup: (backup.day, backup.written_at), reverse=True)


def keep_a_backup(db: Database, today: date) -> Path:
    """Bring today's backup up to date, and let the oldest go. Make one at a time.

    One that holds what the database lacks is never replaced or let go.
    """
    database = path_of(db)
    folder, stem = backups_folder(database), f"{database.stem}-{today}"
    paths = (folder / f"{name}.db" for name in names_from(stem))
    path = next(path for path in paths if not (path.exists() and _holds_more(path, db)))
    for draft in folder.glob("croupier-*.partial"):  # of a server that was stopped
        with suppress(OSError):
            draft.unlink()
    write_backup(db, path, overwrite=True)
    # Never today's, even if a wrong clock has dated the others later.
    others = [backup.path for backup in dated_backups(database) if backup.path != path]
    for old in others[DAYS_KEPT - 1 :]:
        if not _holds_more(old, db):
            delete_file(old)
    return path


def needs_a_backup(db: Database) -> bool:
    """Idle days must not push out the backups of days on which work was done."""
    for backup in dated_backups(path_of(db)):
        with suppress(sqlite3.Error), connected(backup.path, "ro") as copy:
            if holdings(copy) == holdings(db):
                return False
    return bool(school_of(db).entries)


def to_restore(db: Database, checked: set[DatedBackup]) -> DatedBackup | None:
    """The newest backup that holds what the database lacks, as when the database was lost.

    Those that do not are added to `checked`, and are not read again.
    """
    for backup in dated_backups(path_of(db)):
        if backup not in checked and _holds_more(backup.path, db):
            return backup
        checked.add(backup)
    return None


def _holds_more(path: Path, db: Database) -> bool:
    try:
        return holds_more(path, db)
    except CroupierError:  # a newer release wrote it
        return True
