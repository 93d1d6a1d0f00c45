"""Rows of text, separated by commas, semicolons, tabs or bars."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice, tee

from trainer.language import _
from trainer.records.cells.cards import has_two_hands
from trainer.records.columns import fields_of
from trainer.records.formats.sheet import (
    HEADER_WITHIN,
    Sheet,
    SheetRow,
    Unreadable,
    count_lines,
    lines_of,
)
from trainer.records.layout import Layout

_SEPARATORS = ",;\t|"
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " "}
_UNIT_SEPARATOR = "\x1f"
_TEXT = re.compile(r"\w")
_STRETCH = 64  # lines

_reader = partial(csv.reader, skipinitialspace=True)


def csv_sheet(text: str, layout: Layout) -> Sheet:
    separators = _SEPARATORS
    if given := layout.separator:
        separators = _SEPARATOR_NAMES.get(given.lower(), given)
        if len(separators) > 1:  # `csv` takes one character
            text, separators = text.replace(given, _UNIT_SEPARATOR), _UNIT_SEPARATOR
    top = list(islice(filter(_TEXT.search, lines_of(text)), HEADER_WITHIN))

    def best_header(separator: str) -> tuple[int, int]:
        """The most fields that a line names when split this way, and its number of cells."""
        rows = (_cells(line, separator) for line in top)
        scores = (
            (sum(bool(fields_of(cell, layout.columns)) for cell in row), len(row)) for row in rows
        )
        return max(scores, default=(0, 0))

    separator = max(separators, key=best_header)
    rows = partial(_rows, text, separator, best_header(separator)[1])
    return Sheet(rows, count_lines(text), separator=separator)


def _cells(line: str, separator: str) -> list[str]:
    return next(_reader([line], delimiter=separator))


def _rows(text: str, separator: str, width: int) -> Iterator[SheetRow]:
    lines = lines_of(text)
    if '"' in text:
        lines = (_with_dittos(line, separator, width) if '"' in line else line for line in lines)
    return chain.from_iterable(_stretches(lines, separator, width))


def _with_dittos(line: str, separator: str, width: int) -> str:
    """A ditto mark typed into a text file is a bare quotation mark, which `csv` would pair up."""
    cells = list(map(str.strip, line.split(separator)))
    if len(cells) == width and cells.count('"') == line.count('"'):
        return line.replace('"', "〃")
    return line


def _stretches(lines: Iterator[str], separator: str, width: int) -> Iterator[Iterable[SheetRow]]:
    """Rows a stretch at a time. Nearly always, each line is one row and needs no closer look."""
    done = 0
    while stretch := list(islice(lines, _STRETCH)):
        try:
            # The last, empty line shows up a quotation mark left open on the one before.
            rows = list(_reader([*stretch, "\n"], delimiter=separator))
        except csv.Error:
            rows = []
        if len(rows) > len(stretch):
            yield enumerate(rows[:-1], done + 1)
            done += len(stretch)
            continue
        end = done + len(stretch)
        for taken, row in _with_lines(chain(stretch, lines, ["\n"]), separator):
            if row is not None and _is_one_row(taken, separator, width):
                yield [(done + 1, row)]
            else:
                yield _line_by_line(taken, done + 1, separator)
            done += len(taken)
            if done >= end:
                break


def _with_lines(
    lines: Iterator[str], separator: str
) -> Iterator[tuple[list[str], list[str] | None]]:
    """Each row's lines, and its cells; None if one cell has swallowed more than it may hold."""
    ahead, behind = tee(lines)
    reader = _reader(ahead, delimiter=separator)
    for first in behind:
        start = reader.line_num + 1
        try:
            row = next(reader)
        except csv.Error:
            row = None
        yield [first, *islice(behind, reader.line_num - start)], row


def _is_one_row(lines: list[str], separator: str, width: int) -> bool:
    """Whether lines are joined by a cell with line breaks in it, and not by a stray quote."""
    try:
        list(_reader(lines, delimiter=separator, strict=True))
    except csv.Error:
        return False
    return sum(line.count(separator) >= width - 1 or has_two_hands([line]) for line in lines) < 2


def _line_by_line(lines: list[str], first: int, separator: str) -> Iterator[SheetRow]:
    for number, line in enumerate(lines, first):
        row = _cells(line.rstrip("\r\n") + "\n", separator)
        if row and row[-1].endswith("\n"):
            message = _("A quotation mark is not closed. Remove or close it.")
            yield number, Unreadable(number, message)
        else:
            yield number, row
