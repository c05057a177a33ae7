"""The commands that print."""

from typing import Annotated

from typer import Option

from quiltgen.cli import options as o
from quiltgen.cli.output import Target, usual_name
from quiltgen.model.options import Ink, Paper, TokenStyle

AT_ACTUAL_SIZE = 'print it at "Actual size" or 100%, never "Fit to page", and measure the scale bar before you cut.'


def pdf(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    size: o.Size = None,
    cell: o.Cell = None,
    seam: o.Seam = None,
    base: o.Base = None,
    sheet: o.Sheet = None,
    paper: o.Paper = None,
    margin: o.Margin = None,
    board_only: Annotated[bool, Option("--board-only", help="The board's sheets and no other page.")] = False,
    ink: o.Ink = Ink.COLOR,
    symbols: o.Symbols = False,
    token_style: o.TokenStyle = TokenStyle.FOLD,
    force: o.Force = False,
) -> None:
    """The play kit: the board at true size, tokens, rules and question cards.

    Example: quiltgen pdf --size 18in --symbols
    """
    from quiltgen.api.printing import play_kit

    quilt = o.load_quilt(pattern, size, cell, seam, base, sheet)
    ending = "-board.pdf" if board_only or paper is Paper.FULL else "-kit.pdf"
    Target.checked(output or usual_name(pattern, quilt, ending), ["pdf"], [pattern, base]).produce(
        "Drawing",
        lambda: play_kit(
            quilt,
            paper=paper,
            margin=margin,
            board_only=board_only,
            ink=ink,
            symbols=symbols,
            token_style=token_style,
            force=force,
        ),
        "have it printed at 100%, or project it." if paper is Paper.FULL else AT_ACTUAL_SIZE,
    )


def tokens(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    size: o.Size = None,
    cell: o.Cell = None,
    seam: o.Seam = None,
    base: o.Base = None,
    sheet: o.Sheet = None,
    paper: o.Paper = None,
    margin: o.Margin = None,
    ink: o.Ink = Ink.COLOR,
    symbols: o.Symbols = False,
    token_style: o.TokenStyle = TokenStyle.FOLD,
    force: o.Force = False,
) -> None:
    """The token sheets alone, as PDF or SVG.

    Example: quiltgen tokens --token-style disc
    """
    from quiltgen.api import printing

    quilt = o.load_quilt(pattern, size, cell, seam, base, sheet)
    target = Target.checked(output or usual_name(pattern, quilt, "-tokens.pdf"), ["pdf", "svg"], [pattern, base])
    target.produce(
        "Drawing",
        lambda: printing.tokens(
            quilt,
            format=target.format,
            paper=paper,
            margin=margin,
            ink=ink,
            symbols=symbols,
            token_style=token_style,
            force=force,
        ),
        AT_ACTUAL_SIZE,
    )


def export(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    size: o.Size = None,
    cell: o.Cell = None,
    seam: o.Seam = None,
    base: o.Base = None,
    sheet: o.Sheet = None,
    ink: o.Ink = Ink.COLOR,
    symbols: o.Symbols = False,
    game_marks: Annotated[bool, Option("--game-marks", help="Outline the fields and number the tracks.")] = False,
) -> None:
    """The quilt as SVG at true size, as PNG, or as JSON geometry.

    Example: quiltgen export ohio-star -o star.png
    """
    from quiltgen.api import printing

    quilt = o.load_quilt(pattern, size, cell, seam, base, sheet)
    target = Target.checked(output or usual_name(pattern, quilt, ".svg"), ["svg", "png", "json"], [pattern, base])
    target.produce(
        "Drawing",
        lambda: printing.export(quilt, target.format, ink=ink, symbols=symbols, game_marks=game_marks),
        "read it with a program of your own."
        if target.format == "json"
        else "open it in a browser or a drawing program.",
    )
