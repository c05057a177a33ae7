"""What a cutting list calls each pile of pieces, and what it says to do with them once they are cut."""

from collections import Counter
from collections.abc import Iterator, Sequence

from quiltgen.model.options import Method
from quiltgen.model.purposes import Role
from quiltgen.model.translation import N_, _, all_of, ngettext
from quiltgen.sewing.public import Cut, Diagonal, Plan, Use
from quiltgen.sheets.cut_list.sentences import Clause, Counted, Sentence, clause, counted, remark
from quiltgen.sheets.cut_list.shapes import from_rectangles

_STRIP_PROPORTION = 8  # a rectangle that is so many times as long as it is wide is called a strip
_SETTING_TRIANGLES = {Use.HALVE: N_("the corner triangles"), Use.QUARTER: N_("the side triangles")}


def pieces(plan: Plan, pile: Sequence[Cut], number: int, purpose: str = "") -> Counted:
    """Return so many pieces of a pile, with their size, their letter and any purpose."""
    cut, show = pile[0], plan.quilt.size.system.show_cut
    short, long = sorted((cut.height, cut.length))
    size = show(short) if short == long else show(short, long)
    if cut.upright and short != long:
        size = _("{width} wide × {height} tall").format(width=show(cut.length), height=show(cut.height))

    def noun(count: int) -> str:
        if short == long:
            return ngettext("{size} square", "{size} squares", count)
        if cut.use in (Use.BORDER, Use.BINDING) or cut.per_strip > 1 or long >= _STRIP_PROPORTION * short:
            return ngettext("{size} strip", "{size} strips", count)
        return ngettext("{size} rectangle", "{size} rectangles", count)

    return counted(number, lambda count: labeled(cut, noun(count).format(size=size), purpose), size)


def labeled(cut: Cut, words: str, purpose: str) -> str:
    """Return the name of some pieces with their letter and their purpose, as far as they have those."""
    words = _("{pieces} ({letter})").format(pieces=words, letter=cut.label) if cut.label else words
    return _("{pieces} for {purpose}").format(pieces=words, purpose=purpose) if purpose else words


def purpose_of(plan: Plan, pile: Sequence[Cut]) -> str:
    """Return what a pile is for, as that follows "for". It is empty for loose pieces of the quilt's center."""
    cut, purposes = pile[0], plan.shopping.purposes
    if cut.block and cut.block in plan.sampler_blocks:
        return _("block {number}").format(number=plan.sampler_blocks.index(cut.block) + 1)
    if cut.per_strip > 1:
        return _("the strip sets")
    areas = dict.fromkeys(area for each in pile for area in purposes.of_cut(each))
    if [area.role for area in areas] == [Role.SETTING_TRIANGLE] and cut.use in _SETTING_TRIANGLES:
        return _(_SETTING_TRIANGLES[cut.use])
    return "" if purposes.center in areas else all_of(areas)


