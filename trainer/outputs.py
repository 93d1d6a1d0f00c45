"""Files that the user names for a report or a backup. Writing one must lose nothing."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from trainer.errors import CroupierError
from trainer.files import file_error, same_file, write_text
from trainer.language import _
from trainer.words import printable

_SQLITE_HEADER = b"SQLite format 3\0"
# How a page, the findings of `verify`, an export and a gradebook begin.
_REPORTS = (b"doctypehtmlhtmllang", b"filesheetlinetable", b"idsessiontraineedrill", b"idnamestaff")
_OPENING = 200  # bytes


def write_output(path: Path, text: str) -> None:
    """Write a file that the user named. It replaces only an earlier report, or the same text."""
    check_output(path, text=text)
    write_text(path, text)


def check_output(
    path: Path, inputs: Iterable[Path] = (), text: str = "", *, backup: bool = False
) -> None:
    """Refuse a name for an output if writing there would lose anything but an earlier report.

    Houses, drills and hand files come in too many forms to be recognised, so reports are instead.
    A `backup` may replace a database too.
    """
    if not os.path.isfile(path):  # noqa: PTH113, as `Path.is_file` raises on a long name
        return
    name = printable(str(path))
    if any(same_file(path, each) for each in inputs):
        raise CroupierError(
            _("This would write over {file}, which is being read. Choose another name.", file=name)
        )
    same = text.encode(errors="replace")
    try:
        with path.open("rb") as file:
            old = file.read(len(same) + _OPENING)
    except OSError as error:
        raise file_error(path, "write", error) from None
    if old.startswith(_SQLITE_HEADER):
        if backup:
            return
        raise CroupierError(
            _("{file}: this is a database, and would be replaced. Choose another name.", file=name)
        )
    # Letters alone, for a spreadsheet may have saved the report again in its own way.
    letters = re.sub(rb"[^a-z]", b"", old[:_OPENING].lower())
    if old.strip() and old != same and not letters.startswith(_REPORTS):
        raise CroupierError(
            _(
                "{file}: this file is not an earlier report or backup, and would be lost. "
                "Choose another name, or delete the file first.",
                file=name,
            )
        )
