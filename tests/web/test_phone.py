"""What a phone is sent, and what its requests do to the log."""

import re
import sqlite3
import time
from contextlib import closing
from datetime import timedelta

import pytest
from markupsafe import escape

from tests.rules.houses import MAIN_BETS
from tests.web.phones import (
    SHORT_EXAM,
    Handset,
    id_of,
    logged,
    open_for_all,
    plan_of,
    start,
    write_exam,
)
from trainer.app import sitting
from trainer.app.desk import Desk
from trainer.app.desk.exams import allow_alone
from trainer.files import DRILLS, HOUSES, Source
from trainer.phone.screens import FILES
from trainer.practice.course.course_file import course_in_use
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.drill_file import load_drill
from trainer.practice.plan import Plan
from trainer.practice.scene import Layout, Stake
from trainer.rules.house_file import load_house
from trainer.rules.money import format_money
from trainer.store import recording
from trainer.store.answers import answers_of
from trainer.store.database import transaction
from trainer.store.recording import local_now
from trainer.web.owner import Owner


class Clock:
    def __init__(self):
        self.time = local_now()

    def __call__(self):
        return self.time

    def wait(self, seconds):
        self.time += timedelta(seconds=seconds)


@pytest.fixture
def clock(room):
    room.now = Clock()
    return room.now


@pytest.fixture
def ana(join, clock):
    return Handset(join("Ana"))


@pytest.fixture
def sit(room, ana):
    """Puts Ana at the first question of a drill or an exam."""

    def sit(*args, **options):
        plan = plan_of(*args, **options)
        start(room, plan)
        ana.text = ana.client.get("/screen").text
        if plan.drill.is_exam:
            ana.send("press", key="enter")

    return sit


def phone_in(room):
    return next(iter(room.phones))


def question(room):
    return phone_in(room).visit.view.question


def right(room):
    return question(room).expected


def restart(room):
    for phone in room.phones:
        phone.visit = None


# Finding one's way


def test_the_first_question_is_two_taps_from_the_home_screen(ana):
    ana.open("Start")
    assert "Lesson" in ana.text
    ana.send("press", key="enter")
    assert "Question 1 of" in ana.text


@pytest.mark.parametrize(
    ("label", "words"),
    [
        ("All drills", "The live table"),
        ("Progress report", "Ana"),
        ("My misses", "You did not know."),
        ("House rules", "Banker"),
        ("Words of the table", "Natural"),
    ],
)
def test_each_page_of_the_home_menu_opens_and_closes(ana, sit, label, words):
    sit("totals")
    ana.answer("?")
    ana.send("leave")
    ana.send("back")
    ana.open(label)
    assert words in ana.text
    assert "data-home" not in ana.text
    ana.send("back")
    assert "data-home" in ana.text


def test_a_paper_number_is_asked_for_until_it_is_a_number(ana, room):
    [phone] = room.phones
    sitting.start(phone.visit, phone.trainee, plan_of("totals"), ask_seed=True)
    ana.reload()
    ana.send("submit", typed="<b>")
    assert "whole number" in ana.text
    ana.send("submit", typed="7")
    assert phone.visit.view.session.plan.seed == 7


def test_a_phone_neither_chooses_nor_learns_the_paper_of_an_exam_that_asks(ana, room, tmp_path):
    DRILLS.add(Source(tmp_path / "own.toml", f'seed = "ask"{SHORT_EXAM}'))
    allow_alone(Desk(room.db), load_drill("own"), allowed=True)
    ana.reload()
    ana.open("Short exam")
    briefing = ana.text
    ana.send("press", key="enter")
    assert "The paper has 4 questions" in briefing
    assert "Question 1 of 4" in ana.text


def test_the_home_screen_follows_the_desk_without_a_tap(ana, desk):
    assert ana.keep_up() == 204
    HOUSES.choose("big-table")
    assert desk.post("/desk/class/close-door").status_code in (302, 303)
    assert ana.keep_up() == 200
    assert "House: Big table" in ana.text


def is_called(ana):
    return "Exam-Opened" in ana.client.get("/screen", query_string={"token": ana.token}).headers


