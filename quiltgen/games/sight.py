"""How colors look, to normal sight and to color-blind players."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from quiltgen.games.findings import Finding, Level
from quiltgen.model.colors import Fabric, from_channels
from quiltgen.model.options import Game
from quiltgen.model.pattern import Pattern
from quiltgen.model.words import capitalized, listing

if TYPE_CHECKING:
    from coloraide import Color

COLOR_BLINDNESS = ("deutan", "protan", "tritan")
# In DIN99o, where 1 is just visible side by side. Patches lie apart, in whatever light there is.
LEAST_DISTANCE = 8.0
_MOST_NAMED = 3


@cache
def _color_type() -> "type[Color]":
    from coloraide import Color
    from coloraide.spaces.din99o import DIN99o

    class WithDin99o(Color):
        pass

    WithDin99o.register(DIN99o())
    return WithDin99o


@lru_cache(maxsize=4096)
def as_seen(shade: str, vision: str) -> str:
    seen = _color_type()(shade).filter(vision)
    return from_channels(*seen.convert("srgb").coords())


@lru_cache(maxsize=4096)
def _coordinates(shade: str) -> tuple[float, ...]:
    return tuple(_color_type()(shade).convert("din99o").coords())


def distance(shade: str, other: str) -> float:
    return math.dist(_coordinates(shade), _coordinates(other))


def look_alikes(pattern: Pattern, game: Game, pairs: Iterable[tuple[Fabric, Fabric]]) -> list[Finding]:
    """One warning for each two colors too close for anyone, and one note for all the color-blind cases."""
    alike: dict[frozenset[str], tuple[Fabric, Fabric]] = {}
    confusable: dict[frozenset[str], tuple[Fabric, Fabric]] = {}
    for pair in sorted(pairs, key=lambda pair: pair[0].light + pair[1].light):
        colors = frozenset(fabric.color for fabric in pair)
        if len(colors) == 1:
            continue
        one, other = map(pattern.shade, pair)
        if distance(one, other) < LEAST_DISTANCE:
            alike.setdefault(colors, pair)
        elif any(distance(as_seen(one, v), as_seen(other, v)) < LEAST_DISTANCE for v in COLOR_BLINDNESS):
            confusable.setdefault(colors, pair)
    findings = []
    for first, second in alike.values():
        message = (
            f"{capitalized(first.label)} and {second.label} look almost the same, and players must tell them "
            "apart. Choose a clearly different shade for one."
        )
        findings.append(Finding(Level.WARNING, "look-alike", game, message))
    cases = [f"{a.label} with {b.label}" for colors, (a, b) in confusable.items() if colors not in alike]
    if len(cases) > _MOST_NAMED + 1:
        cases[_MOST_NAMED:] = [f"{len(cases) - _MOST_NAMED} more pairs"]
    if cases:
        message = f"Color-blind players may confuse {listing(cases)}. Print the board with symbols for them."
        findings.append(Finding(Level.NOTE, "look-alike", game, message))
    return findings
