"""Follows a plan step by step, with the count and the real size of each part on the table."""

import cmath
import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from typing import Any

from quiltgen.papercheck import curves, cutting, real_sizes
from quiltgen.papercheck.applique import Shapes, box_around, covers
from quiltgen.papercheck.faults import PlanError, require
from quiltgen.papercheck.joining import joined
from quiltgen.papercheck.outlines import Placement, outline_around
from quiltgen.papercheck.papers import Papers
from quiltgen.papercheck.parts import Part, Ruler, Work, check_printed_size, read_patch
from quiltgen.papercheck.real_sizes import RealSize, Triangles
from quiltgen.papercheck.regions import Patch, first_difference
from quiltgen.papercheck.shortcuts import SHORTCUTS

Data = Mapping[str, Any]
QuiltPatch = tuple[str, Iterable[Sequence[float]]]  # a fabric's name, and the points of a polygon, clockwise

_JOINS = ("join", "set-in", "curve")
_LARGE = RealSize(triangles=Triangles.LARGE)  # a curved piece whose straight edges must be trimmed


def check_plan(
    plan: Data,
    quilt: Iterable[QuiltPatch],
    seam: float,
    ruler_step: float,
    precut_sides: Iterable[float] = (),
    applique: Iterable[QuiltPatch] = (),
) -> None:
    """Raise a PlanError unless the plan, as `booklet -o plan.json` writes it, ends in the quilt's top.

    The steps are read once and in order, and a part when it is made, so both may be worked out on demand.
    A part that a join makes first may leave out its patches: it is then whatever the join gives.
    """
    require(math.isclose(plan["seam"], seam), "the plan has another seam allowance than the quilt")
    table, last = _Table(plan["parts"], Ruler(seam, ruler_step, tuple(precut_sides)), plan.get("applique")), None
    for number, step in enumerate(plan["steps"], 1):
        try:
            table.follow(step)
        except PlanError as error:
            raise PlanError(f"step {number} of the plan ({step['do']}): {error}") from None
        last = step["makes"][-1]["part"]
    require(last == plan["top"], "the last step does not make the one top")
    top = table.piles.pop(last)
    copies = table.prints.get(top.part.plain_fabric, 1)  # a top of one patch is cut from each print, like any piece
    require(top.left <= copies, "the last step does not make the one top")
    require(all(map(table.has_only_spares, table.piles.values())), "more of a part is made than the quilt needs")
    require(plan["effort"]["pieces"] == table.pieces, "the number of pieces is not that of the steps")
    require(plan["effort"]["seams"] == table.seams, "the number of seams is not that of the steps")
    table.papers.check(plan.get("papers", ()))
    wanted = ((fabric, tuple(starmap(complex, points))) for fabric, points in quilt)
    _require_alike(top.part.patches(), wanted, "the top is not the quilt")
    shapes = [(fabric, tuple(starmap(complex, points))) for fabric, points in applique]
    if shapes or "applique" in plan:
        _require_alike(top.part.patches(applique=True), shapes, "the appliqué is not the quilt's")


@dataclass(slots=True)
class _Pile:
    """The copies of one part that lie on the table."""

    part: Part
    real: RealSize
    made: int = 0
    left: int = 0
    largest_batch: int = 1


