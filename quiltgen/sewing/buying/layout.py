"""Where each piece lies on the fabric. Pieces and strips that are alike are held once, with their number.

A layout holds only what a list of instructions can say: strips are cut across the fabric, pieces are subcut from
each strip's left end, and the rest of a strip may be cut into narrower strips.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from quiltgen.model.congruence import Shape
from quiltgen.model.lengths import EPSILON
from quiltgen.sewing.cuts import Cut, Use, piles
from quiltgen.sewing.stock import FabricSize

TALLEST_STRIP = 420.0  # a cut across the fabric that is wider than this is a length, and is awkward on a cutting mat
# A strip that needs this share of the fabric's width is not cut to length. A strip set of 40″ leaves a precut strip
# whole, and a border's strips are whole unless their length decides where the joins fall.
_WHOLE_FOR_BINDING, _WHOLE_FOR_A_SET, _WHOLE_FOR_A_BORDER = 0.75, 0.94, 0.995


class Way(NamedTuple):
    """A way for a piece to lie: its width across the fabric, and its height along it."""

    width: float
    height: float
    turned: bool

    @property
    def is_lengthwise(self) -> bool:
        """Whether this is a long piece that runs parallel to the selvage."""
        return self.turned and self.height > max(self.width, TALLEST_STRIP)


class Piece(NamedTuple):
    """What a layout knows of a pile. Fabrics that are cut alike have equal pieces, and so share one layout."""

    cut: int  # the index of the pile's first cut among the fabric's cuts
    ways: tuple[Way, ...]  # the lowest first
    whole_from: float = math.inf  # the share of a strip's length from which on the piece is that strip, left whole
    shape_rank: int | None = None  # if shapes are cut straight from the strip in its place: 0 for the commonest
    is_counted_by_the_strip: bool = False

    def __hash__(self) -> int:
        return self.cut  # unique within a fabric, and far quicker to get than a hash of the ways

    @property
    def is_in_line(self) -> bool:
        """Whether it stands for shapes that are cut straight from the strip, and so is never stacked in rows."""
        return self.shape_rank is not None

    @property
    def family(self) -> int:
        """A key that is equal for the pieces that a list names as one."""
        return self.cut if self.shape_rank is None else -1 - self.shape_rank

    @property
    def area(self) -> float:
        return self.ways[0].width * self.ways[0].height


Wanted = dict[Piece, int]
Matching = frozenset[Piece]  # the pieces of one border or of the binding, where two dye lots would show


class PieceBatch(NamedTuple):
    """Like pieces that are subcut from a strip one after the other."""

    piece: Piece
    way: Way
    columns: int
    rows: int = 1

    @property
    def width(self) -> float:
        return self.columns * self.way.width

    @property
    def height(self) -> float:
        return self.rows * self.way.height

    @property
    def total(self) -> int:
        return self.columns * self.rows

    def with_columns(self, columns: int) -> "PieceBatch":
        return PieceBatch(self.piece, self.way, columns, self.rows)

    def corners(self, left: float, top: float) -> Iterator[tuple[float, float]]:
        """Yield the top left corner of each piece, given that of the batch."""
        for row in range(self.rows):
            for column in range(self.columns):
                yield left + column * self.way.width, top + row * self.way.height


class Strip(NamedTuple):
    """What one cut across the fabric takes off, or one precut."""

    height: float
    batches: tuple[PieceBatch, ...]  # from the left
    rest: tuple["Run", ...] = ()  # the narrower strips into which the fabric beyond the batches is cut

    @property
    def pieces(self) -> Wanted:
        counts = CuttingLayout(self.rest).pieces if self.rest else {}
        for piece, _way, columns, rows in self.batches:
            counts[piece] = counts.get(piece, 0) + columns * rows
        return counts

    @property
    def area(self) -> float:
        """The area of its pieces."""
        own = sum([piece.area * (columns * rows) for piece, _way, columns, rows in self.batches])
        return own + CuttingLayout(self.rest).area if self.rest else own

    @property
    def rest_start(self) -> float:
        """The distance from the left end to the end of the batches."""
        return round(sum(batch.width for batch in self.batches), 6)

    @property
    def used_width(self) -> float:
        return self.rest_start + CuttingLayout(self.rest).used_width

    def is_left_whole(self, width: float) -> bool:
        """Whether the strip, from fabric of this width, is itself the one piece that it gives."""
        if self.rest or len(self.batches) != 1:
            return False
        (batch,) = self.batches
        return batch.total == 1 and not batch.way.turned and batch.width >= batch.piece.whole_from * width

    def placed_batches(self, left: float = 0, top: float = 0) -> Iterator[tuple[PieceBatch, float, float]]:
        """Yield each batch with its top left corner, those in the narrower strips included."""
        for batch in self.batches:
            yield batch, left, top
            left += batch.width
        yield from CuttingLayout(self.rest).placed_batches(left, top)


class Run(NamedTuple):
    """Strips that are cut up alike."""

    strip: Strip
    times: int


class CuttingLayout(NamedTuple):
    """The strips of one piece of fabric from its top down, or the precuts of one fabric."""

    runs: tuple[Run, ...] = ()

    @property
    def length(self) -> float:
        return round(sum(strip.height * times for strip, times in self.runs), 6)

    @property
    def strip_count(self) -> int:
        return sum(run.times for run in self.runs)

    @property
    def area(self) -> float:
        """The area of its pieces."""
        return sum(strip.area * times for strip, times in self.runs)

    @property
    def used_width(self) -> float:
        return max((run.strip.used_width for run in self.runs), default=0)

    @property
    def pieces(self) -> Wanted:
        counts = Counter[Piece]()
        for strip, times in self.runs:
            for piece, count in strip.pieces.items():
                counts[piece] += count * times
        return dict(counts)

    def placed_batches(self, left: float = 0, top: float = 0) -> Iterator[tuple[PieceBatch, float, float]]:
        """Yield each batch with its top left corner."""
        for strip, times in self.runs:
            for index in range(times):
                yield from strip.placed_batches(left, top + index * strip.height)
            top += times * strip.height

    def rectangles(self, cuts: Sequence[Cut]) -> Iterator[list[float]]:
        """Yield x, y, width and height of each piece. A strip for a strip set is given as its later patches."""
        for batch, left, top in self.placed_batches():
            cut, way = cuts[batch.piece.cut], batch.way
            for x, y in batch.corners(left, top):
                for along in (index * cut.width for index in range(cut.per_strip)):
                    if way.turned:
                        yield [round(x, 6), round(y + along, 6), cut.height, cut.width]
                    else:
                        yield [round(x + along, 6), round(y, 6), cut.width, cut.height]


def joined(runs: Iterable[Run]) -> CuttingLayout:
    """Return a layout in which neighboring runs of equal strips are one run."""
    found: list[Run] = []
    for strip, times in runs:
        if found and found[-1].strip == strip:
            times += found.pop().times
        found.append(Run(strip, times))
    return CuttingLayout(tuple(found))


def tallest_first(runs: Iterable[Run]) -> CuttingLayout:
    return joined(sorted(runs, key=lambda run: -run.strip.height))


def piles_by_piece(cuts: Sequence[Cut], one_way: bool) -> dict[Piece, list[Cut]]:
    """Return each pile of a fabric's cuts, by the piece that stands for it in a layout."""
    indexes = {cut: index for index, cut in enumerate(cuts)}
    counts = Counter[Shape | None]()
    for cut in (cut for cut in cuts if cut.is_subcut_into_shapes):
        counts[cut.shape] += cut.count * len(cut.traced)
    ranks = {shape: rank for rank, (shape, _count) in enumerate(counts.most_common())}

    def piece(cut: Cut) -> Piece:
        rank = ranks[cut.shape] if cut.is_subcut_into_shapes else None
        return Piece(indexes[cut], _ways(cut, one_way), _whole_from(cut), rank, cut.is_counted_by_the_strip)

    return {piece(pile[0]): pile for pile in piles(cuts)}


