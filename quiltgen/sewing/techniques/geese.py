"""Flying geese, four at a time, from one large square and four small ones."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from quiltgen.model.colors import Fabric
from quiltgen.model.shapes import rectangle
from quiltgen.model.translation import N_, _
from quiltgen.sewing.cutting.blanks import shortcut_square
from quiltgen.sewing.cutting.cut_sizes import TO_HALVE, TO_QUARTER, CutSizes
from quiltgen.sewing.parts import Part
from quiltgen.sewing.steps import Action, Layer, Made, Shortcut, Step, Technique
from quiltgen.sewing.techniques.shared import squaring_up, stitching_beside
from quiltgen.sewing.units import cornered

_LINES_OF_STITCHING = 6


def four_at_a_time(sizes: CutSizes, unit: Part, count: int) -> list[Step]:
    """Return the step for geese with one sky fabric, if four or more are needed. It leaves at most one spare."""
    look = cornered(unit)
    if count < 4 or not look or not look.is_goose or look.corners[0].fabric != look.corners[1].fabric:
        return []
    goose, sky, height = look.base, look.corners[0].fabric, min(unit.width, unit.height)
    large = sizes.square_for_unit(max(unit.width, unit.height), TO_QUARTER, goose)
    small = sizes.square_for_unit(height, TO_HALVE, sky)
    if not (sizes.is_within_fabric(large, goose) and sizes.is_within_fabric(small, sky)):
        return []
    takes, made = (shortcut_square(sizes, goose, large), *[shortcut_square(sizes, sky, small)] * 4), (Made(unit, 4),)
    times, title, trim = (count + 1) // 4, N_("Flying geese, four at a time"), squaring_up(sizes)
    actions = partial(_actions, sizes, goose, large, sky, small)
    return [Shortcut(times, takes, made, _LINES_OF_STITCHING, Technique.FOUR_GEESE, title, actions, trim=trim)]


def _actions(
    sizes: CutSizes, goose: Fabric, large: float, sky: Fabric, small: float, names: Sequence[str]
) -> Iterator[Action]:
    """Yield the instructions. `names` are those of the large square and then of the small ones."""
    seam, far = sizes.quilt.size.seam, large - small
    squares = (
        Layer(goose, rectangle(0, 0, large, large)),
        *(Layer(sky, rectangle(at, at, small, small), face_down=True) for at in (0, far)),
    )
    diagonal = (0, 0), (large, large)
    # The heart that each half becomes, with its point down.
    reach, ear = large / math.sqrt(2), small / math.sqrt(2)
    heart = (
        Layer(goose, ((-reach, 0), (reach, 0), (0, reach))),
        *(
            Layer(sky, ((side * reach, 0), (side * (reach - ear), -ear), (side * (reach - 2 * ear), 0)))
            for side in (-1, 1)
        ),
    )
    third = Layer(sky, ((0, reach), (-ear, reach - ear), (0, reach - 2 * ear), (ear, reach - ear)), face_down=True)
    upright = (0, reach), (0, reach - 2 * ear)
    words = _(
        "Draw a diagonal on the wrong side of four small {small} squares. Lay two in opposite corners of a large "
        "{large} square, right sides together; they overlap. Sew {seam} from the line, on both sides of it."
    )
    stitched = stitching_beside(diagonal, sizes.seam)
    yield Action(words.format(large=names[0], small=names[1], seam=seam), squares, (diagonal,), stitched)
    yield Action(_("Cut on the drawn line. On both halves, press the small triangles away from the large one."), heart)
    words = _(
        "Lay another small square on the large triangle's corner in each half, right sides together. Sew {seam} "
        "from its line, on both sides of it, and cut on the line. Each half gives two flying geese."
    )
    yield Action(
        words.format(seam=seam), (*heart, third), (upright,), stitching_beside(upright, sizes.seam), (upright,)
    )
