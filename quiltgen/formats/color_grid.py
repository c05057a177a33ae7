"""What a spreadsheet holds, before anyone decides where its grid lies or what its colors mean."""

from dataclasses import dataclass
from typing import NamedTuple

from quiltgen.model.colors import Color
from quiltgen.model.errors import InputError
from quiltgen.model.limits import MAX_GRID_SIDE
from quiltgen.model.spots import Spot

_MOST_ENTRIES = 2 * MAX_GRID_SIDE**2  # the largest grid, and as much again for notes

# What the Colors sheet may say that a color is used for.
NEUTRAL, BORDER, BINDING = "neutral", "border", "binding"
USES = (NEUTRAL, BORDER, BINDING, f"light {BORDER}", f"light {BINDING}")


class Entry(NamedTuple):
    text: str = ""
    fill: str | None = None
    is_copy: bool = False  # a merged range repeats its first cell


@dataclass(frozen=True)
class Sheet:
    name: str
    entries: dict[Spot, Entry]
    blank_lines: frozenset[int] = frozenset()  # in a text file, lines without even a separator


class LegendEntry(NamedTuple):
    color: Color
    uses: tuple[str, ...] = ()


@dataclass(frozen=True)
class ColorGrid:
    sheets: tuple[Sheet, ...]  # the one that was open when the file was saved comes first
    legend: tuple[LegendEntry, ...] = ()


def check_entry_count(count: int) -> None:
    if count > _MOST_ENTRIES:
        raise InputError(
            f"the sheet has too many filled cells: the limit is a grid of {MAX_GRID_SIDE} × {MAX_GRID_SIDE}. "
            "Use fewer cells, or clear the fill from whole rows and columns."
        )
