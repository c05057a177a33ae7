"""The pictures of a curved seam: its pieces apart, pinned, sewn and pressed, and the unit squared up."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from quiltgen.drawing.model import BLACK, Disc, Group, Item, Path, Style, box, label
from quiltgen.model.colors import WHITE, mix
from quiltgen.model.shapes import Point, Points, area, bounds, edge_angle, edges, moved, placed
from quiltgen.sewing.public import CurvedJoin, Mark, PlacedPart, Stretch, heading, lies_on, straight_edges
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import marks
from quiltgen.sheets.booklet.figures.actions import WRONG_SIDE
from quiltgen.sheets.picture import ink_on
from quiltgen.typesetting.flow import MUTED, Panel

# These are millimeters on the page.
_GAP, _NOTCH, _DOT = 2.6, 1.6, 0.5
_PIN_HEAD, _PIN_OUTSIDE, _PIN_INSIDE = 1.5, 3.6, 3.2
_OVERSHOOT = 2.2  # by which a cutting line runs past the corners
_RIPPLES, _SAMPLES = 5, 60
_HIDDEN = Style(None, MUTED, 0.2, (0.3, 0.5))  # an edge that lies under another piece
_STITCHES = Style(None, WHITE, 0.3), marks.STITCHES


class CurvedView:
    """Draws one join of curved parts at a scale, turned by some degrees."""

    def __init__(self, context: BookletContext, step: CurvedJoin, degrees: float, scale: float) -> None:
        self.context, self.step, self.degrees, self.scale = context, step, degrees, scale

    @staticmethod
    def arched(context: BookletContext, step: CurvedJoin, width: float) -> "CurvedView":
        """Return a view about this wide, in which the seam is an arch over the piece that lies below."""
        assert step.curve
        degrees = 180 * step.on_top - edge_angle(*step.curve.chord)
        left, top, right, bottom = bounds(placed(step.product.outline, 0, 0, degrees))
        return CurvedView(context, step, degrees, width / max(right - left, bottom - top))

    def apart(self, as_cut: bool = False) -> Panel:
        """Draw the parts apart with their marks: `as_cut`, or as they will finish and with arrows for pressing."""
        items, points = list[Item](), list[Point]()
        # They are marked on the wrong side, where only a symmetrical piece has the same outline.
        shapes = (take.part.shape for take in self.step.takes)
        face_down = as_cut and all(shape and shape.mirrored == shape for shape in shapes)
        for take, shift in zip(self.step.takes, self._shifts(as_cut), strict=True):
            drawn = self._part(take, as_cut, face_down=face_down)
            items.append(Group([*drawn, *self._marks(take), *self._name(take, face_down)], *shift))
            points += moved(self._outline(take, as_cut), *shift)
        if not as_cut:
            items += self._arrows(self._shifts(as_cut))
        return _framed(items, tuple(points), 0.8)

    def first_pin(self) -> Panel:
        """Draw the top piece face down on the other, with a pin through their middle notches."""
        top, below = self._top_and_below
        (x, y), (dx, dy) = middle = self._mark(self._middle)

        def folded(points: Points) -> Points:
            depths = (2 * ((u - x) * dx + (v - y) * dy) for u, v in points)
            return tuple((u - depth * dx, v - depth * dy) for (u, v), depth in zip(points, depths, strict=True))

        outline, *holes = map(folded, self._cut_edges(top))
        items = [
            *self._part(below, True),
            Path([outline, *holes], Style(self._wrong_side(top), BLACK, 0.2)),
            Path([self._outline(below, True)], _HIDDEN),
            *_pin(middle, "1"),
        ]
        return _framed(items, (*outline, *self._outline(below, True), _beyond(middle, _PIN_OUTSIDE + _PIN_HEAD)), 0.5)

    def all_pins(self) -> Panel:
        """Draw the top piece eased along the other's edge, with the pins numbered and the line to sew."""
        top, below = self._top_and_below
        length, first, allowance = self._curve.length, self._middle, self.context.quilt.size.seam.mm * self.scale
        depth = self.scale * min(0.6 * self._curve.tightest_radius, 0.3 * length, 0.6 * _thickness(top))
        along = [self._mark(length * step / _SAMPLES) for step in range(_SAMPLES + 1)]
        ripples = (0.9 + 0.1 * math.cos(math.tau * _RIPPLES * step / _SAMPLES) for step in range(_SAMPLES + 1))
        inner = [_beyond(mark, -depth * ripple) for mark, ripple in zip(along, ripples, strict=True)]
        valleys = range(_SAMPLES // _RIPPLES // 2, _SAMPLES, _SAMPLES // _RIPPLES)
        places = [(first, "1"), (0, "2"), (length, "2"), (first / 2, "3"), ((first + length) / 2, "3")]
        if self._curve.is_closed:
            places = [((first + length * step / 4) % length, number) for step, number in enumerate("1323")]
        pins = [(self._mark(distance), number) for distance, number in places]
        items = [
            *self._part(below, True),
            Path(
                [[*(_beyond(mark, allowance) for mark in along), *inner[::-1]]],
                Style(self._wrong_side(top), BLACK, 0.2),
            ),
            Path([(inner[at], _beyond(along[at], -0.35 * depth)) for at in valleys], marks.PENCIL, closed=False),
            Path([[mark.point for mark in along]], marks.STITCHES, closed=False),
            *(item for mark, number in pins for item in _pin(mark, number)),
        ]
        heads = tuple(_beyond(mark, _PIN_OUTSIDE) for mark, _ in pins)
        return _framed(items, (*self._outline(below, True), *heads), _PIN_HEAD + 0.2)

    def sewn(self) -> Panel:
        """Draw what the step makes, as it will finish."""
        items = [item for take in self.step.takes for item in self._part(take, False)]
        return _framed(items, self._on_page(self.step.product.outline), 0.1)

    def squared_up(self, measure: str = "") -> Panel:
        """Draw the unit as it is sewn, and the lines to trim it on. A `measure` stands where the seam ends."""
        unit, size = self.step.product, self.context.quilt.size
        seam, to_trim = size.seam.mm * self.scale, size.system.step * self.scale
        left, top, right, bottom = bounds(finished := self._on_page(unit.outline))
        items = list(self._allowances(seam + to_trim))
        items += [*self._part(PlacedPart(unit), False, edge=False), *(Path([finished], style) for style in _STITCHES)]
        more = seam + to_trim
        items.append(box(left - more, top - more, right - left + 2 * more, bottom - top + 2 * more, marks.PENCIL))
        reach = seam + to_trim + _OVERSHOOT
        across = [((left - reach, y), (right + reach, y)) for y in (top - seam, bottom + seam)]
        down = [((x, top - reach), (x, bottom + reach)) for x in (left - seam, right + seam)]
        items += marks.cutting_lines([*across, *down])
        if measure and (guide := self.step.ends_from_corner):
            (corner,) = self._on_page((guide.corner,))
            for end in self._on_page(self._curve.chord):
                items += _dimension(corner, end, ((left + right) / 2, (top + bottom) / 2), seam, reach, measure)
        return _framed(items, finished, reach + (3.4 if measure else 0.2))

    @property
    def _curve(self) -> Stretch:
        assert self.step.curve
        return self.step.curve

    @property
    def _top_and_below(self) -> tuple[PlacedPart, PlacedPart]:
        return self.step.takes[self.step.on_top], self.step.takes[1 - self.step.on_top]

    @cached_property
    def notch_distances(self) -> list[float]:
        """How far along the curved seam each of its notches lies."""
        from shapely import LineString, points

        seam = LineString(self._curve.points)
        return sorted(float(seam.project(points(notch.point))) for notch in self._notches(self.step.takes[0]))

    @property
    def _middle(self) -> float:
        """How far along the seam its middle notch lies."""
        half = self._curve.length / 2
        return min(self.notch_distances, key=lambda distance: round(abs(distance - half)), default=half)

    @property
    def _gaps(self) -> list[tuple[float, float]]:
        """The stretches of the curved seam from one notch or end to the next."""
        return list(pairwise((0, *self.notch_distances, self._curve.length)))

    def _on_page(self, points: Points) -> Points:
        return moved(placed(points, 0, 0, self.degrees), 0, 0, self.scale)

    def _mark(self, distance: float) -> Mark:
        """Return a place of the seam on the page, pointing away from the piece that lies below."""
        point, outward = self._curve.at(distance)
        return Mark(self._on_page((point,))[0], placed((outward,), 0, 0, self.degrees + 180 * self.step.on_top)[0])

    def _outline(self, take: PlacedPart, as_cut: bool) -> Points:
        return self._cut_edges(take)[0] if as_cut else self._on_page(take.outline)

    def _cut_edges(self, take: PlacedPart) -> list[Points]:
        """Return a part's outline with its allowances, and then that of any hole in it."""
        from shapely import Polygon, union_all

        lines = (leaf.place(self.context.plan.cut_sizes.cutting_line(leaf.part)) for leaf in take.leaves())
        whole = union_all([Polygon(self._on_page(line)).buffer(0) for line in lines])
        assert isinstance(whole, Polygon), "pieces that are sewn together overlap by their allowances"
        return [tuple((x, y) for x, y in ring.coords[:-1]) for ring in (whole.exterior, *whole.interiors)]

    def _shade(self, leaf: PlacedPart) -> str:
        assert leaf.part.fabric
        return self.context.painter.sample_fill(leaf.part.fabric, leaf.outline)

    def _wrong_side(self, take: PlacedPart) -> str:
        return mix(self._shade(_roomiest(take)), WHITE, WRONG_SIDE)

    def _part(self, take: PlacedPart, as_cut: bool, edge: bool = True, face_down: bool = False) -> Iterator[Item]:
        """Draw a part. As it is cut, it has its allowances outside a dashed seam line."""
        leaves, shade = list(take.leaves()), self._wrong_side if face_down else self._shade
        if as_cut:
            yield from (Path([self._outline(leaf, True)], Style(shade(leaf))) for leaf in leaves)
            yield Path(self._cut_edges(take), Style(None, BLACK, 0.2))
        stroke = None if as_cut and len(leaves) == 1 else BLACK
        yield from (Path([self._on_page(leaf.outline)], Style(shade(leaf), stroke, 0.15)) for leaf in leaves)
        if as_cut:
            yield from (Path([self._on_page(take.outline)], style) for style in _STITCHES)

    def _allowances(self, reach: float) -> Iterator[Item]:
        """Draw what lies outside a rectangular unit's seam line, each stretch in the fabric of the piece beside it."""
        corners, sides = self._on_page(self.step.product.outline), list(edges(self.step.product.outline))
        for leaf in PlacedPart(self.step.product).leaves():
            for edge in straight_edges(leaf):
                if any(lies_on(edge[0], [side]) and lies_on(edge[1], [side]) for side in sides):
                    start, end = self._on_page(edge)
                    dx, dy = heading((start, end))
                    before, after = (reach * any(math.dist(at, c) < 0.05 for c in corners) for at in (start, end))
                    outer = _beyond(Mark(end, (dx, dy)), after), _beyond(Mark(start, (dx, dy)), -before)
                    yield Path([(start, end, *moved(outer, dy * reach, -dx * reach))], Style(self._shade(leaf)))

    def _notches(self, take: PlacedPart) -> Iterator[Mark]:
        """Yield the notches of a part's pieces that lie on this step's seams, in the product's frame."""
        cuts = self.context.plan.cut_sizes.curved
        for leaf in (leaf.template for leaf in take.leaves()):
            for point, outward in cuts[leaf.part.shape].notches if leaf.part.shape and leaf.part.shape in cuts else ():
                if lies_on((at := leaf.place((point,))[0]), self._chords):
                    yield Mark(at, placed((outward,), 0, 0, leaf.degrees)[0])

    @cached_property
    def _chords(self) -> list[tuple[Point, Point]]:
        return [chord for _, stretch in self.step.stretches for chord in list(edges(stretch.points))[:-1]]

    def _marks(self, take: PlacedPart) -> Iterator[Item]:
        """Draw a part's notches on this step's seams, and a dot where each of those ends or turns."""
        for point, outward in self._notches(take):
            size = min(_NOTCH, 0.4 * self.scale * self._curve.length / max(1, len(self.notch_distances)))
            mark = Mark(self._on_page((point,))[0], placed((outward,), 0, 0, self.degrees)[0])
            yield Path([mark.triangle(-size, 0)], Style(BLACK, WHITE, size / 8))
        ends = (end for _, each in self.step.stretches if not each.is_closed for end in each.chord)
        own = [side for leaf in take.leaves() for side in edges(leaf.outline)]
        for point in self._on_page(tuple(end for end in (*ends, *self.step.pivots) if lies_on(end, own))):
            yield Disc(point, _DOT, Style(BLACK, WHITE, 0.15))

    def _name(self, take: PlacedPart, face_down: bool) -> Iterator[Item]:
        leaf = _roomiest(take)
        outline = self._on_page(leaf.outline)
        if take.part.fabric:
            shade = self._wrong_side(leaf) if face_down else self._shade(leaf)
            yield marks.piece_label(self.context.label(take.part), outline, shade)
        else:
            center = marks.label_place(outline if not _has_solid_middle(take) else self._on_page(take.outline))[0]
            yield from marks.name_tag(self.context.name_forms(take.part)[1:], center, 15)

    def _shifts(self, as_cut: bool) -> list[Point]:
        """Return how far each part is moved on the page: across its seam, until it is clear of those before it."""
        from shapely import Polygon, union_all

        shifts: list[Point] = [(0, 0)]
        outlines = [self._outline(take, as_cut) for take in self.step.takes]
        for index, stretch in dict(self.step.stretches).items():
            dx, dy = (0, -1) if stretch.is_closed else placed((heading(stretch.chord),), 0, 0, self.degrees)[0]
            before = union_all([Polygon(moved(o, *s)).buffer(0) for o, s in zip(outlines, shifts, strict=False)])
            (x, y), distance = shifts[-1], _GAP
            while before.distance(Polygon(moved(outlines[index], x - dy * distance, y + dx * distance))) < _GAP / 2:
                distance += _GAP / 4
            shifts.append((x - dy * distance, y + dx * distance))
        return shifts

    def _arrows(self, shifts: Sequence[Point]) -> list[Item]:
        """Draw an arrow across each seam, where it hides no notch."""
        arrows = []
        for index, stretch in self.step.stretches:
            gaps = self._gaps if stretch.is_curved else [(0.45 * stretch.length, stretch.length)]
            point, (dx, dy) = stretch.at(sum(max(gaps, key=lambda gap: round(gap[1] - gap[0]))) / 2)
            (x, y), (u, v) = shifts[index - 1 : index + 1]
            shift = (u, v) if stretch.is_closed else ((x + u) / 2, (y + v) / 2)
            arrows.append((moved(self._on_page((point,)), *shift)[0], placed(((-dx, -dy),), 0, 0, self.degrees)[0]))
        return marks.pressing_arrows(arrows, on_fabric=True)


def _roomiest(take: PlacedPart) -> PlacedPart:
    return max(take.leaves(), key=lambda leaf: round(leaf.part.shape.room if leaf.part.shape else 0, 1))


def _has_solid_middle(take: PlacedPart) -> bool:
    """Whether a part's pieces fill its outline, as those of a frame do not."""
    return sum(area(leaf.part.outline) for leaf in take.leaves()) > 0.99 * area(take.part.outline)


def _thickness(take: PlacedPart) -> float:
    shape = _roomiest(take).part.shape
    return shape.room if shape else 0


def _beyond(mark: Mark, distance: float) -> Point:
    (x, y), (dx, dy) = mark
    return x + dx * distance, y + dy * distance


def _pin(mark: Mark, number: str) -> Iterator[Item]:
    """Draw a pin across the seam, with its number on its head."""
    shaft, head = (_beyond(mark, -_PIN_INSIDE), _beyond(mark, _PIN_OUTSIDE)), _beyond(mark, _PIN_OUTSIDE)
    yield from (Path([shaft], Style(None, color, width), closed=False) for color, width in ((WHITE, 0.6), (BLACK, 0.3)))
    yield Disc(head, _PIN_HEAD, Style(WHITE, BLACK, 0.2))
    yield label(head, number, 2.2, ink_on(WHITE), True)


def _dimension(corner: Point, end: Point, middle: Point, seam: float, reach: float, words: str) -> list[Item]:
    """Draw the distance along a side, from the trimmed corner to the seam's end, outside the unit."""
    dx, dy = heading((corner, end))
    u, v = (dy, -dx) if (middle[0] - corner[0]) * dy - (middle[1] - corner[1]) * dx < 0 else (-dy, dx)
    ends = moved(((corner[0] - dx * seam, corner[1] - dy * seam), end), u * (reach - 0.8), v * (reach - 0.8))
    ticks = [((x - u * 0.9, y - v * 0.9), (x + u * 0.9, y + v * 0.9)) for x, y in ends]
    (x1, y1), (x2, y2) = ends
    at, angle = ((x1 + x2) / 2 + u * 1.9, (y1 + y2) / 2 + v * 1.9), -90 if abs(dy) > abs(dx) else 0
    return [Path([ends, *ticks], Style(None, BLACK, 0.18), closed=False), label(at, words, marks.LABEL, angle=angle)]


def _framed(items: Sequence[Item], points: Points, margin: float) -> Panel:
    left, top, right, bottom = bounds(points)
    return Panel(right - left + 2 * margin, bottom - top + 2 * margin, [Group(items, margin - left, margin - top)])
