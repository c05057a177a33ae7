"""The arguments and options that several commands share."""

from collections.abc import Callable
from typing import Annotated

from typer import Argument, Option

from quiltgen.model import options as choices
from quiltgen.options import group
from quiltgen.options.group import spelled_out

Pattern = Annotated[
    str, Argument(metavar="PATTERN", help="A shipped name, or a file: a pattern, a spreadsheet or a picture.")
]

Output = Annotated[
    str | None,
    Option("--output", "-o", metavar="FILE", help="Where to write, in place of out/. The ending picks the format."),
]
Force = Annotated[bool, Option("--force", help="Go on even if the board supports no game.")]
Replace = Annotated[bool, Option("--force", help="Replace the file if it exists.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON, and nothing else.")]
Game = Annotated[choices.Game | None, Option("--game", case_sensitive=False, help="Only this game.")]
Seed = Annotated[int, Option("--seed", help="The same seed gives the same result.")]
Joker = Annotated[bool, Option("--joker", help="Play the dice game with the joker die.")]


def command(function: Callable[..., None]) -> Callable[..., None]:
    """The function as typer takes it, with a flag for each option of its groups."""
    return spelled_out(function, _as_flag)


def _as_flag(option: group.Option) -> object:
    kind = option.kind | None if option.default is None else option.kind
    flag = Option(
        option.flag, help=option.help, metavar=option.metavar, rich_help_panel=option.panel, case_sensitive=False
    )
    return Annotated[kind, flag]
