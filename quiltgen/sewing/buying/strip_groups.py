"""Strips that one instruction covers, as in "Cut (6) 2½″ strips; subcut (48) rectangles and (4) squares"."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from quiltgen.model.lengths import EPSILON
from quiltgen.sewing.buying.layout import PieceBatch, Run


class StripGroup(NamedTuple):
    """Strips of one width. A quilter who subcuts the batches in order, using up strip after strip, gets them all."""

    runs: tuple[Run, ...]
    batches: tuple[PieceBatch, ...]  # from all of the strips together, or from each if `is_per_strip`
    is_per_strip: bool = False  # every strip gives the same mix of pieces
    is_left_whole: bool = False

    @property
    def height(self) -> float:
        return self.runs[0].strip.height

    @property
    def strip_count(self) -> int:
        return sum(run.times for run in self.runs)

    @property
    def rest(self) -> tuple[Run, ...]:
        """The narrower strips from the rest of the last strip, or of each strip if `is_per_strip`."""
        return self.runs[-1].strip.rest


def strip_groups(runs: Iterable[Run], width: float) -> list[StripGroup]:
    """Return the runs on fabric of this width, with neighbors together where one instruction can cover them."""
    groups: list[StripGroup] = []
    for run in runs:
        group = _alone(run, width)
        if groups and (both := _together(groups[-1], group)):
            groups[-1] = both
        else:
            groups.append(group)
    return groups


def _alone(run: Run, width: float) -> StripGroup:
    strip, times = run
    if times > 1 and (strip.rest or len(strip.batches) > 1 or _is_counted_by_the_strip(run)):
        return StripGroup((run,), strip.batches, is_per_strip=True)
    batches = tuple(batch.with_columns(batch.columns * times) for batch in strip.batches)
    return StripGroup((run,), batches, is_left_whole=strip.is_left_whole(width))


def _together(first: StripGroup, second: StripGroup) -> StripGroup | None:
    """Return both groups as one, unless she would have to return to an earlier piece or to a trimmed width."""
    if first.height != second.height or first.is_left_whole != second.is_left_whole:
        return None
    if first.is_per_strip or second.is_per_strip or first.rest or not second.batches:
        return None
    if any(map(_is_counted_by_the_strip, (*first.runs, *second.runs))):
        return None
    if first.runs[-1].times > 1 and _is_one_long_strip(first.runs[-1]) != _is_one_long_strip(second.runs[0]):
        return None
    last, following = first.batches[-1], second.batches[0]
    batches = (*first.batches, *second.batches)
    if last.with_columns(0) == following.with_columns(0):
        batches = (*first.batches[:-1], last.with_columns(last.columns + following.columns), *second.batches[1:])
    is_repeated = len({(batch.piece, batch.way) for batch in batches}) < len(batches)
    grows = any(later.height > earlier.height + EPSILON for earlier, later in pairwise(batches))
    needs_trimmed_width = bool(second.rest) and last.height < first.height - EPSILON
    if is_repeated or grows or needs_trimmed_width:
        return None
    return first._replace(runs=(*first.runs, *second.runs), batches=batches)


def _is_counted_by_the_strip(run: Run) -> bool:
    return any(batch.piece.is_counted_by_the_strip for batch in run.strip.batches)


def _is_one_long_strip(run: Run) -> bool:
    """Whether each strip gives only one strip for a border, a binding or a strip set. Those are told on their own."""
    (batch, *others), rest = run.strip.batches, run.strip.rest
    return not (others or rest) and batch.total == 1 and batch.piece.whole_from <= 1
