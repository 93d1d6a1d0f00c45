"""Reading names and staff numbers, as people paste them or keep them in a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice, pairwise
from pathlib import Path
from typing import Literal, NamedTuple
from unicodedata import combining, east_asian_width, normalize

from trainer.errors import CroupierError
from trainer.files import file_error
from trainer.language import _, figure, listed, sentences
from trainer.records.cells.spellings import MERGED
from trainer.records.formats.opening import Upload, open_sheets
from trainer.records.formats.sheet import Number, Sheet, Unreadable
from trainer.records.formats.zeros import as_shown
from trainer.records.layout import Layout
from trainer.store.trainees import clean_name
from trainer.words import printable, quoted

LARGEST_LIST = 5_000_000  # bytes
MOST_NAMES = 2_000
LONGEST_NUMBER = 30

Role = Literal["name", "first", "middle", "last", "person", "number", "any-number"]

# A heading is made of one role's words, and perhaps some of these.
_PERSON = "staff employee emp trainee student dealer candidate payroll personnel empleado alumno"
_LITTLE = "of the s de del y and"
_NAME = "name names nombre nombres"
_NUMBER = "id no nr n num number numero code codigo # badge 编号 編號 号码 號碼"
_ROLES: dict[Role, str] = {
    "first": "first given forename firstname 名 名字",
    "middle": "middle",
    "last": "last family surname lastname apellido apellidos paterno materno 姓 姓氏",
    "name": f"{_NAME} full fullname completo english chinese 姓名 中文姓名 英文姓名 学员 學員",
    "number": "staffid employeeid legajo matricula 工号 工號 员工编号 員工編號 员工号 員工號",
}
_TITLE = re.compile(
    r"(?i)\b(intake|class|course|group|list|roster|trainees|students|lista|grupo|curso)\b"
    r"|\b20\d\d\b|[:：]$|^sep=|^#|名[单單]"
)
_FOOT = re.compile(r"(?i)(grand )?total\b|合[计計]|[总總][计計]")
_BULLET = re.compile(r"^(\d{1,3}[.)、]|[-•*–])\s*(?=[^\W\d])")
_CODE = r"[A-Za-z]{0,4}-?\d[\w/-]*"
_WITH_A_NUMBER = (
    re.compile(rf"(?P<name>\D+?)[ (-]+(?=\S{{3}})(?P<number>{_CODE})\)?"),
    re.compile(rf"(?=\S{{3}})(?P<number>{_CODE})[ -]+(?P<name>\D+)"),
)
_NO_NUMBER = ("-", "–", "—", "?", "n/a", "na", "none", "tbc", "tba", "tbd")
_SEVERAL = 3
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class Listed(NamedTuple):
    line: int
    name: str
    staff_number: str = ""


class NameList(NamedTuple):
    people: list[Listed]
    notes: list[str]  # what was left out, or may have been misread


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class _Columns(NamedTuple):
    given: list[int]  # or the whole name's
    family: list[int]
    number: int | None


def read_file(path: Path) -> NameList:
    try:
        with path.open("rb") as file:
            return read_names(Upload(printable(str(path)), file.read(LARGEST_LIST + 1)))
    except OSError as error:
        raise file_error(path, "read", error) from None


def read_pasted(text: str) -> NameList:
    return _read(Upload("", text.encode("utf-8-sig", "replace")))


def read_names(file: Upload) -> NameList:
    try:
        return _read(file)
    except CroupierError as error:
        unread = _("{file} cannot be read as a list of names.", file=file.name)
        raise CroupierError(sentences(unread, str(error))) from None


def check_number(typed: str) -> str:
    # Excel writes a long number as 1.23457E+11, and so loses its last digits.
    if len(typed) > LONGEST_NUMBER or printable(typed) != typed or "E+" in typed.upper():
        raise CroupierError(_("{typed} cannot be a staff number.", typed=quoted(typed)))
    return typed


def _read(file: Upload) -> NameList:
    if len(file.data) > LARGEST_LIST:
        raise CroupierError(_("It is too large for a list of names. Copy the names to a new file."))
    sheets, remarks = open_sheets(Upload(file.name, as_shown(file.data)), Layout())
    if sheets and sheets[0].separator:  # a name may have a comma in it, so that is tried last
        split = (open_sheets(file, Layout(separator=it))[0][0] for it in "\t;|,")
        sheets = [max(split, key=_rows_with_columns)]
    tables = [(sheet, rows) for sheet in sheets if (rows := _rows(sheet))]
    tables.sort(key=lambda table: _header(table[1]) is None)
    people, notes = _people(tables[0][1]) if tables else ([], [])
    if not people:
        raise CroupierError(_("There are no names in it. Put one name on each line."))
    if tables[1:]:
        notes.append(_("Only the sheet {name} was read.", name=quoted(tables[0][0].name or "")))
    if file.data.startswith(_OLD_EXCEL) and any(type(it.staff_number) is Number for it in people):
        notes.append(_("If staff numbers begin with 0, save this file as .xlsx to keep the zeros."))
    return NameList(people, [*(remark.message for remark in remarks), *notes])


def _rows_with_columns(sheet: Sheet) -> int:
    rows = islice(sheet.rows(), MOST_NAMES)
    return sum(isinstance(cells, list) and len(cells) > 1 for _line, cells in rows)


def _rows(sheet: Sheet) -> list[_Row]:
    rows = []
    for line, cells in sheet.rows():
        if isinstance(cells, Unreadable):
            raise _at(line, cells.message)
        if any(tidied := [_tidied(cell) for cell in cells]):
            rows.append(_Row(line, tidied))
        if len(rows) > MOST_NAMES:
            most = figure(MOST_NAMES)
            raise CroupierError(_("It has more than {most} lines. Split it up.", most=most))
    return rows


def _tidied(cell: str) -> str:
    """People keep a number's zeros with an apostrophe, or as the formula ="00417"."""
    if isinstance(cell, Number):
        return cell
    text = "" if cell == MERGED else " ".join(cell.split())
    text = re.sub(r"""^(?:'|=")(\d\w*)"?$|^(\d+)\.0+$""", r"\1\2", text)
    return "" if text.casefold() in _NO_NUMBER and text != "Na" else _BULLET.sub("", text)


