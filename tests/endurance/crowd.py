"""Start many drills and a server at once on one new database, and see that every answer is there.

Run `python -m tests.endurance.crowd`; `--drills N`, `--phones N` and `--answers N` set the size.
"""

import argparse
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.endurance.classroom import DRILL, Phone, start_server
from tests.endurance.processes import feedback_in, start_drill
from tests.store.logs import answers_by_trainee, sql


def answer_by_phone(link, name, answers):
    phone = Phone(link).sign_in(link, name)
    while phone.answers < answers:
        phone.answer(DRILL)


def crowd(db, drills, answers, phones):
    processes = {f"T{number}": start_drill(db, f"T{number}", answers) for number in range(drills)}
    names = [f"P{number}" for number in range(phones)]
    with ThreadPoolExecutor(drills + phones) as pool:
        endings = pool.map(lambda process: process.communicate(), processes.values())
        server, _, link = start_server(db)
        try:
            list(pool.map(lambda name: answer_by_phone(link, name, answers), names))
        finally:
            server.terminate()
    assert server.communicate() == ("", "")
    for process, (output, errors) in zip(processes.values(), endings, strict=True):
        assert (process.returncode, errors, feedback_in(output)) == (0, "", answers), errors
    assert answers_by_trainee(db) == dict.fromkeys([*processes, *names], answers)
    assert sql(db, "PRAGMA integrity_check") == [("ok",)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drills", type=int, default=30)
    parser.add_argument("--phones", type=int, default=10)
    parser.add_argument("--answers", type=int, default=100, help="from each")
    size = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        crowd(Path(folder, "class.db"), size.drills, size.answers, size.phones)
    total = (size.drills + size.phones) * size.answers
    print(f"{size.drills} drills and {size.phones} phones: no error, and all {total:,} answers.")


if __name__ == "__main__":
    main()
