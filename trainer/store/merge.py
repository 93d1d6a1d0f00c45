"""Adding another computer's log to this one: a union of rows."""

import sqlite3
from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import file_error, same_file
from trainer.store.claims import Holders
from trainer.store.connection import attached
from trainer.store.database import path_of, transaction
from trainer.store.integrity import checked
from trainer.store.merge_outcome import Merged, outcome_of, owners_of_sessions
from trainer.store.namesakes import KEY_COLUMNS, note_origins, part_namesakes
from trainer.store.openings import answers_left_out, restore_supervision, supervision_left_out
from trainer.store.schema import BY_SESSION, LOG_TABLES
from trainer.store.troubles import kind_of, plain_errors, trouble_with
from trainer.store.upgrade import is_a_log

_CACHE = 64_000  # kilobytes; with less, a large merge writes the same index pages again and again


class RefusedFileError(CroupierError):
    """The fault is in the file to merge. Nothing has changed, and other files can follow."""


def logs_in(db: Database, folder: Path) -> list[Path]:
    """The files to merge from a folder: every .db, and any log that is called something else."""
    try:
        files = [path for path in folder.iterdir() if path.is_file()]
    except OSError as error:
        raise RefusedFileError(file_error(folder, "read", error)) from None
    logs = []
    for file in sorted(files, key=lambda file: file.name.casefold()):
        # macOS leaves "._" files on memory sticks, and a backup that is killed leaves ".partial".
        if file.name.startswith("._") or file.suffix == ".partial" or same_file(file, path_of(db)):
            continue
        if file.name.lower() == "thumbs.db":  # Windows' own
            continue
        if file.suffix.lower() == ".db" or is_a_log(file):
            logs.append(file)
    if not logs:
        words = "this folder has no files to merge. Folders inside it are not searched."
        raise RefusedFileError(trouble_with(folder, words))
    return logs


def merge_file(
    db: Database, path: Path, shown: Path | None = None, *, restore: bool = False
) -> Merged:
    """Add whatever `path` has and `db` lacks: all of it or none. The file is only read.

    Messages call it `shown`, for a file that was uploaded. To `restore` is to trust it as this
    desk's own backup: no other file has a say about supervised sittings.
    """
    shown = shown or path
    if same_file(path_of(db), path):
        return Merged()
    with ExitStack() as stack:
        try:
            sound = stack.enter_context(checked(path, shown))
        except CroupierError as error:
            raise RefusedFileError(error) from error
        db.execute(f"PRAGMA cache_size = -{_CACHE}")
        with plain_errors(path_of(db)), attached(db, sound, "ro"), transaction(db):
            try:
                return _add_other(db, shown, restore=restore)
            except sqlite3.DatabaseError as error:
                if kind_of(error) not in (sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_ERROR):
                    raise
                words = (
                    "this file, or a copy merged earlier, was edited or damaged. Ask for a new one."
                )
                raise RefusedFileError(trouble_with(shown, words)) from error


def _add_other(db: Database, shown: Path, *, restore: bool) -> Merged:
    before = owners_of_sessions(db)
    holders = Holders(db, before.values())
    [(last_answer,)] = db.execute("SELECT coalesce(max(rowid), 0) FROM main.answers")
    note_origins(db)  # while this computer's own rows can still be told from the file's
    added = {table: _add_rows(db, table, restore=restore) for table in LOG_TABLES}
    del added["origins"]  # they are no news to anyone
    note_origins(db, "other")
    part_namesakes(db)
    if not restore and (claim := holders.claim()):
        raise RefusedFileError(trouble_with(shown, claim))
    restored = restore_supervision(db) if restore else 0
    return replace(
        outcome_of(db, before, last_answer, added_rows=any([*added.values(), restored])),
        supervised_restored=restored,
        supervised_claimed=supervision_left_out(db),
        not_supervised=answers_left_out(db),
    )


def _add_rows(db: Database, table: str, *, restore: bool) -> int:
    """Says how many were new."""
    columns = [column.name for column in db[table].columns]
    key = [column.name for column in db[table].columns if column.is_pk]
    facts = [name for name in columns if name not in key and name not in KEY_COLUMNS]
    has_session = "session IN (SELECT id FROM other.sessions)"
    wanted = has_session if LOG_TABLES[table] == BY_SESSION else "true"
    if table in ("answers", "endings") and not restore:
        wanted += " AND +session NOT IN (SELECT session FROM main.supervised)"
    # Rows never change, so one id with two contents is damage, and keeping either would make
    # the result depend on the order of the files. Setting the key to NULL fails the merge.
    differs = " OR ".join(f'"{name}" IS NOT excluded."{name}"' for name in facts) or "false"
    names = ", ".join(f'"{name}"' for name in columns)
    # The + keeps SQLite reading the table in its own order, and not through an index.
    return db.execute(f"""
        INSERT INTO main.{table} SELECT {names} FROM other.{table} WHERE +{wanted}
        ON CONFLICT ({", ".join(key)}) DO UPDATE SET {key[0]} = NULL WHERE {differs}""").rowcount
