"""The thread that keeps a dated backup up to date while the classroom runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from threading import Event, Thread

from sqlite_utils import Database

from trainer.app.desk.keeping import keep_a_backup, needs_a_backup
from trainer.errors import CroupierError
from trainer.store.kept_files import keep_files
from trainer.web.classroom import Classroom

FIRST_AFTER = 5 * 60  # seconds: a class joins all at once, and should not wait
THEN_EVERY = 30 * 60


@contextmanager
def keeping_backups(room: Classroom) -> Iterator[None]:
    """By the clock, whenever the classroom wants one, and at the end."""
    stopped = Event()

    def run() -> None:
        wait, is_the_last = FIRST_AFTER, False
        while not is_the_last:
            room.backup_wanted.wait(wait)
            room.backup_wanted.clear()
            wait, is_the_last = THEN_EVERY, stopped.is_set()
            back_up_if_needed(room)

    thread = Thread(target=run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        room.backup_wanted.set()
        thread.join()


def back_up_if_needed(room: Classroom) -> None:
    """A full disk must not end the class. The desk shows the trouble until a backup succeeds."""
    try:
        back_up(room, only_if_needed=True)
    except CroupierError as error:
        room.backup_trouble = str(error)
    else:
        room.backup_trouble = ""


def back_up(room: Classroom, *, only_if_needed: bool = False) -> Path | None:
    """Call it outside the owner."""
    room.owner.do(lambda: keep_files(room.db))
    today = room.now().date()
    return room.backing_up.submit(room.background.read, _copy, today, only_if_needed).result()


def _copy(db: Database, today: date, only_if_needed: bool) -> Path | None:
    return keep_a_backup(db, today) if not only_if_needed or needs_a_backup(db) else None
