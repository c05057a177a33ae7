"""A pattern at a size: patches in millimeters, origin at the top left, y downward."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from quiltgen.model import limits
from quiltgen.model.blocks import Placement
from quiltgen.model.dimensions import Dimensions
from quiltgen.model.errors import InputError
from quiltgen.model.lattice import Lattice
from quiltgen.model.lengths import EPSILON
from quiltgen.model.patches import Patch, patches_of
from quiltgen.model.pattern import Pattern
from quiltgen.model.shapes import Box, Points, bounds, placed, rectangle
from quiltgen.model.sizing import measure
from quiltgen.model.spots import Spot
from quiltgen.model.surround import Frame, binding, frame, sashing, setting_triangles
from quiltgen.model.words import quoted


class Place(NamedTuple):
    """A block in the center. Its own top left corner lies at x and y, and it is turned about that."""

    spot: Spot | None  # the places between blocks on point have no name
    placement: Placement
    x: float
    y: float
    width: float
    height: float
    degrees: float = 0

    @property
    def outline(self) -> Points:
        return placed(rectangle(0, 0, self.width, self.height), self.x, self.y, self.degrees)


@dataclass(frozen=True)
class Quilt:
    pattern: Pattern
    size: Dimensions

    @staticmethod
    def of(pattern: Pattern) -> "Quilt":
        quilt = Quilt(pattern, measure(pattern))
        if pattern.has_blocks:
            quilt._check_smallest_patch()
        return quilt

    @property
    def title(self) -> str:
        return f"{self.pattern.name} · {self.size.label}"

    @cached_property
    def places(self) -> tuple[Place, ...]:
        """Row by row; on point, the places between come last."""
        size, center, between = self.size, self.pattern.center, self.pattern.between
        xs, ys, side = size.column_spans, size.row_spans, size.cell
        if size.on_point:
            inner = between.filled() if between else ()
            return (
                *(
                    Place(at, entry, sum(xs[at.column]) / 2, ys[at.row][0], side, side, 45)
                    for at, _, entry in center.filled()
                ),
                *(Place(None, entry, xs[at.column][1], sum(ys[at.row]) / 2, side, side, 45) for at, _, entry in inner),
            )
        return tuple(
            Place(
                first,
                entry,
                xs[first.column][0],
                ys[first.row][0],
                size.widths[first.column] if first is last else sum(size.widths[first.column : last.column + 1]),
                size.heights[first.row] if first is last else sum(size.heights[first.row : last.row + 1]),
            )
            for first, last, entry in center.filled()
        )

    @cached_property
    def lattice(self) -> Lattice | None:
        """The equal square spots that games are played on, where the center is a plain grid."""
        pattern, size = self.pattern, self.size
        is_even = len({*size.widths, *size.heights}) == 1
        if pattern.has_blocks or pattern.sashing or pattern.on_point or pattern.center.merged or not is_even:
            return None
        stones = [frame.cornerstones for frame in self.frames if frame.border is pattern.game_border]
        return Lattice(pattern, size, self.circles, stones[-1] if stones else ())

    @property
    def board(self) -> Lattice:
        """The lattice of a quilt on which a game has been found."""
        assert self.lattice, "fields and tracks are only ever read from a lattice"
        return self.lattice

    def places_in(self, window: Box) -> list[Place]:
        """Those that show in a window."""
        left, top, right, bottom = window[0] + EPSILON, window[1] + EPSILON, window[2] - EPSILON, window[3] - EPSILON
        boxes = zip(self.places, self._boxes, strict=True)
        return [place for place, (x1, y1, x2, y2) in boxes if x1 < right and x2 > left and y1 < bottom and y2 > top]

    @cached_property
    def _boxes(self) -> list[Box]:
        return [bounds(place.outline) for place in self.places]

    def own_patches(self, place: Place) -> tuple[Patch, ...]:
        """In the place's own frame, where places that are alike share them."""
        return patches_of(place.placement, place.width, place.height, self.size.system.step)

    def patches_at(self, place: Place) -> list[Patch]:
        return [
            Patch(p.fabric, placed(p.points, place.x, place.y, place.degrees), p.shape, p.purpose, place.spot)
            for p in self.own_patches(place)
        ]

    @cached_property
    def sashing(self) -> tuple[Patch, ...]:
        """Its strips and its cornerstones."""
        return sashing(self.pattern.sashing, self.size) if self.pattern.sashing else ()

    @cached_property
    def setting_triangles(self) -> tuple[Patch, ...]:
        on_point = self.pattern.on_point
        return setting_triangles(on_point.triangles, self.size) if on_point else ()

    @cached_property
    def frames(self) -> tuple[Frame, ...]:
        """The borders, from the inside out."""
        return tuple(frame(border, self.size, index) for index, border in enumerate(self.pattern.borders))

    @cached_property
    def circles(self) -> tuple[Patch, ...]:
        return tuple(patch for frame in self.frames for patch in frame.circles)

    @cached_property
    def binding(self) -> tuple[Patch, ...]:
        return binding(self.pattern.binding, self.size)

    @property
    def surround(self) -> tuple[Patch, ...]:
        """Every patch outside the places, with the appliqué last."""
        borders = (patch for frame in self.frames for patch in (*frame.strips, *frame.cornerstones))
        return *self.sashing, *self.setting_triangles, *borders, *self.binding, *self.circles

    def patches(self) -> Iterator[Patch]:
        for place in self.places:
            yield from self.patches_at(place)
        yield from self.surround

    def to_json(self) -> dict[str, object]:
        size = self.size
        return {
            "width": size.width,
            "height": size.height,
            "cell": size.cell,
            "seam": size.seam.mm,
            "colors": {fabric.name: self.pattern.shade(fabric) for fabric in self.pattern.fabrics},
            "patches": [patch.to_json() for patch in self.patches()],
        }

    def _check_smallest_patch(self) -> None:
        for place in {(p.placement.block, p.placement.turns % 2, p.width, p.height): p for p in self.places}.values():
            if min(shape.narrowest for shape in {patch.shape for patch in self.own_patches(place)}) < limits.MIN_PATCH:
                raise InputError(
                    f"at this size, the block {quoted(place.placement.label)} has a patch under half a millimeter "
                    "wide. Use larger or simpler blocks."
                )
