"""The materials chapter: what to buy for each size, and the tools."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK
from quiltgen.model.colors import Fabric
from quiltgen.model.lengths import round_up
from quiltgen.model.translation import _, all_of, pgettext
from quiltgen.model.words import capitalized
from quiltgen.sewing.public import TOLERANCE, AppliqueTemplate, Cut, Plan, Sewing, Shortcut, Stage, Trim, Use
from quiltgen.sheets import shopping_list as listed
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.cut_list.conventions import ruler
from quiltgen.sheets.shopping_list import ShoppingRow
from quiltgen.sheets.swatches import fabric_name, swatch
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, Panel, beside, gallery, stack

_TEXT, _SMALL_TEXT = 3.2, 2.7
_SWATCHES, _PADDING = 9.5, 3.0  # the width of that column, and what a cell's text leaves free
_NARROWEST_FOR_A_SIZE = 21.0  # a column that holds "105½″ × 105½″" in small type
_FEWEST_GROUPED = 8  # so many fabrics that are bought alike share one entry
_NOT_NEEDED = "–"
_LARGEST_SQUARE_RULER = 32, 16.5  # that shops commonly sell, in centimeters and in inches


class _Entry(NamedTuple):
    """One thing to buy, with its row in each size that needs it."""

    fabric: Fabric | None
    plan: Plan  # one that has it
    rows: tuple[ShoppingRow | None, ...]

    @property
    def first(self) -> ShoppingRow:
        return next(row for row in self.rows if row)


def materials(context: BookletContext) -> list[Panel]:
    """Return the chapter."""
    column, plans = context.column, {name: each.plan for name, each in context.each_size.items()}
    entries = _entries(list(plans.values()))
    alike: defaultdict[object, list[_Entry]] = defaultdict(list)
    for entry in entries:
        alike[tuple(row and row[2:] for row in entry.rows) if entry.fabric else entry].append(entry)
    groups = [same for same in alike.values() if len(same) >= _FEWEST_GROUPED]
    grouped = {entry.fabric for same in groups for entry in same}
    firsts = {same[0].fabric: _as_one_entry(same) for same in groups}
    shown = [
        firsts.get(entry.fabric, entry) for entry in entries if entry.fabric in firsts or entry.fabric not in grouped
    ]
    table = _table_of_sizes if len(plans) > 1 else _table_of_one_size
    notes = listed.told_by_size({name: plan.shopping.printed_notes for name, plan in plans.items()})
    if context.playable.games:
        notes.append(
            _(
                "For a game board, choose colors that players can tell apart at a glance. Choose a thin, firm "
                "batting, so that the board lies flat and the playing pieces stand. The rules say what you need to "
                "play, such as buttons in the players' colors."
            )
        )
    tools = _("{tools}.").format(tools=all_of(dict.fromkeys(_tools(context))))
    return [
        column.heading(_("Materials")),
        column.text(" ".join([listed.basis(context.plan), *listed.precut_sizes(plans.values())]), size=_TEXT).kept(),
        *table(context, shown),
        *(panel for same in groups for panel in _members(context, same)),
        *(column.text(note, size=_TEXT) for note in notes),
        column.text(tools, _("You also need"), _TEXT).spaced(2.5),
    ]


def named_swatches(context: BookletContext, fabrics: Iterable[Fabric], size: float, bold: bool = False) -> list[Panel]:
    """Return each fabric's swatch and name, in as many rows as they take."""
    column, panels = context.column, []
    plans = [context.plan, *context.sizes.values()]
    for fabric in fabrics:
        plan = next(plan for plan in plans if fabric in plan.quilt.fabrics)
        name = fabric_name(plan, fabric)
        words = column.narrowed(min(column.width - 10, text_width(name, size, bold) + 0.1))
        panels.append(beside([swatch(plan, fabric, 4.6), words.text(name, size=size, bold=bold)], 1.5, align=0.5))
    return gallery(panels, column.width, between=4, gap=1.2)


