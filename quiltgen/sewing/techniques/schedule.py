"""Turns a tree of parts into the steps that make enough of each, by a shortcut where one applies."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain

from quiltgen.sewing.curves.contacts import seams_of
from quiltgen.sewing.cutting.border_strips import border_with_spare, spacer_steps, with_strips_for_miters
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.cutting.half_bricks import half_brick_steps
from quiltgen.sewing.cutting.lengthwise import lengthwise_patches
from quiltgen.sewing.cutting.pieces import Need, piece_steps
from quiltgen.sewing.cutting.traced_pieces import needs_a_template, traced_steps
from quiltgen.sewing.cutting.upright_triangles import upright_triangle_steps
from quiltgen.sewing.parts import Part, Seaming
from quiltgen.sewing.seams import legs_in_order
from quiltgen.sewing.steps import CurvedJoin, Join, Made, Step, count_seams
from quiltgen.sewing.techniques.applique import applique_step
from quiltgen.sewing.techniques.long_pieces import can_come_from_strips, from_joined_strips
from quiltgen.sewing.techniques.prints import MIXED, PrintTally
from quiltgen.sewing.techniques.shortcuts import shortcut_steps
from quiltgen.sewing.units import is_nine_patch_quarter

_SEAMS_FOR_ONE_MORE_KIND = 2  # what a quilter would sew to have one kind of part less to keep track of
_MOST_REMEMBERED = 1024  # parts; the steps for all those of a huge scrap quilt would fill the memory


def sewing_steps(
    sizes: CutSizes, top: Part, lots: Mapping[Part, int]
) -> tuple[dict[Part, list[Step]], dict[Part, Need]]:
    """Return the steps for each sewn part of a quilt top, inner parts first, and the single pieces that they take.

    A unit in `lots` is made in the way that suits that many, however many lots are needed.
    """
    tally = PrintTally(sizes.quilt, top)
    steps, pieces = _steps_for(sizes, top, 1, tally, lambda part, count: _making(sizes, part, count, lots.get(part, 0)))
    return steps, {piece: Need(count, tally.most_in_one_print(piece, count)) for piece, count in pieces.items()}


def cutting_steps(sizes: CutSizes, pieces: Mapping[Part, Need]) -> list[Step]:
    """Return the steps that give the single pieces from the fabric."""
    pieces, for_borders = with_strips_for_miters(sizes, pieces)
    for_borders += spacer_steps(sizes, pieces)
    pieces = {piece: need for piece, need in pieces.items() if all(step.product is not piece for step in for_borders)}
    lengthwise = lengthwise_patches(sizes, pieces, partial(can_come_from_strips, sizes))
    crosswise = {piece: need for piece, need in pieces.items() if piece not in lengthwise}
    steps = from_joined_strips(sizes, crosswise) + upright_triangle_steps(sizes, crosswise)
    steps += half_brick_steps(sizes, crosswise)
    given = {made.part for step in steps for made in step.makes}
    traced = {piece: need for piece, need in pieces.items() if needs_a_template(sizes, piece)}
    for piece, need in pieces.items():
        if piece not in given and piece not in traced:
            with_spare = border_with_spare(sizes, piece, need)
            steps += with_spare or piece_steps(sizes.for_part(piece), piece, need, piece in lengthwise)
    return [*steps, *(traced_steps(sizes, traced, steps) if traced else ()), *for_borders]


class SewingEfforts:
    """Compares ways to make the same thing. They have most of their parts in common, whose steps are planned once."""

    def __init__(self, sizes: CutSizes) -> None:
        self._sizes, self._making = sizes, lru_cache(_MOST_REMEMBERED)(partial(_making, sizes))

    def of(self, part: Part, count: int) -> float:
        """Return the work of making `count` of a part, counted in seams."""
        steps, _pieces = _steps_for(self._sizes, part, count, PrintTally(self._sizes.quilt, None), self._making)
        return count_seams(chain.from_iterable(steps.values())) + _SEAMS_FOR_ONE_MORE_KIND * len(steps)


def _steps_for(
    sizes: CutSizes, whole: Part, count: int, tally: PrintTally, making: Callable[[Part, int], list[Step]]
) -> tuple[dict[Part, list[Step]], dict[Part, int]]:
    """Plan the parts from the outermost in, so that each one's full count is known when its turn comes."""
    needed, waiting = {whole: count}, [(-whole.number, whole)] if whole.inside else []
    steps: dict[Part, list[Step]] = {}
    while waiting:
        _order, part = heapq.heappop(waiting)
        if tally.colors_of(part):
            steps[part] = _making_print_by_print(sizes.for_part(part), part, needed.pop(part), tally)
        else:
            steps[part] = making(part, needed.pop(part))
        on_the_way = {step.product for step in steps[part]}
        for step in steps[part]:
            for take in step.takes:
                if (inner := take.part) not in on_the_way:
                    if inner.inside and inner not in needed:
                        heapq.heappush(waiting, (-inner.number, inner))
                    needed[inner] = needed.get(inner, 0) + step.times
    return dict(reversed(steps.items())), needed


