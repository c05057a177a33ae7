"""The games that can be started on a design, and their seats."""

from quiltgen.formats.pattern.writer import write_pattern
from quiltgen.gameplay.boards import default_board, quilt_from_text
from quiltgen.gameplay.findings import Level
from quiltgen.gameplay.screen.lookup import screen_for
from quiltgen.gameplay.verdict import board_for, judge
from quiltgen.model.errors import without_commands
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.options import DEFAULT_GAMES, Game
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import capitalized, counted

_MOST_REASONS = 2  # more would push the Start button off a phone's screen


def offers(request: JsonObject) -> Json:
    """Return every game. One that the design does not support is offered on its shipped board, with the reasons."""
    text = request.text("pattern")
    return {"games": [_offer(text, game) for game in Game]}


def is_meant_for(quilt: Quilt, game: Game) -> bool:
    """Whether a quilt may stand as a game's board. A small board can fit by accident, so it must be claimed."""
    return game in quilt.pattern.games or game in DEFAULT_GAMES


def reasons_against(quilt: Quilt, game: Game) -> list[str]:
    """Return why a game cannot be played on a quilt, or nothing if it can."""
    findings = judge(quilt, [game]).findings
    errors = [without_commands(finding.message) for finding in findings if finding.level is Level.ERROR]
    if not errors and not is_meant_for(quilt, game):
        return [f"“{quilt.pattern.name}” does not claim this game."]
    if len(errors) > _MOST_REASONS + 1:
        errors[_MOST_REASONS:] = [f"There are {counted(len(errors) - _MOST_REASONS, 'more fault')}."]
    return errors


def _offer(text: str, game: Game) -> Json:
    design, screen = quilt_from_text(text), screen_for(game)
    reasons, is_claimed = reasons_against(design, game), game in design.pattern.games
    quilt = default_board(game) if reasons else design
    return {
        "game": game.value,
        "name": game.full_name,
        "about": screen.about,
        "is_claimed": is_claimed,
        "reasons": reasons,
        "advice": _advice(is_claimed, quilt) if reasons else "",
        "board": write_pattern(quilt.pattern) if reasons else text,
        "board_name": quilt.pattern.name,
        "switches": [switch._asdict() for switch in screen.switches],
        "seats": screen.seats(board_for(quilt, game)),
        "seats_note": screen.seats_note,
        "least_players": screen.least_players,
        "bots": list(screen.bots.items()),
        "levels": [[level, capitalized(level)] for level in screen.levels],
    }


def _advice(is_claimed: bool, shipped: Quilt) -> str:
    name = shipped.pattern.name
    if is_claimed:
        return f"The Design tab marks what is at fault. Until it is mended, play on the ready-made board “{name}”."
    return (
        "To have your design checked for this game, tick it under Game in the Design tab. "
        f"Or make the ready-made board “{name}” your own, under My designs."
    )
