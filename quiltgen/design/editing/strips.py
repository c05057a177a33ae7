"""Pieced borders and pieced sashing: the usual styles, and putting any block into them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from quiltgen.design.editing import surround
from quiltgen.design.editing.blocks import patch_fabrics, piecing
from quiltgen.design.editing.colors import background, standing_out
from quiltgen.design.editing.sites import period
from quiltgen.formats.pattern.library import library_block
from quiltgen.model.blocks import Grid, Placement, first_seen, repeated
from quiltgen.model.borders import CORNERS, Border
from quiltgen.model.cells import KINDS, PLAIN, plain
from quiltgen.model.colors import Fabric
from quiltgen.model.errors import InputError
from quiltgen.model.lengths import Length, round_nearest
from quiltgen.model.pattern import Pattern
from quiltgen.model.sashing import Sashing
from quiltgen.model.sizing import measure

PLAIN_STYLE, OWN_STYLE = "plain", "own"
MOST_UNITS = 12  # in one repeat of a border
SAMPLE_FABRICS = Fabric("first"), Fabric("second")
Layout = tuple[Placement, ...]


class Style(NamedTuple):
    """A usual way to piece a strip from two fabrics, of which the second is the background."""

    label: str
    layout: Callable[[Fabric, Fabric], Layout]
    unit: float = 1  # the length of one unit, in widths of the strip
    corner: Callable[[Fabric, Fabric], Placement] | None = None  # a plain square unless given
    is_for_borders: bool = True


def _from_library(name: str, *fabrics: Fabric) -> Placement:
    return Placement(library_block(name).block, fabrics)


def _goose(bird: Fabric, sky: Fabric) -> Placement:
    pair = library_block("flying-geese").block
    assert isinstance(pair, Grid)
    return pair.entries[0][0]._replace(fabrics=(bird, sky))


def _three_strips(outer: Fabric, inner: Fabric) -> Layout:
    return (Placement.as_drawn(Grid.of(((plain(outer),), (plain(inner),), (plain(outer),)), "three-strips")),)


STYLES = {
    "geese": Style("Flying geese", lambda a, b: (_goose(a, b).turned(),), unit=1 / 2),
    "sawtooth": Style("Sawtooth", lambda a, b: (KINDS["/"].of(b, a),)),
    "dogtooth": Style("Dogtooth", lambda a, b: (_goose(a, b),), unit=2),
    "diamonds": Style("Square in a square", lambda a, b: (KINDS["@"].of(a, b),), corner=KINDS["@"].of),
    "checkers": Style(
        "Checkerboard",
        lambda a, b: (_from_library("four-patch", a, b),),
        corner=lambda a, b: _from_library("four-patch", a, b),
    ),
    "keys": Style("Piano keys", lambda a, b: (plain(a), plain(b)), unit=1 / 2),
    "pinwheels": Style(
        "Pinwheels",
        lambda a, b: (_from_library("pinwheel", a, b),),
        corner=lambda a, b: _from_library("pinwheel", a, b),
    ),
    "three-strips": Style(
        "Three strips",
        _three_strips,
        unit=1000,
        corner=lambda a, b: _from_library("nine-patch", b, a),
        is_for_borders=False,
    ),
}


def _seams(layout: Sequence[Placement]) -> set[object]:
    return {(piecing(entry.block), entry.turns) for entry in layout}


def style_of(layout: Sequence[Placement]) -> str:
    """Return the name of the style that has a row's seams, whatever its fabrics, or OWN_STYLE if no style has."""
    if not layout:
        return PLAIN_STYLE
    return next(
        (name for name, style in STYLES.items() if _seams(style.layout(*SAMPLE_FABRICS)) == _seams(layout)), OWN_STYLE
    )


def is_ready_made(entry: Placement) -> bool:
    """Whether a block is one that a style brings, so that it need not be kept when it leaves the quilt."""
    return piecing(entry.block) in _ready_made()


@cache
def _ready_made() -> set[object]:
    return {piecing(entry.block) for style in STYLES.values() for entry in style.layout(*SAMPLE_FABRICS)}


def _two_fabrics(pattern: Pattern, block: Placement) -> tuple[Fabric, Fabric]:
    """Return the fabric that stands out in a strip, and its background."""
    ground, own = background(pattern), first_seen(patch_fabrics(block))
    first = next((fabric for fabric in own if fabric != ground), None) or standing_out(pattern, [ground])
    return first, ground if ground in own else next((fabric for fabric in own if fabric != first), ground)


def _on_a_mark(length: Length, share: float) -> Length:
    step = length.system.step
    return Length(round(max(step, round_nearest(share * length.mm, step)), 6), length.system)


def with_width(border: Border, width: Length) -> Border:
    """Return a border in another width, with units of the same proportions."""
    unit = border.unit and border.width and _on_a_mark(width, border.unit.mm / border.width.mm)
    return replace(border, width=width, unit=unit)


def styled_border(pattern: Pattern, border: Border, name: str) -> Border:
    """Return a border that has a width in one of the styles, with the fabrics that it has."""
    first, second = _two_fabrics(pattern, border.block)
    if name == PLAIN_STYLE:
        return Border.plain(first, border.width)
    assert border.width
    style = STYLES[name]
    corner = style.corner(first, second) if style.corner else plain(first)
    unit = None if style.unit == 1 else _on_a_mark(border.width, style.unit)
    spacer = border.spacer or background(pattern)
    return Border.pieced(style.layout(first, second), border.width, unit, (corner,) * len(CORNERS), spacer)


