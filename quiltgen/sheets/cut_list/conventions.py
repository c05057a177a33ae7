"""What a quilter must know to follow a cutting list, and the ruler that she needs."""

from collections.abc import Iterable, Iterator, Mapping

from quiltgen.model.lengths import System
from quiltgen.model.options import Method
from quiltgen.model.translation import _, all_of
from quiltgen.sewing.public import Plan, Sewing, Shortcut, Technique, Trim, Use, Yardage
from quiltgen.sheets.cut_list.sentences import Counted

_LOST_ON_A_NARROW_BOLT = 2.5, 1  # centimeters and inches


def conventions(plans: Iterable[Plan]) -> list[str]:
    """Return the sentences that open the cutting lists of some sizes of one quilt."""
    return list(dict.fromkeys(sentence for plan in plans for sentence in _conventions(plan)))


def _conventions(plan: Plan) -> Iterator[str]:
    yardages, uses, seam = plan.shopping.yardages, {cut.use for cut in plan.cuts}, plan.quilt.size.seam
    yield _("Sizes include {seam} seam allowances. A number in parentheses says how many to cut.").format(seam=seam)
    if any(needed.sources.buy or needed.sources.stash for needed in yardages):
        yield _("Cut the strips across the width of the fabric (WOF), and trim off their selvages.")
    yield _("Subcut the pieces in the order given, and use up each strip before you begin the next.")
    if any(needed.sources.scrap for needed in yardages):
        yield _(
            "If you use a scrap in place of yardage, cut the strips along the side that is listed first in its size; "
            "from a fat quarter or fat eighth, along the longer side. They are shorter than WOF, so cut extra strips "
            "as needed."
        )
    if any(_fills_a_fat_precut(plan, needed) for needed in yardages):
        yield _("If a strip from a precut is too short for its last piece, cut that piece from the leftovers.")
    if plan.settings.over_papers:
        yield _("The pieces need not be cut exactly, as long as {seam} shows all around the paper.").format(seam=seam)
    elif plan.settings.method is Method.HAND:
        yield _(
            "Lay the template face down on the back of each piece, with its arrow on the grain, and draw around it. "
            "That line is your sewing line: trim the piece to {seam} outside it."
        ).format(seam=seam)
    elif Use.TRACE in uses:
        yield _("Lay templates face up on the right side of the fabric.")
    if any(len(cut.patches_by_shape) > 1 for cut in plan.cuts):
        yield _("Where one strip gives several shapes, cut them in the order listed, as close as their edges allow.")
    if plan.has_triangles and not plan.settings.exact and plan.settings.method is not Method.HAND:
        yield _("Squares for triangles are a little large, so that you can trim their units to size.")
        if any(isinstance(step, Shortcut) and step.technique is Technique.STITCH_AND_FLIP for step in plan.steps):
            yield _("Only those for stitch-and-flip corners are cut to their exact size.")


def _fills_a_fat_precut(plan: Plan, needed: Yardage) -> bool:
    """Whether a strip takes so much of a fat quarter or a fat eighth that one from a narrow bolt would not do."""
    precuts = needed.sources.precuts
    if not precuts or precuts.size.in_a_pack:
        return False
    return precuts.layout.used_width > precuts.sold.width - plan.quilt.size.system.pick(*_LOST_ON_A_NARROW_BOLT)


def papers_to_cut(sizes: Mapping[str, Plan]) -> list[str]:
    """Return how many papers each size takes, if it is pieced over papers. A single size has an empty name."""
    wording = _("For the {size} size, print and cut these papers first: {papers}.")
    return [
        (wording if name else _("Print and cut the papers first: {papers}.")).format(
            size=name, papers=all_of(Counted(each.wanted, each.template.label, "") for each in plan.papers)
        )
        for name, plan in sizes.items()
        if plan.papers
    ]


def about_block_strips(plans: Iterable[Plan]) -> list[str]:
    """Return how a sampler's blocks share their strips, if they do."""
    if not any(needed.sources.for_blocks.runs for plan in plans for needed in plan.shopping.yardages):
        return []
    return [
        _(
            "Each block has its own list of pieces, with letters that start again at A. "
            "Subcut them from the strips that you set aside. Where a piece is narrower than its strip, cut it off "
            "first and then trim it: never narrow the rest of the strip. "
            "Make the blocks in their order, and keep the rest of each strip for the next block."
        )
    ]


def ruler(plans: Iterable[Plan]) -> str:
    """Return the ruler to have, with its marks where half centimeters or quarter inches will not do."""
    plans = list(plans)
    system = plans[0].quilt.size.system
    lengths = {length for plan in plans for length in _lengths_to_measure(plan)}
    if any(plan.fine_sizes.on_fine_marks for plan in plans):
        is_metric = system is System.METRIC
        return _("a quilting ruler marked in millimeters") if is_metric else _("a quilting ruler marked in sixteenths")
    if system is System.METRIC and any(system.on_mark(mm) and round(mm / system.step) % 2 for mm in lengths):
        return _("a quilting ruler marked in quarter centimeters")
    return _("a quilting ruler")


def _lengths_to_measure(plan: Plan) -> Iterator[float]:
    yield plan.quilt.size.seam.mm
    for cut in plan.cuts:
        yield from (cut.width, cut.height, *cut.lengths, *(cut.trim_to or ()))
    for step in plan.steps:
        if isinstance(step, Sewing) and step.trim is Trim.TO_SIZE:
            yield from plan.cut_sizes.printed_size(step.product)
