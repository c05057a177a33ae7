"""Runs of rectangles that recur: sewn as long strips, and cut apart afterward."""

from dataclasses import replace
from typing import NamedTuple

from quiltgen.model.colors import Fabric
from quiltgen.model.lengths import EPSILON
from quiltgen.model.shapes import bounds
from quiltgen.sewing.bench import Bench
from quiltgen.sewing.cuts import Cut, Use
from quiltgen.sewing.parts import TOLERANCE, Part, Seaming, Take, Usage
from quiltgen.sewing.pieces import rectangle_cut
from quiltgen.sewing.steps import JOIN, SUBCUT, Made, Step
from quiltgen.sewing.templates import Template

FEWEST_SEGMENTS = 3
_MOST_STRIPS = 18


class _Strip(NamedTuple):
    piece: Part
    fabric: Fabric
    height: float  # finished


def can_be_strip_set(bench: Bench, strips: int, width: float) -> bool:
    """A larger one is too unwieldy to press and crosscut."""
    return 0 < strips <= _MOST_STRIPS and width <= bench.system.pick(120, 48)


def segments(bench: Bench, segment: Part, count: int) -> list[Step]:
    length, strips = _run(segment)
    if count < FEWEST_SEGMENTS or not can_be_strip_set(bench, len(strips), sum(strip.height for strip in strips)):
        return []
    each = bench.with_seams(length)
    cuts = [Cut(s.fabric, each, bench.with_seams(s.height), 1, Use.PATCH, _template(bench, s)) for s in strips]
    most = _per_strip(bench, cuts)
    return _sets(bench, segment, cuts, most, count) if most >= FEWEST_SEGMENTS else []


def rails(bench: Bench, segment: Part, count: int) -> list[Step]:
    """By machine, only the rail cells are strip-pieced."""
    _, strips = _run(segment) if count > 1 and segment in bench.rails else (0, [])
    cuts = [rectangle_cut(bench, strip.piece) for strip in strips]
    if (
        not cuts
        or abs(cuts[0].width - cuts[1].width) > TOLERANCE
        or any(s.height > s.piece.height + TOLERANCE for s in strips)
    ):
        return []
    # Short enough for a fat quarter, and to stay straight.
    most = _per_strip(bench, cuts, bench.system.pick(52, 20))
    return _sets(bench, segment, cuts, most, count) if most > 1 else []


def _template(bench: Bench, strip: _Strip) -> Template | None:
    return bench.templates.get(strip.piece.shape) if strip.piece.shape else None


def _run(part: Part) -> tuple[float, list[_Strip]]:
    """The length that the rectangles share, and each with its other side; none unless the part is such a run."""
    if not part.inside or part.seaming is not Seaming.STRAIGHT or not part.is_rectangle:
        return 0, []
    if not all(
        t.part.is_rectangle and t.part.usage is Usage.PATCH and t.part.fabric and not t.part.upright
        for t in part.inside
    ):
        return 0, []
    boxes = [bounds(take.outline) for take in part.inside]
    stacked = abs(boxes[0][2] - boxes[0][0] - part.width) < TOLERANCE
    heights = [bottom - top if stacked else right - left for left, top, right, bottom in boxes]
    strips = [
        _Strip(t.part, t.part.fabric, height) for t, height in zip(part.inside, heights, strict=True) if t.part.fabric
    ]
    return part.width if stacked else part.height, strips


def _spare(bench: Bench) -> float:
    return bench.system.pick(1, 1 / 2)


def _per_strip(bench: Bench, cuts: list[Cut], longest: float = float("inf")) -> int:
    room = min(longest, *(bench.settings.longest_strip(cut.fabric, cut.height) for cut in cuts))
    return int((room - _spare(bench) + EPSILON) // cuts[0].width)


def _sets(bench: Bench, segment: Part, cuts: list[Cut], most: int, count: int) -> list[Step]:
    """A last set is shorter. A single segment that is left over is joined piece by piece."""
    (whole, rest), each = divmod(count, most), bench.with_seams(_run(segment)[0])
    steps = []
    for times, per_strip in ((whole, most), (1 if rest > 1 else 0, rest)):
        if not times:
            continue
        takes, height = [], 0.0
        for cut, strip in zip(cuts, _run(segment)[1], strict=True):
            blank = bench.blank(replace(cut, per_strip=per_strip, strip_spare=_spare(bench)), strip.height)
            takes.append(Take(blank, 0, height))
            height += strip.height
        strip_set = bench.sewn(takes, takes[0].part.width, height)
        bench.pressed_like[strip_set] = segment
        places = (_spare(bench) / 2 - bench.seam + index * each for index in range(per_strip + 1))
        crosscuts = tuple(((x, -bench.seam), (x, height + bench.seam)) for x in places)
        steps += [
            Step(JOIN, times, tuple(takes), (Made(strip_set),), len(takes) - 1, title="Strip sets"),
            Step(
                SUBCUT, times, (Take(strip_set),), (Made(segment, per_strip),), title="Strip sets", crosscuts=crosscuts
            ),
        ]
    return steps
