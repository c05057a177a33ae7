"""What a quilter should know before she goes to the shop. These notes are printed, and so are translated."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from quiltgen.model.colors import Precut
from quiltgen.model.dimensions import Dimensions
from quiltgen.model.lengths import EPSILON, System
from quiltgen.model.translation import _, all_of, ngettext
from quiltgen.sewing.buying.backing import Backing, true_width_if_too_narrow, usual_margin
from quiltgen.sewing.buying.layout import how_many
from quiltgen.sewing.buying.prices import Shop
from quiltgen.sewing.buying.purposes import Purposes
from quiltgen.sewing.buying.yardage import Yardage
from quiltgen.sewing.stock import PrecutSize

_MOST_NAMED = 6
_CRIB_QUILT = 900.0  # a smaller quilt is seldom sent to a longarm quilter
_FEW_OF_A_PACK = 0.2  # a pack of which no more than this share is used is hardly worth buying


def precut_totals(yardages: Iterable[Yardage]) -> Counter[PrecutSize]:
    """Return how many precuts of each kind all fabrics take together."""
    totals, sizes = Counter[PrecutSize](), dict[Precut, PrecutSize]()
    for needed in yardages:
        if precuts := needed.sources.precuts:
            totals[sizes.setdefault(precuts.size.kind, precuts.size)] += needed.precut_count
    return totals


def precut_notes(yardages: Sequence[Yardage], fabric_width: float, shop: Shop) -> Iterator[str]:
    """Yield the packs that several fabrics share, and the way around a pack that is opened for only a few pieces."""
    fabrics = Counter(needed.sources.precuts.size.kind for needed in yardages if needed.sources.precuts)
    for size, count in precut_totals(yardages).items():
        if fabrics[size.kind] > 1 and size.in_a_pack:
            yield _("In all you need {precuts}, or {packs}.").format(
                precuts=size.counted(count), packs=size.counted_packs(count)
            )
        if size.in_a_pack and count > size.in_a_pack and 0 < count % size.in_a_pack <= _FEW_OF_A_PACK * size.in_a_pack:
            yield _one_pack_fewer(size, count, count % size.in_a_pack, fabric_width, shop)


def _one_pack_fewer(size: PrecutSize, count: int, over: int, fabric_width: float, shop: Shop) -> str:
    length = math.ceil(over / max(1, how_many(size.sold.width, fabric_width))) * size.sold.length
    words = ngettext(
        "You need only {precuts} more than {packs}. To save buying another, cut that one at {size} from your scraps, "
        "or from {length} of a fabric that goes with them.",
        "You need only {precuts} more than {packs}. To save buying another, cut those at {size} from your scraps, "
        "or from {length} of a fabric that goes with them.",
        over,
    )
    return words.format(
        precuts=size.counted(over),
        packs=size.counted_packs(count - over),
        size=shop.system.show(*size.sold.turned),
        length=shop.system.show_yardage(shop.cost(length)),
    )


def stash_notes(yardages: Sequence[Yardage], purposes: Purposes, system: System) -> Iterator[str]:
    """Yield what to mind where a fabric comes from her own piece, or from two sources."""
    if nearly := [needed for needed in yardages if _lacks_only_straightening(needed)]:
        words = _("What you have of {fabrics} would just do if its cut edge needed no straightening.")
        yield words.format(fabrics=some_of([needed.fabric.label for needed in nearly]))
    for needed in yardages:
        if not (needed.stock.assorted or needed.stock.prints) and (mixed := needed.mixed):
            areas = dict.fromkeys(area for cut in mixed for area in purposes.of_cut(cut))
            yield _(
                "The {fabric} strips for {areas} do not all come from one piece of fabric. "
                "Take a sample to the shop, and check that the colors match."
            ).format(fabric=needed.fabric.label, areas=all_of(areas))
        if needed.stock.one_way and (owned := needed.stock.at_hand) and owned.measured.height:
            words = _("Your {fabric} is taken to have its one-way print running along its {side} side.")
            yield words.format(fabric=needed.fabric.label, side=system.show(owned.sides.length))


def _lacks_only_straightening(needed: Yardage) -> bool:
    stash, owned = needed.sources.stash, needed.stock.at_hand
    if not (stash and owned and stash.short) or needed.sources.precuts or stash.usable != owned.usable:
        return False
    is_as_wide = owned.usable.holds(needed.sources.bolt.used_width, 0)
    return is_as_wide and owned.sides.holds(0, stash.layout.length + stash.short)


def backing_notes(size: Dimensions, chosen: Backing, is_margin_given: bool) -> Iterator[str]:
    """Yield the ways in which the backing is tighter than usual."""
    show, usual = size.system.show, usual_margin(size)
    if not is_margin_given and chosen.margin < usual - EPSILON:
        yield _(
            "The backing extends {margin} beyond each side of the quilt, not the usual {usual}, so that you need less "
            "yardage. Fabric with less than {width} of usable width will be too narrow. "
            "A longarm quilter may ask for a larger backing."
        ).format(margin=show(chosen.margin), usual=show(usual), width=show(chosen.fabric_width))
    elif (
        not is_margin_given and chosen.margin < size.system.pick(10, 4) and max(size.width, size.height) >= _CRIB_QUILT
    ):
        words = _(
            "The backing extends {margin} beyond each side of the quilt. A longarm quilter may ask for a larger one."
        )
        yield words.format(margin=show(chosen.margin))
    if measured := true_width_if_too_narrow(size, chosen):
        yield _(
            "The backing needs fabric that is {width} wide without its selvages. "
            "A bolt that is sold as that wide often measures only {measured}, so measure it before you buy."
        ).format(width=show(chosen.fabric_width), measured=show(measured))


def other_backing_notes(
    size: Dimensions, chosen: Backing, narrow: Backing | None, wide: Backing | None
) -> Iterator[str]:
    """Yield the other ways to back the quilt."""
    show, show_yardage = size.system.show, size.system.show_yardage
    if narrow:
        values = {"length": show_yardage(narrow.buy), "margin": show(narrow.margin)}
        if narrow.panels > 1:
            yield _(
                "If you quilt at home, {length} will do for the backing: cut {count} lengths of {each}, "
                "for {margin} of overage on each side."
            ).format(**values, count=narrow.panels, each=show(narrow.panel_length))
        elif narrow.buy and narrow.fabric_width != chosen.fabric_width:
            yield _(
                "If you quilt at home, {length} will do for the backing, with no seam, of a fabric that measures "
                "{width} without its selvages. That leaves only {margin} of overage on each side."
            ).format(**values, width=show(narrow.fabric_width))
        elif narrow.buy:
            yield _(
                "If you quilt at home, {length} of the same fabric will do for the backing, with no seam. "
                "That leaves only {margin} of overage on each side."
            ).format(**values)
        else:
            yield _(
                "If you quilt at home, your own piece will do for the backing, with no seam. "
                "That leaves only {margin} of overage on each side."
            ).format(**values)
    if wide and wide.sold_width:
        if wide.panels == 1:
            words = _("Backing fabric that is sold as {width} wide would need no seam: buy {length} of it.")
        else:
            words = _("Backing fabric that is sold as {width} wide would need fewer seams: buy {length} of it.")
        yield words.format(width=show(wide.sold_width), length=show_yardage(wide.buy))


def some_of(names: Sequence[str]) -> str:
    """Return names as a list, with only the first few of many."""
    if len(names) <= _MOST_NAMED + 1:
        return all_of(names)
    more = len(names) - _MOST_NAMED
    return all_of([*names[:_MOST_NAMED], ngettext("{count} more", "{count} more", more).format(count=more)])