def test_a_trainee_in_a_drill_is_told_once_of_an_exam_that_is_opened(ana, sit, room):
    sit("totals")
    assert not is_called(ana)
    open_for_all(room, write_exam())
    assert is_called(ana)
    phone_in(room).visit = None  # as after a restart
    assert is_called(ana)
    session = phone_in(room).visit.view.session
    ana.send("to-exam")
    assert "exam, open now" in ana.text
    assert not session.is_open
    sit("totals")
    assert not is_called(ana)


def test_nobody_is_called_out_of_another_exam(ana, sit, room):
    sit(SHORT_EXAM)
    open_for_all(room, write_exam())
    assert not is_called(ana)
    ana.send("to-exam")
    assert "Question 1 of 4" in ana.text


def test_a_list_of_drills_does_not_outlast_its_table(ana, desk):
    ana.open("All drills")
    desk.post("/desk/class/close-door")
    assert ana.keep_up() == 204
    HOUSES.choose("big-table")
    desk.post("/desk/class/open-door")
    assert ana.keep_up() == 200
    assert "House: Big table" in ana.text


@pytest.mark.parametrize(
    ("address", "refusal"),
    [
        ("course/exams/audition/alone", "This exam is closed"),
        ("course/exams/audition/open", "This exam is closed"),
        ("class/trainee/extra-time", "changed your extra time"),
    ],
)
def test_a_briefing_from_before_a_change_at_the_desk_begins_nothing(
    ana, room, desk, address, refusal
):
    ana.open("Audition")
    id = id_of(room, "Ana")
    desk.post(f"/desk/{address}?id={id}", data={"allowed": "no", "percent": "25", "sitting": id})
    ana.send("press", key="enter")
    assert refusal in ana.text


def test_a_name_and_a_title_stay_text(join, room):
    phone = Handset(join("<i>Ana"))
    assert "&lt;i&gt;Ana" in phone.text
    start(room, plan_of('title = "<i>x"\nskills.total = 1'))
    phone.reload()
    assert "&lt;i&gt;x" in phone.text


def test_a_first_visit_is_under_150_kb(app, room):
    client = app.test_client()
    pages = [client.get(f"/join/{room.door.keys.join_code}").text]
    client.post(f"/join/{room.door.keys.join_code}", data={"name": "Ana"})
    phone = Handset(client)
    pages.append(phone.text)
    phone.open("Start")
    pages.append(phone.text)
    phone.send("press", key="enter")
    pages.append(phone.text)
    links = {*(f"/phone/{name}" for name in FILES), "/style.css", "/static/icon.svg"}
    files = [client.get(link, buffered=True) for link in links]
    assert {file.status_code for file in files} == {200}
    assert sum(len(page.encode()) for page in pages) + sum(len(f.data) for f in files) < 150_000


# Nothing is lost or counted twice


def test_an_answer_that_is_sent_twice_counts_once(ana, sit, room):
    sit("totals")
    token, typed = ana.token, right(room)
    ana.answer(typed)
    ana.answer(typed, token=token)
    assert logged(room.path, "given, input") == [(typed, "touch")]
    assert "Question 2 of" in ana.text


def test_a_button_that_is_pressed_twice_acts_once(ana):
    token = ana.token
    ana.open("Start")
    ana.send("press", key="enter", token=token)
    assert "Lesson" in ana.text


def test_a_miss_waits_for_the_right_answer_which_is_not_scored(ana, sit, room):
    sit("totals")
    expected = right(room)
    wrong = str((int(expected) + 1) % 10)
    ana.answer(wrong)
    assert f"Your answer: {wrong}." in ana.text
    ana.answer(wrong)
    assert ana.flag("right") == expected
    ana.answer(expected)
    assert "Question 2 of" in ana.text
    assert logged(room.path) == [wrong]


def test_a_miss_whose_reply_was_lost_is_explained_after_a_restart(ana, sit, room):
    sit("totals")
    expected = right(room)
    ana.post("answer", typed="?")
    restart(room)
    ana.answer("?", retry=True)
    assert "Question 1 of" in ana.text
    restart(room)
    ana.answer(expected)
    assert "Question 2 of" in ana.text
    assert logged(room.path) == ["?"]