def _looks(blocks: Iterable[Placement]) -> set[object]:
    return {(piecing(each.block), each.turns, each.flipped, *patch_fabrics(each)) for each in blocks}


def with_corners_kept(pattern: Pattern, old: Border, new: Border, is_restored: bool) -> Border:
    """Return a border in its new style with the corners that it had, unless those only came with the old style.

    Plain squares that came with a style stay too, unless the border turns plain or is restored as it once was.
    """
    name, corners = style_of(old.layout), _looks(old.corner_blocks)
    if not corners:
        return new
    if name in STYLES:
        are_usual = corners == _looks(styled_border(pattern, old, name).corner_blocks)
        are_plain = corners == _looks([plain(_two_fabrics(pattern, old.block)[0])])
        if (are_usual and (is_restored or not are_plain)) or (are_plain and not new.is_pieced):
            return new
    return replace(new, corner_blocks=old.corner_blocks, mitered=False)


def styled_sashing(pattern: Pattern, sashing: Sashing, name: str) -> Sashing:
    first, second = _two_fabrics(pattern, sashing.block)
    if name == PLAIN_STYLE:
        return replace(sashing, block=plain(first), cornerstone=sashing.cornerstone and plain(second))
    style = STYLES[name]
    corner = style.corner(first, second) if style.corner else plain(first)
    layout = _along_a_block(pattern, sashing, style.layout(first, second), style.unit)
    return Sashing.pieced(layout, sashing.width, corner, sashing.around)


def usual_cornerstone(pattern: Pattern, sashing: Sashing) -> Placement:
    """Return the square that plain sashing gets when she asks for cornerstones."""
    return plain(standing_out(pattern, [sashing.fabric, background(pattern)]))


def with_cornerstones_kept(pattern: Pattern, old: Sashing, new: Sashing) -> Sashing:
    """Return sashing in its new style with the cornerstones that it had, unless those only came with the old style."""
    name, usual = style_of(old.layout), [usual_cornerstone(pattern, old)]
    if name != OWN_STYLE:
        usual += filter(None, [styled_sashing(pattern, old, name).cornerstone])
    is_chosen = old.cornerstone and not _looks([old.cornerstone]) <= _looks(usual)
    return replace(new, cornerstone=old.cornerstone) if is_chosen else new


def _along_a_block(pattern: Pattern, sashing: Sashing, layout: Layout, unit: float) -> Layout:
    """Return as many units as come nearest to their own proportions along a block's edge."""
    return repeated(layout, max(len(layout), round(measure(pattern).cell / (unit * sashing.width.mm))))


def with_unit_count(layout: Sequence[Placement], count: int, most: int = MOST_UNITS) -> Layout:
    if not 1 <= count <= most:
        raise InputError(f"there is room for 1 to {most} units. Give a number between these.")
    return (*layout, *repeated(layout[: period(layout)], count)[len(layout) :])[:count]


def with_blocks_changed(pattern: Pattern, names: Iterable[str], change: Callable[[Placement], Placement]) -> Pattern:
    """Return the pattern with other blocks in its borders and sashing. A plain strip that is given one is pieced."""
    wanted = set(names)
    for index, border in enumerate(pattern.borders):
        if surround.border_name(pattern, index) in wanted and (block := change(border.block)).block != PLAIN:
            pattern = surround.with_border(pattern, index, partial(_pieced_from, pattern, block))
    if (sashing := pattern.sashing) and surround.SASHING in wanted and (block := change(sashing.block)).block != PLAIN:
        layout, stone = _along_a_block(pattern, sashing, (block,), 1), sashing.cornerstone or sashing.block
        pattern = replace(pattern, sashing=Sashing.pieced(layout, sashing.width, stone, sashing.around))
    holders = set(holders_of_blocks(pattern))
    return surround.with_blocks(pattern, lambda name, old: change(old) if name in wanted & holders else old)


def strip_names(pattern: Pattern) -> list[str]:
    borders = [surround.border_name(pattern, index) for index in range(len(pattern.borders))]
    return [surround.SASHING, *borders] if pattern.sashing else borders


def holders_of_blocks(pattern: Pattern) -> list[str]:
    """Return the names of the strips, units and corners: all around the center that can hold a block."""
    names = (
        [*surround.unit_names(surround.SASHING, pattern.sashing.layout), surround.SASHING_STONES]
        if pattern.sashing
        else []
    )
    for index, border in enumerate(pattern.borders):
        names += surround.unit_names(surround.border_name(pattern, index), border.layout)
        names += surround.corner_names(pattern, index)
    return names


def _pieced_from(pattern: Pattern, block: Placement, border: Border) -> Border:
    if border.circles:
        raise InputError("this border has appliqué circles, which need a plain one. Remove them first.")
    spacer = border.spacer or background(pattern)
    return Border.pieced((block,), border.width, corner_blocks=border.corner_blocks, spacer=spacer)


def with_spacers(pattern: Pattern) -> Pattern:
    """Return the pattern with a fabric for the spacers of every pieced border, so that it fits at any size."""
    ground = background(pattern)
    borders = (replace(each, spacer=each.spacer or ground) if each.is_pieced else each for each in pattern.borders)
    return replace(pattern, borders=tuple(borders))
