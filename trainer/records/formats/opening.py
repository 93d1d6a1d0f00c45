"""A hand file's bytes as tables, whatever its kind and whatever its name."""

import re
import sys
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.files import decode
from trainer.records.columns import Named
from trainer.records.formats.csv_file import csv_table
from trainer.records.formats.json_file import json_table
from trainer.records.formats.sheet import Sheet
from trainer.records.formats.workbook import SIGNATURES, workbook_tables
from trainer.words import quoted

STANDARD_INPUT = Path("-")
LARGEST_FILE = 1_000_000_000  # bytes

# An object or a list opens one of the first lines; a comment or a code fence may stand above it.
_JSON = re.compile(r'\s*(?:(?://|```).*\s+)?(?:\{\s*["}]|\[\s*[\[\]{"])')


class Options(Struct, frozen=True):
    """What the user has said about their files."""

    columns: Named = {}
    encoding: str | None = None
    sheet: str | None = None

    def __post_init__(self) -> None:
        try:
            "".encode("utf-8" if self.encoding is None else self.encoding)
        except (LookupError, ValueError):
            raise CroupierError(
                f"There is no encoding named {quoted(self.encoding or '')}. "
                "Some are utf-8, cp1252, gb18030, big5 and shift_jis."
            ) from None


def open_tables(path: Path, options: Options) -> list[Sheet]:
    """A file's tables. Errors leave it to the caller to name the file."""
    data = _read(path)
    if data.startswith(SIGNATURES):
        return workbook_tables(data, options.sheet)
    text = decode(data, options.encoding) if data[3:] else ""  # less may be a bare byte-order mark
    del data
    if text.count("\0", 0, 1000) > 20:
        raise CroupierError(
            "It is not text or a workbook. Save it as CSV, or name its encoding with --encoding."
        )
    read = json_table if _JSON.match(text[:1000]) else csv_table
    return [read(text, options.columns)]


def _read(path: Path) -> bytes:
    try:
        if path == STANDARD_INPUT:
            return _read_all(sys.stdin.buffer, 0)
        with path.open("rb") as file:
            return _read_all(file, path.stat().st_size)
    except OSError as error:
        raise CroupierError(f"Cannot read it: {error.strerror or error}.") from None


def _read_all(file: BinaryIO, size: int) -> bytes:
    """`size` is 0 for a pipe, whose length shows only as it is read."""
    blocks: list[bytes] = []
    while size <= LARGEST_FILE:
        if not (block := file.read(1 << 20 if blocks or not size else size)):
            return b"".join(blocks)
        blocks.append(block)
        size = sum(map(len, blocks))
    raise CroupierError(f"A hand file has at most {LARGEST_FILE:,} bytes. Split it into several.")
