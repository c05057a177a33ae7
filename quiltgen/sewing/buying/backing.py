"""The backing and the batting."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from quiltgen.model.dimensions import Dimensions
from quiltgen.model.lengths import EPSILON, round_down, round_up
from quiltgen.sewing.buying.prices import Shop

_SMALL_QUILT = 1000.0
_ROOM_TO_STRAIGHTEN = 7.5, 3  # a margin this wide can spare what straightening takes
_WIDER_BOLTS = (112, 44), (275, 108)


class Backing(NamedTuple):
    """The batting has the same width and height."""

    width: float
    height: float
    margin: float  # beyond each side of the top
    fabric_width: float
    panels: int
    panel_length: float
    buy: float

    def to_json(self) -> dict[str, object]:
        return self._asdict()


def usual_margin(size: Dimensions) -> float:
    is_small = max(size.width, size.height) <= _SMALL_QUILT + EPSILON
    return size.system.pick(5, 2) if is_small else size.system.pick(10, 4)


def backing_seam(size: Dimensions) -> float:
    """Wider than the top's, so that it lies flat when it is pressed open."""
    return max(size.seam.mm, size.system.pick(1.25, 1 / 2))


def backing(size: Dimensions, fabric_width: float, margin: float | None, shop: Shop) -> Backing:
    """Unless a margin is given, it is narrower than usual where that saves a length."""
    ways = _ways(size, fabric_width, margin, shop)
    return min(ways, key=lambda way: (way.buy, way.panels, -way.margin, way.panel_length))


def with_fewer_seams(size: Dimensions, chosen: Backing, margin: float | None, shop: Shop) -> list[Backing]:
    """From the wider fabrics that shops sell, as far as each saves a seam."""
    found = [chosen]
    for widths in _WIDER_BOLTS:
        wider = backing(size, size.system.pick(*widths), margin, shop)
        if wider.fabric_width > chosen.fabric_width and wider.panels < found[-1].panels:
            found.append(wider)
    return found[1:]


def _ways(size: Dimensions, fabric_width: float, given: float | None, shop: Shop) -> Iterator[Backing]:
    """With the lengths running down the quilt or across it."""
    seams, step = 2 * backing_seam(size), size.system.step

    def covering(side: float, margin: float) -> float:
        return round_up(side + 2 * margin - 1e-4, step)

    for across, along in ((size.width, size.height), (size.height, size.width)):
        margin = given or usual_margin(size)
        panels = max(1, math.ceil((covering(across, margin) - seams) / (fabric_width - seams) - EPSILON))
        choices = [(panels, margin)]
        one_fewer = round_down((panels - 1) * (fabric_width - seams) + seams, step)
        narrower = round_down((one_fewer - across) / 2 + 1e-4, step)
        if not given and narrower >= size.system.pick(5, 2) - EPSILON:
            choices.append((panels - 1, narrower))
        for panels, margin in choices:
            width, height, length = (covering(side, margin) for side in (size.width, size.height, along))
            has_room = not given and margin >= size.system.pick(*_ROOM_TO_STRAIGHTEN) - EPSILON
            buy = shop.bare_cost(panels * length) if has_room else shop.cost(panels * length)
            yield Backing(width, height, margin, fabric_width, panels, length, buy)
