"""Makes the parts of a top. Two that differ only by a turn are one part, but a mirror image is another."""

import math
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from operator import add, itemgetter

from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Form, Shape, alike, positions_on
from quiltgen.model.patches import Patch
from quiltgen.model.shapes import Points, bounds, corners, edge_angle, edges, moved, placed, rectangle
from quiltgen.sewing.assembly.arrangements import (
    PLACE_CODES,
    Joint,
    Position,
    Symmetry,
    arrangement,
    snapped_angle,
    straight_joint,
)
from quiltgen.sewing.bands import Band
from quiltgen.sewing.block_designs import BlockDesign
from quiltgen.sewing.curves.contacts import outline_around
from quiltgen.sewing.cutting.cut_sizes import CutSizes, Size
from quiltgen.sewing.cutting.mixed_widths import mixed_sizes
from quiltgen.sewing.parts import TOLERANCE, Overlay, Part, PlacedPart, Seaming, Usage
from quiltgen.sewing.seams import edges_match
from quiltgen.sewing.templates import quarter_turn


class PartFactory:
    """Makes pieces and joins them, and gives back the same part whenever it is asked for one that it has made."""

    def __init__(self, sizes: CutSizes) -> None:
        self._sizes, self.one_way = sizes, sizes.upright_fabrics
        self._as_designed: dict[Part, Part] = {}  # for each piece that a row cuts wider or narrower, the plain one
        self.sampler_block: BlockDesign | None = None
        self.band: Band | None = None
        self._pieces: dict[object, Part] = {}
        self._patches: dict[object, PlacedPart] = {}  # blocks have many patches in the same places
        self._built: dict[object, PlacedPart] = {}
        self._symmetries: dict[Part, Symmetry] = {}

    def for_sampler_block(self, block: BlockDesign) -> "PartFactory":
        """Return a factory whose parts belong to one block of a sampler. This one can still join them."""
        factory = copy(self)
        factory.sampler_block = block
        return factory

    def for_band(self, band: Band | None) -> "PartFactory":
        """Return a factory whose sewn parts, and border strips, belong to one band. It shares all other pieces."""
        factory = copy(self)
        factory.band = band
        return factory

    def piece(
        self, fabric: Fabric, points: Points, shape: Shape | None = None, usage: Usage = Usage.PATCH
    ) -> PlacedPart:
        """Return a single patch, placed on these points. One whose print must stand upright is never turned."""
        shape = shape or Shape.of(points)
        left, top, right, bottom = bounds(points)
        # Moved to the origin, the very many like patches of a large quilt share their cached results.
        at_origin = moved(points, -left, -top)
        if shape.form is Form.RECTANGLE and _is_slanted(at_origin[:2]):
            usage = Usage.TILTED
        upright = fabric in self.one_way and _lies_on_the_grain(shape, points)
        as_it_lies = upright and frozenset((alike(x - left), alike(y - top)) for x, y in corners(points))
        band = self.band if usage is Usage.BORDER else None
        key = fabric, shape, usage, as_it_lies, self.sampler_block or band
        if key not in self._pieces:
            outline = corners(at_origin) if upright else shape.outline
            if upright and shape.form is Form.RECTANGLE:
                outline = rectangle(0, 0, right - left, bottom - top)
            self._pieces[key] = part = Part(
                outline, fabric, shape, usage, upright, sampler_block=self.sampler_block, band=band
            )
            turns = [round(degrees) for _, _, degrees in _positions_on(outline, outline)]
            self._record_symmetry(part, 360 if upright else next((turn for turn in (90, 180) if turn in turns), 360))
        part = self._pieces[key]
        if upright:
            return PlacedPart(part, left, top)
        x, y, degrees = _least_turned_position(part.outline, at_origin)
        return PlacedPart(part, x + left, y + top, degrees)

    def patch(self, patch: Patch) -> PlacedPart:
        """Return the piece for a patch of a block, whether it is curved or not."""
        fabric, shape = patch.fabric, patch.shape
        if not patch.curve or not shape.curve:
            plain = fabric, patch.points, shape.key, self.sampler_block
            return self._patches.get(plain) or self._patches.setdefault(plain, self.piece(fabric, patch.points, shape))
        x, y, degrees = positions_on(shape.curve, patch.curve)[0]
        upright = fabric in self.one_way and degrees % 90 == 0
        turn = degrees if upright else 0
        left, top, _, _ = bounds(placed(shape.outline, 0, 0, turn))
        at, key = (-left, -top, turn), (fabric, shape, Usage.PATCH, upright, turn, self.sampler_block)
        if key not in self._pieces:
            piece = Part(placed(shape.outline, *at), fabric, shape, upright=upright, sampler_block=self.sampler_block)
            self._pieces[key] = piece = replace(piece, has_curved_edge=True, template_at=at)
            turns = [round(each) for _, _, each in positions_on(shape.curve, shape.curve)]
            self._record_symmetry(piece, 360 if upright else next((each for each in (90, 180) if each in turns), 360))
        return PlacedPart(self._pieces[key], left, top).within(PlacedPart(self._pieces[key], x, y, degrees - turn))

    def joined(self, takes: Sequence[PlacedPart], seaming: Seaming = Seaming.STRAIGHT) -> PlacedPart:
        """Return the part that is sewn from several, which are given in the order of sewing."""
        if self._as_designed:
            takes = [take._replace(part=self._as_designed.get(take.part, take.part)) for take in takes]

        def build() -> PlacedPart:
            if any(take.part.has_curved_edge for take in takes):
                outline, is_curved = outline_around(takes)
                joint, how = Joint.of(outline, [take[1:] for take in takes]), Seaming.CURVED
            else:
                joint, is_curved = straight_joint(takes), False
                is_set_in = seaming is Seaming.STRAIGHT and not joint.is_convex and not edges_match(takes)
                how = Seaming.SET_IN if is_set_in else seaming
            part = Part(
                joint.outline,
                inside=tuple([PlacedPart(take.part, *at) for take, at in zip(takes, joint.inside, strict=True)]),
                seaming=how,
                sampler_block=self.sampler_block,
                has_curved_edge=is_curved,
                band=self.band,
            )
            if mixed := mixed_sizes(self._sizes, part):
                part = self._with_mixed_widths(part, mixed)
            self._record_symmetry(part, 360)
            return PlacedPart(part, *joint.position)

        return self.once(takes, seaming, build)

    def appliqued(self, background: Part, overlay: Overlay) -> Part:
        """Return the part that has shapes on a background, in the frame of the upright block."""
        key = background, self.band, overlay.name, overlay.shapes, *(round(value, 3) for value in overlay.background_at)
        if key not in self._pieces:
            outline, inside = (
                rectangle(0, 0, overlay.width, overlay.height),
                (PlacedPart(background, *overlay.background_at),),
            )
            self._pieces[key] = Part(
                outline, inside=inside, sampler_block=self.sampler_block, band=self.band, applique=overlay
            )
            self._record_symmetry(self._pieces[key], 360)
        return self._pieces[key]

    def copy(self, take: PlacedPart, fabrics: Mapping[Fabric, Fabric]) -> PlacedPart:
        """Return the same part in other fabrics, none of them one-way. That is far quicker than planning it again."""
        part = take.part
        if part.fabric:
            key = fabrics[part.fabric], part.shape, part.usage, False, part.sampler_block
            if key not in self._pieces:
                self._pieces[key] = self._with_symmetry_of(replace(part, fabric=key[0]), part)
            return PlacedPart(self._pieces[key], take.x, take.y, take.degrees)
        inside = tuple(self.copy(inner, fabrics) for inner in part.inside)
        twin = part, *(inner.part for inner in inside)
        if twin not in self._pieces:
            self._pieces[twin] = self._with_symmetry_of(
                Part(part.outline, inside=inside, model=part, sampler_block=part.sampler_block, band=part.band), part
            )
        return PlacedPart(self._pieces[twin], take.x, take.y, take.degrees)

    def once(self, takes: Sequence[PlacedPart], purpose: object, build: Callable[[], PlacedPart]) -> PlacedPart:
        """Return what `build` makes of these parts, or what it made before of the same ones, turned to fit."""
        if len(takes) == 1:
            return takes[0]
        symmetries = self._symmetries
        (x, y), places = arrangement([(symmetries[part], x, y, degrees) for part, x, y, degrees in takes])
        numbers = [take.part.number * PLACE_CODES for take in takes]
        keys = [sorted(map(add, numbers, codes)) for codes in places]  # one for each quarter turn
        least = min(keys)
        key, turn = (purpose, self.band, *least), 90 * keys.index(least)
        if not (known := self._built.get(key)):
            part, left, top, degrees = build()
            period = 90 if keys[0] == keys[1] else 180 if keys[0] == keys[2] else 360
            if period < symmetries[part].period:
                symmetries[part] = Symmetry(symmetries[part].middle, period)
            known = self._built[key] = PlacedPart(part, left - x, top - y, degrees).within(PlacedPart(part, 0, 0, turn))
        return known.within(PlacedPart(known.part, x, y, -turn))

    def _with_mixed_widths(self, row: Part, sizes: Sequence[Size | None]) -> Part:
        """Return a row whose pieces are cut to these sizes. They still finish as the design has them."""
        inside = []
        for take, size in zip(row.inside, sizes, strict=True):
            if size and (take.part, size) not in self._pieces:
                as_cut = Shape.of(rectangle(0, 0, *(side - 2 * self._sizes.seam for side in size)))
                self._pieces[take.part, size] = self._with_symmetry_of(
                    replace(take.part, shape=as_cut, raw=size), take.part
                )
                self._as_designed[self._pieces[take.part, size]] = take.part
            inside.append(take._replace(part=self._pieces[take.part, size]) if size else take)
        return replace(row, inside=tuple(inside))

    def tell_quarter_turns_apart(self, part: Part) -> None:
        """Count a part as different after a quarter turn from now on, even if it looks the same."""
        middle, period = self._symmetries[part]
        self._symmetries[part] = Symmetry(middle, max(period, 180))

    def _with_symmetry_of(self, part: Part, model: Part) -> Part:
        """Give a new part the middle and the symmetry of one like it, and return it."""
        self._symmetries[part] = self._symmetries[model]
        return part

    def _record_symmetry(self, part: Part, period: int) -> None:
        """Remember a part's middle, and the least turn about it that changes nothing."""
        self._symmetries[part] = _symmetry(part.outline, period)


