"""The sentences on how to line up two edges that are not of one length."""

from collections.abc import Sequence

from quiltgen.model.translation import N_, _
from quiltgen.sewing.public import Alignment, Guide, Join, Unit, unit_kind
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.context import BookletContext

_SENTENCES = {
    Guide.SQUARE_CORNERS: N_("Match the square corners, and sew from that end. Trim off any dog-ears."),
    Guide.MIDDLES: N_(
        "Center each triangle: crease the middle of its long edge and of the edge that it joins, and match the creases."
    ),
    Guide.PAST_A_SQUARE_CORNER: N_(
        "With right sides together and the raw edges even, offset {first} so that its tip extends {overhang} past "
        "the square corner of {second}. Pin, and sew from that end."
    ),
    Guide.PAST_A_WIDE_CORNER: N_(
        "With right sides together and the raw edges even, offset {first} so that its tip extends {overhang} past "
        "the wide corner of {second}. Pin, and sew from that end."
    ),
    Guide.DOTS: N_(
        "First mark a dot on the wrong side of each piece, at every corner where its seam lines meet, {seam} inside "
        "both edges. The templates show them. For each seam, pin through the dots at both ends."
    ),
    Guide.ONE_DOT: N_(
        "Before you sew, mark the templates' dots on the wrong sides of {first} and {second}, and pin through them "
        "at the end where the two meet. Sew from that end."
    ),
    Guide.DOT_TO_SQUARE_CORNER: N_(
        "Before you sew, mark the template's dots on the wrong side of {first}, and a dot on {second}, {seam} "
        "inside both edges of its square corner. Pin through the two dots that meet there, and sew from that end."
    ),
    Guide.BY_EYE: N_("Pin on the seam line and fold the piece open, to check that it lies as shown before you sew."),
}


def lining_up(context: BookletContext, steps: Sequence[Join]) -> str:
    """Return all that is said of lining up the seams of some joins, each sentence once."""
    return wording.paragraph(*dict.fromkeys(words for step in steps for words in lining_up_each_seam(context, step)))


def starts_with_marking(context: BookletContext, steps: Sequence[Join]) -> bool:
    """Whether dots must be marked on the pieces of some joins, which is then said before anything is sewn."""
    guides = (alignment.guide for step in steps for alignment in context.work.aligner.of(step))
    return not context.by_hand and Guide.DOTS in guides


def lining_up_each_seam(context: BookletContext, step: Join) -> list[str]:
    """Return a sentence for each seam, empty where its edges are even. By hand every seam goes from dot to dot."""
    if context.by_hand or unit_kind(step.product) is Unit.HALF_SQUARE:
        return []
    return [_sentence(context, alignment) for alignment in context.work.aligner.of(step)]


def _sentence(context: BookletContext, alignment: Alignment) -> str:
    if alignment.guide is Guide.ENDS:
        return ""
    pieces = dict(zip(("first", "second"), map(context.label, alignment.pieces), strict=False))
    overhang = context.show_cut(context.quilt.size.system.nearest_mark(alignment.overhang))
    return _(_SENTENCES[alignment.guide]).format(**pieces, seam=context.quilt.size.seam, overhang=overhang)
