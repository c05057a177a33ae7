"""Presses a written plan on paper, following its arrows, to see which seams nest."""

import cmath
import math
from collections import Counter
from functools import cache
from typing import NamedTuple

NEAR = 0.3


class Seam(NamedTuple):
    start: complex
    end: complex
    toward: complex


def _lies_on(point, seam):
    """Between its ends, and at neither."""
    length = abs(seam.end - seam.start)
    seen = (point - seam.start) / (seam.end - seam.start) * length
    return abs(seen.imag) < NEAR and NEAR < seen.real < length - NEAR


def _placed(seams, at):
    shift, turn = complex(*at[:2]), cmath.rect(1, math.radians(at[2]))
    return [Seam(start * turn + shift, end * turn + shift, toward * turn) for start, end, toward in seams]


def _arrows(step, in_reverse):
    sign = -1 if in_reverse else 1
    return [
        Seam(*(complex(*point) for point in press["seam"]), sign * complex(*press["toward"]))
        for press in step["press"]
        if press["toward"]
    ]


def reversed_takes(step, in_reverse):
    return set(step["reversed_takes"]) ^ set(step["swapped_in_reverse"] if in_reverse else ())


class Ironing:
    def __init__(self, data):
        self.parts, self.steps, self.makers = data["parts"], data["steps"], {}
        for step in self.steps:
            for made in step["makes"]:
                self.makers.setdefault(made["part"], step)
        self.seams = cache(self._seams)

    def clashes(self, step, in_reverse=False):
        """How often two seams meet square on across a new one, with their allowances lying the same way."""
        inner, count = self._inner(step, in_reverse), 0
        for new in _arrows(step, in_reverse):
            along = (new.end - new.start) / abs(new.end - new.start)
            sides = {}, {}
            for seam in (seam for seam in inner if abs((seam.toward / along).imag) < 1e-3):
                for point, other_end in (seam[:2], seam[1::-1]):
                    if _lies_on(point, new):
                        sides[((other_end - point) / along).imag > 0][point] = seam.toward
            pairs = ((one, other) for one in sides[0] for other in sides[1] if abs(one - other) < NEAR)
            count += sum(abs(sides[0][one] - sides[1][other]) < 1 for one, other in pairs)
        return count

    def all_clashes(self):
        return sum(
            (step["times"] - step["pressed_in_reverse"]) * self.clashes(step)
            + (step["pressed_in_reverse"] and step["pressed_in_reverse"] * self.clashes(step, in_reverse=True))
            for step in self.steps
            if step["do"] == "join"
        )

    def wanted_in_reverse(self):
        wanted = Counter()
        for step in self.steps:
            reversed_times = step["pressed_in_reverse"]
            for in_reverse, times in ((False, step["times"] - reversed_times), (True, reversed_times)):
                for index in reversed_takes(step, in_reverse):
                    wanted[step["takes"][index]["part"]] += times
        return +wanted

    def _inner(self, step, in_reverse):
        marked = reversed_takes(step, in_reverse)
        return [
            seam
            for index, take in enumerate(step["takes"])
            for seam in _placed(self.seams(take["part"], index in marked), take["at"])
        ]

    def _seams(self, part, in_reverse):
        step = self.makers[part]
        if len(self.parts[part]["patches"]) == 1:
            return []
        if step["do"] == "subcut":
            return self._of_segment(part, self.makers[step["takes"][0]["part"]])
        is_join = step["do"] in ("join", "set-in")
        return _arrows(step, in_reverse) + (self._inner(step, in_reverse) if is_join else [])

    def _of_segment(self, part, strip_set):
        """A segment's patches are listed as the strips lie, from the top."""
        polygons = [[complex(*point) for point in patch["polygon"]] for patch in self.parts[part]["patches"]]
        seams = []
        for before, after, arrow in zip(polygons, polygons[1:], _arrows(strip_set, False), strict=False):
            start, end = (point for point in before if any(abs(point - other) < NEAR for other in after))
            onward = sum(after) - sum(before)
            seams.append(Seam(start, end, onward / abs(onward) * arrow.toward.imag))
        return seams
