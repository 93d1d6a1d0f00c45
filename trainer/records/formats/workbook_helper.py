"""A script that takes a workbook's bytes and gives each sheet's rows, as JSON.

It runs as a process of its own because calamine, given a damaged workbook or a stray cell far
from the rest, can end the whole process instead of raising an error.
"""

import io
import sys

import msgspec
from python_calamine import CalamineWorkbook, SheetTypeEnum

_MOST_MEMORY = 4 << 30
_MOST_CELLS = 50_000_000


def _sheets(data: bytes) -> dict[str, list[msgspec.Raw]]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = {}
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name)
        if sheet.height * sheet.width > _MOST_CELLS:
            raise MemoryError
        sheets[about.name] = [
            msgspec.Raw(msgspec.json.encode([number, list(map(_cell, row))]))
            for number, row in enumerate(sheet.iter_rows() if sheet.height else (), 1)
            if row.count("") < len(row)
        ]
    return sheets


def _cell(value: object) -> float | str:
    return value if isinstance(value, float) else str(value)


if __name__ == "__main__":
    if sys.platform == "linux":  # which promises more memory than it has
        import resource

        if resource.getrlimit(resource.RLIMIT_AS)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, resource.RLIM_INFINITY))
    sys.stdout.buffer.write(msgspec.json.encode(_sheets(sys.stdin.buffer.read())))
