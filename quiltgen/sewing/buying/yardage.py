"""How much of one fabric to buy, read off its cutting layouts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from quiltgen.model.colors import Fabric, Precut
from quiltgen.model.errors import Advice, InputError
from quiltgen.model.lengths import Length, System, round_up
from quiltgen.sewing.buying.layout import (
    Layout,
    Matching,
    Piece,
    Run,
    Wanted,
    area_of,
    fitting,
    matching_pieces,
    parted,
    pieces_of,
    without,
)
from quiltgen.sewing.buying.packing import on_sheets, on_the_bolt
from quiltgen.sewing.buying.prices import Owned, Shop
from quiltgen.sewing.buying.stash import WORTH_A_MATCH, FromStash, from_stash
from quiltgen.sewing.cuts import Cut
from quiltgen.sewing.stock import PRECUT_NOUNS, PrecutSize, Sheet, Stock, precut_size, raw_edge


class Scrap(NamedTuple):
    """The small piece that will do in place of yardage."""

    size: Sheet
    precut: Precut
    layout: Layout


class Precuts(NamedTuple):
    size: PrecutSize
    layout: Layout  # each strip is one precut
    needed: int  # with those to spare, to the nearest whole one


class Sources(NamedTuple):
    """Between them, `stash`, `precuts` and `bolt` hold each piece once. A scrap holds them all again."""

    stash: FromStash | None
    precuts: Precuts | None
    bolt: Layout
    buy: float
    scrap: Scrap | None

    @property
    def layouts(self) -> list[Layout]:
        return [self.bolt, *(source.layout for source in (self.stash, self.precuts, self.scrap) if source)]


@dataclass(frozen=True)
class Yardage:
    fabric: Fabric
    cuts: tuple[Cut, ...]
    stock: Stock
    sources: Sources

    @property
    def mixed(self) -> list[Cut]:
        """One cut of each border or binding whose strips come from more than one source."""
        stash, precuts, *_ = self.sources
        wanted = pieces_of(self.cuts, self.stock.one_way)
        matching = matching_pieces(wanted, self.cuts)
        groups = [
            group for source in (stash, precuts) if source for group in parted(matching, wanted, source.layout.pieces)
        ]
        return [self.cuts[min(group).cut] for group in matching if group in groups]

    def to_json(self) -> dict[str, object]:
        """In `layout`, what is bought by the length follows what is at hand."""
        stash, precuts, bolt, buy, scrap = self.sources
        owned = stash.layout if stash else Layout()
        return {
            "fabric": self.fabric.name,
            "width": max(self.stock.width, stash.sheet.width) if stash else self.stock.width,
            "length": round(owned.length + bolt.length, 6),
            "buy": buy,
            "scrap": scrap and {**scrap.size._asdict(), "precut": PRECUT_NOUNS[scrap.precut]},
            "layout": [*owned.rectangles(self.cuts), *bolt.rectangles(self.cuts, owned.length)],
            "precut": precuts and {"name": precuts.size.kind.value, "count": precuts.needed},
            "precut_layouts": self._precut_layouts(precuts) if precuts else [],
            "have": stash and {**stash.sheet._asdict(), "used": owned.length},
            "short": stash and stash.short,
            "one_way": self.stock.one_way,
            "assorted": self.stock.assorted,
        }

    def _precut_layouts(self, precuts: Precuts) -> list[dict[str, object]]:
        size = precuts.size.sold._asdict()
        return [
            {"count": times, **size, "layout": list(Layout((Run(strip, 1),)).rectangles(self.cuts))}
            for strip, times in precuts.layout.runs
        ]


def yardage(fabric: Fabric, cuts: Sequence[Cut], stock: Stock, shop: Shop) -> Yardage:
    wanted = pieces_of(cuts, stock.one_way)
    if too_wide := without(wanted, fitting(wanted, Sheet(stock.width, math.inf))):
        raise InputError(_too_wide(fabric, next(iter(too_wide)), stock.width, shop.system))
    return Yardage(
        fabric, tuple(cuts), stock, _sources(tuple(wanted.items()), matching_pieces(wanted, cuts), stock, shop)
    )


def _too_wide(fabric: Fabric, piece: Piece, width: float, system: System) -> Advice:
    least = min(way.width for way in piece.ways)
    return Advice(
        f"a {fabric.label} piece of {system.show(*piece.ways[0][:2])} cannot be joined from parts, "
        f"and the fabric is only {system.show(width)} wide.",
        f"Make the quilt smaller, or give wider fabric: --fabric-width {Length(least, system).typed}, "
        "or the color's own width in the pattern.",
        about="--fabric-width",
        elsewhere="Make the quilt smaller, or choose wider fabric.",
    )


@lru_cache(maxsize=64)
def _sources(
    pieces: tuple[tuple[Piece, int], ...], matching: tuple[Matching, ...], stock: Stock, shop: Shop
) -> Sources:
    wanted, stash, precuts = dict(pieces), None, None
    if stock.at_hand:
        stash = from_stash(wanted, matching, stock.at_hand, stock, shop)
        wanted = without(wanted, stash.layout.pieces)
    if stock.precut and (small := _for_precuts(wanted, matching, stock.precut.usable, stock.width, shop)):
        sheets = _on_precuts(small, stock.precut, shop.system)
        precuts = Precuts(stock.precut, sheets, math.floor(sheets.strip_count * (1 + shop.spare) + 0.5))
        wanted = without(wanted, small)
    bolt = on_the_bolt(wanted, stock.width, shop)
    scrap = None if stash or precuts else _scrap(wanted, bolt, stock, shop)
    return Sources(stash, precuts, bolt, shop.cost(bolt.length), scrap)


def _for_precuts(wanted: Wanted, matching: Sequence[Matching], precut: Sheet, width: float, shop: Shop) -> Wanted:
    """What fits them. A border that fits only in part is all bought by the length, if that costs little more."""
    small = fitting(wanted, precut)
    for group in parted(matching, wanted, small):
        fewer = {piece: count for piece, count in small.items() if piece not in group}
        split, whole = (shop.cost(on_the_bolt(without(wanted, each), width, shop).length) for each in (small, fewer))
        if whole - split <= WORTH_A_MATCH * shop.step:
            small = fewer
    return small


def _on_precuts(wanted: Wanted, size: PrecutSize, system: System) -> Layout:
    """Well clear of the selvage, unless that takes another precut."""
    tight, roomy = on_sheets(wanted, size.usable), size.clear_of_selvage(system)
    if roomy.holds(tight.used_width, 0) or fitting(wanted, roomy) != wanted:
        return tight
    return min(on_sheets(wanted, roomy), tight, key=lambda layout: layout.strip_count)


def _scrap(wanted: Wanted, bolt: Layout, stock: Stock, shop: Shop) -> Scrap | None:
    edge = raw_edge(shop.system)
    for kind in (Precut.FAT_EIGHTH, Precut.FAT_QUARTER):
        usable = precut_size(kind, stock.width, shop.system).clear_of_selvage(shop.system)
        room = Sheet(usable.width, usable.length / (1 + shop.spare))
        if area_of(wanted) > room.width * room.length or fitting(wanted, room) != wanted:
            continue
        is_narrow = room.holds(bolt.used_width, bolt.length)
        layout = bolt if is_narrow else on_the_bolt(wanted, room.width, Owned(room.length, shop.step))
        if room.holds(layout.used_width, layout.length):
            sides = layout.used_width, layout.length * (1 + shop.spare)
            return Scrap(Sheet(*(round_up(side + edge, edge) for side in sides)), kind, layout)
    return None
