"""Writing a pattern as a file with comments, in the oldest format that holds it."""

from collections.abc import Iterator, Mapping
from itertools import chain

from quiltgen.formats.pattern.block_writer import BlockWriter, toml, toml_key
from quiltgen.formats.pattern.settings import setting_lines
from quiltgen.model.blocks import Placement
from quiltgen.model.borders import Border
from quiltgen.model.cells import PLAIN, is_cell
from quiltgen.model.colors import Color, Supply
from quiltgen.model.credits import Credits
from quiltgen.model.options import AppliqueMethod, Language, Method
from quiltgen.model.pattern import NamedSize, Pattern
from quiltgen.model.sashing import Sashing
from quiltgen.model.sizing import settled

_GRID_HELP = r"""
# One row of the quilt on each line. Upper case is a color's main fabric, lower case its light one.
#   R          a plain square
#   R/y  R\y   two triangles: the one left of the seam, then the one right of it
#   R%y        an hourglass: top and bottom, then left and right
#   R^r        a rail: wide strip, then narrow; ^ _ < > put the wide one at the top, bottom, left, right
#   R@r        a square in a square: the inner square, then the corners"""
_LAYOUT_HELP = """
# One row of the quilt on each line, repeated to fill the places across and down. An entry is the name of a block
# below, or of a color for one plain patch. name:90, name:180 and name:270 turn a block, and name:flip mirrors it."""
_COLORS_HELP = """
# For the shopping list, a color may name its real fabrics: fabric = "...", light_fabric = "..."
[colors]"""


def write_pattern(pattern: Pattern) -> str:
    pattern = settled(pattern)
    layouts = (pattern.center.entries, *pattern.setting.layouts.values(), (_named_entries(pattern),))
    blocks = BlockWriter(pattern.palette, chain(pattern.spare_blocks, *chain(*layouts)))
    is_grid = all(map(is_cell, set().union(*pattern.center.entries)))
    center = [_GRID_HELP if is_grid else _LAYOUT_HELP, *blocks.places(pattern.center)]
    setting = setting_lines(pattern.setting, blocks)
    top_keys, tables = ([], setting) if pattern.setting.heading else (setting, [])
    sashing, borders = list(_sashing(pattern, blocks)), [_border(border, blocks) for border in pattern.borders]
    for spare in pattern.spare_blocks:
        blocks.define(spare)
    colors = [_COLORS_HELP, *(_color(color, blocks.keys.get(color.name, "")) for color in pattern.palette)]
    binding = f"binding = {toml(pattern.binding.name)}"
    version = max(
        pattern.setting.file_format,
        2 if blocks.definitions or _needs_format_2(pattern) else 1,
        3 if blocks.has_colorways or blocks.has_curves_or_applique or _needs_format_3(pattern) else 1,
    )
    if version > 1:
        method = f"method = {toml(pattern.method.value)}  # quick, machine or hand"
        lines = [*_head(pattern, version), method, binding, *top_keys, *center, *blocks.definitions]
        lines += [*sashing, *tables, *(line for own in borders for line in ("", "[[borders]]", *own))]
        lines += [*colors, *_backing(pattern.backing)]
    else:
        first, *rest = borders[0] if borders else ['# Add color = "..." for a border.']
        lines = [*_head(pattern, 1), *center, *colors, "", "[border]", first, binding, *rest]
    return "\n".join([*lines, ""])


def _needs_format_3(pattern: Pattern) -> bool:
    return bool(
        pattern.credits != Credits()
        or pattern.keep_seams
        or pattern.method is Method.ENGLISH_PAPER
        or (pattern.sashing and not pattern.setting.is_grid)
        or pattern.language is not Language.ENGLISH
        or pattern.applique_method is not AppliqueMethod.TURNED
        or pattern.sizes
        or pattern.has_pieced_surround
        or any(border.mitered for border in pattern.borders)
        or pattern.backing != Supply()
        or any(color.shuffle or color.image for color in pattern.palette)
        or any(c.shades or c.supply.prints or c.supply.item or c.supply.interfacing for c in pattern.palette)
    )


def _needs_format_2(pattern: Pattern) -> bool:
    center = pattern.center
    return bool(
        (center.across, center.down) != (len(center.entries[0]), len(center.entries))
        or center.merged
        or pattern.sashing
        or pattern.widths
        or (pattern.cell and pattern.cell.height)
        or len(pattern.borders) > 1
        or pattern.method is not Method.MACHINE
        or any(color.supply != Supply() for color in pattern.palette)
    )


