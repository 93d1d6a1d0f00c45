"""A school that release 1.1 ran until 4 March 2026, and what 1.1 then said of it.

Its table took 4% at first, and then 5%. Bo became ready at 4%, on a phone, with 25% extra time.
Ana Silva became ready on a laptop, where she is still Ana. Cy failed the final and the shuffle. Di
only joined. Evee was joined to Eve; so was Gus, and parted again. Two called Li were merged as one,
and parted by renaming each. Fay has given two answers at an open paper.
"""

import json
import shutil

import pytest
from msgspec.structs import replace

from tests.desk import words_on
from tests.releases.kept import old_database, old_school
from tests.store.logs import answers_by_trainee, sql
from trainer.app.desk.exams import candidates
from trainer.app.enrolment import digest_of
from trainer.app.misses import miss_of
from trainer.app.school import next_attempt, open_school
from trainer.files import HOUSES
from trainer.phone.visit import PhoneVisit
from trainer.practice.drill_file import load_drill
from trainer.practice.plan import Plan
from trainer.rules import load_house
from trainer.store.answers import latest_misses
from trainer.store.backup import holds_more
from trainer.store.openings import close_opening
from trainer.store.phones import owner_of, place_of
from trainer.store.recording import Referee, resume_session
from trainer.store.school import school_of
from trainer.store.timeline import timeline_of
from trainer.store.trainees import known_trainee

ANSWERS = {"Ana Silva": 51, "Bo": 51, "Cy": 32, "Eve": 5, "Fay": 2, "Gus": 4}
ANSWERS |= {"Li Na": 2, "Li Wei": 1}
READY = ["Ana Silva", "Bo"]
LOG = "SELECT * FROM answer_log ORDER BY id"


@pytest.fixture
def school(home, clock):
    clock.advance(days=10)
    return old_school(home)


def reported(croupier, *options):
    trainees = json.loads(croupier("report", "--json", *options).stdout)["trainees"]
    return {each["name"]: each for each in trainees}


def ready(croupier):
    return [name for name, each in reported(croupier).items() if each["ready"]]


def marks(trainee):
    return [each["passed"] for each in trainee["practical"]]


def handed_in(name, folder):
    return old_database(f"handed_in_1_1/{name}", folder / f"{name}.db")


@pytest.mark.parametrize("years", [0, 7])
def test_it_opens_with_every_answer_verdict_and_mark(croupier, school, clock, years):
    before = sql(school, LOG)
    clock.advance(days=365 * years)
    everyone = reported(croupier)
    assert sql(school, LOG) == before
    assert {name: each["answers"] for name, each in everyone.items()} == ANSWERS | {"Di": 0}
    assert ready(croupier) == READY
    assert (marks(everyone["Bo"]), marks(everyone["Cy"])) == ([True, True], [False, None])
    assert everyone["Bo"]["exam"]["supervised"]


def test_those_who_were_ready_stay_so_when_the_next_intake_gets_other_terms(
    croupier, school, tmp_path
):
    edited = tmp_path / "riverside.toml"
    edited.write_text(HOUSES.find("riverside").text.replace("5%", "3%"))
    for name in (edited, "dealer"):
        assert "Ready in 1.1: Riverside" in croupier("use", name).stdout
        assert ready(croupier) == READY
    assert croupier("certificate", "Bo", "--html", tmp_path / "bo.html").exit_code == 0
    assert reported(croupier)["Cy"]["course"] == "dealer"


def test_phones_and_extra_time_stay_with_their_trainees(school):
    with open_school(school) as db:
        owners = [owner_of(db, digest_of(f"phone of {name}")) for name in ("Bo", "Di", "Fay")]
        found = {each.name: school_of(db).extra_time(each) for each in owners}
    assert found == {"Bo": 25, "Di": 50, "Fay": 0}


def test_the_sitting_under_way_goes_on_and_is_supervised(croupier, school, clock):
    with open_school(school) as db:
        session = resume_session(db, place_of(db, known_trainee(db, "Fay")), clock, Referee())
        while session.question:
            session.answer(session.question.expected, 1)
    [exam] = reported(croupier)["Fay"]["exams"]
    assert (exam["answers"], exam["result"], exam["supervised"]) == (6, "passed", True)


def attempts_used(db, clock):
    """By Fay, if her exam had a limit."""
    plan = Plan(replace(load_drill("week-one"), attempts=3), load_house("riverside"), seed=1)
    return next_attempt(db, known_trainee(db, "Fay"), plan, clock().date())[0] - 1


