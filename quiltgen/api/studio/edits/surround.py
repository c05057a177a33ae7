"""Edits of what lies between and around the blocks.

A pattern holds one setting, and one style of each border. So a request may give `earlier` states of the design, the
latest first, from which what she chooses again comes back as it was.
"""

from dataclasses import replace

from quiltgen.api.studio.edits.values import Edit, count_in, fabric_in, length_in, system_of
from quiltgen.api.studio.requests import quilt_from
from quiltgen.design.editing import settings, strips, surround
from quiltgen.design.editing.colors import background, standing_out
from quiltgen.design.editing.measures import in_system, place_lengths
from quiltgen.design.editing.placing import with_spares
from quiltgen.model.blocks import row_of
from quiltgen.model.borders import CORNERS, SIDES, Border, Circle
from quiltgen.model.cells import plain
from quiltgen.model.errors import InputError
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.pattern import Pattern
from quiltgen.model.words import one_of

_MOST_IN_SASHING = 48  # units along one block


def _paint_part(pattern: Pattern, request: JsonObject) -> Pattern:
    part = one_of(request.text("part"), surround.parts(pattern), "part of the border")
    return surround.paint_parts(pattern, [part], fabric_in(request, pattern))


def _setting(pattern: Pattern, request: JsonObject) -> Pattern:
    """Change the setting, and take the sashing away unless `keeps_sashing`. The kind "sashing" adds that instead."""
    offered = settings.choices(background(pattern), place_lengths(pattern)[0][0])
    kind, earlier = one_of(request.text("kind"), [*offered, "sashing"], "setting"), _earlier(pattern, request)
    if kind == "sashing":
        return settings.with_sashing(pattern, settings.last_sashing(pattern, earlier))
    return settings.with_setting(pattern, kind, earlier, request.flag("keeps_sashing"))


def _setting_key(pattern: Pattern, request: JsonObject) -> Pattern:
    """Give one of the setting's own lengths, or say whether it has filler patches where those are optional."""
    setting, ground = pattern.setting, background(pattern)
    if "filled" in request.values:
        usual = settings.choices(ground, place_lengths(pattern)[0][0])[setting.choice_name].setting
        return replace(pattern, setting=setting.with_filler(ground) if request.flag("filled") else usual)
    change: Json = {one_of(request.text("key"), setting.lengths, "length"): length_in(request, pattern, "length")}
    return replace(pattern, setting=replace(setting, **change))


def _earlier(pattern: Pattern, request: JsonObject) -> list[Pattern]:
    return [_as_it_would_be(pattern, quilt_from(text).pattern) for text in request.texts("earlier")]


def _as_it_would_be(pattern: Pattern, earlier: Pattern) -> Pattern:
    """Return an earlier state of the design in the units and colors that it has now."""
    earlier = in_system(earlier, system_of(pattern))
    gone = [name for name in earlier.colors if name not in pattern.colors]
    # A color that was renamed has kept its place in the palette.
    in_its_place = dict(zip(earlier.colors, pattern.colors, strict=False))
    renamed = {name: in_its_place[name] for name in gone if in_its_place.get(name, name) not in earlier.colors}
    return earlier.recolored(dict.fromkeys(gone, background(pattern).color) | renamed, pattern.palette)


def _style(request: JsonObject) -> str:
    return one_of(request.text("style"), [strips.PLAIN_STYLE, *strips.STYLES, strips.OWN_STYLE], "style")


def _new_style(request: JsonObject) -> str:
    if _style(request) == strips.OWN_STYLE:
        raise InputError("this browser no longer has your own design for that strip. Undo may bring it back.")
    return _style(request)


