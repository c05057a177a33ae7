"""Chooses among the shortcuts: the ways of making a part with less work than patch by patch. Each is one module."""

from collections.abc import Callable, Iterable, Sequence

from quiltgen.model.options import Method
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.cutting.pieces import piece_cut
from quiltgen.sewing.parts import Part, PlacedPart
from quiltgen.sewing.steps import Step
from quiltgen.sewing.techniques import (
    disappearing_nine_patch,
    flipped_corners,
    geese,
    half_squares,
    hourglasses,
    strip_sets,
)
from quiltgen.sewing.units import half_square, unit_kind

# Returns the steps that make some or all of so many of a part, in working order; none where it does not apply.
Planner = Callable[[CutSizes, Part, int], list[Step]]

# Whatever count one shortcut leaves is offered to the next.
SHORTCUTS: dict[Method, Sequence[Planner]] = {
    Method.HAND: (),
    Method.MACHINE: (strip_sets.rails,),
    Method.QUICK: (
        strip_sets.segments,
        strip_sets.rails,
        half_squares.eight_at_a_time,
        half_squares.two_at_a_time,
        hourglasses.from_half_squares,
        geese.four_at_a_time,
        flipped_corners.stitch_and_flip,
        disappearing_nine_patch.cut_in_four,
    ),
}


def shortcut_steps(sizes: CutSizes, part: Part, count: int) -> list[Step]:
    """Return the shortcuts that make some or all of `count` of a part.

    None is taken that needs yardage where another way makes do with the fabric's precut.
    """
    if sizes.settings.method is Method.HAND or part.has_applique or _is_unit_with_upright_piece(sizes, part):
        return []
    is_limited = sizes.has_precuts_or_scraps
    flipped = flipped_corners.any_corners(sizes, part, 1) if is_limited and unit_kind(part) else []
    steps: list[Step] = []
    is_lone_hst = count == 1 and half_square(part)  # sewn from two squares, it would waste half of each
    for shortcut in () if is_lone_hst else SHORTCUTS[sizes.settings.method]:
        if not (offered := shortcut(sizes, part, count)):
            continue
        if is_limited and _misfits(sizes, _pieces_of(offered)) > _fewest_misfits(sizes, part, flipped):
            continue
        steps += offered
        count -= sum(step.total for step in offered if step.product is part)
        if count <= 0:
            return steps
    if flipped and _misfits(sizes, _pieces_of(flipped)) < _fewest_misfits(sizes, part, []):
        return steps + flipped_corners.any_corners(sizes, part, count)
    return steps


def _is_unit_with_upright_piece(sizes: CutSizes, part: Part) -> bool:
    """Whether a part is a unit that holds an item or a one-way print. Sewing it before it is cut would turn that."""
    upright = sizes.upright_fabrics
    return bool(upright and unit_kind(part)) and any(patch.fabric in upright for patch in part.patches)


def _fewest_misfits(sizes: CutSizes, part: Part, flipped: Sequence[Step]) -> int:
    """Return how many fabrics need yardage if the part is sewn patch by patch, or by the `flipped` steps if fewer."""
    patch_by_patch = _misfits(sizes, (leaf.part for leaf in PlacedPart(part).leaves()))
    return min(patch_by_patch, _misfits(sizes, _pieces_of(flipped))) if flipped else patch_by_patch


def _pieces_of(steps: Sequence[Step]) -> Iterable[Part]:
    return (take.part for step in steps for take in step.takes if take.part.fabric)


def _misfits(sizes: CutSizes, pieces: Iterable[Part]) -> int:
    """Return the number of fabrics of which some of the pieces do not fit the precut, or the piece at hand."""
    cuts = (piece.cut or piece_cut(sizes, piece) for piece in pieces)
    return len({cut.fabric for cut in cuts if not sizes.settings.fits(cut.fabric, cut.length, cut.height)})
