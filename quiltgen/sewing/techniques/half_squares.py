"""Half-square units from two squares, sewn before they are cut."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from quiltgen.model.colors import Fabric
from quiltgen.model.shapes import rectangle
from quiltgen.model.translation import N_, _
from quiltgen.sewing.cutting.blanks import shortcut_square
from quiltgen.sewing.cutting.cut_sizes import TO_HALVE, CutSizes
from quiltgen.sewing.parts import Line, Part
from quiltgen.sewing.steps import Action, Layer, Made, Shortcut, Step, Technique
from quiltgen.sewing.techniques.shared import darker_first, in_pairs, squaring_up, stitching_beside
from quiltgen.sewing.units import half_square

_WORTH_A_LARGE_SQUARE = 7  # a last batch of eight leaves no more than one spare
_LARGEST_SQUARE = 46, 18  # the diagonal of a larger one is longer than a ruler
_TITLES = {2: N_("Half-square triangles (HSTs), two at a time"), 1: N_("A single half-square triangle (HST)")}


def two_at_a_time(sizes: CutSizes, unit: Part, count: int) -> list[Step]:
    """Return the steps that make HSTs in pairs, and an odd one alone."""
    if not (fabrics := half_square(unit)):
        return []
    side = sizes.square_for_unit(unit.width, TO_HALVE, *fabrics)
    if not sizes.is_within_fabric(side, *fabrics):
        return []
    # An odd one is sewn alone, so that this way never takes more seams than sewing triangles does.
    batches = filter(None, (count - count % 2, count % 2))
    return [replace(from_squares(sizes, unit, fabrics, side, batch), trim=squaring_up(sizes)) for batch in batches]


def from_squares(sizes: CutSizes, unit: Part, fabrics: tuple[Fabric, Fabric], side: float, count: int) -> Shortcut:
    """Return the step that makes at least `count` untrimmed HSTs from pairs of squares with this side."""
    dark, light = darker_first(sizes, fabrics)
    takes = shortcut_square(sizes, dark, side), shortcut_square(sizes, light, side)
    times, each = in_pairs(count)
    actions = partial(_actions_for_a_pair, sizes, _face_to_face(dark, light, side), side, each)
    return Shortcut(times, takes, (Made(unit, each),), each, Technique.HALF_SQUARES, _TITLES[each], actions)


def eight_at_a_time(sizes: CutSizes, unit: Part, count: int) -> list[Step]:
    """Return the step that makes HSTs in batches of eight, from two large squares each."""
    if count < 8 or not (fabrics := half_square(unit)):
        return []
    side = 2 * sizes.square_for_unit(unit.width, TO_HALVE)
    times = (count + 8 - _WORTH_A_LARGE_SQUARE) // 8
    if side > sizes.system.pick(*_LARGEST_SQUARE) or not sizes.is_within_fabric(side, *fabrics):
        return []
    dark, light = darker_first(sizes, fabrics)
    takes, made = (shortcut_square(sizes, dark, side), shortcut_square(sizes, light, side)), (Made(unit, 8),)
    title = N_("Half-square triangles (HSTs), eight at a time")
    actions = partial(_actions_for_eight, sizes, _face_to_face(dark, light, side), side)
    return [Shortcut(times, takes, made, 4, Technique.EIGHT_HALF_SQUARES, title, actions, trim=squaring_up(sizes))]


def _actions_for_a_pair(
    sizes: CutSizes, layers: tuple[Layer, ...], side: float, units: int, names: Sequence[str]
) -> Iterator[Action]:
    """Yield the instructions for one or two HSTs. `names` are those of the dark square and the light one."""
    diagonal = (0, 0), (side, side)
    stitched = stitching_beside(diagonal, sizes.seam)[:units]
    marking = _(
        "Draw a diagonal on the wrong side of one {light} square. Lay it on one {dark} square, right sides together."
    )
    if units == 2:
        sewing = _("Sew {seam} from the line, on both sides of it.")
        cutting = _("Cut on the drawn line to make two HSTs.")
    else:
        sewing = _("Sew {seam} from the line, on one side only.")
        cutting = _("Cut on the drawn line. The two loose triangles are left over.")
    words = f"{marking.format(dark=names[0], light=names[1])} {sewing.format(seam=sizes.quilt.size.seam)}"
    yield Action(words, layers, (diagonal,), stitched)
    yield Action(cutting, layers, (), stitched, (diagonal,))


def _actions_for_eight(
    sizes: CutSizes, layers: tuple[Layer, ...], side: float, names: Sequence[str]
) -> Iterator[Action]:
    """Yield the instructions for eight HSTs. `names` are those of the dark square and the light one."""
    half = side / 2
    diagonals: tuple[Line, ...] = ((0, 0), (side, side)), ((side, 0), (0, side))
    middles = ((half, 0), (half, side)), ((0, half), (side, half))
    stitched = tuple(line for each in diagonals for line in stitching_beside(each, sizes.seam))
    sewing = _(
        "Draw both diagonals on the wrong side of one {light} square. Lay it on one {dark} square, right sides "
        "together. Sew {seam} from each line, on both sides of it."
    )
    yield Action(sewing.format(dark=names[0], light=names[1], seam=sizes.quilt.size.seam), layers, diagonals, stitched)
    cutting = _(
        "Cut in half vertically and horizontally, {half} from the edges, and then on the drawn lines, to make "
        "eight HSTs."
    )
    yield Action(cutting.format(half=sizes.system.show_cut(half)), layers, (), stitched, (*middles, *diagonals))


def _face_to_face(dark: Fabric, light: Fabric, side: float) -> tuple[Layer, ...]:
    """Return two equal squares as they lie to be sewn, with the light one face down on top."""
    return Layer(dark, rectangle(0, 0, side, side)), Layer(light, rectangle(0, 0, side, side), face_down=True)
