"""Strips and precuts, told as what to cut and what to subcut from them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from quiltgen.model.colors import Precut
from quiltgen.model.lengths import EPSILON, round_down
from quiltgen.model.translation import _, ngettext
from quiltgen.sewing.public import (
    TALLEST_STRIP,
    Cut,
    Piece,
    PieceBatch,
    Plan,
    Precuts,
    Run,
    StripGroup,
    Use,
    Yardage,
    strip_groups,
)
from quiltgen.sheets.cut_list.pieces import is_set_aside, labeled, pieces, purpose_of
from quiltgen.sheets.cut_list.sentences import Clause, Counted, Sentence, added_up, clause, counted
from quiltgen.sheets.cut_list.shapes import shapes_of


class Instruction(NamedTuple):
    """Sentences that belong together, and the strips or the precut that a diagram can show beside them."""

    sentences: tuple[Sentence, ...]
    runs: tuple[Run, ...] = ()
    width: float = 0  # of those strips
    pieces: tuple[Piece, ...] = ()  # those that it cuts, each as often as it names it
    is_caption: bool = False  # it says what the following instructions are cut from


class StripSource(NamedTuple):
    """What strips are cut from."""

    width: float
    length_words: str  # what the list calls the length of a strip: WOF, or a measure
    depth: int = 0
    precuts: Precuts | None = None  # each strip is one of these


@dataclass(frozen=True)
class StripWording:
    """Words one fabric's layouts. With `is_shared`, the same words are followed for several fabrics or prints."""

    plan: Plan
    needed: Yardage
    is_shared: bool

    def from_precuts(self, precuts: Precuts) -> Iterator[Instruction]:
        """Yield an instruction for each way in which precuts are cut up."""
        width = precuts.usable.width
        if precuts.size.kind is Precut.JELLY_ROLL:
            yield from self.from_strips(precuts.layout.runs, StripSource(width, "", precuts=precuts))
            return
        for index, run in enumerate(precuts.layout.runs):
            batches = [batch for batch, _x, _y in run.strip.placed_batches()]
            cut_from = counted(run.times, precuts.size.noun)
            is_in_line = any(batch.piece.is_in_line for batch in batches)
            if len(batches) == batches[0].total == 1 and _is_all_of(batches[0], precuts) and not is_in_line:
                using = clause(_("Use {pieces}, uncut"), self._whole(batches[0].piece, cut_from))
                yield Instruction((Sentence((using,)),), pieces=(batches[0].piece,))
                continue
            heading = self._precut_heading(precuts, index)
            source = StripSource(width, self._show(precuts.sold.width), depth=1)
            if len({(batch.piece, batch.way) for batch in batches}) == 1 and precuts.size.in_a_pack and not is_in_line:
                piece, total = batches[0].piece, sum(batch.total for batch in batches)
                lines = [Sentence((clause("{pieces}", self.counted_pieces(piece, total)),), depth=1)]
                named: tuple[Piece, ...] = (piece,)
            else:
                inner = list(self.from_strips(run.strip.rest, source))
                lines = [sentence for instruction in inner for sentence in instruction.sentences]
                named = tuple(piece for instruction in inner for piece in instruction.pieces)
            sentences = (Sentence((heading,), end=":"), *lines)
            yield Instruction(sentences, (run,), width, named * min(2, run.times))

    def _precut_heading(self, precuts: Precuts, index: int) -> Clause:
        """Return the words that open the list for the precuts of one run."""
        runs, one = precuts.layout.runs, precuts.size.noun(1)
        if runs[index].times > 1:
            wording = _("From each of the next {pieces}, cut") if index else _("From each of {pieces}, cut")
            return clause(wording, counted(runs[index].times, precuts.size.noun))
        if len(runs) > 1:
            return clause(_("From the next {precut}, cut") if index else _("From the first {precut}, cut"), precut=one)
        return clause(_("From each {precut}, cut") if self.is_shared else _("From the {precut}, cut"), precut=one)

    def from_strips(self, runs: Iterable[Run], source: StripSource) -> Iterator[Instruction]:
        """Yield an instruction for each group of strips."""
        for group in strip_groups(runs, source.width):
            named = tuple(batch.piece for batch in group.batches)
            if group.is_left_whole:
                yield from self._whole_strips(group, source)
                continue
            if group.batches:
                opening = self._opening(source, self.counted_strips(group.strip_count, group.height, source))
                sentences = [Sentence((opening, *self._subcuts(group)), source.depth)]
            else:
                sentences = []
            if group.rest:
                inner = list(self._rest(group, source))
                sentences += (sentence for instruction in inner for sentence in instruction.sentences)
                named += tuple(piece for instruction in inner for piece in instruction.pieces)
            yield Instruction(tuple(sentences), group.runs, source.width, named * (2 if group.is_per_strip else 1))

    def _rest(self, group: StripGroup, source: StripSource) -> Iterator[Instruction]:
        """Yield the narrower strips that the rest of a strip is cut into, under their heading."""
        if not group.batches:
            wording = ngettext("From {pieces}, cut", "From each of {pieces}, cut", group.strip_count)
            heading = clause(wording, self.counted_strips(group.strip_count, group.height, source))
        elif group.is_per_strip:
            heading = clause(_("From the rest of each strip, cut"))
        else:
            wording = ngettext(
                "From the rest of that strip, cut", "From the rest of the last strip, cut", group.strip_count
            )
            heading = clause(wording)
        yield Instruction((Sentence((heading,), source.depth, end=":", is_remark=bool(group.batches)),))
        width = source.width - group.runs[-1].strip.rest_start
        words = self._show(round_down(width, self.plan.quilt.size.system.step))
        yield from self.from_strips(group.rest, StripSource(width, words, source.depth + 1))

    def _opening(self, source: StripSource, *strips: Counted) -> Clause:
        """Return the clause that cuts some strips. Under a heading that ends in "cut", they are only named."""
        return clause(
            "{pieces}" if source.depth else _("Take {pieces}") if source.precuts else _("Cut {pieces}"), *strips
        )

    def counted_strips(self, number: int, height: float, source: StripSource) -> Counted:
        """Return so many strips of one width, as they are cut from their source."""
        if source.precuts:
            return counted(number, source.precuts.size.noun)
        size = _("{width} × {length}").format(width=self._show(height), length=source.length_words)

        def words(count: int) -> str:
            if height > TALLEST_STRIP:
                return ngettext("{size} piece", "{size} pieces", count).format(size=size)
            return ngettext("{size} strip", "{size} strips", count).format(size=size)

        return counted(number, words, size)

    def _whole_strips(self, group: StripGroup, source: StripSource) -> Iterator[Instruction]:
        """Yield the strips that are used as they are, letter by letter. Precut ones may need trimming to a width."""
        one = self.counted_strips(1, group.height, source)
        by_name: dict[tuple[Counted, float], list[PieceBatch]] = {}
        for batch in group.batches:
            by_name.setdefault((self._whole(batch.piece, one), batch.height), []).append(batch)
        for (_name, height), batches in by_name.items():
            strips = self.counted_strips(sum(batch.total for batch in batches), group.height, source)
            named = self._whole(batches[0].piece, strips)
            is_later = is_set_aside(self.plan, self.needed.cuts[batches[0].piece.cut]) and not source.depth
            clauses = [
                clause(_("Only when you add the border, cut {pieces}"), named)
                if is_later
                else self._opening(source, named)
            ]
            if height < group.height - EPSILON:
                clauses.append(clause(_("trim to {size} wide"), size=self._show(height)))
            yield Instruction((Sentence(tuple(clauses), source.depth),), pieces=tuple(batch.piece for batch in batches))

    def _subcuts(self, group: StripGroup) -> Iterator[Clause]:
        """Yield a clause for each kind of piece, from those of the strips' own width down."""
        level, is_first = group.height, True
        for (height, is_lengthwise), batches in groupby(group.batches, key=_width_and_grain):
            for things in self._in_clauses(batches):
                if is_lengthwise:
                    wording = _("parallel to the selvage, subcut {pieces}")
                elif height is not None and height < level - EPSILON:
                    level, wording = height, _("trim the rest to {size} wide, and subcut {pieces}")
                    wording = _("trim to {size} wide, and subcut {pieces}") if is_first else wording
                elif is_first and _are_single_borders(self.needed, group):
                    wording = _("once you have measured your quilt top, subcut {pieces}, adjusting that length to fit")
                else:
                    wording = _("subcut {pieces}")
                if group.is_per_strip:
                    wording = _("from each, {subcut}").format(subcut=wording)
                yield clause(wording, *things, size=self._show(level))
                is_first = False

    def _in_clauses(self, batches: Iterable[PieceBatch]) -> Iterator[list[Counted]]:
        """Yield what each clause names: one kind of piece, or shapes that are cut one against the other."""
        for is_mixed, same in groupby(batches, key=lambda batch: batch.piece.is_counted_by_the_strip):
            things = [each for batch in same for each in self._batch(batch)]
            yield from [things] if is_mixed else ([each] for each in added_up(things))

    def _batch(self, batch: PieceBatch) -> list[Counted]:
        if batch.piece.is_in_line:
            return shapes_of(self.needed.cuts[batch.piece.cut], batch.total)
        things = self.counted_pieces(batch.piece, batch.total)
        if batch.rows == 1:
            return [things]
        in_rows = _("{pieces} in {rows} rows")
        words, plural = (in_rows.format(pieces=each, rows=batch.rows) for each in (things.words, things.plural))
        return [things._replace(words=words, plural=plural)]

    def counted_pieces(self, piece: Piece, number: int) -> Counted:
        """Return so many pieces of a pile, with their letter and their purpose."""
        pile = self.needed.piles[piece]
        return pieces(self.plan, pile, number, purpose_of(self.plan, pile))

    def _whole(self, piece: Piece, strips: Counted) -> Counted:
        """Return some strips or precuts with the letter and the purpose of the piece that each of them is."""
        pile = self.needed.piles[piece]
        words, plural = (labeled(pile[0], each, purpose_of(self.plan, pile)) for each in (strips.words, strips.plural))
        return strips._replace(words=words, plural=plural)

    def _show(self, length: float) -> str:
        return self.plan.quilt.size.system.show_cut(length)


