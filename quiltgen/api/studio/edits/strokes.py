"""What a click or a drag on the quilt does. A stroke names places ("spots"), patches ("B2/3") and outer parts."""

from collections.abc import Callable

from quiltgen.api.studio.edits.values import Edit, fabric_in, symmetry_in
from quiltgen.api.studio.requests import fabric_named, quilt_from, quilt_of
from quiltgen.design.editing import own_blocks, patches, placing, squares, strips, surround
from quiltgen.design.editing.colors import swapped
from quiltgen.design.editing.sites import Site, find_site
from quiltgen.design.editing.symmetry import Symmetry
from quiltgen.formats.pattern.library import library_block
from quiltgen.model.blocks import Placement
from quiltgen.model.cells import KINDS
from quiltgen.model.errors import InputError
from quiltgen.model.json_object import JsonObject
from quiltgen.model.options import choose
from quiltgen.model.pattern import Pattern
from quiltgen.model.words import counted, one_of, quoted


def _sites(pattern: Pattern, request: JsonObject) -> list[Site]:
    reach = choose(placing.Reach, request.optional_text("reach") or "one", "reach")
    return placing.reached(pattern, [find_site(pattern, name) for name in request.texts("spots")], reach)


def _targets(pattern: Pattern, request: JsonObject) -> list[patches.Target]:
    targets = []
    for name in request.texts("patches"):
        site, _, number = name.partition("/")
        if not (number.isascii() and number.isdigit() and len(number) < 7):
            raise InputError(f"{quoted(name)} is not a patch. Write its place and its number, like B2/0.")
        targets.append(patches.Target(find_site(pattern, site), int(number)))
    return patches.shown_targets(quilt_of(request), targets)


def _parts(pattern: Pattern, request: JsonObject) -> list[str]:
    return [one_of(part, surround.parts(pattern), "part of the quilt") for part in request.texts("parts")]


def _with_parts_painted(pattern: Pattern, request: JsonObject) -> Pattern:
    parts, reach = _parts(pattern, request), request.optional_text("reach") or "one"
    if reach != "one":
        parts = [each for part in parts for each in surround.parts_like(pattern, part, in_whole_strip=reach != "block")]
    return surround.paint_parts(pattern, parts, fabric_in(request, pattern))


def _holders(pattern: Pattern, request: JsonObject) -> list[str]:
    """Return the strips, units and corners that a stroke names, by their own names or by those of their patches."""
    known = surround.blocks(pattern)
    return [one_of(surround.block_name(part), known, "part of the quilt") for part in request.texts("parts")]


def _paint_squares(pattern: Pattern, request: JsonObject) -> Pattern:
    kind = request.optional_text("kind")
    brush = squares.Brush(
        fabric_in(request, pattern),
        None if kind is None else KINDS[one_of(kind, KINDS, "kind of cell")],
        fabric_in(request, pattern, "second") if request.optional_text("second") else None,
    )
    sites = [find_site(pattern, name) for name in request.texts("spots")]
    return _with_parts_painted(squares.paint_squares(pattern, sites, brush, symmetry_in(request)), request)


def _paint_patches(pattern: Pattern, request: JsonObject) -> Pattern:
    targets, fabric = _targets(pattern, request), fabric_in(request, pattern)
    match one_of(request.optional_text("reach") or "one", ("one", "alike", "touching", "block", "all"), "reach"):
        case "alike":
            targets += patches.in_such_blocks(pattern, list(targets))
        case "touching":
            targets = [each for target in targets[:1] for each in patches.touching(pattern, target)]
        case "block":
            targets = [each for target in targets for each in patches.of_same_fabric(pattern, target)]
        case "all":
            old = [patches.fabric_at(pattern, target) for target in targets]
            old += [surround.parts(pattern)[part] for part in _parts(pattern, request)]
            return swapped(pattern, old[0], fabric) if old else pattern
    return _with_parts_painted(patches.paint_patches(pattern, targets, fabric, symmetry_in(request)), request)


def _block_in_hand(pattern: Pattern, request: JsonObject) -> Placement:
    shelf, _, name = request.text("block").partition(":")
    match one_of(shelf, ("unit", "library", "own"), "kind of block"):
        case "unit":
            block = KINDS[one_of(name, KINDS, "kind of cell")].of()
        case "library":
            block = Placement(library_block(name).block, ())
        case _:
            block = own_blocks.find_block(pattern, name)
    fabrics = tuple(fabric_named(fabric, pattern) for fabric in request.texts("fabrics")) or block.fabrics
    if len(fabrics) != len(block.block.slots):
        raise InputError(f"this block takes {counted(len(block.block.slots), 'fabric')}. Choose it again.")
    block = block._replace(fabrics=fabrics)
    turns = request.number("turns") if "turns" in request.values else 0
    return (block.mirrored() if request.flag("flipped") else block).turned(turns)


def _place(pattern: Pattern, request: JsonObject) -> Pattern:
    block = _block_in_hand(pattern, request)
    # A strip that is named as a whole is pieced anew, so that the block keeps its proportions there.
    strip = request.optional_text("strip")
    if holders := [one_of(strip, strips.strip_names(pattern), "strip")] if strip else _holders(pattern, request):
        return placing.with_spares(pattern, strips.with_blocks_changed(pattern, holders, lambda _: block))
    return placing.place(pattern, _sites(pattern, request), block, symmetry_in(request))


def _moving(move: Callable[[Pattern, list[Site], Symmetry], Pattern], of_one: Callable[[Placement], Placement]) -> Edit:
    def edit(pattern: Pattern, request: JsonObject) -> Pattern:
        if holders := _holders(pattern, request):
            return strips.with_blocks_changed(pattern, holders, of_one)
        return move(pattern, _sites(pattern, request), symmetry_in(request))

    return edit


def _take_drawing(pattern: Pattern, request: JsonObject) -> Pattern:
    old = next((each for each in placing.blocks_of(pattern) if each.full_name == request.optional_text("block")), None)
    return own_blocks.with_drawing(pattern, quilt_from(request.text("drawing")).pattern, old)


def _drop_block(pattern: Pattern, request: JsonObject) -> Pattern:
    return own_blocks.without_spare(pattern, own_blocks.find_block(pattern, request.text("block")))


EDITS: dict[str, Edit] = {
    "paint": _paint_squares,
    "patches": _paint_patches,
    "place": _place,
    "turn": _moving(placing.turn, Placement.turned),
    "flip": _moving(placing.flip, Placement.mirrored),
    "own-block": _take_drawing,
    "drop-block": _drop_block,
}
