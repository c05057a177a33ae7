"""The picture for one instruction of a shortcut."""

from collections.abc import Iterator, Sequence

from quiltgen.drawing.model import BLACK, Group, Item, Path, Style
from quiltgen.model.colors import WHITE, mix
from quiltgen.model.shapes import Points, bounds, moved
from quiltgen.sewing.public import Action, Layer, Line, heading
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures import marks
from quiltgen.sheets.booklet.figures.marks import PENCIL, STITCHES
from quiltgen.typesetting.flow import Panel

_OVERSHOOT = 1.2  # by which a cutting line runs past the fabric
WRONG_SIDE = 0.62  # how much paler a fabric is on its back


def fitting_scale(width: float, height: float, side: float) -> float:
    """Return the largest scale that keeps the shorter side within `side`, and the longer within 1.4 times that."""
    return min(side / min(width, height), 1.4 * side / max(width, height))


def action_figure(context: BookletContext, action: Action, scale: float) -> Panel:
    """Draw the fabric as it lies on the table, with the lines to draw, to stitch and to cut."""
    layers = [layer._replace(points=moved(layer.points, 0, 0, scale)) for layer in action.layers]
    # A lower square peeps out, to show that it is there. A triangle would seem to be offset on purpose.
    if len(layers) == 2 and layers[0].points == layers[1].points and len(layers[0].points) == 4:
        layers[0] = layers[0]._replace(points=moved(layers[0].points, 0.9, -0.9))
    left, top, right, bottom = bounds(tuple(point for layer in layers for point in layer.points))

    def lines(given: Sequence[Line], style: Style) -> Item:
        return Path([moved(line, 0, 0, scale) for line in given], style, closed=False)

    items = [
        *_layers(context, layers),
        lines(action.drawn, PENCIL),
        lines(_apart(action, scale), STITCHES),
        *marks.cutting_lines([_longer(moved(line, 0, 0, scale), _OVERSHOOT) for line in action.cut]),
    ]
    size = right - left + 2 * _OVERSHOOT, bottom - top + 2 * _OVERSHOOT
    return Panel(*size, [Group(items, _OVERSHOOT - left, _OVERSHOOT - top)])


def _apart(action: Action, scale: float) -> list[Line]:
    """Return the stitching, moved away from a cut beside it where the two would run together on the page."""
    lines = []
    for stitched in action.stitched:
        (dx, dy), (x, y) = heading(stitched), stitched[0]
        parallel = (
            line for line in action.cut or action.drawn if abs(heading(line)[0] * dy - heading(line)[1] * dx) < 1e-3
        )
        distance = min(((y - v) * dx - (x - u) * dy for (u, v), _ in parallel), key=abs, default=0)
        more = distance * max(0, 1.1 / abs(distance * scale) - 1) if abs(distance) > 1e-3 else 0
        start, end = moved(_longer(stitched, -abs(more)), -dy * more, dx * more)
        lines.append((start, end))
    return lines


def _layers(context: BookletContext, layers: Sequence[Layer]) -> Iterator[Item]:
    """Draw the layers of fabric, paler where they lie face down."""
    for layer in layers:
        shade = context.painter.fill(layer.fabric)
        yield Path([layer.points], Style(mix(shade, WHITE, WRONG_SIDE) if layer.face_down else shade, BLACK, 0.15))


def _longer(line: Points, more: float) -> Points:
    """Extend a line at both ends."""
    (x1, y1), (x2, y2) = line
    dx, dy = heading(((x1, y1), (x2, y2)))
    return (x1 - dx * more, y1 - dy * more), (x2 + dx * more, y2 + dy * more)
