"""What a cutting list says of the shapes that are cut by a template, or by a slanted line of the ruler."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from quiltgen.model.congruence import Shape
from quiltgen.model.options import Method
from quiltgen.model.shapes import edges
from quiltgen.model.translation import N_, _, all_of, ngettext
from quiltgen.sewing.public import Cut, Nesting, Plan, RulerLine, Tracing, Use
from quiltgen.sheets.cut_list.sentences import Clause, Counted, Sentence, clause, counted, remark

_TURNS = {
    0: N_("{letter} with the template upright"),
    90: N_("{letter} with the template turned a quarter to the right"),
    180: N_("{letter} with the template upside down"),
    270: N_("{letter} with the template turned a quarter to the left"),
}


def shapes_of(cut: Cut, rectangles: int) -> list[Counted]:
    """Return the shapes that so many of a cut's rectangles give, in the order of cutting."""
    kinds = groupby(cut.traced, key=lambda each: (each.shape, each.label))
    runs = [(shape, letter, len(list(same))) for (shape, letter), same in kinds]
    if len(runs) == 1:
        return [_shapes(*runs[0][:2], runs[0][2] * rectangles)]
    return [_shapes(*run) for run in runs] * rectangles


def _shapes(shape: Shape, letter: str, number: int) -> Counted:
    things = counted(number, lambda count: _("{pieces} ({letter})").format(pieces=shape.noun(count), letter=letter))
    return things._replace(letter=letter)


def from_rectangles(cut: Cut, rectangles: int, size: str, has_papers: bool) -> Clause:
    """Return how rectangles that have been cut off are cut into their shapes."""
    if cut.use is Use.APPLIQUE:  # its shapes are cut out only once they are fused or marked
        wording = ngettext(
            "The {size} {letter} piece is for {pieces}, laid as the diagram shows",
            "Each {size} {letter} piece is for {pieces}, laid as the diagram shows",
            rectangles,
        )
        return clause(wording, *shapes_of(cut, 1), letter=cut.label, size=size)
    if cut.nesting:
        wording = ngettext(
            "From the {size} {letter} piece, cut {pieces} as the diagram shows",
            "From each {size} {letter} piece, cut {pieces} as the diagram shows",
            rectangles,
        )
        return clause(wording, *shapes_of(cut, 1), letter=cut.label, size=size)
    if has_papers:
        wording = _("From the {size} {letter} pieces, cut {pieces}, one seam allowance outside their papers")
    elif len(cut.traced) == 1 and cut.width == cut.height and cut.parts == 1:
        wording = ngettext(
            "From the {letter} square, cut {pieces} with template {letter}",
            "Cut {pieces} with template {letter}, one from each {letter} square",
            rectangles,
        )
    elif len(cut.traced) == 1:
        wording = ngettext(
            "From the {size} {letter} piece, cut {pieces} with template {letter}",
            "Cut {pieces} with template {letter}, one from each {size} {letter} piece",
            rectangles,
        )
    else:
        wording = _(
            "Cut {pieces} with template {letter}: two from each {size} {letter} piece, "
            "rotating the template 180° for the second"
        )
    shapes = counted(rectangles * len(cut.traced), cut.traced[0].shape.noun)._replace(letter=cut.label)
    return clause(wording, shapes, letter=cut.label, size=size)


def ways_up(cuts: Iterable[Cut]) -> Iterator[Sentence]:
    """Yield how many shapes of a one-way print are cut each way up, for each template that might be turned."""
    turns, nested = dict[str, Counter[int]](), set[str]()
    for cut in (cut for cut in cuts if cut.upright):
        nested |= {cut.label} if cut.nesting else set()
        for each in cut.traced:
            turns.setdefault(each.label, Counter())[each.degrees] += cut.count_for_one_print // cut.parts
    for letter, counts in turns.items():
        if set(counts) != {0} or letter in nested:
            words = {degrees: _(_TURNS[degrees]).format(letter=letter) for degrees in sorted(counts)}
            things = (Counted(counts[degrees], each, each) for degrees, each in words.items())
            yield remark(clause(_("To keep the print upright, cut {pieces}"), *things))


