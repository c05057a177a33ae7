"""The four tracks, read from the shapes and colors of the quilt."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from quiltgen.gameplay.findings import Finding, Level, named, no_lattice
from quiltgen.gameplay.marks import Track
from quiltgen.model.blocks import Draft
from quiltgen.model.borders import CORNERS, SIDES
from quiltgen.model.cells import HALF_SQUARE, PLAIN, RAIL, SQUARE_IN_SQUARE
from quiltgen.model.lattice import Lattice
from quiltgen.model.options import Game
from quiltgen.model.patches import Patch
from quiltgen.model.quilt import Quilt
from quiltgen.model.spots import Spot, center_spots
from quiltgen.model.words import capitalized, counted, listing

SMALLEST_GRID = 8


class Tracks(NamedTuple):
    tracks: tuple[Track, ...]  # the complete ones, clockwise by their circles
    findings: tuple[Finding, ...]
    spots: frozenset[Spot] = frozenset()  # every cell on a track, or on what there is of one


def holds_tracks(rows: int, columns: int) -> bool:
    return rows == columns and rows % 2 == 0 and rows >= SMALLEST_GRID


def read_tracks(quilt: Quilt) -> Tracks:
    pattern, lattice = quilt.pattern, quilt.lattice
    if not lattice:
        return Tracks((), (no_lattice(Game.QUIZ),))
    findings = []
    placed = [circle for border in pattern.borders for circle in border.circles]
    around = [(SIDES.index(c.side), c.index if c.side in ("top", "right") else -c.index) for c in placed]
    circles = [circle for _, circle in sorted(zip(around, lattice.circles, strict=True), key=lambda pair: pair[0])]
    colors = [circle.fabric.color for circle in circles]
    if len(set(colors)) != 4 or len(colors) != 4:
        found = f"{counted(len(colors), 'circle')}, in {listing(dict.fromkeys(colors))}" if colors else "no circles"
        message = f"The quilt has {found}. The tracks start from four circles of four colors in the border."
        findings.append(_error("track-missing" if len(set(colors)) < 4 else "track-broken", message))
    if not holds_tracks(pattern.rows, pattern.columns):
        message = (
            f"The grid is {pattern.columns} × {pattern.rows}. The tracks need a square grid "
            f"with an even side of {SMALLEST_GRID} or more."
        )
        return Tracks((), (_error("grid-size", message), *findings))
    pieced = {spot: lattice.patches(spot) for spot in pattern.spots() if pattern[spot].block != PLAIN}
    readers = [_Reader(lattice, c, pieced) for c in circles if colors.count(c.fabric.color) == 1]
    findings += [finding for reader in readers for finding in reader.findings]
    tracks = tuple(Track(reader.color, tuple(reader.patches)) for reader in readers if not reader.findings)
    if len({len(track.patches) for track in tracks}) > 1:
        lengths = listing(f"{len(track.patches)} for {capitalized(track.color)}" for track in tracks)
        message = f"The tracks differ in their number of spots: {lengths}. Give each color as many rails."
        findings.append(_error("track-uneven", message))
    spots = frozenset(spot for reader in readers for spot in _spots(reader.patches))
    return Tracks(tracks, tuple(findings), spots)


def _error(code: str, message: str, player: str | None = None, cells: tuple[Spot, ...] = ()) -> Finding:
    return Finding(Level.ERROR, code, Game.QUIZ, message, player, cells)


def _spots(patches: Sequence[Patch]) -> tuple[Spot, ...]:
    return tuple(dict.fromkeys(patch.spot for patch in patches if patch.spot))


class _Reader:
    """Follows one color from its circle, stage by stage, noting every stage that is at fault."""

    def __init__(self, lattice: Lattice, circle: Patch, pieced: dict[Spot, list[Patch]]) -> None:
        self.lattice, self.color, self.side = lattice, circle.fabric.color, lattice.pattern.rows
        self.pieced = pieced
        self.center = center_spots(self.side, self.side)
        self.findings: list[Finding] = []
        self.patches = [circle, *self._rails(), *self._center_triangles()]
        if diagonal := self._diagonal_triangles():
            corner = self._corner_of(diagonal[0])
            assert corner is not None
            self.patches += [*diagonal, *self._inner_square(corner, diagonal[-1]), *self._cornerstone(corner)]

    def _own(self, block: Draft | None = None, first_only: bool = False) -> list[Patch]:
        """Return this color's patches in one kind of cell, or in any. A rail's first patch is its wide strip."""
        cells = (patches for spot, patches in self.pieced.items() if block in (None, self.lattice.pattern[spot].block))
        return [
            p for patches in cells for p in (patches[:1] if first_only else patches) if p.fabric.color == self.color
        ]

    def _rails(self) -> list[Patch]:
        rails = sorted(self._own(RAIL, first_only=True), key=self._cell_distance, reverse=True)
        if len(rails) < 2:
            self._missing(f"two or more rails with a wide {self.color} strip, and has {len(rails)}", rails)
        for outer, inner in pairwise(rails):
            touching = max(abs(a - b) for a, b in zip(*_spots([outer, inner]), strict=True)) == 1
            if not touching or self._cell_distance(inner) == self._cell_distance(outer):
                self._broken("each rail must touch the one before and lie nearer the center", [outer, inner])
                break
        return rails

    def _center_triangles(self) -> list[Patch]:
        triangles = [patch for patch in self._own() if patch.spot in self.center and len(patch.points) == 3]
        if len(triangles) < 2:
            self._missing(f"two {self.color} triangles in the center, and has {len(triangles)}", triangles)
            return triangles
        (x1, y1), (x2, y2) = map(self._offset, triangles[:2])
        turn = round(x1 * y2 - y1 * x2, 3)  # y points down, so counterclockwise is negative
        first, second = ({(round(x, 3), round(y, 3)) for x, y in patch.points} for patch in triangles[:2])
        if len(triangles) > 2 or len(first & second) < 2 or not turn:
            rule = f"the center must hold exactly two {self.color} triangles, side by side around its middle"
            self._broken(rule, triangles)
        return triangles if turn < 0 else triangles[::-1]

    def _diagonal_triangles(self) -> list[Patch]:
        outer = [p for p in self._own(HALF_SQUARE) if p.spot not in self.center and self._faces_out(p)]
        diagonals = [[patch for patch in outer if self._corner_of(patch) == corner] for corner in range(4)]
        runs = [run for run in diagonals if len(run) >= 2]
        if len(outer) < 2:
            need = f"two half-square cells on a diagonal whose outer triangle is {self.color}"
            self._missing(f"{need}, and has {len(outer)}", outer)
        elif len(runs) != 1 or len(runs[0]) != 2:
            self._broken(f"exactly two outer {self.color} triangles must lie on the way to one corner", outer)
        else:
            return sorted(runs[0], key=self._cell_distance)
        return []

    def _inner_square(self, corner: int, last: Patch) -> list[Patch]:
        squares = [p for p in self._own(SQUARE_IN_SQUARE, first_only=True) if self._corner_of(p) == corner]
        further = [patch for patch in squares if self._cell_distance(patch) > self._cell_distance(last)]
        if not squares:
            self._missing(f"a {self.color} square within a square on the way to the {CORNERS[corner]} corner", [])
        elif len(further) != 1:
            self._broken("exactly one square within a square must lie further out than the triangles", squares)
        return further

    def _cornerstone(self, corner: int) -> list[Patch]:
        stones = list(self.lattice.cornerstones[corner : corner + 1])
        if not stones or stones[0].fabric.color != self.color:
            self._missing(f"a {self.color} cornerstone at the {CORNERS[corner]}", [])
        return stones

    def _offset(self, patch: Patch) -> tuple[float, float]:
        x, y = patch.middle
        return x - self.lattice.size.width / 2, y - self.lattice.size.height / 2

    def _cell_distance(self, patch: Patch) -> float:
        assert patch.spot
        return round(math.hypot(*(place - (self.side - 1) / 2 for place in patch.spot)), 6)

    def _corner_of(self, patch: Patch) -> int | None:
        """Return the corner on whose diagonal the patch's cell lies, counted clockwise from the top left."""
        assert patch.spot
        for corner in range(4):
            row, column = patch.spot.turned(self.side, -corner)
            if row == column < self.side // 2:
                return corner
        return None

    def _faces_out(self, triangle: Patch) -> bool:
        x, y = self._offset(triangle)
        on_diagonal = self._corner_of(triangle) is not None and math.isclose(abs(x), abs(y))
        return on_diagonal and math.hypot(x, y) > self._cell_distance(triangle) * self.lattice.cell

    def _missing(self, need: str, patches: list[Patch]) -> None:
        message = f"{capitalized(self.color)}'s track needs {need}. Add what is missing."
        self.findings.append(_error("track-missing", message, self.color, _spots(patches)))

    def _broken(self, rule: str, patches: list[Patch]) -> None:
        cells = _spots(patches)
        message = f"{capitalized(self.color)}'s track is unclear at {named(self.lattice.pattern, cells)}: {rule}."
        self.findings.append(_error("track-broken", message, self.color, cells))
