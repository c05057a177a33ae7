"""Flying geese, four at a time, from one large square and four small ones."""

import math
from functools import partial

from quiltgen.model.colors import Fabric
from quiltgen.model.shapes import rectangle
from quiltgen.sewing.bench import TO_HALVE, TO_QUARTER, Bench
from quiltgen.sewing.parts import Part
from quiltgen.sewing.shortcuts.shared import beside, squaring_up
from quiltgen.sewing.steps import Layer, Made, Move, Step
from quiltgen.sewing.units import cornered

_LINES_OF_STITCHING = 6


def four_at_a_time(bench: Bench, unit: Part, count: int) -> list[Step]:
    look = cornered(unit)
    if count < 4 or not look or not look.is_goose or look.corners[0].fabric != look.corners[1].fabric:
        return []
    goose, sky, height = look.base, look.corners[0].fabric, min(unit.width, unit.height)
    large, small = bench.square_for(2 * height, TO_QUARTER), bench.square_for(height, TO_HALVE)
    if not bench.gives_large_square(large, bench.with_seams(2 * height), goose):
        return []
    takes, made = (bench.square(goose, large), *[bench.square(sky, small)] * 4), (Made(unit, 4),)
    times, title = (count + 1) // 4, "Flying geese, four at a time"
    how = partial(_moves, bench, goose, large, sky, small)
    return [Step("geese", times, takes, made, _LINES_OF_STITCHING, title=title, how=how, trim=squaring_up(bench))]


def _moves(bench: Bench, goose: Fabric, large: float, sky: Fabric, small: float) -> tuple[Move, ...]:
    seam, far = bench.quilt.size.seam, large - small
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
    return (
        Move(
            "Draw a diagonal on the back of four small squares {1}. Lay two in opposite corners of a large square {0}, "
            f"right sides together; they overlap. Sew {seam} from the line, on both sides of it.",
            squares,
            (diagonal,),
            beside(diagonal, bench.seam),
        ),
        Move("Cut on the drawn line. On both halves, press the small triangles away from the large one.", heart),
        Move(
            f"Lay another small square in the free corner of each half, right sides together. Sew {seam} from its "
            "line, on both sides of it, and cut on the line. Each half gives two geese.",
            (*heart, third),
            (upright,),
            beside(upright, bench.seam),
            (upright,),
        ),
    )
