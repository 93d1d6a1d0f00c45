"""The real server on loopback: the command, the room's listener, and Caddy in front."""

import http.client
import mimetypes
import os
import re
import shutil
import signal
import socket
import sqlite3
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import ifaddr
import pytest

from tests.endurance.classroom import DRILL, Phone
from tests.endurance.processes import start
from tests.web.phones import logged, open_for_all, write_exam
from tests.web.servers import Server, on_networks, who_reads
from trainer.language import reading_in
from trainer.store import recording
from trainer.web.network import room_networks


def request(connection, method, path, body=None, **headers):
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    connection.request(method, path, body, headers)
    response = connection.getresponse()
    response.text = response.read().decode()
    connection.close()
    return response


def fetch(link, method="GET", body=None, **headers):
    parts = urlsplit(link)
    connection = http.client.HTTPConnection(parts.netloc, timeout=10)
    return request(connection, method, parts.path, body, **headers)


def cookie_from(response):
    return response.getheader("Set-Cookie").split(";")[0]


def test_the_command_prints_its_links_and_shares_the_database(home, croupier, tmp_path):
    home.mkdir()
    with start(home / "croupier.db", "serve", "--port", 0, "--no-browser") as process:
        try:
            desk, join = process.stdout.readline().split(), process.stdout.readline().split()
            assert (desk[0], join[0]) == ("Desk:", "Join:")
            assert join[1].startswith("http://127.0.0.1:")
            assert (
                fetch(join[1], "POST", "name=Ana", Cookie=cookie_from(fetch(join[1]))).status == 303
            )
            drill = croupier("drill", "totals", "--trainee", "Bo", "--count", 2, input="?\n?\n")
            assert "0 of 2 right" in drill.stdout
            assert "Bo" in croupier("report").stdout
            assert "2 answers" in croupier("backup", tmp_path / "copy.db").stdout
            cookie = cookie_from(fetch(desk[1]))
            page = fetch(desk[1].split("enter")[0], Cookie=cookie).text
            assert ">Ana<" in page
            assert ">Bo<" in page
        finally:
            process.send_signal(signal.SIGTERM)
        output, errors = process.communicate(timeout=20)
    assert output == ""
    if os.name != "nt":  # there, that signal cannot be caught
        assert process.returncode == 0
        [backup] = (home / "backups").iterdir()
        assert logged(backup) == ["?", "?"]
    assert errors == "Keep this window open while the class runs. Ctrl-C stops it.\n"


def test_time_in_which_a_command_holds_the_database_counts_as_lost(server):
    with ThreadPoolExecutor() as phone, closing(sqlite3.connect(server.database)) as command:
        command.execute("BEGIN EXCLUSIVE")
        phone.submit(fetch, server.join_link)
        time.sleep(2.2)
    lost = server.room.owner.do(lambda: server.room.pulse.beat(server.room.now()))
    assert lost.total_seconds() > 2


@pytest.fixture
def three_answers_at_once(server):
    """Gives what came of each, once they have waited for the owner together."""
    phones = [Phone(server.address).sign_in(server.join_link, name) for name in "ABC"]
    for phone in phones:
        phone.reach_a_question(DRILL)

    def send():
        for phone in phones:
            form = {"token": phone.token, "do": "answer", "typed": "?"}
            phone.connection.request("POST", "/screen", urlencode(form), phone.headers)

    def answer():
        server.room.owner.do(send)
        return [(it := phone.connection.getresponse(), it.read())[0].status for phone in phones]

    return answer


def test_answers_that_arrive_together_share_a_commit(server, three_answers_at_once, monkeypatch):
    monkeypatch.setattr("trainer.web.owner._A_BATCH_TAKES", 60)
    statements = []
    server.room.db.conn.set_trace_callback(statements.append)
    assert three_answers_at_once() == [200] * 3
    assert statements.count("COMMIT") == 1
    assert logged(server.database) == ["?"] * 3


