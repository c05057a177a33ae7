"""The arguments and options that several commands share, and loading the quilt that they name."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from quiltgen.cli import terminal
from quiltgen.model import options as choices

if TYPE_CHECKING:
    from quiltgen.model.quilt import Quilt

_QUILT, _PAGE, _CUTTING = "The quilt", "The page", "Cutting"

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

Paper = Annotated[
    choices.Paper | None,
    Option(
        "--paper",
        case_sensitive=False,
        metavar="NAME",
        rich_help_panel=_PAGE,
        help=f"{', '.join(choices.Paper)}. A4 for metric sizes and Letter for inches, unless given.",
    ),
]
Margin = Annotated[
    str | None,
    Option("--margin", metavar="LENGTH", help="Blank edge of the paper; 13mm unless given.", rich_help_panel=_PAGE),
]
Ink = Annotated[
    choices.Ink,
    Option("--ink", case_sensitive=False, help="Full color, pale color, or grays with symbols.", rich_help_panel=_PAGE),
]
Symbols = Annotated[
    bool, Option("--symbols", help="Mark each color with a sign, for color-blind players.", rich_help_panel=_PAGE)
]
TokenStyle = Annotated[
    choices.TokenStyle,
    Option("--token-style", case_sensitive=False, help="Fold-up tents, or flat discs.", rich_help_panel=_PAGE),
]

Method = Annotated[
    choices.Method,
    Option("--method", case_sensitive=False, help="How the quilt will be pieced.", rich_help_panel=_CUTTING),
]
Exact = Annotated[
    bool, Option("--exact", help="Cut triangles to size, with nothing to trim.", rich_help_panel=_CUTTING)
]
FabricWidth = Annotated[
    str | None,
    Option(
        "--fabric-width", metavar="LENGTH", help="Usable width; 105cm or 40in unless given.", rich_help_panel=_CUTTING
    ),
]
BindingWidth = Annotated[
    str | None,
    Option(
        "--binding-width", metavar="LENGTH", help="Of the strips; 6cm or 2.25in unless given.", rich_help_panel=_CUTTING
    ),
]


def load_quilt(
    pattern: str,
    size: str | None,
    cell: str | None,
    seam: str | None,
    base: str | None,
    sheet: str | None,
    as_json: bool = False,
    with_doubts: bool = True,
) -> "Quilt":
    """Says how the file was read; on standard error, where standard output is for JSON."""
    from quiltgen.api.loading import load

    with terminal.progress("Reading"):
        quilt = load(pattern, size=size, cell=cell, seam=seam, base=base, sheet=sheet)
    for note in (*quilt.pattern.source.notes, *quilt.size.notes):
        terminal.say(note, stderr=as_json)
    for doubt in quilt.pattern.source.doubts if with_doubts else ():
        terminal.complain("Warning", doubt)
    return quilt
