"""The command that draws templates."""

from quiltgen.cli import options as o
from quiltgen.cli.loading import load_quilt
from quiltgen.cli.output import Target, usual_name
from quiltgen.cli.printing import how_to_print
from quiltgen.options.page import PageOptions
from quiltgen.options.quilt import QuiltOptions
from quiltgen.options.templates import TemplateOptions


def templates(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    *,
    options: TemplateOptions,
    quilt_options: QuiltOptions,
    page: PageOptions,
    force: o.Force = False,
) -> None:
    """Cutting templates at true size: PDF, or SVG and DXF for cutting machines.

    Example: quiltgen templates --style finished
    """
    from quiltgen.api import templates as api

    quilt = load_quilt(pattern, quilt_options)
    usual = usual_name(pattern, quilt, f"-templates-{options.style}.pdf")
    target = Target.checked(output or usual, ["pdf", "svg", "dxf"], [pattern, quilt_options.base])
    for_cutter = (
        "open it in your cutter's software, check the size of the reference square, and cut only the layer named cut."
    )
    target.produce(
        "Drawing",
        lambda: api.templates(quilt, format=target.format, **options.keywords(), **page.keywords(), force=force),
        how_to_print(page.paper) if target.format == "pdf" else for_cutter,
    )
