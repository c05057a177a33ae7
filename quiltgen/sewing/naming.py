"""What the booklet calls each sewn part."""

from collections import Counter
from collections.abc import Mapping, Sequence

from quiltgen.model.shapes import bounds
from quiltgen.model.words import capitalized
from quiltgen.sewing.assembly.top import Assembly
from quiltgen.sewing.parts import TOLERANCE, Part
from quiltgen.sewing.steps import Stage, Step
from quiltgen.sewing.units import Unit, unit_kind

_ALWAYS_NUMBERED = ("row", "column", "unit", "block", "segment")


def names_of(steps: Sequence[Step], assembly: Assembly, strip_sets: Mapping[Part, Part]) -> dict[Part, str]:
    """`strip_sets` gives the segment that is cut from each."""
    products = [step.product for step in steps if step.product.inside and step.product not in strip_sets]
    nouns = _Nouns(steps, assembly, set(strip_sets.values()))
    names = _numbered({part: nouns.of(part) for part in products})
    segments = list(dict.fromkeys(strip_sets[step.product] for step in steps if step.product in strip_sets))
    numbers = {segment: number for number, segment in enumerate(segments, 1)}
    # A segment and its strip set share their number.
    names |= {
        segment: f"Segment {number}" for segment, number in numbers.items() if names[segment].startswith("Segment")
    }
    seen = set()
    for part in (step.product for step in steps if step.product in strip_sets):
        segment = strip_sets[part]
        names[part] = f"Short strip set {numbers[segment]}" if segment in seen else f"Strip set {numbers[segment]}"
        seen.add(segment)
    return names


def _numbered(nouns: dict[Part, str]) -> dict[Part, str]:
    totals, counted = Counter(nouns.values()), Counter[str]()
    names = {}
    for part, noun in nouns.items():
        counted[noun] += 1
        names[part] = capitalized(f"{noun} {counted[noun]}" if totals[noun] > 1 or noun in _ALWAYS_NUMBERED else noun)
    return names


class _Nouns:
    def __init__(self, steps: Sequence[Step], assembly: Assembly, segments: set[Part]) -> None:
        self.assembly, self.segments = assembly, segments
        self.in_hourglasses = {t.part for s in steps if unit_kind(s.product) is Unit.HOURGLASS for t in s.takes}
        center = next((part for part, stage in assembly.stages.items() if stage is Stage.CENTER), assembly.top)
        first = center.inside[0].outline if center.inside else center.outline
        _, top, _, bottom = bounds(first)
        self.band = "column" if bottom - top > center.height - TOLERANCE > 0 and len(first) == 4 else "row"

    def of(self, part: Part) -> str:
        stage, kind = self.assembly.stages.get(part), unit_kind(part)
        if part is self.assembly.top:
            return "quilt top"
        if stage is Stage.CENTER:
            return "quilt center"
        if stage is Stage.BORDERS:
            return (
                "top so far" if any(take.part in self.assembly.stages for take in part.inside) else "cornerstone strip"
            )
        if stage is Stage.BLOCKS:
            label = self.assembly.labels[part]
            return label if "block" in label.lower() else f"{label} block".strip()
        if part.inside[0].part.raw and part.inside[0].part.fabric:
            return f"long {part.inside[0].part.fabric.label} strip"
        if part in self.in_hourglasses:
            return "large half-square unit" if kind else "triangle pair"
        if part in self.segments:
            return "segment"
        return kind.value if kind else self.band if stage is Stage.ROWS else "unit"
