import shutil
import sqlite3
from contextlib import closing
from itertools import permutations

import pytest

from tests.store.logs import (
    DAMAGED_WITHIN,
    UNUSABLE,
    answers_by_trainee,
    contents,
    files_in,
    garbled_view,
    rename,
    sql,
    write_log,
)
from tests.trainees import begun, plan
from trainer.store.backup import write_backup
from trainer.store.database import open_database
from trainer.store.merge import Merged, RefusedFileError, merge_file
from trainer.store.openings import stop_session
from trainer.store.trainees import known_trainee, last_trainee, remove_trainee


@pytest.fixture
def theirs(tmp_path):
    return tmp_path / "theirs.db"


def added(db, path):
    additions = merge_file(db, path).additions
    return [(it.trainee.name, it.new, it.sessions, it.answers) for it in additions]


def test_any_order_and_any_number_of_times_give_the_same_log(tmp_path):
    first = write_log(tmp_path / "a.db", "Ana", "Anna")
    later = rename(write_log(shutil.copy(first, tmp_path / "b.db"), "Anna"), "Anna", "Bo", day=1)
    files = [first, later, write_log(tmp_path / "c.db", "Cy")]
    before, results = files_in(tmp_path), []
    for number, order in enumerate(permutations(files)):
        with open_database(merged := tmp_path / f"{number}.db") as db:
            db.execute("PRAGMA synchronous = OFF")
            for file in (*order, *order[: number % 3]):
                merge_file(db, file)
        results.append(contents(merged))
    assert results == [results[0]] * 6
    assert answers_by_trainee(merged) == {"Ana": 3, "Bo": 6, "Cy": 3}
    assert {file: file.read_bytes() for file in files} == before


def test_a_merge_says_what_it_added_and_whom_it_renamed(db, path, theirs):
    write_log(path, "Di")
    assert added(db, write_log(theirs, "Boo", count=2)) == [("Boo", True, 1, 2)]
    assert merge_file(db, rename(theirs, "Boo", "Bo")).renamed == (("Boo", "Bo"),)
    assert not merge_file(db, theirs).changed
    assert last_trainee(db).name == "Di"


def test_the_schools_name_for_a_trainee_stands_over_the_laptops(db, path, theirs):
    merge_file(db, write_log(theirs, "Anna"))
    rename(path, "Anna", "Ana")
    rename(write_log(theirs, "Anna"), "Anna", "Annie", day=9)
    assert added(db, theirs) == [("Ana", False, 1, 3)]


def test_a_file_handed_in_during_a_drill_is_completed_by_the_next(db, path, theirs, tmp_path):
    with open_database(theirs) as laptop:
        session = begun(laptop, "Ana", plan("totals", count=2))
        session.answer("?", 1)
        write_backup(laptop, tmp_path / "early.db")
        session.answer("?", 1)
    merge_file(db, tmp_path / "early.db")
    assert added(db, theirs) == [("Ana", False, 0, 1)]
    assert contents(path) == contents(theirs)


@pytest.mark.parametrize("restore", [False, True])
def test_a_removed_trainee_stays_removed_until_she_is_asked_for(db, path, theirs, restore):
    merge_file(db, write_log(theirs, "Zebedee", "Bo"))
    remove_trainee(db, known_trainee(db, "Zebedee"))
    before = write_log(theirs, "Zebedee", "Bo").read_bytes()
    merged = merge_file(db, theirs, restore=restore)
    assert [it.name for it in merged.erased] == ["Zebedee"]
    assert answers_by_trainee(path) == {"Bo": 6}
    assert b"Zebedee" not in path.read_bytes()
    assert theirs.read_bytes() == before
    for bring_back in (["zebedee"], []):
        assert not merge_file(db, theirs, restore=restore, bring_back=bring_back).erased
    assert contents(path)["answers"] == contents(theirs)["answers"]


def test_a_namesake_of_a_removed_trainee_comes_in(db, path, theirs):
    write_log(path, "Ana")
    remove_trainee(db, known_trainee(db, "Ana"))
    assert added(db, write_log(theirs, "Ana")) == [("Ana", True, 1, 3)]


def test_a_backup_knows_who_was_removed(db, path, tmp_path):
    write_log(path, "Ana", "Bo")
    write_backup(db, older := tmp_path / "older.db")
    remove_trainee(db, known_trainee(db, "Ana"))
    write_backup(db, newer := tmp_path / "newer.db")
    with open_database(tmp_path / "new-computer.db") as new:
        for backup in (newer, older):
            merge_file(new, backup, restore=True)
    assert answers_by_trainee(tmp_path / "new-computer.db") == {"Bo": 3}


def test_a_sitting_that_was_stopped_after_an_older_backup_is_finished_by_a_newer(
    db, path, theirs, tmp_path
):
    with open_database(theirs) as school:
        session = begun(school, "Ana", plan("totals", count=2))
        write_backup(school, tmp_path / "older.db")
        session.answer("?", 1), session.answer("?", 1)
    merge_file(db, tmp_path / "older.db", restore=True)
    stop_session(db, session.id)
    merge_file(db, theirs, restore=True)
    assert contents(path) == contents(theirs)


def test_merging_a_database_into_itself_changes_nothing(db, path):
    before = write_log(path, "Ana").read_bytes()
    assert merge_file(db, path.parent / "." / path.name) == Merged()
    assert path.read_bytes() == before


def without_a_table(path):
    sql(write_log(path, "Zed"), "DROP TABLE endings")


def without_a_column(path):
    sql(write_log(path, "Zed"), "ALTER TABLE answers DROP COLUMN underpaid")


def copied_in_the_middle_of_a_write(path):
    original = write_log(path.with_name("original.db"), "Zed")
    with closing(sqlite3.connect(original)) as writer:
        writer.execute("PRAGMA cache_size = 1")
        writer.execute("UPDATE answers SET expected = hex(zeroblob(50000))")
        shutil.copy(original, path)
        shutil.copy(f"{original}-journal", f"{path}-journal")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        *UNUSABLE,
        *DAMAGED_WITHIN,
        (garbled_view, "damaged"),
        (without_a_table, "damaged"),
        (without_a_column, "damaged"),
        (copied_in_the_middle_of_a_write, "cut short"),
        (lambda path: path.touch(), "empty"),
        (lambda path: path.mkdir(), "not a croupier database"),
        (lambda path: None, "cannot read it"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(db, path, theirs, make, words):
    make(theirs)
    before = files_in(path.parent)
    with pytest.raises(RefusedFileError, match=rf"theirs\.db: .*{words}"):
        merge_file(db, theirs)
    assert files_in(path.parent) == before


def test_a_file_that_disagrees_about_an_answer_is_refused_whole(db, path, theirs):
    merge_file(db, write_log(theirs, "Ana"))
    sql(write_log(theirs, "Bo"), "UPDATE answers SET response_ms = 1 WHERE rowid = 2")
    with pytest.raises(RefusedFileError, match="edited or damaged"):
        merge_file(db, theirs)
    assert answers_by_trainee(path) == {"Ana": 3}
