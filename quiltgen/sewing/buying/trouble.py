"""What a layout must save to be taken instead of plain strips."""

import math

from quiltgen.sewing.buying.cut_order import parting_cuts
from quiltgen.sewing.buying.layout import Layout, Strip

TALLEST_STRIP = 420.0  # a piece may stand on end in a strip up to this tall, as sashing often does
_FOR_A_LONG_CUT, _FOR_A_NUMBERED_LINE, _FOR_A_STACKED_GROUP = 1.0, 0.5, 0.2


def trouble(layout: Layout) -> float:
    """In the steps by which a shop sells. Strips that are cut alike are learned once, and so count once."""
    long_cuts = sum(times for strip, times in layout.runs if strip.height > TALLEST_STRIP)
    return round(long_cuts * _FOR_A_LONG_CUT + sum(_of_strip(strip) for strip, _ in layout.runs), 6)


def _of_strip(strip: Strip) -> float:
    stacked = sum(batch.rows > 1 or batch.y > 0 for batch in strip.batches)
    lines = len(parting_cuts(strip, math.inf)) if stacked else 0
    return stacked * _FOR_A_STACKED_GROUP + lines * _FOR_A_NUMBERED_LINE
