"""Writes a command into each kind of text file that can start one. Each kind has its own way of quoting."""

import plistlib
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from cabinet.app.watchdog import FROZEN_SECONDS, LONGEST_START_SECONDS, LONGEST_STOP_SECONDS, RESTART_SECONDS

MARK = "Fairground wrote this file, and may replace or remove it."
UNIT_NAME = "fairground.service"
AGENT_LABEL = "local.fairground"
SESSION_VARIABLES = "DISPLAY XAUTHORITY WAYLAND_DISPLAY"


def systemd_unit(command: Sequence[str]) -> str:
    words = " ".join(_quoted(word, escaped='"\\').replace("%", "%%").replace("$", "$$") for word in command)
    return f"""\
# {MARK}
[Unit]
Description=Fairground arcade cabinet
PartOf=graphical-session.target
After=graphical-session.target
# It never gives up, because the display or the drive that holds the program may be late.
StartLimitIntervalSec=0

[Service]
Type=notify
# systemd refuses a program whose path has a quote in it, so a shell starts it.
ExecStart=/bin/sh -c 'exec "$$@"' sh {words}
SyslogIdentifier=fairground
TimeoutStartSec={LONGEST_START_SECONDS}
TimeoutStopSec={LONGEST_STOP_SECONDS}
WatchdogSec={FROZEN_SECONDS}
Restart=on-failure
RestartSec={RESTART_SECONDS}
# A core dump would hold the signing key and the secret of any open play.
LimitCORE=0

[Install]
WantedBy=graphical-session.target
"""


def login_script(supervisor: Sequence[str]) -> str:
    return f"""\
#!/bin/sh
# {MARK}
# Many desktops neither tell systemd about their display nor reach graphical-session.target.
systemctl --user import-environment {SESSION_VARIABLES} &&
    systemctl --user start --no-block {UNIT_NAME} &&
    exit
# This session has no systemd.
exec {shlex.join(supervisor)}
"""


def shell_script(command: Sequence[str]) -> str:
    return f'#!/bin/sh\n# {MARK}\nexec {shlex.join(command)} "$@"\n'


def batch_file(command: Sequence[str]) -> str:
    words = " ".join(f'"{word}"'.replace("%", "%%") for word in command)
    return f"@rem {MARK}\r\n@{words} %*\r\n"


def desktop_entry(script: Path, **keys: object) -> str:
    """A shell runs the script, because GLib ignores an entry whose program has a percent sign in its path."""
    quoted = _quoted(str(script), escaped='"`$\\').replace("%", "%%")
    keys = {"Type": "Application", "Name": "Fairground", "Exec": f"/bin/sh {quoted}", **keys}
    lines = (f"{key}={value}\n".replace("\\", "\\\\") for key, value in keys.items())
    return f"# {MARK}\n[Desktop Entry]\n{''.join(lines)}"


def launch_agent(command: Sequence[str]) -> bytes:
    return plistlib.dumps(
        {
            "Label": AGENT_LABEL,
            "ProgramArguments": list(command),
            "RunAtLoad": True,
            "KeepAlive": {"SuccessfulExit": False},
            "ProcessType": "Interactive",  # macOS would otherwise throttle it.
        }
    )


def _quoted(word: str, escaped: str) -> str:
    return '"' + re.sub(f"[{re.escape(escaped)}]", r"\\\g<0>", word) + '"'
