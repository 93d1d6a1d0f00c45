"""A session is rebuilt from its seed and its logged answers."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.practice.test_live_table import any_right_move
from tests.store.logs import sql
from tests.trainees import Clock, plan, sit_logged, slipping
from trainer.errors import CroupierError
from trainer.rules import Coup, Record
from trainer.store.database import open_database
from trainer.store.recording import open_session, resume_session
from trainer.store.trainees import trainee_named


@pytest.fixture
def db(tmp_path):
    with open_database(tmp_path / "log.db") as db:
        db.execute("PRAGMA synchronous = OFF")
        yield db


def begun(db, chosen, trainee, answers, clock):
    session = open_session(db, trainee_named(db, "Ana"), chosen, clock)
    session.begin()
    for _ in range(answers):
        clock.advance(hours=1)  # so that midnight passes
        session.answer(*trainee(session.question))
    return session


def facts(questions):
    return [(question.skill, question.scene.parts, question.expected) for question in questions]


@pytest.mark.parametrize(
    ("drill", "trainee", "answers"),
    [
        ("banker-rule", slipping(0.3), 20),
        ("review", slipping(0.3), 8),
        ("audition", slipping(0.3), 9),
        ("table", slipping(0.1), 0),
        ("live-table", any_right_move(1), 70),
    ],
)
def test_it_comes_back_to_the_same_question_whatever_was_done_since(db, drill, trainee, answers):
    clock = Clock()
    sit_logged(db, "Ana", plan("banker-rule", seed=5), slipping(0.2), clock)
    clock.advance(days=2)
    first = begun(db, plan(drill, "big-table"), trainee, answers, clock)
    sit_logged(db, "Ana", plan("banker-rule", seed=6), slipping(0.2), clock)
    clock.advance(days=3)
    again = resume_session(db, first.id, clock)
    assert facts([*again.asked, again.question]) == facts([*first.asked, first.question])
    assert again.answers == first.answers


def test_another_thread_with_its_own_connection_finishes_it(db, tmp_path):
    first = begun(db, plan("audition", count=6, extra_time=50), slipping(0), 2, Clock())

    def finish():
        with open_database(tmp_path / "log.db") as own:
            session = resume_session(own, first.id, Clock())
            while session.question:
                session.answer(session.question.expected, 40)

    with ThreadPoolExecutor() as pool:
        pool.submit(finish).result()
    logged = sql(tmp_path / "log.db", "SELECT number, correct FROM answers ORDER BY position")
    assert logged == [(number, 1) for number in range(1, 7)]
    assert not resume_session(db, first.id).is_open


def test_practice_of_misses_and_an_audit_of_a_file_come_back_too(db):
    table = sit_logged(db, "Ana", plan("table", count=2), lambda _: ("?", 1))
    records = [Record(Coup.parse("K 7", f"K {n}")) for n in range(2, 10)]
    for chosen in (table.plan.again(table.misses, table.id), plan("audit").with_records(records)):
        first = begun(db, chosen, slipping(0), 3, Clock())
        assert facts([resume_session(db, first.id).question]) == facts([first.question])


def test_a_session_that_release_1_0_began_is_refused(db):
    first = begun(db, plan("totals"), slipping(0), 1, Clock())
    db.execute("UPDATE sessions SET plan = NULL")
    with pytest.raises(CroupierError, match="another release"):
        resume_session(db, first.id)


def test_an_exam_whose_questions_have_changed_is_not_resumed(db):
    session = begun(db, plan("audition"), slipping(0), 3, Clock())
    with db.conn:
        db.execute("UPDATE sessions SET seed = seed + 1")
    with pytest.raises(CroupierError, match="its questions have changed"):
        resume_session(db, session.id)
