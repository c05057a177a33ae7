"""The commands for sewing."""

from typing import Annotated

from typer import Option

from quiltgen.cli import options as o
from quiltgen.cli import terminal
from quiltgen.cli.output import Target, usual_name
from quiltgen.cli.printing import AT_ACTUAL_SIZE
from quiltgen.model.options import Method, TemplateStyle

Style = Annotated[
    TemplateStyle,
    Option("--style", case_sensitive=False, help="With the seam allowance, without it, or paper foundations."),
]


def templates(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    style: Style = TemplateStyle.SEAM,
    size: o.Size = None,
    cell: o.Cell = None,
    seam: o.Seam = None,
    base: o.Base = None,
    sheet: o.Sheet = None,
    paper: o.Paper = None,
    margin: o.Margin = None,
    force: o.Force = False,
) -> None:
    """Cutting templates at true size: PDF, or SVG and DXF for cutting machines.

    Example: quiltgen templates --style finished
    """
    from quiltgen.api import sewing

    quilt = o.load_quilt(pattern, size, cell, seam, base, sheet)
    usual = usual_name(pattern, quilt, f"-templates-{style}.pdf")
    target = Target.checked(output or usual, ["pdf", "svg", "dxf"], [pattern, base])
    for_cutter = (
        "open it in your cutter's software, check the size of the reference square, and cut only the layer named cut."
    )
    target.produce(
        "Drawing",
        lambda: sewing.templates(quilt, format=target.format, style=style, paper=paper, margin=margin, force=force),
        AT_ACTUAL_SIZE if target.format == "pdf" else for_cutter,
    )


def cutlist(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    as_json: o.AsJson = False,
    size: o.Size = None,
    cell: o.Cell = None,
    seam: o.Seam = None,
    base: o.Base = None,
    sheet: o.Sheet = None,
    method: o.Method = Method.MACHINE,
    exact: o.Exact = False,
    fabric_width: o.FabricWidth = None,
    binding_width: o.BindingWidth = None,
    force: o.Force = False,
) -> None:
    """What to buy and what to cut: a table, JSON, or a CSV file.

    Example: quiltgen cutlist --size 18in -o cuts.csv
    """
    from quiltgen.api import sewing

    quilt = o.load_quilt(pattern, size, cell, seam, base, sheet, as_json)
    target = Target.checked(output, ["csv", "json"], [pattern, base]) if output else None
    plan = sewing.cutting_plan(
        quilt, method=method, exact=exact, fabric_width=fabric_width, binding_width=binding_width
    )
    with terminal.progress("Laying out the fabric"):
        warnings, listed = sewing.sewing_warnings(plan, force), sewing.cut_list(plan)
    for warning in warnings:
        terminal.complain("Warning", warning)
    next_step = "`quiltgen booklet`, with the same options, adds the cutting diagrams and the instructions."
    if target:
        target.produce("Writing", lambda: sewing.cut_list_file(plan, target.format), next_step, stderr=as_json)
    if as_json:
        terminal.print_json(plan.to_json())
    elif not target:
        terminal.say(listed.assumptions + "\n", quilt.title + ".")
        terminal.table("To buy", ("", "Fabric", "For", "Buy", "Or a scrap of"), listed.shopping)
        terminal.table("To cut", ("", "Fabric", "Cut", "Size", "Then (letters are templates)"), listed.cutting)
        terminal.say(next_step, "Next:")


def booklet(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    size: o.Size = None,
    cell: o.Cell = None,
    seam: o.Seam = None,
    base: o.Base = None,
    sheet: o.Sheet = None,
    method: o.Method = Method.MACHINE,
    exact: o.Exact = False,
    fabric_width: o.FabricWidth = None,
    binding_width: o.BindingWidth = None,
    paper: o.Paper = None,
    margin: o.Margin = None,
    force: o.Force = False,
) -> None:
    """The whole sewing pattern, from the shopping list to the binding.

    Example: quiltgen booklet --size 46cm --method hand
    """
    from quiltgen.api import sewing

    quilt = o.load_quilt(pattern, size, cell, seam, base, sheet)
    usual = usual_name(pattern, quilt, f"-booklet-{method}.pdf")
    Target.checked(output or usual, ["pdf"], [pattern, base]).produce(
        "Writing the booklet",
        lambda: sewing.booklet(
            quilt,
            method=method,
            paper=paper,
            margin=margin,
            exact=exact,
            fabric_width=fabric_width,
            binding_width=binding_width,
            force=force,
        ),
        AT_ACTUAL_SIZE,
    )
