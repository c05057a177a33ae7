"""Where each piece lies on the fabric. Pieces and strips that are alike are held once, with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quiltgen.model.lengths import EPSILON
from quiltgen.sewing.cuts import Cut, Use, piles
from quiltgen.sewing.stock import Sheet


class Way(NamedTuple):
    """A way for a piece to lie: its width across the fabric, and its height along it."""

    width: float
    height: float
    turned: bool


class Piece(NamedTuple):
    """What a layout knows of a cut. Fabrics that are cut alike have equal pieces, and so share one layout."""

    cut: int  # its place among the fabric's cuts
    ways: tuple[Way, ...]  # the lowest first

    @property
    def area(self) -> float:
        return self.ways[0].width * self.ways[0].height


Wanted = dict[Piece, int]
Matching = frozenset[Piece]  # those of one border or of the binding, where two dye lots would show


class Batch(NamedTuple):
    """Like pieces in columns and rows. `y` counts from the top of their strip."""

    piece: Piece
    way: Way
    x: float
    y: float
    columns: int
    rows: int

    @property
    def right(self) -> float:
        return self.x + self.columns * self.way.width

    @property
    def bottom(self) -> float:
        return self.y + self.rows * self.way.height

    def corners(self) -> Iterator[tuple[float, float]]:
        """The top left corner of each piece."""
        for row in range(self.rows):
            for column in range(self.columns):
                yield self.x + column * self.way.width, self.y + row * self.way.height


class Strip(NamedTuple):
    """What one cut across the fabric takes off, or one precut."""

    height: float
    batches: tuple[Batch, ...]
    offcuts: int

    @property
    def pieces(self) -> Wanted:
        counts: Wanted = {}
        for batch in self.batches:
            counts[batch.piece] = counts.get(batch.piece, 0) + batch.columns * batch.rows
        return counts

    @property
    def area(self) -> float:
        """Of its pieces."""
        return sum(batch.piece.area * batch.columns * batch.rows for batch in self.batches)

    @property
    def cuts(self) -> int:
        """Each cut makes one more rectangle, be it a piece or an offcut."""
        return sum(batch.columns * batch.rows for batch in self.batches) + self.offcuts

    def trimmed(self) -> "Strip":
        """No taller than its pieces reach."""
        return self._replace(height=round(max(batch.bottom for batch in self.batches), 6))


class Run(NamedTuple):
    strip: Strip
    times: int


class Layout(NamedTuple):
    runs: tuple[Run, ...] = ()

    @property
    def length(self) -> float:
        return round(sum(strip.height * times for strip, times in self.runs), 6)

    @property
    def strip_count(self) -> int:
        return sum(times for _, times in self.runs)

    @property
    def cuts(self) -> int:
        return sum(strip.cuts * times for strip, times in self.runs)

    @property
    def used_width(self) -> float:
        return max(batch.right for strip, _ in self.runs for batch in strip.batches)

    @property
    def pieces(self) -> Wanted:
        counts = Counter[Piece]()
        for strip, times in self.runs:
            counts.update({piece: count * times for piece, count in strip.pieces.items()})
        return dict(counts)

    def rectangles(self, cuts: Sequence[Cut], top: float = 0) -> Iterator[list[float]]:
        """Each as x, y, width and height. A strip for a strip set is given as the patches that it will become."""
        for strip, times in self.runs:
            patches = [patch for batch in strip.batches for patch in _patches(batch, cuts[batch.piece.cut])]
            for _ in range(times):
                yield from ([x, round(top + y, 6), width, height] for x, y, width, height in patches)
                top += strip.height


def _patches(batch: Batch, cut: Cut) -> Iterator[tuple[float, float, float, float]]:
    for x, y in batch.corners():
        for along in (index * cut.width for index in range(cut.per_strip)):
            if batch.way.turned:
                yield round(x, 6), y + along, cut.height, cut.width
            else:
                yield round(x + along, 6), y, cut.width, cut.height


def pieces_of(cuts: Sequence[Cut], one_way: bool) -> Wanted:
    """The cuts of one pile are one piece, which stands for the first of them."""
    return {
        Piece(cuts.index(pile[0]), _ways(pile[0], one_way)): sum(cut.count // cut.per_strip for cut in pile)
        for pile in piles(cuts)
    }


def matching_pieces(wanted: Wanted, cuts: Sequence[Cut]) -> tuple[Matching, ...]:
    """The strips of one border are those of one width."""
    groups: defaultdict[tuple[Use, float], set[Piece]] = defaultdict(set)
    for piece in wanted:
        if (cut := cuts[piece.cut]).use in (Use.BORDER, Use.BINDING):
            groups[cut.use, min(cut.width, cut.height)].add(piece)
    return tuple(map(frozenset, groups.values()))


def parted(matching: Sequence[Matching], wanted: Wanted, taken: Wanted) -> list[Matching]:
    """The groups of which some pieces are taken, but not all."""
    left = without(wanted, taken)
    return [group for group in matching if not group.isdisjoint(taken) and not group.isdisjoint(left)]


def fitting(wanted: Wanted, sheet: Sheet) -> Wanted:
    """Those pieces that the sheet can hold."""
    return {p: count for p, count in wanted.items() if any(sheet.holds(way.width, way.height) for way in p.ways)}


def _ways(cut: Cut, one_way: bool) -> tuple[Way, ...]:
    """A quarter turn keeps a piece on grain, but not a one-way print upright or a border lengthwise."""
    lying, turned = Way(round(cut.length, 6), cut.height, False), Way(cut.height, round(cut.length, 6), True)
    if cut.lengthwise:
        return (turned,)
    if one_way or abs(cut.length - cut.height) < EPSILON:
        return (lying,)
    return (lying, turned) if lying.height < turned.height else (turned, lying)


def area_of(wanted: Wanted) -> float:
    return sum(piece.area * count for piece, count in wanted.items())


def without(wanted: Wanted, taken: Wanted, times: int = 1) -> Wanted:
    """What is still to be cut, in the same order."""
    return {piece: left for piece, count in wanted.items() if (left := count - times * taken.get(piece, 0))}
