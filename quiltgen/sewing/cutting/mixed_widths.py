"""Rows of plain pieces whose true width no ruler shows, cut in two widths that add up to the row's true length."""

from quiltgen.model.lengths import round_nearest
from quiltgen.model.options import Method
from quiltgen.sewing.cutting.cut_sizes import CutSizes, Size
from quiltgen.sewing.parts import TOLERANCE, Part, Usage

_FEWEST_PIECES = 3  # of two equal pieces, one would be rounded up and one down, and their seam would be off center


def mixed_sizes(sizes: CutSizes, row: Part) -> list[Size | None]:
    """Return the size to cut each piece of a row, in the piece's own frame, or None for one that needs no rounding.

    Each piece is cut on the fine mark that brings its far seam nearest to its place in the design. The list is empty
    unless that gives the row its true size.
    """
    if len(row.inside) < _FEWEST_PIECES or _has_only_easy_pieces(sizes, row) or not _is_row_of_plain_pieces(sizes, row):
        return []
    first = row.inside[0]
    is_stacked = abs((first.part.height if round(first.degrees) % 180 else first.part.width) - row.width) < TOLERANCE
    shared = (row.width if is_stacked else row.height) + 2 * sizes.seam
    if not sizes.can_measure(shared):
        return []
    found: list[Size | None] = []
    shared, owed = sizes.system.nearest_fine_mark(shared), 0.0
    for take in row.inside:
        runs_down = is_stacked != bool(round(take.degrees) % 180)
        true = (take.part.height if runs_down else take.part.width) + 2 * sizes.seam
        if sizes.can_measure(true):
            found.append(None)
            continue
        cut = round_nearest(true + owed, sizes.system.fine_step)
        owed += true - cut
        found.append((shared, cut) if runs_down else (cut, shared))
    has_room_for_seams = all(min(size) > 2 * sizes.seam + TOLERANCE for size in found if size)
    return found if abs(owed) < 1e-3 and any(found) and has_room_for_seams else []


def _has_only_easy_pieces(sizes: CutSizes, row: Part) -> bool:
    """Whether a ruler shows every side of the parts in a row, as in most quilts."""
    parts = {take.part for take in row.inside}
    return all(sizes.can_measure(side + 2 * sizes.seam) for side in {s for p in parts for s in (p.width, p.height)})


def _is_row_of_plain_pieces(sizes: CutSizes, row: Part) -> bool:
    """Whether a part is one line of rectangles that are cut by ruler from yardage."""
    if sizes.settings.method is Method.HAND or not row.is_rectangle:
        return False
    pieces = {take.part for take in row.inside}
    if not all(piece.fabric and piece.usage is Usage.PATCH and piece.is_rectangle for piece in pieces):
        return False
    if any(sizes.precut_side(piece.fabric) or sizes.is_item(piece) for piece in pieces):
        return False
    sides = [
        (take.part.height, take.part.width) if round(take.degrees) % 180 else (take.part.width, take.part.height)
        for take in row.inside
    ]
    return any(
        all(abs(side[axis] - whole) < TOLERANCE for side in sides) for axis, whole in enumerate((row.width, row.height))
    )