@pytest.mark.parametrize("is_in_class", [True, False])
def test_a_sitting_that_cannot_go_on_keeps_its_answers_and_costs_no_attempt(
    school, clock, is_in_class
):
    sql(school, "UPDATE answers SET player_cards = '2c 2c 2c' WHERE name_key = 'fay'")
    if not is_in_class:
        sql(school, "DELETE FROM supervised")
    before = sql(school, LOG)
    with open_school(school) as db:
        visit = PhoneVisit(db, clock, fay := known_trainee(db, "Fay"), load_house)
        visit.resume("")
        assert "ask your instructor for a resit" in " ".join(words_on(visit.view.page))
        [opening] = school_of(db).open_papers
        [hers] = [it for it in candidates(db, opening, clock()) if it.trainee == fay]
        assert attempts_used(db, clock) == 0
    assert (hers.state, hers.passed) == ("ended" if is_in_class else "not-begun", False)
    assert sql(school, LOG) == before


@pytest.mark.parametrize(("end", "used"), [("closed", 0), ("left", 1), ("failed", 1)])
def test_the_sitting_under_way_costs_an_attempt_only_if_she_ends_it(school, clock, end, used):
    with open_school(school) as db:
        session = resume_session(db, place_of(db, known_trainee(db, "Fay")), clock, Referee())
        while end == "failed" and session.question:
            session.answer("?", 1)
        if end == "left":
            session.stop()
        close_opening(db, *school_of(db).open_papers, clock())
        assert attempts_used(db, clock) == used


def test_one_who_is_removed_does_not_come_back_with_her_laptops_file(croupier, school, tmp_path):
    croupier("trainees", "remove", "Ana Silva", "--yes")
    before = sql(school, LOG)
    assert "erased them: Ana." in croupier("merge", handed_in("ana", tmp_path)).stdout
    assert sql(school, LOG) == before


def test_its_misses_are_shown_as_they_were(school, clock):
    then = sql(
        school,
        """SELECT question, said, reason, json_array_length(scene) FROM answers
           WHERE name_key = 'cy' AND NOT correct ORDER BY position DESC""",
    )
    with open_school(school) as db:
        misses = latest_misses(db, timeline_of(db, known_trainee(db, "Cy"), clock().date()))
    shown = [miss_of(answer, session.house) for answer, session in misses]
    assert [(it.prompt, it.said, it.reason, len(it.scene.parts)) for it in shown] == then
    assert len(then) == 11


def test_trainees_whom_it_joined_can_be_parted(croupier, school):
    croupier("trainees", "rename", "Evee", "Evee")
    assert answers_by_trainee(school) == ANSWERS | {"Eve": 2, "Evee": 3}


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_each_laptops_later_file_lands_on_its_trainee(croupier, school, tmp_path, is_upgraded):
    files = [handed_in(name, tmp_path) for name in ("ana", "wei", "na")]
    for file in files if is_upgraded else ():
        name = "Ana" if file.stem == "ana" else "Li"
        croupier("drill", "totals", "--count", 1, "--trainee", name, "--db", file, input="?\n")
    result = croupier("merge", *files)
    later = {"Ana Silva": 58, "Li Wei": 11, "Li Na": 22}
    assert answers_by_trainee(school) == ANSWERS | {k: n + is_upgraded for k, n in later.items()}
    assert "1 practical mark" in result.stdout  # a Fail, which was given on her laptop
    assert ready(croupier) == READY
    assert croupier("merge", *files).stdout.count("nothing new") == 3


def test_its_earlier_backup_takes_nothing_away(croupier, school, tmp_path):
    before = reported(croupier)
    earlier = old_database("school_1_1_earlier", tmp_path / "earlier.db")
    assert croupier("restore", earlier).exit_code == 0
    assert reported(croupier) == before
    croupier("trainees", "remove", "Cy", "--yes")
    with open_school(school) as db:
        assert school_of(db).extra_time(known_trainee(db, "Di")) == 50  # it was 10
        assert not holds_more(earlier, db)


@pytest.mark.parametrize("earlier_first", [False, True])
def test_its_own_backup_restores_it_when_the_database_is_lost(
    croupier, school, tmp_path, earlier_first
):
    copy = shutil.move(school, tmp_path / "copy.db")
    if earlier_first:  # from before Bo's exam
        earlier = shutil.copy(copy, tmp_path / "earlier.db")
        exams = "SELECT id FROM sessions WHERE name_key = 'bo' AND drill = 'final'"
        for table in ("answers", "endings", "supervised", "milestones"):
            sql(earlier, f"DELETE FROM {table} WHERE session IN ({exams})")
        sql(earlier, f"DELETE FROM sessions WHERE id IN ({exams})")
        croupier("restore", earlier)
        assert ready(croupier) == ["Ana Silva"]
    croupier("restore", copy)
    assert (ready(croupier), sql(school, LOG)) == (READY, sql(copy, LOG))


