"""From a quilt to its steps: the parts, how each is made, trimmed and pressed, and in what order."""

import sys
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from quiltgen.model.congruence import Shape
from quiltgen.model.limits import MAX_DRAFT_PATCHES
from quiltgen.model.quilt import Quilt
from quiltgen.model.spots import letters
from quiltgen.sewing.assembly.top import Assembly, assemble
from quiltgen.sewing.assembly.workshop import Workshop
from quiltgen.sewing.bench import Bench
from quiltgen.sewing.chains import with_chains
from quiltgen.sewing.cuts import Cut
from quiltgen.sewing.naming import names_of
from quiltgen.sewing.ordering import in_working_order
from quiltgen.sewing.parts import Part
from quiltgen.sewing.pressing import with_pressing
from quiltgen.sewing.schedule import cutting_steps, sewing_steps
from quiltgen.sewing.settings import Settings
from quiltgen.sewing.steps import Step
from quiltgen.sewing.templates import Template
from quiltgen.sewing.trimming import with_trimming

_CALLS_FOR_EACH_LOG = 8  # the largest draft may be one long spiral, split one log at a time


class RoughPlan(NamedTuple):
    """A plan's steps before they are pressed, ordered and named: enough to count seams and to cut."""

    bench: Bench
    assembly: Assembly
    cutting: list[Step]
    sewn: dict[Part, list[Step]]

    @property
    def seams(self) -> int:
        return sum(step.times * step.seams for steps in (self.cutting, *self.sewn.values()) for step in steps)


def rough_plan(quilt: Quilt, settings: Settings, templates: dict[Shape, Template]) -> RoughPlan:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + _CALLS_FOR_EACH_LOG * MAX_DRAFT_PATCHES))
    workshop = Workshop({fabric for fabric in quilt.pattern.fabrics if quilt.pattern.supply(fabric).one_way})
    bench = Bench(quilt, settings, templates, workshop.numbers)
    assembly = assemble(bench, workshop)
    sewn, pieces = sewing_steps(bench, assembly.top)
    return RoughPlan(bench, assembly, cutting_steps(bench, pieces), sewn)


def finished_steps(rough: RoughPlan) -> tuple[tuple[Step, ...], dict[Part, str]]:
    bench, assembly, cutting, sewn = rough
    sewn = with_pressing(bench, with_chains(with_trimming(bench, sewn), assembly.stages), assembly.stages)
    steps = in_working_order(cutting, sewn, assembly.top, assembly.stages)
    names = names_of(steps, assembly, bench.pressed_like, bench.quilt)
    return tuple(with_labels(steps, names, bench)), names


def with_labels(steps: list[Step], names: dict[Part, str], bench: Bench) -> list[Step]:
    """With a letter on each cut, and the names of what it goes into."""
    goes_into: defaultdict[Part, dict[str, None]] = defaultdict(dict)
    for step in reversed(steps):
        for take in (take for take in step.takes if not take.part.inside):
            for made in step.makes:
                goes_into[take.part] |= {names[made.part]: None} if made.part in names else goes_into[made.part]
    labels: dict[object, str] = {}

    def labeled(step: Step, cut: Cut) -> Step:
        if cut.template:
            label = cut.template.label
        else:
            label = labels.setdefault((cut.use, cut.width, cut.height), letters(len(bench.templates) + len(labels)))
        return replace(step, cut=replace(cut, label=label, goes_into=tuple(reversed(goes_into[step.product]))))

    return [labeled(step, step.cut) if step.cut else step for step in steps]
