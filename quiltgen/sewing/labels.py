"""The letter of each cut: one for each pile on the table."""

from collections import defaultdict
from dataclasses import replace

from quiltgen.sewing.bench import Bench
from quiltgen.sewing.cuts import Cut, Use
from quiltgen.sewing.parts import Part
from quiltgen.sewing.steps import Step
from quiltgen.sewing.templates import shape_letter


def with_labels(steps: list[Step], names: dict[Part, str], bench: Bench) -> list[Step]:
    """With a letter on each cut, and the names of what it goes into."""
    letters, goes_into = _letters([step.cut for step in steps if step.cut], bench), _destinations(steps, names)

    def labeled(step: Step, cut: Cut) -> Step:
        return replace(step, cut=replace(cut, label=letters[cut], goes_into=tuple(reversed(goes_into[step.product]))))

    return [labeled(step, step.cut) if step.cut else step for step in steps]


def _letters(cuts: list[Cut], bench: Bench) -> dict[Cut, str]:
    """A cut has its template's letter, or that of a patch of its size. The others follow the templates'."""
    own = {cut: cut.template.label for cut in cuts if cut.template and cut.per_strip == 1}
    of_pile = {_pile(cut): letter for cut, letter in reversed(own.items())}
    new_piles = dict.fromkeys(_pile(cut) for cut in cuts if _pile(cut) not in of_pile)
    of_pile |= {pile: shape_letter(bench.quilt, index) for index, pile in enumerate(new_piles, len(bench.templates))}
    return {cut: own.get(cut) or of_pile[_pile(cut)] for cut in cuts}


def _pile(cut: Cut) -> object:
    """The same for cuts that a quilter would not keep apart, but for their fabric."""
    if cut.per_strip > 1:
        return "strip", cut.height
    is_used_as_cut = cut.use in (Use.PATCH, Use.SHORTCUT) and cut.parts == 1 and not cut.trim_to
    return "piece" if is_used_as_cut else cut.use, cut.width, cut.height, cut.upright


def _destinations(steps: list[Step], names: dict[Part, str]) -> defaultdict[Part, dict[str, None]]:
    goes_into: defaultdict[Part, dict[str, None]] = defaultdict(dict)
    for step in reversed(steps):
        for take in (take for take in step.takes if not take.part.inside):
            for made in step.makes:
                goes_into[take.part] |= {names[made.part]: None} if made.part in names else goes_into[made.part]
    return goes_into
