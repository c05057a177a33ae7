"""A whole cutting list: each fabric's instructions, with fabrics that are cut alike told once."""

from collections.abc import Iterator
from typing import NamedTuple

from quiltgen.model.colors import Fabric
from quiltgen.model.translation import _, ngettext
from quiltgen.sewing.public import Plan, Yardage
from quiltgen.sheets.cut_list.instructions import FabricInstructions
from quiltgen.sheets.cut_list.strips import Instruction


class FabricSection(NamedTuple):
    """What is cut from each of some fabrics. The interfacing's section has none."""

    fabrics: tuple[Fabric, ...]
    needed: Yardage  # of the first of them
    advice: tuple[str, ...]  # to read before cutting
    instructions: tuple[Instruction, ...]


def sections(plan: Plan, joins_alike: bool = True) -> list[FabricSection]:
    """Return the sections in the order of the fabrics' numbers, after the interfacing, which is needed first."""
    alike: dict[object, list[FabricSection]] = {}
    for needed in plan.shopping.yardages:
        section = _section(plan, [needed])
        told = tuple(instruction.sentences for instruction in section.instructions)
        alike.setdefault((section.advice, told, needed.stock) if joins_alike else needed.fabric, []).append(section)
    found = [same[0] if len(same) == 1 else _section(plan, [each.needed for each in same]) for same in alike.values()]
    if fusible := plan.shopping.interfacing:
        advice = (_("Where a piece is wider than the interfacing, its parts are fused side by side."),)
        is_in_parts = sum(fusible.wanted.values()) > _interfaced_pieces(plan)
        instructions = FabricInstructions(plan, fusible).before_sewing()
        found.insert(0, FabricSection((), fusible, advice if is_in_parts else (), tuple(instructions)))
    return found


def _interfaced_pieces(plan: Plan) -> int:
    yardages = (needed for needed in plan.shopping.yardages if needed.stock.interfacing)
    return sum(sum(needed.wanted.values()) * needed.stock.lots for needed in yardages)


def _section(plan: Plan, same: list[Yardage]) -> FabricSection:
    needed = same[0]
    instructions = FabricInstructions(plan, needed, len(same) * needed.stock.lots > 1).before_sewing()
    return FabricSection(
        tuple(each.fabric for each in same), needed, tuple(_advice(plan, needed, len(same))), tuple(instructions)
    )


def _advice(plan: Plan, needed: Yardage, fabrics: int) -> Iterator[str]:
    stock = needed.stock
    if fabrics > 1:
        yield _("Cut the following from each of these {count} fabrics.").format(count=fabrics)
    if stock.prints > 1:
        yield _("Cut the following from each of the {count} prints.").format(count=stock.prints)
        yield from _blocks_for_each_print(plan, needed)
    elif stock.assorted and needed.sources.bolt.runs:
        yield _("Cut the strips from as many different prints as you like.")
    if stock.one_way and not stock.item:
        yield _("This is a one-way print: cut with the print upright, and mark the top of every piece.")
        if needed.turned_cuts:
            yield _("It will lie turned in the triangles and slanted pieces.")
    if stock.interfacing and stock.item:
        yield _("Before you cut, fuse a piece of interfacing to the back of each {item}, behind its design.").format(
            item=stock.item
        )
    elif stock.interfacing:
        yield _("As you cut each piece, fuse interfacing of the same size to its back. Binding takes none.")


def _blocks_for_each_print(plan: Plan, needed: Yardage) -> Iterator[str]:
    """Yield how many blocks take each print, where the fabric is only in blocks that each have one print of it."""
    quilt, purposes = plan.quilt, plan.shopping.purposes
    if needed.stock.assorted or not quilt.pattern.has_blocks or purposes.of_fabric(needed.fabric) != [purposes.center]:
        return
    blocks = quilt.prints.uses(quilt.pattern.colors[needed.fabric.color])
    fewest, most = min(blocks), max(blocks)
    if fewest == most:
        yield ngettext("Each print goes into one block.", "Each print goes into {count} blocks.", most).format(
            count=most
        )
    elif fewest and most == fewest + 1:
        yield _("Each print goes into {fewest} or {most} blocks.").format(fewest=fewest, most=most)
    elif fewest:
        yield _("Each print goes into {fewest} to {most} blocks.").format(fewest=fewest, most=most)