def test_an_exams_result_outlasts_a_restart_until_it_is_closed(ana, sit, room):
    sit(SHORT_EXAM)
    for _ in range(4):
        restart(room)
        ana.keep_up()
        ana.answer(right(room))
    restart(room)
    ana.reload()
    assert "Passed. 4 of 4 right" in ana.text
    ana.send("back")
    restart(room)
    ana.reload()
    assert "data-home" in ana.text


def test_an_answer_is_never_graded_against_a_question_that_was_not_shown(ana, sit, room):
    sit("totals")
    shown = question(room)
    with transaction(room.db):  # as if a merge had added to her past, and the coach chose anew
        room.db.execute("UPDATE sessions SET seed = seed + 1")
    restart(room)
    ana.answer(shown.expected)
    assert question(room).scene != shown.scene
    assert logged(room.path) == []


def test_a_phone_never_takes_over_a_session_of_the_terminal(ana, room):
    trainee, plan = phone_in(room).trainee, plan_of(SHORT_EXAM)
    recording.open_session(room.db, trainee, plan, room.now, recording.Referee()).begin()
    restart(room)
    ana.reload()
    assert "data-home" in ana.text


def test_an_answer_that_could_not_be_saved_is_taken_when_sent_again(ana, sit, room, monkeypatch):
    def locked(*_, **__):
        raise sqlite3.OperationalError("database is locked")

    sit(SHORT_EXAM)
    typed = right(room)
    with monkeypatch.context() as patch:
        patch.setattr(recording._Recorder, "_insert", locked)
        assert ana.post("answer", typed=typed).status_code == 503
    ana.answer(typed, retry=True)
    assert logged(room.path) == [typed]
    assert "Question 2 of" in ana.text


@pytest.mark.parametrize("seconds", ["-1", "nan", "inf", "1e99", "soon"])
def test_a_time_that_no_stopwatch_gives_is_refused(ana, sit, room, seconds):
    sit("totals")
    assert ana.post("answer", typed="1", seconds=seconds).status_code == 400
    assert logged(room.path) == []


def test_what_does_not_fit_the_screen_changes_nothing(ana, sit, room):
    for do, fields in [("back", {}), ("leave", {}), ("answer", {}), ("press", {"row": 999})]:
        ana.send(do, **fields)
        assert "data-home" in ana.text
    sit(SHORT_EXAM)
    token = ana.token
    ana.send("back")
    ana.answer("eleven")
    assert "A total is one digit" in ana.text
    assert ana.token == token
    assert logged(room.path) == []


# Times stay honest


@pytest.mark.parametrize(
    ("drill", "waited", "kept"),
    [
        ("totals", 3.5, (1500, 1)),  # slow Wi-Fi
        ("totals", 20, (1500, 0)),  # the phone's time is doubted, and left out
        (SHORT_EXAM, 3.5, (1500, 1)),
        (SHORT_EXAM, 20, (17_000, 1)),
    ],
)
def test_the_phones_time_is_checked_against_the_clock(ana, sit, room, clock, drill, waited, kept):
    sit(drill)
    clock.wait(waited)
    ana.answer(right(room), 1.5)
    assert logged(room.path, "response_ms, timed") == [kept]


def test_the_rules_are_read_from_a_pause_but_never_in_an_exam(ana, sit, room):
    sit("totals", "tiger")
    asked = ana.token
    ana.send("rules")
    assert "Small Tiger" in ana.text
    ana.send("back")
    assert ana.token == asked
    ana.answer(right(room))
    assert logged(room.path, "timed") == [0]
    sit(SHORT_EXAM)
    ana.send("rules")
    assert "Question 1 of 4" in ana.text


def test_a_pause_or_a_reload_leaves_a_practice_answer_untimed(ana, sit, room):
    sit("totals")
    ana.answer(right(room), paused=True)
    ana.reload()
    ana.answer(right(room))
    ana.answer(right(room), input="keys")
    assert logged(room.path, "timed, input") == [(0, "touch"), (0, "touch"), (1, "keys")]


