"""The real server on loopback, over a million answers, in groups of 30.

Run `python -m tests.benchmarks.classroom`, and again with `--phones 1000`. Every trainee has a
past, and asks to return. Then each phone answers every two seconds, always wrongly, and corrects
the miss, while the desk watches one group. In the second round the desk also makes reports and
backups, one after another. A wait runs from when the answer was due to be sent, so a server that
falls behind cannot hide it. Times are by the clock. Linux only.
"""

import argparse
import os
import re
import resource
import shutil
import sqlite3
import statistics
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from time import perf_counter, process_time, sleep

from tests.benchmarks.big_class import write_school
from tests.benchmarks.processes import compile_as_installed
from tests.endurance.classroom import Client, Phone, start_server
from trainer.practice.drill_file import load_drill
from trainer.store.database import one, open_database
from trainer.store.school import school_of

IN_A_GROUP = 30
EVERY = 2  # seconds
DRILLS = [load_drill(key).title for key in ("totals", "banker-rule", "payouts", "coup", "table")]


def at_the_desk(link):
    desk = Client(link)
    desk.ask(link)
    return desk


def timed(client, *request):
    began = perf_counter()
    client.ask(*request)
    return perf_counter() - began


def come_back(desk, group, trainees, sender):
    """One group's phones, from the scan to the home screen."""
    link = re.search(r"/join/[\w-]+", desk.ask(f"/desk/class/code?group={group}"))[0]
    phones = [Phone(f"http://127.0.0.1:{desk.port}", sender) for _ in trainees]
    for phone, trainee in zip(phones, trainees, strict=True):
        phone.ask(link)
        phone.ask(link, {"trainee": trainee.id})
    page = desk.ask(f"/desk/class/waiting?group={group}")
    knocks = set(re.findall(r'name="knock" value="(.*?)"', page))
    desk.ask(f"/desk/class/let-in?group={group}", [("knock", each) for each in knocks])
    for phone in phones:
        phone.screen = phone.ask("/")
    return phones


def get_under_way(phone, number):
    """So that the class does not reach the end of a drill at one moment."""
    phone.drill = DRILLS[number % len(DRILLS)]
    for _ in range(Random(number).randrange(1, 20)):
        phone.answer(phone.drill)
    phone.reach_a_question(phone.drill)


def answer_until(end, phone, number):
    waits, due = [], perf_counter() + Random(number).uniform(0, EVERY)
    while max(due, perf_counter()) < end:
        sleep(max(0, due - perf_counter()))
        phone.answer(phone.drill)
        waits.append(perf_counter() - due)
        sleep(EVERY / 2)  # reading why
        phone.reach_a_question(phone.drill)
        due = max(due + EVERY, perf_counter())
    return waits


def ask_until(end, desk_link, rest, *request):
    desk, waits = at_the_desk(desk_link), []
    while perf_counter() < end:
        waits.append(timed(desk, *request))
        sleep(rest)
    return waits


def time_answers(server, phones, desk_link, group, seconds, *, busy):
    end, cpu, own = perf_counter() + seconds, cpu_seconds(server), process_time()
    jobs = {"report": [f"/desk/class/report?group={group}"], "backup": ["/desk/keeping/backup", {}]}
    with ThreadPoolExecutor(len(phones) + 3) as pool:
        watching = pool.submit(ask_until, end, desk_link, 3, f"/desk/class/now?group={group}")
        made = {it: pool.submit(ask_until, end, desk_link, 1, *jobs[it]) for it in jobs if busy}
        each = [pool.submit(answer_until, end, phone, n) for n, phone in enumerate(phones)]
    watching.result()
    waits = [1000 * wait for phone in each for wait in phone.result()]
    cuts = statistics.quantiles(waits, n=100)
    show(
        "busy desk" if busy else "answers",
        f"{len(waits) / seconds:.0f} a second: median {cuts[49]:.0f} ms, 95th {cuts[94]:.0f} ms, "
        f"worst {max(waits):.0f} ms (target for 300 phones: 95th within 50 ms)",
    )
    cpu = 1000 * (cpu_seconds(server) - cpu) / len(waits)
    own = 1000 * (process_time() - own) / len(waits)
    show("", f"CPU for each: the server's {cpu:.1f} ms, the phones' {own:.1f} ms")
    for job, waits in made.items():
        show("", f"each {job} took {statistics.mean(waits.result()):.1f} s")


def show(name, words):
    print(f"  {name:<14}{words}", flush=True)


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1000


def cpu_seconds(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def bare_commit(folder):
    """Milliseconds, which no answer can beat on this disk at this moment."""
    waits = []
    with closing(sqlite3.connect(folder / "bare.db", isolation_level=None)) as db:
        db.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE IF NOT EXISTS bare (one)")
        for _ in range(50):
            began = perf_counter()
            db.execute("INSERT INTO bare VALUES (1)")
            waits.append(1000 * (perf_counter() - began))
    return statistics.median(waits)


def measure(path, seconds):
    with open_database(path) as db:
        school, before = school_of(db), one(db, "SELECT count(*) FROM answers")
    groups = [id for id in school.groups if id]
    print(f"{before:,} answers, {len(school.trainees)} phones; load {os.getloadavg()[0]:.1f}")
    server, desk_link, _join_link = start_server(path)
    try:
        desk, phones, began = at_the_desk(desk_link), [], perf_counter()
        for number, group in enumerate(groups):
            phones += come_back(desk, group, school.members(group), f"127.0.0.{2 + number}")
        show("coming back", f"{(perf_counter() - began) / len(groups):.1f} s for a group")
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(get_under_way, phones, range(len(phones))))
        show("bare commit", f"{bare_commit(path.parent):.1f} ms")
        for busy in (False, True):
            time_answers(server, phones, desk_link, groups[0], seconds, busy=busy)
        show("memory", f"{peak_megabytes(server):.0f} MB")
    finally:
        server.kill()
        print(server.communicate()[1], end="")
    given = sum(phone.answers for phone in phones)
    with open_database(path) as db:
        assert one(db, "SELECT count(*) FROM answers") == before + given
    print(f"  After a hard kill, all {given:,} answers are in the database, once each.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=45, help="for each of the two rounds")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="the school, for the next run")
    options = parser.parse_args()
    compile_as_installed()
    ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, ceiling))
    with tempfile.TemporaryDirectory() as folder:
        school = options.keep or Path(folder, "school.db")
        if not school.exists():
            write_school(school, options.phones, groups=-(-options.phones // IN_A_GROUP))
        path = shutil.copyfile(school, Path(folder, "class.db"))
        os.sync()  # or the first answer would wait for the copy to reach the disk
        measure(path, options.seconds)


if __name__ == "__main__":
    main()
