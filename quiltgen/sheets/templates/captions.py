"""The words that go with a template. Each cut size is the cut list's."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property

from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Form, Shape
from quiltgen.model.lengths import EPSILON, System
from quiltgen.model.options import Method
from quiltgen.model.shapes import bounds
from quiltgen.model.translation import N_, _, all_of
from quiltgen.model.words import capitalized
from quiltgen.sewing.public import AppliqueTemplate, CurvedTemplate, Cut, Nesting, Plan, SegmentCrosscut, Template, Use
from quiltgen.sheets.swatches import called
from quiltgen.typesetting.column import unbroken

MOST_COUNTS = 24  # in one caption
_HAIR = 0.3  # in millimeters: a smaller difference is lost in the sewing
_MOST_PURPOSES = 3
_FINISHED_SIZES = {
    Form.RECTANGLE: N_("Finished size: {sides}."),
    Form.HALF_SQUARE: N_("Finished size: {width} on the short edges."),
    Form.QUARTER_SQUARE: N_("Finished size: {width} on the long edge."),
    Form.CIRCLE: N_("Finished size: {width} across."),
    Form.POLYGON: N_("Finished size: {box} overall."),
    Form.CURVED: N_("Finished size: {box} overall."),
}
_CUT_FROM = {
    Use.HALVE: N_("one {side} square, cut once diagonally"),
    Use.QUARTER: N_("one {side} square, cut twice diagonally"),
    Use.TRACE: N_("the finished size plus {allowance} seams; cut {count} from each {size} rectangle"),
}
_TRACED_ON_A_SQUARE = N_("the finished size plus {allowance} seams; cut {count} from each {side} square")
_SEAMS_ADDED = {Use.HALVE: 2 + math.sqrt(2), Use.QUARTER: 2 + 2 * math.sqrt(2)}  # to a square, for true triangles
# The template is true to size, so a triangle that is cut large is not the one drawn.
_CUT_LARGE_FROM = {
    Use.HALVE: N_(
        "the finished size plus {allowance} seams; or cut one {side} square once diagonally, and trim after sewing"
    ),
    Use.QUARTER: N_(
        "the finished size plus {allowance} seams; or cut one {side} square twice diagonally, and trim after sewing"
    ),
}


def amounts(plan: Plan, counts: Mapping[Fabric, int]) -> str:
    """Return how many there are of each fabric, like "2 red (fabric 1), 4 cream (fabric 3)"."""
    return ", ".join(amount(count, called(plan, fabric)) for fabric, count in counts.items())


def amount(count: int, fabric: str) -> str:
    """Return how many there are of one fabric, like "2 red"."""
    return unbroken(_("{count} {fabric}").format(count=count, fabric=fabric))


def _finished_size(shape: Shape, system: System) -> str:
    sides = shape.width, shape.height
    return _(_FINISHED_SIZES[shape.form]).format(
        width=system.about(shape.width), box=system.about(*sides), sides=system.about(*sorted(sides))
    )


class Captions:
    """Words the caption of any template of one plan."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._system = plan, plan.quilt.size.system
        self._cuts: defaultdict[Template, list[Cut]] = defaultdict(list)
        for cut in plan.cuts:
            for shape in cut.patches_by_shape if cut.template else ():
                self._cuts[plan.templates[shape]].append(cut)
        self._long_pieces = {
            (cut.fabric, made.part.shape) for cut, pieces in plan.long_pieces.items() for made in pieces
        }

    def heading(self, template: Template) -> str:
        """Return the shape's name and what it is for, like "Square, for cornerstones"."""
        shape, purposes = template.shape, list(dict.fromkeys(purpose.words for purpose in template.purposes))
        if len(purposes) > _MOST_PURPOSES:
            purposes[_MOST_PURPOSES - 1 :] = [_("others")]
        if isinstance(template, AppliqueTemplate) and shape.form is not Form.CIRCLE:
            heading = _("Blade, for {purposes}") if template.piece.is_blade else _("Appliqué shape, for {purposes}")
            return heading.format(purposes=all_of(purposes))
        twin = self._plan.templates.get(shape.mirrored) if shape.form in (Form.POLYGON, Form.CURVED) else None
        if twin and twin is not template:
            heading = _("{shape}, the mirror image of {letter}, for {purposes}")
        else:
            heading = _("{shape}, for {purposes}")
        return heading.format(shape=capitalized(shape.name), letter=twin and twin.label, purposes=all_of(purposes))

    def sizes(self, template: Template) -> tuple[str, str]:
        """Return a sentence on the finished size, and one on the cut size."""
        words = _("Cut size: {size}.")
        if self._rounding(template) > _HAIR:
            words = _("Cut size: {size}, rounded to the ruler's marks, so the template differs from it slightly.")
        cut = words.format(size=self.cut_size(template))
        if isinstance(template, CurvedTemplate) and template.curved.to_trim:
            more = _("Its straight edges have {extra} more, which you trim off after sewing.")
            cut = f"{cut} {more.format(extra=self._system.show(template.curved.to_trim))}"
        if isinstance(template, AppliqueTemplate) and template.piece.is_blade:
            return "", cut  # its sewing line is not its finished size
        if isinstance(template, AppliqueTemplate) and template.piece.covered:
            cut = " ".join((cut, _("What is beyond a dotted line lies flat under another shape, or in the seam.")))
        return _finished_size(template.shape, self._system), cut

    def _applique_size(self, template: AppliqueTemplate) -> str:
        """Return how much larger than its finished size an appliqué shape is cut, and from what if it is a circle."""
        system, (left, top, right, bottom) = self._system, bounds(template.cut)
        if template.piece.is_blade:
            words = _("{box} overall, with {allowance} seams")
        elif template.is_fused:
            words = _("as traced. It is reversed for fusible web, and has no allowance")
        elif template.is_border_circle:
            words = _("{allowance} more all around to turn under, from one {side} square")
        else:
            words = _("{allowance} more all around to turn under")
        box, side = system.about(right - left, bottom - top), system.show_cut(self._cuts[template][0].width)
        return words.format(box=box, allowance=system.about(template.allowance), side=side)

    def _rounding(self, template: Template) -> float:
        """Return how far a rectangle that is cut to a ruler's mark, and never trimmed, differs from its template."""
        shape, cuts = template.shape, self._cuts[template]
        is_untrimmed = cuts and all(cut.use is Use.PATCH and cut.is_plain for cut in cuts)
        if not is_untrimmed or shape.form is not Form.RECTANGLE or self._plan.settings.method is Method.HAND:
            return 0
        sides = zip(sorted((cuts[0].width, cuts[0].height)), sorted((shape.width, shape.height)), strict=True)
        return max(abs(cut - 2 * template.allowance - drawn) for cut, drawn in sides)

    def cut_size(self, template: Template) -> str:
        """Return how the cut list has the piece cut, or the template's own size where the list has no such piece."""
        if template.shape.form is not Form.RECTANGLE and (strip := self._plan.fitted_strips.get(template.shape)):
            size = self._system.show_cut(*sorted(self._plan.cut_sizes.printed_size(strip)))
            return _("{size}, mitered once it is sewn on").format(size=size)
        if isinstance(template, AppliqueTemplate):
            return self._applique_size(template)
        cuts = [cut for cut in self._cuts[template] if cut.use is not Use.SHORTCUT and not cut.lengths]
        if cuts:
            first, *others = dict.fromkeys(self._as_listed(cut, template) for cut in cuts)
            if others and all(cut.use is Use.TRACE for cut in cuts):  # one shape, however it lies on the fabric
                allowance = self._system.about(template.allowance)
                return _("the finished size plus {allowance} seams").format(allowance=allowance)
            return "; ".join([first, *(_("or {size}").format(size=other) for other in others)])
        if template.shape.form is Form.RECTANGLE:
            return self._rectangle_size(template)
        left, top, right, bottom = bounds(template.cut)
        return _("{size} overall").format(size=self._system.about(right - left, bottom - top))

    def count(self, template: Template) -> str:
        """Return a sentence on how many to cut of each fabric."""
        counts = amounts(self._plan, template.counts)
        if len(template.counts) > MOST_COUNTS:
            counts = _("{count} in all; the list has each fabric").format(count=sum(template.counts.values()))
        if isinstance(template, AppliqueTemplate) and template.is_fused:
            return _("Trace it for {amounts}.").format(amounts=counts)
        if not self._is_made_otherwise(template):
            return _("Cut {amounts}.").format(amounts=counts)
        segments = [letters for letters in self._segments if template.label in letters]
        if len(segments) == 1 and len(segments[0]) == 2:
            words = _(
                "The steps use strip sets instead. To do without those, sew one {first} to one {second} in place of "
                "each segment, in the same fabrics. You then need {amounts}."
            )
            return words.format(first=segments[0][0], second=segments[0][1], amounts=counts)
        return _(
            "The steps use a shortcut instead. To do without it, sew single patches together into the same units. "
            "You then need {amounts}."
        ).format(amounts=counts)

    @cached_property
    def _segments(self) -> set[tuple[str, ...]]:
        """The letters of the patches in each kind of segment that is cut from a strip set."""
        plan = self._plan
        parts = (step.product for step in plan.steps if isinstance(step, SegmentCrosscut))
        letters: dict[Shape | None, str] = {shape: template.label for shape, template in plan.templates.items()}
        segments = ([letters.get(take.part.shape, "") for take in part.inside] for part in parts)
        return {tuple(sorted(own)) for own in segments if all(own)}

    def _is_made_otherwise(self, template: Template) -> bool:
        """Whether the plan makes some of these patches in another way than by cutting each to this template."""
        listed: Counter[Fabric] = Counter()
        for cut in self._cuts[template]:
            listed[cut.fabric] += cut.patches_by_shape[template.shape] if cut.per_strip == 1 else 0
        return template.shape not in self._plan.fitted_strips and any(
            listed[fabric] < count and (fabric, template.shape) not in self._long_pieces
            for fabric, count in template.counts.items()
        )

    def _rectangle_size(self, template: Template) -> str:
        shape = template.shape
        return self._system.show_cut(*sorted(self._plan.cut_sizes.printed_rectangle(shape.width, shape.height)))

    def _is_cut_large(self, cut: Cut, template: Template) -> bool:
        """Whether a square gives triangles that are larger than their template, to be trimmed later."""
        if cut.use not in _SEAMS_ADDED or self._plan.settings.method is Method.HAND:
            return False
        true_side = template.shape.width + _SEAMS_ADDED[cut.use] * template.allowance
        return cut.width - true_side > self._system.step / 2 + EPSILON

    def _as_listed(self, cut: Cut, template: Template) -> str:
        """Return the size of one of the cut list's pieces, and how the template's shape comes from it."""
        system = self._system
        if cut.nesting:
            nested = _("the finished size plus {allowance} seams, from a strip {width} wide")
            if cut.nesting is Nesting.IN_ROWS:
                nested = _("the finished size plus {allowance} seams, nested as the cutting diagram shows")
            return nested.format(allowance=system.about(template.allowance), width=system.show_cut(cut.height))
        width, height = cut.trim_to if cut.parts > 1 and cut.trim_to else (cut.width, cut.height)
        size = system.show_cut(*sorted((width, height)))
        if cut.upright and width != height:
            size = _("{width} wide, {height} tall").format(width=system.show_cut(width), height=system.show_cut(height))
        if wording := (_CUT_LARGE_FROM if self._is_cut_large(cut, template) else _CUT_FROM).get(cut.use):
            allowance = system.about(template.allowance)
            wording = _TRACED_ON_A_SQUARE if cut.use is Use.TRACE and width == height else wording
            return _(wording).format(
                allowance=allowance, side=system.show_cut(width), count=cut.patches_each, size=size
            )
        if cut.trim_to and cut.parts == 1:
            return _("{size}, then trimmed to {allowance} seams").format(
                size=size, allowance=system.about(template.allowance)
            )
        return size
