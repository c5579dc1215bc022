"""The `autostart` command."""

from pathlib import Path

import click

from cabinet.commands.flags import chosen_folders
from cabinet.commands.process import on_stop_signal, start_log
from cabinet.commands.terminal import Status, safe_message
from cabinet.settings.launch import settings_in_effect
from cabinet.tools.launchers.autostart import Autostart, Kiosk
from cabinet.tools.launchers.program import program
from cabinet.tools.launchers.supervisor import Supervisor

LOG_NAME = "autostart.log"


@click.command()
@click.argument("action", type=click.Choice(("on", "off", "status", "run")), default="status")
def autostart(action: str) -> Status:
    """Start a kiosk at login, and again after a crash.

    \b
    on      Start this install as a kiosk at each login, with any --data-dir and --config.
    off     Undo that.
    status  Say what starts at login, and what would keep it from starting.
    run     Start a kiosk now, and start it again after a crash or a freeze.
    """
    if action == "run":
        return _run()
    setup = Autostart()
    if action == "on":
        _mention_kept(setup.switch_on(_this_kiosk()))
        if not settings_in_effect(chosen_folders(), kiosk=True)[0].kiosk.has_pin:
            print("No PIN is set, so anyone who holds F2 can quit. Set one in the operator's menu.")
    elif action == "off":
        _mention_kept(setup.switch_off())
    facts, problems = setup.examine()
    if facts["on"]:
        print(safe_message(f"Autostart is on. When this user logs in, it runs:\n  {facts['command']}"))
    else:
        print("Autostart is off.")
    for problem in problems:
        print(f"Problem: {safe_message(problem)}")
    return Status.DOES_NOT_HOLD if problems else Status.OK


def _this_kiosk() -> Kiosk:
    given, folders = click.get_current_context().meta, chosen_folders()
    return Kiosk(
        program(console=False),
        data_dir=str(folders.data) if "data_dir" in given else None,
        config=str(folders.config_file) if "config" in given else None,
    )


def _mention_kept(kept: Path | None) -> None:
    if kept:
        print(safe_message(f"The start-up file that was there before is now {kept}. Its flags are no longer used."))


def _run() -> Status:
    log_file = chosen_folders().logs / LOG_NAME
    start_log(log_file)
    print(safe_message(f"Starting the kiosk. If it does not appear, see {log_file}."), flush=True)
    supervisor = Supervisor(_this_kiosk().command)
    on_stop_signal(supervisor.stop)
    supervisor.run()
    return Status.OK