def _sashing(pattern: Pattern, request: JsonObject) -> Pattern:
    if not (sashing := pattern.sashing):
        raise InputError("the quilt has no sashing. Choose Sashing first.")
    if "width" in request.values:
        sashing = replace(sashing, width=length_in(request, pattern, "width"))
    if "around" in request.values:
        sashing = replace(sashing, around=request.flag("around"))
    if "stones" in request.values and not sashing.is_pieced:
        stone = strips.usual_cornerstone(pattern, sashing)
        sashing = replace(sashing, cornerstone=stone if request.flag("stones") else None)
    if "units" in request.values and sashing.is_pieced:
        layout = strips.with_unit_count(sashing.layout, count_in(request, "units"), _MOST_IN_SASHING)
        sashing = sashing.pieced(layout, sashing.width, sashing.cornerstone, sashing.around)
    if "style" in request.values:
        known = (each.sashing for each in (pattern, *_earlier(pattern, request)) if each.sashing)
        old = next((each for each in known if strips.style_of(each.layout) == _style(request)), None)
        new = old or strips.styled_sashing(pattern, sashing, _new_style(request))
        new = strips.with_cornerstones_kept(pattern, sashing, new)
        sashing = replace(new, width=sashing.width, around=sashing.around)
    return with_spares(pattern, settings.with_sashing(pattern, sashing))


def _add_border(pattern: Pattern, request: JsonObject) -> Pattern:
    inside = [border.fabric for border in pattern.borders[-1:]] or ([pattern.sashing.fabric] if pattern.sashing else [])
    return surround.with_new_border(pattern, standing_out(pattern, [*inside, background(pattern)]))


def _border(pattern: Pattern, request: JsonObject) -> Pattern:
    index = request.number("index")

    def changed(border: Border) -> Border | None:
        if "width" in request.values:
            border = strips.with_width(border, length_in(request, pattern, "width"))
        if "style" in request.values:
            border = _in_style(pattern, request, border, index)
        return None if request.flag("gone") else (_pieced if border.is_pieced else _plain)(pattern, request, border)

    return with_spares(pattern, surround.with_border(pattern, index, changed))


def _in_style(pattern: Pattern, request: JsonObject, border: Border, index: int) -> Border:
    assert border.width, "a border is pinned before it is changed"
    known = (old for each in (pattern, *_earlier(pattern, request)) for old in each.borders[index : index + 1])
    old = next((each for each in known if strips.style_of(each.layout) == _style(request)), None)
    if old is None:
        new = strips.styled_border(pattern, border, _new_style(request))
        return strips.with_corners_kept(pattern, border, new, is_restored=False)
    old = replace(old, circles=tuple(circle for circle in old.circles if _has_place(pattern, circle)))
    old = old if old.width == border.width else strips.with_width(old, border.width)
    return strips.with_corners_kept(pattern, border, old, is_restored=True)


def _pieced(pattern: Pattern, request: JsonObject, border: Border) -> Border:
    if "unit" in request.values:
        border = replace(border, unit=length_in(request, pattern, "unit"))
    if "units" in request.values:
        border = replace(border, block=row_of(strips.with_unit_count(border.layout, count_in(request, "units"))))
    return border


def _plain(pattern: Pattern, request: JsonObject, border: Border) -> Border:
    if "stones" in request.values or "mitered" in request.values:
        stone = standing_out(pattern, [border.fabric, background(pattern)])
        stones = (plain(stone),) * len(CORNERS) if request.flag("stones") else ()
        border = replace(border, corner_blocks=stones, mitered=request.flag("mitered"))
    if "drop_circle" in request.values:
        dropped = request.number("drop_circle")
        border = replace(border, circles=tuple(c for at, c in enumerate(border.circles) if at != dropped))
    if "side" in request.values:
        border = _with_circle(pattern, border, one_of(request.text("side"), SIDES, "side"), request.number("at"))
    return border


def _has_place(pattern: Pattern, circle: Circle) -> bool:
    return 0 <= circle.index < (pattern.columns if circle.on_top_or_bottom else pattern.rows)


def _with_circle(pattern: Pattern, border: Border, side: str, index: int) -> Border:
    circle = Circle(side, index, standing_out(pattern, [border.fabric]))
    if not _has_place(pattern, circle):
        raise InputError("the quilt has no such place for a circle. Choose another.")
    if any((other.side, other.index) == (side, index) for other in border.circles):
        raise InputError("there is a circle in that place already. Choose another place.")
    return replace(border, circles=(*border.circles, circle))


EDITS: dict[str, Edit] = {
    "frame": _paint_part,
    "setting": _setting,
    "setting-key": _setting_key,
    "sashing": _sashing,
    "add-border": _add_border,
    "border": _border,
}
