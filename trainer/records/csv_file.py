"""Rows of text, separated by commas, semicolons, tabs or bars."""

import csv
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, tee

from trainer.records.columns import Named, fields_of
from trainer.records.table import HEADER_WITHIN, Row, Table, Unreadable, count_lines, lines_of

_SEPARATORS = ",;\t|"


def csv_table(text: str, named: Named) -> Table:
    top = list(islice(lines_of(text), HEADER_WITHIN))

    def best_header(separator: str) -> tuple[int, int]:
        """The most fields that a line names when split this way, and its number of cells."""
        rows = (_cells(line, separator) for line in top)
        scores = ((sum(bool(fields_of(cell, named)) for cell in row), len(row)) for row in rows)
        return max(scores, default=(0, 0))

    separator = max(_SEPARATORS, key=best_header)
    return Table(partial(_rows, text, separator, best_header(separator)[1]), count_lines(text))


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _rows(text: str, separator: str, width: int) -> Iterator[Row]:
    # The last, empty line shows up a quotation mark left open on the one before.
    ahead, behind = tee(chain(lines_of(text), ["\n"]))
    reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True)
    line = 0
    for first in behind:
        line += 1
        try:
            row = next(reader)
        except csv.Error:  # a quotation mark left open has swallowed more than a cell may hold
            row = None
        if reader.line_num == line and row is not None:
            yield line, row
            continue
        lines = [first, *islice(behind, reader.line_num - line)]
        if row is not None and _is_one_row(lines, separator, width):
            yield line, row
        else:
            yield from _line_by_line(lines, line, separator)
        line = reader.line_num


def _is_one_row(lines: list[str], separator: str, width: int) -> bool:
    """Whether lines are joined by a cell with line breaks in it, and not by a stray quote."""
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return sum(line.count(separator) >= width - 1 for line in lines) < 2


def _line_by_line(lines: list[str], first: int, separator: str) -> Iterator[Row]:
    for number, line in enumerate(lines, first):
        row = _cells(line.rstrip("\r\n") + "\n", separator)
        if row and row[-1].endswith("\n"):
            yield number, Unreadable(number, "A quotation mark is not closed. Remove or close it.")
        else:
            yield number, row
