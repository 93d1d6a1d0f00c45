"""Dated backups, made while others go on writing."""

from contextlib import contextmanager, nullcontext
from datetime import date, timedelta
from functools import partial

import pytest

from tests.trainees import plan, sit_logged
from trainer.app.desk.keeping import dated_backups, keep_a_backup, needs_a_backup
from trainer.store import backup
from trainer.store.database import open_database, path_of

MONDAY = date(2026, 3, 2)


@pytest.fixture
def db(home):
    with open_database(home / "croupier.db") as db:
        yield db


def answer_one(db):
    sit_logged(db, "Ana", plan("totals", count=1))


def test_only_work_calls_for_a_backup(db):
    shared, path = partial(nullcontext, db), path_of(db)
    assert not needs_a_backup(shared, path)
    answer_one(db)
    assert needs_a_backup(shared, path)
    keep_a_backup(shared, path, MONDAY)
    assert not needs_a_backup(shared, path)
    answer_one(db)
    assert needs_a_backup(shared, path)


def test_seven_days_are_kept_and_other_files_are_left_alone(db, home):
    (home / "backups").mkdir()
    (home / "backups" / "mine-2020-01-01.db").touch()
    days = [MONDAY + timedelta(days) for days in range(9)]
    for day in [*days, date(2001, 1, 1)]:  # at last, the clock is wrong
        keep_a_backup(partial(nullcontext, db), path_of(db), day)
    assert [it.day for it in dated_backups(path_of(db))] == [*days[:2:-1], date(2001, 1, 1)]
    assert (home / "backups" / "mine-2020-01-01.db").exists()


@pytest.mark.parametrize("writer", ["the class", "another program"])
def test_answers_are_given_between_the_steps_of_a_backup(db, monkeypatch, writer):
    monkeypatch.setattr(backup, "_PAGES_A_STEP", 8)
    answer_one(db)

    @contextmanager
    def shared():
        with nullcontext(db) if writer == "the class" else open_database(path_of(db)) as other:
            answer_one(other)
        yield db

    path = keep_a_backup(shared, path_of(db), MONDAY)
    with open_database(path) as copy:
        assert copy["answers"].count == db["answers"].count > 5
