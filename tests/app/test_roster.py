"""Lists of names as people keep them, and what they do to a group's roster."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from tests.trainees import Clock
from trainer.app import groups, people
from trainer.app.name_lists import read_names, read_pasted
from trainer.app.roster import add_to_roster, allow_others
from trainer.errors import CroupierError
from trainer.files import HOUSES
from trainer.practice.course.course_file import course_in_use
from trainer.records.formats.opening import Upload
from trainer.store.database import open_database
from trainer.store.school import school_of
from trainer.store.trainees import known_trainee

NOW = Clock()()
NUMBERED = [("Ana Silva", "00417"), ("Bo Chen", "00032")]
NAMES = [("Ana Silva", ""), ("Bo Chen", "")]


def read(content):
    return read_pasted(content) if isinstance(content, str) else read_names(Upload("list", content))


def people_in(content):
    return [(each.name, each.staff_number) for each in read(content).people]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Staff number\nAna Silva,00417\nBo Chen,00032\n",
        "Spring intake 2026;;\n;;\nEmployee ID;Full name;Phone\n00417;Ana Silva;5\n00032;Bo Chen;6",
        "No.\tSurname\tFirst name\tStaff No\n1\tSilva\tAna\t00417\n2\tChen\tBo\t00032\nTotal\t2",
        "Nombre;Apellidos;Nº de empleado\r\nAna;Silva;00417\r\nBo;Chen;00032\r\n",
        "id,name,staff_number\n0a1b2c3d,Ana Silva,00417\n1a2b3c4d,Bo Chen,00032",
        'Name,Surname,ID\nAna,Silva,\'00417\n\nName,Surname,ID\nBo,Chen,"=""00032"""',
        "Trainees\n00417,Ana Silva\n00032,Bo Chen",
        "Class list\n1;Ana;Silva;00417;2026-03-02\n2;Bo;Chen;00032;2026-03-02",
        "Ana Silva 00417\nBo Chen (00032)",
        "00417 - Ana Silva\nBo  Chen, 00032",
    ],
)
def test_names_with_staff_numbers(text):
    assert people_in(text) == NUMBERED


@pytest.mark.parametrize(
    "text",
    [
        "Ana Silva\n\n  Bo Chen \n",
        "1. Ana Silva\n2. Bo Chen",
        "#,Trainee,Email\n1,Ana Silva,a@example.org\n2,Bo Chen,b@example.org",
        "Ana,Silva\nBo,Chen",
        "\ufeffNAME\r\nAna Silva\r\nBo Chen".encode("utf-16-le"),
    ],
)
def test_names_alone(text):
    assert people_in(text) == NAMES


def test_names_that_look_like_something_else_are_kept_whole():
    assert people_in("Silva, Ana;7\nNa;") == [("Silva, Ana", "7"), ("Na", "")]
    assert people_in("姓,名,工號\n陳,大文,007") == [("陳大文", "007")]
    assert people_in("Ana 2\nMing") == [("Ana 2", ""), ("Ming", "")]


def test_what_is_left_out_is_said():
    assert "Riverside" in read("Riverside\nAna,417\nBo,418\nCy,419").notes[0]
    notes = read("Spring intake\nAna,417\n,418\nTotal,2").notes
    assert sorted(note.split()[1] for note in notes) == ["1", "3", "4"]


