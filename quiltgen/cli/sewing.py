"""The commands for sewing."""

from itertools import groupby
from typing import TYPE_CHECKING

from quiltgen.api.preloading import preload_fonts
from quiltgen.cli import options as o
from quiltgen.cli import terminal
from quiltgen.cli.loading import load_quilt
from quiltgen.cli.output import Target, usual_name
from quiltgen.model.translation import _
from quiltgen.options.booklet import BookletOptions
from quiltgen.options.cutting import CutListOptions
from quiltgen.options.page import LanguageOptions
from quiltgen.options.quilt import QuiltOptions

if TYPE_CHECKING:
    from quiltgen.api.sewing import CutList
    from quiltgen.model.quilt import Quilt

_FOR_TEMPLATES = (
    'print it at "Actual size" or 100%, never "Fit to page". Before you cut a template, measure its scale bar.'
)


def cutlist(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    as_json: o.AsJson = False,
    *,
    quilt_options: QuiltOptions,
    cutting: CutListOptions,
    page: LanguageOptions,
    force: o.Force = False,
) -> None:
    """What to buy and what to cut: a table, JSON, or a CSV file.

    Example: quiltgen cutlist --size 18in -o cuts.csv
    """
    from quiltgen.api import sewing
    from quiltgen.api.language import in_language, language_of

    quilt = in_language(load_quilt(pattern, quilt_options, as_json), page.language)
    target = Target.checked(output, ["csv", "json"], [pattern, quilt_options.base]) if output else None
    plan = sewing.cutting_plan(quilt, **cutting.keywords())
    with terminal.progress("Laying out the fabric"):
        warnings = sewing.sewing_warnings(plan, force)
    for warning in warnings:
        terminal.complain("Warning", warning)
    next_step = "`quiltgen booklet`, with the same options, adds the cutting diagrams and the instructions."
    if target:
        target.produce("Writing", lambda: sewing.cut_list_file(plan, target.format), next_step, stderr=as_json)
    if as_json:
        terminal.print_json(plan.to_json())
    elif not target:
        with language_of(quilt):
            _print_cut_list(quilt, sewing.cut_list(plan))
        terminal.say(next_step, "Next:")


def _print_cut_list(quilt: "Quilt", listed: "CutList") -> None:
    if len(listed.plans) == 1:
        (plan,) = listed.plans.values()
        terminal.say(listed.assumptions + "\n", plan.quilt.title + ".")
        terminal.table(_("To buy"), ("", _("Fabric"), _("For"), _("Buy"), _("Or a scrap of")), listed.shopping)
        terminal.say(listed.conventions, _("To cut."))
        _print_sentences(listed)
    else:
        terminal.say(listed.assumptions + "\n", quilt.pattern.title + ".")
        measures = ("", _("Finished size"), "", *(plan.quilt.size.label for plan in listed.plans.values()))
        amounts = ((row.letter, row.fabric, row.used_for, *each) for row, each in listed.amounts)
        terminal.table(_("To buy"), ("", _("Fabric"), _("For"), *listed.plans), [measures, *amounts])
        terminal.say(listed.conventions + "\n", _("To cut."))
        for heading, rows in groupby(listed.cutting, key=lambda row: row.heading):
            cells = (("  " * row.depth + row.words, *row.counts) for row in rows)
            terminal.table(str(heading), ("", *listed.plans), cells)
    said_on_loading = quilt.size.notes
    for note in (*(note for note in listed.size_notes if note not in said_on_loading), *listed.notes):
        terminal.say(note, _("Note:"))


def _print_sentences(listed: "CutList") -> None:
    console = terminal.console()
    for heading, sentences in listed.sentences:
        terminal.say()
        terminal.say(lead=str(heading))
        for sentence in sentences:
            console.print(terminal.printable("  " * (1 + sentence.depth) + str(sentence)))
    terminal.say()


def booklet(
    pattern: o.Pattern = "classic",
    output: o.Output = None,
    *,
    quilt_options: QuiltOptions,
    options: BookletOptions,
    force: o.Force = False,
) -> None:
    """The whole sewing pattern, from the shopping list to the binding: a PDF, or its steps as JSON.

    Example: quiltgen booklet --size 46cm --method hand
    """
    preload_fonts()
    from quiltgen.api import sewing

    quilt = load_quilt(pattern, quilt_options)
    usual = usual_name(pattern, quilt, f"-booklet-{sewing.method_for(quilt, options)}.pdf", options.language)
    target = Target.checked(output or usual, ["pdf", "json"], [pattern, quilt_options.base])
    target.produce(
        "Writing the booklet",
        lambda: sewing.booklet(quilt, **options.keywords(), force=force, format=target.format),
        _FOR_TEMPLATES if target.format == "pdf" else "",
    )