@pytest.mark.parametrize("trouble", ["at the commit", "undone midway"])
def test_a_batch_that_is_not_saved_fails_whole_and_can_be_sent_again(
    server, three_answers_at_once, monkeypatch, trouble
):
    db, add, added = server.room.db, recording._Recorder.add, []

    def fail(*_):
        raise sqlite3.OperationalError

    def undo_the_second(*arguments, **options):
        added.append(add(*arguments, **options))
        if len(added) == 2:
            db.conn.rollback()

    with monkeypatch.context() as patch:
        patch.setattr("trainer.web.owner._A_BATCH_TAKES", 60)
        if trouble == "at the commit":
            patch.setattr(db, "commit", fail)
        else:
            patch.setattr(recording._Recorder, "add", undo_the_second)
        assert three_answers_at_once() == [503] * 3
    assert logged(server.database) == []
    assert three_answers_at_once() == [200] * 3
    assert logged(server.database) == ["?"] * 3


def test_closing_an_exam_makes_a_backup(server, home):
    opening = open_for_all(server.room, write_exam())
    server.room.owner.do(lambda: server.room.close_paper(opening))
    deadline = time.monotonic() + 20
    while not list(home.glob("backups/*.db")):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_desks_script_is_a_script_whatever_this_computer_calls_it(request):
    mimetypes.add_type("text/plain", ".js")  # as some programs do in Windows' registry
    script = fetch(f"{request.getfixturevalue('server').address}/static/desk.js")
    assert script.getheader("Content-Type").startswith("text/javascript")


def test_a_port_in_use_is_named(server, croupier):
    result = croupier("serve", "--port", server.port, "--no-browser")
    assert result.exit_code == 2
    assert f"Port {server.port} is in use" in result.stderr


def test_it_listens_on_loopback_and_then_on_the_chosen_network_only(server, monkeypatch):
    def answers(address):
        try:
            return fetch(server.join_link.replace("127.0.0.1", address)).status == 200
        except ConnectionError:
            return False

    on_networks(monkeypatch, wlan0="127.0.0.2", tun0="127.0.0.3")
    network, both = server.room.network, ["127.0.0.2", "127.0.0.3"]
    assert list(map(answers, both)) == [False, False]
    for _ in range(2):
        network.open_to_room()
    assert list(map(answers, both)) == [True, False]
    network.open_to_room("127.0.0.3")
    assert list(map(answers, both)) == [False, True]
    assert not network.has_moved()
    on_networks(monkeypatch, wlan0="127.0.0.2")
    assert network.has_moved()


def test_the_rooms_wifi_comes_before_other_networks(monkeypatch):
    found = [
        ("lo", "127.0.0.1", 8),
        ("Ethernet", "169.254.3.4", 16),
        ("Ethernet", ("fe80::1", 0, 0), 64),
        ("utun3", "192.168.200.6", 24),
        ("TAP-Windows Adapter V9", "10.8.0.6", 24),
        ("Work", "10.0.0.2", 32),
        ("Host-only", "192.168.56.1", 24),
        ("Wi-Fi", "172.20.10.4", 28),
    ]
    adapters = [ifaddr.Adapter("", name, [ifaddr.IP(*ip, name)]) for name, *ip in found]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert [it.name for it in room_networks()][:2] == ["Wi-Fi", "Host-only"]
    assert len(room_networks()) == 5


def test_only_the_desk_is_waited_for_with_a_large_body(server):
    link, size = f"{server.address}/desk/class/open-door", 2_000_000
    made_up = f"desk-{server.room.door.id}=yes"
    assert fetch(link, "POST", Cookie=made_up, **{"Content-Length": size}).status == 403
    cookie = cookie_from(fetch(server.desk_link))
    assert fetch(link, "POST", "x" * size, Cookie=cookie).status == 303
    assert fetch(server.join_link, "POST", iter([b"x" * 9000] * 2), Cookie=cookie).status == 413