def afterward(plan: Plan, pile: Sequence[Cut], number: int) -> Iterator[Sentence]:
    """Yield what is done to so many pieces of a pile before they are sewn into the quilt."""
    cut = pile[0]
    if _is_for_spacers(cut):
        yield remark(_waiting(plan, cut, number))
    if cut.lengths:
        yield remark(_long_pieces(plan, cut))
    elif cut.parts > 1:
        yield remark(_joining(plan, cut))
    elif cut.trim_to and (trimming := _trimming(plan, cut)):
        yield remark(trimming)
    if short := cut.shortened:
        size = plan.quilt.size.system.show_cut(*sorted(short.size))
        halves = counted(
            short.number, lambda _count: _("to {size} ({letter})").format(size=size, letter=short.label), size
        )
        yield remark(
            clause(_("Of all the {letter} pieces, in a mix of prints, trim {pieces}"), halves, letter=cut.label)
        )
    rectangles = number // cut.parts if not cut.prints else number
    if cut.use in (Use.HALVE, Use.QUARTER):
        triangles = rectangles * cut.patches_each
        spare = 0 if cut.prints else triangles - cut.patches
        leaving = [clause(_("you will have {pieces}"), counted(spare, _spares))] if spare > 0 else []
        yield remark(
            clause(_diagonally(cut, number), counted(triangles, _triangles), letter=cut.label, squares=str(number)),
            *leaving,
        )
    elif len(cut.traced) > (cut.use in (Use.APPLIQUE, Use.OVER_PAPER)) and not cut.is_subcut_into_shapes:
        size = plan.quilt.size.system.show_cut(*sorted(cut.trim_to or (cut.width, cut.height)))
        yield remark(from_rectangles(cut, number // cut.parts, size, cut.template in plan.paper_templates))


def _triangles(count: int) -> str:
    return ngettext("triangle", "triangles", count)


def _is_for_spacers(cut: Cut) -> bool:
    return any(band and band.role is Role.SPACER for band in cut.bands)


def is_set_aside(plan: Plan, cut: Cut) -> bool:
    """Whether a cut is whole strips for spacers, whose fabric stays in one piece until the top has been measured."""
    is_whole_strip = bool(cut.lengths) or not cut.shape
    return _is_for_spacers(cut) and is_whole_strip and not cut.prints and not plan.settings.stocks[cut.fabric].precut


def _waiting(plan: Plan, cut: Cut, number: int) -> Clause:
    """Return that spacers are cut later, with the length of fabric to set aside where they are whole strips of it."""
    if not is_set_aside(plan, cut):
        return clause(_("Wait to cut these until you add the border, since their width depends on your top"))
    wording = _(
        "Their width depends on your top. Until then, keep all that is left of this fabric: they take at least "
        "{length} of it"
    )
    return clause(wording, length=plan.quilt.size.system.show_cut(number * cut.height))


def _spares(count: int) -> str:
    return ngettext("left over", "left over", count)


def _diagonally(cut: Cut, squares: int) -> str:
    if cut.use is Use.QUARTER:
        return ngettext(
            "Cut the {letter} square twice diagonally to make {pieces}",
            "Cut each {letter} square twice diagonally to make {pieces} in all",
            squares,
        )
    if cut.diagonal is Diagonal.RISING:
        return _("Cut {squares} of the upright {letter} squares from bottom left to top right to make {pieces}")
    if cut.diagonal is Diagonal.FALLING:
        return _("Cut {squares} of the upright {letter} squares from top left to bottom right to make {pieces}")
    return ngettext(
        "Cut the {letter} square once diagonally to make {pieces}",
        "Cut each {letter} square once diagonally to make {pieces} in all",
        squares,
    )


def _long_pieces(plan: Plan, cut: Cut) -> Clause:
    """Return what the strips of a cut will give, once they are joined end to end."""
    show, width = plan.quilt.size.system.show_cut, cut.trim_to[1] if cut.trim_to else cut.height
    letters = {round(max(plan.cut_sizes.printed_size(p)), 2): plan.letter(p) for p, _count in plan.long_pieces[cut]}

    def strips(length: float, number: int) -> Counted:
        size, letter = show(width, length), letters.get(round(length, 2), cut.label)
        wording = "{pieces}" if letter == cut.label else _("{pieces} ({letter})")

        def words(count: int) -> str:
            noun = ngettext("{size} strip", "{size} strips", count).format(size=size)
            return wording.format(pieces=noun, letter=letter)

        return counted(number, words, size)

    made = (strips(length, number) for length, number in Counter(cut.lengths).items())
    return clause(_("You will join the {letter} strips end to end later, to make {pieces}"), *made, letter=cut.label)


def _joining(plan: Plan, cut: Cut) -> Clause:
    """Return how a piece that is wider than the fabric is made of parts."""
    show = plan.quilt.size.system.show_cut
    return clause(
        _("Join the {letter} pieces in sets of {parts} at their {edge} edges, and trim each set to {size}"),
        letter=cut.label,
        parts=str(cut.parts),
        edge=show(cut.height),
        size=show(*sorted(cut.trim_to or (cut.width, cut.height))),
    )


def _trimming(plan: Plan, cut: Cut) -> Clause | None:
    """Return how pieces that are cut large are trimmed. By hand, tracing the template does that."""
    assert cut.trim_to
    show = plan.quilt.size.system.show_cut
    if cut.per_strip > 1:
        wording = _("Trim each {letter} strip to {size} wide")
        return clause(wording, letter=cut.label, size=show(cut.trim_to[1])) if cut.trim_to[1] < cut.height else None
    if plan.settings.method is Method.HAND:
        return None
    if cut.is_trimmed_to_template:
        return clause(_("Trim each {letter} piece with template {letter}"), letter=cut.label)
    return clause(_("Trim each {letter} piece to {size}"), letter=cut.label, size=show(*sorted(cut.trim_to)))
