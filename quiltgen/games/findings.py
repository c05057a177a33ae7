"""What the checks of a layout report."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from quiltgen.model.options import Game
from quiltgen.model.pattern import Pattern, Source
from quiltgen.model.quilt import Quilt
from quiltgen.model.spots import Spot
from quiltgen.model.words import listing

SMALLEST_TOKEN = 12.0
_MOST_NAMED = 6


class Level(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Finding:
    level: Level
    code: str
    game: Game
    message: str
    player: str | None = None
    cells: tuple[Spot, ...] = ()
    fix: tuple[Spot, ...] = ()
    fix_color: str | None = None

    def to_json(self, source: Source) -> dict[str, object]:
        data: dict[str, object] = {
            "level": self.level.value,
            "code": self.code,
            "game": self.game.value,
            "player": self.player,
            "cells": [spot.name for spot in self.cells],
            "fix": [spot.name for spot in self.fix],
            "fix_color": self.fix_color,
            "message": self.message,
        }
        for key, spots in (("sheet_cells", self.cells), ("sheet_fix", self.fix)):
            if (own := tuple(map(source.own_spot, spots))) != spots:
                data[key] = [spot.name for spot in own]
        return data


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.level is Level.ERROR for finding in findings)


def named(pattern: Pattern, spots: Iterable[Spot]) -> str:
    """Spots as the user's own file names them."""
    names = [pattern.own_name(spot) for spot in spots]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return listing(names)


def no_lattice(game: Game) -> Finding:
    message = (
        "The center is no plain grid of equal squares, so it has no spots to play on. "
        "A board has no larger blocks and no sashing, and does not stand on point."
    )
    return Finding(Level.ERROR, "grid-size", game, message)


def small_spots(quilt: Quilt, game: Game, room: float) -> list[Finding]:
    if room >= SMALLEST_TOKEN - 1e-6:
        return []
    message = (
        f"At {quilt.size.label} the smallest spot has room for a token of only {int(room * 10) / 10:g} mm, "
        f"and one under {SMALLEST_TOKEN:g} mm is hard to pick up. Choose a larger size."
    )
    return [Finding(Level.WARNING, "small-spots", game, message)]
