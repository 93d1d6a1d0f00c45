"""No wrong clock reorders what was done under right ones, or hides that someone has stopped."""

from datetime import UTC, date, datetime
from itertools import permutations

import pytest

from tests.trainees import Clock, plan, sit_logged
from trainer.app import standing
from trainer.app.people import give_mark, join_namesakes
from trainer.store.database import open_database
from trainer.store.merge import merge_file
from trainer.store.trainees import all_trainees, trainee_named

TODAY = date(2026, 3, 30)
YEARS_AHEAD, YEARS_BEHIND = (2031, 1, 1), (2019, 1, 1)


def at(*day):
    return datetime(*(day if day[1:] else (2026, 3, *day)), 9, tzinfo=UTC)


def overview(db):
    return standing.overview(db, trainee_named(db, "Ana"), TODAY, in_full=True)


def laptop(path, *sittings):
    """Each is a day, and the seed of a one-question exam."""
    exam = path.with_name("quiz.toml")
    exam.write_text('title = "Quiz"\ncount = 1\nskills.winner = 1\npass.winner.accuracy = 90\n')
    with open_database(path) as db:
        db.execute("PRAGMA synchronous = OFF")
        for day, seed in sittings:
            sit_logged(db, "Ana", plan(exam, seed=seed), clock=Clock(at(*day)))
    return path


@pytest.mark.parametrize("wrong", [YEARS_AHEAD, YEARS_BEHIND])
def test_two_laptops_keep_their_true_order(tmp_path, wrong):
    one = laptop(tmp_path / "one.db", ([2], 1), (wrong, 99), ([4], 2), ([8], 4))
    two = laptop(tmp_path / "two.db", ([6], 3), ([10], 5))
    for number, files in enumerate(permutations([one, two])):
        with open_database(tmp_path / f"class{number}.db") as db:
            for file in files:
                merge_file(db, file)
            join_namesakes(db, all_trainees(db), at(30))
            found = overview(db)
        assert [each.seed for each in found.progress.sittings] == [1, 99, 2, 3, 4, 5]
        assert (found.standing.word, found.standing.last_day) == ("stopped", date(2026, 3, 10))


@pytest.mark.parametrize("wrong", [YEARS_AHEAD, YEARS_BEHIND])
def test_a_sitting_under_a_plainly_wrong_clock_keeps_its_place(tmp_path, wrong):
    with open_database(laptop(tmp_path / "one.db", ([2], 1), (wrong, 2), ([4], 3))) as db:
        assert [each.seed for each in overview(db).progress.sittings] == [1, 2, 3]


def test_a_clock_put_back_does_not_make_a_retake_the_first_sitting(tmp_path):
    with open_database(laptop(tmp_path / "one.db", ([2], 1), ([9], 7), ([5], 7))) as db:
        put_back = next(each for each in overview(db).progress.sittings if each.day.day == 5)
    assert put_back.retake


def test_a_mark_given_under_a_wrong_clock_is_not_the_latest_for_ever(db):
    sit_logged(db, "Ana", plan("totals", count=1))
    give_mark(db, trainee_named(db, "Ana"), "Shuffle", at(*YEARS_AHEAD), passed=False)
    assert give_mark(db, trainee_named(db, "Ana"), "Shuffle", at(5), passed=True).passed
