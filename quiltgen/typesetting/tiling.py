"""Something larger than the paper, at true size on the fewest sheets."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK, Box, Drawing, Group, Item, Path, Style, box, label
from quiltgen.model.words import listing
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, TINT
from quiltgen.typesetting.paper import Stationery
from quiltgen.typesetting.scale_check import sheet_head

FLAP = 8.0
_HEAD = 10.0
_TRIM = Style(None, BLACK, 0.2, (2, 1.2))


@dataclass(frozen=True)
class Tiling:
    """Where the joins lie, from edge to edge. Sheets are numbered from 1 in reading order."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    sideways: bool = False

    @property
    def across(self) -> int:
        return len(self.xs) - 1

    @property
    def windows(self) -> list[Box]:
        return [(x1, y1, x2, y2) for y1, y2 in pairwise(self.ys) for x1, x2 in pairwise(self.xs)]


def plan_tiling(
    width: float, height: float, paper: Stationery, seams_x: Sequence[float] = (), seams_y: Sequence[float] = ()
) -> Tiling:
    room = paper.inner_width - 2 * _TRIM.width, paper.inner_height - _HEAD - 2 * _TRIM.width
    upright = Tiling(_joins(width, room[0], seams_x), _joins(height, room[1], seams_y))
    sideways = Tiling(_joins(width, room[1], seams_x), _joins(height, room[0], seams_y), sideways=True)
    return min(upright, sideways, key=lambda tiling: len(tiling.windows))


def _joins(length: float, room: float, seams: Sequence[float]) -> tuple[float, ...]:
    """The fewest joins, on seams where those lie close enough, and as evenly spread as they allow."""
    reach = room - FLAP
    if len(seams) < 2 or seams[1] - seams[0] > reach:
        count = max(1, math.ceil((length - FLAP) / reach))
        piece = min(reach, length / count)
        return *(piece * index for index in range(count)), length
    places = [0.0]
    for start, end in pairwise([0, *seams, length]):
        parts = math.ceil((end - start) / reach)  # more than one only in a border wider than the page
        places += [start + (end - start) * part / parts for part in range(1, parts + 1)]
    best: list[tuple[int, float, tuple[float, ...]]] = [(0, 0, (0,))]
    for index, end in enumerate(places[1:], 1):
        limit = (room if index == len(places) - 1 else reach) + 1e-6
        ways = (way for way in best if end - way[2][-1] <= limit)
        best.append(min((n + 1, round(cost + (end - at[-1]) ** 2, 3), (*at, end)) for n, cost, at in ways))
    return best[-1][2]


def tile_sheets(
    tiling: Tiling, paper: Stationery, title: str, content: Callable[[Box], Sequence[Item]]
) -> list[Drawing]:
    sheets, count = [], len(tiling.windows)
    for number, window in enumerate(tiling.windows, 1):
        row, column = divmod(number - 1, tiling.across)
        to_right = number + 1 if column < tiling.across - 1 else None
        below = number + tiling.across if number + tiling.across <= count else None
        earlier = [number - tiling.across] * (row > 0) + [number - 1] * (column > 0)
        width, height, items = _tile(window, content(window), to_right, below)
        if tiling.sideways:
            width, height, items = height, width, [Group(items, height, 0, angle=90)]
        name = f"Sheet {number} of {count}" + (f" · row {row + 1}, column {column + 1}" if count > 1 else "")
        glue = f"Glue onto {listing(f'sheet {other}' for other in earlier)}." if earlier else "Cut on the dashed line."
        head = sheet_head(Column(paper.inner_width), name, f"{glue} {title}")
        top = paper.margin + _HEAD + (paper.inner_height - _HEAD - height) / 2
        page = [Group(head.items, paper.margin, paper.margin), Group(items, (paper.width - width) / 2, top)]
        sheets.append(Drawing(paper.width, paper.height, page, f"Sheet {number}"))
    return sheets


def _tile(
    window: Box, content: Sequence[Item], to_right: int | None, below: int | None
) -> tuple[float, float, list[Item]]:
    left, top, right, bottom = window
    width, height = right - left, bottom - top
    items: list[Item] = [Group(content, -left, -top, clip=window)]
    if to_right:
        items.append(Group(_flap(height, to_right), width, height, angle=-90))
    if below:
        items.append(Group(_flap(width, below), 0, height))
    width, height = width + FLAP * bool(to_right), height + FLAP * bool(below)
    out = _TRIM.width / 2  # the line lies wholly outside, so that none of it is left after cutting
    return width, height, [*items, box(-out, -out, width + 2 * out, height + 2 * out, _TRIM)]


def _flap(length: float, next_sheet: int) -> list[Item]:
    """Lies below the x axis, with arrows toward the edge that the next sheet must meet."""
    words = f"Glue here: sheet {next_sheet} covers this flap"
    if text_width(words, 3) > length * 0.7:
        words = f"Sheet {next_sheet}"
    tips = [((x, 1.2), (x + 1.6, 4.4), (x - 1.6, 4.4)) for x in (length * 0.08, length * 0.92)]
    return [
        box(0, 0, length, FLAP, Style(TINT)),
        Path(tips, Style(MUTED)),
        label((length / 2, FLAP / 2), words, 3, MUTED),
    ]
