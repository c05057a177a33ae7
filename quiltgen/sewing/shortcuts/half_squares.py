"""Half-square units from two squares, sewn before they are cut."""

from dataclasses import replace

from quiltgen.model.colors import Fabric
from quiltgen.model.shapes import rectangle
from quiltgen.sewing.bench import TO_HALVE, Bench
from quiltgen.sewing.parts import Line, Part
from quiltgen.sewing.shortcuts.marking import beside, darker_first, squaring_up
from quiltgen.sewing.steps import Layer, Made, Move, Step
from quiltgen.sewing.units import half_square

_WORTH_A_LARGE_SQUARE = 7  # a last batch of eight leaves no more than one spare
_PAIRING = "Draw {lines} on the back of the {light} square. Lay it on the {dark} square, right sides together."


def two_at_a_time(bench: Bench, unit: Part, count: int) -> list[Step]:
    fabrics, side = half_square(unit), bench.square_for(unit.width, TO_HALVE)
    if not fabrics or not bench.spares_the_precut(side, side, *fabrics):
        return []
    return [replace(step, trim=squaring_up(bench)) for step in from_squares(bench, unit, fabrics, side, count)]


def from_squares(bench: Bench, unit: Part, fabrics: tuple[Fabric, Fabric], side: float, count: int) -> list[Step]:
    dark, light = darker_first(bench, fabrics)
    layers, diagonal = _pair(dark, light, side), ((0, 0), (side, side))
    takes, stitched = (bench.square(dark, side), bench.square(light, side)), beside(diagonal, bench.seam)
    pairing, seam = _PAIRING.format(lines="a diagonal", light=light.label, dark=dark.label), bench.quilt.size.seam
    two = (
        Move(f"{pairing} Sew {seam} from the line, on both sides of it.", layers, (diagonal,), stitched),
        Move("Cut on the drawn line, which gives two units.", layers, (), stitched, (diagonal,)),
    )
    one = (
        Move(f"{pairing} Sew {seam} from the line, on one side only.", layers, (diagonal,), stitched[:1]),
        Move("Cut on the drawn line. The two loose triangles are spare.", layers, (), stitched[:1], (diagonal,)),
    )
    steps = (
        Step(
            "half-square", count // 2, takes, (Made(unit, 2),), 2, title="Half-square units, two at a time", moves=two
        ),
        Step("half-square", count % 2, takes, (Made(unit, 1),), 1, title="Half-square units, one alone", moves=one),
    )
    return [step for step in steps if step.times]


def eight_at_a_time(bench: Bench, unit: Part, count: int) -> list[Step]:
    fabrics, small = half_square(unit), bench.square_for(unit.width, TO_HALVE)
    side, times = 2 * small, (count + 8 - _WORTH_A_LARGE_SQUARE) // 8
    if (
        not fabrics
        or count < 8
        or side > bench.system.pick(46, 18)
        or not bench.spares_the_precut(side, small, *fabrics)
    ):
        return []
    dark, light = darker_first(bench, fabrics)
    diagonals: tuple[Line, ...] = ((0, 0), (side, side)), ((side, 0), (0, side))
    middles = ((small, 0), (small, side)), ((0, small), (side, small))
    layers, stitched = _pair(dark, light, side), tuple(line for each in diagonals for line in beside(each, bench.seam))
    pairing = _PAIRING.format(lines="both diagonals", light=light.label, dark=dark.label)
    moves = (
        Move(
            f"{pairing} Sew {bench.quilt.size.seam} from each line, on both sides of it.", layers, diagonals, stitched
        ),
        Move(
            f"Cut down and across the middle, {bench.show(small)} from the edges, and then on the drawn lines, "
            "which gives eight units.",
            layers,
            (),
            stitched,
            (*middles, *diagonals),
        ),
    )
    takes, title = (bench.square(dark, side), bench.square(light, side)), "Half-square units, eight at a time"
    return [
        Step("half-square-eight", times, takes, (Made(unit, 8),), 4, title=title, moves=moves, trim=squaring_up(bench))
    ]


def _pair(dark: Fabric, light: Fabric, side: float) -> tuple[Layer, ...]:
    return Layer(dark, rectangle(0, 0, side, side)), Layer(light, rectangle(0, 0, side, side), face_down=True)
