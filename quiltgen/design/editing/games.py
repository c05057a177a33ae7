"""Claiming games, and what comes and goes with them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from quiltgen.formats.shipped import shipped_names, shipped_pattern
from quiltgen.games.quiz.tracks import read_tracks
from quiltgen.model.lengths import Length, Size
from quiltgen.model.options import Game
from quiltgen.model.pattern import SIDES, Circle, Pattern
from quiltgen.model.quilt import Quilt
from quiltgen.model.sizing import measure


def with_games(pattern: Pattern, claimed: Iterable[Game]) -> Pattern:
    """The circles are the dice game's, and a description that quiltgen wrote speaks of the games as they were."""
    games = tuple(game for game in Game if game in set(claimed))
    if games == pattern.games:
        return pattern
    if not (pattern.size or pattern.cell or pattern.widths):
        size = measure(pattern)  # with no size of its own, a pattern's size depends on whether it is a board
        pattern = replace(pattern, size=Size(Length(size.width, size.system)))
    had_quiz = Game.QUIZ in pattern.games
    pattern = replace(pattern, games=games, description="" if _describes_games(pattern) else pattern.description)
    if had_quiz and Game.QUIZ not in games:
        return _with_circles(pattern, ())
    if Game.QUIZ in games and pattern.game_border and not pattern.game_border.circles:
        boards = (_with_circles(pattern, circles) for circles in _possible_circles(pattern))
        return next((board for board in boards if len(read_tracks(Quilt.of(board)).tracks) == len(SIDES)), pattern)
    return pattern


def _describes_games(pattern: Pattern) -> bool:
    boards = (board for board in map(shipped_pattern, shipped_names()) if board.games)
    return "game" in pattern.description and pattern.description in {board.description for board in boards}


def _with_circles(pattern: Pattern, circles: tuple[Circle, ...]) -> Pattern:
    borders = (replace(b, circles=circles) if b is pattern.game_border else b for b in pattern.borders)
    return replace(pattern, borders=tuple(borders))


def _possible_circles(pattern: Pattern) -> Iterator[tuple[Circle, ...]]:
    """Beside the middle of each side, to its left or its right, in the cornerstones' colors in any turn."""
    stones = pattern.game_border.cornerstones if pattern.game_border else ()
    column, row = pattern.columns // 2, pattern.rows // 2
    if not (column and row):
        return
    for places in ((column, row, column - 1, row - 1), (column - 1, row - 1, column, row)):
        for turns in range(len(stones)):
            yield tuple(map(Circle, SIDES, places, stones[turns:] + stones[:turns]))
