"""The `serve`, `cabinets` and `hall-bench` commands, as a person runs them."""

import datetime
import ipaddress
import json
import os
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
import time
from configparser import ConfigParser

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from cabinet.commands import main
from cabinet.commands.serve import whereabouts
from cabinet.hall import server
from cabinet.house import wire
from tests.cabinet.hall.terminal import Terminal
from tests.cabinet.house.helpers import ROOT

UNIT = ROOT / "docs" / "fairground-hall.service"


@pytest.fixture
def command(tmp_path, capsys):
    """Returns the status, the output and the errors."""
    return lambda *arguments: (main(["--data-dir", str(tmp_path), *map(str, arguments)]), *capsys.readouterr())


def write_certificate(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=hall"), datetime.timedelta(days=1)
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    pem = serialization.Encoding.PEM
    certificate = builder.add_extension(loopback, critical=False).sign(key, hashes.SHA256()).public_bytes(pem)
    path.write_bytes(
        certificate + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    return path


def wait_until_healthy(client):
    for _ in range(600):
        try:
            return client.get("/healthz").raise_for_status()
        except httpx.TransportError:
            time.sleep(0.1)
    raise AssertionError("The hall did not start.")


def unit_arguments():
    unit = ConfigParser()
    unit.read(UNIT, encoding="utf-8")
    return shlex.split(unit["Service"]["ExecStart"])


@pytest.mark.parametrize(("host", "typed"), [("0.0.0.0", "shed"), ("::", "shed"), ("::1", "[::1]"), ("hall", "hall")])
def test_the_printed_address_can_be_typed_into_a_cabinet(host, typed, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "shed")
    assert whereabouts("http", host, 8420).splitlines()[0] == f"The hall is at http://{typed}:8420/"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no SIGTERM")
def test_the_service_units_command_serves_https_draws_nothing_and_stops_cleanly(tmp_path, command, monkeypatch):
    here = {"/var/lib/fairground": str(tmp_path), "0.0.0.0:8420": "127.0.0.1:0"}
    assert set(here) <= set(unit_arguments())
    certificate, log = write_certificate(tmp_path / "hall.pem"), tmp_path / "log"
    arguments = [here.get(each, each) for each in unit_arguments()[1:]]
    start = [sys.executable, "-X", "importtime", "-m", "cabinet", *arguments, "--certificate", certificate]
    with log.open("w") as errors, subprocess.Popen(start, stdout=subprocess.PIPE, stderr=errors, text=True) as hall:
        try:
            url = hall.stdout.readline().split()[-1]
            with httpx.Client(base_url=url, verify=ssl.create_default_context(cafile=certificate)) as client:
                wait_until_healthy(client)
                foyer = Terminal(None, client)
                foyer.use_code(json.loads(command("cabinets", "add", "Foyer", "--json")[1])["code"])
                foyer.start()
                assert isinstance(foyer.ask(wire.Open("duel", ())), wire.Played)
                assert client.get("/").status_code < 500
                assert json.loads(command("cabinets", "list", "--json")[1])[0]["state"] == "online"
                link = "link", url, json.loads(command("cabinets", "add", "Annexe", "--json")[1])["code"]
                assert "certificate was refused" in command(*link)[2]
                monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
                assert "as Annexe" in command(*link)[1]
                assert command("cabinets", "remove", "Foyer")[0] == 0
                assert foyer.status().fault is wire.Fault.NOT_PAIRED
        finally:
            hall.terminate()
    logged = log.read_text(encoding="utf-8")
    assert (hall.returncode, url[:6]) == (0, "https:")
    assert "The worker has stopped" in logged
    assert foyer.token not in logged
    imported = {line.rpartition("|")[2].strip() for line in logged.splitlines()}
    assert "litestar" in imported
    assert not imported & {"pygame", "moderngl"}


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_service_unit(tmp_path):
    copy = tmp_path / UNIT.name
    copy.write_text(UNIT.read_text(encoding="utf-8").replace(unit_arguments()[0], sys.executable))
    checked = subprocess.run(["systemd-analyze", "verify", copy], capture_output=True, text=True, check=False)
    assert (checked.returncode, UNIT.name in checked.stderr) == (0, False)


def test_no_other_command_loads_the_server():
    script = (
        "import sys; from cabinet.commands import main; main(['--help']);"
        "assert 'cabinet.commands.serve' in sys.modules; assert not {'litestar', 'uvicorn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, stdout=subprocess.DEVNULL, cwd=ROOT)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --listen 8420", "a host and a port"),
        ("serve --listen 127.0.0.1:99999", "out of range"),
        ("serve --listen 127.0.0.1:{busy}", "Cannot listen"),
        ("serve --workers 2", "PostgreSQL"),
        ("serve --database mysql://user:hunter2@127.0.0.1/hall", "Give --database a URL"),
        ("serve --certificate {null}", "PEM file"),
        ("cabinets add ''", "1 to 32"),
        ("cabinets add 'a\x1b[2J'", "printable"),
        ("cabinets remove Nobody", "no cabinet named Nobody"),
        ("hall-bench --database sqlite:///hall.sqlite3", "PostgreSQL URL"),
    ],
)
def test_a_mistake_is_explained(command, arguments, cause):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        status, output, errors = command(*shlex.split(arguments.format(busy=busy.getsockname()[1], null=os.devnull)))
    assert (status, output) == (2, "")
    assert cause in errors
    assert "hunter2" not in errors


def test_the_hall_does_not_start_without_the_game_of_an_open_play(place, foyer, command, monkeypatch):
    foyer.ask(wire.Open("duel", ()))
    monkeypatch.setattr(server, "find_games", lambda: {"tower": None})
    database = ["--database", place] if isinstance(place, str) else []
    assert "open play of 'duel'" in command("serve", "--listen", "127.0.0.1:0", *database)[2]


@pytest.mark.thorough
def test_the_benchmark_plays_and_leaves_nothing_behind(place, tmp_path, command):
    database = ["--database", place, "--workers", 2] if isinstance(place, str) else []
    status, output, _ = command("hall-bench", "--json", "--flat-out", "--cabinets", 3, "--seconds", 3, *database)
    report = json.loads(output)
    assert (status, report["balanced"]) == (0, True)
    assert report["requests"] > report["plays"] > 0
    assert list(tmp_path.iterdir()) == []
