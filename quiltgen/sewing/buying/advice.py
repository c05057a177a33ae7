"""What a quilter should know before she goes to the shop."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from quiltgen.model.colors import Precut
from quiltgen.model.dimensions import Dimensions
from quiltgen.model.errors import Advice
from quiltgen.model.lengths import EPSILON, System, round_down
from quiltgen.model.words import counted, listing
from quiltgen.sewing.buying.backing import Backing, usual_margin
from quiltgen.sewing.buying.purposes import Purposes, with_article
from quiltgen.sewing.buying.yardage import Yardage
from quiltgen.sewing.cuts import Cut, Use
from quiltgen.sewing.stock import PrecutSize, precut_size, straightening

_MOST_NAMED = 6
_WORTH_A_PACK = 10  # fabrics


def warnings(yardages: Sequence[Yardage], lengthwise_borders: bool, system: System) -> Iterator[str]:
    """Where what was asked for cannot be had."""
    unfit: defaultdict[PrecutSize, list[Yardage]] = defaultdict(list)
    for each in yardages:
        if each.stock.precut and not each.sources.precuts and _has_patches_left(each):
            unfit[each.stock.precut].append(each)
    for size, same in unfit.items():
        largest = system.show(*(round_down(side, system.step) for side in size.usable.turned))
        yield (
            f"No piece of {_fabrics(same)} fits a {size.noun}, which gives a cut size of at most {largest}, "
            "so the list has a length instead. Choose a larger precut or a smaller size."
        )
    for each in (each for each in yardages if each.stock.one_way):
        if turned := [cut for cut in each.cuts if not cut.upright and cut.use not in (Use.BINDING, Use.APPLIQUE)]:
            yield (
                f"The one-way print {each.fabric.label} cannot stand upright in {_pieces(turned)}: triangles and "
                "slanted pieces lie turned in the quilt. Use another fabric there, or let the print turn."
            )
        if lengthwise_borders and any(cut.lengths for cut in each.cuts):
            yield (
                f"The long strips that run across the quilt in {each.fabric.label} are still joined: "
                "cut lengthwise, the one-way print would lie on its side."
            )
    if joined := [cut for each in yardages for cut in each.cuts if cut.parts > 1 and cut.use is not Use.BORDER]:
        yield Advice(
            f"The fabric is too narrow to cut {_pieces(joined)} whole, so the list joins parts with a seam.",
            "To avoid that, find wider fabric and give --fabric-width.",
            about="--fabric-width",
            elsewhere="Wider fabric would avoid that.",
        )


def tilted_prints(yardages: Sequence[Yardage], purposes: Purposes) -> Iterator[str]:
    """For a quilt that is set on point."""
    if tilted := [each for each in yardages if each.stock.one_way and purposes.is_in_center(each.fabric)]:
        yield (
            f"The blocks are set on point, so the one-way print of {_fabrics(tilted)} leans with them. "
            "Use another fabric in the blocks, or let the print lean."
        )


def precut_totals(yardages: Iterable[Yardage]) -> dict[Precut, tuple[PrecutSize, int]]:
    precuts = [each.sources.precuts for each in yardages if each.sources.precuts]
    counts = Counter[Precut]()
    for each in precuts:
        counts[each.size.kind] += each.needed
    return {each.size.kind: (each.size, counts[each.size.kind]) for each in precuts}


def fabric_notes(yardages: Sequence[Yardage], purposes: Purposes, system: System) -> Iterator[str]:
    for size, count in precut_totals(yardages).values():
        in_all, packs = f"{counted(count, size.noun)} ({size.shown(system)})", size.packs(count)
        yield f"Precuts in all: {in_all}, or {packs}." if packs else f"Precuts in all: {in_all}."
    if partly := [each for each in yardages if each.sources.precuts and _has_patches_left(each)]:
        yield f"Some patches of {_fabrics(partly)} fit no precut, so the list adds a length for them."
    if nearly := [each for each in yardages if _lacks_only_straightening(each)]:
        yield f"What you have of {_fabrics(nearly)} would just do if its cut edge needed no straightening."
    for each in (each for each in yardages if each.mixed and not each.stock.assorted):
        uses = dict.fromkeys(with_article(words) for cut in each.mixed for words in purposes.names_for(cut))
        yield (
            f"The {each.fabric.label} strips for {listing(uses)} do not all come from one piece of fabric. "
            "Take a sample to the shop, and check that the colors match."
        )
    for each in yardages:
        if each.stock.one_way and (owned := each.stock.at_hand) and owned.measured.height:
            yield (
                f"The one-way print of your {each.fabric.label} is taken to run along its "
                f"{system.show(owned.sides.length)}. If it runs the other way, give the color its own width."
            )
    small = [each for each in yardages if _fits_one_charm(each, system)]
    if len(small) >= _WORTH_A_PACK:
        charm = precut_size(Precut.CHARM, small[0].stock.width, system)
        yield Advice(
            f"For {len(small)} of the fabrics, one charm square ({charm.shown(system)}) of each will do: "
            f"{charm.packs(len(small))}.",
            "To list them so, add --precut charm.",
            about="--precut",
        )


def backing_notes(size: Dimensions, chosen: Backing, wider: Sequence[Backing], is_given: bool) -> Iterator[str]:
    system, usual = size.system, usual_margin(size)
    if not is_given and chosen.margin < usual - EPSILON:
        yield (
            f"The backing's margin is {system.show(chosen.margin)} on each side instead of {system.show(usual)}, "
            "which saves a length of fabric. A longarm quilter may ask for more."
        )
    if chosen.buy - chosen.panels * chosen.panel_length < straightening(system) - EPSILON:
        yield (
            f"Straightening may leave the backing up to {system.show(straightening(system))} short of its listed size. "
            f"Its margin of {system.show(chosen.margin)} on each side can spare that."
        )
    for other in wider:
        seams = "no seam" if other.panels == 1 else f"only {counted(other.panels - 1, 'seam')}"
        width, buy = system.show(other.fabric_width), system.show_yardage(other.buy)
        margin = f", for a margin of {system.show(other.margin)}" if other.margin < chosen.margin - EPSILON else ""
        yield f"Backing fabric {width} wide would need {seams}: buy {buy} of it{margin}. Measure it without selvages."


def _has_patches_left(needed: Yardage) -> bool:
    """Borders and binding are expected to come off the bolt."""
    return any(needed.cuts[piece.cut].use not in (Use.BORDER, Use.BINDING) for piece in needed.sources.bolt.pieces)


def _lacks_only_straightening(needed: Yardage) -> bool:
    stash, precuts, bolt, _, _ = needed.sources
    owned = needed.stock.at_hand
    if not (stash and owned and stash.short) or precuts or stash.sheet != owned.usable:
        return False
    is_as_wide = owned.usable.holds(bolt.used_width, 0)
    return is_as_wide and owned.sides.holds(0, stash.layout.length + stash.short)


def _fits_one_charm(needed: Yardage, system: System) -> bool:
    scrap, charm = needed.sources.scrap, precut_size(Precut.CHARM, needed.stock.width, system).usable
    return scrap is not None and charm.holds(scrap.layout.used_width, scrap.layout.length)


def _few(names: Sequence[str]) -> str:
    if len(names) <= _MOST_NAMED + 1:
        return listing(names)
    return listing([*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"])


def _fabrics(yardages: Iterable[Yardage]) -> str:
    return _few([each.fabric.label for each in yardages])


def _pieces(cuts: Iterable[Cut]) -> str:
    labels = list(dict.fromkeys(cut.label for cut in cuts))
    return f"piece {labels[0]}" if len(labels) == 1 else f"pieces {_few(labels)}"
