"""One template for each distinct shape, with how many to cut of each fabric."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from operator import attrgetter

from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Shape
from quiltgen.model.patches import Layer, patches_of
from quiltgen.model.purposes import Purpose
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import Points, bounds, distance_to_edge, edges, moved, placed, to_json
from quiltgen.model.spots import letters
from quiltgen.sewing.convex import convex_corners, grown

# Trims the long points of a triangle and keeps right angles, never cutting into the allowance.
MITRE_LIMIT = 1.5
_ON_THE_LINE = 0.15  # millimeters
_UNLIKE_DIGITS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


@dataclass(frozen=True, eq=False)
class Template:
    """A finished shape with its letter, its allowance, and how many patches of each fabric have it."""

    label: str
    shape: Shape
    purposes: tuple[Purpose, ...]
    counts: dict[Fabric, int]
    allowance: float

    @cached_property
    def cut(self) -> Points:
        """The cutting line, one allowance outside the finished shape."""
        return with_allowance(self.shape.outline, self.allowance)

    def to_json(self) -> dict[str, object]:
        counts = {fabric.name: count for fabric, count in self.counts.items()}
        return {
            "label": self.label,
            "finished": to_json(self.shape.outline),
            "cut": to_json(self.cut),
            "counts": counts,
        }


def shape_letter(quilt: Quilt, index: int) -> str:
    """Return the letter at an index. A quilt of blocks skips I and O, which read as digits beside a fabric's number."""
    return letters(index, _UNLIKE_DIGITS) if quilt.pattern.has_blocks else letters(index)


def with_allowance(points: Points, allowance: float) -> Points:
    """Return an outline grown by a seam allowance, with its sharp points blunted."""
    if allowance > 0 and (outline := convex_corners(points)):
        return grown(outline, allowance, MITRE_LIMIT)[::-1]
    from shapely import Polygon

    whole = Polygon(points).buffer(allowance, join_style="mitre", mitre_limit=MITRE_LIMIT)
    return tuple((x, y) for x, y in whole.exterior.coords[:-1])


def quarter_turn(shape: Shape, points: Points) -> int | None:
    """Return the degrees by which a template is turned to lie on a patch, or None if its grain then is at a slant."""
    left, top, _, _ = bounds(points)
    return _quarter_turn(shape, tuple((round(x - left, 3), round(y - top, 3)) for x, y in points))


@lru_cache(maxsize=1024)
def _quarter_turn(shape: Shape, points: Points) -> int | None:
    for degrees in (0, 90, 180, 270):
        left, top, _, _ = bounds(turned := placed(shape.outline, 0, 0, degrees))
        sides = list(edges(moved(turned, -left, -top)))
        if all(any(distance_to_edge(point, side) < _ON_THE_LINE for side in sides) for point in points):
            return degrees
    return None


def count_patches(quilt: Quilt) -> Counter[tuple[Purpose, Shape, Fabric]]:
    """Count the quilt's pieced patches."""
    counts = Counter((p.purpose, p.shape, p.fabric) for p in quilt.surround if p.kind is Layer.PATCH)
    alike = Counter(map(attrgetter("placement", "width", "height"), quilt.places))
    for (placement, width, height), count in alike.items():
        for patch in patches_of(placement, width, height, quilt.size.system.step):
            counts[patch.purpose, patch.shape, patch.fabric] += count
    return counts


def make_templates(quilt: Quilt, applique: Iterable[Template] = ()) -> dict[Shape, Template]:
    """Return a template for each shape in the quilt as it is drawn, whatever the method, with those of its appliqué."""
    totals: defaultdict[Shape, Counter[Fabric]] = defaultdict(Counter)
    purposes: defaultdict[Shape, set[Purpose]] = defaultdict(set)
    for (purpose, shape, fabric), count in count_patches(quilt).items():
        totals[shape][fabric] += count
        purposes[shape].add(purpose)
    templates = list(applique)
    for shape, total in totals.items():
        counts = {fabric: total[fabric] for fabric in quilt.pattern.fabrics if fabric in total}
        templates.append(Template("", shape, tuple(sorted(purposes[shape])), counts, quilt.size.seam.mm))
    templates.sort(key=lambda each: (each.purposes[0], each.shape.width, each.shape.key))
    return {each.shape: replace(each, label=shape_letter(quilt, index)) for index, each in enumerate(templates)}
