"""The forms in which a fabric comes: off the bolt, as precuts, or as a piece that the quilter owns."""

import math
from typing import NamedTuple

from quiltgen.model.colors import Precut
from quiltgen.model.lengths import EPSILON, INCH, Size, System, round_down
from quiltgen.model.words import counted

_PACKS = {
    Precut.CHARM: ("charm pack", 42),
    Precut.LAYER_CAKE: ("layer cake", 42),
    Precut.JELLY_ROLL: ("jelly roll", 40),
}
PRECUT_NOUNS = {
    Precut.FAT_QUARTER: "fat quarter",
    Precut.FAT_EIGHTH: "fat eighth",
    Precut.CHARM: "charm square",
    Precut.LAYER_CAKE: "layer cake square",
    Precut.JELLY_ROLL: "jelly roll strip",
}
_WITH_SELVAGES = 1.15  # a piece up to this much wider than the usable width is of the same bolt


class Sheet(NamedTuple):
    """A rectangle of fabric. Its width runs from selvage to selvage."""

    width: float
    length: float

    def holds(self, width: float, length: float) -> bool:
        return width <= self.width + EPSILON and length <= self.length + EPSILON

    @property
    def turned(self) -> "Sheet":
        return Sheet(self.length, self.width)


class PrecutSize(NamedTuple):
    kind: Precut
    sold: Sheet
    usable: Sheet

    @property
    def noun(self) -> str:
        return PRECUT_NOUNS[self.kind]

    def clear_of_selvage(self, system: System) -> Sheet:
        """What is sure to be usable, should the selvage be a wide one. Packs have none to mind."""
        return self.usable if self.kind in _PACKS else Sheet(self.usable.width - raw_edge(system), self.usable.length)

    @property
    def ready_side(self) -> float | None:
        """The measure to which a pack is cut true."""
        return self.sold.length if self.kind in _PACKS else None

    def packs(self, count: int) -> "Packs | None":
        """None for fat quarters and fat eighths, which are sold singly."""
        if self.kind not in _PACKS:
            return None
        noun, each = _PACKS[self.kind]
        return Packs(math.ceil(count / each), noun, each)

    def shown(self, system: System) -> str:
        """As it is sold. Packs go by inches in every country."""
        if self.kind not in _PACKS:
            return system.show(self.sold.length, self.sold.width)
        inches = System.INCHES.show(self.sold.length)
        return inches if system is System.INCHES else f"{inches} or {system.show(self.sold.length)}"


class Packs(NamedTuple):
    number: int
    noun: str
    each: int

    def __str__(self) -> str:
        return f"{counted(self.number, self.noun)} of {self.each}"


class AtHand(NamedTuple):
    measured: Size
    sides: Sheet  # the same measures, as they lie on the bolt
    usable: Sheet  # without selvages, and once it is straightened

    @property
    def turned(self) -> "AtHand":
        return AtHand(self.measured, self.sides.turned, self.usable.turned)


class Stock(NamedTuple):
    """Where one fabric's pieces come from: first what is at hand, then precuts, then the bolt."""

    width: float  # usable, of the bolt
    precut: PrecutSize | None = None
    at_hand: AtHand | None = None
    one_way: bool = False
    assorted: bool = False


def straightening(system: System) -> float:
    """What a length off the bolt loses when its cut edge is straightened."""
    return system.pick(2.5, 1)


def raw_edge(system: System) -> float:
    """What a fat quarter or a scrap loses each way, to a selvage and to straightening."""
    return system.pick(1, 1 / 2)


def precut_size(kind: Precut, bolt_width: float, system: System) -> PrecutSize:
    """Packs are cut true, in inches everywhere, so they lose nothing to straightening."""
    if kind in (Precut.FAT_QUARTER, Precut.FAT_EIGHTH):
        length = system.pick(50, 18) if kind is Precut.FAT_QUARTER else system.pick(25, 9)
        sold = Sheet(system.pick(55, 21), length)
        return PrecutSize(kind, sold, Sheet(sold.width - raw_edge(system), sold.length - raw_edge(system)))
    if kind is Precut.JELLY_ROLL:
        strip = Sheet(min(bolt_width, round_down(42 * INCH, system.step)), 2.5 * INCH)
        return PrecutSize(kind, strip, strip)
    side = (5 if kind is Precut.CHARM else 10) * INCH
    return PrecutSize(kind, Sheet(side, side), Sheet(side, side))


def at_hand(measured: Size, bolt_width: float, system: System) -> AtHand:
    """One measure is a length off the bolt. Of two, the one nearer to the bolt's width is the width."""
    if not measured.height:
        length = measured.width.mm
        return AtHand(measured, Sheet(bolt_width, length), Sheet(bolt_width, max(0, length - straightening(system))))
    selvages = system.pick(5, 2)

    def unlike_the_bolt(side: float) -> float:
        return min(abs(math.log(side / width)) for width in (bolt_width, bolt_width + selvages))

    width, length = sorted((measured.width.mm, measured.height.mm), key=unlike_the_bolt)
    if width < bolt_width - EPSILON:  # a scrap, with cut edges all around
        across, along = width - raw_edge(system), length - raw_edge(system)
    else:
        across = max(bolt_width, width - selvages) if width > _WITH_SELVAGES * bolt_width else bolt_width
        along = length - straightening(system)
    return AtHand(measured, Sheet(width, length), Sheet(max(0, round_down(across, system.step)), max(0, along)))