def _entries(plans: Sequence[Plan]) -> list[_Entry]:
    """Return the fabrics, and then the notions, the backings and the batting."""
    fabrics = [{needed.fabric: listed.fabric_row(plan, needed) for needed in plan.shopping.yardages} for plan in plans]
    owners = {fabric: plan for plan, rows in zip(plans, fabrics, strict=True) for fabric in rows}
    in_order = sorted(owners, key=lambda fabric: owners[fabric].numbers[fabric])
    entries = [_Entry(fabric, owners[fabric], tuple(rows.get(fabric) for rows in fabrics)) for fabric in in_order]
    kinds: list[Callable[[Plan], Iterable[ShoppingRow]]] = [
        listed.notion_rows,
        lambda plan: [listed.backing_row(plan)],
        listed.other_backing_rows,
        lambda plan: [listed.batting_row(plan)],
    ]
    for rows_of in kinds:
        by_name = [{row.fabric: row for row in rows_of(plan)} for plan in plans]
        for name in dict.fromkeys(name for rows in by_name for name in rows):
            entries.append(_Entry(None, plans[0], tuple(rows.get(name) for rows in by_name)))
    return entries


def _as_one_entry(same: Sequence[_Entry]) -> _Entry:
    """Return one entry for many fabrics that are bought alike."""
    name, each = _("{count} fabrics, listed below").format(count=len(same)), _("{amount} of each")
    rows = (row and row._replace(fabric=name, buy=each.format(amount=row.buy)) for row in same[0].rows)
    return _Entry(None, same[0].plan, tuple(rows))


def _members(context: BookletContext, same: Sequence[_Entry]) -> list[Panel]:
    words = _("The {count} fabrics, {amount} of each:") if len(same[0].rows) == 1 else _("The {count} fabrics:")
    lead = context.column.text(words.format(count=len(same), amount=same[0].first.buy), size=_TEXT, bold=True)
    return [lead.spaced(2.5).kept(), *named_swatches(context, (entry.fabric for entry in same if entry.fabric), _TEXT)]


def _table_of_one_size(context: BookletContext, entries: Sequence[_Entry]) -> list[Panel]:
    column, rows = context.column, [entry.first for entry in entries]
    has_scraps = any(row.scrap for row in rows)
    widest = (0.22 if has_scraps else 0.3) * column.width
    names, amounts = (_fitting(texts, widest) for texts in zip(*((row.fabric, row.buy) for row in rows), strict=True))
    scraps = [_fitting((row.scrap for row in rows), 0.29 * column.width)] if has_scraps else []
    widths = [_SWATCHES, names, amounts, *scraps]
    headers = [
        "",
        _("Fabric"),
        _("Buy"),
        *([_("Or a scrap of")] if has_scraps else []),
        pgettext("purpose", "Used for"),
    ]
    cells = (
        [_swatch(entry), row.fabric, row.buy, *([row.scrap] if has_scraps else []), capitalized(row.used_for)]
        for entry, row in zip(entries, rows, strict=True)
    )
    return column.table([*widths, column.width - sum(widths)], headers, cells, _TEXT)


def _table_of_sizes(context: BookletContext, entries: Sequence[_Entry]) -> list[Panel]:
    """Return a table with a column of amounts for each size. What a fabric is for stands below its name."""
    column, sizes = context.column, context.each_size
    each = min(0.26 * column.width, (0.76 * column.width - _SWATCHES) / len(sizes))
    names = column.width - _SWATCHES - each * len(sizes)
    text = _TEXT if len(sizes) <= 4 else _SMALL_TEXT

    def cells(entry: _Entry) -> list[str | Panel]:
        uses = {row.used_for for row in entry.rows if row}
        differs = len(uses) > 1 and not entry.first.letter
        used_for = "" if differs else capitalized(entry.first.used_for)
        amounts = (_amount(column.narrowed(each - _PADDING), row, text, differs) for row in entry.rows)
        return [
            _swatch(entry),
            _two_lines(column.narrowed(names - _PADDING), entry.first.fabric, used_for, text),
            *amounts,
        ]

    labels = (
        _two_lines(column.narrowed(each - _PADDING), sized.quilt.size.label, "", text) for sized in sizes.values()
    )
    measures: list[str | Panel] = ["", _("Finished size"), *labels]
    rows = [measures, *map(cells, entries)]
    return column.table([_SWATCHES, names, *[each] * len(sizes)], ["", _("Fabric"), *sizes], rows, text)


def _amount(column: Column, row: ShoppingRow | None, size: float, tells_use: bool) -> Panel:
    """Return one size's amount, above the scrap that will do instead, or above what it is for in this size."""
    if not row:
        return column.text(_NOT_NEEDED, size=size)
    scrap = _("or {scrap}").format(scrap=row.scrap) if row.scrap else ""
    return _two_lines(column, row.buy, capitalized(row.used_for) if tells_use else scrap, size)