def _are_single_borders(needed: Yardage, group: StripGroup) -> bool:
    cuts = [needed.cuts[batch.piece.cut] for batch in group.batches]
    are_borders = all(cut.use is Use.BORDER and not cut.lengths and cut.parts == 1 for cut in cuts)
    lie_along = all(batch.way.height == group.height < batch.way.width for batch in group.batches)
    return are_borders and lie_along and not group.rest


def _all_groups(runs: Iterable[Run], width: float) -> Iterator[StripGroup]:
    """Yield each group of strips, and then those that its rest is cut into."""
    for group in strip_groups(runs, width):
        yield group
        if group.rest:
            yield from _all_groups(group.rest, width - group.runs[-1].strip.rest_start)


def waits_for_measuring(needed: Yardage, cut: Cut) -> bool:
    """Whether the list says to subcut all of a cut's borders only once the top has been measured."""
    groups = _all_groups(needed.sources.bolt.runs, needed.stock.width)
    own = [group for group in groups if any(needed.cuts[batch.piece.cut] == cut for batch in group.batches)]
    return bool(own) and all(_are_single_borders(needed, group) and not group.is_per_strip for group in own)


def _width_and_grain(batch: PieceBatch) -> tuple[float | None, bool]:
    """Return the width that a strip needs for a batch, and whether it runs lengthwise, where any length will do."""
    return (None, True) if batch.way.is_lengthwise else (round(batch.height, 6), False)


def _is_all_of(batch: PieceBatch, precuts: Precuts) -> bool:
    return all(abs(side - whole) < EPSILON for side, whole in zip(batch.way[:2], precuts.sold, strict=True))
