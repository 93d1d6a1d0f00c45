"""Excel and OpenDocument workbooks, as a table for each sheet."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec

from trainer.errors import CroupierError
from trainer.records.formats.sheet import Row, Sheet, number_text
from trainer.words import listed, quoted

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive, and Excel's older format
LARGEST_WORKBOOK = 100_000_000  # bytes
_LONGEST_WAIT = 300  # seconds

_read_row = msgspec.json.Decoder(tuple[int, list[str | float | None]]).decode


def workbook_tables(data: bytes, sheet: str | None) -> list[Sheet]:
    """The sheet named, or every sheet that has anything on it."""
    if len(data) > LARGEST_WORKBOOK:
        raise CroupierError(f"A workbook has at most {LARGEST_WORKBOOK:,} bytes. Save it as CSV.")
    sheets = _sheets(data)
    if sheet is None:
        names = [name for name, rows in sheets.items() if rows]
    elif not (names := [name for name in sheets if _same(name, sheet)]):
        raise CroupierError(
            f"It has no sheet named {quoted(sheet)}. It has {listed(map(quoted, sheets))}."
        )
    return [Sheet(partial(_rows, sheets[name]), len(sheets[name]), name, "row") for name in names]


def _same(one: str, other: str) -> bool:
    return one.strip().casefold() == other.strip().casefold()


def _sheets(data: bytes) -> dict[str, list[msgspec.Raw]]:
    script = [sys.executable, "-P", str(Path(__file__).with_name("workbook_helper.py"))]
    try:
        done = subprocess.run(script, input=data, capture_output=True, timeout=_LONGEST_WAIT)
    except subprocess.TimeoutExpired:
        raise CroupierError("This workbook takes too long to open. Save it as CSV.") from None
    if done.returncode == 0:
        return msgspec.json.decode(done.stdout, type=dict[str, list[msgspec.Raw]])
    if b"PasswordError" in done.stderr:
        raise CroupierError("This workbook has a password. Save a copy without one.")
    if b"memory" in done.stderr.lower():
        raise CroupierError(
            "A sheet spans too many cells. Delete any that lie far from the table, "
            "or save it as CSV."
        )
    raise CroupierError("It is damaged, or is not a workbook. Save it again, as .xlsx or CSV.")


def _rows(rows: list[msgspec.Raw]) -> Iterator[Row]:
    for number, cells in map(_read_row, rows):
        # A spreadsheet shows fifteen digits; the rest is a formula's rounding noise.
        yield (
            number,
            [number_text(f"{it:.15g}") if isinstance(it, float) else it or "" for it in cells],
        )
