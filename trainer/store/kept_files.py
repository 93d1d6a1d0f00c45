"""The user's own files, kept in the database so that one backup holds the whole school.

Of two copies of a file, the one that was saved later stands.
"""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import files_in, read_source, write_text
from trainer.folders import user_folder
from trainer.store.database import IN_LIST, transaction
from trainer.store.school import School

_FOLDERS = ("houses", "drills", "courses", "layouts")
_CHOICES = ("chosen-house.txt", "chosen-course.txt")
_NAME = re.compile(rf"({'|'.join(_FOLDERS)})/[^/\\:\0]+")  # a backup cannot write elsewhere


def keep_files(db: Database) -> None:
    """Take in any that are new or changed. A file that cannot be read is left as it was."""
    latest, own, saves = _latest(db), dict(_own_files()), []
    for name, path in own.items():
        last_saved_at, last_text = latest.get(name, (-1, None))
        with suppress(CroupierError, OSError):
            saved_at, text = path.stat().st_mtime_ns // 10**6, read_source(path).text
            if text != last_text or saved_at > last_saved_at:
                # What is there now is the latest, whatever date a clock or a copying gave it.
                saves.append((name, max(saved_at, last_saved_at + 1), text))
    if saves or _there(db) != own.keys() & latest.keys():
        with transaction(db):
            db.conn.executemany("INSERT OR IGNORE INTO main.files VALUES (?, ?, ?, 1)", saves)
            db.execute(f"UPDATE main.files SET is_there = name {IN_LIST}", [json.dumps([*own])])


def kept_texts(db: Database, name: str) -> list[str]:
    """Oldest first."""
    rows = db.execute("SELECT text FROM main.files WHERE name = ? ORDER BY saved_at", [name])
    return [text for (text,) in rows]


def restore_files(db: Database, school: School, theirs: School) -> list[str]:
    """From the backup attached as `other`: write those that are missing or older here.

    Says which. Call it in the restore's transaction, so that no result is left without its course.
    """
    keep_files(db)
    here, there = _latest(db), _there(db, "other")
    for name in _deleted_since(theirs, school) - there:
        if name in here and here[name] <= _latest(db, "other").get(name, (-1, "")):
            with suppress(OSError):  # an older backup brought it
                (user_folder() / name).replace(_aside(user_folder() / name))
    db.execute("INSERT OR IGNORE INTO main.files SELECT * FROM other.files")
    latest, written = _latest(db), []
    for name in sorted(there - _deleted_since(school, theirs), key=lambda it: (it in _CHOICES, it)):
        (saved_at, text), path = latest[name], user_folder() / name
        is_the_same = path.exists() and name in here and here[name][1] == text
        if (name in _CHOICES or _NAME.fullmatch(name)) and not is_the_same:
            if path.exists() and name not in _CHOICES:
                write_text(_aside(path), read_source(path).text)
            write_text(path, text)
            with suppress(OSError, OverflowError):
                os.utime(path, ns=(saved_at * 10**6,) * 2)
            written.append(name)
    keep_files(db)
    return written


def _latest(db: Database, schema: str = "main") -> dict[str, tuple[int, str]]:
    rows = db.execute(f"SELECT name, max(saved_at), text FROM {schema}.files GROUP BY name")
    return {name: (saved_at, text) for name, saved_at, text in rows}


def _there(db: Database, schema: str = "main") -> set[str]:
    return {name for (name,) in db.execute(f"SELECT name FROM {schema}.files WHERE is_there")}


def _deleted_since(later: School, earlier: School) -> set[str]:
    """The exams' files that one has deleted, of which the other knows nothing."""
    return {f"drills/{it[1].exam}.toml" for it in later.deleted if it not in earlier.deleted}


def _aside(path: Path) -> Path:
    return path.with_name(f"{path.name}.replaced")


def _own_files() -> Iterator[tuple[str, Path]]:
    home = user_folder()
    yield from ((name, home / name) for name in _CHOICES)
    for folder in _FOLDERS:
        yield from ((f"{folder}/{path.name}", path) for path in files_in(home / folder))
