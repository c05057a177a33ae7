"""The backing and the batting."""

import math
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from quiltgen.model.dimensions import Dimensions
from quiltgen.model.lengths import EPSILON, INCH, round_down, round_up
from quiltgen.model.translation import N_
from quiltgen.sewing.buying.layout import how_many
from quiltgen.sewing.buying.prices import Shop
from quiltgen.sewing.stock import FabricSize, Stock

_SMALL_QUILT = 1000.0
# Each pair is centimeters and inches.
_LEAST_MARGIN, _LEAST_MARGIN_AT_HOME = (5, 2), (2.5, 1)
_ROOM_TO_STRAIGHTEN = 7.5, 3  # a margin this wide can spare what straightening takes
_ROUND_FIGURE = 0.5, 1 / 2
_COMMON_WIDTH = 107, 42  # of a bolt that is sold as 112 cm or 44″, without its selvages
_WIDE_BOLTS = ((275, 108), (265, 104)), ((300, 118), (290, 114))  # as each is sold, and as it measures
_BATTING_INCHES = {
    N_("craft"): (36, 45),
    N_("crib"): (45, 60),
    N_("throw"): (60, 60),
    N_("twin"): (72, 90),
    N_("full"): (81, 96),
    N_("queen"): (90, 108),
    N_("king"): (120, 120),
}


class Direction(StrEnum):
    """The way in which the backing's lengths, and the seams between them, run on the quilt."""

    DOWN = "down"
    ACROSS = "across"


class Backing(NamedTuple):
    """One way to back the quilt. The batting has the same width and height."""

    width: float
    height: float
    margin: float  # beyond each side of the top
    fabric_width: float  # usable
    panels: int
    panel_length: float
    buy: float
    direction: Direction
    own_panels: int = 0  # how many of the panels come from the piece that the quilter owns
    short: float | None = None  # the length of the other panels, if she owns a piece
    sold_width: float | None = None  # what a shop calls the width of a wide backing

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"direction": self.direction.value}


class BattingPackage(NamedTuple):
    """A size in which batting is sold ready cut. Its name is marked for translation."""

    name: str
    width: float
    height: float


def usual_margin(size: Dimensions) -> float:
    is_small = max(size.width, size.height) <= _SMALL_QUILT + EPSILON
    return size.system.pick(5, 2) if is_small else size.system.pick(10, 4)


def backing_seam(size: Dimensions) -> float:
    """Return the allowance of a seam in the backing. It is wider than the top's, to lie flat when pressed open."""
    return max(size.seam.mm, size.system.pick(1.25, 1 / 2))


def backing(size: Dimensions, stock: Stock, margin: float | None, shop: Shop) -> Backing:
    """Return the way that takes least fabric. Unless a margin is given, it shrinks where that saves a length."""
    margins = (margin,) if margin else _margins(size, _LEAST_MARGIN)
    ways = [_fewest_panels(size, stock, direction, margins, bool(margin), shop) for direction in _directions(stock)]
    best = min(ways, key=lambda way: (way.buy, way.panels, -way.margin, way.panel_length))
    if margin:
        return best
    # Nobody measures a backing in eighths, so it grows to round figures where that takes no more fabric.
    rounder = _ways(size, stock, best.direction, best.margin, False, shop, size.system.pick(*_ROUND_FIGURE))
    costs = best.buy, best.panels, best.own_panels
    return next((way for way in rounder if (way.buy, way.panels, way.own_panels) == costs), best)


def for_quilting_at_home(size: Dimensions, stock: Stock, chosen: Backing, shop: Shop) -> Backing | None:
    """Return a cheaper backing with a smaller margin than a longarm quilter wants: of one length, if that can be.

    Where the fabric is just too narrow for one length, that is of the width which most quilting cotton really has.
    """
    margins, common = _margins(size, _LEAST_MARGIN_AT_HOME), size.system.pick(*_COMMON_WIDTH)
    for fabric in [stock, *([Stock(common, one_way=stock.one_way)] if stock.width < common else [])]:
        ways = (_fewest_panels(size, fabric, direction, margins, False, shop) for direction in _directions(stock))
        if cheaper := [way for way in ways if way.panels == 1 < chosen.panels and way.buy < chosen.buy]:
            return min(cheaper, key=lambda way: (way.buy, -way.margin))
    least = (size.system.pick(*_LEAST_MARGIN),)
    way = _fewest_panels(size, stock, chosen.direction, least, False, shop)
    buy = shop.bare_cost((way.panels - way.own_panels) * way.panel_length)  # the margin gives what straightening takes
    return (
        way._replace(buy=buy)
        if way.panels == chosen.panels and way.margin < chosen.margin and buy < chosen.buy
        else None
    )


