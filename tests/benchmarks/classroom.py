"""The real server on loopback, over 30 trainees and a million answers.

Run `python -m tests.benchmarks.classroom`; add `--phones 1000` for ten times the class. It times
the desk's pages, and then phones that each answer every two seconds while the desk watches: first
alone, and then while class reports are made one after another. Times are by the clock. Linux only.
"""

import argparse
import os
import re
import shutil
import sqlite3
import statistics
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from time import perf_counter, sleep
from urllib.parse import urlencode

from tests.benchmarks.processes import compile_as_installed, run
from tests.benchmarks.report import ANSWERS, BUILD, TRAINEES
from tests.endurance.classroom import Client, Phone, start_server
from tests.store.logs import sql
from trainer.practice.drill_file import load_drill

PHONES = 100
EVERY = 2  # seconds
DRILLS = [load_drill(key).title for key in ("totals", "banker-rule", "payouts", "coup", "table")]


def timed(client, path):
    began = perf_counter()
    client.ask(path)
    return perf_counter() - began


def time_the_desk(desk, server):
    for name, path, target in [
        ("class page", "/desk/", "1 s"),
        ("gradebook", "/desk/class/gradebook", "none"),
        ("class report", "/desk/class/report", "5 s"),
    ]:
        cpu = cpu_seconds(server)
        first, second = timed(desk, path), timed(desk, path)
        each = (cpu_seconds(server) - cpu) / 2
        print(
            f"  {name:<14}{first:.2f} s, then {second:.2f} s; CPU {each:.2f} s (target: {target})"
        )


def arrive(number, desk_link, join_link):
    """The trainees with a past take their names over. Each hundred phones share an address."""
    phone = Phone(join_link, f"127.0.0.{1 + number // 100}")
    name = f"Trainee {number + 1:02}"
    if number < TRAINEES:
        desk = Client(desk_link)
        desk.ask(desk_link)
        page = desk.ask(f"/desk/class/trainee/new-phone?{urlencode({'name': name})}", {})
        phone.sign_in(re.search(r"(/new-phone/[\w-]+)<", page)[1])
    else:
        phone.sign_in(join_link, name)
    phone.answer(DRILLS[number % len(DRILLS)])
    return phone


def first_visit(join_link):
    """Bytes, from the scan to the home screen, with all that the pages link to or import."""
    phone = Client(join_link)
    texts = [phone.ask(join_link), phone.ask(join_link, {"name": "First visit"}), phone.ask("/")]
    fetched = set()
    for text in texts:  # it grows
        linked = re.findall(r'(?:href|src)="(/[^"]+)"', text)
        imported = [f"/static/{name}" for name in re.findall(r'from "\./([^"]+)"', text)]
        texts += [phone.ask(path) for path in {*linked, *imported} - fetched]
        fetched |= {*linked, *imported}
    return sum(len(text.encode()) for text in texts)


def answer_until(end, phone, number):
    waits, due = [], perf_counter() + Random(number).uniform(0, EVERY)
    while max(due, perf_counter()) < end:
        sleep(max(0, due - perf_counter()))
        waits.append(phone.answer(DRILLS[number % len(DRILLS)]))
        due += EVERY
    return waits


def ask_until(end, desk_link, path, rest):
    desk, waits = Client(desk_link), []
    desk.ask(desk_link)
    while perf_counter() < end:
        waits.append(timed(desk, path))
        sleep(rest)
    return waits


def time_answers(phones, desk_link, seconds, *, reports):
    end = perf_counter() + seconds
    with ThreadPoolExecutor(len(phones) + 2) as pool:
        watching = pool.submit(ask_until, end, desk_link, "/desk/class/now", 3)
        making = pool.submit(ask_until, end if reports else 0, desk_link, "/desk/class/report", 0)
        each = [pool.submit(answer_until, end, phone, n) for n, phone in enumerate(phones)]
    watching.result()
    waits = [1000 * wait for phone in each for wait in phone.result()]
    cuts = statistics.quantiles(waits, n=100)
    print(
        f"  {'with reports' if reports else 'answers':<14}{len(waits) / seconds:.0f} a second: "
        f"median {cuts[49]:.0f} ms, 95th {cuts[94]:.0f} ms, worst {max(waits):.0f} ms "
        f"(target for 100 phones: 95th under 50 ms); load {os.getloadavg()[0]:.1f}",
        flush=True,
    )
    if reports:
        print(f"  {'':<14}each report took {statistics.mean(making.result()):.1f} s")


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


def measure(db, count, seconds):
    [(before,)] = sql(db, "SELECT count(*) FROM answers")
    print(f"{before:,} answers, {count} phones; load {os.getloadavg()[0]:.1f}")
    server, desk_link, join_link = start_server(db)
    try:
        desk = Client(desk_link)
        desk.ask(desk_link)
        if count <= PHONES:
            time_the_desk(desk, server)
        print(f"  {'first visit':<14}{first_visit(join_link) / 1000:.0f} kB (target: 150 kB)")
        began = perf_counter()
        with ThreadPoolExecutor(4) as pool:
            phones = list(pool.map(lambda n: arrive(n, desk_link, join_link), range(count)))
        each = 1000 * (perf_counter() - began) / count
        print(f"  {'joining':<14}{each:.0f} ms a phone, to its first answer", flush=True)
        print(f"  {'bare commit':<14}{bare_commit(db.parent):.1f} ms")
        cpu = cpu_seconds(server)
        time_answers(phones, desk_link, seconds, reports=False)
        each = 1000 * (cpu_seconds(server) - cpu) / (sum(phone.answers for phone in phones) - count)
        print(f"  {'':<14}{each:.1f} ms of the server's CPU for each, with all around it")
        time_answers(phones, desk_link, seconds, reports=True)
        print(f"  {'memory':<14}{peak_megabytes(server):.0f} MB (target for 100 phones: 250 MB)")
    finally:
        server.kill()
        print(server.communicate()[1], end="")
    given = sum(phone.answers for phone in phones)
    assert sql(db, "SELECT count(*) FROM answers") == [(before + given,)]
    print(f"  All {given:,} answers are in the database, once each.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=int, default=PHONES)
    parser.add_argument("--seconds", type=int, default=45, help="for each of the two rounds")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="the million, for the next run")
    options = parser.parse_args()
    compile_as_installed()
    with tempfile.TemporaryDirectory() as folder:
        million = options.keep or Path(folder, "million.db")
        if not million.exists():
            run("-c", BUILD, folder, TRAINEES, ANSWERS, million)
        db = shutil.copyfile(million, Path(folder, "class.db"))
        os.sync()  # or the first answer would wait for the copy to reach the disk
        measure(db, options.phones, options.seconds)


if __name__ == "__main__":
    main()
