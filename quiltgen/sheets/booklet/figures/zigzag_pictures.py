"""The pictures of rows with zigzag edges, such as braids and columns of hexagons, and of how they are joined."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK, Disc, Group, Item, Path, Style, label, line
from quiltgen.model.colors import WHITE
from quiltgen.model.shapes import Point, Points, area, bounds, direction, edge_angle, edges, moved, placed, rectangle
from quiltgen.model.translation import _
from quiltgen.sewing.public import Join, Line, Part, PlacedPart, inner_corners, overlap, row_degrees
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import marks
from quiltgen.sheets.booklet.figures.exploded import along, turned_presses
from quiltgen.sheets.picture import ink_on
from quiltgen.typesetting.flow import MUTED, Panel, deferred

# Lengths on the page, in millimeters.
_TYPE, _LINE = 2.3, 2.5  # the size of a label, and the height of one of its lines
_AROUND_A_LABEL, _PLEASING_HEIGHT = 1.6, 22.0
_CALLOUT_ROOM = 4.5  # above and below a row, for the labels of pieces that are too small to hold one
_DOT, _ARROW, _BETWEEN_ROWS, _TAG = 0.6, 2.2, 1.8, 2.0
_CLOSE_UP_PIECE, _CLOSE_UP_GAP, _PIECES_IN_A_CLOSE_UP = 15.0, 5.5, 3
_LONG_AND_NARROW = 1.7  # a part whose longest edge is so many times its width has its label along that edge
_SHARE_LABELED = 0.8  # of the parts hold their label at a row's scale; the rest are scraps at the quilt's edge
_SQUEEZE, _ROOMY = 0.85, 1.7  # the least and the most scale, as shares of that at which a label just fits


class _Label(NamedTuple):
    """The words on one part of a row, and where they go. Places are in the row's level frame."""

    take: PlacedPart
    lines: tuple[str, ...]
    center: Point
    degrees: float
    least_scale: float  # at which they fit


