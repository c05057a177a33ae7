"""Blocks of her own. One is drawn as a small pattern, so that every tool works on it, and then taken into the quilt."""

from dataclasses import replace

from quiltgen.design.editing.blocks import entries_in_fabrics
from quiltgen.design.editing.colors import background
from quiltgen.design.editing.placing import blocks_of
from quiltgen.design.editing.sites import filled_sites, with_places
from quiltgen.design.editing.surround import with_blocks
from quiltgen.model.blocks import Draft, DraftPatch, Grid, Placement
from quiltgen.model.cells import is_cell, plain
from quiltgen.model.errors import InputError
from quiltgen.model.lengths import Length, Size
from quiltgen.model.pattern import Pattern
from quiltgen.model.shapes import rectangle
from quiltgen.model.sizing import measure
from quiltgen.model.words import quoted

_SQUARES = 4
_NEW_NAME = "my block"


def find_block(pattern: Pattern, name: str) -> Placement:
    found = next((entry for entry in blocks_of(pattern) if entry.full_name == name), None)
    if not found:
        raise InputError(f"the quilt has no block {quoted(name)} any more. Choose another.")
    return found


def empty_draft(pattern: Pattern) -> Placement:
    """Return a block of one patch, in the shape of the quilt's first place so that circles stay round there."""
    size, ground = measure(pattern), background(pattern)
    paper = (
        _SQUARES,
        round(_SQUARES * size.heights[0] / size.widths[0], 9) if pattern.setting.takes_blocks else _SQUARES,
    )
    return Placement.as_drawn(Draft(_NEW_NAME, paper, (DraftPatch(ground, rectangle(0, 0, *paper)),), (ground,)))


def drawing_of(pattern: Pattern, block: Placement | None) -> Pattern:
    """A block as a pattern of its own, in the quilt's colors. With no block, an empty one."""
    ground, system = background(pattern), measure(pattern).system
    if block is None:
        center = Grid.of(((plain(ground),),), across=_SQUARES, down=_SQUARES)
    elif isinstance(grid := block.block, Grid):
        center = replace(grid.with_entries(entries_in_fabrics(block, grid)), name="")
    else:
        center = Grid.of(((block,),))
    if block and isinstance(draft := block.block, Draft):
        across = measure(pattern).widths[0] / draft.paper[0]  # as wide as in the quilt, so that its measures are real
        width, height = (Length(round(side * across, 6), system) for side in draft.paper)
        return Pattern(
            block.title, center, pattern.palette, ground, cell=Size(width, None if height == width else height)
        )
    lengths = {}
    side = system.pick(30, 12) / max(center.across, center.down, 1)
    unit = max(system.pick(2.5, 1), round(side / system.pick(2.5, 1)) * system.pick(2.5, 1))
    for key, shares in (("widths", center.column_shares), ("heights", center.row_shares)):
        lengths[key] = tuple(Length(round(unit * share / min(shares), 6), system) for share in shares)
    is_even = len({*lengths["widths"], *lengths["heights"]}) == 1
    return Pattern(
        block.title if block else _NEW_NAME,
        replace(center, column_shares=(1,), row_shares=(1,)),
        pattern.palette,
        ground,
        cell=Size(lengths["widths"][0]) if is_even else None,
        widths=() if is_even else lengths["widths"],
        heights=() if is_even else lengths["heights"],
    )


def with_drawing(pattern: Pattern, drawing: Pattern, old: Placement | None) -> Pattern:
    """The drawn block takes the places of the old one. A new block waits among the spare ones."""
    block, keys = as_block(drawing), {color.name: color.key for color in pattern.palette}
    # The drawing's file gave out keys of its own, which may be those of other colors in the quilt.
    palette = tuple(replace(color, key=keys.get(name, "")) for name, color in (pattern.colors | drawing.colors).items())
    pattern = replace(
        pattern, palette=palette, spare_blocks=tuple(each for each in pattern.spare_blocks if each != old)
    )

    def redrawn(entry: Placement) -> Placement:
        return (block.mirrored() if entry.flipped else block).turned(entry.turns) if entry.upright == old else entry

    if all(entry.upright != old for entry in (*pattern.cell_counts, *pattern.surround_entries)):
        return replace(pattern, spare_blocks=(*pattern.spare_blocks, block))
    changes = {site: redrawn(entry) for site, entry in filled_sites(pattern).items() if entry.upright == old}
    return with_blocks(with_places(pattern, changes), lambda _name, entry: redrawn(entry))


def without_spare(pattern: Pattern, block: Placement) -> Pattern:
    return replace(pattern, spare_blocks=tuple(each for each in pattern.spare_blocks if each != block))


def as_block(drawing: Pattern) -> Placement:
    """Return the block that a drawing shows, under the drawing's name."""
    center, size = drawing.center, measure(drawing)
    only = center.at(next(drawing.spots()))
    if center.across == center.down == 1 and only == only.upright and (only.block.patch_count > 1 or not is_cell(only)):
        return only._replace(name=drawing.name)
    column_shares, row_shares = (
        (1,) if len(set(lengths)) == 1 else tuple(round(length / min(lengths), 6) for length in lengths)
        for lengths in (size.widths, size.heights)
    )
    grid = replace(center.with_entries(center.places), column_shares=column_shares, row_shares=row_shares)
    return Placement.as_drawn(replace(grid, name=drawing.name))
