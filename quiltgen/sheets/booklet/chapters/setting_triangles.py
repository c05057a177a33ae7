"""The tip on lining up the triangles at the ends of diagonal rows."""

from collections.abc import Sequence

from quiltgen.model.congruence import Form
from quiltgen.model.translation import N_, _, all_of
from quiltgen.sewing.public import Join, Usage
from quiltgen.sheets.booklet import wording
from quiltgen.sheets.booklet.context import BookletContext

_SETTING_TRIANGLES = {
    Form.QUARTER_SQUARE: N_(
        "Line up the square corner of each side triangle ({labels}) with the corner that it joins, and let its point "
        "extend past the edge. After pressing, trim that point even with the row's edge."
    ),
    Form.HALF_SQUARE: N_(
        "Center each corner triangle ({labels}): crease the middle of its long edge and of the edge that it joins, "
        "and match the creases."
    ),
}


def setting_triangle_tips(context: BookletContext, steps: Sequence[Join], only: Form | None = None) -> list[str]:
    """Say, in one tip, how to line up the setting triangles that some steps take. By hand, dots do that."""
    parts = [take.part for step in steps for take in step.takes if take.part.usage is Usage.SETTING]
    said = []
    for form, words in ((form, words) for form, words in _SETTING_TRIANGLES.items() if only in (form, None)):
        if labels := dict.fromkeys(context.label(part) for part in parts if part.shape and part.shape.form is form):
            said.append(_(words).format(labels=all_of(labels)))
    if context.by_hand or not said:
        return []
    return [wording.paragraph(*said, _("The edges that you sew on these triangles are bias, so do not pull them."))]
