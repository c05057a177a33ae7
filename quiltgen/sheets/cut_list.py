"""The cutting plan in a quilter's words, for the terminal, the CSV file, the studio and the booklet alike."""

from typing import NamedTuple

from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Form, Shape
from quiltgen.model.lengths import System
from quiltgen.model.options import Method
from quiltgen.model.words import capitalized, counted, listing
from quiltgen.sewing.cuts import Cut, Use
from quiltgen.sewing.plan import Plan
from quiltgen.sewing.yardage import Yardage


class ShoppingRow(NamedTuple):
    letter: str
    fabric: str
    used_for: str
    buy: str
    scrap: str


class CuttingRow(NamedTuple):
    letter: str
    fabric: str
    cut: str
    size: str
    then: str


def fabric_name(plan: Plan, fabric: Fabric) -> str:
    real = plan.quilt.pattern.real_name(fabric)
    return capitalized(fabric.label) + (f" ({real})" if real else "")


def finished_size(shape: Shape, system: System) -> str:
    side = system.show(shape.width)
    return {
        Form.RECTANGLE: system.show(shape.width, shape.height),
        Form.HALF_SQUARE: f"{side} on the short edges",
        Form.QUARTER_SQUARE: f"{side} on the long edge",
        Form.POLYGON: system.about(shape.width, shape.height),
        Form.CIRCLE: f"{side} across",
    }[shape.form]


def shopping_row(plan: Plan, needed: Yardage) -> ShoppingRow:
    system, scrap = plan.quilt.size.system, needed.scrap
    purposes = ", ".join(dict.fromkeys(cut.use.value for cut in needed.cuts))
    instead = f"{system.show(scrap.width, scrap.length)}, or a {scrap.precut}" if scrap else ""
    letter, name = str(plan.numbers[needed.fabric]), fabric_name(plan, needed.fabric)
    return ShoppingRow(letter, name, purposes, system.show_yardage(needed.buy), instead)


def layer_rows(plan: Plan) -> list[ShoppingRow]:
    system, back = plan.quilt.size.system, plan.shopping.backing
    size = system.show(back.width, back.height)
    pieced = f", joined from {back.panels} lengths" if back.panels > 1 else ""
    return [
        ShoppingRow("", "Backing", f"one piece of {size}{pieced}", system.show_yardage(back.buy), ""),
        ShoppingRow("", "Batting", "the middle layer", size, ""),
    ]


def shopping_list(plan: Plan) -> list[ShoppingRow]:
    return [*(shopping_row(plan, needed) for needed in plan.shopping.yardages), *layer_rows(plan)]


def cutting_row(plan: Plan, cut: Cut) -> CuttingRow:
    system = plan.quilt.size.system
    letter, name = str(plan.numbers[cut.fabric]), fabric_name(plan, cut.fabric)
    if cut.template and plan.settings.method is Method.HAND and cut.use is not Use.BORDER and cut.parts == 1:
        shape = cut.template.shape
        size = f"finished {finished_size(shape, system)}"
        return CuttingRow(letter, name, counted(cut.patches, shape.name), size, f"trace template {cut.template.label}")
    is_strip = cut.use in (Use.BORDER, Use.BINDING) or cut.per_strip > 1
    noun = "strip" if is_strip else "square" if cut.width == cut.height else "rectangle"
    size = system.show(*sorted((cut.height, cut.length)))
    return CuttingRow(letter, name, counted(cut.count // cut.per_strip, noun), size, _afterward(cut, system))


def cutting_chart(plan: Plan) -> list[CuttingRow]:
    return [cutting_row(plan, cut) for cut in plan.cuts]


def _afterward(cut: Cut, system: System) -> str:
    if not cut.template:
        return f"for the {cut.use.value}"
    steps = []
    if cut.parts > 1:
        steps.append(f"join in sets of {cut.parts}, at their {system.show(cut.height)} edges")
    if cut.per_strip > 1:
        steps.append("leave whole until it is sewn")
    elif cut.trim_to:
        steps.append(f"trim to {system.show(*sorted(cut.trim_to))}")
    verbs = {
        Use.HALVE: "cut once diagonally",
        Use.QUARTER: "cut twice diagonally",
        Use.APPLIQUE: "trace and cut a circle",
    }
    steps += [verbs[cut.use]] if cut.use in verbs else []
    spare = cut.count // cut.parts * cut.patches_each - cut.patches
    result = f"{cut.patches} of {cut.template.label}" + (f" and {spare} spare" if spare else "")
    return f"{listing(steps)}: {result}" if steps else result
