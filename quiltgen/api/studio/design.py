"""Opening a design, and changing it."""

from collections.abc import Callable
from dataclasses import replace

from quiltgen.api import designing, loading
from quiltgen.api.studio.view import design_view
from quiltgen.design import editing
from quiltgen.design.palettes import PALETTES
from quiltgen.formats.shipped import shipped_names, shipped_pattern
from quiltgen.formats.toml_reader import read_pattern
from quiltgen.formats.toml_values import find_fabric
from quiltgen.formats.toml_writer import write_pattern
from quiltgen.games.race.bots import BOTS
from quiltgen.model.cells import KINDS
from quiltgen.model.colors import Color, light_tone, parse_shade
from quiltgen.model.errors import located
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.limits import MAX_FILE_BYTES
from quiltgen.model.options import Game, Paper, choose
from quiltgen.model.pattern import Pattern, Source
from quiltgen.model.quilt import Quilt
from quiltgen.model.spots import parse_spot
from quiltgen.model.words import clean_name, one_of, quoted


def choices() -> Json:
    return {
        "patterns": shipped_names(),
        "palettes": list(PALETTES),
        "papers": [paper.value for paper in Paper if paper is not Paper.FULL],
        "games": {game.value: game.full_name for game in Game},
        "bots": list(BOTS),
        "most_bytes": MAX_FILE_BYTES,
    }


def quilt_of(request: JsonObject) -> Quilt:
    return Quilt.of(read_pattern(request.text("pattern"), "Quilt"))


def opened(quilt: Quilt) -> Json:
    """From here on the cells are named as the page shows them, not as the user's sheet did."""
    source = quilt.pattern.source
    return design_view(Quilt.of(replace(quilt.pattern, source=Source(notes=(*source.notes, *source.doubts)))))


def show(request: JsonObject) -> Json:
    return design_view(quilt_of(request))


def open_shipped(request: JsonObject) -> Json:
    return opened(Quilt.of(shipped_pattern(one_of(request.text("name"), shipped_names(), "shipped pattern"))))


def open_generated(request: JsonObject) -> Json:
    return opened(designing.generate(seed=request.number("seed"), palette=request.text("palette")))


def open_file(data: bytes, file_name: str) -> Json:
    """The name is only read for its ending and as a title; nothing on disk is touched."""
    with located(quoted(file_name)):
        return opened(Quilt.of(loading.read(data, file_name)))


def edit(request: JsonObject) -> Json:
    change = _EDITS[one_of(request.text("edit"), _EDITS, "edit")]
    pattern = change(read_pattern(request.text("pattern"), "Quilt"), request)
    return design_view(Quilt.of(read_pattern(write_pattern(pattern), "Quilt")))  # as the next request will read it


def _paint(pattern: Pattern, request: JsonObject) -> Pattern:
    kind, second = request.optional_text("kind"), request.optional_text("second")
    brush = editing.Brush(
        find_fabric(request.text("fabric"), pattern.palette),
        None if kind is None else KINDS[one_of(kind, KINDS, "kind of cell")],
        find_fabric(second, pattern.palette) if second else None,
    )
    symmetry = choose(editing.Symmetry, request.optional_text("symmetry") or "none", "symmetry")
    return editing.paint(pattern, map(parse_spot, request.texts("spots")), brush, symmetry)


def _set_color(pattern: Pattern, request: JsonObject) -> Pattern:
    old, main = request.optional_text("old"), parse_shade(request.text("main"))
    light = parse_shade(request.optional_text("light") or light_tone(main))
    main_name, light_name = ((request.optional_text(key) or "").strip() for key in ("main_fabric", "light_fabric"))
    color = Color(
        clean_name(request.text("name")),
        main,
        light,
        "",
        main_name and clean_name(main_name),
        light_name and clean_name(light_name),
    )
    return editing.set_color(pattern, one_of(old, pattern.colors, "color") if old else None, color)


def _remove_color(pattern: Pattern, request: JsonObject) -> Pattern:
    return editing.remove_color(pattern, one_of(request.text("name"), pattern.colors, "color"))


def _set_frame(pattern: Pattern, request: JsonObject) -> Pattern:
    part = one_of(request.text("part"), editing.frame_parts(pattern), "part of the border")
    return editing.set_frame_part(pattern, part, find_fabric(request.text("fabric"), pattern.palette))


def _rename(pattern: Pattern, request: JsonObject) -> Pattern:
    return replace(pattern, name=clean_name(request.text("name")))


def _resize(pattern: Pattern, request: JsonObject) -> Pattern:
    return loading.sized(pattern, request.text("size"), None, None)


def _claim_games(pattern: Pattern, request: JsonObject) -> Pattern:
    claimed = {choose(Game, game, "game") for game in request.texts("games")}
    changed = replace(pattern, games=tuple(game for game in Game if game in claimed))
    # With no size of its own, a pattern's size depends on whether it is a board.
    return changed if pattern.size or pattern.cell else loading.sized(changed, Quilt.of(pattern).size.tag, None, None)


_EDITS: dict[str, Callable[[Pattern, JsonObject], Pattern]] = {
    "paint": _paint,
    "color": _set_color,
    "remove-color": _remove_color,
    "frame": _set_frame,
    "rename": _rename,
    "resize": _resize,
    "games": _claim_games,
}
