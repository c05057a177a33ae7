"""Templates in one line along a strip, each against the one before it: head to tail, where that is closer."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, cycle, islice, product, zip_longest

from quiltgen.model.lengths import System, round_down
from quiltgen.model.shapes import Points, area, bounds, corners, edge_angle, edges, moved
from quiltgen.sewing.convex import grown
from quiltgen.sewing.cuts import Nesting, RulerLine
from quiltgen.sewing.nesting.nests import NOISE, Laid, Nest, Nests, Room, Traceable, Way, area_of, reaches, way_of

_RULER_LINES = 30, 45, 60
_SAME_LENGTH, _SAME_ANGLE = 0.02, 0.02  # millimeters and degrees
_WORTH_PAIRING = 0.9  # two templates share a rectangle if that takes less than this share of the fabric for two
_WORTH_ANOTHER_WIDTH = 0.85  # or a strip stays as wide as one that is cut anyway, or has the longest edge along it
_LEAST_FOR_AN_END = 0.8  # of a strip's width, for the height of a piece at its end
MOST_KINDS_OF_END = 4


def singly(kind: int, wanted: Traceable, room: Room) -> Nests:
    """Return a rectangle for each piece."""
    way = way_of(kind, wanted, wanted.turn or 0)
    return {Nest(*room.to_cut(way.width, way.height), (Laid(way, 0, 0),)): wanted.wanted}


def in_pairs(kind: int, wanted: Traceable, room: Room) -> Nests:
    """Return a rectangle for each two pieces, the second upside down, if that saves fabric; or else one for each."""
    (single,), ways = singly(kind, wanted, room), [way_of(kind, wanted, degrees) for degrees in (0, 180)]
    if wanted.turn is not None or wanted.wanted < 2:
        return {single: wanted.wanted}
    pair = min(
        (_nest(list(_along(each, single.height)), room, single.height) for each in (ways, ways[::-1])), key=_width
    )
    fits = room.holds(pair.width, pair.height) or (room.height < math.inf and room.holds(pair.height, pair.width))
    if not fits or pair.width >= 2 * _WORTH_PAIRING * single.width:
        return {single: wanted.wanted}
    return +Counter({pair._replace(nesting=None): wanted.wanted // 2, single: wanted.wanted % 2})


def in_runs(kinds: dict[int, Traceable], room: Room, seam: float, with_ends: bool) -> Nests:
    """Return strips with as many pieces as fit, the commonest shape first. Each kind must fit the room.

    `seam` is the allowance, if a ruler may cut in place of a template. `with_ends` lets a rarer piece, such as half a
    triangle, take the slanted waste at an end of a commoner one's strip.
    """
    left = Counter({kind: each.wanted for kind, each in kinds.items()})
    nests, rests = Counter[Nest](), dict[float, float]()
    for kind, _count in left.most_common():
        if not left[kind]:
            continue
        wanted = kinds[kind]._replace(wanted=left[kind])
        if wanted.turn is not None:
            nests.update(_upright_runs(kinds, kind, left, room))
            continue
        ways, height, ruler = _best_ways(kind, wanted, room, seam, {nest.height for nest in nests})
        others = {other: kinds[other] for other in +left if with_ends and other != kind and kinds[other].turn is None}
        ends = _ends(others, ways, height)
        while left[kind]:
            # A shape begins on the rest of the last strip of its width, as a quilter would cut on.
            goes_on = not ends and rests.get(height, 0) >= ways[0].width
            length = rests[height] if goes_on else room.width
            nest = _fullest(ways, ends, left, room._replace(width=length), height)._replace(ruler=ruler)
            used = Counter(laid.way.kind for laid in nest.laid)
            times = 1 if goes_on else min(left[each] // count for each, count in used.items())
            left.subtract({each: count * times for each, count in used.items()})
            nests[nest] += times
            rests[height] = 0 if left[kind] else round_down(length - nest.width, room.system.step)
    return nests


def _best_ways(
    kind: int, wanted: Traceable, room: Room, seam: float, heights: set[float]
) -> tuple[list[Way], float, RulerLine | None]:
    """Return the one or two ways in which a template lies along a strip, that strip's width, and the ruler's line."""
    found = []
    for degrees in (0, 90):
        pointed, ruler = _by_ruler(wanted, degrees, seam, room.system)
        for outline, line in ((pointed, ruler), (wanted.outline, None)):
            ways = [way_of(kind, wanted._replace(outline=outline), degrees + more) for more in (0, 180)]
            if room.holds(ways[0].width, ways[0].height):
                height = room.to_cut(ways[0].width, ways[0].height)[1]
                same, turned = (_step(ways[0], way, height) + _step(way, ways[0], height) for way in ways)
                ways = ways if turned < same - room.system.step else ways[:1]
                taken = area_of(Counter(_in_order(islice(cycle(ways), wanted.wanted), room, height)))
                preferences = (height in heights) * 2 + bool(line) + (_level_length(ways[0].room) > 0 and not degrees)
                found.append((taken * _WORTH_ANOTHER_WIDTH**preferences, (ways, height, line)))
                break
    return min(found, key=lambda each: each[0])[1]


def _by_ruler(wanted: Traceable, degrees: int, seam: float, system: System) -> tuple[Points, RulerLine | None]:
    """Return the outline with sharp points and the ruler's line, if a ruler alone cuts the shape true from a strip."""
    finished = corners(wanted.shape.outline)
    slants = [abs(math.remainder(edge_angle(*edge) + degrees, 180)) for edge in edges(finished)]
    line = next((line for line in _RULER_LINES if abs(max(slants) - line) < _SAME_ANGLE), None)
    is_regular = line and all(min(slant, line - slant) < _SAME_ANGLE for slant in slants) and min(slants) < _SAME_ANGLE
    if not seam or not line or not is_regular or len(finished) > 4:
        return wanted.outline, None
    pointed = grown(finished, seam, math.inf)
    way = way_of(0, wanted._replace(outline=pointed), degrees)
    lengths = [way.height]
    if len(finished) == 4:  # the slanted cuts must be parallel, and a measurable distance apart
        top, bottom = (_level_length(way.room, y) for y in (0, way.height))
        if abs(top - bottom) > _SAME_LENGTH:
            return wanted.outline, None
        lengths.append(top * math.sin(math.radians(line)))
    marks = [system.nearest_mark(length) for length in lengths]
    if math.dist(marks, lengths) > _SAME_LENGTH:
        return wanted.outline, None
    # Rounding in the design must not widen the strip by a whole mark.
    scale = min(1, marks[0] / way.height)
    return tuple((x * scale, y * scale) for x, y in pointed), RulerLine(line, marks[1] if len(marks) > 1 else None)


