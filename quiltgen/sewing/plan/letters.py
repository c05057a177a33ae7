"""The letter that each pile of pieces, and each template, has in print."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from quiltgen.model.congruence import Shape
from quiltgen.model.options import Method
from quiltgen.model.purposes import Role
from quiltgen.model.quilt import Quilt
from quiltgen.sewing.applique.templates import AppliqueShapes, AppliqueTemplate
from quiltgen.sewing.block_designs import BlockDesign
from quiltgen.sewing.curves.pieces import with_curved_cuts
from quiltgen.sewing.cuts import Cut, Use
from quiltgen.sewing.parts import Part, Usage
from quiltgen.sewing.plan.planner import RoughPlan
from quiltgen.sewing.steps import FabricCut, LongStripCrosscut, Step, Subcut, TemplateCut
from quiltgen.sewing.templates import Template, make_templates, shape_letter

Pile = Hashable  # pieces that share a letter: a template's shape, or the way in which some blanks are cut


class Letters(NamedTuple):
    """One plan's letters."""

    templates: dict[Shape, Template]  # in the order of their letters
    cutting: list[Step]  # the plan's cutting steps, with a letter and a template on each cut
    of_piece: dict[Part, str]
    applique: AppliqueShapes


def assign_letters(plans: Sequence[RoughPlan]) -> list[Letters]:
    """Letter one plan, or several sizes of a quilt so that a piece has the same letter in each size.

    In a sampler each block's own pieces are lettered from A, and the letters of the rest follow the longest such run.
    """
    piles = [_Piles(plan) for plan in plans]
    in_blocks: defaultdict[BlockDesign, dict[Pile, int]] = defaultdict(dict)
    for block, pile in (entry for each in piles for entry in each.in_blocks):
        in_blocks[block].setdefault(pile, len(in_blocks[block]))
    first = max(map(len, in_blocks.values()), default=0)
    sizes_that_cut = Counter(pile for each in piles for pile in each.printed)
    common = [pile for pile, sizes in sizes_that_cut.items() if sizes > 1]
    letters = []
    for each in piles:
        order = dict.fromkeys([*common, *each.printed, *each.templates])
        letters.append(each.lettered({pile: index for index, pile in enumerate(order, first)}, in_blocks))
    return letters


class _Piles:
    """Sorts one plan's cuts into piles."""

    def __init__(self, plan: RoughPlan) -> None:
        self.quilt: Quilt = plan.sizes.quilt
        self.method, self.steps = plan.sizes.settings.method, plan.cutting
        self.applique = AppliqueShapes(self.quilt, plan.assembly.top)
        self.templates = with_curved_cuts(make_templates(self.quilt, self.applique.templates), plan.sizes.curved)
        cuts = [step.cut for step in plan.cutting if isinstance(step, FabricCut)]
        self._shape_cut_so = {_how_cut(cut): shape for cut in reversed(cuts) if (shape := self._own_shape(cut))}
        self.in_blocks = [(cut.block, self._pile(cut)) for cut in cuts if cut.block and self._is_lettered_in_block(cut)]
        others = [cut for cut in cuts if not self._is_lettered_in_block(cut)]
        long_pieces = (made.part for step in plan.cutting if isinstance(step, LongStripCrosscut) for made in step.makes)
        shapes = {*map(self._pile, others), *(piece.shape for piece in long_pieces if piece.usage is not Usage.BORDER)}
        shapes |= {tracing.shape for cut in others for tracing in cut.traced}
        shapes |= {cut.shortened.shape for cut in others if cut.shortened}
        if self.method is not Method.QUICK:  # a strip-pieced rail keeps its template, as the other way to cut it
            shapes |= {cut.shape for cut in others}
        templates = [s for s, each in self.templates.items() if s in shapes or isinstance(each, AppliqueTemplate)]
        self.printed: list[Pile] = list(dict.fromkeys([*templates, *map(self._pile, others)]))
        if self.method is Method.QUICK:  # its blanks are cut for the blocks, and so come before sashing and borders
            late = {self._pile(cut) for cut in others if cut.lengths}
            late |= {shape for shape in templates if self.templates[shape].purposes[0].role > Role.APPLIQUE}
            self.printed.sort(key=late.__contains__)

    def lettered(self, indexes: dict[Pile, int], in_blocks: dict[BlockDesign, dict[Pile, int]]) -> Letters:
        """Give each pile the letter at its index."""
        templates = {
            shape: replace(self.templates[shape], label=shape_letter(self.quilt, indexes[shape]))
            for shape in sorted(self.templates, key=indexes.__getitem__)
        }

        def with_letter(cut: Cut) -> Cut:
            own = in_blocks[cut.block] if cut.block and self._is_lettered_in_block(cut) else indexes
            return cut.lettered(templates, shape_letter(self.quilt, own[self._pile(cut)]))

        steps = [replace(s, cut=with_letter(s.cut)) if isinstance(s, FabricCut) else s for s in self.steps]
        return Letters(templates, steps, _letters_of_pieces(steps, templates), self.applique)

    def _is_lettered_in_block(self, cut: Cut) -> bool:
        """Whether a cut is one of a sampler block's own. A piece that is traced keeps its template's letter."""
        return bool(cut.block) and cut.use is not Use.TRACE and self.method is not Method.HAND

    def _own_shape(self, cut: Cut) -> Shape | None:
        """Return the shape of a cut's template, unless the cut is a strip for a strip set."""
        return cut.shape if cut.shape in self.templates and cut.per_strip == 1 else None

    def _pile(self, cut: Cut) -> Pile:
        """Return a cut's pile: its template's, or else that of a patch that is cut in the same way."""
        return self._own_shape(cut) or self._shape_cut_so.get(_how_cut(cut)) or _how_cut(cut)


def _how_cut(cut: Cut) -> Hashable:
    """Return a key that is equal for cuts that a quilter would keep apart only by their fabric."""
    if cut.per_strip > 1:
        return "strip", cut.height, cut.trim_to and cut.trim_to[1]
    band = frozenset(filter(None, cut.bands if cut.use is Use.BORDER else ()))  # of a spacer or a mitered border
    is_used_as_cut = cut.use in (Use.PATCH, Use.SHORTCUT) and cut.parts == 1 and not cut.trim_to
    return "piece" if is_used_as_cut else cut.use, cut.width, cut.height, cut.upright, cut.trim_to, band


def _letters_of_pieces(steps: Sequence[Step], templates: dict[Shape, Template]) -> dict[Part, str]:
    """Give each piece the letter of what it is cut from, or its template's if it is traced or is long sashing."""
    letters = {}
    for step in steps:
        if isinstance(step, FabricCut):
            letters[step.product] = step.cut.label
        elif isinstance(step, Subcut):
            inherited = letters[step.source.inside[0].part if step.source.inside else step.source]
            for piece, _count in step.makes:
                has_own = isinstance(step, LongStripCrosscut | TemplateCut) and piece.usage is not Usage.BORDER
                has_own |= step.source.shape is not None  # it is trimmed from a whole patch
                own = templates.get(piece.shape) if piece.shape and has_own else None
                letters[piece] = own.label if own else inherited
    return letters
