"""One fabric's whole cutting list: each of its sources in turn, with totals and what is done to the pieces."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from quiltgen.model.translation import _
from quiltgen.sewing.public import Piece, Plan, TemplateCut, Use, Yardage
from quiltgen.sheets.cut_list.pieces import afterward, pieces
from quiltgen.sheets.cut_list.sentences import Counted, Sentence, clause, remark
from quiltgen.sheets.cut_list.shapes import ways_up
from quiltgen.sheets.cut_list.strips import Instruction, StripSource, StripWording


@dataclass(frozen=True)
class FabricInstructions:
    """Words the cutting of one fabric. With `is_shared`, the same words are followed for several fabrics or prints."""

    plan: Plan
    needed: Yardage
    is_shared: bool = False

    def before_sewing(self) -> list[Instruction]:
        """Return everything that is cut from the fabric, but for what a sampler's blocks subcut in their turn."""
        told, blocks = list(self._from_sources()), self.plan.sampler_blocks
        mentions = Counter(piece for instruction in told for piece in instruction.pieces)
        last = {piece: index for index, instruction in enumerate(told) for piece in instruction.pieces}
        for index, instruction in enumerate(told):
            finished = [p for p, at in last.items() if at == index and self.needed.cuts[p.cut].block not in blocks]
            total = self._total(p for p in finished if mentions[p] > 1 and not self._is_traced(p))
            more = (s for p in finished for s in afterward(self.plan, self.needed.piles[p], self.needed.wanted[p]))
            told[index] = instruction._replace(sentences=(*instruction.sentences, *total, *_said_once(more)))
        # What is said of a traced shape follows the last instruction that cuts it.
        traced = sorted(last.items(), key=lambda each: each[1])
        closing = {each.label: at for piece, at in traced for each in self.needed.cuts[piece.cut].traced}
        for index in set(closing.values()):
            letters = {letter for letter, at in closing.items() if at == index}
            turns = ways_up(cut for cut in self.needed.cuts if cut.label in letters and not cut.block)
            sentences = *told[index].sentences, *self._traced_total(told, mentions, letters), *turns
            told[index] = told[index]._replace(sentences=sentences)
        return [*told, *self._spares()]

    def _from_sources(self) -> Iterator[Instruction]:
        stash, precuts, bolt, for_blocks, buy, _scrap = self.needed.sources
        stock, system = self.needed.stock, self.plan.quilt.size.system
        wording = StripWording(self.plan, self.needed, self.is_shared)
        is_interfacing = self.needed is self.plan.shopping.interfacing
        whole_width = StripSource(stock.width, system.show_cut(stock.width) if is_interfacing else _("WOF"))
        yield from self._items()
        if stash and stock.at_hand and stash.layout.runs:
            owned = stock.at_hand
            if owned.measured.height:
                side = owned.measured.width.system.show(stash.side)
                yield _caption(
                    _("From your {piece}, with the strips along its {side} side"), piece=owned.shown, side=side
                )
                yield from wording.from_strips(
                    stash.layout.runs, StripSource(stash.usable.width, system.show_cut(stash.usable.width))
                )
            else:
                yield _caption(_("From your {piece}"), piece=owned.shown)
                yield from wording.from_strips(stash.layout.runs, whole_width)
        if precuts:
            yield from wording.from_precuts(precuts)
        if bolt.runs and (precuts or (stash and stash.layout.runs)):
            yield _caption(_("From the {length} that you buy"), length=system.show_yardage(buy))
        yield from wording.from_strips(bolt.runs, whole_width)
        if for_blocks.runs:
            counts = Counter[float]()
            for strip, times in for_blocks.runs:
                counts[strip.height] += times
            strips = (wording.counted_strips(number, height, whole_width) for height, number in counts.items())
            yield Instruction((Sentence((clause(_("For the blocks, cut and set aside {pieces}"), *strips),)),))

    def _items(self) -> Iterator[Instruction]:
        for piece, number in self.needed.items.items():
            wording = _("Cut {pieces}, one from each {item}, with its design centered and upright")
            cutting = clause(wording, pieces(self.plan, self.needed.piles[piece], number), item=self.needed.stock.item)
            yield Instruction((Sentence((cutting,)),), pieces=(piece,))

    def _total(self, finished: Iterable[Piece]) -> Iterator[Sentence]:
        """Yield the total of some piles that no single figure of the list gives, so that she can check her count."""
        cuts = [(self.needed.cuts[piece.cut], self.needed.wanted[piece]) for piece in finished]
        totals = [Counted(number, cut.label, cut.label) for cut, number in cuts if self._is_one_pile(cut.label)]
        yield from self._that_makes(totals)

    def _traced_total(self, told: list[Instruction], mentions: Counter[Piece], letters: set[str]) -> Iterator[Sentence]:
        """Yield the totals of some traced shapes, where no single figure of the list gives them."""
        clauses = (each for instruction in told for sentence in instruction.sentences for each in sentence.clauses)
        figures = Counter(thing.letter for each in clauses for thing in each.things)
        totals = Counter[str]()
        for piece, number in self.needed.wanted.items():
            cut = self.needed.cuts[piece.cut]
            traced = cut.traced if self._is_traced(piece) and not cut.block else ()
            for letter, each in Counter(tracing.label for tracing in traced).items():
                totals[letter] += each * number // cut.parts
                figures[letter] += piece.is_in_line and mentions[piece] > 1
        things = [
            Counted(totals[letter], letter, letter) for letter in sorted(letters & totals.keys()) if figures[letter] > 1
        ]
        yield from self._that_makes(things)

    def _is_traced(self, piece: Piece) -> bool:
        """Whether the list counts a pile's shapes, and not its rectangles."""
        cut = self.needed.cuts[piece.cut]
        return bool(cut.traced) and cut.use is not Use.OVER_PAPER

    def _that_makes(self, totals: list[Counted]) -> Iterator[Sentence]:
        if self.needed.stock.prints > 1:
            wording = _("That makes {pieces} from each print")
        else:
            wording = _("That makes {pieces} from each fabric") if self.is_shared else _("That makes {pieces} in all")
        if totals:
            yield remark(clause(wording, *totals))

    def _is_one_pile(self, letter: str) -> bool:
        piles = self.needed.piles.values()
        return bool(letter) and sum(pile[0].label == letter and not pile[0].block for pile in piles) == 1

    def _spares(self) -> Iterator[Instruction]:
        """Yield what is left over because all prints are cut alike."""
        if self.needed.stock.prints < 2:
            return
        used, parts, spares = Counter[object]([self.plan.top]), self.plan.cut_parts, Counter[str]()
        for step in self.plan.steps:
            for take in step.takes:
                used[take.part] += step.times
        for cut in (cut for cut in self.needed.cuts if cut in parts and not cut.block):
            spares[cut.label] += cut.count // cut.per_strip - used.pop(parts[cut], 0)
        for step in (step for step in self.plan.steps if isinstance(step, TemplateCut)):
            for piece, each in step.makes:
                if piece.fabric == self.needed.fabric and not piece.sampler_block:
                    spares[self.plan.letter(piece)] += step.times * each - used.pop(piece, 0)
        if things := [Counted(number, letter, letter) for letter, number in spares.items() if number > 0]:
            wording = _("Since every print is cut alike, you will have {pieces} left over in all")
            yield Instruction((remark(clause(wording, *things)),))


def _said_once(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """Yield the sentences without repeating a piece of advice. One that counts something is never left out."""
    said: set[Sentence] = set()
    for sentence in sentences:
        if sentence not in said or any(each.things for each in sentence.clauses):
            yield sentence
        said.add(sentence)


def _caption(wording: str, **values: str) -> Instruction:
    return Instruction((Sentence((clause(wording, **values),), end=":"),), is_caption=True)
