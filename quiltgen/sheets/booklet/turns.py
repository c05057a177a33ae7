"""Parts that look the same when turned, but are not pressed the same. A picture must show how those lie."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from quiltgen.model.shapes import Point, bounds, placed
from quiltgen.sewing.assembly.turning import looks_the_same
from quiltgen.sewing.parts import TOLERANCE, Part, Take
from quiltgen.sewing.seams import heading
from quiltgen.sewing.steps import SUBCUT, Stage, Step
from quiltgen.sewing.units import unit_kind

Arrow = tuple[Point, Point]  # its place and its direction
_MOST_PATCHES = 3000  # in a larger picture, no arrow could be made out on its parts


class Turns:
    """`upright` gives a part as its own step draws it."""

    def __init__(self, steps: Sequence[Step], upright: Callable[[Part], Take]) -> None:
        self._upright = upright
        self._making = {step.product: step for step in reversed(steps)}
        self._is_hidden: dict[tuple[Part, float], bool] = {}
        uses = (take.within(upright(step.product)) for step in steps if not step.title for take in self._sewn(step))
        self.shown_with_arrows = {take.part for take in uses if self.is_turned(take)}
        # A block or a row that looks alike when turned may be laid wrong by chance, though the plan never turns it.
        joins = (s for s in steps if s.stage in (Stage.ROWS, Stage.CENTER) and s.product.patch_count <= _MOST_PATCHES)
        pairs = (pair for step in joins for pair in pairwise(take.part for take in step.takes))
        meeting = {part for pair in pairs if all(map(self._may_hide_a_turn, pair)) for part in pair}
        self.shown_with_arrows |= {part for part in meeting if self._hides_a_turn(part)}

    def _hides_a_turn(self, part: Part) -> bool:
        upright = self._upright(part).degrees
        turns = (90, 180) if abs(part.width - part.height) < TOLERANCE else (180,)
        return any(self.is_turned(Take(part, 0, 0, upright + degrees)) for degrees in turns)

    def is_turned(self, take: Take) -> bool:
        """Whether it lies otherwise than in its own picture, which only its pressing shows."""
        part = take.part
        if not self._may_hide_a_turn(part):
            return False
        degrees = round(take.degrees - self._upright(part).degrees, 6) // 90 * 90 % 360
        if degrees and (part, degrees) not in self._is_hidden:
            looks_alike = looks_the_same(part, degrees)
            self._is_hidden[part, degrees] = looks_alike and self._pressing(part, degrees) != self._pressing(part, 0)
        return bool(degrees) and self._is_hidden[part, degrees]

    def arrows(self, take: Take, starred: bool) -> list[Arrow]:
        """On the seams that joined it last, where it lies."""
        turn = take.degrees + (180 if starred else 0)
        return [(take.place((at,))[0], placed((toward,), 0, 0, turn)[0]) for at, toward in self._own(take.part)]

    def _sewn(self, step: Step) -> Iterator[Take]:
        return (take for take in step.takes if self._may_hide_a_turn(take.part))

    def _may_hide_a_turn(self, part: Part) -> bool:
        """The slanted seams of the small units meet no others."""
        return bool(part.inside) and part.is_rectangle and part in self._making and not unit_kind(part)

    def _own(self, part: Part) -> Iterator[Arrow]:
        step = self._making[part]
        if step.do != SUBCUT:
            yield from ((_middle(seam), toward) for seam, toward in step.presses if toward)
            return
        # A segment is pressed as its strip set was, where down is toward the next strip.
        strip_set = self._making[step.takes[0].part]
        for (_, toward), (one, other) in zip(strip_set.presses, pairwise(part.inside), strict=True):
            (dx, dy), sign = heading((_middle(one.outline), _middle(other.outline))), toward[1] if toward else 0
            (x, y), (left, top, right, bottom) = _middle(one.outline), bounds(one.outline)
            yield (x + dx * (right - left) / 2, y + dy * (bottom - top) / 2), (dx * sign, dy * sign)

    def _pressing(self, part: Part, degrees: float) -> set[tuple[int, ...]]:
        x, y = placed((_middle(part.outline),), 0, 0, degrees)[0]
        arrows = self.arrows(Take(part, -x, -y, degrees), starred=False)
        return {(round(u + 0.01), round(v + 0.01), round(9 * dx), round(9 * dy)) for (u, v), (dx, dy) in arrows}


def _middle(points: Sequence[Point]) -> Point:
    left, top, right, bottom = bounds(tuple(points))
    return (left + right) / 2, (top + bottom) / 2
