"""A medallion to start from: one block in the middle, and borders around it."""

from dataclasses import replace

from quiltgen.design.blank import blank_pattern
from quiltgen.design.editing.colors import background, fabrics_for
from quiltgen.design.editing.strips import PLAIN_STYLE, styled_border
from quiltgen.formats.pattern.library import library_block
from quiltgen.model.blocks import Grid, Placement
from quiltgen.model.borders import Border
from quiltgen.model.colors import Fabric
from quiltgen.model.lengths import Length, Size, System, round_nearest
from quiltgen.model.pattern import Pattern
from quiltgen.model.sizing import measure

# From the inside out: each border's style, its color, and its width in eighths of the center. With these widths, the
# units fit without spacers.
_BORDERS = (
    (PLAIN_STYLE, "gold", 1),
    ("geese", "teal", 2),
    (PLAIN_STYLE, "red", 1),
    ("sawtooth", "navy", 2),
    (PLAIN_STYLE, "sage", 2),
)


def usual_side(block: str, system: System) -> Length:
    """Return a size near the usual one at which a block's patches lie on ruler marks, or else the usual one.

    Sizes that the borders' units fit without spacers come first.
    """
    step = system.pick(0.5, 1 / 4)
    usual = round(system.pick(40, 16) / step)
    counts = sorted(range(usual - 16, usual + 17), key=lambda count: (count % 8 != 0, abs(count - usual)))
    sides = [Length(round(count * step, 6), system) for count in counts]
    return next((side for side in sides if not measure(medallion(block, side, block, False)).notes), sides[0])


def center_shades(block: str) -> list[str]:
    """Return the shade that each slot of a library block gets in a new medallion."""
    pattern = medallion(block, Length(400, System.METRIC), block, False)
    return [pattern.shade(fabric) for fabric in pattern.center.entries[0][0].fabrics]


def medallion(name: str, side: Length, block: str, has_borders: bool) -> Pattern:
    """Return a quilt around one block of the library, in the colors of an empty quilt."""
    pattern, entry = blank_pattern(name, side, side, Size(side)), library_block(block)
    center = Placement(entry.block, fabrics_for(entry.slots, pattern.palette, background(pattern)))
    pattern, step = replace(pattern, center=Grid.of(((center,),))), side.system.pick(0.5, 1 / 4)
    eighth = max(2 * step, round_nearest(side.mm / 8, step))
    borders = (
        styled_border(pattern, Border.plain(Fabric(color), Length(round(eighths * eighth, 6), side.system)), style)
        for style, color, eighths in _BORDERS
    )
    return replace(pattern, borders=tuple(borders)) if has_borders else pattern
