"""What to buy, in a quilter's words: for the terminal, the CSV file, the studio and the booklet alike."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from quiltgen.model.lengths import printed_decimal
from quiltgen.model.translation import _, all_of, ngettext
from quiltgen.sewing.public import Backing, Direction, Plan, Yardage
from quiltgen.sheets.swatches import called, fabric_name


class ShoppingRow(NamedTuple):
    """One thing to buy."""

    letter: str  # what marks the fabric in print: its number
    fabric: str
    used_for: str
    buy: str
    scrap: str = ""  # the small piece that will do instead


def shopping_list(plan: Plan) -> list[ShoppingRow]:
    """Return a row for each fabric, and then for any notions, the backing and the batting."""
    fabrics = [fabric_row(plan, needed) for needed in plan.shopping.yardages]
    return [*fabrics, *notion_rows(plan), backing_row(plan), batting_row(plan)]


def told_by_size(texts: Mapping[str, Iterable[str]]) -> list[str]:
    """Return each text once. One that does not hold for every size begins with the names of its sizes."""
    sizes_of: dict[str, dict[str, None]] = {}
    for size, own in texts.items():
        for text in own:
            sizes_of.setdefault(text, {})[size] = None
    return [
        text if len(sizes) == len(texts) else _("{sizes}: {text}").format(sizes=all_of(sizes), text=text)
        for text, sizes in sizes_of.items()
    ]


def basis(plan: Plan) -> str:
    """Return the sentences that say what the amounts rest on."""
    settings = plan.settings
    if settings.spare:
        words = _(
            "Amounts are for fabric {width} wide without its selvages, with {percent}% more for shrinkage and slips."
        )
    else:
        words = _(
            "Amounts are for fabric {width} wide without its selvages. "
            "They allow for straightening the edge, but not for shrinkage or a wrong cut. "
            "The backing includes extra on all sides, and squaring it up may use a little of that."
        )
    return words.format(
        width=plan.quilt.size.system.show(settings.fabric_width), percent=printed_decimal(settings.spare * 100, 2)
    )


def precut_sizes(plans: Iterable[Plan]) -> list[str]:
    """Return a sentence on the size of each kind of precut that the plans buy, or offer in place of a length."""
    sentences = []
    for plan in plans:
        system = plan.quilt.size.system
        for sources in (needed.sources for needed in plan.shopping.yardages):
            scrap = sources.scrap.precut if sources.scrap else None
            if size := sources.precuts.size if sources.precuts else scrap:
                sentences.append(_("A {precut} is {size}.").format(precut=size.noun(1), size=size.shown(system)))
    return list(dict.fromkeys(sentences))


def fabric_row(plan: Plan, needed: Yardage) -> ShoppingRow:
    system, scrap, scrap_words = plan.quilt.size.system, needed.sources.scrap, ""
    if scrap:
        words = _("{size} of each, or a {precut} of each") if needed.stock.prints > 1 else _("{size}, or a {precut}")
        scrap_words = words.format(size=system.show(*scrap.size), precut=scrap.precut.noun(1))
    areas = all_of(plan.shopping.purposes.listed(needed.fabric))
    name = fabric_name(plan, needed.fabric)
    return ShoppingRow(str(plan.numbers[needed.fabric]), name, areas, _amount(plan, needed), scrap_words)


def _amount(plan: Plan, needed: Yardage) -> str:
    parts, owned, stash = list(_amounts(plan, needed)), needed.stock.at_hand, needed.sources.stash
    if not (owned and stash and stash.layout.runs):
        return all_of(parts)
    if not parts:
        return _("nothing: your {piece} is enough").format(piece=owned.shown)
    return _("{amount}, besides your {piece}").format(amount=all_of(parts), piece=owned.shown)


def _amounts(plan: Plan, needed: Yardage) -> Iterator[str]:
    """Yield the items, the precuts and the length that a fabric takes."""
    stock, sources = needed.stock, needed.sources
    if needed.items:
        yield _("{count} × {item}").format(count=needed.item_count, item=stock.item)
    if sources.precuts:
        yield _precuts(plan, needed)
    if sources.buy:
        length = _length(plan, sources.buy, stock.width)
        if stock.prints > 1:
            length = _("{length} of each").format(length=length)
        elif stock.assorted:
            length = _("{length} in all").format(length=length)
        if sources.precuts:
            length = _("{length} for {areas}").format(length=length, areas=cut_from_the_length(plan, needed))
        yield length


def _precuts(plan: Plan, needed: Yardage) -> str:
    """Return a number of precuts. A pack holds many prints, so it is named only for a mix that has it to itself."""
    precuts, count = needed.sources.precuts, needed.precut_count
    assert precuts
    size, amount = precuts.size, precuts.size.counted(count)
    if needed.stock.prints > 1 and precuts.needed > 1:
        return _("{precuts}, {count} of each print").format(precuts=amount, count=precuts.needed)
    others = (other.sources.precuts for other in plan.shopping.yardages if other is not needed)
    is_mix = size.in_a_pack and (needed.stock.assorted or needed.stock.prints > 1)
    if is_mix and not any(other and other.size.kind is size.kind for other in others):
        return f"{amount} ({size.counted_packs(count)})"
    return amount


def cut_from_the_length(plan: Plan, needed: Yardage) -> str:
    """Return what is cut from the length that is bought, such as "the border and the binding"."""
    purposes, pieces = plan.shopping.purposes, sorted(needed.sources.bolt.pieces)
    areas = dict.fromkeys(area for piece in pieces for area in purposes.of_cut(needed.cuts[piece.cut]))
    return all_of(_("the larger pieces") if area == purposes.center else area for area in areas)


def _length(plan: Plan, buy: float, width: float) -> str:
    """Return a length to buy, with the fabric's width if that is not the usual one."""
    system = plan.quilt.size.system
    if width == plan.settings.fabric_width:
        return system.show_yardage(buy)
    return _("{length} ({width} wide)").format(length=system.show_yardage(buy), width=system.show(width))


