import pytest

from tests.trainees import Clock, always_right, plan, sit_logged, slipping
from trainer.practice.course.progress import Course, paper_to_test_out
from trainer.practice.plan import Plan
from trainer.rules import load_house
from trainer.store.database import open_database
from trainer.store.reading import transcript_of
from trainer.store.trainees import trainee_named

HOUSE = load_house()
STEPS = ["totals", "player-rule", "banker-rule", "coup", "commission", "payouts", "table"]


@pytest.fixture
def db(tmp_path):
    with open_database(tmp_path / "absent.db", create=False) as in_memory:
        yield in_memory


def progress(db, clock, house=HOUSE):
    return Course(house).progress(
        transcript_of(db, trainee_named(db, "Ana"), house), clock().date()
    )


def test_the_steps_follow_the_house(db):
    assert [step.key for step in progress(db, Clock()).steps] == [*STEPS, "audition"]
    ez = [step.key for step in progress(db, Clock(), load_house("ez")).steps]
    assert ez[4:7] == ["payouts", "side-bets", "table"]


def test_someone_who_only_presses_enter_goes_through_the_course_and_ends_ready(db):
    clock, path = Clock(), []
    for seed in range(80):
        if (now := progress(db, clock)).ready:
            break
        path.append(now.up_next)
        count = 10 if now.up_next == "table" else None
        sit_logged(db, "Ana", plan(now.up_next, seed=seed, count=count), always_right, clock)
        clock.advance(days=seed % 4 == 3)
    assert now.ready
    assert [key for key in dict.fromkeys(path) if key != "review"] == [*STEPS, "audition"]
    assert path[:5] == ["totals", "totals", "player-rule", "player-rule", "review"]


@pytest.mark.parametrize("key", STEPS)
def test_a_faultless_short_paper_tests_out_of_a_step(db, key):
    clock, paper = Clock(), Plan(paper_to_test_out(key), HOUSE, 3)
    sit_logged(db, "Ana", paper, slipping(0.5), clock)
    assert not any(step.done for step in progress(db, clock).steps)
    sit_logged(db, "Ana", paper, always_right, clock)
    assert [step.key for step in progress(db, clock).steps if step.done] == [key]


def test_only_the_latest_full_exam_counts(db):
    clock = Clock()

    def passed_after(trainee, stop_after=None, **options):
        sit_logged(db, "Ana", plan("audition", **options), trainee, clock, stop_after)
        return progress(db, clock).steps[-1].done

    assert not passed_after(always_right, count=10)
    assert not passed_after(always_right, stop_after=69)
    assert passed_after(always_right)
    assert not passed_after(slipping(0.3))


def test_money_and_the_table_are_earned_anew_in_another_house(db):
    clock = Clock()
    for key in ("totals", "payouts"):
        sit_logged(db, "Ana", Plan(paper_to_test_out(key), HOUSE, 3), always_right, clock)
    sit_logged(db, "Ana", plan("table", count=8), always_right, clock)

    def done(house):
        return [step.key for step in progress(db, clock, load_house(house)).steps if step.done]

    assert (done("standard"), done("ez")) == (["totals", "payouts", "table"], ["totals"])
