"""The fewest seams for a block whose neighbors of one fabric may become one piece.

Every way to split the block into rows and columns is tried, rectangle by rectangle, and the best for each is kept.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from quiltgen.model.congruence import alike
from quiltgen.model.patches import Patch
from quiltgen.model.shapes import Box, bounds
from quiltgen.sewing.assembly.merged_units import MergedUnit, UnitFinder, mask
from quiltgen.sewing.assembly.part_factory import PartFactory
from quiltgen.sewing.assembly.splitting import split
from quiltgen.sewing.assembly.tiles import MOST_SEARCHED_CELLS
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.parts import PlacedPart, Swatch
from quiltgen.sewing.techniques.strip_sets import FEWEST_SEGMENTS, can_be_strip_set
from quiltgen.sewing.units import is_four_patch, is_pair_of_squares

Region = tuple[int, int, int, int]  # left, top, right and bottom, as numbers of lines
_ACROSS, _DOWN = _AXES = 0, 1
# What it costs to flip a corner that could be a half-square unit, which wastes nothing. Library blocks keep theirs.
FLIP_SEAMS, RELUCTANT_FLIP_SEAMS = 1.3, 2.5
_ONE_MORE_KIND = 0.4  # the seams that one more kind of part is worth, shared by all copies of the block


class _Way(NamedTuple):
    """A way to sew a region: as one piece or unit, or else from parts in a line; with neither, patch by patch."""

    seams: float
    unit: MergedUnit | None = None
    axis: int = _ACROSS  # along which the parts lie
    stops: tuple[int, ...] = ()  # the lines between the parts, and those at both ends


_NO_WAY = _Way(math.inf)
_Division = tuple[float, tuple[int, ...]]  # the seams of a line of parts, and its stops


class _Ways(NamedTuple):
    """The best ways to sew a region."""

    alone: _Way
    in_line: tuple[_Way, _Way]  # as a part of a line along each axis, in which it is not split along that axis again
    beginnings: tuple[_Division, _Division]  # as the first part or parts of such a line


class _Recipe(NamedTuple):
    """How some of a block's patches are sewn: from parts in a line, as other patches that they merge into, or as is."""

    members: tuple[int, ...]  # the indexes of the patches
    parts: tuple["_Recipe", ...]
    merged: tuple[Swatch, ...]


def merged(
    sizes: CutSizes, factory: PartFactory, patches: Sequence[Patch], count: int, flip_seams: float
) -> PlacedPart | None:
    """Return a block, of which `count` are made, merged for the fewest seams; or None if it is too fine to search."""
    known = _known_recipe(tuple([patch[:2] for patch in patches]), count, flip_seams, _cutting_key(sizes, patches))
    if not known:
        known.append(_Search(sizes, patches, count, flip_seams).best_recipe())
    if not (recipe := known[0]):
        return None
    return _sewn(factory, [factory.patch(patch) for patch in patches], recipe, object())


def _sewn(factory: PartFactory, pieces: Sequence[PlacedPart], recipe: _Recipe, block: object) -> PlacedPart:
    """Return the part that a recipe makes of some of a block's pieces. Like groups in one block are sewn alike."""
    own = [pieces[index] for index in recipe.members]
    if len(own) == 1:
        return own[0]

    def sew() -> PlacedPart:
        if recipe.parts:
            row = [_sewn(factory, pieces, part, block) for part in recipe.parts]
            return factory.joined(_with_four_patches(factory, row))
        return split(factory, [factory.piece(*patch) for patch in recipe.merged] or own)

    return factory.once(own, block, sew)


def _cutting_key(sizes: CutSizes, patches: Sequence[Patch]) -> object:
    """Return everything about the cutting that can change the search's result, as a key for its cache."""
    settings = sizes.settings
    fabrics, supply = {patch.fabric for patch in patches}, sizes.quilt.pattern.supply
    stocks = frozenset((fabric, settings.stocks[fabric], supply(fabric)) for fabric in fabrics)
    return settings.fabric_width, settings.exact, stocks, sizes.seam, sizes.system


@lru_cache(maxsize=512)
def _known_recipe(*_search: object) -> list[_Recipe | None]:
    """Return the list that keeps a search's result. The studio plans nearly the same quilt after each stroke."""
    return []


def _with_four_patches(factory: PartFactory, row: Sequence[PlacedPart]) -> list[PlacedPart]:
    """Return a row's parts, with any two neighboring pairs of squares sewn into a four-patch. It costs no seam."""
    parts = []
    for are_pairs, found in groupby(row, key=lambda take: is_pair_of_squares(take.part)):
        run = list(found)
        whole = factory.joined(run) if are_pairs and len(run) == 2 else None
        parts += [whole] if whole and is_four_patch(whole.part) else run
    return parts


def _better(first: _Way, second: _Way) -> _Way:
    """Return the way with fewer seams, or the first if they differ only by rounding."""
    is_less = second.seams < first.seams and round(second.seams, 6) < round(first.seams, 6)
    return second if is_less else first


