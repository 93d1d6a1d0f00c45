"""A script that takes a workbook's bytes and gives each sheet's rows, as JSON.

It runs as a process of its own because calamine, given a damaged workbook or a stray cell far
from the rest, can end the whole process instead of raising an error.
"""

import io
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from zipfile import BadZipFile, ZipFile

import msgspec
from python_calamine import (
    CalamineWorkbook,
    MergedCellsNotSupported,
    SheetTypeEnum,
    SheetVisibleEnum,
)

STARTED = b"started\n"

_MOST_CELLS = 50_000_000
# calamine keeps a place for every cell between the first and the last, however few are filled.
_LEAST_MEMORY = 300 << 20
_MEMORY_PER_BYTE = 300
_MOST_MEMORY = 4 << 30
_LARGEST_PART = 1 << 30  # bytes, once unpacked
_NUMBERS = (float, int)  # .xls and .xlsb have both

# calamine gives an empty cell for a formula that was saved with no result. So each is first made
# text: `spellings.UNSAVED`.
_FORMULA = rb"<((?:\w+:)?)c\b([^<>]*)>\s*<\1f\b[^<>]*(?:/>|>[^<>]*</\1f>)\s*"
_UNSAVED = b"#FORMULA!"
# The same, in OpenDocument.
_OPEN_FORMULA = rb"(<table:table-cell(?![^<>]*value-type)[^<>]* table:formula=[^<>]*?)"
_OPEN_TEXT = rb'\1 office:value-type="string" office:string-value="%b"/>' % _UNSAVED


def _unsaved(cell: re.Match[bytes]) -> bytes:
    prefix, attributes = cell[1], cell[2]
    if b' t="str"' in attributes and re.search(rb"[<:]v\b", cell[0]):  # its result is ""
        return cell[0]
    attributes = re.sub(rb' t="\w+"', b"", attributes)
    value = b"<%bv>%b</%bv>" % (prefix, _UNSAVED, prefix)
    return b'<%bc%b t="str">%b</%bc>' % (prefix, attributes, value, prefix)


def _with_text(part: bytes, *, is_worked_out: bool) -> bytes:
    if any(sign in part for sign in (b"<f>", b"<f ", b":f>", b":f ")):
        # A program that cannot work formulas out may write 0 for each, and say so.
        zero = b"" if is_worked_out else rb"|<\1v>0</\1v>"
        part = re.sub(_FORMULA + rb"(?:<\1v\s*/>|<\1v></\1v>%b)?\s*</\1c>" % zero, _unsaved, part)
    return re.sub(_OPEN_FORMULA + b"(/>|></table:table-cell>)", _OPEN_TEXT, part)


def sheets_as_json(data: bytes) -> bytes:
    """Each sheet's numbered rows, and the hidden sheets. A cell merged with one above is true."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(_repaired(data)))
    sheets = [about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
    rows = {about.name: _rows(book, about.name) for about in sheets}
    hidden = [about.name for about in sheets if about.visible != SheetVisibleEnum.Visible]
    return msgspec.json.encode([rows, hidden])


def _repaired(data: bytes) -> bytes:
    with suppress(BadZipFile):  # an older format, or damage for calamine to find
        book = ZipFile(io.BytesIO(data))
        if any(part.file_size > _LARGEST_PART for part in book.infolist()):
            raise MemoryError
        about = (book.read(name) for name in book.namelist() if name.endswith("workbook.xml"))
        worked_out = not any(b'fullCalcOnLoad="1"' in part for part in about)
        parts = map(book.read, book.namelist())
        if any(_with_text(part, is_worked_out=worked_out) != part for part in parts):
            copy = io.BytesIO()
            with ZipFile(copy, "w") as mended:
                for name in book.namelist():
                    mended.writestr(name, _with_text(book.read(name), is_worked_out=worked_out))
            return copy.getvalue()
    return data


def _rows(book: CalamineWorkbook, name: str) -> list[msgspec.Raw]:
    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        ranges = sheet.merged_cell_ranges or []
    except MergedCellsNotSupported:  # in OpenDocument
        sheet, ranges = book.get_sheet_by_name(name, load_merged_cells=False), []
    if sheet.height * (sheet.total_width + 1) > _MOST_CELLS:
        raise MemoryError
    if sheet.start is None:
        return []
    merged: dict[int, list[int]] = {}  # for a row, the columns that go on from the row above
    for (top, left), (bottom, _) in ranges:
        if 0 <= (column := left - sheet.start[1]) < sheet.width:
            for row in range(top + 1, min(bottom, sheet.total_height) + 1):
                merged.setdefault(row, []).append(column)
    rows, margin = [], [""] * sheet.start[1]  # so that each column has its own letter
    written: Iterable[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for row, values in enumerate(written):
        if values.count("") < len(values):
            cells: list[object] = [it if type(it) in _NUMBERS else str(it) for it in values]
            for column in merged.get(row, ()):
                cells[column] = True
            rows.append(msgspec.Raw(msgspec.json.encode([row + 1, margin + cells])))
    return rows


def main() -> None:
    data = sys.stdin.buffer.read()
    sys.stdout.buffer.write(STARTED)
    sys.stdout.buffer.flush()
    if sys.platform == "linux":  # which promises more memory than it has
        import resource

        limit = min(_LEAST_MEMORY + _MEMORY_PER_BYTE * len(data), _MOST_MEMORY)
        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        if soft == resource.RLIM_INFINITY or soft > limit:
            resource.setrlimit(resource.RLIMIT_AS, (limit, hard))
    sys.stdout.buffer.write(sheets_as_json(data))


if __name__ == "__main__":
    main()
