"""The home menu as data, as the terminal and a phone both show it."""

from datetime import UTC, datetime

import pytest

from tests.menus import open_row
from tests.reports.scripts import missing
from tests.trainees import Clock, pass_out_of, plan, sit_logged, use_course
from trainer.app.home import Home
from trainer.app.summary import summary
from trainer.app.visit import Visit
from trainer.files import DRILLS, Source
from trainer.rules import load_house
from trainer.store.database import open_database
from trainer.store.trainees import trainee_named

QUIZ = 'title = "Quiz"\ncount = 3\nskills.total = 1\npass.total = { accuracy = 100 }\n'


@pytest.fixture
def db(tmp_path):
    with open_database(tmp_path / "absent.db", create=False) as in_memory:
        yield in_memory


def open_home(db):
    visit = Visit(db, Clock())
    visit.show(Home(visit, trainee_named(db, "Ana"), load_house()))
    return visit


def statuses(db):
    return {row.label: row.status for row in open_home(db).view.rows}


def test_enter_starts_a_piece_of_the_length_on_show(db):
    use_course('steps = ["table"]')
    visit = open_home(db)
    assert statuses(db)["Start: The table"] == "5 coups, about 5 minutes"
    visit.press("enter")
    assert visit.view.role == "lesson"
    visit.press("enter")
    assert visit.view.session.count == 5


def test_after_a_days_work_enter_starts_nothing(db):
    use_course('steps = ["totals"]\nminutes_a_day = 5')
    sit_logged(db, "Ana", plan("totals", count=10), missing(seconds=30))
    visit = open_home(db)
    assert visit.view.rows[0].label == "That is enough for today"
    visit.press("enter")
    assert visit.sessions == []


def test_each_exam_shows_its_latest_result_and_a_quiz_decides_nothing(db, tmp_path):
    DRILLS.add(Source(tmp_path / "quiz.toml", QUIZ))
    use_course(
        'steps = [{ drill = "totals", test_out = 50 }]\nexams = ["audition"]\naccuracy.answers = 50'
    )
    pass_out_of(db)
    sit_logged(db, "Ana", plan("quiz"))
    shown = statuses(db)
    assert (shown["Quiz"], shown["Audition"]) == ("exam: passed at attempt 1", "not sat")
    assert "The course" in shown
    visit = open_home(db)
    open_row(visit, "Progress report")
    verdict = visit.view.page.sections[0].blocks[0]
    assert verdict.note == "Exam still to pass: Audition (not sat). Next: Audition."
    sit_logged(db, "Ana", plan("audition"))
    assert "The course · you are ready" in statuses(db)


def test_the_briefing_gives_the_terms_and_the_summary_names_a_fatal_miss(db, tmp_path):
    DRILLS.add(Source(tmp_path / "quiz.toml", f'attempts = 1\nfatal = ["total"]\n{QUIZ}'))
    visit = open_home(db)
    open_row(visit, "Quiz")
    assert "This is attempt 1 of 1." in str(visit.view.page)
    assert "Steps(steps=['Totals'])" in str(visit.view.page)
    visit.press("enter")
    session = visit.view.session
    while session.question:
        session.answer("?", 1)
    assert "You did not know, and that fails the exam" in str(summary(session))
    visit.back()
    open_row(visit, "Quiz")
    assert "has none left" in str(visit.view.page)


def test_a_course_that_cannot_be_read_locks_nobody_out(db):
    use_course('steps = ["gone"]')
    home = open_home(db).view
    assert 'No drill named "gone"' in home.warnings[0]
    assert home.rows[0].label == "Start: Card values and totals"


def test_a_lesson_is_not_skipped_because_another_drill_touched_its_step(db):
    use_course('steps = ["totals"]')
    sit_logged(db, "Ana", plan("coup", count=1))
    for role in ("lesson", None):
        visit = open_home(db)
        visit.press("enter")
        assert getattr(visit.view, "role", None) == role
        sit_logged(db, "Ana", plan("totals", count=1))


def test_home_and_the_report_agree_on_the_minutes_and_on_what_is_next(db):
    use_course('steps = ["totals"]\nminutes_a_day = 5')
    sit_logged(db, "Ana", plan("totals", count=100), missing(seconds=3.5))
    visit = open_home(db)
    assert visit.view.rows[0].status == "5 min done"
    visit.press("enter")
    page = visit.view.page
    assert page.highlights[2].text == "5 min"
    assert page.sections[0].blocks[0].note.startswith("That is enough for today.")


def test_the_review_starts_with_yesterdays_misses_and_no_day_is_enough_without_it(db):
    use_course('steps = ["banker-rule"]\nminutes_a_day = 5')
    yesterday = Clock(datetime(2026, 3, 1, 9, tzinfo=UTC))
    session = sit_logged(db, "Ana", plan("banker-rule", count=150), missing(9, 40, 70), yesterday)
    sit_logged(db, "Ana", plan("totals", count=10), missing(seconds=30))
    visit = open_home(db)
    visit.press("enter")
    asked = []
    while visit.sessions[0].question:
        asked.append(visit.view.question.skill)
        visit.view.give(visit.view.question.expected, 1)
    assert set(asked[:3]) == {answer.skill for _question, answer in session.misses}
    shown = statuses(db)
    assert "That is enough for today" in shown
    assert shown["Review"].endswith("can wait a day")


def test_my_misses_name_the_drill_and_the_day(db):
    sit_logged(db, "Ana", plan("player-rule", count=3), missing(2))
    visit = open_home(db)
    open_row(visit, "My misses")
    assert [miss.place for miss in visit.view.misses] == ["Player's rule · 2 Mar · Question 2"]


@pytest.mark.parametrize(
    ("terms", "missing"),
    [
        ('practical = ["Shuffle"]', "Ask for your mark in Shuffle."),
        ('exams = ["audition"]\nsupervised = true', "Ask to sit Audition."),
    ],
)
def test_home_says_when_only_the_instructor_can_help(db, terms, missing):
    use_course(f'steps = [{{ drill = "totals", test_out = 50 }}]\n{terms}\naccuracy.answers = 50')
    pass_out_of(db)
    first = open_home(db).view.rows[0]
    assert (first.label, first.about) == ("Next: see your instructor", missing)


def test_no_drill_is_offered_that_the_house_cannot_deal(db):
    visit = open_home(db)
    open_row(visit, "All drills")
    offered = {row.label for row in visit.view.rows}
    assert ("Commission" in offered, "Side bets" in offered) == (True, False)
