"""Telling which release wrote a file, and bringing its tables up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from sqlite_utils import Database

from trainer.store.connection import connected, first_bytes, write_lock
from trainer.store.schema import APPLICATION_ID, migrations
from trainer.store.troubles import NOT_OURS, trouble_with


def is_begun(path: Path, shown: Path | None = None) -> bool:
    """Whether the file has anything in it. Refuses one that is not ours.

    SQLite is not asked, because merely opening a database can write to it: it folds in the
    journal that another program left, and takes any file of one byte for an empty database.
    """
    if not path.is_file():
        raise trouble_with(shown or path, NOT_OURS)
    header = first_bytes(path, 72)
    if header is None:
        return True
    # A first start that was cut short can leave zeros or, on a Mac's memory stick, one "S".
    if header.strip(b"S\0") and not _is_ours(header):
        raise trouble_with(shown or path, NOT_OURS)
    return bool(header)


def is_a_log(path: Path) -> bool:
    """Whether some release of croupier wrote this file, whatever it is called."""
    try:
        header = first_bytes(path, 72)
    except OSError:
        return False
    return header is None or _is_ours(header)


def _is_ours(header: bytes) -> bool:
    return int.from_bytes(header[68:72]) == APPLICATION_ID


def needs_upgrading(db: Database, path: Path) -> bool:
    """Only reads. Refuses a database from a newer release."""
    with db.atomic():  # one view of the file, while another process may be creating it
        applied = {migration.name for migration in migrations.applied(db)}
    if applied - _known_migrations():
        raise trouble_with(path, "a newer release of croupier wrote this. Upgrade to open it.")
    return applied != _known_migrations()


@cache
def _known_migrations() -> frozenset[str]:
    with connected(None) as empty:
        return frozenset(migration.name for migration in migrations.pending(empty))


def upgrade(db: Database) -> None:
    """Apply every migration that is due, or none of them."""
    with write_lock(db):
        migrations.apply(db)


@contextmanager
def upgraded_copy(db: Database) -> Iterator[Path]:
    """A temporary file with the same rows in this release's tables. `db` is only read."""
    from tempfile import TemporaryDirectory  # slow to import, and a drill never needs it

    with TemporaryDirectory(prefix="croupier-") as folder:
        path = Path(folder, "upgraded.db")
        with connected(path) as copy:
            copy.execute("PRAGMA synchronous = OFF")
            with db.atomic():
                # Take the lock first, because `backup` would wait for it for ever.
                db.execute("SELECT count(*) FROM sqlite_master").fetchall()
                db.conn.backup(copy.conn)
            upgrade(copy)
        yield path
