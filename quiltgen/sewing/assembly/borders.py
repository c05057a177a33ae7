"""Each border as parts, and the joins that add it to the top: with spacers, with cornerstones, or mitered."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from quiltgen.model.cells import PLAIN
from quiltgen.model.frames import Frame
from quiltgen.model.options import Method
from quiltgen.model.patches import Patch
from quiltgen.model.places import Place
from quiltgen.model.purposes import Role
from quiltgen.sewing.assembly.alternate_turns import in_alternate_turns
from quiltgen.sewing.assembly.blocks import BlockPlanner
from quiltgen.sewing.assembly.part_factory import PartFactory
from quiltgen.sewing.assembly.tiles import colorway_key
from quiltgen.sewing.bands import Band
from quiltgen.sewing.block_designs import BlockDesigns
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.parts import Part, PlacedPart, Seaming, Usage
from quiltgen.sewing.techniques.schedule import SewingEfforts
from quiltgen.sewing.units import unit_kind

_LONGEST_RUN = 8  # units; a strip set of more strips is hard to keep straight, and saves few seams
_ONE_MORE_RUN = 8  # the seams that a quilter would sew to have one kind of strip set less


class AddedBorder(NamedTuple):
    """A border whose sides go on first, and then its top and bottom. Every part lies in the quilt's frame."""

    index: int  # type: ignore[assignment]
    spacers: tuple[PlacedPart, ...]  # the top with the side spacers, and then with the other two, as far as it has any
    sides: tuple[PlacedPart, ...]  # clockwise from the top
    with_cornerstones: tuple[PlacedPart, ...]  # the top and the bottom side between their corners, if there are any
    with_sides: PlacedPart
    whole: PlacedPart

    @property
    def pieced_sides(self) -> list[Part]:
        """The sides that are joined from several units, clockwise from the top."""
        return [side.part for side in self.sides if len(side.part.inside) > 1 and not unit_kind(side.part)]

    @property
    def parts(self) -> list[Part]:
        """The parts that are sewn when the border's turn has come."""
        added = *self.spacers, *self.with_cornerstones, self.with_sides, self.whole
        return [*self.pieced_sides, *(take.part for take in added)]


class AddedMiters(NamedTuple):
    """Neighboring mitered borders, which are joined to each other first and then added as one."""

    indexes: range
    sides: tuple[PlacedPart, ...]  # clockwise from the top
    whole: PlacedPart

    @property
    def parts(self) -> list[Part]:
        """The parts that are sewn when their turn has come."""
        return [take.part for take in (*self.sides, self.whole) if take.part.inside]


class BorderPlanner:
    """Adds the borders to a center. Each border's units are parts of its own, even where they look like others."""

    def __init__(self, sizes: CutSizes, factory: PartFactory, designs: BlockDesigns) -> None:
        self.sizes, self.factory, self.designs = sizes, factory, designs
        self.planners: list[BlockPlanner] = []  # one for each border that is not mitered

    def around(self, whole: PlacedPart) -> Iterator[AddedBorder | AddedMiters]:
        """Yield each border as it is added, from the inside out."""
        frames = self.sizes.quilt.frames
        for are_mitered, run in groupby(range(len(frames)), lambda index: frames[index].border.mitered):
            indexes = list(run)
            for index in indexes[:1] if are_mitered else indexes:
                added = (
                    self._mitered(range(index, indexes[-1] + 1), whole) if are_mitered else self._added(index, whole)
                )
                whole = added.whole
                yield added

    def _added(self, index: int, inner: PlacedPart) -> AddedBorder:
        frame, join, band = self.sizes.quilt.frames[index], self.factory.joined, Band(Role.BORDER, index)
        planner = BlockPlanner(self.sizes, self.factory.for_band(band), self.designs.of_band(band))
        self.planners.append(planner)
        spacers, widths = [], self.sizes.quilt.size.spacers[index]
        for at, pair in enumerate(zip(frame.spacer_strips[::2], frame.spacer_strips[1::2], strict=True)):
            one, other = (self._strip(patch, Band(Role.SPACER, index, bool(at or not widths.sides))) for patch in pair)
            spacers.append(inner := join([one, inner, other]))
        units = _Units(self.sizes, planner, frame)
        sides = units.sides() or [self._strip(patch) for patch in frame.strips]
        top, right, bottom, left = sides
        if stones := [units.at(corner) for corner in frame.corners]:
            top, bottom = join([stones[0], top, stones[1]]), join([stones[3], bottom, stones[2]])
        with_sides = join([left, inner, right])
        whole = join([top, with_sides, bottom])
        return AddedBorder(index, tuple(spacers), tuple(sides), (top, bottom) if stones else (), with_sides, whole)

    def _mitered(self, indexes: range, inner: PlacedPart) -> AddedMiters:
        frames = self.sizes.quilt.frames
        rings = [[self._strip(patch, Band(Role.BORDER, index)) for patch in frames[index].strips] for index in indexes]
        top, right, bottom, left = sides = tuple(self.factory.joined(strips) for strips in zip(*rings, strict=True))
        return AddedMiters(indexes, sides, self.factory.joined([inner, left, right, top, bottom], Seaming.MITERED))

    def _strip(self, patch: Patch, band: Band | None = None) -> PlacedPart:
        """Return a plain strip. One with a `band` is cut apart from all others."""
        return self.factory.for_band(band).piece(patch.fabric, patch.points, patch.shape, Usage.BORDER)


