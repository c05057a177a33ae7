"""Follows a plan step by step, with a count of the parts on the table."""

import cmath
import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from typing import Any

from quiltgen.papercheck import cutting
from quiltgen.papercheck.faults import PlanError, require
from quiltgen.papercheck.joining import joined
from quiltgen.papercheck.outlines import Placement, outline_around
from quiltgen.papercheck.parts import Part, Ruler, Work, check_size, read_patch
from quiltgen.papercheck.regions import Patch, first_difference
from quiltgen.papercheck.shortcuts import SHORTCUTS

Data = Mapping[str, Any]
QuiltPatch = tuple[str, Iterable[Sequence[float]]]  # a fabric's name, and the points of a polygon, clockwise

_JOINS = {"join": False, "set-in": True}  # whether a part may be sewn into a corner
_OTHER_STEPS = {"cut": cutting.cut, "subcut": cutting.subcut, **SHORTCUTS}


def check_plan(
    plan: Data, quilt: Iterable[QuiltPatch], seam: float, ruler_step: float, precut_sides: Iterable[float] = ()
) -> None:
    """Raises a PlanError unless the plan, as `booklet -o plan.json` writes it, ends in the quilt's pieced top.

    The steps are read once and in order, and a part when it is made, so both may be worked out on demand.
    A part that a join makes first may leave out its patches: it is then whatever the join gives.
    """
    require(math.isclose(plan["seam"], seam), "the plan has another seam allowance than the quilt")
    table, last = _Table(plan["parts"], Ruler(seam, ruler_step, tuple(precut_sides))), None
    for number, step in enumerate(plan["steps"], 1):
        try:
            table.follow(step)
        except PlanError as error:
            raise PlanError(f"step {number} of the plan ({step['do']}): {error}") from None
        last = step["makes"][-1]["part"]
    require(last == plan["top"] and table.piles[last].count == 1, "the last step does not make the one top")
    top = table.piles.pop(last)
    is_spare = all(pile.count < pile.largest_batch for pile in table.piles.values())
    require(is_spare, "more of a part is made than the quilt needs")
    require(plan["effort"]["pieces"] == table.pieces, "the number of pieces is not that of the steps")
    require(plan["effort"]["seams"] == table.seams, "the number of seams is not that of the steps")
    wanted = ((fabric, tuple(starmap(complex, points))) for fabric, points in quilt)
    _require_alike(top.part.patches(), wanted, "the top is not the quilt")


@dataclass(slots=True)
class _Pile:
    part: Part
    count: int = 0
    largest_batch: int = 1  # fewer than a batch may be left over


class _Table:
    def __init__(self, parts: Mapping[Hashable, Data], ruler: Ruler) -> None:
        self.described, self.ruler = parts, ruler
        self.piles: dict[Hashable, _Pile] = {}
        self.pieces = self.seams = 0

    def follow(self, step: Data) -> None:
        do, times, makes = step["do"], step["times"], step["makes"]
        require(times > 0 and makes and all(made["count"] > 0 for made in makes), "it makes nothing")
        takes = tuple([self._take(take["part"], times) for take in step["takes"]])
        if do in _JOINS:
            is_counted_right = step["seams"] in self._join(step, takes)
        else:
            require(do in _OTHER_STEPS, "the paper check has no rule for it in papercheck/shortcuts.py")
            parts = [(self._pile(made["part"]).part, made["count"]) for made in makes]
            is_counted_right = step["seams"] == _OTHER_STEPS[do](Work(takes, parts, step["trim"], self.ruler))
        require(is_counted_right, "its seams are miscounted")
        self.seams += times * step["seams"]
        for made in makes:
            pile, count = self.piles[made["part"]], made["count"]
            pile.count += times * count
            pile.largest_batch = max(pile.largest_batch, count)
            self.pieces += times * count if do == "cut" else 0

    def _take(self, name: Hashable, count: int) -> Part:
        require(name in self.piles, "a part is used before it is made")
        pile = self.piles[name]
        pile.count -= count
        require(pile.count >= 0, "a part is used more often than it is made")
        return pile.part

    def _pile(self, name: Hashable) -> _Pile:
        if name not in self.piles:
            description = self._description(name)
            patches = _patches(description)
            require(patches, "a part has no patches")
            outline = outline_around(tuple([polygon for _, polygon in patches]))
            self._add(name, Part(outline, tuple(description["size"]), patches))
        return self.piles[name]

    def _join(self, step: Data, takes: tuple[Part, ...]) -> range:
        require([made["count"] for made in step["makes"]] == [1], "a join makes one part")
        placements = tuple([_placement(*take["at"]) for take in step["takes"]])
        outline, seams, placements = joined(tuple([part.outline for part in takes]), placements, _JOINS[step["do"]])
        name = step["makes"][0]["part"]
        if name in self.piles:
            known = self.piles[name].part
            sewn, expected = Part(outline, known.size, (), takes, placements), tuple(known.patches())
        else:
            description = self._description(name)
            sewn, expected = Part(outline, tuple(description["size"]), (), takes, placements), _patches(description)
            self._add(name, sewn)
        if expected:
            _require_alike(sewn.patches(), expected, "the parts do not make what the step says")
        return seams

    def _description(self, name: Hashable) -> Data:
        description = self.described.get(name)
        if description is None:
            raise PlanError("a part is not described")
        return description

    def _add(self, name: Hashable, part: Part) -> None:
        check_size(part.outline, part.size, self.ruler)
        self.piles[name] = _Pile(part)


def _patches(description: Data) -> tuple[Patch, ...]:
    return tuple([read_patch(patch["fabric"], patch["polygon"]) for patch in description.get("patches", ())])


@lru_cache(maxsize=4096)
def _placement(x: float, y: float, degrees: float) -> Placement:
    return Placement(cmath.rect(1, math.radians(degrees)), complex(x, y))


def _require_alike(one: Iterable[Patch], other: Iterable[Patch], fault: str) -> None:
    if difference := first_difference(one, other):
        fabric, point = difference
        raise PlanError(f"{fault}: {fabric} differs at {point.real:.0f}, {point.imag:.0f} mm")
