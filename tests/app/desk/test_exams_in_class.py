"""An exam that is opened at the desk: who can sit it, and what the log then says."""

import pytest

from tests.desk import preview, save, write_exam
from tests.menus import open_row
from tests.trainees import Clock, pass_out_of, plan, progress_of, sit_logged, use_course
from trainer.app import sitting
from trainer.app.class_home import ClassHome
from trainer.app.desk import Desk, exams
from trainer.app.desk.exam_editor import ExamEditor
from trainer.app.desk.exams import allow_alone, candidates, delete_exam, exam_states
from trainer.app.desk.table import TableEditor
from trainer.app.logbook import merge_one, restore
from trainer.app.people import give_extra_time
from trainer.app.school import Judge
from trainer.app.visit import Visit
from trainer.errors import CroupierError
from trainer.practice.drill_file import load_drill
from trainer.rules import load_house
from trainer.store.backup import write_backup
from trainer.store.database import open_database
from trainer.store.openings import close_opening
from trainer.store.recording import resume_session
from trainer.store.trainees import remove_trainee, saved, trainee_named

NOW = Clock()()


def member(db, name):
    return saved(db, trainee_named(db, name), NOW)


def open_exam(desk, exam, names=("Ana", "Bo")):
    return exams.open_exam(desk, exam, [member(desk.db, name) for name in names])


@pytest.fixture
def opening(desk):
    return open_exam(desk, write_exam(desk))


def phone(db, name="Ana"):
    visit = Visit(db, Clock())
    visit.show(ClassHome(visit, member(db, name), load_house()))
    return visit


def labels(visit):
    return [row.label for row in visit.view.rows]


def begin(db, name="Ana", title="Week one"):
    visit = phone(db, name)
    open_row(visit, title)
    visit.press("enter")
    return visit.view.session


def answer(session, count=None):
    while session.question and len(session.answers) != count:
        session.answer(session.question.expected, 1.5)
    return session


def resumed(db, id):
    return resume_session(db, id, Clock(), Judge(db, Clock()))


def said(visit):
    return visit.view.page.sections[0].blocks[0].text


def test_a_closed_exam_is_nowhere_on_a_phone(desk, db):
    write_exam(desk)
    visit = phone(db)
    assert "Week one" not in labels(visit)
    open_row(visit, "All drills")
    assert "Week one" not in labels(visit)
    assert "Audition" in labels(visit)


def test_the_class_gets_one_paper_and_each_opening_a_new_one(desk, db):
    exam = write_exam(desk)
    first = open_exam(desk, exam)
    assert open_exam(desk, exam) == first
    assert labels(phone(db))[0] == "Week one"
    assert begin(db, "Ana").plan.seed == begin(db, "Bo").plan.seed == first.paper.seed
    close_opening(db, first, NOW)
    assert open_exam(desk, exam).paper.seed != first.paper.seed


def test_a_sitting_in_class_is_supervised_and_one_alone_is_not(desk, db, opening):
    answer(begin(db))
    close_opening(db, opening, NOW)
    allow_alone(desk, load_drill("week-one"), allowed=True)
    answer(begin(db))
    in_class, alone = progress_of(db).sittings
    assert (in_class.supervised, alone.supervised) == (True, False)


def test_one_who_is_taken_out_loses_the_paper_until_let_in_again(desk, db, opening):
    at_the_briefing = phone(db)
    open_row(at_the_briefing, "Week one")
    exams.take_out(desk, opening, member(db, "Ana"))
    at_the_briefing.press("enter")
    assert said(at_the_briefing).startswith("Ask your instructor")
    assert "Week one" not in labels(phone(db))
    assert [it.state for it in candidates(db, opening, NOW)] == ["absent", "not-begun"]
    exams.admit(desk, opening, member(db, "Ana"))
    assert begin(db).plan.seed == opening.paper.seed


@pytest.mark.parametrize(("answers", "ending"), [(2, "stopped"), (4, "finished")])
def test_a_sitting_of_one_who_is_taken_out_is_not_supervised(desk, db, opening, answers, ending):
    answer(begin(db), answers)
    exams.take_out(desk, opening, member(db, "Ana"))
    [sat] = progress_of(db).sittings
    assert (sat.supervised, sat.ending) == (False, ending)


def test_nobody_sits_a_paper_twice(db, opening):
    other_tab = phone(db)
    open_row(other_tab, "Week one")
    answer(begin(db))
    other_tab.press("enter")
    assert said(other_tab).startswith("You have sat this paper")
    assert "Week one" not in labels(phone(db))


def test_a_screen_from_before_the_close_starts_nothing(db, opening):
    at_home, at_briefing = phone(db), phone(db, "Bo")
    open_row(at_briefing, "Week one")
    close_opening(db, opening, NOW)
    open_row(at_home, "Week one")
    at_briefing.press("enter")
    assert said(at_home) == said(at_briefing)
    assert said(at_home).startswith("This exam is closed")
    assert db["sessions"].count == 0


def test_closing_ends_the_sittings_under_way(db, opening):
    answer(begin(db, "Ana"))
    slow = answer(begin(db, "Bo"), 2)
    assert [it.state for it in candidates(db, opening, NOW)] == ["ended", "answering"]
    close_opening(db, opening, NOW)
    assert not resumed(db, slow.id).is_open
    assert [it.passed for it in candidates(db, opening, NOW)] == [True, False]
    assert "Stopped" in candidates(db, opening, NOW)[1].result.text
    visit = phone(db, "Bo")
    sitting.resume(visit, trainee_named(db, "Bo"), slow.id)
    assert said(visit) == "Your instructor closed the exam before you finished."


