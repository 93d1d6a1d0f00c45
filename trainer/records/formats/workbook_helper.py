"""A script that takes a workbook's bytes and gives each sheet's rows, as JSON.

It runs as a process of its own because calamine, given a damaged workbook or a stray cell far
from the rest, can end the whole process instead of raising an error.
"""

import io
import re
import sys
from contextlib import suppress
from zipfile import BadZipFile, ZipFile

import msgspec
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum

STARTED = b"started\n"

_MOST_CELLS = 50_000_000
# calamine keeps a place for every cell between the first and the last, however few are filled.
_LEAST_MEMORY = 300 << 20
_MEMORY_PER_BYTE = 300
_MOST_MEMORY = 4 << 30
_LARGEST_PART = 1 << 30  # bytes, once unpacked

# calamine gives an error such as #REF! as an empty cell, so each is first marked as text.
_ERRORS = (
    (re.compile(rb' t="e"(?=[^<>]*>)'), b' t="str"'),
    (re.compile(rb' office:string-value="" calcext:value-type="error"'), b""),
)


def sheets_as_json(data: bytes) -> bytes:
    """Each sheet's rows with their numbers. A cell that is merged with the one above is true."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(_with_errors_as_text(data)))
    names = [about.name for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
    return msgspec.json.encode({name: _rows(book.get_sheet_by_name(name)) for name in names})


def _with_errors_as_text(data: bytes) -> bytes:
    with suppress(BadZipFile):  # an older format, or damage for calamine to find
        book = ZipFile(io.BytesIO(data))
        if any(part.file_size > _LARGEST_PART for part in book.infolist()):
            raise MemoryError
        parts = map(book.read, book.namelist())
        if any(error.search(part) for part in parts for error, _ in _ERRORS):
            copy = io.BytesIO()
            with ZipFile(copy, "w") as mended:
                for name in book.namelist():
                    part = book.read(name)
                    for error, text in _ERRORS:
                        part = error.sub(text, part)
                    mended.writestr(name, part)
            return copy.getvalue()
    return data


def _rows(sheet: CalamineSheet) -> list[msgspec.Raw]:
    if sheet.height * sheet.width > _MOST_CELLS:
        raise MemoryError
    if sheet.start is None:
        return []
    merged: dict[int, list[int]] = {}  # for a row, the columns that go on from the row above
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if 0 <= (column := left - sheet.start[1]) < sheet.width:
            for row in range(top + 1, min(bottom, sheet.total_height) + 1):
                merged.setdefault(row, []).append(column)
    rows = []
    for row, values in enumerate(sheet.iter_rows()):
        if values.count("") < len(values):
            cells: list[object] = [it if isinstance(it, float) else str(it) for it in values]
            for column in merged.get(row, ()):
                cells[column] = True
            rows.append(msgspec.Raw(msgspec.json.encode([row + 1, cells])))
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
