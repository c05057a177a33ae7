"""The commands that print."""

from quiltgen.api.preloading import preload_fonts
from quiltgen.cli import options as o
from quiltgen.cli.loading import load_quilt
from quiltgen.cli.output import Target, as_typed, usual_name
from quiltgen.model.options import Paper
from quiltgen.options.page import ExportOptions, KitOptions, TokenOptions
from quiltgen.options.quilt import QuiltOptions

AT_ACTUAL_SIZE = 'print it at "Actual size" or 100%, never "Fit to page", and measure the scale bar before you cut.'


def how_to_print(paper: Paper | None) -> str:
    if paper is Paper.PROJECTOR:
        return "project it, and zoom until the calibration square measures what it says."
    return "have it printed at 100%." if paper is Paper.FULL else AT_ACTUAL_SIZE


def pdf(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    *,
    quilt_options: QuiltOptions,
    kit: KitOptions,
    force: o.Force = False,
) -> None:
    """The play kit: the board at true size, tokens, rules and question cards.

    Example: quiltgen pdf --size 18in --symbols
    """
    preload_fonts()
    from quiltgen.api.printing import play_kit

    quilt = load_quilt(pattern, quilt_options)
    on_one_page = kit.paper in (Paper.FULL, Paper.PROJECTOR)
    ending = "-board.pdf" if kit.board_only or on_one_page else "-kit.pdf"
    next_step = how_to_print(kit.paper)
    if not quilt.pattern.games:
        command = f"quiltgen booklet {as_typed(pattern)}"
        next_step = f"`{command}` tells how to sew this quilt. For its picture at true size, {next_step}"
    Target.checked(
        output or usual_name(pattern, quilt, ending, kit.language), ["pdf"], [pattern, quilt_options.base]
    ).produce(
        "Drawing",
        lambda: play_kit(quilt, **kit.keywords(), force=force),
        next_step,
    )


def tokens(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    *,
    quilt_options: QuiltOptions,
    options: TokenOptions,
    force: o.Force = False,
) -> None:
    """The token sheets alone, as PDF or SVG.

    Example: quiltgen tokens --token-style disc
    """
    from quiltgen.api import printing

    quilt = load_quilt(pattern, quilt_options)
    target = Target.checked(
        output or usual_name(pattern, quilt, "-tokens.pdf", options.language),
        ["pdf", "svg"],
        [pattern, quilt_options.base],
    )
    target.produce(
        "Drawing",
        lambda: printing.tokens(quilt, format=target.format, **options.keywords(), force=force),
        AT_ACTUAL_SIZE,
    )


def export(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    *,
    quilt_options: QuiltOptions,
    options: ExportOptions,
) -> None:
    """The quilt as SVG at true size, as PNG, or as JSON geometry.

    Example: quiltgen export ohio-star -o star.png
    """
    from quiltgen.api import printing

    quilt = load_quilt(pattern, quilt_options)
    target = Target.checked(
        output or usual_name(pattern, quilt, ".svg"), ["svg", "png", "json"], [pattern, quilt_options.base]
    )
    target.produce(
        "Drawing",
        lambda: printing.export(quilt, target.format, **options.keywords()),
        "read it with a program of your own."
        if target.format == "json"
        else "open it in a browser or a drawing program.",
    )