class RowView:
    """A row lying level, with its first part at the left. Parts that are added in order are numbered."""

    def __init__(self, context: BookletContext, step: Join) -> None:
        self.context, self.step = context, step
        self.frame = context.work.top_steps.zigzag_rows[step.product]
        self._has_arrows = not (step.is_in_order or step.product.is_line_of_tiles)
        self.labels = [self._label(index) for index in range(len(step.takes))]

    def lines(self, scale: float, width: float) -> list[Panel]:
        """Return the row's picture, broken into lines of about equal length where it is wider than this."""
        left, _top, right, _bottom = bounds(self.frame.outline)
        reach = max(box[2] - box[0] for box in (bounds(each.take.outline) for each in self.labels))
        count = 1 if (right - left) * scale <= width else math.ceil((right - left) / max(width / scale - reach, reach))
        lines: list[list[_Label]] = [[] for _line in range(count)]
        for each in self.labels:
            lines[int((each.center[0] - left) / (right - left) * count)].append(each)
        return [self._panel(labels, scale) for labels in lines if labels]

    def _label(self, index: int) -> _Label:
        take = self.step.takes[index].within(self.frame)
        name = self._name(take.part, index in self.step.reversed_takes)
        words = (str(index + 1), name) if self.step.is_in_order else (name,)
        center, room, length, degrees = _room_in(take.part)
        if length < _LONG_AND_NARROW * room:
            margin = _AROUND_A_LABEL + (_ARROW / 2 if self._has_arrows else 0)
            needed = math.hypot(max(text_width(word, _TYPE, True) for word in words), _LINE * len(words))
            return _Label(take, words, take.place((center,))[0], 0, (needed + margin) / room)
        text = _("{number}: {name}").format(number=index + 1, name=name) if self.step.is_in_order else name
        scale = max((_LINE + 1) / room, (text_width(text, _TYPE, True) + _AROUND_A_LABEL) / length)
        return _Label(take, (text,), take.place((center,))[0], (degrees + take.degrees + 90) % 180 - 90, scale)

    def _name(self, part: Part, starred: bool) -> str:
        """Return a piece's label, or the shortest name of a unit that is more than its number."""
        if part.fabric:
            return self.context.label(part)
        return self.context.name_forms(part, starred)[-2 if self.context.names[part].number else -1]

    def _panel(self, labels: list[_Label], scale: float) -> Panel:
        left, top, right, bottom = bounds(tuple(point for each in labels for point in each.take.outline))
        small = [each for each in labels if each.least_scale * _SQUEEZE > scale]
        above = [each for each in small if each.center[1] < (top + bottom) / 2]
        below = [each for each in small if each not in above]
        over, under = (_CALLOUT_ROOM if side else 1 for side in (above, below))
        span = left * scale, left * scale + self.context.column.width

        def draw() -> Iterator[Item]:
            for each in labels:
                yield from marks.part_patches(self.context, each.take, scale)
            yield from self._marks(labels, scale)
            yield from _callouts(above, scale, top * scale - _CALLOUT_ROOM / 2, span)
            yield from _callouts(below, scale, bottom * scale + _CALLOUT_ROOM / 2, span)
            for each in (each for each in labels if each not in small):
                yield from self._words(each, scale)

        size = (right - left) * scale, (bottom - top) * scale + over + under
        return deferred(*size, lambda: [Group(list(draw()), -left * scale, over - top * scale)])

    def _marks(self, labels: Sequence[_Label], scale: float) -> Iterator[Item]:
        """Draw the dots to stop at, the edges to trim, and the arrows of a row that is not all pressed onward."""
        step, corners = self.step, [corner for each in labels for corner in each.take.outline]
        shown = {(round(x), round(y)) for x, y in corners}

        def is_shown(point: Point) -> bool:
            return any((round(point[0]) + dx, round(point[1]) + dy) in shown for dx in (-1, 0, 1) for dy in (-1, 0, 1))

        if self._has_arrows:
            presses = (press for press in turned_presses(step.presses, self.frame) if all(map(is_shown, press.seam)))
            arrows = [(moved((along(seam, 0.5),), 0, 0, scale)[0], toward) for seam, toward in presses]
            yield from marks.pressing_arrows(arrows, True, _ARROW)
        trimmed = [self.frame.place(edge) for edge in step.trim_edges]
        if cuts := [moved(edge, 0, 0, scale) for edge in trimmed if any(map(is_shown, edge))]:
            yield from marks.cutting_lines(cuts)
        stops = (*self.context.work.seam_stops.get(step.product, ()), *(at for _index, at in inner_corners(step)))
        for point in () if step.is_whipstitched else filter(is_shown, dict.fromkeys(self.frame.place(stops))):
            yield Disc(moved((point,), 0, 0, scale)[0], _DOT, Style(BLACK, WHITE, 0.2))

    def _words(self, each: _Label, scale: float) -> Iterator[Item]:
        """Draw a label on a piece's fabric, or on a white tag where the part is pieced."""
        (x, y), fabric = moved((each.center,), 0, 0, scale)[0], each.take.part.fabric
        size = _TYPE * min(1, scale / each.least_scale)
        if not fabric:
            width, height = (
                max(text_width(words, size, True) for words in each.lines) + 1,
                _LINE * len(each.lines) + 0.3,
            )
            yield Path([placed(rectangle(-width / 2, -height / 2, width, height), x, y, each.degrees)], Style(WHITE))
        ink = ink_on(self.context.painter.fill(fabric)) if fabric else BLACK
        for index, words in enumerate(each.lines):
            drop = (index - (len(each.lines) - 1) / 2) * size * _LINE / _TYPE
            yield label((x, y + drop), words, round(size, 1), ink, words is each.lines[-1], each.degrees)


def common_scale(views: Sequence[RowView], width: float) -> float:
    """Return a scale at which most parts hold their labels: a little less if each row then fits on one line."""
    scales = sorted(each.least_scale for view in views for each in view.labels * view.step.times)
    readable = scales[int(_SHARE_LABELED * (len(scales) - 1))]
    boxes = [bounds(view.frame.outline) for view in views]
    fitting = width / max(right - left for left, _top, right, _bottom in boxes)
    tallest = max(bottom - top for _left, top, _right, bottom in boxes)
    roomy = max(readable, min(_ROOMY * readable, _PLEASING_HEIGHT / tallest))
    return min(0.999 * fitting, roomy) if fitting > (1 + _SQUEEZE) / 2 * readable else readable


