"""The figures that follow each change: pieces, seams, and what to buy."""

from itertools import zip_longest

from quiltgen.api.sewing import method_for
from quiltgen.api.studio.edits import edit
from quiltgen.api.studio.messages import for_page
from quiltgen.api.studio.requests import quilt_from
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.options.cutting import CuttingOptions
from quiltgen.sewing.buying.yardage import Yardage
from quiltgen.sewing.plan.estimate import Estimate
from quiltgen.sewing.settings import Settings
from quiltgen.sheets.shopping_list import basis, cut_from_the_length, shopping_list


def figures(request: JsonObject) -> Json:
    """Return the figures for a "pattern", or for the design "after" an edit."""
    after = request.values.get("after")
    text = request.text("pattern") if after is None else edit(JsonObject.of(after))["pattern"]
    quilt, options = quilt_from(text), CuttingOptions.from_request(request.values)
    plan = Estimate(quilt, Settings.of(quilt, method_for(quilt, options), options))
    fabrics = [{"name": each.fabric.name, "length_for": _length_for(plan, each)} for each in plan.shopping.yardages]
    rows = zip_longest((row._asdict() for row in shopping_list(plan)), fabrics, fillvalue={"name": None})
    return {
        "pieces": plan.pieces_to_cut,
        "seams": plan.effort.seams,
        "rows": [row | about for row, about in rows],
        "assumptions": basis(plan),
        "notes": [for_page(note) for note in plan.shopping.notes],
        "warnings": [for_page(warning) for warning in plan.warnings],
    }


def _length_for(plan: Estimate, needed: Yardage) -> str:
    """Return why a length stands beside precuts, if one does."""
    has_both = needed.sources.precuts and needed.sources.buy
    return f"The length is for {cut_from_the_length(plan, needed)}." if has_both else ""
