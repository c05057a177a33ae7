"""Borders, sashing and stripes that are longer than the fabric is wide, cut from strips that are joined end to end."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, chain, groupby, permutations, zip_longest
from typing import NamedTuple

from quiltgen.model.congruence import Form, alike
from quiltgen.model.lengths import EPSILON, System, round_down
from quiltgen.model.options import Method
from quiltgen.model.purposes import Role
from quiltgen.sewing.cuts import Cut, Use
from quiltgen.sewing.cutting.blanks import blank, cut_for
from quiltgen.sewing.cutting.border_strips import SPARE_FOR_A_BORDER, SPARE_FOR_MITERS
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.cutting.pieces import Need, cut_step, end_to_end, piece_cut
from quiltgen.sewing.parts import Part, PlacedPart, Usage
from quiltgen.sewing.steps import LongStripCrosscut, Made, Stage, Step, Subcut

_JOIN_TO_END = 15.25, 6  # a join nearer to a piece's end looks like a patch, and adds bulk at the corner
_WIDEST_STRIPE = 0.25  # of the fabric's width
_MOST_FROM_ONE = 16  # pieces; a longer strip is too much to handle


class _LongPiece(NamedTuple):
    length: float  # as printed
    height: float
    part: Part


class _LongStrip(NamedTuple):
    """Whole strips that are joined end to end, and the pieces that they give in the order of cutting."""

    pieces: tuple[_LongPiece, ...]
    strips: int
    offcut: float  # what is first cut off one end, to move the joins


def from_joined_strips(sizes: CutSizes, needs: Mapping[Part, Need]) -> list[Step]:
    """Return the steps for those of the pieces that are cut from joined strips."""
    groups: defaultdict[object, list[_LongPiece]] = defaultdict(list)
    for part in _in_order_of_use(sizes, [part for part in needs if can_come_from_strips(sizes, part)]):
        if not (cut := piece_cut(sizes, part)).lengthwise:
            length, height = cut.trim_to or (cut.width, cut.height)
            key = part.sampler_block, part.band, part.fabric, alike(height)
            groups[key] += [_LongPiece(length, height, part)] * needs[part].total
    return [step for pieces in groups.values() for step in _steps(sizes.for_part(pieces[0].part), pieces)]


def can_come_from_strips(sizes: CutSizes, part: Part) -> bool:
    """Whether a piece is a border or sashing; or a long stripe, by the quick method or from precut strips."""
    if not (part.fabric and part.shape and part.shape.form is Form.RECTANGLE) or sizes.is_item(part):
        return False
    if part.usage is not Usage.PATCH:
        return part.usage in (Usage.BORDER, Usage.SASHING)
    length, height = sizes.printed_rectangle(part.shape.width, part.shape.height, part.fabric)
    longest = sizes.longest_piece(part.fabric, height)
    if part.upright or length <= longest + EPSILON or part.shape.height > _WIDEST_STRIPE * longest:
        return False
    return sizes.settings.method is Method.QUICK or height <= sizes.precut_side(part.fabric) + EPSILON


def _in_order_of_use(sizes: CutSizes, parts: Sequence[Part]) -> list[Part]:
    """Sort pieces as they are sewn: the center's, longest first, and then each border's sides before its top."""
    sides = (side for frame in sizes.quilt.frames for side in frame.sides[1::-1])
    borders = [sorted((alike(side.width), alike(side.height))) for side in sides]

    def order(part: Part) -> tuple[int, float]:
        size = sorted((alike(part.width), alike(part.height)))
        return borders.index(size) if part.usage is Usage.BORDER and size in borders else -1, -size[1]

    return sorted(parts, key=order)


def _steps(sizes: CutSizes, pieces: list[_LongPiece]) -> Iterator[Step]:
    """Yield the steps for pieces of one fabric and height: those that are too long, and any that save a strip."""
    first, system = pieces[0], sizes.system
    assert first.part.fabric
    fabric, height = first.part.fabric, sizes.length_to_cut(first.height, first.part.fabric)
    room = round_down(sizes.settings.strip_to_join(fabric, height), system.step)
    too_long = [piece for piece in pieces if piece.length > room + EPSILON]
    if not too_long:
        return
    joiner = _Joiner(room, sizes.seam, system, _length_in_a_miter(sizes, first))
    own_strip = [piece for piece in pieces if piece.length > room / 2]  # each would otherwise take a strip or more
    alone, together = joiner.divided(too_long), joiner.divided(own_strip)
    saves_a_strip = _strip_count(together) < _strip_count(alone) + len(own_strip) - len(too_long)
    division = together if saves_a_strip else alone
    lengths = tuple(piece.length for long_strip in Counter(division).elements() for piece in long_strip.pieces)
    cut = cut_for(sizes, fabric, (room, first.height), Use.BORDER)
    cut = replace(cut, lengths=lengths, long_strips=len(division), upright=first.part.upright)
    yield cut_step(sizes, blank(sizes, cut), cut, _strip_count(division), len(lengths))
    for long_strip, times in Counter(division).items():
        yield from _joining_and_cutting(sizes, cut, long_strip, times)


def _length_in_a_miter(sizes: CutSizes, piece: _LongPiece) -> float:
    """Return how much of each end of a piece goes into a miter or is trimmed off there; 0 if it is not mitered."""
    band = piece.part.band
    is_mitered = band and band.role is Role.BORDER and sizes.quilt.pattern.borders[band.border].mitered
    return piece.height + sizes.system.pick(*SPARE_FOR_MITERS) / 2 if is_mitered else 0


def _joining_and_cutting(sizes: CutSizes, cut: Cut, long_strip: _LongStrip, times: int) -> Iterator[Step]:
    """Yield the steps that make `times` equal long strips from the strips of a cut, and cut their pieces from them."""
    strips = [blank(sizes, cut)] * long_strip.strips
    if long_strip.offcut:
        strips[0] = blank(sizes, cut, (cut.width - long_strip.offcut, cut.height))
        yield Subcut(times, (PlacedPart(strips[1]),), (Made(strips[0]),), stage=Stage.LONG_PIECES)
    joining = end_to_end(sizes, strips, times, gives=long_strip.pieces)
    ends = (x - sizes.seam for x in accumulate(piece.length for piece in long_strip.pieces))
    crosscuts = tuple(((x, -sizes.seam), (x, cut.height - sizes.seam)) for x in ends)
    made = tuple(Made(piece.part, len(list(same))) for piece, same in groupby(long_strip.pieces))
    yield joining
    yield LongStripCrosscut(times, (PlacedPart(joining.product),), made, crosscuts, stage=Stage.LONG_PIECES)


def _strip_count(division: Sequence[_LongStrip]) -> int:
    return sum(long_strip.strips for long_strip in division)


class _Best(NamedTuple):
    """The best division of the first so many pieces: what it costs, and how it ends."""

    cost: tuple[int, int, int]  # its strips, its kinds of long strip, and its long strips
    start: int = 0  # the index of the first piece of its last long strip
    last: _LongStrip | None = None


@dataclass(frozen=True)
class _Joiner:
    """Plans long strips from whole strips, so that no join falls near the end of a piece."""

    room: float  # the length of a whole strip
    seam: float
    system: System
    in_a_miter: float  # of each end of a piece, which does not count toward the distance to a join

    def divided(self, pieces: list[_LongPiece]) -> list[_LongStrip]:
        """Divide pieces among long strips, with as few strips as possible and then as few kinds of long strip."""
        kinds = [[piece] * count for piece, count in Counter(pieces).items()]
        one_of_each = list(filter(None, chain.from_iterable(zip_longest(*kinds))))
        order = {kind[0]: index for index, kind in enumerate(kinds)}
        divisions = [self._in_runs(sequence, order) for sequence in (pieces, one_of_each)]
        return min(divisions, key=lambda division: (_strip_count(division), len(set(division)), len(division)))

    def _in_runs(self, pieces: list[_LongPiece], order: Mapping[_LongPiece, int]) -> list[_LongStrip]:
        """Return the best division in which each long strip gives a run of neighbors in the list."""
        best = [_Best((0, 0, 0))]
        for end in range(1, len(pieces) + 1):
            ways = []
            for start in range(max(0, end - _MOST_FROM_ONE), end):
                if last := self._long_strip(tuple(sorted(pieces[start:end], key=order.__getitem__))):
                    (strips, kinds, count), _start, before = best[start]
                    ways.append(_Best((strips + last.strips, kinds + (last != before), count + 1), start, last))
            best.append(min(ways, key=lambda way: way.cost))
        division, way = list[_LongStrip](), best[-1]
        while way.last:
            division, way = [way.last, *division], best[way.start]
        return division

    def _long_strip(self, pieces: tuple[_LongPiece, ...]) -> _LongStrip | None:
        """Return the best long strip for some pieces, or None if a join would lie near an end however it is cut.

        The order of sewing is tried first. Borders always come last, since they wait until the top is measured.
        """
        borders = [piece for piece in pieces if piece.part.usage is Usage.BORDER]
        reverse = (*reversed(pieces[: len(pieces) - len(borders)]), *reversed(borders))
        spare, ways = self.system.pick(*SPARE_FOR_A_BORDER), []
        center, others = pieces[: len(pieces) - len(borders)], permutations(borders) if len(borders) <= 4 else ()
        for order in dict.fromkeys((pieces, reverse, *((*center, *each) for each in others))):
            # Borders that are out of their order of sewing are first cut apart with their spare.
            exact = tuple(piece.length for piece in order)
            rough = tuple(piece.length + spare * (piece in borders) for piece in order)
            is_in_order = order[len(center) :] == tuple(borders)
            if found := _strips_and_offcut(self, (exact,) if is_in_order else (exact, rough), sum(rough)):
                ways.append(_LongStrip(order, *found))
        return min(ways, key=lambda way: way.strips, default=None)

    def keeps_clear(self, lengths: tuple[float, ...], strips: int, offcut: float) -> bool:
        """Whether every join is far enough from every cut, when the pieces are cut one after the other."""
        pitch, clearance = self.room - 2 * self.seam, self.system.pick(*_JOIN_TO_END) + self.in_a_miter + self.seam
        for end in accumulate(lengths, initial=offcut):
            nearest = min(max(1, round((end - self.seam) / pitch)), strips - 1)
            if abs(nearest * pitch + self.seam - end) < clearance - EPSILON:
                return False
        return True


@lru_cache(maxsize=1024)
def _strips_and_offcut(joiner: _Joiner, ways: tuple[tuple[float, ...], ...], needed: float) -> tuple[int, float] | None:
    """Return how many whole strips give the `needed` length, and the least offcut that keeps the joins clear.

    Each of the `ways` is the lengths at which the pieces may be cut.
    """
    pitch, unit = joiner.room - 2 * joiner.seam, joiner.system.pick(1, 1)
    fewest = max(2, math.ceil((needed - 2 * joiner.seam) / pitch - EPSILON))
    for strips in (fewest, fewest + 1):
        longest = min(strips * pitch + 2 * joiner.seam - needed, pitch - unit)
        for offcut in (round(units * unit, 6) for units in range(int(longest / unit + EPSILON) + 1)):
            if all(joiner.keeps_clear(lengths, strips, offcut) for lengths in ways):
                return strips, offcut
    return (fewest, 0) if len(ways[0]) == 1 else None  # very narrow fabric leaves no better way