def _ends(others: dict[int, Traceable], ways: Sequence[Way], height: float) -> list[Way]:
    """Return the ways of other templates in which they use some of the waste before or after a run."""
    found: dict[int, list[Way]] = {}
    for (kind, wanted), degrees in product(others.items(), (0, 90, 180, 270)):
        end = way_of(kind, wanted, degrees)
        if _LEAST_FOR_AN_END * height <= end.height <= height + NOISE:
            before = min(_step(end, way, height) for way in ways)
            after = min(_step(way, end, height) + end.width - way.width for way in ways)
            if min(before, after) < abs(area(end.room)) / end.height - 1:
                found.setdefault(kind, []).append(end)
    return [end for ends in islice(found.values(), MOST_KINDS_OF_END) for end in ends]


def _fullest(ways: list[Way], ends: Sequence[Way], left: Counter[int], room: Room, height: float) -> Nest:
    """Return the strip that holds most of a template, and with it most of the pieces that may lie at its ends."""
    kind, found = ways[0].kind, []
    starts, finishes = ([[], *([end] for end in ends if _is_square(end, side))] for side in (0, 1))
    for start, order, finish in product(starts, (ways, ways[::-1])[: len(ways)], finishes):
        if Counter(end.kind for end in start + finish) <= +left:
            run = [laid.way for laid in _fitting(chain(start, islice(cycle(order), left[kind])), room, height)]
            tries = (list(_along(run[:length] + finish, height)) for length in (len(run), len(run) - 1) if length > 0)
            found += [laid for laid in tries if _reach(laid) <= room.width + NOISE]

    def merit(laid: list[Laid]) -> tuple[int, int, float]:
        return sum(each.way.kind == kind for each in laid), len(laid), -round(_reach(laid), 1)

    return _nest(max(found, key=merit), room, height)