def _whole_from(cut: Cut) -> float:
    if cut.use is Use.BINDING:
        return _WHOLE_FOR_BINDING
    if cut.per_strip > 1:
        return _WHOLE_FOR_A_SET
    return _WHOLE_FOR_A_BORDER if cut.lengths or (cut.use is Use.BORDER and not cut.shape) else math.inf


def _ways(cut: Cut, one_way: bool) -> tuple[Way, ...]:
    """Return the ways in which a cut may lie. A quarter turn stays on grain, but lays a one-way print down."""
    lying, turned = Way(round(cut.length, 6), cut.height, False), Way(cut.height, round(cut.length, 6), True)
    if cut.lengthwise:
        return (turned,)
    if one_way or cut.is_subcut_into_shapes or abs(cut.length - cut.height) < EPSILON:
        return (lying,)
    return (lying, turned) if lying.height < turned.height else (turned, lying)


def matching_pieces(wanted: Wanted, cuts: Sequence[Cut]) -> tuple[Matching, ...]:
    """Return the pieces of the binding and of each border. The strips of one border are those of one width."""
    groups: defaultdict[tuple[Use, float], set[Piece]] = defaultdict(set)
    for piece in wanted:
        if (cut := cuts[piece.cut]).use in (Use.BORDER, Use.BINDING):
            groups[cut.use, min(cut.width, cut.height)].add(piece)
    return tuple(map(frozenset, groups.values()))


def partly_taken(matching: Sequence[Matching], wanted: Wanted, taken: Wanted) -> list[Matching]:
    """Return the groups of which some pieces are taken, but not all."""
    left = without(wanted, taken)
    return [group for group in matching if not group.isdisjoint(taken) and not group.isdisjoint(left)]


def ways_within(piece: Piece, width: float, height: float) -> list[Way]:
    """Return the ways in which a piece fits a rectangle, the lowest first."""
    return [way for way in piece.ways if way.width <= width + EPSILON and way.height <= height + EPSILON]


def fitting(wanted: Wanted, size: FabricSize) -> Wanted:
    """Return the pieces that fabric of this size can hold."""
    width, length = size
    return {piece: count for piece, count in wanted.items() if ways_within(piece, width, length)}


def may_turn_fabric(wanted: Wanted, one_way: bool) -> bool:
    """Whether strips may run along the fabric instead of across: not with a one-way print or lengthwise borders."""
    return not one_way and not any(piece.ways[0].turned and len(piece.ways) == 1 for piece in wanted)


def area_of(wanted: Wanted) -> float:
    return sum(piece.area * count for piece, count in wanted.items())


def without(wanted: Wanted, taken: Wanted, times: int = 1) -> Wanted:
    """Return what is still to be cut, in the same order."""
    left = wanted.copy()
    for piece in taken.keys() & wanted.keys():
        if count := left[piece] - times * taken[piece]:
            left[piece] = count
        else:
            del left[piece]
    return left


def how_many(side: float, room: float) -> int:
    """Return how many times a side fits into the room."""
    return int((room + EPSILON) // side)