def test_nothing_that_a_trainee_does_stops_an_exams_clock(ana, sit, room, clock):
    sit(SHORT_EXAM)
    before = ana.token
    ana.answer(right(room))
    ana.keep_up()
    clock.wait(20)
    ana.reload()
    assert ana.flag("spent") == "20.00"
    ana.answer("1", token=before, retry=True)
    clock.wait(20)
    ana.answer(right(room), paused=True)
    assert logged(room.path)[1] == "timeout"


def test_an_exams_clock_runs_again_as_soon_as_a_restarted_server_hears(ana, sit, room, clock):
    sit(SHORT_EXAM)
    restart(room)
    assert ana.keep_up() == 204
    clock.wait(40)
    ana.answer(right(room))
    assert logged(room.path) == ["timeout"]


def test_a_day_away_does_not_stop_an_exams_clock(ana, sit, room, clock, join):
    sit(SHORT_EXAM)
    typed = right(room)
    clock.wait(24 * 60 * 60)
    Handset(join("Ben"))  # idle phones are forgotten when another arrives
    ana.answer(typed)
    assert logged(room.path) == ["timeout"]


def test_a_question_that_never_arrived_gets_its_time_back_once(ana, sit, room, clock):
    sit(SHORT_EXAM)
    token = ana.token
    ana.post("answer", typed=right(room))
    for spent in ("0.00", "40.00"):
        clock.wait(40)
        ana.answer("1", token=token, retry=True)
        assert ana.flag("spent") == spent


def test_an_exam_does_not_count_the_time_that_the_server_slept(ana, sit, room, clock):
    room.pulse.start(clock())
    sit(SHORT_EXAM)
    for _ in range(5):
        clock.wait(1)
        room.pulse.beat(clock())
    clock.wait(600)
    ana.reload()
    assert ana.flag("spent") == "5.00"
    ana.answer(right(room), 6)
    assert logged(room.path, "correct, response_ms") == [(1, 6000)]


# What a phone must not learn


def without_scene(text):
    return re.sub(r'data-token=".*?"|<div class="felt.*?<div class="thumb">', "", text, flags=re.S)


@pytest.mark.parametrize("drill", ["payouts", "commission", "audit", "banker-rule"])
def test_outside_the_felt_a_screen_is_the_same_whatever_the_answer(ana, sit, room, drill):
    answers = {}
    for seed in range(6):
        sit(drill, seed=seed)
        answers.setdefault(without_scene(ana.text), set()).add(right(room))
    assert len(answers) <= 2  # the prompts
    assert max(map(len, answers.values())) > 1


def test_an_exam_gives_away_no_verdict_before_its_end_and_never_its_seed(ana, room):
    seed, seen = 918273645, {}
    for knows in (True, False):
        start(room, plan_of(SHORT_EXAM, seed=seed))
        ana.reload()
        screens = [ana.text]
        ana.send("press", key="enter")
        for _ in range(4):
            screens.append(ana.text)
            ana.answer(right(room) if knows else "?")
        seen[knows] = [re.sub('data-token=".*?"', "", text) for text in screens[1:]]
        screens.append(ana.text)
        ana.send("back")
        ana.open("Progress report")
        assert str(seed) not in "".join([*screens, ana.text])
    assert seen[True] == seen[False]


def test_the_right_answers_wait_until_nobody_can_sit_the_same_paper(ana, join, room, desk):
    write_exam()
    bo = Handset(join("Bo"))
    both = {"sitting": [id_of(room, name) for name in ("Ana", "Bo")]}
    paper = desk.post("/desk/course/exams/week-one/open", data=both).location
    for phone in (ana, bo):
        phone.reload()
        phone.open("Week one")
        phone.send("press", key="enter")
        for _ in range(4):
            phone.answer("?")
    assert "0 of 4 right" in ana.text
    assert "data-press" not in ana.text
    bo.send("back")
    bo.open("My misses")
    reasons = [escape(it.reason.split(". ")[-1]) for it in answers_of(room.db, 1, explained=True)]
    assert not any(reason in ana.text + bo.text for reason in reasons)

    desk.post(f"{paper}/close")
    ana.keep_up()
    bo.reload()
    bo.send("back")
    bo.open("My misses")
    assert all(reason in ana.text and reason in bo.text for reason in reasons)


