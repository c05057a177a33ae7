"""New layouts from a seed.

One eighth of the board is drawn and mirrored, so colored and neutral patches lie symmetrically and form
no hooked cross. That quarter is then turned three times, each color giving way to the next player's,
which makes the board fair.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from quiltgen.design.motifs import MOTIFS, Motif, Part, Sketch, Tone, choose_bands, sketch
from quiltgen.design.palettes import Palette
from quiltgen.games.findings import Level
from quiltgen.games.quiz.tracks import SMALLEST_GRID
from quiltgen.games.race.fields import LARGEST_GRID
from quiltgen.games.verdict import judge
from quiltgen.model.blocks import Grid, Placement
from quiltgen.model.cells import KINDS
from quiltgen.model.colors import Fabric
from quiltgen.model.errors import InputError
from quiltgen.model.lengths import Length, Size, System
from quiltgen.model.options import Game
from quiltgen.model.pattern import SIDES, Border, Circle, Pattern
from quiltgen.model.quilt import Quilt
from quiltgen.model.sizing import BOARD_SIZE
from quiltgen.model.spots import Spot

_ATTEMPTS = 200
_RAILS = 3
_SMALLEST_RACE = 12
_CELL = Size(Length(32.5, System.METRIC))

_DARK, _LIGHT = Tone(Part.OWN_CORNER), Tone(Part.OWN_CORNER, light=True)
_SIDE_DARK, _SIDE_LIGHT = Tone(Part.SIDE), Tone(Part.SIDE, light=True)


def _plain(*tones: Tone) -> list[Sketch]:
    return [Sketch("", (tone,)) for tone in tones]


# The cells of a corner field above its diagonal: B1, C1, C2.
_CORNER_FIELDS = (
    _plain(_LIGHT, _DARK, _LIGHT),
    _plain(_LIGHT, _LIGHT, _LIGHT),
    [*_plain(_LIGHT), Sketch("/", (_DARK, _LIGHT)), *_plain(_LIGHT)],
    [Sketch("\\", (_LIGHT, _DARK)), *_plain(_DARK), Sketch("\\", (_LIGHT, _DARK))],
)
# The left half of the top field, row by row.
_SIDE_FIELDS = (
    _plain(_SIDE_DARK, _SIDE_LIGHT, _SIDE_LIGHT, _SIDE_DARK),
    _plain(_SIDE_LIGHT, _SIDE_DARK, _SIDE_DARK, _SIDE_LIGHT),
    _plain(_SIDE_DARK, _SIDE_DARK, _SIDE_LIGHT, _SIDE_LIGHT),
    [
        Sketch("\\", (_SIDE_LIGHT, _SIDE_DARK)),
        *_plain(_SIDE_DARK, _SIDE_LIGHT),
        Sketch("\\", (_SIDE_LIGHT, _SIDE_DARK)),
    ],
)


def generate(
    seed: int, palette: Palette, side: int, games: Sequence[Game], at_size: Callable[[Pattern], Quilt]
) -> Quilt:
    _check_side(side, games)
    chance = Random(seed)
    for attempt in range(_ATTEMPTS):
        # A motif gets several tries, or those that seldom pass would seldom be seen.
        if attempt % 10 == 0:
            motif = chance.choice(MOTIFS)
        pattern = replace(_draw(chance, motif, palette, side, games), name=f"{motif.name} {seed}")
        verdict = judge(at_size(pattern), games)
        if verdict.flawless:
            return verdict.quilt
    fault = next(finding for finding in verdict.findings if finding.level is not Level.NOTE)
    raise InputError(f"no layout with these colors and at this size passes without a warning. {fault.message}")


def _check_side(side: int, games: Sequence[Game]) -> None:
    least = _SMALLEST_RACE if Game.RACE in games else SMALLEST_GRID
    if side % 2:
        reason = "the center needs an even side"
    elif side < least:
        race = "a home could be raided before its tokens can leave" if side == 10 else "the eight fields do not fit"
        reason = race if Game.RACE in games else "the tracks do not fit"
    elif side > LARGEST_GRID:
        reason = "it is too large to play on"
    else:
        return
    raise InputError(
        f"a grid of {side} × {side} cannot work: {reason}. Use an even side from {least} to {LARGEST_GRID}."
    )


def _eighth(chance: Random, motif: Motif, side: int, games: Sequence[Game]) -> dict[Spot, Sketch]:
    half, race = side // 2, Game.RACE in games
    bands = choose_bands(chance, has_sides=race)
    spots = (Spot(row, column) for column in range(half) for row in range(column + 1))
    cells = {spot: sketch(motif, bands, half - 1 - spot.row, half - 1 - spot.column) for spot in spots}
    if race:
        cells |= zip((Spot(0, 1), Spot(0, 2), Spot(1, 2)), chance.choice(_CORNER_FIELDS), strict=True)
        field = (Spot(row, column) for row in (0, 1) for column in (half - 2, half - 1))
        cells |= zip(field, chance.choice(_SIDE_FIELDS), strict=True)
    diagonal = [Sketch("@", (_DARK, _LIGHT)), Sketch("/", (_DARK, _LIGHT)), Sketch("/", (_DARK, _LIGHT))]
    if Game.QUIZ in games:
        # Mirrors the rails, which lie right of the middle line.
        beside_rails = chance.choice([Part.OWN_CORNER, Part.NEAR_CORNER, *[Part.SIDE] * race])
        cells |= {spot._replace(column=half - 1): Sketch("", (Tone(beside_rails, True),)) for spot in _rail_spots(side)}
    elif chance.random() < 0.6:
        diagonal = _plain(_DARK, _DARK, _DARK)
    return cells | {Spot(index, index): cell for index, cell in enumerate(diagonal)}


def _rail_spots(side: int) -> list[Spot]:
    return [Spot(side // 2 - 2 - index, side // 2) for index in range(_RAILS)]


def _draw(chance: Random, motif: Motif, palette: Palette, side: int, games: Sequence[Game]) -> Pattern:
    shift = chance.randrange(4)
    corners = [palette.corners[(shift + n) % 4].name for n in range(4)]
    sides = [color.name for color in palette.sides] or corners

    def cell(drawn: Sketch, toward: int) -> Placement:
        """`toward` is 1 in the eighth that touches the top side, and -1 in the one that touches the left."""
        colors = {
            Part.NEUTRAL: palette.neutral.name,
            Part.OWN_CORNER: corners[0],
            Part.NEAR_CORNER: corners[toward],
            Part.FAR_CORNER: corners[2],
            Part.SIDE: sides[min(toward, 0)],
        }
        return KINDS[drawn.sign].of(*(Fabric(colors[tone.part], tone.light) for tone in drawn.tones))

    quarter = {}
    for spot, drawn in _eighth(chance, motif, side, games).items():
        quarter[Spot(spot.column, spot.row)] = cell(drawn, -1).mirrored().turned(-1)
        quarter[spot] = cell(drawn, 1)
    half, own = side // 2, Fabric(corners[0])
    quarter[Spot(half - 1, half - 1)] = KINDS["\\"].of(Fabric(corners[-1], True), own)
    circles: tuple[Circle, ...] = ()
    if Game.QUIZ in games:
        for spot in _rail_spots(side):  # these are the previous corner's, beside the left side
            quarter[spot.turned(side, -1)] = KINDS[">"].of(Fabric(corners[-1]), Fabric(corners[-1], True))
        circles = tuple(Circle(edge, half - (n > 1), Fabric(corners[n])) for n, edge in enumerate(SIDES))
    cells: dict[Spot, Placement] = {}
    for turns in range(4):
        following = {ring[n]: ring[(n + turns) % 4] for ring in (corners, sides) for n in range(4)}
        cells |= {spot.turned(side, turns): c.turned(turns).recolored(following) for spot, c in quarter.items()}
    grid = tuple(tuple(cells[Spot(row, column)] for column in range(side)) for row in range(side))
    colors = (*palette.corners, *palette.sides, palette.neutral)
    colors += () if palette.border.name in (color.name for color in colors) else (palette.border,)
    frame = Fabric(palette.border.name)
    border = Border(frame, None, tuple(map(Fabric, corners)), circles)
    size, cell_size = (BOARD_SIZE, None) if side <= _SMALLEST_RACE else (None, _CELL)
    return Pattern(motif.name, Grid.of(grid), colors, frame, (border,), tuple(games), size, cell_size)