class _Search:
    """Finds the best way to sew each rectangle between a block's seam lines. Sets of patches are bit masks."""

    def __init__(self, sizes: CutSizes, patches: Sequence[Patch], count: int, flip_seams: float) -> None:
        self.sizes, self.count = sizes, count
        self.finder = UnitFinder(sizes, patches, flip_seams)
        boxes = [bounds(patch.points) for patch in patches]
        self.lines = [sorted({alike(e): e for box in boxes for e in box[axis::2]}.values()) for axis in _AXES]
        numbers = [{alike(place): number for number, place in enumerate(lines)} for lines in self.lines]
        spans = [[numbers[side % 2][alike(edge)] for side, edge in enumerate(box)] for box in boxes]
        # For each axis and line: the patches wholly beyond it, those wholly before it, and those that it cuts.
        self.beyond = [[mask(s[axis] >= line for s in spans) for line in numbers[axis].values()] for axis in _AXES]
        self.before = [[mask(s[axis + 2] <= line for s in spans) for line in numbers[axis].values()] for axis in _AXES]
        self.cut = [[~(a | b) for a, b in zip(self.beyond[axis], self.before[axis], strict=True)] for axis in _AXES]
        self.kind = _ONE_MORE_KIND / count
        self.regions: dict[Region, _Ways] = {}

    def best_recipe(self) -> _Recipe | None:
        """Return how to sew the whole block, or None if it is too fine to search."""
        across, down = (len(lines) - 1 for lines in self.lines)
        if across * down > MOST_SEARCHED_CELLS:
            return None
        whole = 0, 0, across, down
        return self._recipe(whole, self._ways(whole).alone)

    def _recipe(self, region: Region, way: _Way) -> _Recipe:
        members = self._members(region)
        indexes = tuple(index for index in range(members.bit_length()) if members >> index & 1)
        parts = tuple(self._recipe(*part) for part in self._parts(region, way.axis, way.stops))
        return _Recipe(indexes, parts, way.unit.patches if way.unit and len(way.unit.patches) < len(indexes) else ())

    def _parts(self, region: Region, axis: int, stops: tuple[int, ...]) -> Iterator[tuple[Region, _Way]]:
        """Yield the parts of a region between some lines, each with its best way."""
        left, top, right, bottom = region
        for start, end in pairwise(stops):
            part = (start, top, end, bottom) if axis == _ACROSS else (left, start, right, end)
            yield part, self._ways(part).in_line[axis]

    def _members(self, region: Region) -> int:
        """Return the patches that lie wholly within a region."""
        left, top, right, bottom = region
        return self.beyond[0][left] & self.beyond[1][top] & self.before[0][right] & self.before[1][bottom]

    def _box(self, region: Region) -> Box:
        xs, ys = self.lines
        return xs[region[0]], ys[region[1]], xs[region[2]], ys[region[3]]

    def _ways(self, region: Region) -> _Ways:
        return self.regions.get(region) or self.regions.setdefault(region, self._searched(region))

    def _searched(self, region: Region) -> _Ways:
        """Return a region's best ways. They follow from those of the smaller regions in it."""
        members, box = self._members(region), self._box(region)
        unit = self.finder.unit_in(members, box)
        if unit and not unit.seams:
            piece = _Way(0, unit)
            return _Ways(piece, (piece, piece), ((0, region[::2]), (0, region[1::2])))
        across, down = self._best_division(region, _ACROSS, members), self._best_division(region, _DOWN, members)
        whole = _Way(unit.seams + self.kind, unit) if unit else _NO_WAY
        if not across and not down:
            whole = _better(whole, _Way(members.bit_count() - 1 + self.kind))
        row, column = self._in_line(box, _ACROSS, across), self._in_line(box, _DOWN, down)
        in_row, in_column = _better(whole, column), _better(whole, row)
        wide, tall = (in_row.seams, region[::2]), (in_column.seams, region[1::2])
        return _Ways(_better(in_row, row), (in_row, in_column), (min(wide, across or wide), min(tall, down or tall)))

    def _best_division(self, region: Region, axis: int, members: int) -> _Division | None:
        """Return the best division of a region into a line of parts, or None if every line would cut a patch."""
        left, top, right, bottom = region
        known = self.regions.get  # spares a call for most regions, in the loop that takes most of the time
        best, cut, end = None, self.cut[axis], region[axis + 2]
        for line in range(region[axis] + 1, end):
            if not members & cut[line]:
                first = (left, top, line, bottom) if axis == _ACROSS else (left, top, right, line)
                last = (line, top, right, bottom) if axis == _ACROSS else (left, line, right, bottom)
                seams, stops = (known(first) or self._ways(first)).beginnings[axis]
                division = seams + 1 + (known(last) or self._ways(last)).in_line[axis].seams, (*stops, end)
                if not best or division < best:
                    best = division
        return best

    def _in_line(self, box: Box, axis: int, division: _Division | None) -> _Way:
        """Return the way that sews a region from the parts of a division, by strip sets if those are plain pieces."""
        if not division:
            return _NO_WAY
        seams, stops = division
        is_plain = seams == len(stops) - 2  # there are none within the parts
        if is_plain and can_be_strip_set(self.sizes, len(stops) - 1, box[2 + axis] - box[axis]):
            seams *= self._share_in_strip_sets(box[3 - axis] - box[1 - axis])
        return _Way(seams + self.kind, None, axis, stops)

    def _share_in_strip_sets(self, length: float) -> float:
        """Return the share of its seams that a row of plain pieces of this length still takes, cut from strip sets."""
        per_set = self.sizes.settings.fabric_width // self.sizes.with_seams(length)
        return math.ceil(self.count / per_set) / self.count if min(per_set, self.count) >= FEWEST_SEGMENTS else 1
