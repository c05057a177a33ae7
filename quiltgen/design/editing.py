"""Changes to a pattern, as the studio's tools make them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from quiltgen.games.race.fields import read_fields
from quiltgen.model.blocks import Placement
from quiltgen.model.cells import CellKind, kind_of, plain
from quiltgen.model.colors import Color, Fabric
from quiltgen.model.errors import InputError
from quiltgen.model.pattern import CORNERS, Border, Pattern
from quiltgen.model.spots import Spot


class Symmetry(StrEnum):
    NONE = "none"
    MIRROR = "mirror"  # left to right, and top to bottom
    TURN = "turn"  # quarter turns, each color giving way to the next player's


@dataclass(frozen=True)
class Brush:
    fabric: Fabric
    kind: CellKind | None = None  # None keeps each cell's piecing
    second: Fabric | None = None  # by default the color's other tone

    def apply(self, old: Placement) -> Placement:
        kind = self.kind or kind_of(old)
        if not kind.sign:
            return plain(self.fabric)
        if self.kind is None and len({fabric.light for fabric in old.fabrics}) == 2:
            return old.recolored(dict.fromkeys(old.colors, self.fabric.color))
        return kind.of(self.fabric, self.second or Fabric(self.fabric.color, not self.fabric.light))


def paint(pattern: Pattern, spots: Iterable[Spot], brush: Brush, symmetry: Symmetry) -> Pattern:
    changes: dict[Spot, Placement] = {}
    successors = _successors(pattern) if symmetry is Symmetry.TURN else {}
    for spot in spots:
        if spot.row >= pattern.rows or spot.column >= pattern.columns:
            raise InputError(f"{spot.name} is not on the grid. Choose a cell that is.")
        cell = brush.apply(pattern[spot])
        for image, copy in _images(pattern, spot, cell, symmetry, successors):
            # Painting leaves the piecing of each image as it was, too.
            same_piecing = brush.kind or pattern[image].block == copy.block
            changes[image] = copy if same_piecing else Brush(copy.fabrics[0]).apply(pattern[image])
        changes[spot] = cell
    return pattern.with_cells(changes)


def _images(
    pattern: Pattern, spot: Spot, cell: Placement, symmetry: Symmetry, successors: dict[str, str]
) -> Iterator[tuple[Spot, Placement]]:
    row, column = pattern.rows - 1 - spot.row, pattern.columns - 1 - spot.column
    if symmetry is Symmetry.MIRROR:
        yield Spot(spot.row, column), cell.mirrored()
        yield Spot(row, spot.column), cell.mirrored().turned(2)
    if symmetry is Symmetry.TURN and pattern.rows == pattern.columns:
        for _ in range(3):
            spot, cell = spot.turned(pattern.rows), cell.turned().recolored(successors)
            yield spot, cell
    elif symmetry is not Symmetry.NONE:
        yield Spot(row, column), cell.turned(2)


def _successors(pattern: Pattern) -> dict[str, str]:
    """For each player's color, that of the player a quarter turn on."""
    colors = [field.color for field in read_fields(pattern)]
    if len(set(colors)) < 8:
        colors = [fabric.color for fabric in pattern.game_border.cornerstones] if pattern.game_border else []
    if not pattern.games or len(set(colors)) < len(colors):
        return {}
    return {color: colors[(index + len(colors) // 4) % len(colors)] for index, color in enumerate(colors)}


def set_color(pattern: Pattern, old_name: str | None, color: Color) -> Pattern:
    """Adds a color, or changes one wherever it is used."""
    if old_name is None:
        return replace(pattern, palette=(*pattern.palette, color))
    palette = tuple(replace(color, key=old.key) if old.name == old_name else old for old in pattern.palette)
    return pattern.recolored({old_name: color.name}, palette)


def remove_color(pattern: Pattern, name: str) -> Pattern:
    if any(fabric.color == name for fabric in pattern.fabrics):
        raise InputError(f"{name} is still in the quilt. Paint over it first.")
    return replace(pattern, palette=tuple(color for color in pattern.palette if color.name != name))


def frame_parts(pattern: Pattern) -> dict[str, Fabric]:
    """Everything around the grid that has a fabric of its own, by name."""
    parts = {"binding": pattern.binding}
    if border := pattern.game_border:
        parts["border"] = border.fabric
        parts |= {f"{corner} cornerstone": fabric for corner, fabric in zip(CORNERS, border.cornerstones, strict=False)}
        parts |= {f"{circle.side} circle at {circle.at}": circle.fabric for circle in border.circles}
    return parts


def set_frame_part(pattern: Pattern, part: str, fabric: Fabric) -> Pattern:
    binding, *rest = (fabric if name == part else old for name, old in frame_parts(pattern).items())
    if not pattern.game_border:
        return replace(pattern, binding=binding)
    stones = len(pattern.game_border.cornerstones)
    circles = tuple(replace(c, fabric=f) for c, f in zip(pattern.game_border.circles, rest[1 + stones :], strict=True))
    return replace(
        pattern,
        binding=binding,
        borders=tuple(
            Border(rest[0], b.width, tuple(rest[1 : 1 + stones]), circles) if b is pattern.game_border else b
            for b in pattern.borders
        ),
    )
