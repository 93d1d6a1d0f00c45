"""The class's files go from the desk to a laptop, however the stick was filled."""

import os
from io import BytesIO
from zipfile import ZipFile, ZipInfo

import pytest

from tests.desk import own_files, save, write_exam
from tests.menus import open_row
from trainer.app.desk import Desk
from trainer.app.desk.course_editor import CourseEditor
from trainer.app.desk.stick import packed
from trainer.app.desk.table import TableEditor
from trainer.app.laptop import LaptopHome
from trainer.app.name_lists import Listed
from trainer.app.roster import add_to_roster
from trainer.app.views import Ask
from trainer.app.visit import Visit
from trainer.rules import load_house
from trainer.store.database import open_database
from trainer.store.trainees import all_trainees, trainee_named


@pytest.fixture(scope="module")
def download(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CROUPIER_HOME", str(home := tmp_path_factory.mktemp("desk")))
        patch.delenv("CROUPIER_HOUSE", raising=False)
        with open_database(home / "croupier.db") as db:
            save(TableEditor(desk := Desk(db), "ez"), {"name": "Riverside"})
            for title in ("Final", "Mock", "Secret"):
                write_exam(desk, title)
            save(CourseEditor(desk), {"title": "Riverside", "exam.final": "on"})
            return packed(desk, ["mock"])


@pytest.fixture
def stick(download, tmp_path, monkeypatch):
    """With the download on it. From here on, the user's folder is a laptop's."""
    stick = tmp_path / "MY STICK"
    stick.mkdir()
    (stick / "class-files.zip").write_bytes(download)
    monkeypatch.setenv("CROUPIER_HOME", str(tmp_path / "laptop"))
    return stick


def open_files(typed, tmp_path):
    """The home screen afterwards, or the refusal."""
    with open_database(tmp_path / "laptop.db") as db:
        visit = Visit(db)
        visit.show(home := LaptopHome(visit, trainee_named(db, "Ana"), load_house()))
        open_row(visit, "Open my instructor's files")
        visit.submit(visit.view, str(typed))
        if isinstance(visit.view, Ask):
            return visit.view.refusal
        visit.back()
        return home


def unpack(stick, into):
    with ZipFile(stick / "class-files.zip") as files:
        files.extractall(stick / into)
    (stick / "class-files.zip").unlink()
    return stick


WAYS = {
    "the stick": lambda stick: stick,
    "the zip, in quotes": lambda stick: f'"{stick / "class-files.zip"}" ',
    "inside the zip": lambda stick: stick / "class-files.zip" / "class-files",
    "unpacked on the stick": lambda stick: unpack(stick, "."),
    "unpacked twice over": lambda stick: unpack(stick, "class-files (1)"),
    "its folder": lambda stick: unpack(stick, ".") / "class-files",
    "a file in it": lambda stick: unpack(stick, ".") / "class-files" / "Read me.txt",
    "renamed": lambda stick: (unpack(stick, ".") / "class-files").rename(stick / "Week 1").parent,
}


@pytest.mark.parametrize("way", WAYS)
def test_a_laptop_gets_the_table_the_course_and_the_chosen_exams(stick, tmp_path, way):
    home = open_files(WAYS[way](stick), tmp_path)
    assert home.house.name == "Riverside"
    assert [each.exam.title for each in home.progress.exams][-1] == "Final"
    labels = [row.label for row in home.rows]
    assert "Mock" in labels
    assert "Secret" not in labels


def test_the_command_takes_the_same_folder(stick, croupier):
    assert croupier("use", unpack(stick, ".") / "class-files").exit_code == 0
    assert "Dragon 7" in croupier("rules").output


def test_the_newest_download_on_the_stick_is_used(desk, stick, tmp_path):
    os.utime(stick / "class-files.zip", (0, 0))
    (stick / "class-files (1).zip").write_bytes(packed(desk, []))  # with only what is built in
    assert open_files(stick, tmp_path).house.name == "Standard"


def test_a_name_in_the_zip_chooses_no_path(stick, tmp_path):
    with ZipFile(stick / "class-files.zip", "w") as files:
        files.writestr("../../..\\up.toml", load_house("ez").text)
    assert open_files(stick, tmp_path).house.key == "up"
    assert list(tmp_path.rglob("*up.toml")) == [tmp_path / "laptop" / "houses" / "up.toml"]


def zipped(name, text):
    with ZipFile(data := BytesIO(), "w") as files:
        files.writestr(name, text)
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"PK\3\4 cut short", "cannot be opened"),
        (zipped("holiday.jpg", ""), "holds no table, course or exam"),
        (zipped("big.toml", "#" * 200_000), "at most 100,000 bytes"),
        (None, "are not here"),
    ],
    ids=["damaged", "another", "huge", "none"],
)
def test_what_is_not_the_classs_files_changes_nothing(stick, tmp_path, data, words):
    (stick / "class-files.zip").unlink()
    if data:
        (stick / "class-files.zip").write_bytes(data)
    assert words in open_files(stick, tmp_path)
    assert own_files() == {}


def repacked(stick, name, text, day):
    with ZipFile(stick / "class-files.zip", "w") as files:
        files.writestr(ZipInfo(name, (2026, 3, day, 9, 0, 0)), text)


def test_older_class_files_replace_nothing_on_a_laptop(stick, tmp_path):
    decks = []
    for day in (4, 2, 6):
        text = f"decks = {day}\n{load_house('ez').text}"
        repacked(stick, "riverside.toml", text, day)
        decks.append(open_files(stick, tmp_path).house.decks)
    assert decks == [4, 4, 6]


def test_someone_whom_the_class_list_does_not_name_picks_themselves(desk, stick, tmp_path):
    listed = [Listed(1, "Ana Silva", "00417"), Listed(2, "=Bo")]
    add_to_roster(desk.db, desk.school.groups[desk.group], listed, desk.now())
    (stick / "class-files.zip").write_bytes(packed(desk, []))
    with open_database(tmp_path / "laptop.db") as db:
        visit = Visit(db)
        visit.show(LaptopHome(visit, trainee_named(db, "Ana"), load_house()))
        open_row(visit, "Open my instructor's files")
        visit.submit(visit.view, str(stick))
        visit.back()
        open_row(visit, "Ana Silva")
        assert visit.view.trainee.id == desk.members[1].id
        open_row(visit, "Change trainee")
        open_row(visit, "=Bo")
        assert [it.id for it in all_trainees(db)] == [it.id for it in desk.members]
