"""The disappearing nine-patch: nine equal squares are sewn into a nine-patch, which is cut into four quarters."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from quiltgen.model.colors import Fabric
from quiltgen.model.shapes import rectangle
from quiltgen.model.translation import N_, _
from quiltgen.sewing.cutting.blanks import shortcut_square
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.parts import Part
from quiltgen.sewing.steps import Action, Layer, Made, Shortcut, Step, Technique
from quiltgen.sewing.units import NinePatchQuarter, nine_patch_quarter

_SEAMS = 8


def can_be_sewn_whole(sizes: CutSizes, quarter: NinePatchQuarter) -> bool:
    """Whether the squares for a quarter can be measured exactly, fit their fabrics, and may be turned."""
    side, fabrics = quarter.square + 2 * sizes.seam, (quarter.corner, quarter.side, quarter.center)
    is_measurable = all(sizes.can_measure(side, fabric) for fabric in fabrics)
    return is_measurable and sizes.is_within_fabric(side, *fabrics) and sizes.upright_fabrics.isdisjoint(fabrics)


def cut_in_four(sizes: CutSizes, part: Part, count: int) -> list[Step]:
    """Return the step that makes quarters four at a time. One or two more are quicker to sew patch by patch."""
    quarter, times = nine_patch_quarter(part, sizes.seam), (count + 1) // 4
    if not times or not quarter or not can_be_sewn_whole(sizes, quarter):
        return []
    outer_row = quarter.corner, quarter.side, quarter.corner
    fabrics = (*outer_row, quarter.side, quarter.center, quarter.side, *outer_row)
    side = round(quarter.square + 2 * sizes.seam, 5)
    takes, actions = tuple(shortcut_square(sizes, f, side) for f in fabrics), partial(_actions, sizes, fabrics, side)
    title = N_("Disappearing nine-patch")
    return [Shortcut(times, takes, (Made(part, 4),), _SEAMS, Technique.DISAPPEARING_NINE_PATCH, title, actions)]


def _actions(sizes: CutSizes, fabrics: Sequence[Fabric], side: float, names: Sequence[str]) -> Iterator[Action]:
    """Yield the instructions. `fabrics` and `names` are those of the nine squares, row by row."""
    seam, places = sizes.seam, list(product(range(3), repeat=2))
    apart, whole = 1.12 * side, 3 * side - 4 * seam
    loose = (Layer(f, rectangle(x * apart, y * apart, side, side)) for f, (y, x) in zip(fabrics, places, strict=True))
    if len(set(fabrics)) == 1:
        words = _("Lay out nine {center} squares in three rows of three.")
    else:
        words = _("Lay out nine squares: {corner} in the corners, {side} at the sides, and {center} in the center.")
    yield Action(words.format(corner=names[0], side=names[1], center=names[4]), tuple(loose))
    lines = 0, side - seam, 2 * side - 3 * seam, whole
    sewn = tuple(
        Layer(fabric, rectangle(lines[x], lines[y], lines[x + 1] - lines[x], lines[y + 1] - lines[y]))
        for fabric, (y, x) in zip(fabrics, places, strict=True)
    )
    words = _(
        "Sew the squares into rows. Press the top and bottom rows inward, and the middle row outward. Join the rows, "
        "and press outward. The nine-patch measures {size}."
    )
    yield Action(words.format(size=sizes.system.about(whole, whole)), sewn)
    middles = ((whole / 2, 0), (whole / 2, whole)), ((0, whole / 2), (whole, whole / 2))
    words = _("Cut in half both ways, {half} from the seams around the center square, to make four quarters.")
    yield Action(words.format(half=sizes.system.show_cut(side / 2 - seam)), sewn, cut=middles)
