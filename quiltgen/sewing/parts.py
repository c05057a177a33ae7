"""The parts of a quilt top: cut pieces, and everything that is sewn from them."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import count
from typing import NamedTuple

from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Shape
from quiltgen.model.outlines import Outline
from quiltgen.model.patches import Patch
from quiltgen.model.shapes import Box, Point, Points, area, bounds, direction, placed
from quiltgen.sewing.bands import Band
from quiltgen.sewing.block_designs import BlockDesign
from quiltgen.sewing.cuts import Cut

Line = tuple[Point, Point]
TOLERANCE = 0.12  # millimeters within which two points or lines are the same
_numbers = count()


class Usage(StrEnum):
    """The role of a single patch, as far as that changes how it is cut."""

    PATCH = "patch"
    TILTED = "tilted"  # a rectangle that stands on a corner within its block
    BORDER = "border"
    SASHING = "sashing"
    SETTING = "setting"


class Swatch(NamedTuple):
    """One patch of a part, as it will finish."""

    fabric: Fabric
    points: Points


class Overlay(NamedTuple):
    """The appliqué of one block, in the frame of the upright block."""

    name: str  # the block's
    shapes: tuple[Patch, ...]  # bottom layer first
    width: float
    height: float
    background_at: tuple[float, float, float]  # the x, y and degrees of the part that they lie on

    @property
    def drawing(self) -> Hashable:
        """A key that is equal for the colorways of a block, which share a placement drawing."""
        return self.name, self.width, self.height, *(shape.points for shape in self.shapes)

    def background(self, part: "Part") -> "PlacedPart":
        return PlacedPart(part.inside[0].part, *self.background_at)


class PlacedPart(NamedTuple):
    """A part at a position, like SVG's translate(x y) rotate(degrees). What a step uses up are its "takes"."""

    part: "Part"
    x: float = 0
    y: float = 0
    degrees: float = 0

    def place(self, points: Points) -> Points:
        """Move points from the part's own frame to where the part lies."""
        return placed(points, self.x, self.y, self.degrees)

    @property
    def outline(self) -> Points:
        return placed(self.part.outline, self.x, self.y, self.degrees)

    @property
    def template(self) -> "PlacedPart":
        """Where the template of a curved piece lies: this places what is in the frame of the piece's shape."""
        return PlacedPart(self.part, *self.part.template_at).within(self)

    @property
    def curve(self) -> Outline | None:
        """The exact outline of a curved piece."""
        shape = self.part.shape
        return shape.curve.mapped(self.template.place) if shape and shape.curve else None

    def moved(self, x: float, y: float) -> "PlacedPart":
        return PlacedPart(self.part, self.x + x, self.y + y, self.degrees)

    def within(self, outer: "PlacedPart") -> "PlacedPart":
        """Return where this lies once the part that holds it is placed as `outer`."""
        if not outer.degrees:  # as most parts of a large quilt lie
            return PlacedPart(self.part, self.x + outer.x, self.y + outer.y, self.degrees % 360)
        cos, sin = direction(outer.degrees)
        x, y = outer.x + self.x * cos - self.y * sin, outer.y + self.x * sin + self.y * cos
        return PlacedPart(self.part, x, y, (self.degrees + outer.degrees) % 360)

    @property
    def inverse(self) -> "PlacedPart":
        """The position that takes the part back to its own frame."""
        return PlacedPart(self.part, -self.x, -self.y).within(PlacedPart(self.part, 0, 0, -self.degrees))

    @property
    def applique_frame(self) -> "PlacedPart":
        """Where the upright block of an appliquéd part lies: this places what is in the frame of its `Overlay`."""
        return self.part.overlay.background(self.part).inverse.within(self.part.inside[0].within(self))

    def appliqued(self) -> Iterator["PlacedPart"]:
        """Yield every appliquéd part within this one, each in its place."""
        if self.part.applique:
            yield self
        elif self.part.has_applique:
            for inner in self.part.inside:
                yield from inner.within(self).appliqued()

    def shapes(self) -> Iterator[Swatch]:
        """Yield every appliqué shape on the part in its place, each block's from the bottom layer up."""
        for take in self.appliqued():
            frame = take.applique_frame
            yield from (Swatch(shape.fabric, frame.place(shape.points)) for shape in take.part.overlay.shapes)

    def leaves(self) -> Iterator["PlacedPart"]:
        """Yield every single patch of the part, each in its place."""
        waiting = [self]
        while waiting:
            take = waiting.pop()
            if take.part.inside:
                waiting += [inner.within(take) for inner in reversed(take.part.inside)]
            else:
                yield take


