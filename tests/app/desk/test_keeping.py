"""Dated backups, made while others go on writing."""

from datetime import date, timedelta
from itertools import count

import pytest

from tests.trainees import plan, sit_logged
from trainer.app.desk.keeping import dated_backups, keep_a_backup, needs_a_backup
from trainer.store import backup
from trainer.store.database import open_database, path_of
from trainer.store.trainees import remove_trainee, trainee_named

MONDAY = date(2026, 3, 2)


def answer_one(db):
    sit_logged(db, "Ana", plan("totals", count=1))


def test_only_work_calls_for_a_backup(db):
    assert not needs_a_backup(db)
    answer_one(db)
    assert needs_a_backup(db)
    keep_a_backup(db, MONDAY)
    assert not needs_a_backup(db)
    answer_one(db)
    assert needs_a_backup(db)


def test_seven_days_are_kept_and_other_files_are_left_alone(db, home):
    (home / "backups").mkdir()
    (home / "backups" / "mine-2020-01-01.db").touch()
    (home / "backups" / "croupier-0a1b2c3d.partial").touch()
    days = [MONDAY + timedelta(days) for days in range(9)]
    for day in [*days, date(2001, 1, 1)]:  # at last, the clock is wrong
        keep_a_backup(db, day)
    assert [it.day for it in dated_backups(path_of(db))] == [*days[:2:-1], date(2001, 1, 1)]
    assert (home / "backups" / "mine-2020-01-01.db").exists()
    assert list((home / "backups").glob("*.partial")) == []


def everything_in(db):
    names = {table.name for table in db.tables} - {"this_computer", "_sqlite_migrations"}
    return {name: set(db.execute(f"SELECT * FROM {name}")) for name in names}


@pytest.mark.parametrize("removal_at", [None, 1, 3])
def test_the_backup_has_all_that_was_done_between_its_steps(db, monkeypatch, removal_at):
    sit_logged(db, "Bo", plan("totals", count=4))
    answer_one(db)
    steps = count(1)

    def meanwhile(seconds):
        step = next(steps)
        if step == removal_at:
            remove_trainee(db, trainee_named(db, "Bo"))
        if step < 5:
            answer_one(db)

    monkeypatch.setattr(backup, "_ROWS_A_STEP", {"sessions": 1, "answers": 2})
    monkeypatch.setattr(backup, "sleep", meanwhile)
    with open_database(keep_a_backup(db, MONDAY)) as copy:
        assert everything_in(copy) == everything_in(db)
        assert copy["answers"].count == (5 if removal_at else 9)
