"""A design as the page shows it: its picture, its colors, its settings and the verdict."""

from collections import defaultdict
from functools import lru_cache
from itertools import count

from quiltgen.api.studio.messages import for_page
from quiltgen.api.studio.picture import block_title, picture, pieces
from quiltgen.api.studio.requests import shown_size
from quiltgen.api.studio.setting_view import setting_view
from quiltgen.api.studio.verdict import verdict_view
from quiltgen.design.editing.colors import background, fabrics_for, light_follows, offered_fabrics
from quiltgen.design.editing.measures import place_lengths
from quiltgen.design.editing.placing import blocks_of
from quiltgen.design.editing.surround import parts
from quiltgen.formats.pattern.library import library_block, library_names
from quiltgen.formats.pattern.writer import write_pattern
from quiltgen.model.blocks import Placement
from quiltgen.model.cells import KINDS, is_cell, kind_of
from quiltgen.model.colors import Color, Fabric
from quiltgen.model.json_object import Json
from quiltgen.model.lengths import Length, Size
from quiltgen.model.patches import patches_of
from quiltgen.model.pattern import Pattern
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import to_json
from quiltgen.model.vision import COLOR_BLINDNESS, as_seen
from quiltgen.model.words import folded, listing


def design_view(quilt: Quilt, text: str = "") -> Json:
    """`text` is its pattern file, if that has just been written."""
    pattern = quilt.pattern
    ground, offered = background(pattern), set(offered_fabrics(pattern))
    every = [Fabric(color, light) for color in pattern.colors for light in (False, True)]
    return {
        "pattern": text or write_pattern(pattern),
        "name": pattern.name,
        "description": pattern.description,
        "method": pattern.method.value,
        "language": pattern.language.value,
        "notes": list(filter(None, map(for_page, pattern.source.notes))),
        "size": _size(quilt),
        "picture": picture(quilt),
        "has_blocks": pattern.has_blocks,
        "fabrics": [{**_fabric(pattern, fabric), "offered": fabric in offered} for fabric in every],
        "colors": [_color(color) for color in pattern.palette],
        "background": ground.name,
        "blocks": [_block(entry, entry in pattern.spare_blocks) for entry in blocks_of(pattern)],
        "suggested": _suggested(pattern.palette, ground),
        "frame": {part: fabric.name for part, fabric in parts(pattern).items()},
        "setting": setting_view(quilt),
        **_finishing(pattern),
        **verdict_view(quilt),
        **_as_cells(quilt),
    }


def _size(quilt: Quilt) -> Json:
    size, (widths, heights) = quilt.size, place_lengths(quilt.pattern)
    show = size.system.show
    width, height = (Length(round(side, 3), size.system) for side in (size.width, size.height))
    is_even = len(widths) == len(heights) == 1
    cell = quilt.pattern.cell
    has_both = quilt.pattern.setting.regular_width != 1 and cell and cell.height  # since one length would mean less
    sides = [widths[0].mm, heights[0].mm] if has_both or widths[0].mm != heights[0].mm else [widths[0].mm]
    return {
        "label": size.label,
        "typed": size.tag if width == height else Size(width, height).typed,
        "width": size.system.rounded(size.width),
        "height": size.system.rounded(size.height),
        "longer_side": "height" if size.height > size.width else "width",
        "cell": show(size.cell),
        "place": show(*sides) if is_even else "",
        "place_words": quilt.pattern.setting.describe_place(size),
        "widths": "; ".join(show(length.mm) for length in widths),
        "heights": "; ".join(show(length.mm) for length in heights),
        "across": size.columns,
        "down": size.rows,
        "seam": str(size.seam),
        "system": size.system.value,
        "notes": [for_page(note) for note in size.notes],
    }


def _fabric(pattern: Pattern, fabric: Fabric) -> Json:
    shade = pattern.shade(fabric)
    has_namesake = fabric.light and any(folded(name) == folded(fabric.label) for name in pattern.colors)
    prints, image = pattern.print_shades(fabric), None if fabric.light else pattern.colors[fabric.color].image
    return {
        "name": fabric.name,
        "label": f"{fabric.color}, light shade" if has_namesake else fabric.label,
        "color": fabric.color,
        "light": fabric.light,
        "real_name": pattern.real_name(fabric),
        "used": fabric in pattern.used_fabrics,
        "shades": _as_seen(shade),
        "prints": list(prints) if len(prints) > 1 else [],
        "photo": image and {"name": image.photo.name, "width": image.width.mm},
    }