def _head(pattern: Pattern, version: int) -> Iterator[str]:
    if pattern.games:
        yield "# A quiltgen pattern. After a change, check it with `quiltgen verify` and this file's name."
    else:
        yield "# A quiltgen pattern. After a change, print it with `quiltgen booklet` and this file's name."
    yield f"format = {version}"
    yield f"name = {toml(pattern.name)}"
    if pattern.description:
        yield f"description = {toml(pattern.description)}"
    yield from _credits(pattern.credits)
    if pattern.language is not Language.ENGLISH:
        yield f"language = {toml(pattern.language.value)}  # of what is printed"
    if pattern.games or version == 1:
        yield f"games = {toml(list(pattern.games))}"
    if pattern.keep_seams:
        yield "keep_seams = true  # patches of one fabric are never merged"
    if pattern.applique_method is not AppliqueMethod.TURNED or pattern.center.has_applique:
        yield f"applique_method = {toml(pattern.applique_method.value)}  # turned or fusible"
    if pattern.sizes:
        yield f"sizes = {_sizes(pattern.sizes)}"
    place = "block" if pattern.has_blocks else "cell"
    measures = (
        ("size", pattern.size, "finished, binding included"),
        (place, pattern.cell, f"the side of one finished {place}"),
        ("seam", pattern.seam, "the seam allowance"),
    )
    yield from (f"{key} = {toml(value.typed)}  # {meaning}" for key, value, meaning in measures if value)
    for key, lengths in (("columns", pattern.widths), ("rows", pattern.heights)):
        if lengths:
            yield f"{key} = {toml([length.typed for length in lengths])}  # finished; they repeat"


def _credits(credits: Credits) -> Iterator[str]:
    texts = {
        "author": credits.author,
        "copyright": credits.copyright,
        "notes": "\n\n".join(credits.notes),
        "photo": credits.photo and credits.photo.name,
    }
    return (f"{key} = {toml(text)}" for key, text in texts.items() if text)


def _sizes(sizes: tuple[NamedSize, ...]) -> str:
    if not sizes[0].counts:
        return toml([size.name for size in sizes])
    return f"{{ {', '.join(f'{toml_key(size.name)} = {toml(size.counts)}' for size in sizes)} }}"


def _backing(supply: Supply) -> list[str]:
    lines = _supply(supply)
    return ["", "[backing]", *lines] if lines else []


def _color(color: Color, key: str) -> str:
    looks = {
        "key": key,
        "main": color.main,
        "light": color.light,
        "fabric": color.main_fabric,
        "light_fabric": color.light_fabric,
        "shades": color.shades,
        "shuffle": color.shuffle,
        "image": color.image and color.image.photo.name,
        "image_width": color.image and color.image.width.typed,
    }
    return f"{toml_key(color.name)} = {{ {', '.join([*_assignments(looks), *_supply(color.supply)])} }}"


def _supply(supply: Supply) -> list[str]:
    settings = {
        "precut": supply.precut,
        "prints": supply.prints,
        "item": supply.item,
        "interfacing": supply.interfacing,
        "assorted": supply.assorted,
        "one_way": supply.one_way,
        "width": supply.width and supply.width.typed,
        "have": supply.have and supply.have.typed,
        "light_have": supply.light_have and supply.light_have.typed,
    }
    return _assignments(settings)


def _assignments(settings: Mapping[str, object]) -> list[str]:
    return [f"{key} = {toml(value)}" for key, value in settings.items() if value]


def _named_entries(pattern: Pattern) -> tuple[Placement, ...]:
    """Return the blocks in the sashing and the borders, which need a definition."""
    return tuple(entry for entry in pattern.surround_entries if entry.block != PLAIN)


def _filling(band: Border | Sashing, blocks: BlockWriter) -> str:
    """Return the line with a plain strip's color, or with a pieced one's layout."""
    if band.is_pieced:
        return f"layout = {toml(' '.join(map(blocks.entry, band.layout)))}  # as it lies along the top"
    return f"color = {toml(band.fabric.name)}"


def _cornerstone(entry: Placement, blocks: BlockWriter) -> str:
    return entry.fabrics[0].name if entry.block == PLAIN else blocks.entry(entry)


def _sashing(pattern: Pattern, blocks: BlockWriter) -> Iterator[str]:
    if sashing := pattern.sashing:
        yield from ("", "[sashing]", _filling(sashing, blocks), f"width = {toml(sashing.width.typed)}")
        if sashing.cornerstone:
            yield f"cornerstones = {toml(_cornerstone(sashing.cornerstone, blocks))}"
        yield f"around = {toml(sashing.around)}  # outside the outer blocks too"


def _border(border: Border, blocks: BlockWriter) -> list[str]:
    lines = [_filling(border, blocks)]
    if border.width:
        lines.append(f"width = {toml(border.width.typed)}  # as it shows, without the binding")
    if border.unit:
        lines.append(f"unit = {toml(border.unit.typed)}  # the length of one place along the border")
    if border.spacer:
        lines.append(f"spacer = {toml(border.spacer.name)}  # for plain strips, where the units do not come out even")
    if border.mitered:
        lines.append("mitered = true")
    if border.corner_blocks:
        names = [_cornerstone(entry, blocks) for entry in border.corner_blocks]
        lines.append(f"cornerstones = {toml(names)}  # clockwise from the top left")
    if border.circles:
        entries = (
            f'  {{ side = "{circle.side}", at = "{circle.at}", color = {toml(circle.fabric.name)} }},'
            for circle in border.circles
        )
        lines += ["circles = [", *entries, "]"]
    return lines
