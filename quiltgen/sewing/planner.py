"""From a quilt to its steps: the parts, how each is made, trimmed and pressed, and in what order."""

import sys
from typing import NamedTuple

from quiltgen.model.congruence import Shape
from quiltgen.model.limits import MAX_DRAFT_PATCHES
from quiltgen.model.quilt import Quilt
from quiltgen.sewing.assembly.top import Assembly, assemble
from quiltgen.sewing.assembly.workshop import Workshop
from quiltgen.sewing.bench import Bench
from quiltgen.sewing.chains import with_chains
from quiltgen.sewing.labels import with_labels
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
