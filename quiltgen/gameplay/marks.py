"""What a game adds to the picture of its board, as data for any page to draw."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from quiltgen.model.colors import WHITE, Fabric
from quiltgen.model.patches import Patch
from quiltgen.model.pattern import Pattern
from quiltgen.model.spots import Spot

# Tokens for a board that has no players' colors of its own.
PLAIN_TOKENS = {"black": "#1e1e1e", "white": WHITE}


class Track(NamedTuple):
    """The patches that one player follows. The board numbers them, and joins them by a line."""

    color: str
    patches: tuple[Patch, ...]  # spot 1 first


@dataclass(frozen=True)
class Marks:
    players: tuple[str, ...] = ()  # their colors; those who play against each other stand side by side
    frames: tuple[tuple[Spot, ...], ...] = ()  # each is outlined by the rectangle around its cells
    tracks: tuple[Track, ...] = ()
    columns: Mapping[int, str] = field(default_factory=dict)  # names for the quilt's edge, by index in the grid
    rows: Mapping[int, str] = field(default_factory=dict)
    cell_labels: Mapping[Spot, str] = field(default_factory=dict)  # written small, in the cell's corner
    # For a game that is played on the points of lines, and not on cells: the pairs of points that a line joins.
    lines: tuple[tuple[Spot, Spot], ...] = ()

    def __add__(self, other: "Marks") -> "Marks":
        """Return the marks of two games on one board. Where both name a row or a cell, the first keeps its name."""
        return Marks(
            tuple(dict.fromkeys(self.players + other.players)),
            self.frames + other.frames,
            self.tracks + other.tracks,
            self.columns or other.columns,
            self.rows or other.rows,
            {**other.cell_labels, **self.cell_labels},
            self.lines + other.lines,
        )


def player_shade(pattern: Pattern, color: str) -> str:
    """Return the shade of a player's tokens."""
    return pattern.shade(Fabric(color)) if color in pattern.colors else PLAIN_TOKENS[color]
