"""Which way each seam is pressed: so that seams that meet nest, and otherwise away from bulk and toward the dark."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from quiltgen.model.colors import brightness
from quiltgen.model.congruence import alike
from quiltgen.model.shapes import Point, area, box_center, placed
from quiltgen.sewing.assembly.top import Assembly
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.parts import Part, PlacedPart, Seaming, Usage
from quiltgen.sewing.pressing.constraints import FIXED, Choices
from quiltgen.sewing.pressing.junctions import Joints, Meeting, joint
from quiltgen.sewing.pressing.reversal import NO_TAKES, Reversal
from quiltgen.sewing.steps import Join, Press, Sewing, Stage, Step, StripSet
from quiltgen.sewing.units import Unit, unit_kind

_LONGEST_WITH_MIXED_ARROWS = 6
# How strongly a seam leans toward a side that is a border or sashing, that has no seams, that has fewer points
# to fold over, or that is darker.
_TO_BAND, _TO_PLAIN, _FROM_POINTS, _TO_DARK, _ONWARD = 8.0, 3.0, 3.0, 1.0, 0.3


def with_pressing(sizes: CutSizes, sewn: dict[Part, list[Step]], assembly: Assembly) -> dict[Part, list[Step]]:
    """Return the same steps with a direction for each seam."""
    presser = _Presser(sizes, sewn, assembly)
    return {part: [presser.pressed(step) for step in steps] for part, steps in sewn.items()}


class _Presser:
    """Chooses a direction for every seam of a plan at once, since one choice forces those of its neighbors."""

    def __init__(self, sizes: CutSizes, sewn: dict[Part, list[Step]], assembly: Assembly) -> None:
        self.sizes, self.sewn, self.stages = sizes, sewn, assembly.stages
        taught_once = (
            colorway for family in assembly.families if family.is_taught_once for colorway in family.colorways
        )
        self.pressed_alike = [pair for colorway in taught_once for pair in colorway.counterparts.values()]
        # Around a pieced border only the corners are made to nest, so that its four sides are all pressed alike.
        is_pieced = any(border.is_pieced or border.has_pieced_corners for border in sizes.quilt.pattern.borders)
        self.framing = {p for p, stage in self.stages.items() if is_pieced and stage is Stage.BORDERS and not p.band}
        self.joints = Joints()
        self._presses: dict[Press, Press] = {}
        self.outward: set[Part] = set()
        self.long_rows: set[Part] = set()  # long rows, whose seams all lie one way
        self.counts: Counter[Part] = Counter()
        for step in (step for steps in sewn.values() for step in steps if not isinstance(step, StripSet)):
            self.counts[step.product] += step.times * step.makes[0].count
            self._add(step.product)
        self.plain_edged = self._with_plain_edges()
        self.forward = self._choose()
        self.reversal = self._reversal()

    def pressed(self, step: Step) -> Step:
        """Return a step with its pressing filled in."""
        if not isinstance(step, Sewing):
            return step
        part = step.segment if isinstance(step, StripSet) else step.product
        seams = self.joints[part].seams if part is step.product else joint(step.product, step.takes, True, {}).seams
        all_reversed = self._is_always_reversed(part)
        presses = []
        for index, seam in enumerate(seams):
            x, y = seam.forward
            press = Press(seam.line, (x, y) if self._is_forward(part, index) != all_reversed else (-x + 0, -y + 0))
            if part.seaming is Seaming.MITERED and min(abs(x), abs(y)) > 0.5:
                press = Press(seam.line, None)
            presses.append(self._presses.setdefault(press, press))
        if not isinstance(step, Join):
            return replace(step, presses=tuple(presses))
        reversal = self.reversal
        marked = reversal.takes[part] ^ reversal.swapped[part] if all_reversed else reversal.takes[part]
        in_reverse = 0 if all_reversed else reversal.in_reverse[part]
        marked = frozenset(index for index in marked if not self._is_always_reversed(step.takes[index].part))
        return replace(
            step,
            presses=tuple(presses),
            pressed_in_reverse=in_reverse,
            reversed_takes=marked or NO_TAKES,
            swapped_in_reverse=reversal.swapped[part] if in_reverse else NO_TAKES,
            clashes=reversal.clashes[part],
        )

    def _is_forward(self, part: Part, seam: int) -> bool:
        """Whether a seam is pressed toward the part that it adds."""
        return self.forward[self._choice(part, seam)]

    def _is_always_reversed(self, part: Part) -> bool:
        """Whether every copy of the part is pressed in reverse, so that its picture needs only one set of arrows."""
        return self.reversal.in_reverse[part] == self.counts[part]

    def _add(self, part: Part) -> None:
        """Record the seams of a part and of all parts inside it."""
        if part in self.joints or not part.inside:
            return
        last = self.sewn[part][-1] if part in self.sewn else None
        takes, outward = part.inside, part.seaming is not Seaming.STRAIGHT
        if isinstance(last, Join):
            takes, outward = last.takes, outward or last.outward
        elif unit_kind(part) not in (None, Unit.HALF_SQUARE, Unit.HOURGLASS):
            takes, outward = tuple(sorted(PlacedPart(part).leaves(), key=_corners_last)), True
        for take in takes:
            self._add(take.part)
        self.joints.add(part, takes, in_line=not outward)
        if outward:
            self.outward.add(part)
        elif isinstance(last, Join) and len(self.sewn[part]) == 1 and self._is_long_row(part, takes):
            self.long_rows.add(part)

    def _is_long_row(self, part: Part, takes: tuple[PlacedPart, ...]) -> bool:
        """Whether a row's seams are all pressed one way. Rows with sashing, or with plain blocks between, are not."""
        plain = [not take.part.inside for take in takes]
        if any(_is_border_or_sashing(take.part) for take in takes) or all(
            one != other for one, other in pairwise(plain)
        ):
            return False
        return self.stages.get(part) is Stage.ROWS or len(takes) > _LONGEST_WITH_MIXED_ARROWS

    def _choice(self, part: Part, seam: int) -> Hashable:
        """Return the key of the choice that decides a seam. All seams of a long row share one."""
        return (part, 0) if part in self.long_rows else (part, seam)

    def _choice_at(self, part: Part, end_index: int) -> Hashable:
        """Return the key of the choice for the seam that reaches a part's edge at one of its ends."""
        end = self.joints[part].ends[end_index]
        return self._choice(self.joints.maker(part, end), end.seam)

    def _choose(self) -> dict[Hashable, bool]:
        """Decide for each choice whether its seams are pressed forward. The most frequent meetings nest first."""
        choices, leanings = Choices(), defaultdict[Hashable, float](float)
        self._tie_colorways(choices)
        ties: Counter[tuple[bool, Hashable, Hashable, bool]] = Counter()
        for part, (takes, seams, _, meetings, more_points) in self.joints.items():
            count = self.counts[part] or 1
            for index, seam in enumerate(seams):
                choice = self._choice(part, index)
                leaning = (
                    _ONWARD
                    if part in self.long_rows and not (part.band and more_points[index])
                    else self._leaning(takes[seam.added - 1].part, takes[seam.added].part, more_points[index])
                )
                leanings[choice] += count * leaning
                if part in self.outward:
                    choices.tie(choice, FIXED, differ=False)
            for meeting in meetings:
                one, other = (self._choice_at(takes[take].part, end) for take, end in (meeting.one, meeting.other))
                if part not in self.framing or self._is_at_a_corner(takes, meeting):
                    ties[meeting.is_square, one, other, meeting.agree] += count
        for _, one_choice, other_choice, agree in sorted(ties, key=lambda tie: (not tie[0], -ties[tie])):
            choices.tie(one_choice, other_choice, differ=agree)
        for part in self.joints:
            if part in self.framing and len(self.joints[part].seams) == 2:  # opposite borders are pressed alike
                choices.tie(self._choice(part, 0), self._choice(part, 1), differ=True)
        return choices.settle(leanings)

    def _is_at_a_corner(self, takes: Sequence[PlacedPart], meeting: Meeting) -> bool:
        """Whether a cornerstone's seam meets that of a side border."""
        ends = ((takes[take].part, end) for take, end in (meeting.one, meeting.other))
        return all(part in self.framing and self.joints[part].ends[end].take < 0 for part, end in ends)

    def _with_plain_edges(self) -> set[Part]:
        """Return the tops whose outermost border, or the one inside their pieced sides, is plain."""
        plain = {part for part in self.framing if any(take.part.usage is Usage.BORDER for take in part.inside)}
        return plain and plain | {part for part in self.joints if any(take.part in plain for take in part.inside)}

    def _tie_colorways(self, choices: Choices) -> None:
        """Press every colorway like its example, since one picture shows the arrows for all."""
        for example, other in self.pressed_alike:
            others = self._placed_seams(other)
            for place, (choice, (x, y)) in self._placed_seams(example).items():
                if place in others:
                    other_choice, (u, v) = others[place]
                    choices.tie(choice, other_choice, differ=x * u + y * v < 0)

    def _placed_seams(self, take: PlacedPart) -> dict[tuple[int, ...], tuple[Hashable, Point]]:
        """Return the choice and the forward direction of each of a placed part's seams, by the seam's middle."""
        seams = self.joints[take.part].seams if take.part in self.joints else ()
        return {
            tuple(map(alike, box_center(take.place(seam.line)))): (
                self._choice(take.part, index),
                placed((seam.forward,), 0, 0, take.degrees)[0],
            )
            for index, seam in enumerate(seams)
        }

    def _leaning(self, before: Part, added: Part, more_points: int) -> float:
        """Return how strongly a seam tends toward the added part; a negative figure tends toward the one before."""
        if _is_border_or_sashing(added) != _is_border_or_sashing(before):
            return _TO_BAND if _is_border_or_sashing(added) else -_TO_BAND
        if added.inside and before.inside and (added in self.plain_edged) != (before in self.plain_edged):
            return _TO_PLAIN if added in self.plain_edged else -_TO_PLAIN
        if added.usage is before.usage is Usage.BORDER:  # mitered neighbors, which are joined from the inside out
            return _TO_BAND
        if bool(added.inside) != bool(before.inside):
            return _TO_PLAIN if before.inside else -_TO_PLAIN
        if more_points:
            return math.copysign(_FROM_POINTS, more_points)
        if before.fabric and added.fabric and before.fabric != added.fabric:
            shade = self.sizes.quilt.pattern.shade
            return _TO_DARK if brightness(shade(added.fabric)) < brightness(shade(before.fabric)) else -_TO_DARK
        return _ONWARD

    def _reversal(self) -> Reversal:
        """Choose which copies are pressed in reverse. Their inner parts are too only where more seams then nest."""
        plain = (part for part, steps in self.sewn.items() if all(isinstance(step, Join) for step in steps))
        reversible = {part for part in plain if part not in self.outward and not unit_kind(part)}
        reversible -= {other.part for _example, other in self.pressed_alike}

        def reversal(deep: bool) -> Reversal:
            return Reversal(self.joints, self.counts, self._is_forward, reversible, self.framing, deep)

        shallow = reversal(deep=False)
        return (
            min(shallow, reversal(deep=True), key=lambda way: way.total_clashes) if shallow.total_clashes else shallow
        )


def _corners_last(take: PlacedPart) -> tuple[bool, float]:
    """Sort key that puts the large patches of a unit first, and its corner triangles last."""
    return len(take.part.outline) == 3, -round(area(take.part.outline))


@lru_cache(maxsize=8)  # it is asked of a long row for each leg of a zigzag seam
def _is_border_or_sashing(part: Part) -> bool:
    """Whether a part is a border or sashing strip, with or without cornerstones."""
    pieces = [take.part for take in part.inside] or [part]
    return not any(piece.inside for piece in pieces) and any(p.usage in (Usage.BORDER, Usage.SASHING) for p in pieces)
