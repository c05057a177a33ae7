"""One template for each distinct shape, with how many to cut of each fabric."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from quiltgen.model.cells import Role
from quiltgen.model.colors import Fabric
from quiltgen.model.quilt import Quilt, to_json
from quiltgen.model.shapes import Form, Points, Shape
from quiltgen.model.spots import letters

# Trims the long points of a triangle and keeps right angles, never cutting into the allowance.
_MITRE_LIMIT = 1.5


@dataclass(frozen=True, eq=False)
class Template:
    label: str
    shape: Shape
    roles: tuple[Role, ...]
    counts: dict[Fabric, int]
    allowance: float

    @cached_property
    def cut(self) -> Points:
        return with_allowance(self.shape.outline, self.allowance)

    def to_json(self) -> dict[str, object]:
        counts = {fabric.name: count for fabric, count in self.counts.items()}
        return {
            "label": self.label,
            "finished": to_json(self.shape.outline),
            "cut": to_json(self.cut),
            "counts": counts,
        }


def with_allowance(points: Points, allowance: float) -> Points:
    from shapely import Polygon

    grown = Polygon(points).buffer(allowance, join_style="mitre", mitre_limit=_MITRE_LIMIT)
    return tuple((x, y) for x, y in grown.exterior.coords[:-1])


def count_patches(quilt: Quilt) -> Counter[tuple[Role, Shape, Fabric]]:
    """Every patch and appliqué; the binding is not cut from a template."""
    counts = Counter((p.role, p.shape, p.fabric) for p in quilt.surround if p not in quilt.binding)
    for cell, count in quilt.pattern.cell_counts.items():
        for piece in quilt.pieces(cell):
            counts[piece.role, piece.shape, cell.fabrics[piece.slot]] += count
    return counts


def make_templates(quilt: Quilt) -> dict[Shape, Template]:
    counts = count_patches(quilt)
    uses = sorted(
        {(role, shape) for role, shape, _ in counts}, key=lambda use: (list(Role).index(use[0]), use[1].width)
    )
    templates: dict[Shape, Template] = {}
    for index, shape in enumerate(dict.fromkeys(shape for _, shape in uses)):
        roles = tuple(role for role, other in uses if other == shape)
        totals = {fabric: sum(counts[role, shape, fabric] for role in roles) for fabric in quilt.pattern.fabrics}
        allowance = quilt.size.system.pick(0.4, 3 / 16) if shape.form is Form.CIRCLE else quilt.size.seam.mm
        used = {fabric: total for fabric, total in totals.items() if total}
        templates[shape] = Template(letters(index), shape, roles, used, allowance)
    return templates
