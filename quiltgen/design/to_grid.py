"""A pattern as a color grid, to be typed over or repainted. A grid holds colors, not piecing."""

from collections.abc import Mapping

from quiltgen.formats.color_grid import BINDING, BORDER, NEUTRAL, ColorGrid, Entry, LegendEntry, Sheet
from quiltgen.formats.shipped import DEFAULT, shipped_pattern
from quiltgen.model.colors import WHITE, Fabric
from quiltgen.model.pattern import Pattern
from quiltgen.model.spots import Spot, center_spots

HOW_TO = (
    "How to make this layout your own",
    "1. On the Board sheet, each cell is one cell of the quilt. Paint it with the fill tool, or copy a cell onto it.",
    "2. Use the shades on the Colors sheet: copy one of its cells, or use the format painter. To bring in a new "
    "color, add a row there with its name and its main and light shade.",
    "3. The Colors sheet also takes the names of your real fabrics, for the shopping list, and says which color "
    "is the neutral, the border and the binding.",
    "4. On a game board, leave the four * in the center. Keep each 3 × 3 corner and each 4 × 2 side in one color.",
    "5. Numbered cells are the tracks of the dice game. Keep each in the color of its corner.",
    "6. Save, and check the result with: quiltgen verify and the name of this file.",
)


def _marked(pattern: Pattern) -> tuple[Spot, ...]:
    has_center = pattern.games and pattern.rows % 2 == pattern.columns % 2 == 0
    return center_spots(pattern.rows, pattern.columns) if has_center else ()


def typed_grid(pattern: Pattern) -> list[list[str]]:
    """Names alone where a reader will know them, and otherwise with their shade."""
    known, marks = shipped_pattern(DEFAULT).colors, _marked(pattern)

    def word(spot: Spot) -> str:
        if spot in marks:
            return "*"
        fabric = pattern[spot].fabrics[0]
        # On a board the base supplies the tones.
        fabric = Fabric(fabric.color) if marks else fabric
        is_known = fabric.color in known and known[fabric.color].shade(fabric.light) == pattern.shade(fabric)
        return fabric.name if is_known else f"{fabric.name} {pattern.shade(fabric)}"

    return [[word(Spot(row, column)) for column in range(pattern.columns)] for row in range(pattern.rows)]


def painted_grid(pattern: Pattern, numbers: Mapping[Spot, int]) -> ColorGrid:
    entries = {s: Entry(str(numbers.get(s, "")), pattern.shade(pattern[s].fabrics[0])) for s in pattern.spots()}
    entries |= dict.fromkeys(_marked(pattern), Entry("*", WHITE))
    uses = {BINDING: pattern.binding}
    if pattern.borders:
        uses = {BORDER: pattern.borders[-1].fabric, **uses}
    if pattern.neutral:
        uses[NEUTRAL] = Fabric(pattern.neutral)
    legend = tuple(
        LegendEntry(color, tuple("light " * f.light + use for use, f in uses.items() if f.color == color.name))
        for color in pattern.palette
    )
    return ColorGrid((Sheet("Board", entries),), legend)
