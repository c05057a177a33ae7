"""Paper foundations for the pieced cells: mirrored, because the fabric is sewn to the paper's back."""

from dataclasses import dataclass

from quiltgen.model.colors import Fabric
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import Points, bounds, moved
from quiltgen.sewing.assembly import UnitBatch
from quiltgen.sewing.templates import with_allowance


@dataclass(frozen=True)
class Section:
    """As much of a unit as one paper can take, patch by patch."""

    patches: tuple[tuple[Points, Fabric], ...]  # in the order of sewing
    outline: Points
    cut: Points


def sections(quilt: Quilt, batch: UnitBatch) -> list[Section]:
    from shapely import MultiPoint, Polygon

    cell, side = batch.cell, quilt.size.cell
    pieces, last = quilt.pieces(cell), cell.kind.unit.joins[-1]
    # A seam between two groups of patches cannot be sewn on one paper.
    groups = [last.base, last.added] if len(last.added) > 1 else [last.base + last.added]
    found = []
    for group in groups:
        mirrored = [tuple((side - x, y) for x, y in pieces[index].points) for index in group]
        hull = MultiPoint([point for points in mirrored for point in points]).convex_hull.simplify(1e-6)
        assert isinstance(hull, Polygon)
        outline = tuple((x, y) for x, y in hull.exterior.coords[:-1])
        left, top, _, _ = bounds(outline)
        fabrics = (cell.fabrics[pieces[index].slot] for index in group)
        patches = tuple(zip((moved(points, -left, -top) for points in mirrored), fabrics, strict=True))
        outline = moved(outline, -left, -top)
        found.append(Section(patches, outline, with_allowance(outline, quilt.size.seam.mm)))
    return found
