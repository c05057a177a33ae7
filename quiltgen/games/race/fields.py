"""The eight fields, read from the colors of the grid."""

from collections import Counter
from typing import NamedTuple

from quiltgen.model.borders import CORNERS, SIDES
from quiltgen.model.pattern import Pattern
from quiltgen.model.spots import Spot

SMALLEST_GRID, LARGEST_GRID = 10, 40


class Field(NamedTuple):
    place: str
    is_corner: bool
    spots: tuple[Spot, ...]
    color: str  # the color that most of its spots have

    @property
    def label(self) -> str:
        return f"{self.place} {'corner' if self.is_corner else 'side'}"


def holds_fields(rows: int, columns: int) -> bool:
    return rows == columns and rows % 2 == 0 and SMALLEST_GRID <= rows <= LARGEST_GRID


def field_spots(side: int) -> list[tuple[Spot, ...]]:
    """Return each field's spots, clockwise from the top left corner, so that the corners have even indexes."""
    corner = [Spot(row, column) for row in range(3) for column in range(3)]
    edge = [Spot(row, side // 2 + offset) for row in range(2) for offset in range(-2, 2)]
    return [tuple(sorted(spot.turned(side, turns) for spot in spots)) for turns in range(4) for spots in (corner, edge)]


def read_fields(pattern: Pattern) -> tuple[Field, ...]:
    """Return the eight fields, or none if the grid cannot hold them."""
    if not holds_fields(pattern.rows, pattern.columns):
        return ()
    fields = []
    for index, spots in enumerate(field_spots(pattern.rows)):
        votes = Counter(color for spot in spots for color in sorted(pattern[spot].colors))
        is_corner = index % 2 == 0
        place = (CORNERS if is_corner else SIDES)[index // 2]
        fields.append(Field(place, is_corner, spots, votes.most_common(1)[0][0]))
    return tuple(fields)
