"""From the classroom to a trainee's own device, and back to the desk."""

import shutil
from pathlib import Path

import pytest

from tests.trainees import Clock, plan, play, sit_logged, use_course
from trainer.app import groups, people
from trainer.app.desk import Desk
from trainer.app.desk.exams import open_exam
from trainer.app.laptop import LaptopHome
from trainer.app.logbook import merge_one
from trainer.app.own_progress import save_progress
from trainer.app.school import Judge, course_of, open_school
from trainer.app.standing import overview
from trainer.app.visit import Visit
from trainer.files import COURSES, DRILLS, HOUSES, write_text
from trainer.practice.course.course_file import course_in_use
from trainer.practice.drill_file import load_drill
from trainer.rules import load_house
from trainer.store import facts
from trainer.store.openings import close_opening
from trainer.store.recording import open_session
from trainer.store.school import school_of
from trainer.store.timeline import deletion_of
from trainer.store.trainees import all_trainees, decide, known_trainee, trainee_named
from trainer.store.versions import plan_of

NOW = Clock()
COURSE = 'steps = ["totals"]\nexams = ["audition"]\npractical = ["Shuffle"]'


def sit_supervised(db, trainee, exam="audition"):
    opening = open_exam(Desk(db, trainee.group, NOW), load_drill(exam), [trainee])
    paper = plan_of(db, opening.paper, opening.id)
    return opening, play(open_session(db, trainee, paper, NOW, Judge(db, NOW)), stop_after=3)


@pytest.fixture(params=["in a group", "in no group"])
def school(request, home):
    """Ana has 5 answers, a mark, and 3 answers at a closed paper. Her table is EZ."""
    use_course(COURSE)
    HOUSES.choose("ez")
    with open_school(home / "croupier.db") as db:
        for name in ("Ana", "Bartholomew"):
            sit_logged(db, name, plan("totals", "ez", count=5))
        ana = known_trainee(db, "Ana")
        if request.param == "in a group":
            group = groups.add_group(db, "May", course_in_use(), HOUSES.find("ez"), NOW())
            ana = groups.move(db, ana, group, NOW())
        people.give_mark(db, ana, "Shuffle", now=NOW(), passed=True)
        close_opening(db, sit_supervised(db, ana)[0], NOW())
        yield db


@pytest.fixture
def laptop(school, tmp_path, monkeypatch):
    """Gives the home menu of another computer, on which `name` has opened a file."""

    def opened(db, path, name):
        monkeypatch.setenv("CROUPIER_HOME", str(tmp_path / "laptop"))
        visit = Visit(db, NOW)
        visit.show(home := LaptopHome(visit, trainee_named(db, name), load_house()))
        home.chosen = [row.label for row in home.rows].index("Open my progress")
        visit.press("enter")
        visit.submit(visit.view, str(path))
        return visit

    return opened


def taken(db, folder):
    return save_progress(db, known_trainee(db, "Ana"), folder, NOW())


def test_the_file_holds_nobody_else_and_nothing_of_an_open_paper(school, tmp_path):
    ana, other = all_trainees(school)
    decide(school, NOW(), facts.Namesakes(ana.id, other.id))
    write_text(DRILLS.own / "final.toml", f"# Not for trainees\n{DRILLS.find('audition').text}")
    opening, sitting = sit_supervised(school, ana, "final")
    decide(school, NOW(), facts.Gap(ana.id, sitting.id, 1, 30))
    of_another = sit_logged(school, other.name, plan("totals", count=1)).id
    decide(school, NOW(), deletion_of(school, "totals"))
    path = taken(school, tmp_path)
    for secret in (
        of_another,
        other.name,
        other.id,
        opening.id,
        sitting.id,
        str(opening.paper.seed),
        "Not for trainees",
    ):
        assert secret.encode() not in path.read_bytes()
    with open_school(path) as file:
        assert file["answers"].count == 5 + 3


def test_home_and_class_are_one_record(school, laptop, tmp_path):
    ana, path = known_trainee(school, "Ana"), taken(school, tmp_path)
    with open_school(tmp_path / "own.db") as db:
        sit_logged(db, "Annie", plan("totals", count=2))
        laptop(db, path, "Annie").press("enter")  # yes, that is me
        [here] = all_trainees(db)
        assert (here.id, here.name) == (ana.id, "Ana")
        assert COURSES.chosen() == "dealer"
        course, progress = course_of(db, here.group), overview(db, here, NOW().date()).progress
        assert (course.title, course.house.key) == ("School", "ez")
        assert [each.passed for each in progress.practical] == [True]
        assert [each.supervised for each in progress.sittings] == [True]
        sit_logged(db, "Ana", plan("totals", "ez", count=4))
        (tmp_path / "back").mkdir()
        back = taken(db, tmp_path / "back")

    merged = merge_one(school, back, Path("back.db"), NOW()).merged
    assert [(it.trainee.id, it.new, it.answers) for it in merged.additions] == [(ana.id, False, 6)]
    assert merged.left_out == {}
    assert [(it.name, it.group) for it in all_trainees(school)] == [
        ("Ana", ana.group),
        ("Bartholomew", ""),
    ]
    assert "carried" not in school_of(school).groups


def test_someone_elses_file_changes_nothing_until_it_is_claimed(school, laptop, tmp_path):
    path = taken(school, tmp_path)
    with open_school(tmp_path / "own.db") as db:
        laptop(db, path, "Carla").back()
        assert [each.name for each in all_trainees(db)] == ["Carla"]


def test_a_computer_that_others_use_takes_only_the_practice(school, laptop, tmp_path):
    path = taken(school, tmp_path)
    with open_school(path) as forged:
        decide(forged, NOW(), facts.ExtraTime(known_trainee(forged, "Ana").id, 100))
    laptop(school, path, "Ana")
    assert school_of(school).extra_time(known_trainee(school, "Ana")) == 0


def test_a_whole_school_is_refused(school, laptop, home, tmp_path):
    path = shutil.copy(home / "croupier.db", tmp_path / "school.db")
    with open_school(tmp_path / "own.db") as db:
        visit = laptop(db, path, "Ana")
        assert "not one trainee's" in str(visit.view.page)
        assert db["answers"].count == 0