def wide_backing(size: Dimensions, stock: Stock, chosen: Backing, margin: float | None, shop: Shop) -> Backing | None:
    """Return the backing from the narrowest wide fabric that needs no seam, or else from one that saves a seam."""
    ways = []
    for sold, usable in _WIDE_BOLTS:
        way = backing(size, Stock(size.system.pick(*usable), one_way=stock.one_way), margin, shop)
        ways.append(way._replace(sold_width=size.system.pick(*sold)))
    best = min(ways, key=lambda way: way.panels)
    return best if chosen.buy and best.panels < chosen.panels else None


def true_width_if_too_narrow(size: Dimensions, chosen: Backing) -> float | None:
    """Return what a wide bolt really measures, if its sold width was given as usable and the backing relies on that."""
    across = chosen.width if chosen.direction is Direction.DOWN else chosen.height
    needed = (across + (chosen.panels - 1) * 2 * backing_seam(size)) / chosen.panels
    for sold, usable in _WIDE_BOLTS:
        is_sold_width = abs(chosen.fabric_width - size.system.pick(*sold)) < INCH
        if chosen.buy and is_sold_width and needed > size.system.pick(*usable) + EPSILON:
            return size.system.pick(*usable)
    return None


def batting_package(chosen: Backing) -> BattingPackage | None:
    """Return the smallest package of batting that is as large as the backing."""
    short, long = sorted((chosen.width, chosen.height))
    packages = (BattingPackage(name, width * INCH, height * INCH) for name, (width, height) in _BATTING_INCHES.items())
    return next((each for each in packages if FabricSize(each.width, each.height).holds(short, long)), None)


def _directions(stock: Stock) -> list[Direction]:
    return [Direction.DOWN] if stock.one_way else list(Direction)


def _margins(size: Dimensions, least: tuple[float, float]) -> tuple[float, ...]:
    """Return the margins from the usual one down to the least, mark by mark."""
    usual, step = usual_margin(size), size.system.step
    steps = round((usual - size.system.pick(*least)) / step)
    return tuple(round(usual - index * step, 6) for index in range(steps + 1))


@lru_cache(maxsize=32)  # a stroke in the studio leaves the size as it is
def _fewest_panels(
    size: Dimensions, stock: Stock, direction: Direction, margins: tuple[float, ...], is_given: bool, shop: Shop
) -> Backing:
    """Return the way with the fewest lengths to buy, then with the fewest seams, then with the widest margin."""
    ways = (way for margin in margins for way in _ways(size, stock, direction, margin, is_given, shop))
    return min(ways, key=lambda way: (way.panels - way.own_panels, way.panels, -way.margin))


def _ways(
    size: Dimensions, stock: Stock, direction: Direction, margin: float, is_given: bool, shop: Shop, unit: float = 0
) -> Iterator[Backing]:
    """Yield the backing with each number of lengths from her own piece. Its sides are whole `unit`s, or else marks."""
    seams, step = 2 * backing_seam(size), size.system.step
    has_room = not is_given and margin >= size.system.pick(*_ROOM_TO_STRAIGHTEN) - EPSILON
    # A roomy margin is added to the top's printed size, so that the two figures agree. A tight one must be there whole.
    sides = (size.system.nearest_mark(side) if has_room else side for side in (size.width, size.height))
    width, height = (round_up(side + 2 * margin - 1e-4, unit or step) for side in sides)
    across, length = (width, height) if direction is Direction.DOWN else (height, width)

    def panels_for(side: float, fabric_width: float) -> int:
        return max(0, math.ceil((side - seams) / (round_down(fabric_width, step) - seams) - EPSILON))

    def way(own: int, own_width: float) -> Backing:
        bought = panels_for(across - own * (round_down(own_width, step) - seams), stock.width)
        buy = shop.bare_cost(bought * length) if has_room else shop.cost(bought * length)
        short = round(bought * length * (1 + shop.spare), 6) if stock.at_hand else None
        fabric_width = stock.width if bought else own_width
        return Backing(width, height, margin, fabric_width, own + bought, length, buy, direction, own, short)

    yield way(0, stock.width)
    if owned := stock.at_hand:
        for piece in [owned, owned.turned] if owned.measured.height and not stock.one_way else [owned]:
            room = piece.sides.length if has_room and piece is owned else piece.usable.length
            if piece.usable.width > 2 * seams:
                most = min(how_many(length, room / (1 + shop.spare)), panels_for(across, piece.usable.width))
                yield from (way(own, piece.usable.width) for own in range(1, most + 1))