def test_headers_that_never_end_are_refused_but_a_long_visit_is_not(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as sender:
        sender.sendall(b"GET / HTTP/1.1\r\nCookie: " + b"x" * 64_000)
        assert sender.recv(100).startswith(b"HTTP/1.1 400")
    phone = Phone(server.address).sign_in(server.join_link, "Ana")
    phone.cookie += "; other=" + "x" * 8000
    assert {phone.ask(f"/screen?token={phone.token}") for _ in range(10)} == {""}


@pytest.fixture
def behind_caddy(home, tmp_path):
    """The server, and a way to ask it through Caddy as the manual sets it up."""
    if not shutil.which("caddy") and not os.environ.get("CROUPIER_REQUIRE_CADDY"):
        pytest.skip("Caddy is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = Server(home / "croupier.db", f"https://localhost:{port}")
    server.start()
    manual = (Path(__file__).parents[2] / "docs" / "classroom.md").read_text("utf-8")
    site = manual.split("```caddyfile\n")[1].split("```")[0].replace("8421", str(server.port))
    site = site.replace("class.example.org {", f"localhost:{port} {{\nbind 127.0.0.1\ntls internal")
    options = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects"]
    (tmp_path / "Caddyfile").write_text(site.replace("{", "\n".join(["{", *options]), 1))
    folders = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(tmp_path))
    root = tmp_path / "caddy/pki/authorities/local/root.crt"

    def ask(method, path, body=None, **headers):
        trust = ssl.create_default_context(cafile=root)
        connection = http.client.HTTPSConnection("localhost", port, timeout=10, context=trust)
        return request(connection, method, path, body, **headers)

    with (tmp_path / "caddy.log").open("w") as log:
        caddy = subprocess.Popen(
            ["caddy", "run"], cwd=tmp_path, env=os.environ | folders, stderr=log
        )
    try:
        deadline = time.monotonic() + 30
        while True:
            try:
                ask("GET", "/style.css")
                break
            except OSError:
                assert time.monotonic() < deadline, (tmp_path / "caddy.log").read_text()
                time.sleep(0.05)
        yield server, ask
    finally:
        caddy.kill()
        caddy.wait()
        server.stop()


def test_behind_caddy_everything_is_https_and_no_code_is_logged(behind_caddy, tmp_path):
    server, ask = behind_caddy
    assert server.join_link.startswith(f"{server.url}/join/")
    join = urlsplit(server.join_link).path
    form = ask("GET", join)
    assert "not encrypted" not in form.text
    assert ask("POST", join, "name=Ana", Origin="https://other.example").status == 403
    joined = ask("POST", join, "name=Ana", Origin=server.url, Cookie=cookie_from(form))
    entered = ask("GET", urlsplit(server.desk_link).path)
    for given, response, place in [(form, joined, "/"), (entered, entered, "/desk/")]:
        cookie, *flags = given.getheader("Set-Cookie").split("; ")
        assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(flags)
        assert response.getheader("Location") == place
        assert "Ana" in ask("GET", place, Cookie=cookie).text
    assert ask("GET", "/desk/").status == 403  # though Caddy asks from loopback
    assert ask("GET", "/desk").getheader("Location") == f"{server.url}/desk/"

    server.room.wrong_codes.most = 1
    assert ask("GET", "/join/x", **{"X-Forwarded-For": "127.0.0.8"}).status == 403
    assert ask("GET", "/join/x", **{"X-Forwarded-For": "127.0.0.9"}).status == 429

    server.stop()
    assert ask("GET", join, Referer=server.join_link).status == 502
    while '"status":502' not in (log := (tmp_path / "caddy.log").read_text()):
        time.sleep(0.01)
    assert server.room.door.keys.join_code not in log


def test_the_home_screen_starts_the_classroom(croupier, home, monkeypatch):
    started = []
    monkeypatch.setattr("trainer.cli.serve.run_classroom", started.append)
    menu = croupier("--plain", input="Ana\n").stdout
    number = re.search(r"(\d+)\W+Run a class", menu)[1]
    assert started == []
    croupier("--plain", input=f"{number}\n\n")
    assert started == [home / "croupier.db"]


def test_reading_moves_to_a_process_while_a_class_is_at_work_and_keeps_its_language(room, join):
    with reading_in("es"):
        assert room.read_soon(who_reads) == (os.getpid(), "es")
        for name in ("Ana", "Bo", "Cy", "Di", "Ed"):
            join(name).get("/")
        reader, language = room.read_soon(who_reads)
        assert (reader != os.getpid(), language) == (True, "es")
        assert room.background.read(who_reads) == (reader, "es")