def test_what_was_decided_since_the_upgrade_stands_over_an_old_backup_restored_first(
    croupier, home, tmp_path, monkeypatch, clock
):
    clock.advance(days=100)
    database = old_database("ready_1_1", home / "croupier.db")
    sql(database, "UPDATE sessions SET house = 'lakeside' WHERE rowid = 1")
    old = shutil.copy(database, tmp_path / "old.db")
    for folder, key, text in [
        ("houses", "lakeside", HOUSES.find("standard").text),
        ("courses", "dealer", 'title = "Own"\nsteps = ["totals"]'),
    ]:
        (home / folder).mkdir()
        (home / folder / f"{key}.toml").write_text(text)
    before = croupier("groups").stdout
    assert "Own" in before
    croupier("backup", tmp_path / "new.db")
    clock.advance(hours=1)
    monkeypatch.setenv("CROUPIER_HOME", str(tmp_path / "new computer"))
    for backup in (old, tmp_path / "new.db"):
        croupier("restore", backup)
    assert croupier("groups").stdout == before
    assert ready(croupier) == ["Ana"]


def test_one_who_is_restored_before_her_course_is_judged_by_that_when_it_comes(croupier, tmp_path):
    """She has done all of the built-in course, but her school also marks the shuffle."""
    backup = old_database("ready_1_1", tmp_path / "backup.db")
    sql(backup, "UPDATE sessions SET house = 'lakeside' WHERE rowid = 1")
    croupier("restore", backup)
    assert ready(croupier) == ["Ana"]
    (files := tmp_path / "class-files").mkdir()
    (files / "lakeside.toml").write_text(HOUSES.find("standard").text)
    (files / "spring.toml").write_text('title = "S"\nsteps = ["totals"]\npractical = ["Shuffle"]')
    assert "Ana" not in croupier("use", files).stdout  # nothing is known of her until after it
    assert ready(croupier) == []


@pytest.mark.parametrize("was_ready", [True, False])
def test_so_is_one_whose_school_had_only_a_course_of_its_own(croupier, tmp_path, was_ready):
    """It asks for less than the built-in one, or for a shuffle that she has not passed."""
    backup, course = old_database("ready_1_1", tmp_path / "backup.db"), tmp_path / "spring.toml"
    more = 'exams = ["audition"]' if was_ready else 'practical = ["Shuffle"]'
    course.write_text(f'title = "Spring"\nsteps = ["totals"]\n{more}')
    if was_ready:
        exam = "SELECT id FROM sessions WHERE drill = 'live-audition'"
        sql(backup, f"UPDATE endings SET finished = 0 WHERE session IN ({exam})")
    else:
        sql(backup, "DELETE FROM milestones WHERE name GLOB 'ready/*'")
        sql(backup, "UPDATE answers SET correct = 1")
    croupier("restore", backup)
    croupier("use", course)
    assert ready(croupier) == ["Ana"] * was_ready
    assert ("Spring" in croupier("groups").stdout) == was_ready


@pytest.mark.parametrize("release", ["1_0", "1_1"])
def test_a_backup_that_was_merged_first_is_restored_all_the_same(croupier, tmp_path, release):
    backup = old_database(f"ready_{release}", tmp_path / "backup.db")
    for command in ("merge", "restore"):
        croupier(command, backup)
    assert ready(croupier) == ["Ana"]


@pytest.mark.parametrize("release", ["1_0", "1_1"])
def test_one_who_was_ready_on_the_built_in_course_still_is(croupier, home, clock, release):
    """She of 1.0 proved her cases an hour apart, across midnight, and then had a bad session.

    She of 1.1 mastered totals slowly, and last missed 25 payouts at another table.
    """
    path = old_database(f"ready_{release}", home / "croupier.db")
    before = sql(path, LOG)
    clock.advance(days=2000)
    assert (ready(croupier), sql(path, LOG)) == (["Ana"], before)
    clock.advance(days=179)
    assert ready(croupier) == ["Ana"]
    clock.advance(days=1)
    assert ready(croupier) == []


@pytest.mark.parametrize("release", ["1_0", "1_1"])
def test_one_who_was_right_but_slow_keeps_her_steps(croupier, home, release):
    """She fails her exam on pace, so she is judged by today's course, with its target times."""
    sql(
        old_database(f"ready_{release}", home / "croupier.db"),
        "UPDATE answers SET response_ms = 20000",
    )
    ana = reported(croupier)["Ana"]
    steps = {step["drill"]: step for step in ana["steps"]}
    assert not (ana["ready"] or ana["group"])
    for step in map(steps.get, ("player-rule", "banker-rule", "commission")):
        assert step["done"]
        assert step["median_ms"] > 2 * step["target_ms"]


def test_a_file_of_1_0_that_is_handed_in_brings_the_steps_that_it_earned(croupier, tmp_path):
    croupier("merge", old_database("ready_1_0", tmp_path / "ana.db"))
    done = {step["drill"] for step in reported(croupier)["Ana"]["steps"] if step["done"]}
    assert {"player-rule", "banker-rule", "commission", "payouts", "audition"} <= done
