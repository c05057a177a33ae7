"""Sections, and the order in which they are joined."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Tree:
    """One section's patches in the order of sewing, or two trees that are sewn together."""

    order: tuple[int, ...] = ()
    halves: "tuple[Tree, Tree] | None" = None

    def __add__(self, other: "Tree") -> "Tree":
        return Tree(halves=(self, other))

    @cached_property
    def sections(self) -> tuple[tuple[int, ...], ...]:
        return self.halves[0].sections + self.halves[1].sections if self.halves else (self.order,)
