"""The way through a sitting, with no front end at all."""

import pytest

from tests.menus import open_row
from tests.trainees import Clock, every_answer, plan, sit_logged, wrong_answer
from trainer.app import sitting
from trainer.app.answering import Answering
from trainer.app.home import Home
from trainer.app.views import Ask, Misses
from trainer.app.visit import Visit
from trainer.rules import load_house
from trainer.store.database import open_database
from trainer.store.trainees import trainee_named


@pytest.fixture
def visit(tmp_path):
    with open_database(tmp_path / "absent.db", create=False) as in_memory:
        yield Visit(in_memory, Clock())


def start(visit, chosen, **options):
    sitting.start(visit, trainee_named(visit.db, "Ana"), chosen, **options)
    return visit.view


def test_lesson_paper_number_briefing_questions_and_summary_come_in_order(visit):
    lesson = start(visit, plan("audition", count=2), lesson=True, ask_seed=True)
    visit.press("enter")
    assert isinstance(visit.view, Ask)
    visit.submit(visit.view, "42")
    assert (lesson.role, visit.view.role, visit.sessions) == ("lesson", "briefing", [])
    visit.press("enter")
    while isinstance(visit.view, Answering):
        visit.view.give("?", 1)
    assert [view.role for view in visit.views] == ["summary"]
    assert visit.sessions[0].plan.seed == 42


def test_a_name_is_not_refused_because_nothing_is_due(visit):
    sitting.with_trainee(visit, None, lambda who: sitting.start(visit, who, plan("review")))
    visit.submit(visit.view, "Ana")
    assert [view.page.title for view in visit.views] == ["Review"]


def test_a_lid_closed_during_an_exam_does_not_stop_its_clock(visit):
    start(visit, plan("audition"))
    visit.press("enter")
    exam = visit.view
    exam.shown()
    visit.now.advance(minutes=10)
    assert exam.time_left(2) == 0
    exam.give(exam.question.expected, 2)
    assert (exam.latest.given, exam.latest.correct) == ("timeout", False)


def test_in_practice_a_closed_lid_only_leaves_the_answer_untimed(visit):
    drill = start(visit, plan("totals"))
    drill.shown()
    visit.now.advance(minutes=10)
    drill.give(drill.question.expected, 2)
    assert (drill.latest.correct, drill.latest.timed) == (True, False)


def test_a_miss_at_the_live_table_is_corrected_with_any_right_move(visit):
    table = start(visit, plan("live-table", "big-table", seed=2))
    while not (table.question.kind == "action" and len(right := right_moves(table)) > 1):
        table.give(table.question.expected, 1)
    table.give("clear", 1)
    assert not table.give("clear", 1)
    assert table.give(next(move for move in right if move != table.question.expected), 1)
    assert table.miss is None


def right_moves(table):
    return list(filter(table.question.accepts, every_answer(table.question.form)))


def test_a_miss_is_shown_again_from_the_log_as_it_lay(visit):
    session = sit_logged(visit.db, "Ana", plan("table", "big-table", count=1), lambda _: ("?", 1))
    drill = sit_logged(
        visit.db, "Ana", plan("banker-rule", count=1), lambda q: (wrong_answer(q), 1)
    )
    visit.show(Home(visit, trainee_named(visit.db, "Ana"), load_house()))
    open_row(visit, "My misses")
    assert isinstance(visit.view, Misses)
    asked = [*session.asked, *drill.asked]
    assert [miss.scene for miss in visit.view.misses] == [q.scene for q in reversed(asked)]
    assert visit.view.misses[0].reason == drill.asked[0].reason