def _people(rows: list[_Row]) -> tuple[list[Listed], list[str]]:
    header = _header(rows)
    if header:
        body = [it for it in rows if it.line > header.line and it.cells != header.cells]
    else:
        body = _below_titles(rows)
    notes = [_left_out(row) for row in rows[: len(rows) - len(body)] if not header]
    notes += [_left_out(row) for row in body if _FOOT.match(row.filled[0])]
    body = [row for row in body if not _FOOT.match(row.filled[0])]
    if header and len(header.filled) > 1:
        columns = _by_heading(header, body)
    else:
        body = list(map(_parted, body))
        columns = _by_contents(body)
    people = []
    for row in body:
        number = "" if columns.number is None else row.at(columns.number)
        if not any(map(str.isalpha, name := _name(row, columns))):
            notes.append(_left_out(row))
            continue
        try:
            people.append(Listed(row.line, clean_name(name), check_number(number)))
        except CroupierError as error:
            raise _at(row.line, str(error)) from None
    return people, notes


def _name(row: _Row, columns: _Columns) -> str:
    given, family = (" ".join(map(row.at, each)).strip() for each in columns[:2])
    if all(east_asian_width(char) == "W" for char in (given + family).replace(" ", "")):
        return (family + given).replace(" ", "") if columns.given[1:] or family else given
    return f"{given} {family}"


def _below_titles(rows: list[_Row]) -> list[_Row]:
    """Where several rows follow that all have a number, a title is whatever has none."""

    def has_none(row: _Row) -> bool:
        return not any(map(_is_a_code, _parted(row).filled))

    rows = list(dropwhile(_is_a_title, rows))
    rest = list(dropwhile(has_none, rows))
    worded = [row for row in rest if any(map(str.isalpha, "".join(row.cells)))]
    return rest if len(worded) >= _SEVERAL and not any(map(has_none, worded)) else rows


def _is_a_title(row: _Row) -> bool:
    return len(row.filled) == 1 and bool(_TITLE.search(row.filled[0]))


def _left_out(row: _Row) -> str:
    return _("Line {line} was left out: {text}", line=row.line, text=quoted(" ".join(row.filled)))


def _at(line: int, message: str) -> CroupierError:
    return CroupierError(sentences(_("Look at line {line}.", line=line), message))


