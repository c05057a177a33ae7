"""A quilt as the page draws it, and as a thumbnail."""

from functools import cache, lru_cache, partial
from itertools import pairwise
from operator import attrgetter

from quiltgen.design.editing.sites import SAMPLE_SIDE, named_spots, sample_patches
from quiltgen.design.editing.surround import part_patches
from quiltgen.drawing.arcs import fitted, segments
from quiltgen.drawing.model import Drawing
from quiltgen.drawing.render import render
from quiltgen.model.blocks import Placement
from quiltgen.model.cells import is_cell, kind_of
from quiltgen.model.grain import print_turn
from quiltgen.model.json_object import Json
from quiltgen.model.patches import Patch, applique_of
from quiltgen.model.places import Place
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import Points, box_center
from quiltgen.model.spots import letters
from quiltgen.sheets.picture import Painter

_THUMBNAIL_SIDE, _THUMBNAIL_PIXELS = 120, 560
_MOST_AS_SVG = 3000  # patches


def outline(patch: Patch, scale: float = 1) -> str:
    """Return a patch as SVG path data, with each point given from the one before, so that it can begin anywhere."""
    return _path(patch.points, bool(patch.curve), scale)


@lru_cache(maxsize=2048)  # blocks share their shapes, and are all drawn again after each stroke
def _path(points: Points, is_curved: bool, scale: float) -> str:
    arcs = list(zip(*fitted(points), strict=True)) if is_curved else []
    drawn = segments(arcs, closed=True) if arcs else ((point,) for point in points)
    rounded = [[(round(x * scale, 3), round(y * scale, 3)) for x, y in each] for each in drawn]
    moves = (
        ("c" if len(each) > 1 else "l") + " ".join(f"{x - u:.9g} {y - v:.9g}" for x, y in each)
        for (*_, (u, v)), each in pairwise([[(0.0, 0.0)], *rounded])
    )
    return "m" + "".join(moves)[1:] + "z"


def pieces(placement: Placement) -> list[Json]:
    """A block's patches in a square of 1, each with the number of its slot."""
    block = placement.block
    patches = sample_patches(placement._replace(fabrics=block.slots))
    return [{"slot": block.slots.index(patch.fabric), "path": outline(patch, 1 / SAMPLE_SIDE)} for patch in patches]


def block_title(placement: Placement) -> str:
    return kind_of(placement).label if is_cell(placement) else placement.title.replace("-", " ")


def picture(quilt: Quilt) -> Json:
    """Places that are alike share a shape. Each place is [name, shape, x, y, degrees, row, column]."""
    size, pattern, places, parts = quilt.size, quilt.pattern, [], list(part_patches(quilt))
    shapes: list[Json] = []
    numbers: dict[object, int] = {}
    rounded = cache(partial(round, ndigits=3))  # rows and columns share their measures, and rounding is slow
    for (name, (row, column)), place in zip(named_spots(pattern), quilt.places, strict=True):
        _spot, placement, x, y, width, height, degrees, _purpose, _outline = place
        if (number := numbers.setdefault((placement, width, height), len(shapes))) == len(shapes):
            shapes.append(_shape(quilt, place))
        places.append([name, number, rounded(x), rounded(y), degrees, row, column])
    return {
        "width": size.width,
        "height": size.height,
        "unit": min(*size.widths, *size.heights),
        "shapes": shapes,
        "places": places,
        "parts": [[name, *_patch(quilt, patch)] for name, patch in parts],
        **_prints(quilt, parts),
        "columns": [[letters(at), sum(span) / 2] for at, span in enumerate(size.column_spans)],
        "rows": [[str(at + 1), sum(span) / 2] for at, span in enumerate(size.row_spans)],
    }


def has_same_places(first: Quilt, second: Quilt) -> bool:
    """Whether two quilts' places lie alike, whatever is in them."""
    position = attrgetter("spot", "x", "y", "degrees")
    return list(map(position, first.places)) == list(map(position, second.places))


def without_places(whole: Json) -> Json:
    """Return a picture with only the shape of each place, which spares a page that knows the rest most of the text."""
    return whole | {"places": None, "place_shapes": [place[1] for place in whole["places"]]}


def _prints(quilt: Quilt, parts: list[tuple[str, Patch]]) -> Json:
    """Return, for a scrappy quilt, the print of each patch of each place, and of each of the parts."""
    if all(color.print_count == 1 for color in quilt.pattern.palette):
        return {}
    outside = dict(zip(quilt.surround, quilt.prints.in_surround, strict=True))
    return {
        "place_prints": [[*quilt.prints.at(place), *quilt.prints.of_applique(place)] for place in quilt.places],
        "part_prints": [outside.get(patch, 0) for _, patch in parts],
    }


def _shape(quilt: Quilt, place: Place) -> Json:
    on_top = applique_of(place.placement, place.width, place.height)
    return {
        "title": block_title(place.placement) if quilt.pattern.setting.takes_blocks else "one patch",
        "width": place.width,
        "height": place.height,
        "patches": [_patch(quilt, patch, place.degrees) for patch in (*quilt.own_patches(place), *on_top)],
    }


def _patch(quilt: Quilt, patch: Patch, degrees: float = 0) -> list[object]:
    """Return a patch's fabric and outline. For a photo, also its angle there, and for an item's photo its center."""
    color = quilt.pattern.colors[patch.fabric.color]
    if not color.image or patch.fabric.light:
        return [patch.fabric.name, outline(patch)]
    lie = [print_turn(patch, color.supply, degrees) - degrees, *(box_center(patch.points) if color.supply.item else ())]
    return [patch.fabric.name, outline(patch), [round(number, 3) for number in lie]]


def thumbnail(quilt: Quilt) -> tuple[bytes, str]:
    """A picture and its media type."""
    figure = Painter(quilt, shows_photos=True).figure(_THUMBNAIL_SIDE, _THUMBNAIL_SIDE)
    is_small = quilt.pattern.center.patch_count <= _MOST_AS_SVG
    pages = [Drawing(figure.width, figure.height, figure.items)]
    data = render(pages, "svg" if is_small else "png", quilt.title, _THUMBNAIL_PIXELS)
    return data, "image/svg+xml" if is_small else "image/png"
