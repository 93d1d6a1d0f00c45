import shutil
from pathlib import Path

import pytest

from tests.trainees import plan, sit_logged
from trainer.cli.options import files_named
from trainer.errors import CroupierError
from trainer.files import BUILT_IN, writing
from trainer.store.database import open_database

WRITERS = {
    "verify": ("verify", "shift.csv", "--output"),
    "worksheet": ("worksheet", "totals", "--count", "1", "--html"),
    "report": ("report", "--html"),
    "export": ("export", "--output"),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, home):
    monkeypatch.chdir(shutil.copytree(BUILT_IN / "data" / "examples", tmp_path / "examples"))
    shutil.copy(BUILT_IN / "data" / "houses" / "ez.toml", "house.txt")
    with open_database(home / "croupier.db") as db:
        sit_logged(db, "Ana", plan("totals", count=1))
    shutil.copy(home / "croupier.db", "class.db")


def contents():
    return {path: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize("command", WRITERS)
def test_an_output_replaces_an_earlier_report_and_nothing_else(croupier, command):
    before = contents()
    for name in (*before, ""):
        refused = croupier(*WRITERS[command], name)
        assert (refused.exit_code, refused.stdout) == (2, "")
    assert contents() == before
    for _ in range(2):
        assert croupier(*WRITERS[command], "new").exit_code < 2


def test_findings_that_are_being_checked_are_not_replaced(croupier):
    croupier("verify", "shift.csv", "--output", "found.csv")
    assert "being read" in croupier("verify", "found.csv", "--output", "./found.csv").stderr


def test_a_paper_is_not_written_if_its_key_cannot_be(croupier):
    shutil.copy("house.txt", "paper-key.html")
    assert croupier(*WRITERS["worksheet"], "paper.html").exit_code == 2
    assert not Path("paper.html").exists()


def test_writing_that_fails_half_way_leaves_the_old_file():
    before = contents()
    with pytest.raises(CroupierError, match="close it"), writing(Path("shift.csv")) as file:
        file.write("half")
        raise PermissionError(13, "Permission denied")
    assert contents() == before


def test_wildcards_are_expanded_only_where_no_file_has_the_name():
    for name in ("hands[1].csv", "hands1.csv", "hands2.csv", "~$hands1.csv"):
        Path(name).touch()
    assert files_named(["hands[1].csv", "hands[2].csv"]) == [
        Path("hands[1].csv"),
        Path("hands[2].csv"),
    ]
    assert files_named(["*hands?.csv"]) == [Path("hands1.csv"), Path("hands2.csv")]


def test_use_takes_a_wildcard(croupier):
    assert "Added the house" in croupier("use", "hou*.txt").stdout


def test_a_forced_backup_replaces_a_database_but_not_a_house(croupier):
    assert croupier("backup", "--force", "house.txt").exit_code == 2
    assert croupier("backup", "--force", "class.db").exit_code == 0
