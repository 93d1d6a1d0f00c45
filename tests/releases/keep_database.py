"""Keep a small database of this release as SQL text, with the report that it gives.

Run `python -m tests.releases.keep_database` once for each release that changes the tables.
What an earlier release kept is never written again.
"""

import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.trainees import Clock, plan, sit_logged
from trainer.app.groups import add_group, move
from trainer.app.people import give_extra_time, give_mark, join
from trainer.files import COURSES, HOUSES
from trainer.practice.course.course_file import read_course
from trainer.practice.forms.form import DONT_KNOW
from trainer.store.database import open_database
from trainer.store.trainees import trainee_named


def missing_every(nth):
    asked = []

    def answer(question):
        asked.append(question)
        wrong = (given for given in question.by_method.values() if not question.accepts(given))
        given = question.expected if len(asked) % nth else next(wrong, DONT_KNOW)
        return given, 1 + len(asked) % 5 / 4

    return answer


def practise(db):
    clock = Clock()
    sit_logged(db, "Ana", plan("banker-rule", count=12), missing_every(4), clock)
    sit_logged(db, "Anna", plan("payouts", "ez", count=4), missing_every(2), clock)
    clock.advance(days=1)
    sit_logged(db, "ana", plan("coup", count=2), missing_every(9), clock)
    sit_logged(db, "Ana", plan("table", count=1), missing_every(5), clock)
    sit_logged(db, "李明", plan("audition"), clock=clock, stop_after=2)
    sit_logged(db, "李明", plan("audition", count=6, extra_time=25), clock=clock)
    sit_logged(db, "Ana", plan("audition", seed=2, count=6), missing_every(2), clock)
    sit_logged(db, "Ana", plan("live-table", "big-table", count=1), missing_every(6), clock)
    for drill in ("chips", "calls", "irregularities", "audit"):
        sit_logged(db, "Ana", plan(drill, "tiger", count=3), missing_every(2), clock)
    give_mark(db, trainee_named(db, "Ana"), "Shuffle", clock(), passed=True)
    course = read_course(COURSES.find("dealer"))
    evening = add_group(db, "Evening", course, HOUSES.find("tiger"), clock())
    give_extra_time(db, move(db, trainee_named(db, "李明"), evening, clock()), "25", clock())
    join(db, trainee_named(db, "Anna"), trainee_named(db, "Ana"), clock())


def as_sql(path):
    with closing(sqlite3.connect(path)) as connection:
        [(application,)] = connection.execute("PRAGMA application_id")
        return "\n".join([f"PRAGMA application_id = {application};", *connection.iterdump(), ""])


def report_of(path):
    """Without what depends on the day it is run."""
    command = [sys.executable, "-m", "trainer", "report", "--json", "--db", path]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    del report["date"]
    for trainee in report["trainees"]:
        del trainee["standing"], trainee["lapsed"], trainee["next"]
    return report


def main():
    release = "_".join(version("croupier").split(".")[:2])
    kept = Path(__file__).with_name(f"database_{release}.sql")
    if kept.exists():
        sys.exit(f"{kept.name} is already kept.")
    with tempfile.TemporaryDirectory() as folder:
        with open_database(path := Path(folder, "croupier.db")) as db:
            practise(db)
        report = json.dumps(report_of(path), separators=(",", ":"))
        kept.write_bytes(as_sql(path).encode())
    kept.with_suffix(".json").write_bytes(f"{report}\n".encode())


if __name__ == "__main__":
    main()