class _Table:
    """The piles of parts, and the pieces and seams so far, as a plan is followed."""

    def __init__(self, parts: Mapping[Hashable, Data], ruler: Ruler, applique: Data | None) -> None:
        self.described, self.ruler, self.shapes = parts, ruler, Shapes(applique, ruler)
        self.piles: dict[Hashable, _Pile] = {}
        self.prints: dict[str | None, int] = {}  # of each fabric that is cut from several
        self.papers = Papers()
        self.pieces = self.seams = 0

    def follow(self, step: Data) -> None:
        """Take a step's parts from the table, check the step by its rule, and put what it makes on the table."""
        times, makes = step["times"], step["makes"]
        require(times > 0 and makes and all(made["count"] > 0 for made in makes), "it makes nothing")
        taken = [self._take(take["part"], times) for take in step["takes"]]
        if step["do"] == "applique":
            results = [self._applique(step, taken)]
        else:
            results = [self._join(step, taken)] if step["do"] in _JOINS else self._cut_or_shortcut(step, taken)
        self.seams += times * step["seams"]
        if step.get("whipstitch"):
            self.papers.whipstitch(step, [pile.part for pile in taken])
        for made, (part, real) in zip(makes, results, strict=True):
            pile = self.piles.get(made["part"]) or self.piles.setdefault(made["part"], _Pile(part, real))
            pile.real = real_sizes.either(pile.real, real)
            pile.made += times * made["count"]
            pile.left += times * made["count"]
            pile.largest_batch = max(pile.largest_batch, made["count"])

    def has_only_spares(self, pile: _Pile) -> bool:
        """Whether less than a batch is left over, besides what is cut only to give every print the same list."""
        if pile.left < pile.largest_batch:
            return True
        lists = math.prod(self.prints.get(fabric, 1) for fabric in {fabric for fabric, _ in pile.part.patches()})
        return pile.left < pile.largest_batch + pile.made * (1 - 1 / lists)

    def _take(self, name: Hashable, count: int) -> _Pile:
        require(name in self.piles, "a part is used before it is made")
        pile = self.piles[name]
        pile.left -= count
        require(pile.left >= 0, "a part is used more often than it is made")
        return pile

    def _cut_or_shortcut(self, step: Data, taken: list[_Pile]) -> list[tuple[Part, RealSize]]:
        """Check any step but a join, and return each part that it makes with its real size."""
        do, makes = step["do"], [(self._part(made["part"]), made["count"]) for made in step["makes"]]
        parts = {made["part"]: part for made, (part, _) in zip(step["makes"], makes, strict=True)}
        require(all(each["part"] in parts for each in step.get("layout", ())), "a template is laid out, but not cut")
        layout = [(parts[each["part"]], _placement(*each["at"])) for each in step.get("layout", ())]
        takes = [pile.part for pile in taken]
        work = Work(
            takes, makes, step["trim"], self.ruler, step.get("by_template", False), layout, "over_paper" in step
        )
        if do == "cut":
            reals, seams = cutting.cut(work), 0
            self._count_pieces(step, work)
        elif do == "subcut":
            reals, seams = cutting.subcut(work, [pile.real for pile in taken]), 0
        else:
            require(do in SHORTCUTS, "the paper check has no rule for it in papercheck/shortcuts.py")
            seams, reals = SHORTCUTS[do](work), [real_sizes.as_printed(part, self.ruler) for part, _ in makes]
        require(step["seams"] == seams, "its seams are miscounted")
        large = step.get("cut_large", ())
        reals = [_LARGE if made["part"] in large else real for made, real in zip(step["makes"], reals, strict=True)]
        return [(part, real) for (part, _), real in zip(makes, reals, strict=True)]

    def _count_pieces(self, step: Data, work: Work) -> None:
        for piece, count in work.makes:
            self.pieces += step["times"] * count
            if prints := step.get("prints"):
                require(step["times"] % prints == 0, "the prints of a fabric are not all cut alike")
                self.prints[piece.plain_fabric] = prints

    def _join(self, step: Data, taken: list[_Pile]) -> tuple[Part, RealSize]:
        """Check a join, and return the part that it makes with its real size."""
        require([made["count"] for made in step["makes"]] == [1], "a join makes one part")
        takes, reals = tuple([pile.part for pile in taken]), [pile.real for pile in taken]
        placements = tuple([_placement(*take["at"]) for take in step["takes"]])
        outlines = tuple([part.outline for part in takes])
        if step["do"] == "curve" or any(each.is_curved for each in outlines):
            outline, seams, placements, are_beside = curves.joined(outlines, placements, step["do"] != "join")
        else:
            outline, seams, placements, are_beside = joined(outlines, placements, step["do"] == "set-in")
        name = step["makes"][0]["part"]
        if known := self.piles.get(name):
            size, expected = known.part.size, tuple(known.part.patches())
        else:
            description = self._description(name)
            size, expected = tuple(description["size"]), _patches(description)
        sewn = Part(outline, size, (), takes, placements)
        check_printed_size(outline, size, self.ruler)
        if expected:
            _require_alike(sewn.patches(), expected, "the parts do not make what the step says")
        require(step["seams"] in seams, "its seams are miscounted")
        if step.get("mitered"):
            real = real_sizes.mitered(takes, reals, placements)
        elif are_beside:
            real = real_sizes.side_by_side(reals, placements, are_beside, self.ruler)
        else:
            real = real_sizes.corner_to_corner(takes, reals, placements, outline, self.ruler)
        return sewn, real_sizes.held_to_size(sewn, real, step["trim"], self.ruler)

    def _applique(self, step: Data, taken: list[_Pile]) -> tuple[Part, RealSize]:
        """Check that a background is the block, or is trimmed to it, and return the block with its shapes."""
        require(len(taken) == 1 and [made["count"] for made in step["makes"]] == [1], "appliqué is on one background")
        require(step["seams"] == 0, "its seams are miscounted")
        background, at = taken[0], _placement(*step["takes"][0]["at"])
        description = self._description(step["makes"][0]["part"])
        patches = _patches(description)
        around = outline_around((box_around([point for _, polygon in patches for point in polygon]),))
        block = Part(around, tuple(description["size"]), patches)
        check_printed_size(block.outline, block.size, self.ruler)
        placed = Part(block.outline, block.size, (), (background.part,), (at,))
        if step["trim"]:
            require(background.part.plain_fabric == block.plain_fabric is not None, "the background is another fabric")
            corners = [corner * at.turn + at.shift for corner in background.part.outline.corners]
            require(covers(corners, block.outline.corners), "the background is too small to be trimmed")
            real = real_sizes.as_printed(block, self.ruler)
        else:
            _require_alike(placed.patches(), block.patches(), "the background is not the block")
            real = real_sizes.side_by_side([background.real], [at], (), self.ruler)
        self.shapes.lay(step, block)
        shapes = tuple(read_patch(shape["fabric"], shape["polygon"]) for shape in step["shapes"])
        appliqued = Part(block.outline, block.size, block.own_patches, own_shapes=shapes)
        return appliqued, real_sizes.held_to_size(appliqued, real, False, self.ruler)

    def _part(self, name: Hashable) -> Part:
        """Return the part with this id, reading it from the plan if no step has made it yet."""
        if name in self.piles:
            return self.piles[name].part
        description = self._description(name)
        patches = _patches(description)
        require(patches, "a part has no patches")
        polygons = tuple([polygon for _, polygon in patches])
        is_curved = len(patches) == 1 and "path" in description["patches"][0]
        outline = curves.curved_outline(polygons[0]) if is_curved else outline_around(polygons)
        part = Part(outline, tuple(description["size"]), patches)
        check_printed_size(part.outline, part.size, self.ruler)
        return part

    def _description(self, name: Hashable) -> Data:
        description = self.described.get(name)
        if description is None:
            raise PlanError("a part is not described")
        return description


def _patches(description: Data) -> tuple[Patch, ...]:
    return tuple([read_patch(patch["fabric"], patch["polygon"]) for patch in description.get("patches", ())])


@lru_cache(maxsize=4096)
def _placement(x: float, y: float, degrees: float) -> Placement:
    return Placement(cmath.rect(1, math.radians(degrees)), complex(x, y))


def _require_alike(one: Iterable[Patch], other: Iterable[Patch], fault: str) -> None:
    """Require two sets of patches to show the same fabrics in the same places."""
    if difference := first_difference(one, other):
        fabric, point = difference
        raise PlanError(f"{fault}: {fabric} differs at {point.real:.0f}, {point.imag:.0f} mm")
