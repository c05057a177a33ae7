"""A quilt's size, and the sizes of its places."""

from dataclasses import replace

from quiltgen.model import limits
from quiltgen.model.errors import InputError
from quiltgen.model.lengths import EPSILON, Length, Size, System, round_nearest
from quiltgen.model.pattern import Pattern, Source
from quiltgen.model.sizing import measure, pinned, resized


def as_taken(pattern: Pattern) -> Pattern:
    """Return the pattern with the size that it came to, so that only this edit, and no printout, says that it moved."""
    notes = measure(pattern).notes
    return replace(pinned(pattern), source=Source(notes=notes[:1])) if notes else pattern


def with_height(pattern: Pattern, height: Length) -> Pattern:
    """Return the pattern scaled to about this height, with the width that goes with it."""
    size = measure(pattern)
    has_free_border = any(border.width is None for border in pattern.borders)
    across, down = pattern.setting.extents(size.widths, size.heights, 0, None)  # a tiling's places overlap
    slope = size.width / size.height if has_free_border else across.side / down.side
    width = round_nearest(size.width + (height.mm - size.height) * slope, height.system.step)
    if size.width == size.height:
        width = height.mm
    if height.mm <= limits.MAX_SIZE < width - EPSILON:
        raise InputError(
            f"at that height the quilt would be {height.system.show(width)} wide, "
            f"over the limit of {limits.MAX_SIZE_IN_WORDS}. Choose a smaller height, or add rows."
        )
    return resized(pattern, Size(Length(max(width, height.system.step), height.system)), None, None)


def with_place_size(pattern: Pattern, size: Size) -> Pattern:
    """Return the pattern with every place at this size."""
    _check_place_sizes(pattern, (size.width,), (size.height or size.width,))
    return replace(pinned(pattern), cell=size, widths=(), heights=())


def place_lengths(pattern: Pattern) -> tuple[tuple[Length, ...], tuple[Length, ...]]:
    """The widths of the columns and the heights of the rows, each as the list that repeats."""
    pattern = pinned(pattern)
    if pattern.cell:
        return (pattern.cell.width,), (pattern.cell.height or pattern.cell.width,)
    return pattern.widths, pattern.heights


def with_lengths(pattern: Pattern, widths: tuple[Length, ...], heights: tuple[Length, ...]) -> Pattern:
    if len(set(widths)) == len(set(heights)) == 1:
        has_both = pattern.setting.regular_width != 1 and pattern.cell and pattern.cell.height  # one would mean less
        return with_place_size(pattern, Size(widths[0], heights[0] if has_both or heights[0] != widths[0] else None))
    _check_place_sizes(pattern, widths, heights)
    return replace(pinned(pattern), cell=None, widths=widths, heights=heights)


def _check_place_sizes(pattern: Pattern, widths: tuple[Length, ...], heights: tuple[Length, ...]) -> None:
    if refusal := pattern.setting.refusal_of_sizes((w.mm for w in widths), (h.mm for h in heights)):
        raise InputError(f"{refusal} Choose another setting first.")


def in_system(pattern: Pattern, system: System) -> Pattern:
    """About the same quilt, in round figures of the other system and with its usual seam allowance."""
    if measure(pattern).system is system:
        return pattern

    def rounded(length: Length | None) -> Length:
        assert length, "a pinned pattern has all its lengths"
        fine, coarse = system.pick(0.5, 1 / 4), system.pick(1, 1 / 2)
        step = coarse if length.mm > 8 * coarse else fine
        return Length(max(2 * fine, round_nearest(length.mm, step)), system)

    if pattern.size and any(border.width is None for border in pattern.borders):  # it goes on taking the rest
        borders = tuple(
            replace(b, width=b.width and rounded(b.width), unit=b.unit and rounded(b.unit)) for b in pattern.borders
        )
        sashing = pattern.sashing and replace(pattern.sashing, width=rounded(pattern.sashing.width))
        return replace(pattern, size=Size(rounded(pattern.size.width)), seam=None, borders=borders, sashing=sashing)
    widths, heights = (tuple(map(rounded, lengths)) for lengths in place_lengths(pattern))
    pattern = with_lengths(pattern, widths, heights)
    return replace(
        pattern,
        setting=pattern.setting.with_lengths(rounded),
        seam=None,
        borders=tuple(replace(b, width=rounded(b.width), unit=b.unit and rounded(b.unit)) for b in pattern.borders),
        sashing=pattern.sashing and replace(pattern.sashing, width=rounded(pattern.sashing.width)),
    )
