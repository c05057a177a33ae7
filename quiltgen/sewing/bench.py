"""The cutting table: how large things are cut, and the pieces that are cut to be cut up later."""

import math
from collections.abc import Iterator
from dataclasses import replace

from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Shape, alike
from quiltgen.model.lengths import round_nearest, round_up
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import rectangle
from quiltgen.sewing.cuts import Cut, Use
from quiltgen.sewing.parts import Part, Take
from quiltgen.sewing.settings import Settings
from quiltgen.sewing.templates import Template

# The seam allowances that a square adds to the finished size of the triangles from it.
TO_HALVE, TO_QUARTER = 2 + math.sqrt(2), 2 + 2 * math.sqrt(2)


class Bench:
    def __init__(
        self, quilt: Quilt, settings: Settings, templates: dict[Shape, Template], numbers: Iterator[int]
    ) -> None:
        self.quilt, self.settings, self.templates, self.numbers = quilt, settings, templates, numbers
        self.system, self.seam = quilt.size.system, quilt.size.seam.mm
        self.cuts: dict[Part, Cut] = {}  # how one of each blank is cut
        self.rails: set[Part] = set()  # the rail cells, which are strip-pieced by machine too
        self.pressed_like: dict[Part, Part] = {}  # a strip set, and the segment whose pressing it takes
        self._blanks: dict[object, Part] = {}
        self._squares: dict[tuple[Fabric, float], Take] = {}

    def blank(self, cut: Cut, finished_height: float = 0) -> Part:
        """A rectangle that is no patch as it is. A strip has a finished height, which may lie between marks."""
        height = finished_height or cut.height - 2 * self.seam
        key = (
            cut.fabric,
            cut.length,
            alike(height),
            cut.use,
            cut.template,
            cut.per_strip,
            cut.parts,
            cut.lengths,
            cut.upright,
        )
        if key not in self._blanks:
            outline = rectangle(0, 0, cut.length - 2 * self.seam, height)
            raw = cut.length, self.with_seams(height) if finished_height else cut.height
            self._blanks[key] = part = Part(next(self.numbers), outline, cut.fabric, raw=raw)
            self.cuts[part] = replace(cut, count=cut.per_strip)
        return self._blanks[key]

    def square(self, fabric: Fabric, side: float) -> Take:
        """For a shortcut, which sews first and cuts afterward."""
        if (fabric, side) not in self._squares:
            self._squares[fabric, side] = Take(self.blank(Cut(fabric, side, side, 1, Use.SHORTCUT)))
        return self._squares[fabric, side]

    def sewn(self, takes: list[Take], width: float, height: float) -> Part:
        """A rectangle that is sewn to be cut up."""
        return Part(next(self.numbers), rectangle(0, 0, width, height), inside=tuple(takes))

    def square_for(self, finished: float, allowances: float) -> float:
        """The side of the square for triangles of a finished size."""
        step, addition = self.system.step, allowances * self.seam
        if self.settings.exact:
            return round_nearest(finished + addition, step)
        # At least a step to trim, rounded to every second mark as quilters' tables do.
        return self.up(finished + round_up(addition + step, 2 * step))

    def with_seams(self, finished: float) -> float:
        """On the nearest mark."""
        return self.system.nearest_mark(finished + 2 * self.seam)

    def up(self, length: float) -> float:
        return round_up(length - 1e-4, self.system.step)

    def fits(self, side: float, *fabrics: Fabric) -> bool:
        return all(self.settings.fits(fabric, side, side) for fabric in fabrics)

    def gives_large_square(self, large: float, small: float, *fabrics: Fabric) -> bool:
        """Whether a large square will do: it fits the fabric, and fits its precut if small squares would."""
        in_one_piece = all(large <= self.settings.width_of(fabric) for fabric in fabrics)
        return in_one_piece and all(self.fits(large, fabric) or not self.fits(small, fabric) for fabric in fabrics)

    def show(self, *lengths: float) -> str:
        return self.system.show_cut(*lengths)
