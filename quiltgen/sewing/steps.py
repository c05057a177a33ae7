"""The steps of a plan. Cut list, yardage and booklet show these, and decide nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import NamedTuple

from quiltgen.model.colors import Fabric
from quiltgen.model.shapes import Point, Points
from quiltgen.sewing.cuts import Cut
from quiltgen.sewing.parts import Line, Part, Take

CUT, SUBCUT, JOIN, SET_IN = "cut", "subcut", "join", "set-in"


class Stage(IntEnum):
    """The chapter of the work that a step belongs to."""

    CUTTING = 0  # told by the cutting list: pieces, and triangles or templates cut from them
    UNITS = 1
    BLOCKS = 2
    LONG_PIECES = 3  # strips joined end to end, and what is cut from them
    ROWS = 4
    CENTER = 5
    BORDERS = 6


class Made(NamedTuple):
    part: Part
    count: int = 1  # type: ignore[assignment]


class Press(NamedTuple):
    """A seam of the part that a step makes, in that part's frame."""

    seam: Line
    toward: Point | None  # of length 1, across the seam; None to press it open


class Trim(Enum):
    NONE = "none"
    TO_SIZE = "to size"  # square it up to its size
    EDGES = "edges"  # trim the step's `trim_edges` to one seam allowance beyond the points


class Layer(NamedTuple):
    """Fabric as it lies on the table, to its raw edges."""

    fabric: Fabric
    points: Points
    face_down: bool = False


class Move(NamedTuple):
    """One sentence or two of a shortcut, and what the table then shows, at true size."""

    words: str  # {0}, {1} and so on stand for the names of the step's takes
    layers: tuple[Layer, ...]  # the lowest first
    drawn: tuple[Line, ...] = ()
    stitched: tuple[Line, ...] = ()
    cut: tuple[Line, ...] = ()


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    """`takes`, `makes` and `seams` are for one time."""

    do: str  # CUT, SUBCUT, JOIN, SET_IN or a shortcut's name
    times: int
    takes: tuple[Take, ...]  # in a join or a set-in, in the order of sewing and placed in what it makes
    makes: tuple[Made, ...]
    seams: int = 0
    stage: Stage = Stage.UNITS
    cut: Cut | None = None  # what a CUT step takes from the fabric
    title: str = ""  # of a shortcut, as a heading
    how: Callable[[], Iterable[Move]] = tuple  # gives `moves`, which most steps that are planned never show
    crosscuts: tuple[Line, ...] = ()  # where a strip set or a long strip is cut, in its own frame
    presses: tuple[Press, ...] = ()  # in the order of sewing
    trim: Trim = Trim.NONE
    trim_edges: tuple[Line, ...] = ()
    outward: bool = False  # built around its first part: each seam is pressed outward before the next is sewn
    pressed_in_reverse: int = 0  # so many of the times, every arrow is reversed, so that neighbors nest
    reversed_takes: frozenset[int] = frozenset()  # which of `takes` are ones that were pressed in reverse
    swapped_in_reverse: frozenset[int] = frozenset()  # the takes that change, to or from such, in the reversed times
    clashes: int = 0  # places where two seams meet that cannot be made to nest

    @property
    def moves(self) -> tuple[Move, ...]:
        """How a shortcut goes, up to the pressing."""
        return tuple(self.how())

    @property
    def product(self) -> Part:
        return self.makes[0].part