def _two_lines(column: Column, text: str, detail: str, size: float) -> Panel:
    """Return a text above a smaller detail. In a narrow column, a size of two measures takes two lines."""
    panels = []
    for words, height, color in ((text, size, BLACK), (detail, _SMALL_TEXT, MUTED)):
        lines = words.replace(" × ", " ×\n").split("\n") if column.width < _NARROWEST_FOR_A_SIZE else [words]
        panels += [column.text(line, size=height, color=color).spaced(0) for line in lines if line]
    return stack(panels)


def _swatch(entry: _Entry) -> Panel | str:
    return swatch(entry.plan, entry.fabric, 4.6) if entry.fabric else ""


def _fitting(texts: Iterable[str], widest: float) -> float:
    """Return the width of a column that holds its longest text, within reason."""
    return min(widest, max(24, *(text_width(text, _TEXT) + _PADDING + 1 for text in texts)))


def _square_rulers(context: BookletContext, trimmed: Sequence[Sewing]) -> Iterator[str]:
    """Yield a square that covers the units and blocks to trim, and what squares up anything larger."""
    system, seams = context.quilt.size.system, 2 * context.quilt.size.seam.mm
    units = (step.product for step in trimmed if step.stage <= Stage.BLOCKS)
    sides = (round_up(max(part.width, part.height) + seams, system.pick(1, 0.5)) for part in units)
    covered = [side for side in sides if side <= system.pick(*_LARGEST_SQUARE_RULER) + TOLERANCE]
    if covered:
        yield _("a square ruler of at least {side} for trimming").format(side=context.show(max(covered)))
    if len(covered) < len(trimmed):
        yield _("a large square ruler and a {length} ruler for squaring up").format(length=context.round_figure(60, 24))


def _for_templates(context: BookletContext, plans: Sequence[Plan], cuts: Sequence[Cut]) -> Iterator[str]:
    """Yield what it takes to make the papers or templates, and to cut by them."""
    if context.over_papers:
        yield from (_("cardstock to print the papers on"), _("basting thread or a glue pen"))
        yield from [_("template plastic")] * any(plan.templates_without_papers for plan in plans)
    elif context.by_hand or any(cut.use is Use.TRACE or cut.is_trimmed_to_template for cut in cuts):
        yield _("template plastic")
        yield from [] if context.by_hand else [_("a fabric pencil")]
    if not context.by_hand and any(cut.use is Use.TRACE and cut.shape and cut.shape.curve for cut in cuts):
        yield _("sharp scissors or a small rotary cutter for the curves")


def _tools(context: BookletContext) -> Iterator[str]:
    plans = [each.plan for each in context.each_size.values()]
    steps, cuts = [step for plan in plans for step in plan.steps], [cut for plan in plans for cut in plan.cuts]
    yield _("thread for piecing and for quilting")
    if context.by_hand:
        yield from (_("fine needles"), _("scissors"), _("a sharp pencil"))
    else:
        yield _("a sewing machine with a walking foot")
    yield from (_("a rotary cutter and mat"), ruler(plans))
    if angles := sorted({cut.ruler.degrees for cut in cuts if cut.ruler}):
        yield _("a ruler with lines at {angles}").format(angles=all_of(f"{degrees}°" for degrees in angles))
    yield from _square_rulers(context, [s for s in steps if isinstance(s, Sewing) and s.trim is Trim.TO_SIZE])
    if any(isinstance(step, Shortcut) for step in steps):
        yield _("a fabric pencil")
    yield from _for_templates(context, plans, cuts)
    if shapes := [each for plan in plans for each in plan.templates.values() if isinstance(each, AppliqueTemplate)]:
        yield from (_("small sharp scissors"), _("thread to match the appliqué"))
        if any(not each.is_fused and not each.piece.is_blade for each in shapes):
            yield from (_("cardstock for the appliqué templates"), _("a fine needle"))
    if context.playable.tracks:
        yield from (_("size 8 pearl cotton in a color that stands out"), _("an embroidery needle"))
    yield from (_("pins"), _("an iron"), _("masking tape"), _("safety pins for basting"))
    if context.plan.finishing.quilting.has_marks or context.playable.tracks or shapes:
        yield _("chalk or a washable pen")
    if not context.by_hand:
        yield _("a hand-sewing needle for the binding")
