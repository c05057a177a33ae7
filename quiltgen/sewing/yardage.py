"""How much to buy, read off the cutting layouts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from quiltgen.model.colors import Fabric
from quiltgen.model.dimensions import Dimensions
from quiltgen.model.lengths import EPSILON, System, round_up
from quiltgen.sewing.cuts import Cut
from quiltgen.sewing.layout import Layout, lay_out

_SMALL_QUILT = 1000.0
_STRAIGHTENING_SHARE = 0.015  # a long run of strips drifts, and is straightened again


@dataclass(frozen=True)
class Scrap:
    """The small piece that will do in place of yardage."""

    width: float
    length: float
    precut: str
    layout: Layout


@dataclass(frozen=True)
class Yardage:
    fabric: Fabric
    cuts: tuple[Cut, ...]
    width: float
    layout: Layout
    buy: float
    scrap: Scrap | None

    def to_json(self) -> dict[str, object]:
        scrap = self.scrap and {"width": self.scrap.width, "length": self.scrap.length, "precut": self.scrap.precut}
        return {
            "fabric": self.fabric.name,
            "width": self.width,
            "length": self.layout.length,
            "buy": self.buy,
            "scrap": scrap,
            "layout": list(self.layout.rectangles()),
        }


@dataclass(frozen=True)
class Backing:
    """The batting has the same width and height."""

    width: float
    height: float
    panels: int
    panel_length: float
    buy: float


def _to_buy(length: float, system: System) -> float:
    straightening = max(system.pick(2.5, 1), length * _STRAIGHTENING_SHARE)
    return round_up(length + straightening, system.pick(10, 4.5))


def yardage(fabric: Fabric, cuts: Sequence[Cut], width: float, system: System) -> Yardage:
    layout = lay_out(cuts, width)
    return Yardage(fabric, tuple(cuts), width, layout, _to_buy(layout.length, system), _scrap(cuts, layout, system))


def _scrap(cuts: Sequence[Cut], layout: Layout, system: System) -> Scrap | None:
    edge, fat_width = system.pick(1, 1 / 2), system.pick(55, 21)
    precuts = ("fat eighth", system.pick(25, 9)), ("fat quarter", system.pick(50, 18))
    room = fat_width - 2 * edge
    if sum(c.width * c.height * c.count for c in cuts) > room**2 or any(max(c.length, c.height) > room for c in cuts):
        return None
    if layout.used_width > room + EPSILON:
        layout = lay_out(cuts, room)
    width, length = (round_up(side + edge, edge) for side in (layout.used_width, layout.length))
    return next((Scrap(width, length, name, layout) for name, most in precuts if length + edge <= most + EPSILON), None)


def backing(size: Dimensions, fabric_width: float) -> Backing:
    system, seams = size.system, 2 * size.seam.mm
    extra = system.pick(5, 2) if max(size.width, size.height) <= _SMALL_QUILT + EPSILON else system.pick(10, 4)
    width, height = (round_up(side + 2 * extra - 1e-4, system.step) for side in (size.width, size.height))
    ways = [
        (math.ceil((across - seams) / (fabric_width - seams) - EPSILON), along)
        for across, along in ((width, height), (height, width))
    ]
    panels, length = min(ways, key=lambda way: (way[0] * way[1], way[0]))
    return Backing(width, height, panels, length, _to_buy(panels * length, system))