def notion_rows(plan: Plan) -> Iterator[ShoppingRow]:
    """Yield a row for any fusible web, and one for any interfacing."""
    if web := plan.shopping.fusible_web:
        yield ShoppingRow("", _("Paper-backed fusible web"), _("appliqué"), _length(plan, web.buy, web.stock.width))
    if needed := plan.shopping.interfacing:
        fabrics = all_of(called(plan, each.fabric) for each in plan.shopping.yardages if each.stock.interfacing)
        used_for = _("the back of {fabrics}").format(fabrics=fabrics)
        yield ShoppingRow(
            "", _("Lightweight fusible interfacing"), used_for, _length(plan, needed.buy, needed.stock.width)
        )


def backing_row(plan: Plan) -> ShoppingRow:
    back, show = plan.shopping.backing, plan.quilt.size.system.show
    if back.panels == 1:
        words = _("one piece of {size}")
    elif back.direction is Direction.DOWN:
        words = ngettext(
            "{count} lengths of {length}, one vertical seam, to make {size}",
            "{count} lengths of {length}, vertical seams, to make {size}",
            back.panels - 1,
        )
    else:
        words = ngettext(
            "{count} lengths of {length}, one horizontal seam, to make {size}",
            "{count} lengths of {length}, horizontal seams, to make {size}",
            back.panels - 1,
        )
    buy = _backing_amount(plan, back)
    used_for = words.format(size=show(back.width, back.height), count=back.panels, length=show(back.panel_length))
    return ShoppingRow(
        "", _("Backing, one-way print") if plan.settings.backing.one_way else _("Backing"), used_for, buy
    )


def _backing_amount(plan: Plan, back: Backing) -> str:
    amount, owned = _length(plan, back.buy, back.fabric_width), plan.settings.backing.at_hand
    if not (owned and back.own_panels):
        return amount
    having = _("{amount}, besides your {piece}") if back.buy else _("nothing: your {piece} is enough")
    return having.format(amount=amount, piece=owned.shown)


def other_backing_rows(plan: Plan) -> Iterator[ShoppingRow]:
    """Yield a row for each backing that could be bought instead."""
    system, narrow, wide = plan.quilt.size.system, plan.shopping.narrow_backing, plan.shopping.wide_backing
    if narrow:
        used_for = _(
            "{size}, with only {margin} extra on each side: too small for a longarm. The fabric must be {width} wide "
            "without its selvages."
        ).format(
            size=system.show(narrow.width, narrow.height),
            margin=system.show(narrow.margin),
            width=system.show(narrow.fabric_width),
        )
        yield ShoppingRow("", _("Or a one-piece backing"), used_for, _backing_amount(plan, narrow))
    if wide and wide.sold_width:
        name = _("Or {width} wide backing").format(width=system.show(wide.sold_width))
        yield ShoppingRow(
            "", name, _("no seam") if wide.panels == 1 else _("fewer seams"), system.show_yardage(wide.buy)
        )


def batting_row(plan: Plan) -> ShoppingRow:
    back, package = plan.shopping.backing, plan.shopping.batting_package
    size = plan.quilt.size.system.show(back.width, back.height)
    packaged = _("a {name} size package will do").format(name=_(package.name)) if package else ""
    return ShoppingRow("", _("Batting"), packaged, size)
