"""`autostart` and `shortcuts`, in a home of the test's own, with an install whose path needs every kind of quoting."""

import plistlib
import shutil
import subprocess
import sys

import pytest

from cabinet.commands import main
from cabinet.tools.launchers import formats, logins

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are shell scripts")

AWKWARD = """Fête 100% "x" l'été $HOME `id` %h a\\b"""
OLD_UNIT = "[Service]\nExecStart=%h/.local/bin/fairground --kiosk --data-dir /srv/show\n"


class Machine:
    """Its Python and its service managers only write down how they were called."""

    def __init__(self, folder, monkeypatch, capsys):
        self.home, self.data = folder / f"home {AWKWARD}", folder / f"data {AWKWARD}"
        self.unit = self.home / ".config/systemd/user/fairground.service"
        self._folder, self._monkeypatch, self._capsys = folder, monkeypatch, capsys
        self.home.mkdir()
        for name in ("systemctl", "launchctl"):
            self.add_program(folder / "bin" / name)
        self.python = self.install_in(f"stick {AWKWARD}")
        monkeypatch.setenv("HOME", str(self.home))
        monkeypatch.setenv("CALLS", str(folder / "calls"))
        monkeypatch.setenv("PATH", str(folder / "bin"), prepend=":")
        for kind in ("CONFIG", "DATA", "STATE", "CACHE"):
            monkeypatch.delenv(f"XDG_{kind}_HOME")

    def add_program(self, path, status=0):
        path.parent.mkdir(exist_ok=True)
        path.write_text(f'#!/bin/sh\nprintf "%s\\t" "$0" "$@" >>"$CALLS"\necho >>"$CALLS"\nexit {status}\n')
        path.chmod(0o755)
        return path

    def install_in(self, name, status=0):
        python = self.add_program(self._folder / name / "python", status)
        self._monkeypatch.setattr(sys, "executable", str(python))
        return python

    def fairground(self, *arguments):
        status = main(list(map(str, arguments)))
        return status, "".join(self._capsys.readouterr())

    def calls(self):
        """Returns the calls since it was last asked."""
        file = self._folder / "calls"
        lines = file.read_text().splitlines() if file.exists() else []
        file.unlink(missing_ok=True)
        return [line.split("\t")[:-1] for line in lines]

    def open_entry(self, entry):
        """GLib reads it, as GNOME, Xfce and MATE do. The output stays open until all that it started has ended."""
        self.calls()
        subprocess.run(["gio", "launch", entry], check=True, capture_output=True)
        return self.calls()

    @property
    def files(self):
        return [path for path in self.home.rglob("*") if not path.is_dir()]


@pytest.fixture
def machine(tmp_path, monkeypatch, capsys):
    return Machine(tmp_path, monkeypatch, capsys)


needs_gio = pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's launcher")


def test_off_undoes_all_that_on_did_and_stops_the_kiosk(machine):
    assert machine.fairground("autostart") == (0, "Autostart is off.\n")
    for _ in range(2):
        status, words = machine.fairground("autostart", "on")
        assert (status, "Autostart is on" in words, "No PIN is set" in words) == (0, True, True)
    assert (machine.unit.parent / "graphical-session.target.wants/fairground.service").samefile(machine.unit)
    assert machine.fairground("autostart", "off") == (0, "Autostart is off.\n")
    assert machine.files == []
    assert ["--user", "stop", "fairground.service"] in [call[1:] for call in machine.calls()]
    assert (machine.fairground("autostart", "off")[0], machine.calls()) == (0, [])


@needs_gio
def test_a_desktop_starts_the_unit_or_else_the_supervisor_with_the_paths_made_absolute(machine, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    machine.fairground("--data-dir", machine.data.name, "autostart", "on", "--config", "my show.toml")
    entry = machine.home / ".config/autostart/fairground-kiosk.desktop"
    assert [call[2] for call in machine.open_entry(entry)] == ["import-environment", "start"]

    machine.add_program(tmp_path / "bin/systemctl", status=1)
    flags = ["--data-dir", str(machine.data), "--config", str(tmp_path / "my show.toml")]
    assert machine.open_entry(entry)[-1] == [str(machine.python), "-P", "-m", "cabinet", "autostart", "run", *flags]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd's own checker")
def test_systemd_finds_no_fault_in_the_unit(machine, tmp_path):
    machine.fairground("autostart", "on", "--data-dir", machine.data)
    unit = shutil.copy(machine.unit, tmp_path)
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True, check=False)
    assert (checked.returncode, machine.unit.name in checked.stderr) == (0, False), checked.stderr


