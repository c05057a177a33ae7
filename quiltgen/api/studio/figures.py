"""The figures that follow each change: pieces, seams, and what to buy."""

from quiltgen.api.sewing import method_for
from quiltgen.api.studio.messages import for_page
from quiltgen.api.studio.requests import quilt_of
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.options.cutting import CuttingOptions
from quiltgen.sewing.estimate import Estimate
from quiltgen.sewing.settings import Settings
from quiltgen.sheets.shopping_list import basis, shopping_list


def figures(request: JsonObject) -> Json:
    quilt, options = quilt_of(request), CuttingOptions.from_request(request.values)
    plan = Estimate(quilt, Settings.of(quilt, method_for(quilt, options), options))
    names = [*(fabric.name for fabric in quilt.pattern.fabrics), None, None]  # backing and batting have none
    return {
        **plan.effort._asdict(),
        "rows": [{**row._asdict(), "name": name} for row, name in zip(shopping_list(plan), names, strict=True)],
        "assumptions": basis(plan),
        "notes": [for_page(note) for note in plan.shopping.notes],
        "warnings": [for_page(warning) for warning in plan.warnings],
    }
