"""The different blocks of a quilt. Blocks with the same seams in other fabrics are colorways of one design."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from quiltgen.model.blocks import Block, Placement
from quiltgen.model.cells import is_cell_or_half
from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import alike
from quiltgen.model.patches import applique_of, patches_of
from quiltgen.model.places import Place
from quiltgen.model.printed_names import spaced
from quiltgen.model.quilt import Quilt
from quiltgen.sewing.bands import Band, places_by_band

_FEWEST_IN_A_SAMPLER = 4  # designs; the cuts of two or three blocks are still easy to keep apart in one list

_Outline = frozenset[tuple[int, int]]
_Drawing = frozenset[frozenset[_Outline]]


@dataclass(frozen=True, eq=False)
class BlockDesign:
    """One block in all of its colorways. `title` is empty for a block that was found in a flat grid."""

    title: str
    is_half: bool = False  # it stands for all that the quilt's edges leave of the block with that title


@dataclass(frozen=True)
class BlockDesigns:
    """The design of each block that is placed in a quilt's center."""

    by_placement: dict[tuple[Placement, float, float], BlockDesign]
    is_sampler: bool = False  # there are so many different blocks that each is cut and sewn on its own
    in_bands: dict[Band, "BlockDesigns"] = field(default_factory=dict)  # those of each border, and of the sashing

    @staticmethod
    def of(quilts: list[Quilt]) -> "BlockDesigns":
        """Find the designs of one quilt, or of several sizes of it."""
        step, around = quilts[0].size.system.step, defaultdict[Band, list[Place]](list)
        for band, own in (entry for quilt in quilts for entry in places_by_band(quilt).items()):
            around[band] += own
        in_bands = {band: replace(BlockDesigns._at(own, step), is_sampler=False) for band, own in around.items()}
        places = (place for quilt in quilts if quilt.pattern.has_blocks for place in quilt.places)
        return replace(BlockDesigns._at(places, step), in_bands=in_bands)

    def of_band(self, band: Band) -> "BlockDesigns":
        return self.in_bands.get(band) or BlockDesigns({})

    @staticmethod
    def _at(places: Iterable[Place], step: float) -> "BlockDesigns":
        colorways: defaultdict[_Drawing, list[tuple[Placement, float, float]]] = defaultdict(list)
        halves: defaultdict[Block, list[tuple[Placement, float, float]]] = defaultdict(list)
        for block in dict.fromkeys((place.placement, place.width, place.height) for place in places):
            if block[0].half_of and not is_cell_or_half(block[0]):
                halves[block[0].half_of].append(block)
            elif not is_cell_or_half(block[0]):
                colorways[_drawing(*block, step)].append(block)
        by_placement: dict[tuple[Placement, float, float], BlockDesign] = {}
        for blocks in colorways.values():
            by_placement |= dict.fromkeys(blocks, BlockDesign(_design_title([block[0] for block in blocks])))
        for whole, blocks in halves.items():
            title = _design_title([block[0]._replace(block=whole) for block in blocks])
            by_placement |= dict.fromkeys(blocks, BlockDesign(title, is_half=True))
        different_seams = {frozenset().union(*drawing) for drawing in colorways}
        return BlockDesigns(by_placement, len(different_seams) >= _FEWEST_IN_A_SAMPLER)


def block_title(placement: Placement) -> str:
    """Return a block's name for print: "Red star" for red-star, or the library's spelling, as in "Jacob's Ladder"."""
    return spaced(placement.title)


def _design_title(placements: list[Placement]) -> str:
    """Name a design by its one name in the pattern, or by the block that its colorways share."""
    if len({placement.label for placement in placements}) == 1:
        return block_title(placements[0])
    return spaced(placements[0].block.name) if len({placement.block for placement in placements}) == 1 else ""


@lru_cache(maxsize=256)  # the studio plans nearly the same blocks after each stroke
def _drawing(placement: Placement, width: float, height: float, step: float) -> _Drawing:
    """Return a key that is equal for the colorways of a block: the outlines of its patches, grouped by fabric."""
    upright_size = (height, width) if placement.turns % 2 else (width, height)
    outlines: defaultdict[Fabric, set[_Outline]] = defaultdict(set)
    as_drawn = Placement.as_drawn(placement.block)
    for patch in (*patches_of(as_drawn, *upright_size, step), *applique_of(as_drawn, *upright_size)):
        outlines[patch.fabric].add(frozenset((alike(x), alike(y)) for x, y in patch.points))
    return frozenset(map(frozenset, outlines.values()))
