"""Start many drills at once on one new database file, and see that every answer is there.

Run `python -m tests.endurance.crowd`; `--drills N` and `--answers N` set the size.
"""

import argparse
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.endurance.processes import feedback_in, start_drill
from tests.store.logs import answers_by_trainee, sql


def crowd(db, drills, answers):
    processes = {f"T{number}": start_drill(db, f"T{number}", answers) for number in range(drills)}
    with ThreadPoolExecutor(drills) as readers:
        endings = list(readers.map(lambda process: process.communicate(), processes.values()))
    for process, (output, errors) in zip(processes.values(), endings, strict=True):
        assert (process.returncode, errors, feedback_in(output)) == (0, "", answers), errors
    assert answers_by_trainee(db) == dict.fromkeys(processes, answers)
    assert sql(db, "PRAGMA integrity_check") == [("ok",)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drills", type=int, default=30)
    parser.add_argument("--answers", type=int, default=100, help="in each drill")
    size = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        crowd(Path(folder, "class.db"), size.drills, size.answers)
    print(
        f"{size.drills} drills at once: no error, and all {size.drills * size.answers:,} answers."
    )


if __name__ == "__main__":
    main()
