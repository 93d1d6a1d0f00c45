"""Reading a whole file for damage, before it is merged or kept as a backup."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlite_utils.db import quote_identifier

from trainer.files import file_error
from trainer.store.database import (
    DAMAGED,
    address_of,
    connected,
    is_begun,
    needs_migrating,
    plain_errors,
    transaction,
    trouble_with,
)
from trainer.store.schema import LOG_TABLES, migrations


@contextmanager
def checked_and_current(path: Path) -> Iterator[Path]:
    """A sound log with this release's tables: `path` itself, or an upgraded copy. Only reads."""
    _check_begun(path, path)
    with TemporaryDirectory(prefix="croupier-") as folder:
        current = path
        with plain_errors(path), connected(address_of(path, "ro")) as db:
            if needs_migrating(db, path):
                if not migrations.applied(db):
                    raise trouble_with(path, DAMAGED)
                current = Path(folder, "upgraded.db")
                with connected(address_of(current)) as copy:
                    db.conn.backup(copy.conn)
                    with transaction(copy):
                        migrations.apply(copy)
        check_whole(current, shown=path)
        yield current


def _check_begun(path: Path, shown: Path) -> None:
    try:
        path.stat()  # a missing file gets the system's own words
        if not is_begun(path):
            raise trouble_with(shown, "this file is empty. Copy it again.")
    except OSError as error:
        raise file_error(shown, "read", error) from None


def check_whole(path: Path, shown: Path) -> None:
    """Only reads. Refuses anything but a sound log with this release's tables."""
    _check_begun(path, shown)
    with plain_errors(shown), connected(address_of(path, "ro")) as db:
        if needs_migrating(db, shown):
            raise trouble_with(shown, DAMAGED)
        if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise trouble_with(shown, DAMAGED)
        db.execute("SELECT * FROM answer_log LIMIT 0")  # that check does not read views
        for table in LOG_TABLES:
            # SQLite does not check that text is UTF-8, but fetching it does.
            texts = [quote_identifier(it.name) for it in db[table].columns if it.type == "TEXT"]
            arguments = ", ".join([f"'{'%s' * len(texts)}'", *texts])
            deque(db.execute(f"SELECT printf({arguments}) FROM {table}"), maxlen=0)
