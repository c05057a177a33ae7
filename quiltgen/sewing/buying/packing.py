"""The search for a layout: plain strips across the fabric, unless something else is worth its saving."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from quiltgen.model.lengths import EPSILON
from quiltgen.sewing.buying.cut_order import is_one_row
from quiltgen.sewing.buying.filling import Habit, fill, orders
from quiltgen.sewing.buying.layout import Layout, Run, Strip, Wanted, area_of, without
from quiltgen.sewing.buying.prices import Price
from quiltgen.sewing.stock import Sheet

TALLEST_STRIP = 420.0  # a piece may stand on end in a strip up to this tall, as sashing often does
_LONGEST_CUT_ALONG = 1400.0  # room for a strip as long as the fabric is wide, and still easy to handle
_MOST_ROWS = 6
_MOST_TRIES = 5
_MOST_HELD_BACK = 4
_MOST_KINDS_SEARCHED = 40  # so many sizes fill each other's gaps, and a longer search gains little
_EASY_GROUPS = 3  # of like pieces in one strip
_FOR_A_LONG_CUT, _FOR_ONE_MORE_GROUP, _MOST_TROUBLE = 0.04, 0.02, 0.12
_FREE_HABITS = Habit.ACROSS, Habit.SHORTER_WAY, Habit.ALONG

_Heights = Callable[[Wanted, float], list[float]]


def on_the_bolt(wanted: Wanted, width: float, price: Price) -> Layout:
    """Every piece must fit the width. The tallest strips come first."""
    if not wanted:
        return Layout()

    def rank(layout: Layout) -> tuple[float, int, float]:
        return price.cost(layout.length), layout.cuts, layout.length

    least = price.cost(area_of(wanted) / width)
    found = list(_strip_layouts(wanted, width))
    strips = min(found, key=rank)
    if rank(strips)[0] > least and len(wanted) <= _MOST_KINDS_SEARCHED:
        found += _shortened(strips, width, price)
        if rank(min(found, key=rank))[0] > least:
            stacked = min((_in_strips(order, width, Habit.ALONG, _stacked) for order in orders(wanted)), key=rank)
            searched = [stacked, *_shortened(stacked, width, price)]
            found += [layout for layout in searched if rank(layout)[0] < rank(strips)[0]]
    fewest_cuts: dict[float, Layout] = {}  # for each cost
    for layout in sorted(found, key=rank):
        fewest_cuts.setdefault(price.cost(layout.length), layout)
    best = fewest_cuts[min(fewest_cuts, key=lambda cost: cost * (1 + _trouble(fewest_cuts[cost])))]
    return Layout(tuple(sorted(best.runs, key=lambda run: -run.strip.height)))


def _trouble(layout: Layout) -> float:
    """The share of the fabric that a layout must save, to be worth its long cuts and its intricate strips."""
    long_cuts = sum(times for strip, times in layout.runs if strip.height > TALLEST_STRIP)
    groups = sum(max(0, len(strip.batches) - _EASY_GROUPS) for strip, _ in layout.runs if not is_one_row(strip))
    return min(_MOST_TROUBLE, long_cuts * _FOR_A_LONG_CUT + groups * _FOR_ONE_MORE_GROUP)


def on_sheets(wanted: Wanted, sheet: Sheet) -> Layout:
    """On as few precuts as are found to do, each of them one strip. Every piece must fit the sheet."""
    layouts = (
        _repeated(order, partial(fill, sheet.width, sheet.length, habit=habit))
        for order in orders(wanted)
        for habit in _FREE_HABITS
    )
    best = min(layouts, key=lambda layout: (layout.strip_count, layout.cuts))
    least = math.ceil(area_of(wanted) / (sheet.width * sheet.length) - EPSILON)
    if best.strip_count <= least or len(wanted) > _MOST_KINDS_SEARCHED:
        return best
    mixed = (_repeated(order, partial(_fullest_sheet, sheet)) for order in orders(wanted))
    return min(best, *mixed, key=lambda layout: layout.strip_count)


def _fullest_sheet(sheet: Sheet, wanted: Wanted) -> Strip:
    """Fewer of the largest pieces can leave a gap that smaller ones fill better."""
    best = max((fill(sheet.width, sheet.length, wanted, habit) for habit in _FREE_HABITS), key=lambda strip: strip.area)
    first = next(iter(wanted))
    for piece in list(wanted)[:_MOST_HELD_BACK]:
        kept = wanted
        most, fewest = best.pieces.get(piece, 0), 1 if piece == first else 0
        for count in range(max(fewest, most - _MOST_HELD_BACK), most):
            fewer = without(wanted, {piece: wanted[piece] - count})
            for habit in _FREE_HABITS:
                strip = fill(sheet.width, sheet.length, fewer, habit)
                if strip.area > best.area + EPSILON:
                    best, kept = strip, fewer
        wanted = kept
    return best


def on_one_piece(wanted: Wanted, sheet: Sheet, price: Price) -> Layout:
    """As much as fits on one piece of fabric. Every piece must fit it alone."""
    whole = on_the_bolt(wanted, sheet.width, price)
    if whole.length <= sheet.length + EPSILON:
        return whole
    runs, room = [], sheet.length
    for strip, times in sorted(whole.runs, key=lambda run: -run.strip.area / run.strip.height):
        if fitting := min(times, int((room + EPSILON) // strip.height)):
            runs.append(Run(strip, fitting))
            room -= fitting * strip.height
    rest = without(wanted, Layout(tuple(runs)).pieces)
    last = max(_fillings(sheet.width, room, rest), key=lambda strip: strip.area)
    return Layout((*runs, Run(last.trimmed(), 1)) if last.batches else tuple(runs))


def _fillings(width: float, height: float, wanted: Wanted) -> Iterator[Strip]:
    return (fill(width, height, order, habit) for order in orders(wanted) for habit in _FREE_HABITS)


def _repeated(wanted: Wanted, next_strip: Callable[[Wanted], Strip]) -> Layout:
    """Strip after strip, each cut as often as all of its pieces are still wanted."""
    runs = []
    while wanted:
        strip = next_strip(wanted)
        pieces = strip.pieces
        times = min(wanted[piece] // count for piece, count in pieces.items())
        runs.append(Run(strip, times))
        wanted = without(wanted, pieces, times)
    return Layout(tuple(runs))


def _in_strips(wanted: Wanted, width: float, habit: Habit, heights: _Heights) -> Layout:
    def fullest_strip(left: Wanted) -> Strip:
        strips = [fill(width, height, left, habit) for height in heights(left, width)]
        return strips[0] if len(strips) == 1 else max(strips, key=lambda strip: round(strip.area / strip.height, 3))

    return _repeated(wanted, fullest_strip)


def _strip_layouts(wanted: Wanted, width: float) -> Iterator[Layout]:
    """Each strip is as tall as a side of its first piece. Smaller pieces have strips of their own, or take the ends."""
    any_turns = any(len(_lying_or_standing({piece: 1}, width)) > 1 for piece in wanted)
    any_tall = any(_lying({piece: 1}, width)[0] > TALLEST_STRIP for piece in wanted)
    for number, order in enumerate(orders(wanted)):
        habits = [Habit.PLAIN] if number == 0 else []
        habits += [Habit.SHORTER_WAY, Habit.ALONG] if any_tall else [Habit.ALONG]
        for habit in habits:
            for heights in (_lying, _lying_or_standing) if any_turns else (_lying,):
                yield _in_strips(order, width, habit, heights)


def _heights_of_first(wanted: Wanted, width: float) -> list[float]:
    return [way.height for way in next(iter(wanted)).ways if way.width <= width + EPSILON]


def _lying(wanted: Wanted, width: float) -> list[float]:
    return _heights_of_first(wanted, width)[:1]


def _lying_or_standing(wanted: Wanted, width: float) -> list[float]:
    lowest, *others = _heights_of_first(wanted, width)
    return [lowest, *(height for height in others if height <= TALLEST_STRIP)]


def _stacked(wanted: Wanted, width: float) -> list[float]:
    """Also the heights of several rows of the first piece, and of taller pieces that could lie beside it."""
    lowest, *others = _heights_of_first(wanted, width)
    rows = range(2, min(_MOST_ROWS, next(iter(wanted.values()))) + 1)
    taller = sorted({piece.ways[0].height for piece in wanted if piece.ways[0].height > lowest})[:_MOST_ROWS]
    more = {*others, *taller, *(round(lowest * count, 6) for count in rows)}
    return [lowest, *sorted(height for height in more if height <= _LONGEST_CUT_ALONG)]


def _shortened(layout: Layout, width: float, price: Price) -> Iterator[Layout]:
    """Ever cheaper layouts, with the emptiest strips cut as one length that is first cut along the fabric."""
    best = layout
    while (goal := price.cheaper(best.length)) > 0 and (shorter := _regrouped(layout, width, layout.length - goal)):
        best = shorter
        yield best


def _regrouped(layout: Layout, width: float, saving: float) -> Layout | None:
    choices = list(_emptiest(layout, width, saving))
    if len(choices) > _MOST_TRIES:
        choices = [choices[index * (len(choices) - 1) // (_MOST_TRIES - 1)] for index in range(_MOST_TRIES)]
    for taken in choices:
        wanted = taken.pieces
        whole = [strip for strip in _fillings(width, taken.length - saving, wanted) if strip.pieces == wanted]
        if whole:
            gone = dict(taken.runs)
            kept = (Run(strip, times - gone.get(strip, 0)) for strip, times in layout.runs)
            regrouped = min(whole, key=lambda strip: strip.cuts).trimmed()
            return Layout((Run(regrouped, 1), *(run for run in kept if run.times)))
    return None


def _emptiest(layout: Layout, width: float, saving: float) -> Iterator[Layout]:
    """Ever more of the strips, the emptiest first, wherever their offcuts add up to the saving."""
    longest = max(_LONGEST_CUT_ALONG, *(strip.height for strip, _ in layout.runs))
    taken: list[Run] = []
    length = area = 0.0
    for strip, times in sorted(layout.runs, key=lambda run: run.strip.area / run.strip.height):
        strip_area = strip.area
        for count in range(1, times + 1):
            length, area = length + strip.height, area + strip_area
            if length - saving > longest:
                return
            if area <= (length - saving) * width + EPSILON:
                yield Layout((*taken, Run(strip, count)))
        taken.append(Run(strip, times))
