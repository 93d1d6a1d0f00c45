import csv
import io
import os
import shutil
from pathlib import Path

import pytest

from tests.store.logs import UNUSABLE, answers_by_trainee, files_in, text, write_log

HEADER = (
    "id,session,trainee,drill,deal,exam,house,asked_at,kind,skill,side,player_cards,banker_cards,"
    "bet,stake,expected,given,correct,response_ms,timed"
)


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def log(home, tmp_path_factory):
    """Each test gets a copy of the first one's."""
    kept = tmp_path_factory.getbasetemp() / "logbook.db"
    if not kept.exists():
        write_log(kept, "Ana", "Bo")
    home.mkdir(exist_ok=True)
    return shutil.copyfile(kept, home / "croupier.db")


def rows(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_export_prints_the_view_in_the_order_of_answering(croupier, home):
    write_log(home / "croupier.db", "Bo", "Ana", count=11)
    output = croupier("export").stdout
    assert output.splitlines()[0] == HEADER
    assert [(row["trainee"], row["id"].split("-")[1]) for row in rows(output)] == [
        (name, str(number)) for name in ("Bo", "Ana") for number in range(1, 12)
    ]
    assert [row["trainee"] for row in rows(croupier("export", "ana").stdout)] == ["Ana"] * 11


def test_an_exported_file_opens_in_excel_with_names_as_text(croupier, home):
    write_log(home / "croupier.db", "李明", "=1+1", '<b>O\'Neil</b>, "Jr"', count=1)
    assert croupier("export", "--output", "log.csv").exit_code == 0
    data = Path("log.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf" + HEADER.encode() + b"\r\n")
    names = [row["trainee"] for row in rows(data.decode("utf-8-sig"))]
    assert names == ["李明", "'=1+1", '<b>O\'Neil</b>, "Jr"']


def test_with_no_database_there_is_nothing_to_list_export_or_copy(croupier, tmp_path):
    assert croupier("trainees").stdout.startswith("No trainees yet")
    assert croupier("export").stdout.splitlines() == [HEADER]
    assert "no such database" in croupier("backup", "copy.db").stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", ["export --output", "backup --force"])
def test_no_output_is_written_over_the_database(croupier, log, command):
    before = log.read_bytes()
    result = croupier(*command.split(), "home/../home/croupier.db")
    assert (result.exit_code, log.read_bytes()) == (2, before)
    assert "the database itself" in result.stderr


@pytest.mark.parametrize(
    "command",
    [
        "export Anna --output out",
        "backup out --trainee Anna",
        "trainees rename Anna Bo",
        "trainees remove Anna --yes",
    ],
)
def test_an_unknown_trainee_gets_a_hint_and_nothing_is_written(croupier, log, tmp_path, command):
    before = files_in(tmp_path)
    result = croupier(*command.split())
    assert (result.exit_code, files_in(tmp_path)) == (2, before)
    assert 'Did you mean "Ana"?' in result.stderr


def test_backup_says_what_it_wrote_and_replaces_a_file_only_with_force(croupier, log):
    wrote = croupier("backup", "in.db", "--trainee", "ana").stdout
    assert wrote == "Wrote 3 answers by Ana to in.db.\n"
    refused = croupier("backup", "in.db")
    assert (refused.exit_code, answers_by_trainee("in.db")) == (2, {"Ana": 3})
    assert "--force" in refused.stderr
    assert croupier("backup", "in.db", "--force").stdout == "Wrote 6 answers to in.db.\n"


def test_merge_names_a_bad_file_and_still_adds_the_good_ones(croupier, log):
    write_log(Path("a.db"), "Cy", "ana", count=2)
    text(Path("b.db"))
    write_log(Path("c.db"), "Di", count=1)
    result = croupier("merge", "a.db", "b.db", "c.db", "a.db", "--join-names")
    assert result.exit_code == 2
    assert result.stderr == "b.db: this is not a croupier database. Choose another file.\n"
    assert result.stdout.splitlines() == [
        "a.db: merged.",
        "  ana (new): 2 answers, 1 session",
        "  Cy (new): 2 answers, 1 session",
        '  Joined the trainees named "Ana".',
        "c.db: merged.",
        "  Di (new): 1 answer, 1 session",
        "a.db: nothing new.",
        "Added 5 answers from 3 files. 1 file could not be merged.",
    ]
    assert answers_by_trainee(log) == {"Ana": 5, "Bo": 3, "Cy": 2, "Di": 1}


def test_the_list_shows_names_as_text_with_their_counts_and_former_names(croupier, log):
    write_log(log, "[red]Cy", "Anna")
    renamed = croupier("trainees", "rename", "Anna", "ana").stdout
    assert renamed == '"Anna" is now "Ana", who has 6 answers.\n'
    assert [line.split() for line in croupier("trainees").stdout.splitlines()[2:5]] == [
        ["[red]Cy", "1", "3", "2026-03-02"],
        ["Ana", "2", "6", "2026-03-02", "Anna"],
        ["Bo", "1", "3", "2026-03-02"],
    ]


@pytest.mark.parametrize(
    ("typed", "status", "left"),
    [
        ("y\n", 0, {"Bo"}),
        ("n\n", 0, {"Ana", "Bo"}),
        ("\n", 0, {"Ana", "Bo"}),
        ("", 2, {"Ana", "Bo"}),
    ],
)
def test_remove_asks_first(croupier, log, typed, status, left):
    result = croupier("trainees", "remove", "ana", input=typed)
    assert "Erase Ana and 3 answers?" in result.stderr
    assert (result.exit_code, set(answers_by_trainee(log))) == (status, left)


@pytest.mark.parametrize("command", ["merge", "restore"])
def test_an_older_copy_brings_back_only_those_who_are_named(croupier, log, command):
    croupier("backup", "older.db")
    for name in ("Ana", "Bo"):
        croupier("trainees", "remove", name, "--yes")
    said = croupier(command, "older.db", "--bring-back", "bo").stdout
    assert "you erased them: Ana." in said
    assert answers_by_trainee(log) == {"Bo": 3}


def test_removing_a_former_name_does_not_erase_whoever_it_was_joined_to(croupier, log):
    croupier("trainees", "rename", "Bo", "Ana")
    result = croupier("trainees", "remove", "Bo", "--yes")
    assert (result.exit_code, answers_by_trainee(log)) == (2, {"Ana": 6})


@pytest.mark.parametrize(
    "command",
    [
        "trainees --db other.db remove Ana --yes",
        "trainees remove Ana --yes --db other.db",
    ],
)
def test_db_before_or_after_the_subcommand_beats_the_variable(croupier, log, monkeypatch, command):
    monkeypatch.setenv("CROUPIER_DB", str(log))
    other = write_log(Path("other.db"), "Ana", "Cy")
    croupier(*command.split())
    assert (answers_by_trainee(other), answers_by_trainee(log)) == ({"Cy": 3}, {"Ana": 3, "Bo": 3})


@pytest.mark.parametrize(("make", "words"), UNUSABLE)
def test_an_unusable_database_gets_one_line_and_is_untouched(croupier, log, tmp_path, make, words):
    make(tmp_path / "bad.db")
    before = files_in(tmp_path)
    for command in (
        "drill totals --plain --trainee Ana",
        "export --output out.csv",
        "backup out.db",
        "merge home/croupier.db",
        "trainees",
        "trainees rename Zed Bo",
        "trainees remove Zed --yes",
    ):
        result = croupier(*command.split(), "--db", "bad.db")
        [line] = result.output.splitlines()
        assert line.startswith("bad.db: ") and words in line
        assert (result.exit_code, files_in(tmp_path)) == (2, before)


def test_merging_a_folder_takes_its_logs_and_nothing_else(croupier, home):
    log = write_log(home / "croupier.db", "Ana")
    for file, name in {"b.DB": "Bo", "cy.sqlite": "Cy", "x.partial": "Di", "in/e.db": "Ed"}.items():
        write_log(home / file, name)
    for file in ("notes.txt", "._b.db", "Thumbs.db"):
        text(home / file)
    result = croupier("merge", home)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.endswith("Added 6 answers from 2 files.\n")
    assert answers_by_trainee(log) == {"Ana": 3, "Bo": 3, "Cy": 3}


def test_a_folder_with_nothing_to_merge_is_named(croupier):
    Path("stick").mkdir()
    result = croupier("merge", "stick")
    assert result.exit_code == 2
    assert result.stderr.startswith("stick: this folder has no files to merge.")


def test_on_a_drive_with_no_file_ids_other_files_are_still_other(croupier, log, monkeypatch):
    write_log(Path("cy.db"), "Cy")
    real_stat = Path.stat

    def with_no_id(path, **options):
        mode, _, *rest = real_stat(path, **options)
        return os.stat_result((mode, 0, *rest))

    monkeypatch.setattr(Path, "stat", with_no_id)
    assert croupier("merge", "cy.db").stdout.startswith("cy.db: merged.")
    assert croupier("backup", "cy.db", "--force").exit_code == 0
    assert "the database itself" in croupier("backup", log, "--force").stderr


def test_only_a_rename_that_joins_two_trainees_is_warned_of(croupier, log):
    assert croupier("trainees", "rename", "Bo", "Bob").stderr == ""
    assert croupier("trainees", "rename", "Bob", "Bo").stderr == ""
    assert 'joins "Bo" and "Ana"' in croupier("trainees", "rename", "Bo", "ana").stderr
    assert answers_by_trainee(log) == {"Ana": 6}
    croupier("trainees", "rename", "Bo", "Bo")
    assert answers_by_trainee(log) == {"Ana": 3, "Bo": 3}


@pytest.mark.parametrize(
    "harm", [lambda data: data[:9000], lambda data: bytes(4096) + data[4096:]], ids=["cut", "zeros"]
)
def test_a_damaged_database_says_how_to_get_the_backup_in(croupier, log, tmp_path, harm):
    kept = answers_by_trainee(log)
    shutil.copy(log, tmp_path / "backup.db")
    log.write_bytes(harm(log.read_bytes()))
    assert "Give that file another name" in croupier("restore", tmp_path / "backup.db").stderr
    aside = log.rename(tmp_path / "aside.db")
    assert croupier("restore", tmp_path / "backup.db").exit_code == 0
    assert answers_by_trainee(log) == kept
    assert "damaged. Use a backup of it" in croupier("restore", aside).stderr