def _making(sizes: CutSizes, part: Part, count: int, lot: int = 0) -> list[Step]:
    """Return the steps for `count` of a part: shortcuts, and a plain join for what those leave."""
    sizes = sizes.for_part(part)
    if 1 < lot < count and not count % lot:
        steps = shortcut_steps(sizes, part, lot)
        if [step.total for step in steps if step.product is part] == [lot]:
            return [replace(step, times=step.times * count // lot) for step in steps]
    steps = shortcut_steps(sizes, part, count)
    left = count - sum(step.total for step in steps if step.product is part)
    return [*steps, _join(sizes, part, left)] if left > 0 else steps


def _making_print_by_print(sizes: CutSizes, part: Part, count: int, tally: PrintTally) -> list[Step]:
    """Return the steps for a part in several prints. All use the shortcuts that suit the commonest, and so its cuts."""
    colorways = tally.colorways(part, count)
    joined = colorways.pop(MIXED, 0)
    may_mix = is_nine_patch_quarter(part, sizes.seam)  # nine squares of an assorted color are meant to differ
    shares = [
        (colorway, *share)
        for colorway, copies in colorways.items()
        for share in ([(colorway, copies)] if may_mix else tally.dealt(part, colorway, copies))
    ]
    shortcuts = shortcut_steps(sizes, part, max(copies for *_prints, copies in shares)) if shares else []
    totals = [0] * len(shortcuts)
    for colorway, dealt, copies in shares:
        times, left = _times_for(shortcuts, part, copies)
        totals = [total + more for total, more in zip(totals, times, strict=True)]
        joined += left
        for take, number in ((take, n) for step, n in zip(shortcuts, times, strict=True) for take in step.takes):
            tally.add(take.part, dealt, number)
        for take in _join(sizes, part, left).takes if left else ():
            tally.add(take.part, colorway, left)
    steps = [replace(step, times=times) for step, times in zip(shortcuts, totals, strict=True)]
    return [*steps, _join(sizes, part, joined)] if joined else steps


def _times_for(steps: Sequence[Step], part: Part, count: int) -> tuple[list[int], int]:
    """Return how often to do each of some steps that were planned for more, and how many of the part they leave."""
    times, wanted = [0] * len(steps), Counter({part: count})
    last_steps = [index for index, step in enumerate(steps) if step.product is part]
    for index in (*last_steps, *(index for index in reversed(range(len(steps))) if index not in last_steps)):
        step = steps[index]
        times[index] = min(step.times, math.ceil(max(0, wanted[step.product]) / step.makes[0].count))
        wanted[step.product] -= times[index] * step.makes[0].count
        wanted.update(take.part for take in step.takes * times[index])
    return times, max(0, wanted[part])


def _join(sizes: CutSizes, part: Part, times: int) -> Step:
    """Return the step that sews a part from the parts in it, or that appliqués it."""
    if part.applique:
        return applique_step(sizes, part, times)
    if part.seaming is Seaming.STRAIGHT:
        return Join(times, part.inside, (Made(part),), len(part.inside) - 1)
    if part.seaming is Seaming.CURVED:
        legs = sum(1 + len(stretch.pivots) for _, stretch in seams_of(part))
        return CurvedJoin(times, part.inside, (Made(part),), legs, stretches=seams_of(part))
    seams = sum(map(len, legs_in_order(tuple(take.outline for take in part.inside))))
    return Join(times, part.inside, (Made(part),), seams)
