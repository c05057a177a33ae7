"""The cutting plan, and what is printed from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from quiltgen.api.checking import check_first
from quiltgen.api.document import Document, json_document, rendered
from quiltgen.api.language import in_language, language_of
from quiltgen.api.legible import with_legible_names
from quiltgen.api.loading import at_each_size
from quiltgen.api.stationery import stationery
from quiltgen.formats.csv_file import write_csv
from quiltgen.model.errors import Advice
from quiltgen.model.options import Method
from quiltgen.model.quilt import Quilt
from quiltgen.model.standard_sizes import size_title
from quiltgen.model.translation import _, pgettext
from quiltgen.model.words import counted, listing, one_of
from quiltgen.options.booklet import BookletOptions
from quiltgen.options.cutting import CutListOptions, CuttingOptions
from quiltgen.options.group import spelled_out
from quiltgen.sewing.plan.plan import Plan
from quiltgen.sewing.settings import Settings
from quiltgen.sheets.cut_list.conventions import about_block_strips, conventions, papers_to_cut, ruler
from quiltgen.sheets.cut_list.sentences import Sentence
from quiltgen.sheets.cut_list.shapes import ways_to_cut
from quiltgen.sheets.cut_list.table import NOT_IN_THIS_SIZE, CuttingRow, Heading, cutting_sentences, cutting_table
from quiltgen.sheets.shopping_list import ShoppingRow, basis, precut_sizes, shopping_list, told_by_size


def method_for(quilt: Quilt, cutting: CuttingOptions) -> Method:
    return cutting.method or quilt.pattern.method


class CuttingPlan(Plan):
    """The plan of a quilt at its own size. `sizes` holds the plan of each named size that was asked for."""

    def __init__(self, quilt: Quilt, options: CutListOptions) -> None:
        def settings(sized: Quilt) -> Settings:
            return Settings.of(sized, method_for(quilt, options), options)

        super().__init__(quilt, settings(quilt))
        quilts = at_each_size(quilt, options.sizes)
        self.sizes = dict(zip(quilts, Plan.in_sizes([(q, settings(q)) for q in quilts.values()]), strict=True))
        if own := next((name for name, sized in quilts.items() if _is_same_quilt(sized, quilt)), None):
            self._together, self._index = self.sizes[own]._together, self.sizes[own]._index
            self.sizes[own] = self

    @property
    def by_title(self) -> dict[str, Plan]:
        """The plans to print, by the names that head their columns. A single size has an empty name."""
        return {size_title(name): plan for name, plan in self.sizes.items()} or {"": self}

    @property
    def all_warnings(self) -> list[str]:
        """The warnings of the plans to print. One that does not hold for every size names its sizes."""
        return told_by_size({title: plan.warnings for title, plan in self.by_title.items()})

    def to_json(self) -> dict[str, object]:
        return self._with_sizes(Plan.to_json)

    def steps_json(self) -> dict[str, object]:
        return self._with_sizes(Plan.steps_json)

    def _with_sizes(self, json_of: Callable[[Plan], dict[str, object]]) -> dict[str, object]:
        sizes = {name: json_of(plan) for name, plan in self.sizes.items()}
        return json_of(self) | ({"sizes": sizes} if sizes else {})


def _is_same_quilt(first: Quilt, second: Quilt) -> bool:
    return (first.size.columns, first.size.rows) == (second.size.columns, second.size.rows)


@spelled_out
def cutting_plan(quilt: Quilt, *, cutting: CutListOptions) -> CuttingPlan:
    """Return templates, rotary cuts and yardage, as data. This does not verify the games."""
    return CuttingPlan(quilt, cutting)


def sewing_warnings(plan: CuttingPlan, force: bool) -> list[str]:
    return check_first(plan.quilt, force)[1] + plan.all_warnings


@dataclass(frozen=True)
class CutList:
    """What `cutlist` says of a plan: of its own size, or of each named size."""

    plans: Mapping[str, Plan]  # by the names that head their columns

    @property
    def shopping(self) -> list[ShoppingRow]:
        """What to buy for the first size."""
        return shopping_list(next(iter(self.plans.values())))

    @property
    def amounts(self) -> list[tuple[ShoppingRow, list[str]]]:
        """Each thing to buy, with its amount in each size."""
        by_name = [{row[:2]: row for row in shopping_list(plan)} for plan in self.plans.values()]
        names = sorted(dict.fromkeys(name for rows in by_name for name in rows), key=lambda name: not name[0])
        found = ([rows.get(name) for rows in by_name] for name in names)
        return [_side_by_side(rows) for rows in found]

    @property
    def cutting(self) -> list[CuttingRow]:
        """What to cut, with a column of counts for each size."""
        return cutting_table(self.plans)

    @property
    def sentences(self) -> list[tuple[Heading, list[Sentence]]]:
        """What to cut for the first size, in the booklet's words."""
        told = cutting_sentences(next(iter(self.plans.values())), joins_alike=True)
        return [(heading, [each for sentences in instructions for each in sentences]) for heading, instructions in told]

    @property
    def assumptions(self) -> str:
        plans = list(self.plans.values())
        return " ".join([basis(plans[0]), *precut_sizes(plans), _("You need {ruler}.").format(ruler=ruler(plans))])

    @property
    def conventions(self) -> str:
        plans = self.plans.values()
        return " ".join(
            [*conventions(plans), *papers_to_cut(self.plans), *ways_to_cut(plans), *about_block_strips(plans)]
        )

    @property
    def size_notes(self) -> list[str]:
        return told_by_size({name: plan.size_notes for name, plan in self.plans.items()})

    @property
    def notes(self) -> list[str]:
        return told_by_size({name: [*plan.shopping.notes, *_quick_tip(plan)] for name, plan in self.plans.items()})


