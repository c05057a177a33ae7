"""The rectangles to cut, every measure on a mark of the ruler."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum

from quiltgen.model.cells import Role
from quiltgen.model.colors import Fabric
from quiltgen.model.lengths import EPSILON, round_nearest, round_up
from quiltgen.model.options import Method
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import Form, Shape
from quiltgen.sewing.assembly import UnitBatch
from quiltgen.sewing.settings import Settings
from quiltgen.sewing.templates import Template, count_patches


class Use(StrEnum):
    PATCH = "patch"
    HALVE = "halve"
    QUARTER = "quarter"
    BORDER = "border"
    BINDING = "binding"
    APPLIQUE = "applique"

    @property
    def patches_each(self) -> int:
        return {Use.HALVE: 2, Use.QUARTER: 4}.get(self, 1)


# The use, and the seam allowances that the square adds to the finished size.
_TRIANGLES = {
    Form.HALF_SQUARE: (Use.HALVE, 2 + math.sqrt(2)),
    Form.QUARTER_SQUARE: (Use.QUARTER, 2 + 2 * math.sqrt(2)),
}


@dataclass(frozen=True, eq=False)
class Cut:
    fabric: Fabric
    width: float
    height: float
    count: int
    use: Use
    role: Role
    template: Template | None = None
    patches: int = 0  # how many of the quilt's patches come from these pieces
    trim_to: tuple[float, float] | None = None  # the true size, where that is smaller and off the marks
    parts: int = 1  # how many are joined end to end for one piece, which the fabric is too narrow for
    per_strip: int = 1  # how many stay together in one strip, for strip piecing
    strip_spare: float = 0  # for straightening such a strip's end

    @property
    def length(self) -> float:
        """Of what is cut from the fabric in one piece."""
        return self.width * self.per_strip + self.strip_spare

    def to_json(self) -> dict[str, object]:
        return {
            "fabric": self.fabric.name,
            "width": self.width,
            "height": self.height,
            "count": self.count,
            "use": self.use.value,
            "template": self.template.label if self.template else None,
            "parts": self.parts,
            "per_strip": self.per_strip,
        }


class Cutter:
    def __init__(self, quilt: Quilt, settings: Settings, templates: dict[Shape, Template]) -> None:
        self.quilt, self.settings, self.templates = quilt, settings, templates
        self.system, self.seam = quilt.size.system, quilt.size.seam.mm

    def cuts(self, batches: tuple[UnitBatch, ...]) -> list[Cut]:
        counts = count_patches(self.quilt)
        in_strips = self._strips(batches) if self.settings.method is Method.MACHINE else Counter()
        cuts = []
        for (role, shape, fabric, per_strip), count in in_strips.items():
            counts[role, shape, fabric] -= count
            cut = self._patches(role, shape, fabric, count)
            cuts.append(replace(cut, per_strip=per_strip, strip_spare=self._strip_spare))
        cuts += [self._pieced(self._patches(*patch, count)) for patch, count in counts.items() if count]
        cuts.sort(key=lambda cut: (cut.template.label if cut.template else "", -cut.per_strip))
        return [*cuts, self._binding()]

    @property
    def _strip_spare(self) -> float:
        return self.system.pick(1, 1 / 2)

    def _strips(self, batches: tuple[UnitBatch, ...]) -> Counter[tuple[Role, Shape, Fabric, int]]:
        """The patches that are sewn as long strips and cut apart afterward, by the number in one strip."""
        each = self._up(self.quilt.size.cell + 2 * self.seam)
        # Short enough for a fat quarter, and to stay straight.
        most = int((min(self.settings.fabric_width, self.system.pick(52, 20)) - self._strip_spare + EPSILON) // each)
        counts: Counter[tuple[Role, Shape, Fabric, int]] = Counter()
        for batch in (batch for batch in batches if batch.cell.kind.unit.strip_pieced and most > 1):
            whole, rest = divmod(batch.count, most)
            for per_strip, count in ((most, whole * most), (rest, rest)):
                for piece in self.quilt.pieces(batch.cell) if count > 1 else ():
                    counts[piece.role, piece.shape, batch.cell.fabrics[piece.slot], per_strip] += count
        return counts

    def _patches(self, role: Role, shape: Shape, fabric: Fabric, count: int) -> Cut:
        template = self.templates[shape]
        if shape.form in _TRIANGLES:
            use, seams = _TRIANGLES[shape.form]
            side = self._square_for_triangles(shape.width, seams * self.seam)
            return Cut(fabric, side, side, math.ceil(count / use.patches_each), use, role, template, count)
        true = shape.width + 2 * template.allowance, shape.height + 2 * template.allowance
        if role is Role.INNER_SQUARE and self.settings.method is Method.MACHINE:
            # Its edges are all seam lines, so no trimming could undo an oversize square.
            side = round_nearest(true[0], self.system.step)
            return Cut(fabric, side, side, count, Use.PATCH, role, template, count)
        use = {Role.BORDER: Use.BORDER, Role.CIRCLE: Use.APPLIQUE}.get(role, Use.PATCH)
        trim_to = None if use is Use.APPLIQUE or all(map(self.system.on_mark, true)) else true
        return Cut(fabric, self._up(true[0]), self._up(true[1]), count, use, role, template, count, trim_to)

    def _square_for_triangles(self, finished: float, addition: float) -> float:
        step = self.system.step
        if self.settings.exact:
            return round_nearest(finished + addition, step)
        # At least a step to trim, rounded to every second mark as quilters' tables do.
        return self._up(finished + round_up(addition + step, 2 * step))

    def _pieced(self, cut: Cut) -> Cut:
        """A piece longer than the fabric is wide, as equal parts with straight joins."""
        seams, room = 2 * self.seam, self.settings.fabric_width
        if cut.width <= room + EPSILON:
            return cut
        parts = math.ceil((cut.width - seams) / (room - seams) - EPSILON)
        each = self._up((cut.width + (parts - 1) * seams) / parts)
        return replace(
            cut, width=each, count=cut.count * parts, parts=parts, trim_to=cut.trim_to or (cut.width, cut.height)
        )

    def _binding(self) -> Cut:
        needed, room, width = (binding_length(self.quilt), self.settings.fabric_width, self.settings.binding_width)
        strips = math.ceil((needed - width) / (room - width) - EPSILON)  # each join costs a strip's width
        return Cut(
            self.quilt.pattern.binding,
            room if strips > 1 else self._up(needed),
            width,
            strips,
            Use.BINDING,
            Role.BINDING,
        )

    def _up(self, length: float) -> float:
        return round_up(length - 1e-4, self.system.step)


def binding_length(quilt: Quilt) -> float:
    """The perimeter, and enough for the corners and the closing join."""
    return 2 * (quilt.size.width + quilt.size.height) + quilt.size.system.pick(25, 10)
