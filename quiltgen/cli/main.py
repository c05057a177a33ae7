"""The quiltgen command."""

import gc
import os
import re
import signal
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import Annotated

import typer

from quiltgen.cli import options, terminal
from quiltgen.model.errors import InputError, QuiltgenError, UnplayableError

_EXAMPLES = """Examples:

quiltgen pdf --size 46cm

quiltgen booklet table-runner

quiltgen new mine.toml --block churn-dash

quiltgen studio

Add --help to any command for its options."""
_COMMANDS = {  # each with its heading in the help, and its module and function in this package
    "pdf": ("Print", "printing", "pdf"),
    "tokens": ("Print", "printing", "tokens"),
    "export": ("Print", "printing", "export"),
    "templates": ("Sew", "templates", "templates"),
    "cutlist": ("Sew", "sewing", "cutlist"),
    "booklet": ("Sew", "sewing", "booklet"),
    "list": ("Design", "design", "list_patterns"),
    "new": ("Design", "design", "new"),
    "verify": ("Design", "design", "verify"),
    "generate": ("Design", "design", "generate"),
    "studio": ("Design", "studio", "studio"),
    "site": ("Design", "studio", "site"),
    "replay": ("Games", "games", "replay"),
    "odds": ("Games", "games", "odds"),
    "simulate": ("Games", "games", "simulate"),
}
_OBJECTS_BETWEEN_COLLECTIONS = 500_000
_NO, _BAD_INPUT, _OWN_FAULT, _INTERRUPTED = 1, 2, 70, 130
_ctrl_c = threading.Event()


def _app_with(commands: Iterable[str]) -> typer.Typer:
    """Return the application with only these commands, since each takes time to import and to set up."""
    app = typer.Typer(
        callback=_options,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        epilog=_EXAMPLES,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in commands:
        heading, module, function = _COMMANDS[name]
        command = getattr(import_module(f"quiltgen.cli.{module}"), function)
        app.command(name, rich_help_panel=heading)(options.command(command))
    return app


def __getattr__(name: str) -> typer.Typer:
    """Make `app`, the application with every command, when it is asked for."""
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _app_with(_COMMANDS)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"quiltgen {version('quiltgen')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """From a quilt design to something on the table: true-size game boards and sewing patterns."""


def run() -> None:
    terminal.make_streams_safe()
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # end quietly when piped into `head`
    # A command is short and makes little garbage, so looking for it, also at exit, is mostly wasted time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # shapely loads numpy, whose threads we never use
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, _interrupt)
        sys.unraisablehook = _leave_if_interrupted
    try:
        code = main(sys.argv[1:])
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the work is done
    except KeyboardInterrupt:
        code = _INTERRUPTED
    terminal.drop_unwritable_output()
    gc.freeze()
    sys.exit(code)


def _interrupt(number: int, frame: object) -> None:
    if _ctrl_c.is_set():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # cleaning up hangs: the next one ends it
        return
    _ctrl_c.set()
    raise KeyboardInterrupt


def _leave_if_interrupted(unraisable: "sys.UnraisableHookArgs") -> None:
    """End the command on a Ctrl-C in the callbacks of an import, where Python would print it and go on."""
    if unraisable.exc_type is KeyboardInterrupt:
        os._exit(_INTERRUPTED)
    sys.__unraisablehook__(unraisable)


def main(arguments: list[str]) -> int:
    try:
        try:
            app = _app_with(arguments[:1] if arguments and arguments[0] in _COMMANDS else _COMMANDS)
            app([_with_home(argument) for argument in arguments], prog_name="quiltgen")
        finally:
            sys.stdout.flush()
    except SystemExit as stop:
        return int(stop.code or 0)
    except Exception as error:
        # A library that is interrupted while it loads raises an error of its own.
        return _INTERRUPTED if _ctrl_c.is_set() else _report(error)
    return 0


def _with_home(argument: str) -> str:
    """Return an argument with the home folder in place of a leading ~, which the shells of Windows leave as it is."""
    flag = re.match(r"(--[\w-]+=)?(?=~([/\\]|$))", argument)
    return flag[0] + os.path.expanduser(argument[flag.end() :]) if flag else argument  # noqa: PTH111


def _report(error: Exception) -> int:
    """Say what went wrong, and return the exit code."""
    from quiltgen.api.saving import is_disk_full

    if isinstance(error, UnplayableError) and error.can_force:
        message, code = f"{error} To go on regardless, add --force.", _NO
    elif isinstance(error, QuiltgenError):
        message, code = str(error), _BAD_INPUT if isinstance(error, InputError) else _NO
    elif is_disk_full(error):
        message, code = "the disk is full. Free some space, and run the command again.", _BAD_INPUT
    elif os.environ.get("QUILTGEN_DEBUG"):
        raise error
    else:
        message = f"quiltgen failed by its own fault ({error!r}). Set QUILTGEN_DEBUG=1 for the details."
        code = _OWN_FAULT
    with suppress(OSError):  # standard error may be on the full disk too
        terminal.complain("Error", message)
    return code