@pytest.mark.parametrize(
    "text", ["Ana\n***", "Ana\n😀\n!!", "Ana\n12345", "Ana,417\n???,418", "Name\nAna\n%%"]
)
def test_a_line_that_is_no_name_is_left_out_however_short_the_list(text):
    names = read(text)
    assert [each.name for each in names.people] == ["Ana"]
    assert text.split("\n")[-1].replace(",", " ") in names.notes[-1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Ana Silva,Macau\nBo Chen,Taipa", "which column"),
        ("Ana, Bo, Chen", "which column"),
        ("Name,Staff no\nAna,1.23457E+11", "line 2"),
        ("Ana\n" + "B" * 41, "line 2"),
        ("Name,Staff no\n", "no names"),
        (b"%PDF-1.7", "PDF"),
        ("Ana\n" * 2001, "more than 2,000"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_refused_with_its_cause(content, cause):
    with pytest.raises(CroupierError, match=cause):
        read(content)


def test_a_workbook_keeps_the_zeros_that_it_shows():
    book = Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Spring")
    sheet.append(["Staff number", "Name"])
    for number, shown in [(417, "00000"), ("00032", "@"), (5, "General"), (1234, '"E"00\\-0')]:
        sheet.append([number, "Ana"])
        sheet.cell(sheet.max_row, 1).number_format = shown
    book.save(file := BytesIO())
    assert [it for _name, it in people_in(file.getvalue())] == ["00417", "00032", "5", "E123-4"]


def test_an_open_document_keeps_them_too():
    cell = '<table:table-cell office:value-type="{}"{}><text:p>{}</text:p></table:table-cell>'
    row = cell.format("string", "", "Ana") + cell.format("float", ' office:value="417"', "00417")
    with ZipFile(file := BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        table = (
            f'<table:table table:name="A"><table:table-row>{row}</table:table-row></table:table>'
        )
        book.writestr("content.xml", f"<office:document-content>{table}</office:document-content>")
    assert people_in(file.getvalue()) == [("Ana", "00417")]


# The roster


@pytest.fixture
def db(home):
    with open_database(home / "croupier.db") as db:
        db.execute("PRAGMA synchronous = OFF")
        yield db


def group(db, name="Spring"):
    return groups.add_group(db, name, course_in_use(), HOUSES.find("standard"), NOW)


def add(db, to, text):
    """Gives the roster."""
    add_to_roster(db, to, read(text).people, NOW)
    return sorted((each.name, each.staff_number) for each in school_of(db).members(to.id))


def test_the_same_list_twice_adds_nobody_whatever_has_changed_since(db):
    spring, autumn = group(db), group(db, "Autumn")
    text = "Ana,007\nAna,008\nana,007\nBo\nBO\nCy\nDi,9"
    assert add(db, spring, text) == [
        ("Ana", "007"),
        ("Ana", "008"),
        ("Bo", ""),
        ("Cy", ""),
        ("Di", "9"),
    ]
    people.rename(db, known_trainee(db, "Bo"), "Bo Chen", NOW)
    for name in ("Cy", "Di"):
        groups.move(db, known_trainee(db, name), autumn, NOW)
    before = school_of(db).trainees
    add(db, spring, text)
    add(db, spring, text.replace("00", ""))  # as Excel saves it again
    assert school_of(db).trainees == before


def test_someone_who_has_joined_gets_their_number_unless_it_could_be_anothers(db):
    add(db, spring := group(db), "Ana\nBo")
    roster = add(db, spring, "Ana,417\nBo,21\nBo,22")
    assert roster == [("Ana", "417"), ("Bo", ""), ("Bo", "21"), ("Bo", "22")]


def test_a_staff_number_is_one_persons(db):
    add(db, spring := group(db), "Ana Silva,417")
    assert add(db, spring, "Bo,417\nSilva Ana,0418") == [
        ("Ana Silva", "417"),
        ("Silva Ana", "0418"),
    ]
    with pytest.raises(CroupierError, match="Lines 1 and 2"):
        add(db, spring, "Cy,50\nDi,50")


def test_a_graduate_comes_back_by_their_number_and_a_namesake_is_new(db):
    spring, autumn = group(db), group(db, "Autumn")
    add(db, spring, "Ana,417\nBo")
    groups.archive(db, spring, NOW)
    assert add(db, autumn, "Ana,417\nBo") == [("Ana", "417"), ("Bo", "")]
    assert [each.name for each in school_of(db).trainees] == ["Ana", "Bo", "Bo"]
    with pytest.raises(CroupierError, match="archived"):
        add(db, spring, "Cy")


def test_a_roster_shuts_others_out_until_the_instructor_says_otherwise(db):
    add(db, spring := group(db), "Ana")
    assert not school_of(db).groups[spring.id].open_to_others
    allow_others(db, spring, NOW, allowed=True)
    add(db, spring, "Bo")
    assert school_of(db).groups[spring.id].open_to_others


def test_the_command_imports_a_file(croupier, tmp_path):
    (tmp_path / "names.csv").write_bytes("Name;Staff number\nJosé;00417".encode("cp1252"))
    croupier("groups", "add", "Spring")
    said = [
        croupier("trainees", "import", tmp_path / "names.csv", "--group", "spring") for _ in "12"
    ]
    assert ["Added 1" in each.output for each in said] == [True, False]
    assert croupier("trainees").output.splitlines()[2].split()[:3] == ["José", "00417", "Spring"]