@lru_cache(maxsize=1024)
def _symmetry(outline: Points, period: int) -> Symmetry:
    x, y = (sum(values) / len(outline) for values in zip(*outline, strict=True))
    return Symmetry((x, y), period)


def _lies_on_the_grain(shape: Shape, points: Points) -> bool:
    """Whether a patch can be cut with its print upright: by a template on the grain, or from a rectangle."""
    if shape.form in (Form.POLYGON, Form.CURVED):
        return quarter_turn(shape, points) is not None
    level = sum(round(edge_angle(*edge), 2) % 90 == 0 for edge in edges(corners(points)))
    return level == {Form.RECTANGLE: 4, Form.HALF_SQUARE: 2, Form.QUARTER_SQUARE: 1}.get(shape.form)


@lru_cache(maxsize=4096)
def _positions_on(outline: Points, points: Points) -> list[Position]:
    """Return every position that lays an outline on these points, the least turned first."""
    ways = []
    for first in range(len(points)):
        wanted = points[first:] + points[:first]
        degrees = snapped_angle(edge_angle(*wanted[:2]) - edge_angle(*outline[:2]))
        ((x, y),) = placed(outline[:1], 0, 0, degrees)
        position = wanted[0][0] - x, wanted[0][1] - y, degrees
        ways.append((max(map(math.dist, placed(outline, *position), wanted)), position))
    least = min(error for error, _ in ways)
    return sorted((position for error, position in ways if error < least + TOLERANCE / 4), key=itemgetter(2))


@lru_cache(maxsize=4096)
def _least_turned_position(outline: Points, points: Points) -> Position:
    return _positions_on(outline, tuple((round(x, 7), round(y, 7)) for x, y in points))[0]


@lru_cache(maxsize=1024)
def _is_slanted(edge: Points) -> bool:
    return bool(round(edge_angle(*edge), 2) % 90)
