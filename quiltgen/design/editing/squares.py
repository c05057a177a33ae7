"""Painting whole squares, as a game board is colored."""

from collections.abc import Iterable
from dataclasses import dataclass

from quiltgen.design.editing.colors import background
from quiltgen.design.editing.sites import Site, placement_at, with_places
from quiltgen.design.editing.symmetry import Mirrors, Symmetry
from quiltgen.model.blocks import Placement
from quiltgen.model.cells import CellKind, is_cell, plain
from quiltgen.model.colors import Fabric
from quiltgen.model.pattern import Pattern


@dataclass(frozen=True)
class Brush:
    """It never brings a fabric into a plain quilt that was not asked for, and never the neutral's light tone."""

    fabric: Fabric
    kind: CellKind | None = None  # None keeps each cell's piecing
    second: Fabric | None = None

    def apply(self, old: Placement, pattern: Pattern) -> Placement:
        if self.kind is None:
            return self._keeping_piecing(old, pattern)
        if not self.kind.sign:
            return plain(self.fabric)
        ground = background(pattern)
        second = self.second or self._other_tone(pattern) or (pattern.binding if ground == self.fabric else ground)
        return self.kind.of(self.fabric, second)

    def _keeping_piecing(self, old: Placement, pattern: Pattern) -> Placement:
        if not is_cell(old) or len(old.fabrics) == 1:
            return plain(self.fabric)
        if self.fabric.color == pattern.neutral:
            # A board's seams are its tracks, which must come back with the color.
            return old._replace(fabrics=(self.fabric, self.fabric)) if pattern.games else plain(self.fabric)
        if self._other_tone(pattern) and len({fabric.light for fabric in old.fabrics}) == 2:
            return old.recolored(dict.fromkeys(old.colors, self.fabric.color))
        if pattern.games:
            return old._replace(fabrics=(self.fabric, Fabric(self.fabric.color, not self.fabric.light)))
        first, second = old.fabrics
        fabrics = (first, self.fabric) if first == background(pattern) else (self.fabric, second)
        return old._replace(fabrics=fabrics) if len(set(fabrics)) == 2 else plain(self.fabric)

    def _other_tone(self, pattern: Pattern) -> Fabric | None:
        other = Fabric(self.fabric.color, not self.fabric.light)
        is_welcome = other in pattern.used_fabrics or (pattern.games and other.color != pattern.neutral)
        return other if is_welcome else None


def paint_squares(pattern: Pattern, sites: Iterable[Site], brush: Brush, symmetry: Symmetry = Symmetry.NONE) -> Pattern:
    mirrors, changes = Mirrors(pattern, symmetry), {}
    for site in sites:
        cell = brush.apply(placement_at(pattern, site), pattern)
        for image in mirrors.images(site):
            old, copy = placement_at(pattern, image.site), image.of(cell)
            # Painting leaves the piecing of each image as it was, too.
            is_alike = brush.kind or old.block == copy.block
            changes[image.site] = copy if is_alike else Brush(brush.fabric.recolored(image.colors)).apply(old, pattern)
        changes[site] = cell
    return with_places(pattern, changes)
