"""The arguments and options that several commands share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from quiltgen.model import options as choices
from quiltgen.options import group
from quiltgen.options.group import spelled_out

if TYPE_CHECKING:
    from quiltgen.model.quilt import Quilt

_QUILT = "The quilt"

Pattern = Annotated[str, Argument(metavar="PATTERN", help="A shipped name, or a TOML, CSV, TSV or XLSX file.")]
Size = Annotated[
    str | None,
    Option("--size", metavar="LENGTH", help="Finished size with binding: 46cm, 18in.", rich_help_panel=_QUILT),
]
Cell = Annotated[
    str | None,
    Option("--cell", metavar="LENGTH", help="Finished side of a cell, in place of --size.", rich_help_panel=_QUILT),
]
Seam = Annotated[
    str | None,
    Option("--seam", metavar="LENGTH", help="Seam allowance; 0.75cm or 1/4in unless given.", rich_help_panel=_QUILT),
]
Base = Annotated[
    str | None,
    Option("--base", metavar="PATTERN", help="The pattern that a color grid recolors.", rich_help_panel=_QUILT),
]
Sheet = Annotated[
    str | None, Option("--sheet", metavar="NAME", help="Which sheet of a workbook to read.", rich_help_panel=_QUILT)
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


def load_quilt(
    pattern: str,
    size: str | None,
    cell: str | None,
    seam: str | None,
    base: str | None,
    sheet: str | None,
    as_json: bool = False,
) -> "Quilt":
    from quiltgen.cli import loading
    from quiltgen.options.quilt import QuiltOptions

    return loading.load_quilt(pattern, QuiltOptions(size=size, cell=cell, seam=seam, base=base, sheet=sheet), as_json)
