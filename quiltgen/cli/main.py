"""The quiltgen command."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from quiltgen.cli import design, games, options, printing, sewing, templates, terminal
from quiltgen.model.errors import InputError, QuiltgenError, UnplayableError

_EXAMPLES = """Examples:

quiltgen pdf --size 46cm

quiltgen booklet --size 18in --method hand

quiltgen new mine.xlsx

quiltgen verify mine.xlsx"""
_GROUPS: dict[str, dict[str, Callable[..., None]]] = {
    "Print": {"pdf": printing.pdf, "tokens": printing.tokens, "export": printing.export},
    "Sew": {"templates": templates.templates, "cutlist": sewing.cutlist, "booklet": sewing.booklet},
    "Design": {
        "list": design.list_patterns,
        "new": design.new,
        "verify": design.verify,
        "generate": design.generate,
        "studio": design.studio,
    },
    "Games": {"replay": games.replay, "odds": games.odds, "simulate": games.simulate},
}
_OBJECTS_BETWEEN_COLLECTIONS = 500_000
_NO, _BAD_INPUT, _OWN_FAULT = 1, 2, 70

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _group, _commands in _GROUPS.items():
    for _name, _command in _commands.items():
        app.command(_name, rich_help_panel=_group)(options.command(_command))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"quiltgen {version('quiltgen')}")
        raise typer.Exit


@app.callback()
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
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # shapely loads numpy, whose threads we never use
    code = main(sys.argv[1:])
    gc.freeze()
    sys.exit(code)


def main(arguments: list[str]) -> int:
    try:
        app(arguments, prog_name="quiltgen")
    except SystemExit as stop:
        return int(stop.code or 0)
    except QuiltgenError as error:
        can_force = isinstance(error, UnplayableError) and error.can_force
        terminal.complain("Error", f"{error} To go on regardless, add --force." if can_force else str(error))
        return _BAD_INPUT if isinstance(error, InputError) else _NO
    except Exception as error:
        if os.environ.get("QUILTGEN_DEBUG"):
            raise
        terminal.complain(
            "Error", f"quiltgen failed by its own fault ({error!r}). Set QUILTGEN_DEBUG=1 for the details."
        )
        return _OWN_FAULT
    return 0
