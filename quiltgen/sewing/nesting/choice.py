"""Chooses how one fabric's templates are laid out: in the easiest way of those that take least of it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from quiltgen.model.colors import Fabric
from quiltgen.model.errors import InputError
from quiltgen.model.lengths import System
from quiltgen.model.shapes import placed
from quiltgen.sewing.buying.layout import TALLEST_STRIP
from quiltgen.sewing.buying.prices import Shop
from quiltgen.sewing.buying.yardage import Yardage, yardage
from quiltgen.sewing.convex import convex_corners
from quiltgen.sewing.cuts import Cut, Tracing, Use
from quiltgen.sewing.nesting.nests import Nest, Nests, Room, Traceable, area_of, way_of
from quiltgen.sewing.nesting.rows import in_rows
from quiltgen.sewing.nesting.runs import MOST_KINDS_OF_END, in_pairs, in_runs, singly
from quiltgen.sewing.stock import Stock

_WORTH_NESTING = 0.95  # of the fabric that the simpler layout takes
_TALLEST_NEST = 1.5 * TALLEST_STRIP  # about what lies on a table at once


def traced_cuts(
    fabric: Fabric,
    stock: Stock,
    shop: Shop,
    wanted: Sequence[Traceable],
    use: Use = Use.TRACE,
    others: Sequence[Cut] = (),
) -> list[Cut]:
    """Return the rectangles that give the wanted pieces from the fabric, or from each of its prints.

    `others` are the fabric's other cuts.
    """
    return cut_alike({fabric: others}, stock, shop, wanted, use)[fabric]


def cut_alike(
    fabrics: Mapping[Fabric, Sequence[Cut]],
    stock: Stock,
    shop: Shop,
    wanted: Sequence[Traceable],
    use: Use = Use.TRACE,
    ruler_seam: float = 0,
) -> dict[Fabric, list[Cut]]:
    """Return the rectangles for several fabrics, given with their other cuts: the same for all, unless that costs more.

    With the seam allowance as `ruler_seam`, a ruler may replace a template.
    """
    choices = _choices(tuple(wanted), stock, shop.system, ruler_seam)

    def cuts(fabric: Fabric, choice: int) -> list[Cut]:
        return [_cut(fabric, stock, wanted, use, nest, times) for nest, times in choices[choice].items()]

    def cost(fabric: Fabric, choice: int) -> float:
        others = [cut for cut in fabrics[fabric] if min(cut.length, cut.height) <= stock.width]  # or refused later
        try:
            return _cost(yardage(fabric, cuts(fabric, choice) + others, stock, shop))
        except InputError:  # a strip along a piece at hand may be longer than the bolt is wide
            return math.inf

    def cheapest(fabric: Fabric) -> list[int]:
        costs = [cost(fabric, choice) for choice in range(len(choices))]
        return [choice for choice, each in enumerate(costs) if each == min(costs)]

    allowed = {fabric: cheapest(fabric) if len(choices) > 1 else [0] for fabric in fabrics}
    votes = Counter(choice for own in allowed.values() for choice in own)
    return {fabric: cuts(fabric, max(own, key=votes.__getitem__)) for fabric, own in allowed.items()}


def _cost(needed: Yardage) -> int:
    """Return the area of what is bought."""
    precuts = needed.sources.precuts
    of_precuts = precuts.needed * math.prod(precuts.size.usable) if precuts else 0
    return round(needed.sources.buy * needed.stock.width + of_precuts)


def _cut(fabric: Fabric, stock: Stock, wanted: Sequence[Traceable], use: Use, nest: Nest, times: int) -> Cut:
    traced = []
    for way, left, top in nest.laid:
        own, at = wanted[way.kind], (left + way.x, top + way.y, way.degrees)
        line = placed(own.outline, *at) if own.margin else placed(way.room, left, top)
        traced.append(Tracing(own.shape, line, way.kind, *at))
    ((kind, _count),) = Counter(each.kind for each in traced).most_common(1)
    return Cut(
        fabric,
        nest.width,
        nest.height,
        times * stock.lots,
        use,
        wanted[kind].shape,
        patches=times * stock.lots * len(traced),
        patches_each=len(traced),
        traced=tuple(traced),
        nesting=nest.nesting,
        ruler=nest.ruler,
        upright=wanted[kind].turn is not None,
        prints=stock.prints,
    )


@lru_cache(maxsize=64)  # a scrap quilt cuts the same pieces from many fabrics
def _choices(wanted: tuple[Traceable, ...], stock: Stock, system: System, ruler_seam: float) -> list[Nests]:
    """Return the different ways to lay out all the templates, the easiest to follow first."""
    by_room: defaultdict[Room, dict[int, Traceable]] = defaultdict(dict)
    for kind, each in enumerate(wanted):
        by_room[_room(each, stock, system)][kind] = each
    found = []
    for layouts in zip(*(_layouts(kinds, room, stock, ruler_seam) for room, kinds in by_room.items()), strict=True):
        if (nests := {nest: times for layout in layouts for nest, times in layout.items()}) not in found:
            found.append(nests)
    return found


def _room(wanted: Traceable, stock: Stock, system: System) -> Room:
    """Return the precut or the piece at hand if the template fits that, and else the bolt."""
    way = way_of(0, wanted, wanted.turn or 0)
    if size := stock.planned_for:
        room = Room(size.width, size.length, system)
        if room.holds(way.width, way.height) or (not stock.one_way and room.holds(way.height, way.width)):
            return room
    return Room(stock.width, math.inf, system)


def _layouts(kinds: dict[int, Traceable], room: Room, stock: Stock, ruler_seam: float) -> Iterator[Nests]:
    """Yield the same number of layouts for any room: with its strips across and then along it, and in small pieces."""
    # On a precut, row ends come from the slanted waste at once, which may spare a whole strip of every print.
    may_turn = room.height < math.inf and not stock.one_way
    for each_room in (room, Room(room.height, room.width, room.system) if may_turn else room):
        fitting = {kind: each for kind, each in kinds.items() if _can_nest(each, each_room, stock)}
        straight = {kind: each for kind, each in fitting.items() if _has_straight_cuts(each)}
        # A shape that is needed once has a rectangle of its own, but a few such may go with the strips of others.
        shapes = Counter(each.shape for each in straight.values() for _piece in range(min(2, each.wanted)))
        if not 0 < list(shapes.values()).count(1) <= min(len(shapes) - 1, MOST_KINDS_OF_END):
            straight = {kind: each for kind, each in straight.items() if shapes[each.shape] > 1}
        for with_ends, tallest in (
            (room.height < math.inf, None),
            (True, TALLEST_STRIP / 2),
            (True, TALLEST_STRIP),
            (True, _TALLEST_NEST),
        ):
            nests = Counter(_runs(tuple(straight.items()), each_room, ruler_seam, with_ends))
            for kind, each in kinds.items():
                if kind not in straight:
                    simple = singly(kind, each, room)
                    dense = (
                        in_rows(kind, each, each_room, tallest)
                        if tallest and kind in fitting and each.wanted > 1
                        else {}
                    )
                    nests.update(dense if dense and _is_denser(dense, simple, room) else simple)
            yield nests
    pairs = (singly(*each, room) if stock.item else in_pairs(*each, room) for each in kinds.items())
    yield {nest: times for nests in pairs for nest, times in nests.items()}


@lru_cache(maxsize=16)
def _runs(kinds: tuple[tuple[int, Traceable], ...], room: Room, ruler_seam: float, with_ends: bool) -> Nests:
    return in_runs(dict(kinds), room, ruler_seam, with_ends)


def _is_denser(dense: Nests, simple: Nests, room: Room) -> bool:
    """Whether nests take clearly less fabric than a rectangle for each piece, the ends of those strips included."""
    ((single, count),) = simple.items()
    across = max(1, room.width // single.width)
    return area_of(dense) < _WORTH_NESTING * count * single.height * (
        room.width / across if count > across else single.width
    )


def _can_nest(wanted: Traceable, room: Room, stock: Stock) -> bool:
    """Whether a template fits the room in a way that it may lie. Interfacing is fused to small rectangles."""
    way = way_of(0, wanted, wanted.turn or 0)
    fits = room.holds(way.width, way.height) or (wanted.turn is None and room.holds(way.height, way.width))
    return fits and not (stock.item or stock.interfacing)


def _has_straight_cuts(wanted: Traceable) -> bool:
    """Whether a rotary cutter can cut each of the template's edges straight across a strip."""
    return not (wanted.shape.curve or wanted.margin) and bool(convex_corners(wanted.outline))
