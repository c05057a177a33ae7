"""An empty quilt to start from, and solids to choose among."""

from collections.abc import Iterable
from typing import NamedTuple

from quiltgen.model.blocks import Grid
from quiltgen.model.cells import plain
from quiltgen.model.colors import NEUTRAL_KEY, Color, Fabric, light_tone
from quiltgen.model.lengths import Length, Size, System
from quiltgen.model.options import Method
from quiltgen.model.pattern import Pattern
from quiltgen.model.vision import distance

_SOLIDS = """
white fdfdfb, cream f7f1e1, sand e2d2b0, tan c4a47c, brown 6b4529, silver c6c8cc, gray 7c8087, charcoal 36373d,
blush f4cdc8, pink ee9ab5, rose cf6680, coral ee7b63, red b92c33, wine 72203a, rust a9492a, black 1b1b1e,
butter f8e7a1, yellow f3cd3c, gold d9a23a, peach f7bd94, orange e9812d, lime b3cb55, olive 77783a, moss 52702f,
mint b7e0c8, sage 93ab8b, green 2c8653, pine 1f4d3a, aqua 8fd5d6, turquoise 2fb1bd, teal 1d7379, slate 54687d,
sky a9cdec, cornflower 6c95d8, blue 2559ad, navy 1f2f58, lavender c7b6e3, violet 8460b5, plum 602f63, magenta b92d7f
"""
SOLIDS = {name: f"#{shade}" for name, shade in map(str.split, _SOLIDS.split(","))}
_FIRST_COLORS = ("cream", "navy", "teal", "sage", "gold", "red", "rose")


class UsualSize(NamedTuple):
    """Width, height, a block and a small square."""

    centimeters: tuple[float, float, float, float]
    inches: tuple[float, float, float, float]

    def lengths(self, system: System) -> list[Length]:
        pairs = zip(self.centimeters, self.inches, strict=True)
        return [Length(round(system.pick(*pair), 6), system) for pair in pairs]


USUAL_SIZES = {
    "Table runner": UsualSize((120, 30, 30, 5), (48, 12, 12, 2)),
    "Wall hanging": UsualSize((90, 90, 30, 5), (36, 36, 12, 2)),
    "Baby": UsualSize((90, 120, 30, 7.5), (36, 48, 12, 3)),
    "Throw": UsualSize((150, 180, 30, 10), (60, 72, 12, 4)),
    "Twin": UsualSize((180, 240, 30, 10), (72, 96, 12, 4)),
    "Full": UsualSize((210, 240, 30, 10), (84, 96, 12, 4)),
    "Queen": UsualSize((240, 270, 30, 10), (96, 108, 12, 4)),
    "King": UsualSize((270, 270, 30, 10), (108, 108, 12, 4)),
}


def blank_pattern(name: str, width: Length, height: Length, place: Size) -> Pattern:
    """As many plain places as come nearest to the size."""
    across = max(1, round(width.mm / place.width.mm))
    down = max(1, round(height.mm / (place.height or place.width).mm))
    ground, binding = (Fabric(name) for name in _FIRST_COLORS[:2])
    palette = tuple(
        Color(color, SOLIDS[color], light_tone(SOLIDS[color]), NEUTRAL_KEY if color == ground.color else "")
        for color in _FIRST_COLORS
    )
    center = Grid.of(((plain(ground),),), across=across, down=down)
    return Pattern(name, center, palette, binding, cell=place, method=Method.QUICK)


def nearest_solids(shade: str) -> list[str]:
    """The names of the solids, that of the most similar first."""
    return sorted(SOLIDS, key=lambda name: distance(shade, SOLIDS[name]))


def missing_shade(palette: Iterable[Color]) -> str:
    """The solid that is least like any of these colors."""
    shades = [color.main for color in palette]
    return max(SOLIDS.values(), key=lambda solid: min(distance(solid, shade) for shade in shades))