def test_a_stack_of_chips_never_comes_with_its_total(ana, sit, room):
    sit("live-table", count=2)
    checked = 0
    while ana.flag("sort"):
        scene = question(room).scene
        stakes = [stake for seat in scene.find(Layout).seats for stake in seat.stakes.values()]
        stakes += [part.amount for part in scene.parts if isinstance(part, Stake)]
        felt = re.search(r'<div class="felt.*?<div class="thumb">', ana.text, re.DOTALL)[0]
        for stake in set(stakes) - set(scene.house.chips):  # the rack names each chip
            assert not re.search(rf"{re.escape(scene.house.money(stake))}(?![\d,.])", felt)
            assert format_money(stake) not in ana.text
            checked += 1
        ana.answer(right(room))
    assert checked > 10


TERMINAL_WORDS = re.compile(
    r"`|--[a-z]|\b(Type|Press|Esc|Enter)\b|\b[2-9TJQKA][shdc]\b|\b[twm]\d\b"
)


@pytest.mark.parametrize("drill", ["audit", "chips", "irregularities", "live-table", "watch"])
def test_a_phone_shows_no_key_command_or_card_code(ana, sit, room, drill):
    sit(drill, "big-table", count=1 if drill in ("live-table", "watch") else 8)
    while True:
        shown = re.sub("<kbd>.*?</kbd>|<[^>]*>", " ", ana.text)
        assert not TERMINAL_WORDS.search(shown)
        if not ana.flag("sort"):
            break
        ana.answer(right(room) if ana.flag("right") else "?")


@pytest.mark.parametrize(
    "then", ["a lull", "her next tap", "a lock", "the desk acts", "the server stops"]
)
def test_what_a_session_earned_is_kept_after_its_reply(room, ana, desk, monkeypatch, then):
    def earned():
        return room.db.execute("SELECT name FROM milestones WHERE reached").fetchall()

    if then != "a lull":
        monkeypatch.setattr("trainer.web.owner._A_LULL", 60)
    syllabus = Syllabus(course_in_use(), load_house())
    start(room, Plan(syllabus.topics["totals"].paper_to_test_out, syllabus.house, 3))
    ana.reload()
    ana.send("press", key="enter")
    while ana.token.endswith(".asked"):
        ana.answer(right(room))
    if then == "a lull":
        deadline = time.monotonic() + 20
        while not room.owner.do(earned) and time.monotonic() < deadline:
            time.sleep(0.002)
    elif then == "her next tap":
        assert earned() == []
        ana.send("back")
    elif then == "a lock":
        monkeypatch.setattr("trainer.store.connection.WAITS_FOR_A_LOCK", 0)
        with closing(sqlite3.connect(room.path)) as command:
            command.execute("BEGIN IMMEDIATE")
            room.owner.stop()  # which is a lull
        room.owner = Owner(room.db)
        ana.send("back")
    elif then == "the desk acts":
        desk.post("/desk/class/close-door")
    else:
        room.owner.stop()
        room.owner = Owner(room.db)  # for the fixture to close
    assert earned() == [("totals",)]


def test_a_screen_is_its_own_houses_and_languages_whatever_was_drawn_before(room, ana, sit):
    for sign, language, seat in [("$", "en", "Seat"), ("€", "en", "Seat"), ("€", "es", "Puesto")]:
        ana.send("language", key=language)
        sit("table", f'name = "Own"\ncurrency = "{sign}"\n{MAIN_BETS}')
        ana.answer(right(room))  # the burn
        assert set(re.findall(r'aria-label="(\w+) \d, \w+: (.)', ana.text)) == {(seat, sign)}


def test_a_tap_that_goes_wrong_gets_a_page_and_is_not_done_twice(app, room, ana, sit, monkeypatch):
    app.testing = False
    sit("totals")
    assert ana.post("answer", typed="1" * 16_000).status_code == 413
    with monkeypatch.context() as patch:
        patch.setattr("trainer.web.phone.draw", lambda visit: 1 / 0)
        response = ana.post("answer", typed="?")
    assert (response.status_code, "Something went wrong" in response.text) == (500, True)
    assert logged(room.path) == ["?"]
