"""The parts on the paper, and the measures that they are held to."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

from quiltgen.papercheck.faults import require
from quiltgen.papercheck.outlines import TOLERANCE, Outline, Placement, Polygon, area
from quiltgen.papercheck.regions import Patch


@dataclass(frozen=True, eq=False, slots=True)
class Part:
    """Either its patches, or the parts that it was joined from. All but its size is as it will finish."""

    outline: Outline
    size: tuple[float, float]  # from raw edge to raw edge
    own_patches: tuple[Patch, ...] = ()
    inside: tuple["Part", ...] = ()
    placements: tuple[Placement, ...] = ()

    def patches(self) -> Iterator[Patch]:
        waiting: list[tuple[Part, complex, complex]] = [(self, 1, 0)]
        while waiting:
            part, turn, shift = waiting.pop()
            for fabric, polygon in part.own_patches:
                yield fabric, tuple([point * turn + shift for point in polygon])
            if part.inside:
                placed = zip(part.inside[::-1], part.placements[::-1], strict=True)
                waiting += [(inner, at.turn * turn, at.shift * turn + shift) for inner, at in placed]

    @property
    def plain_fabric(self) -> str | None:
        """The fabric of a part that has no seam."""
        return self.own_patches[0][0] if len(self.own_patches) == 1 else None


class Ruler(NamedTuple):
    seam: float
    step: float  # between two marks
    precut_sides: tuple[float, ...] = ()  # these need no ruler

    @property
    def slack(self) -> float:
        """How far a size to cut or trim may lie from the true one, since it is printed on the nearest mark."""
        return self.step / 2 + TOLERANCE

    @property
    def for_a_diagonal(self) -> float:
        """What a seam along its diagonal takes from the side of a square, whose edges it meets at 45 degrees."""
        return self.seam * math.sqrt(2)

    def can_measure(self, length: float) -> bool:
        return any(abs(known - length) < 1e-3 for known in (self.nearest_mark(length), *self.precut_sides))

    def nearest_mark(self, length: float) -> float:
        """The lower one, for a length midway between two."""
        return max(1, math.ceil(length / self.step - 0.501)) * self.step


class Work(NamedTuple):
    """One time of a step that is no join."""

    takes: Sequence[Part]
    makes: Sequence[tuple[Part, int]]
    is_trimmed: bool
    ruler: Ruler


def read_patch(fabric: str, points: Iterable[Sequence[float]]) -> Patch:
    return fabric, _clockwise(tuple(starmap(complex, points)))


@lru_cache(maxsize=1024)  # patches of one shape then share their points
def _clockwise(polygon: Polygon) -> Polygon:
    covered = area(polygon)
    require(abs(covered) > TOLERANCE**2, "a patch has no area")
    return polygon if covered > 0 else polygon[::-1]


@lru_cache(maxsize=1024)
def check_size(outline: Outline, size: tuple[float, float], ruler: Ruler) -> None:
    """A slanted point reaches further than an edge, but is blunted within two allowances."""
    most = 2 * ruler.seam if outline.is_rectangle else 4 * ruler.seam
    for raw, finished in zip(size, (outline.width, outline.height), strict=True):
        require(
            2 * ruler.seam - ruler.slack <= raw - finished <= most + ruler.slack,
            "a part's size is not its finished size with seam allowances",
        )
