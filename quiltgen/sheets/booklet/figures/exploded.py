"""The picture of a join: its parts drawn apart and labeled, with an arrow for pressing each seam."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK, Disc, Group, Item, Style, label
from quiltgen.model.colors import WHITE
from quiltgen.model.shapes import Box, Point, Points, area, bounds, distance_to_edge, edges, moved, placed
from quiltgen.model.translation import _, ordinal
from quiltgen.sewing.public import (
    Join,
    Line,
    Part,
    PartKind,
    PlacedPart,
    Press,
    Seaming,
    Stage,
    Usage,
    heading,
    inner_corners,
    legs_in_order,
    lies_on,
    looks_the_same,
)
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import marks
from quiltgen.sheets.picture import ink_on
from quiltgen.typesetting.flow import Panel, deferred

GAP = 1.5
ARROW_ROOM, NAME_ROOM = 3.0, 3.6
_PIECE_ROOM, _PART_ROOM = 4.4, 7.0  # on the page, so that a label fits or a unit can be made out
_STRIP_ROOM, _PART_IN_A_CARD = 3.4, 11.0
_HALF_CORNERSTONE_ROOM = 2.6  # for the smallest type, or its long row would be broken into lines
_IN_A_TRIANGLE = 1.25  # times as much room, since a label's corners would touch its sides
_IN_ORDER = 1.5  # times as much room, for a label that gives the order too
_UNIT_IN_PLACE, _TAGGED_ROOM = 11.8, 14.0  # for parts whose labels stand on their patches
_WIDEST_NAME = 30.0
_FEW_PARTS, _GAP_FOR_AN_ARROW = 5, 2.8


def turned_presses(presses: Sequence[Press], frame: PlacedPart) -> list[Press]:
    """Return seams and their directions as they lie once their part is placed as `frame`."""
    turned = []
    for seam, toward in presses:
        start, end = frame.place(seam)
        turned.append(Press((start, end), toward and placed((toward,), 0, 0, frame.degrees)[0]))
    return turned


def along(seam: Line, share: float) -> Point:
    """Return the point at a share of the way along a seam."""
    (x1, y1), (x2, y2) = seam
    return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share


class ExplodedView:
    """A join's parts, drawn apart. `frame` turns the whole; `shown` picks some parts, as for one line of a row."""

    def __init__(
        self,
        context: BookletContext,
        step: Join,
        frame: PlacedPart,
        shown: range | None = None,
        in_quilt: bool = False,
        known: Collection[Part] = (),
    ) -> None:
        self.context, self.step, self.in_order = context, step, step.is_in_order
        self.frame, self.in_quilt = frame, in_quilt  # `in_quilt` says that the frame is the part's place in the quilt
        self._is_slanted_row = step.is_slanted_row
        self.known = known  # parts that the same picture has named already
        self.shown = shown or range(len(step.takes))
        self.takes = [step.takes[index].within(frame) for index in self.shown]
        self.outlines = [take.outline for take in self.takes]
        presses = step.presses[shown.start : shown.stop - self.in_order] if shown else step.presses
        self.presses = turned_presses(presses, frame)
        self.box = bounds(tuple(point for outline in self.outlines for point in outline))

    @cached_property
    def adds(self) -> list[int]:
        """The index of the part that each seam adds."""
        if self.step.product.seaming is Seaming.STRAIGHT:
            return list(range(1, len(self.presses) + 1))
        return [index for index, seams in enumerate(legs_in_order(tuple(self.outlines))) for _seam in seams]

    @cached_property
    def runs(self) -> Point | None:
        """The direction in which the parts follow each other: (1, 0) side by side, (0, 1) stacked, or else None."""
        ways = [heading(press.seam) for press in self.presses]
        if self.in_order:
            return None
        if self._is_slanted_row or all(abs(dx) < 1e-3 for dx, _dy in ways):
            return 1, 0
        return (0, 1) if all(abs(dy) < 1e-3 for _dx, dy in ways) else None

    @cached_property
    def gap(self) -> float:
        """The space between two parts on the page."""
        if self.in_order:
            return _GAP_FOR_AN_ARROW if self._has_arrows_between else GAP * 0.7
        return GAP * min(1, 30 / len(self.takes)) * (1 if self.runs or len(self.takes) < 4 else 1.6)

    @property
    def _has_arrows_between(self) -> bool:
        """Whether the arrows stand between the parts. Many logs lie close together, with their arrows on the fabric."""
        return len(self.takes) <= _FEW_PARTS or not self.step.outward

    @cached_property
    def shifts(self) -> list[Point]:
        """How far each part is moved on the page: across its seams, and clear of all the parts before it."""
        shifts: list[Point] = [(0, 0)] * len(self.takes)
        for (seam, _toward), index in zip(self.presses, self.adds, strict=True):
            if index == len(shifts):  # the seam to the next line of a long row
                break
            (dy, minus_dx), (x, y) = heading(seam), shifts[index] if self.in_order else shifts[index - 1]
            dx, dy = -minus_dx, dy
            if self._is_slanted_row:  # its parts stay in line
                shifts[index] = x + math.copysign(self.gap, dx), y
                continue
            before = shifts[:index] if self.step.outward else [(x, y)]
            further = max(u * dx + v * dy for u, v in before) - (x * dx + y * dy) + self.gap
            shifts[index] = x + dx * further, y + dy * further
        return shifts

    @property
    def longest(self) -> float:
        """The longer side of all the parts together, at true size."""
        return max(self.box[2] - self.box[0], self.box[3] - self.box[1])

    def readable_scale(self, for_a_card: bool = False) -> float:
        """Return the least scale at which every label fits. A card shows its units larger than a row does."""
        parts = {take.part for take in self.takes}
        unlisted = self.context.work.made_in_place
        extra = 0.9 * (len(str(len(self.context.plan.numbers))) - 1)
        needs = []
        for part in parts:
            if part.shape:
                is_strip = part.is_rectangle and part.shape.width > 1.9 * part.shape.height
                room = (_STRIP_ROOM if is_strip else _PIECE_ROOM + extra) * (_IN_ORDER if self.in_order else 1)
                if part.usage is Usage.SETTING and part.shape.room < self.context.quilt.size.sashing:
                    room = _HALF_CORNERSTONE_ROOM + extra
                elif self._is_slanted_row and len(part.outline) == 3:
                    room *= _IN_A_TRIANGLE
                needs.append(room / part.shape.room)
            else:
                room = (
                    _UNIT_IN_PLACE
                    if part in unlisted
                    else (_PART_IN_A_CARD if for_a_card else _PART_ROOM)
                    if self.runs
                    else _TAGGED_ROOM
                )
                needs.append(room / math.sqrt(area(part.outline)))
        return max(needs)

    def fitting_scale(self, width: float, height: float) -> float:
        """Return the largest scale at which the picture fits a box."""
        left, top, right, bottom = self._extent(0)
        return min(
            max(width - (right - left), width / 4) / (self.box[2] - self.box[0]),
            max(height - (bottom - top), height / 4) / (self.box[3] - self.box[1]),
        )

    def figure(self, scale: float) -> Panel:
        """Return the picture at a scale. It is drawn only when its page is."""
        left, top, right, bottom = self._extent(scale)
        return deferred(right - left, bottom - top, lambda: [Group(list(self._items(scale)), -left, -top)])

    @cached_property
    def _names(self) -> list[list[str]]:
        """The forms of each sewn part's name. A cut piece, and a unit that is made in place, has none."""
        context, starred = self.context, self.step.reversed_takes
        return [
            context.name_forms(take.part, index in starred)
            if take.part.inside and take.part not in context.work.made_in_place
            else []
            for index, take in zip(self.shown, self.takes, strict=True)
        ]

    @cached_property
    def _turned(self) -> list[bool]:
        """Whether each part must be turned for its seams to nest, although it looks the same unturned."""
        turns = self.context.work.turns
        return [take.part in turns.shown_with_arrows and turns.is_turned(take) for take in self.takes]

    def _has_name_above(self, index: int) -> bool:
        """Whether a part of a row is named. One that has been named is known by its look, unless it is starred."""
        part = self.takes[index].part
        is_starred = self.shown[index] in self.step.reversed_takes and part in self.context.work.starred_parts
        is_known = (
            part in self.known
            or bool(self._colorway(index))
            or (self._repeats_one_part and bounds(self.outlines[index])[0] > self.box[0])
        )
        return bool(self._names[index]) and (is_starred or not is_known)

    def _colorway(self, index: int) -> str:
        """Return the number of a block's colorway, which a layout diagram shows on each block."""
        name = self.context.names.get(self.takes[index].part) if self.in_quilt and self.runs == (1, 0) else None
        return name.number if name and name.kind is PartKind.BLOCK and name.title else ""

    @cached_property
    def _repeats_one_part(self) -> bool:
        """Whether the picture is a long line of one unit, as a border is. Only the leftmost is then named."""
        is_plain = not self.in_quilt and not self.step.reversed_takes
        return is_plain and len(self.takes) > _FEW_PARTS and len({take.part for take in self.takes}) == 1

    def _on_page(self, scale: float) -> list[Points]:
        """Return each part's outline on the page."""
        return [moved(outline, *shift, scale) for outline, shift in zip(self.outlines, self.shifts, strict=True)]

    def _extent(self, scale: float) -> Box:
        """Return the box around the parts, their arrows and their names."""
        points = [point for outline in self._on_page(scale) for point in outline]
        if not self.in_order:
            reach = marks.ARROW / 2
            for (x, y), toward in self._arrows(scale):
                dx, dy = (max(0.9, reach * abs(value)) for value in toward or (0, 0))
                points += [(x - dx, y - dy), (x + dx, y + dy)]
        left, top, right, bottom = bounds(tuple(points))
        if self.runs == (1, 0) and any(map(self._has_name_above, range(len(self.takes)))):
            top -= NAME_ROOM
        elif self.runs == (0, 1) and any(self._names):
            left -= (
                max(text_width(self._name_beside(index), marks.LABEL - 0.2) for index in range(len(self.takes))) + 1.2
            )
        return left, top, right, bottom

    def _arrows(self, scale: float) -> Iterator[tuple[Point, Point | None]]:
        """Yield each arrow's place and direction: past the end of its seam, or on it where parts are added in order."""
        is_partial = self.step.product.seaming is Seaming.PARTIAL  # its dot is in the middle
        share = 0.2 if is_partial else 0.5 if self._has_arrows_between else 0.1
        for (seam, toward), index in zip(self.presses, self.adds, strict=True):
            (dx, dy), (u, v) = heading(seam), self.shifts[min(index, len(self.shifts) - 1)]
            back = self.gap / 2 if index < len(self.shifts) else -self.gap / 2
            start, end = moved(seam, u + dy * back, v - dx * back, scale)
            if self.in_order:
                yield along((start, end), share), toward
            elif self._is_slanted_row and toward:  # below the seam's middle, since two seams may end at one point
                yield ((start[0] + end[0]) / 2, self.box[3] * scale + 1.9), (math.copysign(1, toward[0]), 0)
            elif dx * 0.9 + dy > 0:
                yield (end[0] + dx * 1.9, end[1] + dy * 1.9), toward
            else:
                yield (start[0] - dx * 1.9, start[1] - dy * 1.9), toward

    def _items(self, scale: float) -> Iterator[Item]:
        context, outlines = self.context, self._on_page(scale)
        for take, shift in zip(self.takes, self.shifts, strict=True):
            yield from marks.part_patches(context, take, scale, shift, self.step.product, self.in_quilt)
        is_crowded = self.runs == (0, 1) and scale * (self.box[3] - self.box[1]) < 2 * len(self.takes)
        every = math.ceil(2.6 * len(self.takes) / (scale * self.longest)) if is_crowded else 1
        if self._is_slanted_row:
            every = math.ceil(1.5 * marks.ARROW * len(self.takes) / (scale * self.longest))
        arrows = list(self._arrows(scale))[::every]
        yield from marks.pressing_arrows(arrows, self.in_order, 3.2 if self.in_order or is_crowded else marks.ARROW)
        yield from self._dots(scale)
        for index, (take, outline) in enumerate(zip(self.takes, outlines, strict=True)):
            if take.part.fabric:
                yield from self._piece_labels(index, outline)
            elif not self._names[index]:
                yield from self._unit_in_place(take, scale, self.shifts[index])
            elif index % every == 0:
                yield from self._own_arrows(index, scale)
                yield from self._name(index, outline, scale)

    def _order(self, index: int) -> str:
        """Return a part's place in the order of sewing, such as "2nd"; nothing where the order does not matter."""
        return ordinal(index + 1) if self.in_order else ""

    def _piece_labels(self, index: int, outline: Points) -> Iterator[Item]:
        part, order = self.takes[index].part, self._order(index)
        assert part.fabric
        fill = self.context.print_shades.fill if self.in_quilt else self.context.painter.sample_fill
        text, shade = self.context.label(part), fill(part.fabric, self.outlines[index])
        left, top, right, bottom = bounds(outline)
        if not order:
            yield marks.piece_label(text, outline, shade)
        elif part.is_rectangle and max(right - left, bottom - top) > 1.9 * min(right - left, bottom - top):
            yield marks.piece_label(_("{order}: {piece}").format(order=order, piece=text), outline, shade)
        else:
            (x, y), room = marks.label_place(outline)
            size, ink = min(marks.LABEL, max(1.8, room * 0.38)), ink_on(shade)
            yield label((x, y - size * 0.52), order, size * 0.85, ink)
            yield label((x, y + size * 0.48), text, size, ink, True)

    def _name_beside(self, index: int) -> str:
        """Return the words at the left of a stacked part: its name, and whether it lies end for end."""
        name = marks.fitted_name(self._names[index], _WIDEST_NAME)[0] if self._names[index] else ""
        if self._half_turns[index]:
            return _("{name}, half turn").format(name=name)
        return name

    @property
    def has_half_turns(self) -> bool:
        return self.runs == (0, 1) and any(self._half_turns)

    @cached_property
    def _half_turns(self) -> list[bool]:
        """Whether each part is marked as lying end for end, because its pressing or its look in the center needs it."""
        found = []
        for take, name, is_turned in zip(self.takes, self._names, self._turned, strict=True):
            is_end_for_end = (
                bool(name) and round(take.degrees - self.context.work.turns.upright(take.part).degrees) % 360 == 180
            )
            in_center = self.step.stage is Stage.CENTER
            found.append(is_end_for_end and (is_turned or (in_center and not looks_the_same(take.part, 180))))
        return found

    def _own_arrows(self, index: int, scale: float) -> list[Item]:
        """Draw arrows on the seams of a part whose pressing alone tells which way it lies."""
        take, turns = self.takes[index], self.context.work.turns
        if take.part not in turns.shown_with_arrows or self.step.product.patch_count > marks.MOST_PATCHES_DRAWN:
            return []
        arrows = turns.arrows(take, self.shown[index] in self.step.reversed_takes)
        on_page = [(moved((at,), *self.shifts[index], scale)[0], toward) for at, toward in arrows]
        short, long = sorted((take.part.width * scale, take.part.height * scale))
        length = min(max(short / 5, 3), 5)
        # They are staggered where they would run together, and a lone one keeps clear of the seams in the middle.
        if len(arrows) == 1 or long / (len(arrows) + 1) < 1.5 * length:
            sides = (short / 5 * (-1) ** number for number in range(len(arrows)))
            on_page = [
                ((x + abs(dy) * side, y + abs(dx) * side), (dx, dy))
                for ((x, y), (dx, dy)), side in zip(on_page, sides, strict=True)
            ]
        return marks.pressing_arrows(on_page, True, length)

    def _room_over_neighbors(self, index: int, scale: float) -> float:
        """Return the extra width for a name between two pieces, such as sashing, that have no name above them."""
        neighbors = [other for other in (index - 1, index + 1) if 0 <= other < len(self.takes)]
        fewest = 1 if self.in_quilt else 2  # a layout diagram has margins, into which a name may reach
        if len(neighbors) < fewest or any(self._names[other] for other in neighbors):
            return 0
        boxes = (bounds(self.outlines[other]) for other in neighbors)
        return min(right - left for left, _top, right, _bottom in boxes) * scale + self.gap

    def _name(self, index: int, outline: Points, scale: float) -> Iterator[Item]:
        """Draw a sewn part's name: above it in a row, beside it in a stack, and otherwise on it."""
        name, (left, top, right, bottom) = self._names[index], bounds(outline)
        if self.runs == (1, 0):
            if number := self._colorway(index):
                yield from marks.number_tag(number, (left + 2.5, top + 2.5), 2)
            if not self._has_name_above(index):
                return
            room = right - left + self.gap - (0.9 if self.in_quilt else 1.8) + self._room_over_neighbors(index, scale)
            is_segment = self.context.work.roles[self.takes[index].part].kind is PartKind.SEGMENT
            if self.in_quilt and is_segment:  # side by side, their full names would run together
                name = name[1:] or name
            if self._repeats_one_part:
                yield marks.name_beside(name[0], left, top - 2)._replace(anchor="start")
                return
            text, size = marks.fitted_name(name, room)
            yield label(((left + right) / 2, top - 2), text, size)
        elif self.runs == (0, 1):
            yield marks.name_beside(self._name_beside(index), left - 1.2, (top + bottom) / 2)
        else:
            center, room = marks.label_place(outline)
            order = self._order(index)
            if len(self.takes) == 2 and not order:  # toward its outer corner, so as not to hide the seam
                seam = moved(self.presses[0].seam, *self.shifts[index], scale)
                corner = max(outline, key=lambda point: distance_to_edge(point, (seam[0], seam[1])))
                center, name = along((center, corner), 0.3), name[1:2] or name
            elif self.step.stage is Stage.CENTER and not order:
                center = self._plain_place(index, scale) or center
            yield from marks.name_tag(name, center, max(room, 14), order)

    def _plain_place(self, index: int, scale: float) -> Point | None:
        """Return the middle of a row's roomiest setting piece, where a tag hides no block."""
        row = self.takes[index]
        pieces = (take.within(row) for take in row.part.inside if not take.part.inside)
        places = [marks.label_place(moved(piece.outline, *self.shifts[index], scale)) for piece in pieces]
        return max(places, key=lambda place: round(place[1], 1))[0] if places else None

    def _unit_in_place(self, take: PlacedPart, scale: float, shift: Point) -> Iterator[Item]:
        """Mark an unlisted unit with a small arrow on each of its own seams, and with the numbers of its fabrics."""
        waiting, arrows = [take], list[tuple[Point, Point | None]]()
        for each in waiting:
            if step := self.context.work.made_in_place.get(each.part):
                waiting += [inner.within(each) for inner in each.part.inside if inner.part.inside]
                presses = turned_presses(step.presses, each)
                arrows += [(moved((along(seam, 0.22),), *shift, scale)[0], toward) for seam, toward in presses]
        yield from marks.pressing_arrows(arrows, True, 2)
        yield from marks.fabric_numbers(self.context, take, scale, shift)

    def _dots(self, scale: float) -> Iterator[Item]:
        """Draw a dot where stitching stops: at the inner corner of a set-in part, or halfway along a partial seam."""
        step, frame, stops = self.step, self.frame, []
        if step.is_whipstitched:
            return
        if step.product.seaming is Seaming.PARTIAL:
            stops.append((1, along(self.presses[0].seam, 0.5)))
        elif step.product.seaming is Seaming.SET_IN:
            stops += [(index, frame.place((corner,))[0]) for index, corner in inner_corners(step)]
        for point in frame.place(tuple(self.context.work.seam_stops.get(step.product, ()))):
            stops += [(index, point) for index, outline in enumerate(self.outlines) if lies_on(point, edges(outline))]
        for index, point in stops:
            yield Disc(moved((point,), *self.shifts[index], scale)[0], 0.75, Style(BLACK, WHITE, 0.3))


def stretches(step: Join, frame: PlacedPart, scale: float, width: float) -> list[range]:
    """Divide a row's parts into lines of about equal length, none wider than this."""
    boxes = (bounds(take.within(frame).outline) for take in step.takes)
    widths = [(right - left) * scale + GAP for left, _top, right, _bottom in boxes]
    ends = list(accumulate(widths))
    for lines in range(math.ceil(ends[-1] / width), len(widths)):
        share = ends[-1] / lines
        line_of = [int((end - own / 2) // share) for end, own in zip(ends, widths, strict=True)]
        starts = [index for index, line in enumerate(line_of) if not index or line != line_of[index - 1]]
        found = [range(start, stop) for start, stop in zip(starts, [*starts[1:], len(widths)], strict=True)]
        if all(sum(widths[each.start : each.stop]) <= width for each in found):
            return found
    return [range(index, index + 1) for index in range(len(widths))]
