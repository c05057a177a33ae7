"""Lessons for the shortcuts that are sewn first and cut afterward: a picture for each move, and a card for each unit."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from quiltgen.drawing.model import BLACK, Group, Item, Path, Style
from quiltgen.model.colors import WHITE, mix
from quiltgen.model.shapes import Points, bounds, moved
from quiltgen.sewing.parts import Line
from quiltgen.sewing.seams import heading
from quiltgen.sewing.steps import Layer, Move, Step
from quiltgen.sheets.booklet import marks, wording
from quiltgen.sheets.booklet.cards import Card, card_rows
from quiltgen.sheets.booklet.catalog import Batch
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.sheets.booklet.sewn import sewn_figure
from quiltgen.typesetting.flow import MUTED, Panel, beside

_MOVE, _UNIT = 24.0, 15.0
_OVERSHOOT = 1.2
_WRONG_SIDE = 0.62  # how much paler a fabric is on its back
PENCIL, STITCHES = Style(None, MUTED, 0.15), Style(None, BLACK, 0.25, (0.9, 0.6))


def technique(step: Step) -> Hashable:
    """The same for steps that differ only in their fabrics, and so can share one lesson."""
    words = " ".join(move.words for move in step.moves)
    for name in sorted({layer.fabric.label for move in step.moves for layer in move.layers}, key=len, reverse=True):
        words = words.replace(f" {name}", "")
    return step.title, words


def shortcut_lesson(desk: Desk, steps: Sequence[Step], lead: Sequence[str] = ()) -> list[Panel]:
    """The moves are those of the first step."""
    column, first = desk.column, steps[0]
    closing = [wording.pressing(desk, steps), *wording.trimming(desk, steps)]
    if len(steps) > 1:
        closing.append("Make the others in the same way, each from its own pieces.")
    words = [*(column.text(text) for text in lead), *_moves(desk, first.moves)]
    words += column.steps([" ".join(closing)], len(first.moves) + 1)
    cards = card_rows(desk, (_card(desk, step) for step in steps))
    return [column.subheading(first.title), *(panel.kept() for panel in words), *cards]


def _moves(desk: Desk, moves: Sequence[Move]) -> list[Panel]:
    """Two to a line, each with its picture at the right."""
    boxes = [bounds(tuple(point for layer in move.layers for point in layer.points)) for move in moves]
    scale = min(min(1.4 * _MOVE / (right - left), _MOVE / (bottom - top)) for left, top, right, bottom in boxes)
    cells = []
    for number, move in enumerate(moves, 1):
        is_alone = number == len(moves) and number % 2 == 1
        width, figure = desk.column.width if is_alone else (desk.column.width - 6) / 2, _figure(desk, move, scale)
        (words,) = desk.column.narrowed(width - figure.width - 2).steps([move.words], number)
        cells.append(beside([words, figure], 2))
    return [beside(cells[index : index + 2], 6, gap=2) for index in range(0, len(cells), 2)]


def _figure(desk: Desk, move: Move, scale: float) -> Panel:
    layers = [layer._replace(points=moved(layer.points, 0, 0, scale)) for layer in move.layers]
    if len(layers) == 2 and layers[0].points == layers[1].points:  # the lower one peeps out, to show that it is there
        layers[0] = layers[0]._replace(points=moved(layers[0].points, 0.9, -0.9))
    left, top, right, bottom = bounds(tuple(point for layer in layers for point in layer.points))

    def lines(given: Sequence[Line], style: Style, more: float = 0) -> Item:
        return Path([_longer(moved(line, 0, 0, scale), more) for line in given], style, closed=False)

    items = [
        *_layers(desk, layers),
        lines(move.drawn, PENCIL),
        lines(_apart(move, scale), STITCHES),
        lines(move.cut, marks.CUTTING_LINE, _OVERSHOOT),
    ]
    size = right - left + 2 * _OVERSHOOT, bottom - top + 2 * _OVERSHOOT
    return Panel(*size, [Group(items, _OVERSHOOT - left, _OVERSHOOT - top)])


def _apart(move: Move, scale: float) -> list[Line]:
    """The stitching, moved away from a cut beside it where the two would run together on the page."""
    lines = []
    for stitched in move.stitched:
        (dx, dy), (x, y) = heading(stitched), stitched[0]
        parallel = (line for line in move.cut or move.drawn if abs(heading(line)[0] * dy - heading(line)[1] * dx) < 1e-3)
        distance = min(((y - v) * dx - (x - u) * dy for (u, v), _ in parallel), key=abs, default=0)
        more = distance * max(0, 0.9 / abs(distance * scale) - 1) if abs(distance) > 1e-3 else 0
        start, end = moved(_longer(stitched, -abs(more)), -dy * more, dx * more)
        lines.append((start, end))
    return lines


def _layers(desk: Desk, layers: Sequence[Layer]) -> Iterator[Item]:
    for layer in layers:
        shade = desk.painter.fill(layer.fabric)
        yield Path([layer.points], Style(mix(shade, WHITE, _WRONG_SIDE) if layer.face_down else shade, BLACK, 0.15))


def _longer(line: Points, more: float) -> Points:
    (x1, y1), (x2, y2) = line
    dx, dy = heading(((x1, y1), (x2, y2)))
    return (x1 - dx * more, y1 - dy * more), (x2 + dx * more, y2 + dy * more)


def _card(desk: Desk, step: Step) -> Card:
    part, batch = step.product, Batch(step)
    taken = wording.pieces(Counter(desk.catalog.label(take.part) for take in step.takes))
    source = f"Use {taken}." if step.times == 1 else f"Sew it {wording.times(step.times)}, each time with {taken}."
    scale = min(_UNIT / min(part.width, part.height), 1.6 * _UNIT / max(part.width, part.height))
    figure = sewn_figure(desk, step, desk.catalog.upright(part), scale, with_arrows=True)
    return Card(wording.title(desk, batch), figure, [" ".join([source, *wording.remarks(desk, batch)])])
