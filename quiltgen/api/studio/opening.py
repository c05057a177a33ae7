"""Where a design starts from."""

import math
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from quiltgen.api import designing, loading
from quiltgen.api.studio.drafting import Drafting, last_line, view_of
from quiltgen.api.studio.messages import for_page
from quiltgen.api.studio.picture import pieces
from quiltgen.api.studio.requests import quilt_of, system_in, typed_length, typed_size
from quiltgen.api.studio.setting_view import offered_settings, offered_styles
from quiltgen.api.studio.view import design_view
from quiltgen.design.blank import SOLIDS, USUAL_SIZES, blank_pattern
from quiltgen.design.editing.applique import SHAPE_SIDE, SHAPES
from quiltgen.design.editing.measures import in_system
from quiltgen.design.editing.own_blocks import drawing_of, empty_draft, find_block
from quiltgen.design.editing.sites import sample_patches
from quiltgen.design.medallion import center_shades, medallion, usual_side
from quiltgen.design.palettes import PALETTES
from quiltgen.formats.pattern.library import library_block, library_names
from quiltgen.formats.pattern.reader import read_pattern
from quiltgen.formats.pattern.writer import write_pattern
from quiltgen.formats.shipped import shipped_names, shipped_pattern
from quiltgen.gameplay.definition import definition
from quiltgen.model.blocks import Draft, Placement
from quiltgen.model.borders import SIDES
from quiltgen.model.cells import HALF_SQUARE, HOURGLASS, KINDS, RAIL, CellKind
from quiltgen.model.colors import Precut
from quiltgen.model.errors import InputError, located
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.lengths import System
from quiltgen.model.limits import MAX_FILE_BYTES, MAX_PICTURE_BYTES
from quiltgen.model.options import DEFAULT_GAMES, Game, Method, Paper, choose
from quiltgen.model.pattern import Pattern, Source
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import clean_name, counted, listing, one_of, quoted
from quiltgen.options.quilt import GridOptions

# For the simple units: the name on the tile, and other names that a quilter would search for.
_UNIT_NAMES = {
    HALF_SQUARE: ("half-square triangles", "HST"),
    HOURGLASS: ("hourglass", "quarter-square triangles, QST"),
    RAIL: ("rail", "strips"),
}
_LIBRARY_GROUPS = ("Squares and strips", "With triangles", "With other angles", "With curves", "With appliqué")

MAX_UPLOAD_BYTES = MAX_PICTURE_BYTES


def choices() -> Json:
    """Return all that the page offers, whatever the design."""
    return {
        "patterns": shipped_names(),
        "gallery": [{"id": name, **card(loading.load(name))} for name in shipped_names()],
        "palettes": list(PALETTES),
        "papers": [paper.value for paper in Paper if paper is not Paper.FULL],
        "games": {game.value: game.full_name for game in Game},
        "usual_games": listing(game.full_name for game in DEFAULT_GAMES),
        "bots": list(definition(DEFAULT_GAMES[0]).bots),
        "most_bytes": MAX_FILE_BYTES,
        "most_upload_bytes": MAX_UPLOAD_BYTES,
        "sizes": {system.value: _usual_sizes(system) for system in System},
        "solids": SOLIDS,
        "precuts": {precut.value: precut.value.replace("-", " ").capitalize() for precut in Precut},
        "units": [_unit(kind) for kind in KINDS.values()],
        "settings": offered_settings(),
        "styles": offered_styles(),
        "shapes": {"side": SHAPE_SIDE, "paths": SHAPES},
        "library_groups": _LIBRARY_GROUPS,
        "library": [_library_block(name) for name in library_names()],
    }


def card(quilt: Quilt) -> Json:
    pattern = quilt.pattern
    return {"name": pattern.name, "size": quilt.size.label, "about": pattern.description, "plays": bool(pattern.games)}


def _usual_sizes(system: System) -> list[Json]:
    keys = ("width", "height", "block", "square")
    return [
        {"name": name, **dict(zip(keys, map(str, size.lengths(system)), strict=True))}
        for name, size in USUAL_SIZES.items()
    ]


def _block(id: str, title: str, placement: Placement) -> Json:
    return {"id": id, "title": title, "slots": [s.label for s in placement.block.slots], "pieces": pieces(placement)}


def _library_block(name: str) -> Json:
    entry = library_block(name)
    placement = Placement.as_drawn(entry.block)
    more = {"about": entry.description, "group": _group(placement), "medallion_shades": center_shades(name)}
    return _block(f"library:{name}", entry.title, placement) | more


