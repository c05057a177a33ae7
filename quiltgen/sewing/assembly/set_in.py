"""Sews what no straight line splits: with a partial seam, with parts set into a star, or in rows with zigzag seams."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, starmap

from quiltgen.model.congruence import alike
from quiltgen.model.shapes import Point, Points, area, corners, edges
from quiltgen.sewing.assembly.neighbors import Group, Neighbors, neighbors_of
from quiltgen.sewing.assembly.part_factory import PartFactory
from quiltgen.sewing.assembly.partial_seams import find_windmill
from quiltgen.sewing.assembly.row_sewing import Sew, sewn_in_rows
from quiltgen.sewing.assembly.straight_lines import can_be_split
from quiltgen.sewing.assembly.tilings import tiling_of
from quiltgen.sewing.assembly.zigzag_rows import zigzag_rows
from quiltgen.sewing.parts import TOLERANCE, Part, PlacedPart, Seaming
from quiltgen.sewing.seams import is_convex, legs

_MOST_AROUND_A_MIDDLE = 80  # parts; a Broken Star has about 60, and more cannot be followed in one picture


def set_in(factory: PartFactory, takes: Sequence[PlacedPart], sew: Sew) -> PlacedPart:
    """Return one part from parts that fill an outline with no hole."""
    neighbors = neighbors_of(tuple(take.outline for take in takes))
    if windmill := find_windmill(neighbors):
        return factory.joined([sew([takes[part] for part in group]) for group in windmill], Seaming.PARTIAL)
    groups = _convex_groups(neighbors)
    if len(groups) < len(takes):
        takes = [sew([takes[part] for part in group]) for group in groups]
        neighbors = neighbors_of(tuple(take.outline for take in takes))
    if tiling_of(neighbors.outlines).directions or len(takes) > _MOST_AROUND_A_MIDDLE:
        rows = zigzag_rows(neighbors)
        if len(rows.rows) > 1:
            return sewn_in_rows(factory, takes, neighbors, rows, sew)
    return _around_a_middle(factory, takes, neighbors, sew)


def _around_a_middle(factory: PartFactory, takes: Sequence[PlacedPart], neighbors: Neighbors, sew: Sew) -> PlacedPart:
    """Take off outer parts until a straight line splits the rest, such as a star. They are then set into it."""
    left, last = list(range(len(takes))), Group()
    while not last or (len(left) > 1 and not can_be_split([takes[part] for part in left])):
        leaving = _outermost(takes, neighbors, left)
        left, last = [part for part in left if part not in leaving], leaving + last
    whole, added = sew([takes[part] for part in left]), [takes[part] for part in last]
    while added and len(legs(added[0].outline, [whole.outline])) == 1:
        whole = factory.joined([whole, added.pop(0)])
    return factory.joined([whole, *added], Seaming.SET_IN) if added else whole


def _outermost(takes: Sequence[PlacedPart], neighbors: Neighbors, parts: Group) -> Group:
    """Return the parts to sew last: all of one kind if they can be, and squares and triangles before others."""
    everything = set(parts)
    kinds: defaultdict[Part, Group] = defaultdict(list)
    for part in parts:
        if neighbors.outer_junctions(part) or any(c.other not in everything for c in neighbors.contacts[part]):
            kinds[takes[part].part].append(part)
    ranked = [kinds[kind] for kind in sorted(kinds, key=_last_first)]
    singles = [[part] for kind in ranked for part in kind]
    return next(
        (leaving for leaving in (*ranked, *singles) if _can_be_last(neighbors, leaving, everything)), singles[0]
    )


def _can_be_last(neighbors: Neighbors, leaving: Group, everything: set[int]) -> bool:
    """Whether each of the parts touches the rest, and can be added to it in this order."""
    rest = everything.difference(leaving)
    return all(
        neighbors.seam([part], rest) and neighbors.can_remove([part], rest.union(leaving[:index]))
        for index, part in enumerate(leaving)
    )


def _last_first(part: Part) -> tuple[bool, int, float, int]:
    """Sort key that puts first the parts that are best set in last: small, unpieced squares and triangles."""
    is_plain = part.is_rectangle or len(part.outline) == 3
    # A library block lists its motif first, so the background's pieces were made later.
    return not is_plain, part.patch_count, round(area(part.outline)), -part.number


@lru_cache(maxsize=2)
def _convex_groups(neighbors: Neighbors) -> list[Group]:
    """Return the units to sew first: neighbors that share a whole edge and leave no notch, such as a pieced diamond.

    At the edge of a tiling, a cut-off part may fit its neighbor by chance. So no unit is longer than those inside.
    """
    singles = {outline: [index] for index, outline in enumerate(neighbors.outlines)}
    groups = _merged_while_convex(singles, math.inf)
    if 1 < len(groups) < len(singles) and tiling_of(tuple(groups)).directions:
        inner = [outline for outline, group in groups.items() if not any(map(neighbors.outer_junctions, group))]
        is_pieced = any(len(groups[outline]) > 1 for outline in inner)
        groups = _merged_while_convex(singles, max(map(_diameter, inner)) + TOLERANCE) if is_pieced else singles
    return list((groups if len(groups) > 1 else singles).values())


def _diameter(outline: Points) -> float:
    return max(starmap(math.dist, combinations(outline, 2)))


def _merged_while_convex(singles: dict[Points, Group], longest: float) -> dict[Points, Group]:
    """Merge groups, which are given by their outlines, for as long as two share a whole edge and stay convex."""
    groups = dict(singles)
    while True:
        owners: dict[tuple[int, ...], Points] = {}
        before = len(groups)
        for outline in list(filter(is_convex, groups)):
            for start, end in edges(outline):
                other = owners.get(tuple(map(alike, (*end, *start))))
                joint = _spliced(outline, other, start) if other and other in groups else None
                if other and joint and is_convex(joint) and _diameter(joint) < longest:
                    groups[joint] = groups.pop(other) + groups.pop(outline)
                    break
                owners[tuple(map(alike, (*start, *end)))] = outline
        if len(groups) == before:
            return groups


def _spliced(outline: Points, other: Points, start: Point) -> Points:
    """Return two outlines as one, without the edge that leaves `start` in the first."""
    here = outline.index(start) + 1
    there = min(range(len(other)), key=lambda index: math.dist(other[index], start))
    return corners(outline[here:] + outline[:here] + (other[there:] + other[:there])[1:-1], TOLERANCE / 2)
