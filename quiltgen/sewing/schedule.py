"""From how many of a part are wanted to the steps that make them."""

import heapq
from collections import Counter

from quiltgen.sewing.bench import Bench
from quiltgen.sewing.parts import Part, Seaming
from quiltgen.sewing.pieces import supply
from quiltgen.sewing.seams import legs
from quiltgen.sewing.shortcuts import SHORTCUTS
from quiltgen.sewing.shortcuts.long_pieces import from_joined_strips
from quiltgen.sewing.steps import JOIN, SET_IN, Made, Step

_SEAMS_FOR_ONE_MORE_KIND = 2  # what a quilter would sew to have one kind of part less to keep track of


def sewing_steps(bench: Bench, top: Part, count: int = 1) -> tuple[dict[Part, list[Step]], Counter[Part]]:
    """The steps for each sewn part, inner parts first; and the single pieces that they take."""
    needed, waiting = Counter({top: count}), [(-top.number, top)] if top.inside else []
    steps: dict[Part, list[Step]] = {}
    while waiting:
        _, part = heapq.heappop(waiting)
        steps[part] = _making(bench, part, needed.pop(part))
        on_the_way = {step.product for step in steps[part]}
        for step in steps[part]:
            for inner in (take.part for take in step.takes if take.part not in on_the_way):
                if inner.inside and inner not in needed:
                    heapq.heappush(waiting, (-inner.number, inner))
                needed[inner] += step.times
    return dict(reversed(steps.items())), needed


def cutting_steps(bench: Bench, pieces: Counter[Part]) -> list[Step]:
    steps = from_joined_strips(bench, pieces)
    joined = {made.part for step in steps for made in step.makes}
    return steps + [
        step for piece, count in pieces.items() if piece not in joined for step in supply(bench, piece, count)
    ]


def work(bench: Bench, part: Part, count: int) -> float:
    """In seams, for comparing ways to make the same thing."""
    steps, _ = sewing_steps(bench, part, count)
    return sum(step.times * step.seams for own in steps.values() for step in own) + _SEAMS_FOR_ONE_MORE_KIND * len(
        steps
    )


def _making(bench: Bench, part: Part, count: int) -> list[Step]:
    steps: list[Step] = []
    for shortcut in SHORTCUTS[bench.settings.method]:
        offered = shortcut(bench, part, count)
        steps += offered
        count -= sum(step.times * made.count for step in offered for made in step.makes if made.part is part)
        if count <= 0:
            return steps
    if part.seaming is Seaming.STRAIGHT:
        return [*steps, Step(JOIN, count, part.inside, (Made(part),), len(part.inside) - 1)]
    outlines = [take.outline for take in part.inside]
    seams = sum(len(legs(outline, outlines[:index])) for index, outline in enumerate(outlines))
    return [*steps, Step(SET_IN, count, part.inside, (Made(part),), seams)]