def _unit(kind: CellKind) -> Json:
    caption, about = _UNIT_NAMES.get(kind.block, (kind.label, ""))
    caption += f", {SIDES[kind.turns]}" if kind.block == RAIL else ""
    return _block(f"unit:{kind.sign}", kind.label, kind.of(*kind.block.slots)) | {"caption": caption, "about": about}


def _group(placement: Placement) -> str:
    """Return a block's shelf in the library, by its curves or else by the angles of its seams."""
    if placement.block.has_applique or placement.block.has_curves:
        return _LIBRARY_GROUPS[4 if placement.block.has_applique else 3]
    edges = (edge for patch in sample_patches(placement) for edge in pairwise([*patch.points, patch.points[0]]))
    angles = {round(math.degrees(math.atan2(v - y, u - x))) % 90 for (x, y), (u, v) in edges}
    return _LIBRARY_GROUPS[0 if angles == {0} else 1 if angles <= {0, 45} else 2]


def opened(quilt: Quilt) -> Json:
    """Return a design that has just been opened. Its cells are now named as the page shows them, not as a sheet did."""
    source = quilt.pattern.source
    view = design_view(Quilt.of(replace(quilt.pattern, source=Source(notes=(*source.notes, *source.doubts)))))
    return view | {"warnings": [for_page(doubt) for doubt in source.doubts]}


def show(request: JsonObject) -> Json:
    text = request.text("pattern")
    return view_of(text) if last_line(text) else design_view(quilt_of(request))


def shipped_quilt(name: str) -> Quilt:
    return Quilt.of(shipped_pattern(one_of(name, shipped_names(), "shipped pattern")))


def open_shipped(request: JsonObject) -> Json:
    return opened(shipped_quilt(request.text("name")))


def open_generated(request: JsonObject) -> Json:
    game = request.optional_text("game") or None
    quilt = designing.generate(seed=request.number("seed"), palette=request.text("palette"), game=game)
    return opened(_as_new(quilt.pattern, request))


def open_blank(request: JsonObject) -> Json:
    system = system_in(request)
    name = clean_name(request.optional_text("name") or "My quilt")
    width, height = (typed_length(request.text(key), system) for key in ("width", "height"))
    quilt = Quilt.of(blank_pattern(name, width, height, typed_size(request.text("place"), system)))
    rows, columns = counted(quilt.pattern.rows, "row"), counted(quilt.pattern.columns, "column")
    return {**opened(quilt), "summary": f"{columns} and {rows}: {quilt.size.label} with the binding."}


def open_medallion(request: JsonObject) -> Json:
    name = clean_name(request.optional_text("name") or "My quilt")
    system, block = system_in(request), one_of(request.text("block").removeprefix("library:"), library_names(), "block")
    side = typed_length(request.text("side"), system) if "side" in request.values else usual_side(block, system)
    return opened(Quilt.of(medallion(name, side, block, request.flag("has_borders"))))


def open_block(request: JsonObject) -> Json:
    """Return a block of the quilt, or an empty one, as a design to work on: on a grid of places, or as a draft."""
    pattern, name = quilt_of(request).pattern, request.optional_text("block")
    block = find_block(pattern, name) if name else empty_draft(pattern) if request.flag("drafted") else None
    drawing = drawing_of(pattern, block)
    if block and isinstance(block.block, Draft):
        return view_of(Drafting.of(drawing).text())
    return opened(Quilt.of(drawing))


def open_file(data: bytes, file_name: str, values: JsonObject) -> Json:
    """Return an uploaded file as a design. Its name gives the format and a title; nothing on disk is touched."""
    options = GridOptions.from_request(values.values)
    with located(quoted(file_name)):
        pattern = loading.read(data, file_name, options=options)
        has_measures = pattern.size or pattern.cell or pattern.widths
        is_whole = pattern.source == Source() or has_measures  # a pattern file, or a workbook that holds as much
        return opened(Quilt.of(pattern) if is_whole else _as_new(pattern, values))


def _as_new(pattern: Pattern, request: JsonObject) -> Quilt:
    """Return a design in the request's unit and with the quick method, or as it is if the request names no unit."""
    if not request.optional_text("system"):
        return Quilt.of(pattern)
    return Quilt.of(in_system(replace(pattern, method=Method.QUICK), system_in(request)))


def carry_over(request: JsonObject) -> Json:
    """Return the first release's undo steps with her sewing method in each, which that release kept apart."""
    steps, method = request.texts("steps"), choose(Method, request.optional_text("method") or "machine", "method")
    if method is not Method.MACHINE:
        for index, step in enumerate(steps):
            with suppress(InputError):  # one damaged step must not cost her the others
                steps[index] = write_pattern(replace(read_pattern(step, "Quilt"), method=method))
    return {"steps": steps}
