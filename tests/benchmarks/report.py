"""How long reports take over 30 trainees and a million answers, and in how much memory.

Run `python -m tests.benchmarks.report`; add `--scale 10` for ten times the answers.
Each figure is a whole process's CPU time, the best of three. Memory is measured on Linux and macOS.
"""

import argparse
import json
import tempfile
from pathlib import Path

from tests.benchmarks.processes import compile_as_installed, run

TRAINEES, ANSWERS = 30, 1_000_000
VERDICTS = """
import sys, time
from datetime import date
from pathlib import Path
from trainer.app.school import open_school
from trainer.app.standing import overview
from trainer.store.trainees import all_trainees
began = time.process_time()
with open_school(Path(sys.argv[1])) as db:
    words = [overview(db, each, date.today()).standing.word for each in all_trainees(db)]
print(time.process_time() - began)
"""
BARE_SCAN = """
import sqlite3, sys
for row in sqlite3.connect(sys.argv[1]).execute(
    "SELECT trainee, day, kind, skill, correct, timed, response_ms FROM answers"
):
    pass
print(row)
"""


def build(path, answers=ANSWERS):
    """In a process of its own, because a child's peak memory starts from its parent's."""
    run("-m", "tests.benchmarks.big_class", path, "--trainees", TRAINEES, "--answers", answers)


def best(*arguments):
    output, *figures = min((run(*arguments) for _ in range(3)), key=lambda found: found[1])
    assert output, "the command failed"
    return figures


def main():
    compile_as_installed()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="the answers, in millions")
    answers = int(ANSWERS * parser.parse_args().scale)
    with tempfile.TemporaryDirectory() as folder:
        db, page = Path(folder, "class.db"), Path(folder, "page.html")
        build(db, answers)
        report = ("-m", "trainer", "report", "--db", db)
        print(f"{TRAINEES} trainees, {answers:,} answers, {db.stat().st_size / 1e6:.0f} MB")
        bare, megabytes = best("-c", BARE_SCAN, db)
        print(f"  {'reading every row':<20}{bare:5.2f} s         {megabytes:4.0f} MB")
        for name, arguments, target in [
            ("one trainee", ["Trainee 07"], "1 s"),
            ("one trainee, HTML", ["Trainee 07", "--html", page], "1 s"),
            ("the class, HTML", ["--html", page], "5 s, 150 MB"),
        ]:
            seconds, megabytes = best(*report, *arguments)
            figures = f"{seconds:5.2f} s  {seconds / bare:4.1f}x  {megabytes:4.0f} MB"
            print(f"  {name:<20}{figures} (target for a million: {target})")
        seconds = min(float(run("-c", VERDICTS, db)[0]) for _ in range(3))
        print(f"  {'every verdict':<20}{seconds:5.2f} s, after imports (target for a million: 1 s)")
        trainees = json.loads(run(*report, "--json")[0])["trainees"]
        assert (len(trainees), sum(each["answers"] for each in trainees)) == (TRAINEES, answers)


if __name__ == "__main__":
    main()
