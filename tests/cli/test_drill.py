import re
import sqlite3
from contextlib import closing

import pytest

from tests.trainees import plan
from trainer.app import languages
from trainer.app.school import open_school
from trainer.errors import CroupierError
from trainer.language import reading_in
from trainer.store.trainees import known_trainee


@pytest.fixture
def log(home):
    def rows(columns):
        with closing(sqlite3.connect(home / "croupier.db")) as db:
            return db.execute(f"SELECT {columns} FROM answer_log ORDER BY asked_at").fetchall()

    return rows


def right_answers(drill, **options):
    return [question.expected for question in plan(drill, **options).paper()]


@pytest.mark.parametrize("named", [[], ["--trainee", "ana"]])
def test_a_drill_is_in_the_trainees_language_unless_the_command_names_one(
    croupier, clock, home, named
):
    croupier("drill", "totals", "--trainee", "Ana")
    with open_school(home / "croupier.db") as db, reading_in("en"):
        languages.choose(db, known_trainee(db, "Ana"), "es", clock)
    assert "Pregunta 1 de 30" in croupier("drill", "totals", *named).stdout
    assert "Question 1 of 30" in croupier("drill", "totals", *named, "--language", "en").stdout


def test_plain_mode_has_the_documented_shape(croupier, log):
    result = croupier("drill", "payouts", "--count", 2, "--trainee", "Ana", input="p\n?\n")
    question = (
        r"Question {} of 2\nPlayer: [\w ]+ \| Banker: [\w ]+\nBet: \w+ \$[\d,]+\.00\n"
        r"House: Standard, commission withheld\nPay, push or take\?\n> \n"
    )
    asked_again = r'"p" is not an amount.*\n.*\nPay, push or take\?\n> \n'
    expected = question.format(1) + asked_again + r"Wrong\. .+\n\n" + question.format(2)
    assert re.match(expected + r"0 of 1 right", result.stdout)
    assert (result.exit_code, log("trainee, drill, given, correct")) == (
        0,
        [("Ana", "payouts", "?", 0)],
    )


@pytest.mark.parametrize(("drill", "house"), [("coup", "ez"), ("table", "big-table")])
def test_the_logs_words_answer_whole_coups(croupier, drill, house):
    answers = right_answers(drill, house=house, count=3)
    result = croupier(
        "drill", drill, "--house", house, "--count", 3, "--seed", 1, input="\n".join(answers)
    )
    assert result.stdout.count("\nRight.") == len(answers)
    assert "Coup 3 of 3\n" in result.stdout
    assert 'Say: "Player ' in result.stdout
    assert "Clean coups 3 of 3" in " ".join(result.stdout.split())


def test_the_last_trainee_is_remembered_and_a_script_with_none_is_a_guest(croupier, log):
    for name in ([], ["--trainee", "Ana"], ["--trainee", " ana "], []):
        croupier("drill", "totals", *name, input="1\n")
    assert sorted(log("trainee")) == [("Ana",), ("Ana",), ("Ana",), ("Guest",)]


@pytest.mark.parametrize(
    ("change", "status", "verdict"),
    [
        (lambda answers: answers, 0, "Passed. 70 of 70"),
        (lambda answers: ["?" if a == "stand" else a for a in answers], 1, "Not passed."),
        (lambda answers: answers[:-1], 1, "Abandoned. 69 of 69"),
    ],
)
def test_an_exam_gives_no_feedback_and_its_exit_status_is_the_verdict(
    croupier, change, status, verdict
):
    answers = change(right_answers("audition"))
    result = croupier("drill", "audition", "--seed", 1, input="\n".join(answers) + "\n")
    assert (result.exit_code, verdict in result.stdout) == (status, True)
    assert not re.search("^(Right|Wrong)", result.stdout, re.MULTILINE)


def test_a_wrong_method_is_named_in_the_summary(croupier):
    result = croupier("drill", "banker-rule", "--seed", 1, input="d\n" * 30)
    assert "You seem to answer draw every time" in result.stdout


def test_a_lesson_shows_only_when_asked_for(croupier):
    assert croupier("drill", "totals").stdout.startswith("Question 1 of 30")
    assert croupier("drill", "totals", "--lesson").stdout.startswith("Lesson: Card values")


def test_nothing_due_is_no_error(croupier):
    result = croupier("drill", "review")
    assert (result.exit_code, result.stdout) == (0, "Nothing is due for review today.\n")


def test_the_audit_drills_on_a_files_own_coups(croupier, log, tmp_path):
    hands = tmp_path / "night.csv"
    hands.write_text("player,banker\nAh 4d 8c,Ks 3h 5d\n9c Qs,7d Kc\nK 2 X,4 Q\n")
    result = croupier("drill", "audit", "--from", hands, input="o\no\no\n")
    assert sorted(log("player_cards, expected")) == [("9c Qs", "ok"), ("Ah 4d 8c", "cards")]
    assert "1 unreadable row, from line 4" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["drill", "comission"], 'Did you mean "commission"?'),
        (["drill", "commission", "--house", "ez"], "The EZ house takes no commission"),
        (["drill", "totals", "--trainee", "\x1b[2J"], "cannot be a name"),
        (["drill", "totals", "--from", "x.csv"], "--from gives coups to the audit drill"),
        (["--db", "x.db", "drill", "totals"], "after the command"),
        (["dril"], 'Did you mean "drill"?'),
        ([], "The home screen needs a terminal"),
    ],
)
def test_bad_input_gets_one_message_and_makes_no_database(croupier, home, arguments, message):
    result = croupier(*arguments)
    assert (result.exit_code, result.stdout, home.exists()) == (2, "", False)
    assert message in result.stderr


def test_an_exam_cannot_be_sat_on_coups_of_ones_own_choosing(croupier, tmp_path):
    exam = tmp_path / "exam.toml"
    exam.write_text('title = "Exam"\nskills.audit = 1\npass.audit.accuracy = 90')
    assert "--from gives coups to the audit drill" in croupier("drill", exam, "--from", "x").stderr


def test_an_audit_of_a_file_takes_its_headers_and_shows_the_limits(croupier, tmp_path):
    hands = tmp_path / "hands.csv"
    hands.write_text("left,banker,bet,stake,paid\nK 7,K 9,Banker,2000,\n")
    said = croupier(
        "drill", "audit", "--from", hands, "--column", "player=left", input="m\n"
    ).stdout
    assert "No pay recorded: Banker $2,000\nLimits for Banker: $5 to $1,000" in said
    assert "1 of 1 right" in said


@pytest.mark.parametrize("arguments", [["audition"], ["totals", "--lesson"]])
def test_a_drill_that_cannot_begin_is_unusable_input_and_not_a_failed_exam(
    croupier, monkeypatch, arguments
):
    def refuse(*_):
        raise CroupierError("It is locked.")

    monkeypatch.setattr("trainer.app.sitting.open_session", refuse)
    result = croupier("drill", *arguments)
    assert (result.exit_code, result.stderr) == (2, "It is locked.\n")