def test_a_mac_gets_a_launch_agent_that_leaves_a_kiosk_alone_once_it_has_quit(machine, monkeypatch):
    monkeypatch.setattr("cabinet.tools.launchers.autostart.this_login", logins.MacLogin)
    assert machine.fairground("autostart", "on", "--data-dir", machine.data)[0] == 0
    agent = plistlib.loads((machine.home / "Library/LaunchAgents/local.fairground.plist").read_bytes())
    assert agent["ProgramArguments"][-4:] == ["autostart", "run", "--data-dir", str(machine.data)]
    assert (agent["RunAtLoad"], agent["KeepAlive"]) == (True, {"SuccessfulExit": False})
    machine.fairground("autostart", "off")
    assert (machine.files, machine.calls()[-1][1]) == ([], "bootout")


def test_status_says_that_a_drive_is_gone_and_on_mends_it(machine):
    machine.fairground("autostart", "on", "--data-dir", machine.data)
    shutil.rmtree(machine.python.parent)
    machine.data.rmdir()
    moved = machine.install_in("moved")
    status, words = machine.fairground("autostart", "status")
    assert (status, f"{machine.python} is gone" in words, f"{machine.data} is gone" in words) == (1, True, True)

    status, words = machine.fairground("autostart", "on")
    assert (status, str(moved) in words, "--data-dir" in words) == (0, True, False)


def test_status_notices_another_install_and_a_deleted_file(machine):
    machine.fairground("autostart", "on")
    machine.install_in("newer")
    machine.unit.unlink()
    status, words = machine.fairground("autostart", "status")
    assert (status, "Another install" in words, f"{machine.unit} is missing" in words) == (1, True, True)


@pytest.mark.parametrize("action", ["on", "off"])
def test_a_unit_that_was_copied_by_hand_is_reported_and_then_kept_aside(machine, action):
    wants = machine.unit.parent / "graphical-session.target.wants"
    wants.mkdir(parents=True)
    machine.unit.write_text(OLD_UNIT)
    (wants / machine.unit.name).symlink_to(machine.unit)
    status, words = machine.fairground("autostart", "status")
    assert (status, "no record of it" in words) == (1, True)

    status, words = machine.fairground("autostart", action)
    machine.fairground("autostart", "off")
    (kept,) = machine.files
    assert (status, str(kept) in words, kept.read_text()) == (0, True, OLD_UNIT)


@pytest.mark.parametrize("name", ["two\nlines", "caf\udce9"])
def test_a_path_that_no_file_could_name_is_refused_before_anything_is_written(machine, name):
    status, words = machine.fairground("autostart", "on", "--data-dir", machine.home / name)
    assert (status, "Rename it" in words, list(machine.home.iterdir())) == (2, True, [])


def test_so_is_a_python_that_would_not_find_the_program_at_login(machine):
    machine.install_in("bare", status=1)
    status, words = machine.fairground("autostart", "on")
    assert (status, "is not installed" in words, machine.files) == (2, True, [])


@needs_gio
def test_the_command_and_the_menu_entry_start_this_install_until_they_are_removed(machine):
    status, words = machine.fairground("shortcuts", "on")
    assert (status, "export PATH=" in words) == (0, True)
    program = [str(machine.python), "-P", "-m", "cabinet"]
    subprocess.run([machine.home / ".local/bin/fairground", "verify", "a b"], check=True)
    assert machine.calls()[-1] == [*program, "verify", "a b"]
    assert machine.open_entry(machine.home / ".local/share/applications/fairground.desktop") == [program]
    machine.fairground("shortcuts", "off")
    assert machine.files == []


def test_a_command_that_pip_put_there_is_neither_replaced_nor_removed(machine):
    (machine.home / ".local").mkdir()
    theirs = machine.add_program(machine.home / ".local/bin/fairground")
    status, words = machine.fairground("shortcuts", "on")
    machine.fairground("shortcuts", "off")
    assert (status, "another install" in words, machine.files) == (2, True, [theirs])


def test_a_batch_file_doubles_a_percent_sign():
    assert formats.batch_file([r"E:\100% & more\python.exe"]).endswith('@"E:\\100%% & more\\python.exe" %*\r\n')
