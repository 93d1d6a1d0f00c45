"""`croupier mark` and `certificate`, from a school's folder to the page that is signed."""

import json
import re
import shutil

import pytest

from tests.reports.scripts import missing
from tests.trainees import Clock, pass_out_of, plan, sit_logged
from trainer.store.database import open_database

COURSE = """title = "Riverside <b>dealers</b>"
house = "ez"
steps = [{ drill = "totals", test_out = 15 }]
exams = ["final"]
practical = ["Shuffle", "Cutting chips"]
accuracy = { answers = 50, gain = 96 }
"""
FINAL = 'title = "Final"\ncount = 40\nskills.total = 1\npass.total = { accuracy = 95 }\n'


@pytest.fixture
def school(croupier, home, clock, tmp_path_factory):
    """Ana has done all but the practical items. Each test gets a copy of the first one's folder."""
    kept = tmp_path_factory.getbasetemp() / "riverside-school"
    if kept.exists():
        shutil.copytree(kept, home)
    else:
        teach_ana(croupier, home, tmp_path_factory.mktemp("stick"))
        shutil.copytree(home, kept)
    clock.advance(days=3)


def teach_ana(croupier, home, folder):
    (folder / "riverside.toml").write_text(COURSE)
    (folder / "final.toml").write_text(FINAL)
    assert croupier("use", folder).exit_code == 0
    clock = Clock()
    with open_database(home / "croupier.db") as db:
        db.execute("PRAGMA synchronous = OFF")
        pass_out_of(db, house="ez", clock=clock)
        sit_logged(db, "Ana", plan("final", "ez", seed=1), missing(1, 2, 3), clock)
        clock.advance(days=2)
        sit_logged(db, "Ana", plan("final", "ez", seed=2, extra_time=25), missing(9), clock)


def reported(croupier, *options):
    return json.loads(croupier("report", "Ana", "--json", *options).stdout)["trainees"][0]


def test_someone_not_ready_gets_no_certificate_and_is_told_why(croupier, school, tmp_path):
    croupier("mark", "Ana", "shuffle", "pass")
    result = croupier("certificate", "Ana", "--html", tmp_path / "ana.html")
    assert result.exit_code == 1
    assert "Cutting chips (not marked yet)" in result.output
    assert "Shuffle" not in result.output
    assert not (tmp_path / "ana.html").exists()


def test_an_items_latest_mark_stands(croupier, school):
    croupier("mark", "ana", "shuffle", "PASS")
    verdicts = []
    for word in ("fail", "pass", "fail"):
        assert croupier("mark", "Ana", "cutting-chips", word).exit_code == 0
        verdicts.append(reported(croupier)["ready"])
    assert verdicts == [False, True, False]


def test_the_certificate_says_what_the_log_shows(croupier, school, tmp_path):
    for item in ("Shuffle", "Cutting chips"):
        croupier("mark", "Ana", item, "pass")
    assert croupier("certificate", "Ana", "--html", tmp_path / "ana.html").exit_code == 0
    html = (tmp_path / "ana.html").read_text(encoding="utf-8")
    assert "<b>dealers" not in html
    assert "seems wrong" not in html
    text = " ".join(re.sub("<[^>]*>", " ", html.partition("<body>")[2]).split())
    for fact in (
        "House EZ",
        "2 March 2026 to 4 March 2026",
        "2 min 95 questions. 2 days of practice",
        "Steps passed by a short test Card values and totals",
        "Final Passed 39 of 40 right, 25% extra time 4 March 2026 2 ",
        "Unsupervised",
        "All 98% of 50 1.5 s of 50 timed",
        "Cutting chips Passed",
        "Signature",
    ):
        assert fact in text


def test_a_mistyped_mark_is_refused(croupier, school):
    for typed, message in {
        "Ana shufle pass": 'It has "Shuffle" and "Cutting chips"',
        "Anna shuffle pass": 'Did you mean "Ana"',
        "Ana shuffle good": "'good' is not one of",
    }.items():
        result = croupier("mark", *typed.split())
        assert result.exit_code == 2
        assert message in result.stderr


def test_a_course_with_no_items_takes_any_mark_and_requires_none(croupier, school):
    croupier("use", "dealer")
    assert "decides nothing" in croupier("mark", "Ana", "Card  spread", "fail").stdout
    assert croupier("mark", "Ana", "\x1b[2J", "pass").exit_code == 2
    assert reported(croupier)["practical"] == [
        {"item": "Card spread", "required": False, "passed": False}
    ]
