"""Safe keeping: a few dated backups, which are made while the class goes on answering."""

from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from threading import Lock

from msgspec import Struct

from trainer.files import file_error
from trainer.store.database import open_database
from trainer.store.live_backup import has_news, write_live_backup

DAYS_KEPT = 7  # on which something changed

_one_at_a_time = Lock()


class DatedBackup(Struct, frozen=True):
    path: Path
    day: date
    written_at: datetime
    size: int  # bytes


def backups_folder(database: Path) -> Path:
    return database.absolute().parent / "backups"


def dated_backups(database: Path) -> list[DatedBackup]:
    """The newest first. Any other file in the folder is not ours."""
    backups = []
    for path in backups_folder(database).glob("*.db"):
        with suppress(ValueError, OSError):
            day, stat = date.fromisoformat(path.stem[-10:]), path.stat()
            if path == _path_for(database, day):
                written_at = datetime.fromtimestamp(stat.st_mtime).astimezone()
                backups.append(DatedBackup(path, day, written_at, stat.st_size))
    return sorted(backups, key=lambda backup: backup.day, reverse=True)


def keep_a_backup(database: Path, today: date) -> Path:
    """Bring today's backup up to date, and let the oldest go."""
    path = _path_for(database, today)
    with _one_at_a_time:
        for draft in path.parent.glob("croupier-*.partial"):  # of a server that was stopped
            with suppress(OSError):
                draft.unlink()
        write_live_backup(database, path)
        # Never today's, even if a wrong clock has dated the others later.
        others = [backup.path for backup in dated_backups(database) if backup.path != path]
        for old in others[DAYS_KEPT - 1 :]:
            try:
                old.unlink()
            except OSError as error:
                raise file_error(old, "delete", error) from None
    return path


def needs_a_backup(database: Path) -> bool:
    """Idle days must not push out the backups of days on which work was done."""
    with open_database(database) as db:
        return has_news(db, [backup.path for backup in dated_backups(database)])


def _path_for(database: Path, day: date) -> Path:
    return backups_folder(database) / f"{database.stem}-{day}.db"