def ways_to_cut(plans: Iterable[Plan]) -> dict[str, Cut]:
    """Return a paragraph on each way in which shapes are cut from strips, with the cut that shows it best."""
    found: dict[str, list[Cut]] = {}
    for plan in plans:
        nested = (cut for cut in plan.cuts if cut.nesting and cut.use is not Use.APPLIQUE)
        by_length = sorted(nested, key=lambda cut: len(main_tracings(cut)))
        # Only a shape's longest run is sure to show whether it turns.
        for cut in {(cut.label, cut.nesting, cut.upright, cut.ruler): cut for cut in by_length}.values():
            found.setdefault(_way_to_cut(plan, cut), []).append(cut)
    found = dict(sorted(found.items(), key=lambda each: min(cut.label for cut in each[1])))
    return {
        wording.format(letters=all_of(sorted({cut.label for cut in cuts}))): max(cuts, key=lambda cut: len(cut.traced))
        for wording, cuts in found.items()
    }


def _way_to_cut(plan: Plan, cut: Cut) -> str:
    """Return the paragraph for one cut. It still has the field {letters}."""
    if cut.nesting is Nesting.IN_ROWS:
        return _(
            "For {letters}, open the strip to a single layer. Trace all of its pieces before you cut any, close "
            "together as in its cutting diagram, with the template's arrow along or across the strip."
        )
    if cut.ruler:
        return _by_ruler(plan, cut, cut.ruler)
    if plan.settings.over_papers and not cut.upright:
        cutting = _(
            "For {letters}, lay a paper on the wrong side of the strip, letter up, and cut one seam allowance outside "
            "it. Move the paper along, that far from the last cut, and repeat."
        )
    elif plan.settings.method is Method.HAND:
        cutting = _(
            "For {letters}, trace the template again and again along the strip. Leave two seam allowances between "
            "the pencil lines, and cut midway between them."
        )
    else:
        cutting = _(
            "For {letters}, open the strip to a single layer. Lay the template on the strip's edge, and cut along it "
            "with your ruler on top. If a cut would run into the next piece, stop it at the template's corner. "
            "Move the template up to the last cut, and repeat."
        )
    if cut.upright:
        turning = _(
            "In a one-way print, the fabric's list says which way up. Where it asks for two opposite ways, take them "
            "in turn, and cut the rest side by side."
        )
        return f"{cutting} {turning}"
    is_turned = len({each.degrees for each in main_tracings(cut)}) > 1
    return " ".join([cutting, *[_("Rotate it 180° for each new piece, as shown.")] * is_turned])


def _by_ruler(plan: Plan, cut: Cut, ruler: RulerLine) -> str:
    if not ruler.apart:
        wording = _(
            "For {letters}, open the strip to a single layer. The triangles alternate point up and point down. "
            "Lay the ruler's {degrees}° line on the strip's long edge, and cut off the end. Swing the ruler to its "
            "other {degrees}° line, and cut from the point where the last cut ends. Continue, alternating the angle. "
            "The strip's width allows for pointed tips, so do not go by the marks of a triangle ruler with a blunt "
            "tip. The template gives the same triangles, with their tips trimmed."
        )
    elif any(y2 < y1 - 1 and x2 > x1 for (x1, y1), (x2, y2) in edges(main_tracings(cut)[0].outline)):
        wording = _(
            "For {letters}, open the strip right side up. Lay the ruler's {degrees}° line on the strip's long edge, "
            "and cut off the end so that the cut leans to the right. Then cut parallel to that, {apart} apart."
        )
    else:
        wording = _(
            "For {letters}, open the strip right side up. Lay the ruler's {degrees}° line on the strip's long edge, "
            "and cut off the end so that the cut leans to the left. Then cut parallel to that, {apart} apart."
        )
    apart = plan.quilt.size.system.show_cut(ruler.apart or 0)
    return wording.format(letters="{letters}", degrees=ruler.degrees, apart=apart)


def main_tracings(cut: Cut) -> list[Tracing]:
    """Return a cut's tracings without the other shapes at the ends of its strip."""
    return [each for each in cut.traced if each.shape == cut.shape]
