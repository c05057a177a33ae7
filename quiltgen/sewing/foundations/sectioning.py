"""The fewest sections into which straight seams divide a block."""

from typing import NamedTuple

from quiltgen.sewing.foundations.patchwork import Divide, Patches, Patchwork, members
from quiltgen.sewing.foundations.set_in import set_in_sections
from quiltgen.sewing.foundations.tree import Tree

# Once so many groups of patches have been weighed, the rest are split by the first line that serves.
_MOST_WEIGHED = 4000


class _Way(NamedTuple):
    cost: tuple[int, int, int, int]  # sections, slanted joins, sections of one patch, rounds of joining
    tree: Tree


def in_sections(patchwork: Patchwork) -> Tree:
    known: dict[Patches, _Way] = {}

    def best(patches: Patches, divides: list[Divide]) -> _Way:
        if patches not in known:
            known[patches] = weighed(patches, divides)
        return known[patches]

    def weighed(patches: Patches, divides: list[Divide]) -> _Way:
        if order := patchwork.sewing_order(patches):
            return _Way((1, 0, len(order) == 1, 0), Tree(order))
        divides = [divide for divide in divides if patches & divide.near and patches & divide.far]
        ways: list[_Way] = []
        for divide in _most_promising_first(patches, divides):
            first, second = (best(side, divides) for side in _sides(patchwork, patches, divide))
            sections, slanted, single, _ = map(sum, zip(first.cost, second.cost, strict=True))
            depth = max(first.cost[3], second.cost[3]) + 1
            ways.append(_Way((sections, slanted + (not divide.on_grain), single, depth), first.tree + second.tree))
            if len(known) > _MOST_WEIGHED or ways[-1].cost[:3] == (2, 0, 0):
                break
        if ways:
            return min(ways, key=lambda way: way.cost)
        tree = set_in_sections(patchwork, list(members(patches)))
        return _Way((len(tree.sections), 0, 0, 0), tree)

    return best(patchwork.all, patchwork.divides).tree


def _most_promising_first(patches: Patches, divides: list[Divide]) -> list[Divide]:
    """Each line that splits the patches, once: those on grain first, and of these the middlemost."""
    distinct = {min(patches & d.near, patches & d.far): d for d in divides if d.splits(patches)}
    half = patches.bit_count() / 2
    return sorted(distinct.values(), key=lambda d: (not d.on_grain, abs((patches & d.near).bit_count() - half)))


def _sides(patchwork: Patchwork, patches: Patches, divide: Divide) -> list[Patches]:
    """In reading order."""

    def place(side: Patches) -> tuple[float, float]:
        return min(patchwork.top_left[patch] for patch in members(side))

    return sorted((patches & divide.near, patches & divide.far), key=place)
