"""The built zip, used as a school would use it. Name this file to pytest, on Windows or Wine."""

import csv
import os
import re
import shutil
import socket
import sqlite3
import struct
import subprocess
import time
from contextlib import closing, suppress
from http.cookiejar import CookieJar
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import openpyxl
import pytest

from tests.windows.console import PATIENCE, double_clicked
from trainer.store.database import open_database
from trainer.store.trainees import last_trainee

PROJECT = Path(__file__).parents[2]
HANDS = [
    ["player", "banker", "winner"],
    ["Ah 8d", "Ks 3h", "player"],
    ["Ah 4d 8c", "Ks 3h 5d", "banker"],  # Banker 3 stands against an 8
]
PORTUGUESE = r"""
msgid ""
msgstr "Language: pt\nContent-Type: text/plain; charset=utf-8\n"

msgid "Banker"
msgstr "Banqueiro"
"""
SAVED_AT = 1_750_000_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school") / "Dealer school 澳門"
    shutil.unpack_archive(PROJECT / "dist" / f"croupier-{version('croupier')}-windows.zip", folder)
    return folder


@pytest.fixture(autouse=True)
def no_python(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(Path(os.environ["SYSTEMROOT"], "system32")))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(folder):
    def run(*arguments, input="", status=0):
        command = [folder / "croupier.exe", *arguments]
        done = subprocess.run(
            command, input=input, capture_output=True, encoding="utf-8", timeout=PATIENCE
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


def answers_in(database):
    with closing(sqlite3.connect(database)) as db:
        return db.execute("SELECT count(*) FROM answers").fetchone()[0]


def save_csv(name, rows):
    with Path(name).open("w", newline="") as file:
        csv.writer(file).writerows(rows)


def test_it_carries_its_licences_and_a_read_me(folder):
    licensed = {path.stem.split("-")[0].lower() for path in (folder / "licences").iterdir()}
    assert licensed >= {"python", "pyinstaller", "flask", "prompt_toolkit", "uvicorn", "httptools"}
    assert b"Unicode" in next(folder.glob("licences/babel-*")).read_bytes()
    assert b"Extract All" in (folder / "READ ME.txt").read_bytes()


def test_a_drill_through_pipes_is_reported_backed_up_and_merged(run):
    drill = run("drill", "totals", "--trainee", "𠮷田", "--count", "2", input="\ufeff?\n?\n")
    assert "0 of 2 right" in drill
    assert "𠮷田" in run("report", "𠮷田")
    run("report", "--html", "class report.html")
    assert "𠮷田" in Path("class report.html").read_text(encoding="utf-8")
    run("backup", "my results.db")
    run("merge", "my*.db", "--db", "the class.db")
    assert answers_in("the class.db") == 2


@pytest.mark.parametrize(
    ("code", "words", "day"),
    [
        ("zh-Hant", "莊家", r"\d{4}年\d+月\d+日"),
        ("zh-Hans", "庄家", r"\d{4}年\d+月\d+日"),
        ("es", "Banca", r"\d+ de \w+ de \d{4}"),
    ],
)
def test_a_catalog_gives_the_words_and_babel_the_dates(run, code, words, day):
    drill = ["drill", "banker-rule", "--trainee", "Ana", "--count", "2", "--seed", "1"]
    assert words in run(*drill, "--language", code, input="?\n?\n")
    run("report", "Ana", "--language", code, "--html", "report.html")
    assert re.search(day, Path("report.html").read_text(encoding="utf-8"))


def test_a_schools_own_language_needs_no_data_from_babel(folder, run, home):
    assert not list(folder.rglob("pt.dat"))
    (home / "languages").mkdir(parents=True)
    (home / "languages" / "pt.po").write_text(PORTUGUESE, encoding="utf-8")
    drill = ["drill", "banker-rule", "--trainee", "Ana", "--count", "2", "--seed", "1"]
    assert "Banqueiro" in run(*drill, "--language", "pt", input="?\n?\n")
    run("report", "Ana", "--language", "pt", "--html", "report.html")


def test_a_backup_restores_results_and_files_on_a_new_computer(run, home):
    house = home / "houses" / "ours.toml"
    house.parent.mkdir(parents=True)
    shutil.copy(PROJECT / "data" / "houses" / "ez.toml", house)
    os.utime(house, (SAVED_AT, SAVED_AT))
    text = house.read_text(encoding="utf-8")
    run("drill", "totals", "--house", "ours", "--trainee", "Ana", "--count", "2", input="?\n?\n")
    run("backup", "the school.db")
    run("backup", "the school.db", "--force")  # Windows replaces no file that is still open
    shutil.rmtree(home)
    run("restore", "the school.db")
    assert answers_in(home / "croupier.db") == 2
    assert (house.read_text(encoding="utf-8"), house.stat().st_mtime) == (text, SAVED_AT)


def test_a_csv_is_verified_under_its_own_name(run):
    save_csv("hands[1].csv", HANDS)
    save_csv("hands1.csv", HANDS[:2])
    assert "Banker 3 stands" in run("verify", "hands[1].csv", status=1)


def test_a_workbook_is_verified_without_its_lock_file(run):
    book = openpyxl.Workbook()
    for row in HANDS:
        book.active.append(row)
    book.save("shift.xlsx")
    Path("~$shift.xlsx").write_bytes(b"\x03Ana".ljust(165))
    found = run("verify", "*.xlsx", status=1)
    assert "Banker 3 stands" in found
    assert "~$" not in found


def test_the_program_is_its_own_workbook_helper(run, monkeypatch):
    """If it were not, workbooks would still be read, but a damaged one could end the program."""
    monkeypatch.setenv("CROUPIER_WORKBOOK_HELPER", "1")
    assert run(input="not a workbook", status=2).startswith("started")


def test_a_file_that_excel_holds_gets_a_hint(run):
    import _winapi

    save_csv("shift.csv", HANDS)
    unshared = _winapi.CreateFile(
        "shift.csv", _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    try:
        assert "open in Excel" in run("verify", "shift.csv", status=2)
    finally:
        _winapi.CloseHandle(unshared)


def test_a_closed_pipe_is_quiet(folder):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([folder / "croupier.exe", "rules"], **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.fixture
def classroom(folder):
    """The desk, a phone and the port. In the end it is killed, as when its window is closed."""
    command = [folder / "classroom.exe", "--port", "0", "--no-browser"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, encoding="utf-8", **pipes) as server:
        try:
            desk_link, join_link = (server.stdout.readline().split()[1] for _ in range(2))
            desk, phone = browser(desk_link), browser(join_link)
            desk(desk_link)
            phone(join_link)  # for its cookie
            phone(join_link, name="Ana")
            yield desk, phone, urlsplit(join_link).port
        finally:
            server.kill()
        # This waits for the second process too, which shares the pipes.
        assert "Traceback" not in server.communicate(timeout=PATIENCE)[1]


def test_a_phone_answers_in_the_classroom(classroom, home):
    desk, phone, _port = classroom
    screen = phone("/")
    for path in re.findall(r'(?:src|href)="([^"#]+\.(?:js|css|svg))"', screen):
        phone(urljoin("/", path))
    screen = phone("/screen", token=token_of(screen), do="press", key="enter", row=0)
    screen = phone("/screen", token=token_of(screen), do="press", key="enter")
    screen = phone("/screen", token=token_of(screen), do="answer", typed="?", seconds=2)
    assert token_of(screen).endswith(".missed")
    assert answers_in(home / "croupier.db") == 1
    assert "Ana" in desk("/desk/")
    assert "Ana" in desk("/desk/keeping/answers")
    assert phone("/progress").startswith("SQLite")


def test_a_second_process_makes_the_class_report_and_the_backups(classroom, home):
    desk, _phone, _port = classroom
    assert "Ana" in desk("/desk/class/report")
    for _ in range(2):  # the second replaces the first
        assert desk("/desk/keeping/backup", now="").startswith("SQLite")
    [backup] = (home / "backups").iterdir()
    assert backup.name in desk("/desk/keeping/restore", backup=backup.name)


def test_the_class_goes_on_quietly_after_phones_drop_out(classroom):
    desk, _phone, port = classroom
    for _ in range(20):
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("hh", 1, 0))  # reset
    time.sleep(3)  # each second, the server looks for a listener that asyncio has closed
    assert "Ana" in desk("/desk/")


def browser(address):
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
    opener.addheaders = [("Origin", urljoin(address, "/").rstrip("/"))]

    def visit(path, **form):
        body = urlencode(form).encode() if form else None
        with opener.open(urljoin(address, path), body, PATIENCE) as reply:
            return reply.read().decode(errors="replace")

    return visit


def token_of(screen):
    return re.search(r'data-token="([^"]+)"', screen)[1]


def test_a_double_click_opens_the_trainees_screen(folder, home):
    with double_clicked(folder / "croupier.exe") as console:
        console.wait_for("name")
        console.type("𠮷𠮷\b田\r")
        console.wait_for("House")
        console.type("\x03")
        assert console.process.wait(PATIENCE) == 0
    with open_database(home / "croupier.db") as db:
        assert last_trainee(db).name == "𠮷田"


@pytest.mark.parametrize("program", ["croupier.exe", "classroom.exe"])
def test_an_error_at_the_start_waits_to_be_read(folder, home, program):
    home.mkdir()
    (home / "croupier.db").write_text("This is not a database. " * 100)
    with double_clicked(folder / program) as console:
        assert "croupier.db" in console.wait_for("Press Enter to close this window.")
        console.type("\r")
        assert console.process.wait(PATIENCE) == 2