def _upright_runs(kinds: dict[int, Traceable], kind: int, left: Counter[int], room: Room) -> Iterator[Nest]:
    """Return runs in a one-way print: head to tail only as long as the quilt needs the shape both ways up."""
    shape, turn = kinds[kind].shape, kinds[kind].turn or 0
    partners = [other for other in +left if (kinds[other].shape, kinds[other].turn) == (shape, (turn + 180) % 360)]
    lines = [[way_of(each, kinds[each], kinds[each].turn or 0)] * left.pop(each) for each in (kind, *partners[:1])]
    order = (way for ways in zip_longest(*lines) for way in ways if way)
    return _in_order(order, room, room.to_cut(lines[0][0].width, lines[0][0].height)[1])


def _in_order(ways: Iterable[Way], room: Room, height: float) -> Iterator[Nest]:
    """Yield the strips that give some templates in their order."""
    waiting, done = list(ways), 0
    while done < len(waiting):
        laid = _fitting(islice(waiting, done, None), room, height)
        done += len(laid)
        yield _nest(laid, room, height)


def _fitting(ways: Iterable[Way], room: Room, height: float) -> list[Laid]:
    """Return the first of some templates that one strip holds."""
    found: list[Laid] = []
    for laid in _along(ways, height):
        if laid.left + laid.way.width > room.width + NOISE:
            break
        found.append(laid)
    return found


def _along(ways: Iterable[Way], height: float) -> Iterator[Laid]:
    """Yield each template as far to the left as the two before it allow."""
    before: list[Laid] = []
    for way in ways:
        left = max([0, *(laid.left + _step(laid.way, way, height) for laid in before)])
        before = [*before[-1:], Laid(way, left, _top(way, height))]
        yield before[-1]


def _nest(laid: list[Laid], room: Room, height: float) -> Nest:
    return Nest(room.to_cut(_reach(laid), height)[0], height, tuple(laid), Nesting.ALONG_A_STRIP)


def _reach(laid: Sequence[Laid]) -> float:
    return max(each.left + each.way.width for each in laid)


def _width(nest: Nest) -> float:
    return nest.width


@lru_cache(maxsize=4096)
def _step(first: Way, second: Way, height: float) -> float:
    """Return how far to the right of one template the next one lies."""
    import numpy as np

    one, other = (np.array(moved(way.room, 0, _top(way, height))) for way in (first, second))
    levels = np.concatenate((one[:, 1], other[:, 1]))
    return float((reaches(one, levels)[1] - reaches(other, levels)[0]).max())


@lru_cache(maxsize=4096)
def _top(way: Way, height: float) -> float:
    """Return where a template's top lies in a strip, with its longer level edge on the strip's edge."""
    return 0 if _level_length(way.room, 0) > _level_length(way.room, way.height) + 1 else max(0, height - way.height)


def _level_length(outline: Points, y: float | None = None) -> float:
    """Return the length of an outline's edges that lie level at a height, or at its bottom."""
    y = bounds(outline)[3] if y is None else y
    return sum(abs(x2 - x1) for (x1, y1), (x2, y2) in edges(outline) if max(abs(y1 - y), abs(y2 - y)) < _SAME_LENGTH)


def _is_square(way: Way, side: int) -> bool:
    """Whether a template is cut square to the strip at its left (0) or right (1) side."""
    return _level_length(tuple((y, x) for x, y in way.room), side * way.width) > way.height / 2
