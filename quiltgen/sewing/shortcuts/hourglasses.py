"""Hourglasses, two at a time, from pairs of untrimmed half-square units."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from quiltgen.model.colors import Fabric
from quiltgen.model.shapes import Points, moved, rectangle
from quiltgen.sewing.bench import TO_HALVE, TO_QUARTER, Bench
from quiltgen.sewing.parts import Part, Take
from quiltgen.sewing.shortcuts.half_squares import from_squares
from quiltgen.sewing.shortcuts.shared import beside, in_pairs, squaring_up
from quiltgen.sewing.steps import Layer, Made, Move, Step
from quiltgen.sewing.units import hourglass

# By the number of hourglasses that one pair gives.
_TITLES = {2: "Hourglasses, two at a time", 1: "Hourglasses, one alone"}
_SEWING = {
    2: "Draw the diagonal that crosses the seam. Sew {seam} from the line, on both sides of it.",
    1: "Draw the diagonal that crosses the seam. Sew {seam} from the line, on one side only.",
}
_CUTTING = {
    2: "Cut on the drawn line, which gives two hourglasses.",
    1: "Cut on the drawn line. The loose halves are spare.",
}


def from_half_squares(bench: Bench, unit: Part, count: int) -> list[Step]:
    if not (fabrics := hourglass(unit)):
        return []
    side = bench.square_for(unit.width, TO_QUARTER)
    if not bench.gives_large_square(side, side, *fabrics):
        return []
    first, second, third, fourth = fabrics
    # The two that come from one pair are mirror images, which are alike only where opposite fabrics are.
    if (first != third and second != fourth) or second == third or first == second:
        return []
    times, each = in_pairs(count)
    halved = side - TO_HALVE * bench.seam
    halves = {frozenset(pair): _large_unit(bench, pair, halved) for pair in ((first, second), (third, fourth))}
    lower, upper = halves[frozenset((first, second))], halves[frozenset((third, fourth))]
    steps = []
    for large, needed in Counter([lower, upper] * times).items():
        one, other = (patch.fabric for patch in large.patches)
        steps.append(from_squares(bench, large, (one, other), side, needed))
    takes, made = (Take(lower), Take(upper)), (Made(unit, each),)
    how = partial(_moves, bench, fabrics, halved + 2 * bench.seam, each)
    return [*steps, Step("hourglass", times, takes, made, each, title=_TITLES[each], how=how, trim=squaring_up(bench))]


def _moves(bench: Bench, fabrics: tuple[Fabric, ...], size: float, hourglasses: int) -> Iterator[Move]:
    first, second, third, fourth = fabrics
    rising, diagonal = _triangles(size), ((0, 0), (size, size))
    below = Layer(first, rising[0]), Layer(second, rising[1])
    above = Layer(fourth, rising[0], face_down=True), Layer(third, rising[1], face_down=True)
    apart = tuple(layer._replace(points=moved(layer.points, 0.2 * size, 0.2 * size)) for layer in above)
    pair = "two of {0}" if {first, second} == {third, fourth} else "{0} and {1}"
    words = f"Lay {pair} right sides together, seam on seam, so that each fabric faces a different one."
    yield Move(words, (*below, *apart))
    stitched = beside(diagonal, bench.seam)[:hourglasses]
    yield Move(_SEWING[hourglasses].format(seam=bench.quilt.size.seam), above, (diagonal,), stitched)
    yield Move(_CUTTING[hourglasses], above, (), stitched, (diagonal,))


def _triangles(side: float) -> tuple[Points, Points]:
    top_left, top_right, bottom_right, bottom_left = rectangle(0, 0, side, side)
    return (top_left, top_right, bottom_left), (bottom_right, bottom_left, top_right)


def _large_unit(bench: Bench, fabrics: tuple[Fabric, Fabric], side: float) -> Part:
    halves = zip(_triangles(side), fabrics, strict=True)
    return bench.sewn([Take(Part(next(bench.numbers), points, fabric)) for points, fabric in halves], side, side)