@lru_cache(maxsize=1024)
def _as_seen(shade: str) -> Json:
    return {"normal": shade, **{vision: as_seen(shade, vision) for vision in COLOR_BLINDNESS}}


def _color(color: Color) -> Json:
    """Return a color's values for the page, under the keys that the edit "color" reads."""
    supply = color.supply
    return {
        "name": color.name,
        "main": color.main,
        "light": color.light,
        "light_follows": light_follows(color),
        "main_fabric": color.main_fabric,
        "light_fabric": color.light_fabric,
        "precut": supply.precut or "",
        "assorted": supply.assorted,
        "one_way": supply.one_way,
        "width": str(supply.width or ""),
        "have": shown_size(supply.have),
        "light_have": shown_size(supply.light_have),
        "prints": str(supply.prints or ""),
        "item": supply.item,
        "interfacing": supply.interfacing,
        **image_view(color),
    }


def image_view(color: Color) -> Json:
    image = color.image
    return {"photo": image.photo.name if image else "", "photo_width": str(image.width) if image else ""}


def _finishing(pattern: Pattern) -> Json:
    """Return the backing, the words on the cover, how any appliqué is sewn, and the names of the booklet's sizes."""
    backing, credits = pattern.backing, pattern.credits
    has_applique = any(entry.block.has_applique for entry in (*pattern.cell_counts, *pattern.surround_entries))
    return {
        "backing": {"have": shown_size(backing.have), "width": str(backing.width or ""), "one_way": backing.one_way},
        "credits": {"author": credits.author, "copyright": credits.copyright, "notes": "\n\n".join(credits.notes)},
        "applique_method": pattern.applique_method.value if has_applique else None,
        "cover_photo": credits.photo and credits.photo.name,
        "sizes": [size.name for size in pattern.sizes],
    }


def _block(entry: Placement, is_spare: bool) -> Json:
    is_library = bool(entry.block.library_name)
    return {
        "id": f"own:{entry.full_name}",
        "name": entry.full_name,
        "title": (entry.title + entry.full_name.removeprefix(entry.label)).replace("-", " "),
        "slots": [slot.label if is_library else f"fabric {n}" for n, slot in enumerate(entry.block.slots, 1)],
        "fabrics": [fabric.name for fabric in entry.fabrics],
        "pieces": pieces(entry),
        "spare": is_spare,
        "is_library": is_library,
    }


@lru_cache(maxsize=8)
def _suggested(palette: tuple[Color, ...], ground: Fabric) -> Json:
    """Her own fabrics for each block of the library."""
    return {
        f"library:{name}": [fabric.name for fabric in fabrics_for(library_block(name).slots, palette, ground)]
        for name in library_names()
    }


def _as_cells(quilt: Quilt) -> Json:
    """The center as a grid of cells, for programs that draw a board from it."""
    pattern, size = quilt.pattern, quilt.size
    cells: defaultdict[Placement, int] = defaultdict(count().__next__)
    grid = [list(map(cells.__getitem__, row)) for row in pattern.grid]
    return {
        "geometry": {"width": size.width, "height": size.height, "cell": size.cell, "margin": size.center[0]},
        "kinds": {sign: _kind(sign, size.cell, size.system.step) for sign in KINDS},
        "cells": [_cell(cell) for cell in cells],
        "grid": grid,
        "surround": [{"fabric": patch.fabric.name, "points": to_json(patch.points)} for patch in quilt.surround],
    }


def _kind(sign: str, side: float, step: float) -> Json:
    slots = KINDS[sign].block.slots
    patches = patches_of(KINDS[sign].of(*slots), side, side, step)
    return {
        "label": KINDS[sign].label,
        "pieces": [{"slot": slots.index(patch.fabric), "points": to_json(patch.points)} for patch in patches],
    }


def _cell(cell: Placement) -> Json:
    return {
        "kind": kind_of(cell).sign if is_cell(cell) else None,
        "fabrics": [fabric.name for fabric in cell.fabrics],
        "label": f"{listing(fabric.label for fabric in cell.fabrics)}, {block_title(cell)}",
    }