def _side_by_side(rows: Sequence[ShoppingRow | None]) -> tuple[ShoppingRow, list[str]]:
    """Return one row for all sizes, and their amounts. Details of the backing or batting go with each amount."""
    first, *others = filter(None, rows)
    if first.letter or all(row.used_for == first.used_for for row in others):
        return first, [row.buy if row else NOT_IN_THIS_SIZE for row in rows]
    amounts = ["; ".join(filter(None, (row.buy, row.used_for))) if row else NOT_IN_THIS_SIZE for row in rows]
    return first._replace(used_for=""), amounts


def _quick_tip(plan: Plan) -> list[str]:
    saved = plan.seams_saved_by_quick
    sign = pgettext("thousands sign", ",")
    saving = _("The quick method would save {saved} of the {seams} seams.").format(
        saved=f"{saved:,}".replace(",", sign), seams=f"{plan.effort.seams:,}".replace(",", sign)
    )
    return [Advice(saving, _("Add --method quick."), about="--method")] if saved else []


def cut_list(plan: CuttingPlan) -> CutList:
    return CutList(plan.by_title)


def cut_list_file(plan: CuttingPlan, format: str) -> Document:
    """Return the cut list as JSON, or as CSV with one column of amounts, or one for each named size."""
    if format == "json":
        return json_document(plan.to_json(), "the cutting plan, in millimeters")
    with language_of(plan.quilt):
        # A spreadsheet program that writes decimal commas expects semicolons between the columns.
        return Document(write_csv(_csv_rows(plan), pgettext("CSV separator", ",")), "what to buy and what to cut")


def _csv_rows(plan: CuttingPlan) -> list[list[str]]:
    listed, columns = cut_list(plan), [name or _("Amount") for name in plan.by_title]
    rows = [[pgettext("CSV", "Step"), _("Letter"), _("Fabric"), *columns, pgettext("CSV", "Size"), _("Notes")]]
    if plan.sizes:
        rows.append(
            [pgettext("CSV", "size"), "", "", *(each.quilt.size.label for each in listed.plans.values()), "", ""]
        )
    for row, amounts in listed.amounts:
        scrap = _("or a scrap of {scrap}").format(scrap=row.scrap) if row.scrap and len(columns) == 1 else ""
        rows.append([pgettext("CSV", "buy"), row.letter, row.fabric, *amounts, scrap, row.used_for])
    for (letter, fabric, block), depth, words, size, counts in listed.cutting:
        name = f"{fabric}, {block}" if block else fabric
        rows.append([pgettext("CSV", "cut"), letter, name, *counts, size, "  " * depth + words])
    notes = *listed.size_notes, *listed.notes, listed.assumptions, listed.conventions
    return rows + [[pgettext("CSV", "note"), *[""] * (len(columns) + 3), note] for note in notes]


@spelled_out
@with_legible_names
def booklet(quilt: Quilt, *, options: BookletOptions, force: bool = False, format: str = "pdf") -> Document:
    """Return the whole sewing pattern as a PDF, or its parts and steps as JSON."""
    from quiltgen.sheets.booklet import booklet as booklet_pages

    format, stock = one_of(format, ("pdf", "json"), "format"), stationery(quilt, options.paper, options.margin)
    quilt = in_language(quilt, options.language)
    plan = CuttingPlan(quilt, options)
    verdict, warnings = check_first(quilt, force)
    warnings = warnings + plan.all_warnings
    subject = f"the quilt ({quilt.size.label}) by the {plan.settings.chosen_method.value} method"
    if format == "json":
        return json_document(plan.steps_json(), f"the steps for {subject}, in millimeters", warnings)
    area = quilt.size.width * quilt.size.height
    cover = min(plan.by_title.values(), key=lambda each: abs(each.quilt.size.width * each.quilt.size.height - area))
    with language_of(quilt):
        sizes = plan.by_title if len(plan.sizes) > 1 else {}
        pages, length_warnings = booklet_pages.booklet(cover, verdict.playable, stock, sizes)
    if plan.sizes:
        subject = f"the quilt ({listing(plan.sizes)}) by the {plan.settings.chosen_method.value} method"
    summary = f"{subject}, on {counted(len(pages), 'page')} of {stock.name}"
    return rendered(quilt, pages, "pdf", summary, warnings + length_warnings)