# With headings


def _header(rows: list[_Row]) -> _Row | None:
    """Of the rows that name a column of names, the one that names most columns."""
    roles = [(row, set(filter(None, map(_role, row.cells)))) for row in rows[:30]]
    naming = [each for each in roles if each[1] & {"name", "first", "last", "person"}]
    return max(naming, key=lambda it: (len(it[1]), len(it[0].filled)))[0] if naming else None


def _role(heading: str) -> Role | None:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_|\(.*\)|[º°]", " ", heading)
    plain = "".join(char for char in normalize("NFKD", spaced) if not combining(char))
    words = set(re.findall(r"\w+|#", plain.casefold())) - set(_LITTLE.split())
    own = words - set(_PERSON.split())
    if not own:
        return "person" if words else None
    if own <= set(_NUMBER.split()):
        return "number" if own != words or "badge" in own else "any-number"
    for role, known in _ROLES.items():
        if own & set(known.split()) and own <= {*known.split(), *_NAME.split()}:
            return role
    return "name" if own <= {*" ".join(_ROLES.values()).split()} else None


def _by_heading(header: _Row, body: list[_Row]) -> _Columns:
    def having(*roles: Role) -> Iterator[int]:
        for role in roles:
            yield from (at for at, cell in enumerate(header.cells) if _role(cell) == role)

    def worded(*roles: Role) -> list[int]:
        return [at for at in having(*roles) if _holds(body, at) == "words"]

    numbers = [*having("number")]
    numbers += [at for at in having("any-number", "person") if _holds(body, at) == "numbers"]
    number, whole = next(iter(numbers), None), worded("name", "person")[:1]
    first, last = worded("first")[:1], worded("last")
    # Beside a column of surnames, "Name" is the first name, unless it has the surname too.
    if whole and (not last or all(row.at(last[0]) in row.at(whole[0]) for row in body)):
        return _Columns(whole, [], number)
    return _Columns([*(first or whole), *worded("middle")], last, number)


# With none


def _parted(row: _Row) -> _Row:
    """As in "Ana Silva 00417"."""
    for pattern in _WITH_A_NUMBER if len(row.cells) == 1 else ():
        if found := pattern.fullmatch(row.cells[0]):
            return _Row(row.line, [found["name"], found["number"]])
    return row


def _by_contents(body: list[_Row]) -> _Columns:
    holds = [_holds(body, at) for at in range(max((len(row.cells) for row in body), default=0))]
    names = [at for at, held in enumerate(holds) if held == "words"]
    numbers = [at for at, held in enumerate(holds) if held == "numbers"]
    # After a whole name, a second column is no surname.
    is_whole = names[1:] and sum(" " in row.at(names[0]) for row in body) > len(body) / 2
    strays = [row for row in body if names and not any(map(row.at, names))]
    if is_whole or names[2:] or numbers[1:] or any(not _is_a_code(it.filled[0]) for it in strays):
        raise CroupierError(
            _(
                "It is not clear which column is which, in {cells}. Give each person a line, "
                'and put the headings "Name" and "Staff number" above their columns.',
                cells=listed(map(quoted, max((row.filled for row in body), key=len)[:5])),
            )
        )
    return _Columns(names, [], next(iter(numbers), None))


def _holds(body: list[_Row], column: int) -> Literal["words", "numbers"] | None:
    """None for dates, addresses and the numbers of the rows."""
    cells = [row.at(column) for row in body if any(map(str.isalnum, row.at(column)))]
    if sum(map(_is_a_code, cells)) > len(cells) / 2:
        counts = [int(cell) for cell in cells if re.fullmatch(r"[1-9]\d{0,3}", cell)]
        rises = all(later > earlier for earlier, later in pairwise(counts))
        is_a_count = counts[:1] == [1] and rises and counts[-1] <= 2 * len(cells) == 2 * len(counts)
        return None if is_a_count else "numbers"
    worded = (re.match(r"[^@\d]*[^\W\d][^@]*$", cell) for cell in cells)
    return "words" if sum(map(bool, worded)) >= len(cells) / 2 > 0 else None


def _is_a_code(cell: str) -> bool:
    return bool(re.fullmatch(_CODE, cell)) and not re.fullmatch(r"\d+[/-]\w+[/-]\d+", cell)
