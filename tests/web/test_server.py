"""The real server on loopback: the command, the room's listener, and Caddy in front."""

import http.client
import os
import re
import shutil
import signal
import socket
import sqlite3
import ssl
import subprocess
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
import pytest

from tests.endurance.processes import start
from tests.web.servers import Server
from trainer.web.network import room_addresses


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


def test_the_command_prints_its_links_and_shares_the_database(home, croupier, tmp_path):
    home.mkdir()
    with start(home / "croupier.db", "serve", "--port", 0, "--no-browser") as process:
        try:
            desk, join = process.stdout.readline().split(), process.stdout.readline().split()
            assert (desk[0], join[0]) == ("Desk:", "Join:")
            assert join[1].startswith("http://127.0.0.1:")
            assert fetch(join[1], "POST", "name=Ana").status == 303
            drill = croupier("drill", "totals", "--trainee", "Bo", "--count", 2, input="?\n?\n")
            assert "0 of 2 right" in drill.stdout
            assert "Bo" in croupier("report").stdout
            assert "2 answers" in croupier("backup", tmp_path / "copy.db").stdout
            cookie = fetch(desk[1]).getheader("Set-Cookie").split(";")[0]
            page = fetch(desk[1].split("enter")[0], Cookie=cookie).text
            assert ">Ana<" in page
            assert ">Bo<" in page
        finally:
            process.send_signal(signal.SIGTERM)
        output, errors = process.communicate(timeout=20)
    assert output == ""
    if os.name != "nt":  # there, that signal cannot be caught
        assert process.returncode == 0
    assert errors == "Keep this window open while the class runs. Ctrl-C stops it.\n"


def test_time_in_which_a_command_holds_the_database_counts_as_lost(server):
    with closing(sqlite3.connect(server.database)) as command:
        command.execute("BEGIN EXCLUSIVE")
        time.sleep(2.2)
    assert server.room.pulse.beat(server.room.now()).total_seconds() > 2


def test_a_port_in_use_is_named(server, croupier):
    result = croupier("serve", "--port", server.port, "--no-browser")
    assert result.exit_code == 2
    assert f"Port {server.port} is in use" in result.stderr


def test_it_listens_on_loopback_until_it_is_opened_to_the_room(server, monkeypatch):
    # A second loopback address stands for the room's network.
    monkeypatch.setattr("trainer.web.network.room_addresses", lambda: ["127.0.0.2"])
    in_room = server.join_link.replace("127.0.0.1", "127.0.0.2")
    with pytest.raises(ConnectionRefusedError):
        fetch(in_room)
    for _ in range(2):
        server.room.network.open_to_room()
    assert server.room.join_link() == in_room
    assert fetch(in_room).status == 200


def test_the_rooms_wifi_comes_before_other_networks(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "100.64.0.7", "192.168.56.1", "10.0.0.23"]
    adapters = [ifaddr.Adapter("", "", [ifaddr.IP(ip, 24, "")]) for ip in [*ips, ("fe80::1", 0, 0)]]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert room_addresses() == ["10.0.0.23", "100.64.0.7", "192.168.56.1", "172.17.0.1"]


def test_only_the_desk_is_waited_for_with_a_large_body(server):
    link, size = f"{server.address}/desk/class/open-door", 2_000_000
    made_up = f"desk-{server.room.door.id}=yes"
    assert fetch(link, "POST", Cookie=made_up, **{"Content-Length": size}).status == 413
    cookie = fetch(server.desk_link).getheader("Set-Cookie").split(";")[0]
    assert fetch(link, "POST", "x" * size, Cookie=cookie).status == 303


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
    (tmp_path / "Caddyfile").write_text("\n".join(["{", *options, "}", site]))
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


def test_behind_caddy_everything_is_https(behind_caddy):
    server, ask = behind_caddy
    assert server.join_link.startswith(f"{server.url}/join/")
    join = urlsplit(server.join_link).path
    assert "not encrypted" not in ask("GET", join).text
    assert ask("POST", join, "name=Ana", Origin="https://other.example").status == 403
    joined = ask("POST", join, "name=Ana", Origin=server.url)
    entered = ask("GET", urlsplit(server.desk_link).path)
    for response, place in [(joined, "/"), (entered, "/desk/")]:
        cookie, *flags = response.getheader("Set-Cookie").split("; ")
        assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(flags)
        assert response.getheader("Location") == place
        assert "Ana" in ask("GET", place, Cookie=cookie).text
    assert ask("GET", "/desk/").status == 403  # though Caddy asks from loopback
    assert ask("GET", "/desk").getheader("Location") == f"{server.url}/desk/"

    server.room.wrong_codes.most = 1
    assert ask("GET", "/join/x", **{"X-Forwarded-For": "127.0.0.8"}).status == 403
    assert ask("GET", "/join/x", **{"X-Forwarded-For": "127.0.0.9"}).status == 429


def test_the_home_screen_starts_the_classroom(croupier, home, monkeypatch):
    started = []
    monkeypatch.setattr("trainer.cli.serve.run_classroom", started.append)
    menu = croupier("--plain", input="Ana\n").stdout
    number = re.search(r"(\d+)\W+Run a class", menu)[1]
    assert started == []
    croupier("--plain", input=f"{number}\n\n")
    assert started == [home / "croupier.db"]