def test_saving_the_table_or_the_exam_changes_no_paper_that_is_open(desk, db, opening):
    early = answer(begin(db, "Ana"), 2)
    save(TableEditor(desk, "tiger"), {})
    save(ExamEditor(desk, load_drill("week-one")), {"count": "9", "ask.payout": "on"})
    early, late = answer(resumed(db, early.id)), answer(begin(db, "Bo"))
    assert [it.skill for it in early.answers] == [it.skill for it in late.answers]
    assert (len(late.answers), late.plan.house.name) == (4, "Standard")


def test_extra_time_holds_in_class(db, opening):
    give_extra_time(db, member(db, "Ana"), "50", NOW)
    assert begin(db).plan.time_limit == 45


def test_a_qualifying_exam_can_be_kept_for_class(desk, db):
    use_course('steps = [{ drill = "totals", test_out = 5 }]\nexams = ["audition"]')
    pass_out_of(db)
    visit = phone(db)
    assert labels(visit)[0] == "Carry on: Audition"
    allow_alone(desk, load_drill("audition"), allowed=False)
    open_row(visit, "Carry on: Audition")
    assert said(visit).startswith("This exam is closed")

    visit = phone(db)
    assert labels(visit)[0] != "Carry on: Audition"
    open_row(visit, "Audition")
    assert said(visit).startswith("This exam is closed")
    open_exam(desk, load_drill("audition"))
    answer(begin(db, title="Audition"))
    assert progress_of(db).exams[0].passed_in.supervised


def test_an_edit_that_would_spoil_an_open_paper_says_so_first(desk):
    exam = write_exam(desk, **{"ask.commission": "on"})
    use_course('steps = ["totals"]\nexams = ["week-one"]')
    open_exam(desk, exam)
    spoils = "Week one is open. A pass on that paper will not count."
    assert spoils in preview(ExamEditor(desk, exam), {"count": "6"})
    assert spoils not in preview(ExamEditor(desk, exam), {"title": "First"})
    assert spoils in preview(TableEditor(desk), {"bets.banker.pays.banker.commission": "4"})
    assert spoils not in preview(TableEditor(desk), {"name": "Riverside"})


def test_an_exam_in_use_cannot_be_deleted(desk, db, opening):
    with pytest.raises(CroupierError, match="Close it first"):
        delete_exam(desk, exam_states(desk)["week-one"])
    close_opening(db, opening, NOW)
    use_course('steps = ["totals"]\nexams = ["week-one"]')
    with pytest.raises(CroupierError, match="out of the course first"):
        delete_exam(desk, exam_states(desk)["week-one"])
    use_course('steps = ["totals"]')
    allow_alone(desk, load_drill("week-one"), allowed=True)
    delete_exam(desk, exam_states(desk)["week-one"])
    assert "week-one" not in exam_states(desk)
    again = write_exam(desk)
    assert again.key != "week-one"
    assert not exam_states(desk)[again.key].alone


def test_removing_a_trainee_takes_their_supervised_sitting(desk, db, opening):
    answer(begin(db))
    remove_trainee(db, trainee_named(db, "Ana"))
    assert (db["supervised"].count, desk.school.open_papers) == (0, [opening])


# Files from elsewhere


def left_out(db, path):
    return merge_one(db, path, path, NOW).merged.left_out


def test_a_handed_in_file_cannot_claim_a_supervised_sitting(desk, db, tmp_path):
    with open_database(tmp_path / "laptop.db") as laptop:
        open_exam(Desk(laptop), write_exam(desk))
        answer(begin(laptop))
    assert left_out(db, tmp_path / "laptop.db") == {"supervised": 1}
    [sitting] = progress_of(db).sittings
    assert (sitting.result.passed, sitting.supervised) == (True, False)
    assert desk.school.open_papers == []


def test_a_handed_in_file_cannot_finish_a_supervised_sitting(db, opening, tmp_path):
    session = answer(begin(db), 1)
    write_backup(db, tmp_path / "ana.db", trainee_named(db, "Ana"))
    with open_database(tmp_path / "ana.db") as laptop:
        answer(resumed(laptop, session.id))
        sit_logged(laptop, "Ana", plan("totals", count=5))
    assert left_out(db, tmp_path / "ana.db") == {"answers": 3}
    assert (db["answers"].count, resumed(db, session.id).is_open) == (1 + 5, True)


def test_restoring_a_backup_brings_supervision_back(desk, db, opening, tmp_path):
    answer(begin(db))
    write_backup(db, tmp_path / "backup.db")
    with open_database(tmp_path / "new.db") as new:
        assert left_out(new, tmp_path / "backup.db")["supervised"] == 1
        restore(new, tmp_path / "backup.db", tmp_path / "backup.db")
        assert progress_of(new).sittings[0].supervised
        assert left_out(new, tmp_path / "backup.db") == {}


def test_restoring_does_not_vouch_for_answers_from_another_file(db, opening, tmp_path):
    session = answer(begin(db), 1)
    write_backup(db, tmp_path / "backup.db")
    write_backup(db, tmp_path / "ana.db", trainee_named(db, "Ana"))
    with open_database(tmp_path / "ana.db") as laptop:
        answer(resumed(laptop, session.id))
    with open_database(tmp_path / "new.db") as new:
        left_out(new, tmp_path / "ana.db")
        restore(new, tmp_path / "backup.db", tmp_path / "backup.db")
        assert not progress_of(new).sittings[0].supervised
