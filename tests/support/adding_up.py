"""Adds up a written plan from its printed sizes. It shares no code with the planner or the paper check."""

import math
from itertools import pairwise
from typing import NamedTuple

from shapely import LineString, Polygon, get_parts, union_all
from shapely.affinity import rotate, translate

NEAR = 0.1  # millimeters within which two lines are the same


class Sewn(NamedTuple):
    """A part as it really comes out."""

    shape: Polygon  # as designed
    edges: list  # each edge of the rectangles in it, with the least and the most by which it is too long
    spare: float | None = None  # the most by which a triangle's square is too large, until the part is squared up


def placed(geometry, x, y, degrees):
    return translate(rotate(geometry, degrees, origin=(0, 0)), x, y)


def is_rectangle(shape):
    return shape.envelope.area - shape.area < NEAR * shape.length / 2


class Adder:
    def __init__(self, plan, ruler_step):
        self.plan, self.seam, self.half = plan, plan["seam"], ruler_step / 2 + 1e-4
        self.real = {}  # the least and the most raw width and height of each rectangle
        self.sewn = {}
        for step in plan["steps"]:
            for made in step["makes"]:
                self.make(step, made["part"], made["count"])

    def shape(self, name):
        polygons = [Polygon(patch["polygon"]) for patch in self.plan["parts"][name]["patches"]]
        if len(polygons) == 1:
            return polygons[0]
        grown = union_all([polygon.buffer(NEAR / 4, join_style="mitre", mitre_limit=50) for polygon in polygons])
        shrunk = grown.buffer(-NEAR / 4, join_style="mitre", mitre_limit=50)
        return max(get_parts(shrunk), key=lambda each: each.area)  # shrinking may leave a speck without area

    def make(self, step, name, count):
        shape, size = self.shape(name), self.plan["parts"][name]["size"]
        taken = [take["part"] for take in step["takes"]]
        printed = [(side, side) for side in size]
        if step["do"] in ("join", "set-in", "curve"):
            self.join(step, name, shape)
        elif name in step.get("cut_large", ()):
            self.sewn[name] = Sewn(shape, [], 2 * self.half)
        elif not is_rectangle(shape):
            self.sewn[name] = Sewn(shape, [], self.triangle_spare(step, shape, taken[0]))
        elif step["do"] == "subcut" and len(self.plan["parts"][name]["patches"]) > 1:
            self.record(name, shape, self.segment(name, taken[0], count))
        else:
            self.check_yield(step, size, [self.plan["parts"][each]["size"] for each in taken])
            self.record(name, shape, printed)

    def check_yield(self, step, size, sources):
        """A piece is cut to its printed size. A shortcut's unit is held to that, or is large enough to trim."""
        diagonal, side = self.seam * math.sqrt(2), sources[0][0] if sources else 0
        if step["do"] == "subcut":
            least = sorted(low for low, _ in self.real[step["takes"][0]["part"]])
            assert all(wanted <= room + 1e-4 for wanted, room in zip(sorted(size), least, strict=True))
            return
        yields = {
            "cut": lambda: size,
            "half-square": lambda: [side - diagonal] * 2,
            "hourglass": lambda: [side - diagonal] * 2,
            "half-square-eight": lambda: [side / 2 - diagonal] * 2,
            "geese": lambda: [side - 2 * diagonal, sources[1][0] - diagonal],
            "stitch-and-flip": lambda: sources[0],
            "applique": lambda: sources[0],
            "disappearing-nine-patch": lambda: [(3 * side - 4 * self.seam) / 2] * 2,
        }
        for real, wanted in zip(sorted(yields[step["do"]]()), sorted(size), strict=True):
            assert real >= wanted if step["trim"] else abs(real - wanted) <= self.half

    def triangle_spare(self, step, shape, source):
        """By how much a triangle's square is larger than it must be; None for a shape that is cut by its template."""
        if step["by_template"]:
            return None
        left, top, right, bottom = shape.bounds
        diagonals = 1 if abs(right - left - (bottom - top)) < NEAR else 2
        needed = max(right - left, bottom - top) + self.seam * (2 + diagonals * math.sqrt(2))
        spare = min(low for low, _ in self.real[source]) - needed
        assert spare >= -self.half
        return spare

    def segment(self, name, strip_set, count):
        part = self.plan["parts"][name]
        xs = [x for x, _ in part["patches"][0]["polygon"]]
        along = 0 if max(xs) - min(xs) > self.shape(name).bounds[2] - self.shape(name).bounds[0] - NEAR else 1
        (length, _), width = self.real[strip_set]
        assert count * part["size"][along] <= length + 1e-4
        return [(part["size"][along],) * 2, width][:: 1 if along == 0 else -1]

    def join(self, step, name, shape):
        members = []
        for take in step["takes"]:
            own = self.sewn[take["part"]]
            edges = [(placed(edge, *take["at"]), low, high) for edge, low, high in own.edges]
            members.append(Sewn(placed(own.shape, *take["at"]), edges, own.spare))
        sewn = list(members[0].edges)
        for index, added in enumerate(members[1:], 1):
            for seam in straight_seams(added.shape, [member.shape for member in members[:index]]):
                (low, high), (other_low, other_high) = excess_along(seam, sewn), excess_along(seam, added.edges)
                assert max(high - other_low, other_high - low) <= self.half, "two seam lines differ"
            sewn += added.edges
        spare = max((member.spare for member in members if member.spare is not None), default=None)
        outer = [edge for edge in sewn if lies_on(edge[0], shape.boundary)]
        if not is_rectangle(shape):
            self.sewn[name] = Sewn(shape, outer, spare)
        elif spare is not None:
            assert step["trim"] or spare <= self.half, "a triangle is cut large, and never trimmed"
            self.record(name, shape, [(side, side) for side in self.plan["parts"][name]["size"]])
        else:
            left, top, right, bottom = shape.bounds
            real = []
            for length, lines in (
                (right - left, [[(left, y), (right, y)] for y in (top, bottom)]),
                (bottom - top, [[(x, top), (x, bottom)] for x in (left, right)]),
            ):
                errors = [error for line in lines for error in excess_along(LineString(line), outer)]
                real.append((length + 2 * self.seam + min(errors), length + 2 * self.seam + max(errors)))
            self.record(name, shape, real)

    def record(self, name, shape, real):
        """Hold a rectangle to its printed size, and that to the design's."""
        left, top, right, bottom = shape.bounds
        designed = [right - left + 2 * self.seam, bottom - top + 2 * self.seam]
        for (low, high), printed, true in zip(real, self.plan["parts"][name]["size"], designed, strict=True):
            assert printed - self.half <= low <= high <= printed + self.half, "a part is not of its printed size"
            assert abs(printed - true) <= self.half + 0.01, "a printed size is not the design's"
        if name in self.real:
            real = [(min(a[0], b[0]), max(a[1], b[1])) for a, b in zip(real, self.real[name], strict=True)]
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        edges = [
            (LineString([corners[side], corners[side - 1]]), *(x - designed[1 - side % 2] for x in real[1 - side % 2]))
            for side in range(4)
        ]
        self.real[name], self.sewn[name] = real, Sewn(shape, edges)


def lies_on(line, other):
    return line.interpolate(0.5, normalized=True).distance(other) < NEAR


def straight_seams(added, before):
    """Yield each straight edge of a part along which it meets the parts before it."""
    points = added.simplify(NEAR / 2).exterior.coords
    for edge in map(LineString, pairwise(points)):
        band = edge.buffer(NEAR, cap_style="flat")
        if sum(band.intersection(other).area for other in before) > 0.9 * NEAR * edge.length:
            yield edge


def excess_along(seam, edges):
    """Return the least and the most by which the rectangles along a line make it too long."""
    band, low, high = seam.buffer(NEAR, cap_style="flat"), 0, 0
    for edge, least, most in edges:
        shared = band.intersection(edge).length
        if shared > 4 * NEAR:
            low, high = low + least * shared / edge.length, high + most * shared / edge.length
    return low, high


def add_up(plan, ruler_step):
    """Assert that a plan adds up as it is cut, and return the least and the most real size of each rectangle."""
    return Adder(plan, ruler_step).real
