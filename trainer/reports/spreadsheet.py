"""CSV that Excel opens correctly, and in which users' text never becomes a formula."""

import csv
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import IO

from trainer.errors import CroupierError
from trainer.files import writing
from trainer.language import _
from trainer.outputs import check_output
from trainer.words import printable

# Where lists are written with semicolons, Excel starts a cell after each, quoted or not.
_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[ "]*[=+\-@＝＋－＠])|^(?=[\t\r])')
_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")


@lru_cache(maxsize=50_000)
def as_text(cell: str) -> str:
    """`cell`, with an apostrophe before whatever a spreadsheet would work out."""
    return cell if _NUMBER.fullmatch(cell) else _FORMULA.sub("'", cell)


def write_csv(file: IO[str], rows: Iterable[Iterable[object]], newline: str = "\n") -> None:
    """Write rows, the header first, to an open stream. None is an empty cell."""
    csv.writer(file, lineterminator=newline).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )


def check_csv_output(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse a name that `save_csv` must not write to."""
    if path.suffix.lower() in _WORKBOOKS:
        raise CroupierError(
            _(
                "{file}: this would be CSV, and not a workbook. "
                "End its name with .csv, which a spreadsheet also opens.",
                file=printable(str(path)),
            )
        )
    check_output(path, inputs)


def save_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    """Write rows to a file, with the byte-order mark that tells Excel it is UTF-8."""
    check_csv_output(path)
    with writing(path, "utf-8-sig") as file:
        write_csv(file, rows, "\r\n")