class _Units:
    """Plans the units and the corners of one border, and joins the units into its sides."""

    def __init__(self, sizes: CutSizes, planner: BlockPlanner, frame: Frame) -> None:
        self.sizes, self.planner, self.frame = sizes, planner, frame
        self.copies = Counter(_kind(place) for places in (*frame.units, frame.corners) for place in places)

    def at(self, place: Place) -> PlacedPart:
        block = self.planner.block(place.placement, place.width, place.height, self.copies[_kind(place)])
        return block.moved(place.x, place.y)

    def sides(self) -> list[PlacedPart]:
        """Return the four sides of a pieced border, sewn in the way with the least work; none for a plain border."""
        planner, lines = self.planner, [[self.at(place) for place in side] for side in self.frame.units]
        lines = [in_alternate_turns(line, at, planner.factory, planner.design_of) for at, line in enumerate(lines)]
        ways = [[self._in_runs(line, *way) for line in lines] for way in self._ways()]
        best = min(ways, key=self._effort) if len(ways) > 1 else ways[0]
        return [self.planner.rows.line(runs) for runs in best]

    def _ways(self) -> Iterator[tuple[int, bool]]:
        """Yield each length of run that strip sets may give, with whether a side's last, shorter run is one too."""
        yield 1, False
        layout = self.frame.border.layout
        if self.sizes.settings.method is Method.QUICK and layout and all(entry.block == PLAIN for entry in layout):
            lengths = (n for n in range(2, _LONGEST_RUN + 1) if n < len(layout) or n % len(layout) == 0)
            yield from ((length, has_short_run) for length in lengths for has_short_run in (False, True))

    def _in_runs(self, units: list[PlacedPart], length: int, has_short_run: bool) -> list[PlacedPart]:
        """Return a side's units, joined in runs that begin anew with each repeat of a layout that is longer."""
        period = max(length, len(self.frame.border.layout))
        starts = [index for index in range(len(units)) if index % period % length == 0]
        *runs, last = [units[start:end] for start, end in pairwise([*starts, len(units)])]
        is_joined = has_short_run or len(last) == length
        return [*map(self.planner.rows.line, runs), *([self.planner.rows.line(last)] if is_joined else last)]

    def _effort(self, sides: list[list[PlacedPart]]) -> float:
        """Return the work of making some runs, and of joining them into their sides."""
        runs = Counter(run.part for side in sides for run in side)
        efforts = SewingEfforts(self.sizes)
        sewn = (efforts.of(run, count) + _ONE_MORE_RUN for run, count in runs.items() if run.inside)
        return runs.total() + sum(sewn)


def _kind(place: Place) -> object:
    """Return a key that is equal for places that take the same part."""
    return colorway_key(place.placement), frozenset((place.width, place.height))
