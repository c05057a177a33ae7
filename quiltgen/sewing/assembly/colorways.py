"""Finds the blocks that are sewn just like another block, only in other fabrics."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import alike
from quiltgen.sewing.block_designs import BlockDesign
from quiltgen.sewing.parts import Part, PlacedPart

FEWEST_TAUGHT_ONCE = 3  # colorways; the pictures for two fit side by side, and leave nothing to work out


class Colorway(NamedTuple):
    """A block, and how it corresponds to the example block of its family."""

    block: Part
    # For each sewn part of the example: that part and this block's counterpart, lying in the same place.
    counterparts: dict[Part, tuple[PlacedPart, PlacedPart]]
    fabrics: dict[Fabric, Fabric]  # the fabric that stands in for each of the example's


class BlockFamily(NamedTuple):
    """Blocks with the same steps. The first colorway is the example, which corresponds to itself."""

    design: BlockDesign | None  # None for blocks that were found in a flat grid
    colorways: list[Colorway]

    @property
    def example(self) -> Part:
        return self.colorways[0].block

    @property
    def is_taught_once(self) -> bool:
        """Whether the booklet shows the steps of the example alone. All colorways are then pressed alike."""
        return len(self.colorways) >= FEWEST_TAUGHT_ONCE


def block_families(blocks: Mapping[Part, BlockDesign | None]) -> list[BlockFamily]:
    """Sort blocks into families, in the order in which they first appear."""
    families: list[BlockFamily] = []
    of_design: defaultdict[BlockDesign | None, list[BlockFamily]] = defaultdict(list)
    for block, design in blocks.items():
        for family in of_design[design]:
            colorway = _as_colorway(family.example, block)
            # Found blocks have no name to go by, so one with fewer fabrics counts as another block.
            if colorway and (design or len(set(colorway.fabrics.values())) == len(colorway.fabrics)):
                family.colorways.append(colorway)
                break
        else:
            itself = _as_colorway(block, block)
            assert itself
            families.append(BlockFamily(design, [itself]))
            of_design[design].append(families[-1])
    return families


def _as_colorway(example: Part, block: Part) -> Colorway | None:
    """Walk both blocks from the last seam to the first. Return None as soon as they differ in more than fabric."""
    colorway, waiting = Colorway(block, {}, {}), [(PlacedPart(example), PlacedPart(block))]
    while waiting:
        one, other = waiting.pop()
        if one.part.fabric and other.part.fabric:
            if colorway.fabrics.setdefault(one.part.fabric, other.part.fabric) != other.part.fabric:
                return None
        elif one.part in colorway.counterparts:
            if colorway.counterparts[one.part][1].part is not other.part:
                return None
        else:
            ones, others = _inner_parts(one), _inner_parts(other)
            if ones.keys() != others.keys() or one.part.seaming is not other.part.seaming:
                return None
            if not _has_like_applique(one, other, colorway.fabrics):
                return None
            colorway.counterparts[one.part] = one, other
            waiting += [(inner, others[outline]) for outline, inner in ones.items()]
    return colorway


def _has_like_applique(one: PlacedPart, other: PlacedPart, fabrics: dict[Fabric, Fabric]) -> bool:
    """Whether two parts have the same shapes on them, or none. The fabrics that stand in are added to `fabrics`."""
    first, second = one.part.applique, other.part.applique
    if not first or not second:
        return first is second
    if first.drawing != second.drawing or round(one.applique_frame.degrees - other.applique_frame.degrees) % 360:
        return False
    pairs = zip(first.shapes, second.shapes, strict=True)
    return all(fabrics.setdefault(shape.fabric, twin.fabric) == twin.fabric for shape, twin in pairs)


@lru_cache(maxsize=256)  # blocks have rows in common, and each example is compared with many blocks
def _inner_parts(outer: PlacedPart) -> dict[frozenset[tuple[int, int]], PlacedPart]:
    """Return the parts that a placed part is joined from, each under the corners of its outline."""
    inside = (inner.within(outer) for inner in outer.part.inside)
    return {frozenset((alike(x), alike(y)) for x, y in inner.outline): inner for inner in inside}