@lru_cache(maxsize=512)
def _room_in(part: Part) -> tuple[Point, float, float, float]:
    """Return where a label goes in a part, the width that is free there, and the part's mean length and direction."""
    center, room = marks.label_middle(part.outline), marks.label_place(part.outline)[1]
    longest = max(edges(part.outline), key=lambda edge: math.dist(*edge))
    is_strip = len(part.outline) in (4, 5)  # a brick, whole or cut off
    return center, room, area(part.outline) / room if is_strip else room, edge_angle(*longest)


def _callouts(labels: Sequence[_Label], scale: float, y: float, span: tuple[float, float]) -> Iterator[Item]:
    """Draw labels side by side along a level line within a span, each with a pointer to its part."""
    ordered = sorted(labels, key=lambda each: each.center[0])
    texts = [": ".join(each.lines) for each in ordered]
    widths, lefts, free = [text_width(text, _TYPE, True) + 1.5 for text in texts], [], span[0]
    for each, width in zip(ordered, widths, strict=True):
        lefts.append(max(free, each.center[0] * scale - width / 2))
        free = lefts[-1] + width
    free = span[1]
    for each, text, width, left in reversed(list(zip(ordered, texts, widths, lefts, strict=True))):
        free, at = min(left, free - width), moved((each.center,), 0, 0, scale)[0]
        pointer = (free + width / 2, y + math.copysign(_LINE / 2, at[1] - y)), at
        is_tile = each.take.part.shape and each.take.part.shape.called
        if not is_tile or abs(pointer[0][0] - at[0]) > width / 2:  # a pointer into a tile would look like a seam
            yield from (line(pointer, Style(None, WHITE, 0.4)), line(pointer, Style(None, MUTED, 0.15)))
        yield label((free + width / 2, y), text, _TYPE, bold=True)


def joining_diagram(context: BookletContext, step: Join, frame: PlacedPart, width: float, height: float) -> Panel:
    """Draw the rows apart within a box. Each has its name at the end that is at the left in its own picture."""
    rows = [take.within(frame) for take in step.takes]
    dx, dy = direction(row_degrees(step.product) + frame.degrees + 90)
    offsets = [sum(x * dx + y * dy for x, y in row.outline) / len(row.outline) for row in rows]
    gap = math.copysign(min(_BETWEEN_ROWS, width / 5 / len(rows)), offsets[-1] - offsets[0])
    shifts = [(index * gap * dx, index * gap * dy) for index in range(len(rows))]
    left, top, right, bottom = bounds(frame.outline)
    scale = min((width - abs(shifts[-1][0])) / (right - left), (height - abs(shifts[-1][1])) / (bottom - top))
    outlines = [moved(row.outline, *shift, scale) for row, shift in zip(rows, shifts, strict=True)]
    starts = [moved((_start(context, row),), *shift, scale)[0] for row, shift in zip(rows, shifts, strict=True)]
    if min(abs(dx), abs(dy)) < 1e-3 and all(_number(context, row) for row in rows):
        starts = [_beyond_the_end(*each, runs_across=abs(dx) < 1e-3) for each in zip(starts, outlines, strict=True)]
        for end, inner in ((0, 1), (-1, -2)):  # an outer row may be only half as wide
            if 0 < (apart := math.dist(starts[end], starts[inner])) < 2.1 * _TAG:
                starts[end] = along((starts[inner], starts[end]), 2.1 * _TAG / apart)
    around_tags = ((x + reach, y + reach) for x, y in starts for reach in (-_TAG, _TAG))
    left, top, right, bottom = bounds((*(point for outline in outlines for point in outline), *around_tags))
    in_quilt = step.product is context.work.assembly.center.part

    def draw() -> Iterator[Item]:
        for row, shift in zip(rows, shifts, strict=True):
            yield from marks.part_patches(context, row, scale, shift, step.product, in_quilt)
        every = math.ceil(2 * _TAG * len(rows) / max(width, height))
        for row, start in list(zip(rows, starts, strict=True))[::every]:
            yield from _tag(context, row, start)

    return deferred(right - left, bottom - top, lambda: [Group(list(draw()), -left, -top)])


