"""A block drafted on squared paper, and the check that its patches tile it."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from quiltgen.formats.pattern import values
from quiltgen.formats.pattern.paths import read_path
from quiltgen.formats.pattern.source import TomlTable
from quiltgen.model import limits
from quiltgen.model.blocks import Draft, DraftPatch, first_seen
from quiltgen.model.errors import InputError
from quiltgen.model.lengths import decimal
from quiltgen.model.outlines import Outline
from quiltgen.model.shapes import Points, bounds, corners, rectangle

if TYPE_CHECKING:
    from shapely import Polygon
    from shapely.geometry.base import BaseGeometry

_SLIVER = 1e-4  # of the paper's side: what a third, typed as 0.3333, is off by
_OUTLINE_KEYS = ("box", "points", "path", "circle")


def read_draft(name: str, table: TomlTable, palette: values.Palette, trusted: bool) -> Draft:
    known = _known_draft(name, repr(table.values), trusted, *(color.name for color in palette))
    if not known:
        known.append(_draft(name, table, palette, trusted))
    return known[0]


@lru_cache(maxsize=256)
def _known_draft(*_source: object) -> list[Draft]:
    """Return the list that keeps a draft once it is read. The studio reads it after every stroke, on other lines."""
    return []


def _draft(name: str, table: TomlTable, palette: values.Palette, trusted: bool) -> Draft:
    with table.at("draft"):
        width, height = values.numbers(table.values["draft"], "draft", "[4, 4]", count=2)
        if min(width, height) < 1e-3:
            raise InputError("the draft has no size. Give the squares across and down, like draft = [4, 4].")
        given = table.values.get("patches")
        if not given:
            raise InputError('the draft has no patches. Add patches = [{ color = "red", box = [0, 0, 4, 4] }].')
        count = sum(len(each) for each in (given, table.values.get("applique")) if isinstance(each, list))
        if count > limits.MAX_DRAFT_PATCHES:
            raise InputError(
                f"the draft has {count} patches, and the limit is {limits.MAX_DRAFT_PATCHES}. "
                "Draft its parts as blocks of their own, and put them in a layout."
            )
    paper = width, height
    patches = _listed(table, "patches", "patch", palette, paper)
    outlines = tuple(patch.points for patch in patches)
    if not trusted and not tiles(outlines, paper):
        _check_tiling(outlines, _places(table, "patches", "patch"), paper, f"line {table.line_of('draft') + 1}")
    shapes = _listed(table, "applique", "appliqué shape", palette, paper)
    if shapes and not trusted:
        _valid_polygons(tuple(shape.points for shape in shapes), _places(table, "applique", "appliqué shape"), paper)
    slots = first_seen(patch.fabric for patch in (*patches, *shapes))
    return Draft(name, paper, tuple(map(_tidied, patches)), slots, applique=tuple(map(_tidied, shapes)))


def _listed(
    table: TomlTable, key: str, noun: str, palette: values.Palette, paper: tuple[float, float]
) -> list[DraftPatch]:
    """Return the shapes that a key lists."""
    shapes = []
    for number, entry in enumerate(table.tables(key, "color"), 1):
        known = entry.with_keys("color", *_OUTLINE_KEYS, "grain")
        with entry.here(f"{noun} {number}"):
            shapes.append(_patch(known, palette, *paper))
    return shapes


def _places(table: TomlTable, key: str, noun: str) -> list[str]:
    """Return the words that find each shape of a list in the file."""
    return [f"line {entry.start + 1}, {noun} {number}" for number, entry in enumerate(table.tables(key, "color"), 1)]


def _tidied(patch: DraftPatch) -> DraftPatch:
    return patch if patch.curve else patch._replace(points=corners(patch.points, 1e-9))


def _outline(entry: TomlTable) -> Outline:
    if sum(key in entry.values for key in _OUTLINE_KEYS) != 1:
        raise InputError(
            "a patch needs either box = [x, y, width, height], points = [[x, y], ...], "
            'path = "M0 0 ... Z" or circle = [x, y, radius]. Give one.'
        )
    if "path" in entry.values:
        return read_path(entry.values["path"])
    if "points" in entry.values:
        return Outline.polygon(_points(entry.values["points"]))
    if "circle" in entry.values:
        x, y, radius = values.numbers(entry.values["circle"], "circle", "[2, 2, 1.5]", count=3)
        if radius < 1e-6:
            raise InputError("the circle has no size. Its third number is its radius.")
        return Outline.circle((x, y), radius)
    x, y, across, down = values.numbers(entry.values["box"], "box", "[0, 0, 2, 1]", count=4)
    if min(across, down) <= 0:
        raise InputError("the box has no size. Its third and fourth numbers are its width and height.")
    return Outline.polygon(rectangle(x, y, across, down))


def _patch(entry: TomlTable, palette: values.Palette, width: float, height: float) -> DraftPatch:
    outline = _outline(entry)
    left, top, right, bottom = bounds(outline.paper_points if outline.is_curved else outline.points)
    if max(-left / width, -top / height, right / width - 1, bottom / height - 1) > _SLIVER:
        raise InputError(
            f"the patch reaches outside the draft. Keep x from 0 to {decimal(width, 4)} and y from 0 to "
            f"{decimal(height, 4)}, or make the draft larger."
        )
    grain = entry.values.get("grain")
    if grain is not None and (isinstance(grain, bool) or not isinstance(grain, int | float) or not abs(grain) <= 360):
        raise InputError("grain must be an angle in degrees, like grain = 45.")
    return DraftPatch.of(values.find_fabric(entry.text("color"), palette), outline, grain)


def _points(given: object) -> Points:
    if not isinstance(given, list) or not 3 <= len(given) <= limits.MAX_CORNERS:
        raise InputError(f"points must list 3 to {limits.MAX_CORNERS} corners, like points = [[0, 0], [1, 0], [0, 1]].")
    pairs = (values.numbers(pair, "each point", "[1, 0]", count=2) for pair in given)
    return tuple((x, y) for x, y in pairs)


@lru_cache(maxsize=256)  # the studio reads the same drafts after every stroke, on other lines
def tiles(outlines: tuple[Points, ...], paper: tuple[float, float]) -> bool:
    """Whether some outlines cover a paper with no gap and no overlap."""
    try:
        _check_tiling(outlines, [""] * len(outlines), paper, "")
    except InputError:
        return False
    return True


def _solid(geometry: "BaseGeometry") -> list["Polygon"]:
    from shapely import get_parts

    return [part for part in get_parts(geometry) if not part.buffer(-_SLIVER / 2).is_empty]


def _spot(x: float, y: float, paper: tuple[float, float]) -> str:
    return f"[{decimal(x * paper[0], 2)}, {decimal(y * paper[1], 2)}]"


def _valid_polygons(outlines: tuple[Points, ...], places: list[str], paper: tuple[float, float]) -> list["Polygon"]:
    """Return the outlines on a paper of side 1. One that has no area or crosses itself is refused."""
    from shapely import Polygon, is_valid_reason

    polygons = [Polygon([(x / paper[0], y / paper[1]) for x, y in outline]) for outline in outlines]
    for polygon, place in zip(polygons, places, strict=True):
        if not _solid(polygon.convex_hull):
            raise InputError(f"{place}: its points lie on one line, so it has no area. Move one, or take it out.")
        if not polygon.is_valid:
            x, y = map(float, re.split(r"[\[ \]]", is_valid_reason(polygon))[-3:-1])  # it ends with [x y]
            raise InputError(
                f"{place}: its outline crosses itself near {_spot(x, y, paper)}. "
                "List the corners in order around the patch."
            )
    return polygons


def _check_tiling(outlines: tuple[Points, ...], places: list[str], paper: tuple[float, float], whole: str) -> None:
    from shapely import STRtree, box, union_all

    def near(region: "Polygon") -> str:
        point = region.representative_point()
        return _spot(point.x, point.y, paper)

    polygons = _valid_polygons(outlines, places, paper)
    tree = STRtree(polygons)
    for index, polygon in enumerate(polygons):
        for other in sorted(other for other in tree.query(polygon) if other < index):
            for overlap in _solid(polygon.intersection(polygons[other])):
                raise InputError(
                    f"{places[index]}: it overlaps patch {other + 1} near {near(overlap)}. Make one of them smaller."
                )
    for gap in _solid(box(0, 0, 1, 1).difference(union_all(polygons))):
        raise InputError(f"{whole}: the patches leave a gap near {near(gap)}. Add a patch there, or make one larger.")