class Seaming(StrEnum):
    """The kind of seam that joins the parts inside a part."""

    STRAIGHT = "straight"  # each part meets those before it along one straight seam
    SET_IN = "set-in"  # each part after the first is sewn into a corner, one leg at a time
    PARTIAL = "partial"  # the first seam is sewn halfway, and finished last
    BRAID = "braid"  # each part is added along one straight seam, across the end of the part before it
    MITERED = "mitered"  # four borders are sewn around the first part, and then to each other at the corners
    ZIGZAG = "zigzag"  # the parts are rows, and each is set into the one before it along a zigzag seam
    CURVED = "curved"  # the parts have curved edges, and the seam between them may be one of those


@dataclass(frozen=True, eq=False)
class Part:
    """One patch of a fabric, or other parts in their places. Lengths are as they will finish, in its own frame."""

    outline: Points  # clockwise
    fabric: Fabric | None = None
    shape: Shape | None = None
    usage: Usage = Usage.PATCH
    upright: bool = False  # a piece of a one-way print or an item, whose top is the top of its own frame
    inside: tuple[PlacedPart, ...] = ()
    seaming: Seaming = Seaming.STRAIGHT
    model: "Part | None" = None  # the same seams in other fabrics, where this part was copied from such
    raw: tuple[float, float] | None = None  # the printed size of a blank, or of a piece in a row of mixed widths
    cut: Cut | None = None  # how a blank is cut; a patch's cut is worked out from its shape
    sampler_block: BlockDesign | None = None  # the one block of a sampler that it is cut and sewn for
    has_curved_edge: bool = False  # `outline` then only follows it; a frame with a round hole has one too
    template_at: tuple[float, float, float] = (0, 0, 0)  # the x, y and degrees of a curved piece's shape in its frame
    band: Band | None = None  # the pieced border or sashing that it is sewn for, or that a spacer or a miter is cut for
    applique: Overlay | None = None  # the shapes on the one part that is inside it
    has_applique: bool = field(default=False, init=False)  # itself, or any part inside it
    number: int = field(default_factory=_numbers.__next__, init=False)  # higher than those of the parts in it

    def __post_init__(self) -> None:
        if self.applique or any(take.part.has_applique for take in self.inside):
            object.__setattr__(self, "has_applique", True)

    @property
    def overlay(self) -> Overlay:
        """The appliqué of a part that is known to have its own."""
        assert self.applique
        return self.applique

    @cached_property
    def box(self) -> Box:
        return bounds(self.outline)

    @property
    def width(self) -> float:
        return self.box[2] - self.box[0]

    @property
    def height(self) -> float:
        return self.box[3] - self.box[1]

    @cached_property
    def is_rectangle(self) -> bool:
        if len(self.outline) != 4 or self.has_curved_edge:
            return False
        return self.width * self.height - area(self.outline) < TOLERANCE * (self.width + self.height)

    @property
    def is_line_of_tiles(self) -> bool:
        """Whether it is a row or a column of a tiling."""
        return bool(self.inside and (shape := self.inside[0].part.shape) and shape.called)

    @cached_property
    def patch_count(self) -> int:
        return sum(take.part.patch_count for take in self.inside) or 1

    @cached_property
    def has_curved_seams(self) -> bool:
        return self.seaming is Seaming.CURVED or any(take.part.has_curved_seams for take in self.inside)

    @property
    def patches(self) -> list[Swatch]:
        """Every patch of the part. It is not cached, since each row of a large quilt would hold a copy."""
        return [Swatch(leaf.part.fabric, leaf.outline) for leaf in PlacedPart(self).leaves() if leaf.part.fabric]