def seam_close_up(context: BookletContext, step: Join, frame: PlacedPart, width: float) -> Panel | None:
    """Draw the first pieces of two neighboring rows apart, with the edges between them numbered in sewing order."""
    level = frame._replace(degrees=-row_degrees(step.product))
    middle = [take.within(level) for take in step.takes[len(step.takes) // 2 - 1 :][:2]]
    rows = sorted(([inner.within(row) for inner in row.part.inside] for row in middle), key=_height_of_row)
    if not all(rows):
        return None
    upper, lower = _first_along(*rows), _first_along(*reversed(rows))
    seams = sorted(_seams_between(upper, lower), key=lambda seam: along(seam, 0.5))
    if len(seams) < 2:
        return None
    left, top, right, bottom = bounds(tuple(point for take in (*upper, *lower) for point in take.outline))
    scale = min(width / (right - left), _CLOSE_UP_PIECE * _PIECES_IN_A_CLOSE_UP / (right - left))
    items: list[Item] = []
    for takes, drop in ((upper, 0), (lower, _CLOSE_UP_GAP)):
        items += [item for take in takes for item in marks.part_patches(context, take, scale, (0, drop))]
        ends = moved(tuple(end for seam in seams for end in seam), 0, drop, scale)
        items += [Disc(end, 0.75, Style(BLACK, WHITE, 0.3)) for end in ends]
    between = moved(tuple(along(seam, 0.5) for seam in seams), 0, _CLOSE_UP_GAP / 2, scale)
    items += [label(at, str(number), marks.LABEL, bold=True) for number, at in enumerate(between, 1)]
    size = (right - left) * scale, (bottom - top) * scale + _CLOSE_UP_GAP
    return Panel(*size, [Group(items, -left * scale, -top * scale)])


def _first_along(row: Sequence[PlacedPart], neighbor: Sequence[PlacedPart]) -> list[PlacedPart]:
    """Return the first few pieces of a level row that touch its neighbor. In a braid, only every other piece does."""
    from_the_left = sorted(row, key=lambda take: bounds(take.outline)[0])
    touching = (take for take in from_the_left if any(_seams_between([take], neighbor)))
    return list(islice(touching, _PIECES_IN_A_CLOSE_UP))


def _seams_between(upper: Sequence[PlacedPart], lower: Sequence[PlacedPart]) -> Iterator[Line]:
    pairs = ((a, b) for one in upper for other in lower for a in edges(one.outline) for b in edges(other.outline))
    return (seam for pair in pairs if (seam := overlap(*pair)))


def _height_of_row(takes: Sequence[PlacedPart]) -> float:
    return min((y for take in takes for _x, y in take.outline), default=0)


def _start(context: BookletContext, row: PlacedPart) -> Point:
    """Return the middle of the first part of a row that is no mere scrap, where the row lies."""
    frame = context.work.top_steps.zigzag_rows.get(row.part)
    if not frame:
        return row.place((_room_in(row.part)[0],))[0]
    largest = max(area(take.part.outline) for take in row.part.inside)
    centers = (t.place((_room_in(t.part)[0],)) for t in row.part.inside if area(t.part.outline) > 0.6 * largest)
    return row.place(min(centers, key=lambda center: frame.place(center)[0][0]))[0]


def _beyond_the_end(start: Point, outline: Points, runs_across: bool) -> Point:
    """Return the place just outside the nearer end of a level or upright row, where its tag hides no patch."""
    (x, y), (left, top, right, bottom), clear = start, bounds(outline), _TAG + 0.7
    if runs_across:
        return (left - clear if x - left < right - x else right + clear), y
    return x, (top - clear if y - top < bottom - y else bottom + clear)


def _number(context: BookletContext, row: PlacedPart) -> str:
    return context.names[row.part].number if row.part in context.work.top_steps.zigzag_rows else ""


def _tag(context: BookletContext, row: PlacedPart, at: Point) -> list[Item]:
    """Draw a row's number or letter on a white disc; or the whole name of any other part on a tag."""
    if number := _number(context, row):
        return marks.number_tag(number, at, _TAG)
    return marks.name_tag([context.label(row.part)], at, 25)
