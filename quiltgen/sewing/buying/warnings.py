"""Messages for the designer: where what she asked for cannot be had, and which option would serve her better."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from quiltgen.model.colors import Precut
from quiltgen.model.errors import Advice
from quiltgen.model.lengths import System, round_down
from quiltgen.sewing.buying.advice import some_of
from quiltgen.sewing.buying.backing import Backing
from quiltgen.sewing.buying.purposes import Purposes
from quiltgen.sewing.buying.yardage import Yardage
from quiltgen.sewing.cuts import Cut, Use
from quiltgen.sewing.stock import PRECUT_NOUNS, PrecutSize, Stock, precut_size

_WORTH_A_PACK = 10  # fabrics


def about_sources(yardages: Sequence[Yardage], system: System) -> Iterator[str]:
    """Yield a warning for each precut, piece at hand or fabric that cannot give what it was meant to."""
    unfit: defaultdict[PrecutSize, list[Yardage]] = defaultdict(list)
    for needed in yardages:
        if needed.stock.precut and not needed.sources.precuts and _has_patches_from_the_bolt(needed):
            unfit[needed.stock.precut].append(needed)
    for size, same in unfit.items():
        largest = system.show(*(round_down(side, system.step) for side in size.usable.turned))
        yield (
            f"No piece of {_fabrics(same)} fits a {PRECUT_NOUNS[size.kind]}, which gives a cut size of at most "
            f"{largest}, so the list has a length instead. Choose a larger precut or a smaller size."
        )
    for needed in yardages:
        if (owned := needed.stock.at_hand) and needed.sources.stash and not needed.sources.stash.layout.runs:
            yield (
                f"No piece of {needed.fabric.label} fits the {owned.shown} that you have, so the list buys all of it. "
                "Check the size that you gave for it."
            )
    if joined := [cut for each in yardages for cut in each.cuts if cut.parts > 1 and cut.use is not Use.BORDER]:
        yield Advice(
            f"The fabric is too narrow to cut {_pieces(joined)} whole, so the list joins parts with a seam.",
            "To avoid that, find wider fabric and give --fabric-width.",
            about="--fabric-width",
            elsewhere="Wider fabric would avoid that.",
        )


def about_one_way_prints(yardages: Sequence[Yardage], purposes: Purposes, lengthwise_borders: bool) -> Iterator[str]:
    """Yield a warning for each place where a one-way print will not stand upright."""
    one_way = [needed for needed in yardages if needed.stock.one_way]
    for needed in one_way:
        if turned := needed.turned_cuts:
            yield (
                f"The one-way print {needed.fabric.label} cannot stand upright in {_pieces(turned)}: triangles and "
                "slanted pieces lie turned in the quilt. Use another fabric there, or let the print turn."
            )
        if lengthwise_borders and any(cut.lengths for cut in needed.cuts):
            yield (
                f"The long strips that run across the quilt in {needed.fabric.label} are still joined: "
                "cut lengthwise, the one-way print would lie on its side."
            )
    upright = [needed for needed in yardages if needed.stock.one_way or needed.stock.item]
    if upright and purposes.quilt.pattern.setting.block_degrees:
        yield from _about_leaning(upright, purposes)


def _about_leaning(upright: Sequence[Yardage], purposes: Purposes) -> Iterator[str]:
    """Yield a warning if any of these fabrics lies in the blocks or the sashing of a quilt that is set on point."""
    in_sashing = {patch.fabric for patch in purposes.quilt.sashing}
    if leaning := [each for each in upright if purposes.is_in_center(each.fabric) or each.fabric in in_sashing]:
        where = "the blocks and the sashing" if any(each.fabric in in_sashing for each in leaning) else "the blocks"
        yield (
            f"The blocks are set on point, so the print of {_fabrics(leaning)} leans with them. "
            f"Use another fabric in {where}, or let the print lean."
        )


def about_backing(stock: Stock, chosen: Backing, system: System) -> Iterator[str]:
    """Yield a warning if the piece that she owns is of no use for the backing."""
    if stock.at_hand and not chosen.own_panels:
        yield (
            f"The {stock.at_hand.shown} that you have is too small to help with a backing of "
            f"{system.show(chosen.width, chosen.height)}, so the list buys all of it. "
            "Check the size that you gave for it, or choose a smaller quilt."
        )


def charm_pack_tip(yardages: Sequence[Yardage], system: System) -> Iterator[str]:
    """Yield the advice to buy a charm pack, where many fabrics each need no more than one square of it."""
    charm = precut_size(Precut.CHARM, system)
    layouts = [scrap.layout for needed in yardages if (scrap := needed.sources.scrap)]
    count = sum(charm.usable.holds(layout.used_width, layout.length) for layout in layouts)
    if count >= _WORTH_A_PACK:
        yield Advice(
            f"For {count} of the fabrics, one charm square ({charm.shown(system)}) of each will do: "
            f"{charm.counted_packs(count)}.",
            "To list them so, add --precut charm.",
            about="--precut",
        )


def _has_patches_from_the_bolt(needed: Yardage) -> bool:
    return any(needed.cuts[piece.cut].use not in (Use.BORDER, Use.BINDING) for piece in needed.sources.bolt.pieces)


def _fabrics(yardages: Iterable[Yardage]) -> str:
    return some_of([needed.fabric.label for needed in yardages])


def _pieces(cuts: Iterable[Cut]) -> str:
    labels = list(dict.fromkeys(cut.label for cut in cuts))
    return f"piece {labels[0]}" if len(labels) == 1 else f"pieces {some_of(labels)}"
