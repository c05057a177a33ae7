"""The search for a layout on the bolt or on one piece: plain strips, unless something else is worth its saving."""

import math
from collections.abc import Iterator
from functools import partial

from quiltgen.sewing.buying.cutting_effort import effort
from quiltgen.sewing.buying.filling import (
    StripEnd,
    fill_fabric,
    fill_strip,
    in_any_way,
    lying,
    lying_or_standing,
    most_times,
    orders,
)
from quiltgen.sewing.buying.layout import (
    TALLEST_STRIP,
    CuttingLayout,
    Run,
    Wanted,
    area_of,
    fitting,
    how_many,
    tallest_first,
    ways_within,
    without,
)
from quiltgen.sewing.buying.plain_strips import plain_layouts
from quiltgen.sewing.buying.prices import Owned, Price, Shop
from quiltgen.sewing.stock import FabricSize

MOST_SIZES_SEARCHED = 24  # so many sizes fill each other's gaps, and a longer search gains little
# Saving one step matters more in a small amount than in yards of fabric, where effort weighs up to this much more.
_STEPS_OF_A_SMALL_AMOUNT, _GREATEST_WEIGHT_OF_EFFORT = 3, 3
_STEPS_OF_A_LARGE_AMOUNT = 16  # from 2 yd on, the simpler searches add nothing to the one that tries any way
_MOST_OPENING_PIECES, _MOST_OPENING_STRIPS = 4, 4  # that are tried as the first strips of one piece of fabric


def on_the_bolt(wanted: Wanted, width: float, price: Price) -> CuttingLayout:
    """Return the layout whose cost and effort together are least. Every piece must fit the width."""
    if not wanted:
        return CuttingLayout()

    def burden(layout: CuttingLayout) -> tuple[bool, float, float, int]:
        cost = price.cost(layout.length)  # a piece at hand that will do costs nothing, and is worth any effort
        return cost > 0, round(cost / price.step + weight * effort(layout, width), 6), layout.length, layout.strip_count

    least, found = price.cost(area_of(wanted) / width), list[CuttingLayout]()
    weight = min(max(1, least / price.step / _STEPS_OF_A_SMALL_AMOUNT), _GREATEST_WEIGHT_OF_EFFORT)
    thrifty = partial(_thrifty_layouts, is_large_amount=least >= _STEPS_OF_A_LARGE_AMOUNT * price.step)
    for search in (plain_layouts, _filled_layouts, thrifty):
        found += search(wanted, width)
        if min(price.cost(layout.length) for layout in found) <= least:
            break
    return min(dict.fromkeys(found), key=burden)


def _filled_layouts(wanted: Wanted, width: float) -> Iterator[CuttingLayout]:
    """Yield layouts in which the end of each strip takes smaller pieces."""
    bolt = FabricSize(width, math.inf)
    has_lengths = any(ways_within(piece, *bolt)[0].height > TALLEST_STRIP for piece in wanted)
    for number, order in enumerate(orders(wanted)):
        ends = [StripEnd.LEFT_OVER, StripEnd.WHOLE_PILES, StripEnd.TRIMMED] if number == 0 else [StripEnd.TRIMMED]
        for end in [*ends, StripEnd.SPLIT] if has_lengths else ends:
            yield from (fill_fabric(order, bolt, strips, end) for strips in (lying, lying_or_standing))


def _thrifty_layouts(wanted: Wanted, width: float, is_large_amount: bool) -> Iterator[CuttingLayout]:
    """Yield layouts in which the ends of wide strips are cut into narrower ones."""
    bolt = FabricSize(width, math.inf)
    for order in orders(wanted) if len(wanted) <= MOST_SIZES_SEARCHED else ():
        if not is_large_amount:
            yield from (fill_fabric(order, bolt, strips, StripEnd.SPLIT) for strips in (lying, lying_or_standing))
            yield fill_fabric(order, bolt, in_any_way, StripEnd.TRIMMED)
        yield fill_fabric(order, bolt, in_any_way, StripEnd.SPLIT)


def all_on_one_piece(wanted: Wanted, size: FabricSize, step: float) -> CuttingLayout | None:
    """Return the easiest layout that is found for all the pieces on fabric of this size, or None."""
    if area_of(wanted) > size.width * size.length + 1 or fitting(wanted, size) != wanted:
        return None
    layout = on_the_bolt(wanted, size.width, Owned(size.length, step))
    if size.holds(0, layout.length):
        return layout
    searched = orders(wanted) if len(wanted) <= MOST_SIZES_SEARCHED else ()
    return next((layout for order in searched if (layout := fullest(order, size)).pieces == wanted), None)


def fullest(wanted: Wanted, size: FabricSize) -> CuttingLayout:
    """Return the layout that is found to put most fabric of one piece to use, with at least one of the first piece."""
    found = [fill_fabric(wanted, size, strips, StripEnd.SPLIT) for strips in (lying, lying_or_standing, in_any_way)]
    pieces = list(wanted)[:_MOST_OPENING_PIECES]
    for height in {way.height for piece in pieces for way in ways_within(piece, *size)}:
        strip = fill_strip(wanted, size.width, height, StripEnd.SPLIT)
        for times in range(1, min(_MOST_OPENING_STRIPS, most_times(strip, wanted, size.length)) + 1):
            left, below = without(wanted, strip.pieces, times), FabricSize(size.width, size.length - times * height)
            others = (fill_fabric(left, below, strips, StripEnd.SPLIT) for strips in (lying, lying_or_standing))
            found += [tallest_first([Run(strip, times), *layout.runs]) for layout in others]
    with_first = (layout for layout in dict.fromkeys(found) if pieces[0] in layout.pieces)
    return min(with_first, key=lambda layout: (-round(layout.area), effort(layout, size.width, is_on_precuts=True)))


def on_one_piece(wanted: Wanted, size: FabricSize, shop: Shop) -> Iterator[CuttingLayout]:
    """Yield ways to cut from one piece of fabric: one that holds all that fits it, or several that hold a part."""
    wanted = fitting(wanted, size)
    if (whole := all_on_one_piece(wanted, size, shop.step)) is not None:
        yield whole
        return
    first = _fullest_strips(on_the_bolt(wanted, size.width, shop), size.length)
    below = FabricSize(size.width, size.length - first.length)
    left = fitting(without(wanted, first.pieces), below)
    yield tallest_first(first.runs + _fullest_strips(on_the_bolt(left, size.width, shop), below.length).runs)
    for order in orders(left) if left else ():
        yield tallest_first(first.runs + fill_fabric(order, below, lying_or_standing, StripEnd.SPLIT).runs)
    for order in orders(wanted) if wanted else ():
        yield fill_fabric(order, size, lying, StripEnd.SPLIT)


def _fullest_strips(layout: CuttingLayout, length: float) -> CuttingLayout:
    """Return as many of a layout's strips as a length holds, choosing those with the least waste."""
    taken = {}
    for strip, times in sorted(layout.runs, key=lambda run: -round(run.strip.area / run.strip.height, 3)):
        taken[strip] = min(times, how_many(strip.height, length))
        length = max(0, length - taken[strip] * strip.height)
    return CuttingLayout(tuple(Run(strip, taken[strip]) for strip, _times in layout.runs if taken[strip]))
