"""One block with some of its patches in other fabrics."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from quiltgen.design.editing.sites import sample_patches
from quiltgen.model.blocks import Block, Draft, Grid, Placement, Rows, first_seen, without_number
from quiltgen.model.colors import Fabric


def patch_fabrics(placement: Placement) -> list[Fabric]:
    return [patch.fabric for patch in sample_patches(placement)]


@lru_cache(maxsize=1024)
def piecing(block: Block) -> object:
    """Return a key that is equal for blocks with the same seams, whatever their names and fabrics."""
    patches = sample_patches(Placement.as_drawn(block))
    return tuple(frozenset((round(x, 3), round(y, 3)) for x, y in patch.points) for patch in patches)


def patch_under(entry: Placement, other: Placement, patch: int) -> int:
    """The patch of `entry` that lies where this patch of `other` does, and in the same layer if it has that."""
    wanted = sample_patches(other)[patch]
    point = wanted.polygon.representative_point()
    distances = [
        (each.kind != wanted.kind, each.polygon.distance(point), abs(each.polygon.area - wanted.polygon.area))
        for each in sample_patches(entry)
    ]
    return distances.index(min(distances))


def with_patches(placement: Placement, changes: Mapping[int, Fabric]) -> Placement:
    """Return the block with some patches, by index, in other fabrics.

    It stays a library block or a cell as long as each of its slots has one fabric, and otherwise becomes a new block.
    """
    old = patch_fabrics(placement)
    wanted = [changes.get(index, fabric) for index, fabric in enumerate(old)]
    if wanted == old:
        return placement
    block = placement.block
    name, title = without_number(placement.label), without_number(placement.title)
    slots = patch_fabrics(Placement.as_drawn(block))
    fabric_for = placement.fabric_for | dict(zip(slots, wanted, strict=True))
    if [fabric_for[slot] for slot in slots] == wanted:
        fabrics = tuple(fabric_for[slot] for slot in block.slots)
        return placement._replace(fabrics=fabrics, name=placement.name and name)
    own = _redrafted(block, wanted) if isinstance(block, Draft) else _regridded(block, wanted)
    return Placement(replace(own, name=title), own.slots, placement.turns, placement.flipped)


def entries_in_fabrics(placement: Placement, grid: Grid) -> Rows:
    """Return the places of a placed grid, in the fabrics that it is placed in."""
    fabric_for = placement.fabric_for
    return tuple(
        tuple(entry._replace(fabrics=tuple(fabric_for[slot] for slot in entry.fabrics)) for entry in row)
        for row in grid.places
    )


def _redrafted(draft: Draft, fabrics: list[Fabric]) -> Draft:
    every = zip((*draft.patches, *draft.applique), fabrics, strict=True)
    patches, count = tuple(patch._replace(fabric=fabric) for patch, fabric in every), draft.patch_count
    return Draft(draft.name, draft.paper, patches[:count], first_seen(fabrics), applique=patches[count:])


def _regridded(grid: Grid, fabrics: list[Fabric]) -> Grid:
    rows = [list(row) for row in grid.places]
    pieced, on_top = iter(fabrics[: grid.patch_count]), iter(fabrics[grid.patch_count :])
    for first, last, entry in grid.filled():
        count = entry.block.patch_count
        own = [*islice(pieced, count), *islice(on_top, len(sample_patches(entry)) - count)]
        new = with_patches(entry, dict(enumerate(own)))
        for row in rows[first.row : last.row + 1]:
            row[first.column : last.column + 1] = [new] * (last.column + 1 - first.column)
    return grid.with_entries(tuple(map(tuple, rows)))
