import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.logs import UNUSABLE, answers_by_trainee, files_in, sql, write_log
from trainer.errors import CroupierError
from trainer.store.database import open_database, transaction


@pytest.mark.parametrize(("make", "words"), UNUSABLE)
def test_a_file_that_cannot_be_used_is_named_and_left_byte_for_byte(path, make, words):
    make(path)
    before = files_in(path.parent)
    with pytest.raises(CroupierError, match=rf"class\.db: .*{words}"), open_database(path):
        pass
    assert files_in(path.parent) == before


def test_reading_a_missing_database_creates_nothing(tmp_path):
    with open_database(tmp_path / "new" / "x.db", create=False) as db:
        assert db["answer_log"].count == 0
    assert list(tmp_path.iterdir()) == []


def test_opening_an_up_to_date_database_writes_nothing(path):
    before = write_log(path, "Ana").read_bytes()
    with open_database(path):
        pass
    assert path.read_bytes() == before


def test_the_empty_file_of_a_first_start_that_was_cut_short_is_used(path):
    path.touch()
    assert answers_by_trainee(write_log(path, "Ana")) == {"Ana": 3}


@pytest.mark.parametrize(
    "name", ["O'Neil #1 100%41 李.db", *[":memory:", "file:a?mode=ro"] * (os.name != "nt")]
)
def test_a_database_is_the_file_of_that_name_whatever_it_is_called(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    write_log(Path(name), "Ana")
    assert answers_by_trainee(tmp_path / name) == {"Ana": 3}


def test_the_one_file_holds_every_commit_and_each_waits_for_the_disk(path):
    with open_database(path) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("delete",)
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_ctrl_c_within_a_transaction_undoes_it_and_lets_go_of_the_lock(db, path):
    with pytest.raises(KeyboardInterrupt), transaction(db):
        db.execute("INSERT INTO last_trainee VALUES (1, 'Ana')")
        raise KeyboardInterrupt
    with closing(sqlite3.connect(path, timeout=0)) as other:
        other.execute("BEGIN EXCLUSIVE")
    assert sql(path, "SELECT * FROM last_trainee") == []
