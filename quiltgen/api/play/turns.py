"""One request during a game: a move, a hint, or a step back or forward."""

from dataclasses import replace

from quiltgen.api.play.match import Match, Moment
from quiltgen.api.play.quiz import QuizScene
from quiltgen.api.play.race import RaceScene
from quiltgen.api.play.scene import Scene
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.options import Game
from quiltgen.model.words import capitalized, counted, listing


def scene_of(match: Match) -> Scene:
    return RaceScene(match) if match.record.game is Game.RACE else QuizScene(match)


def turn(request: JsonObject) -> Json:
    """The request's `match` after its `action`, and the view of it. With no action, only the view."""
    scene, hint = scene_of(Match.from_json(request.values.get("match"))), None
    match, action = scene.match, request.optional_text("action")
    if action == "back":
        match = match.showing(_earlier(scene) or match.now)
    elif action == "forward":
        match = match.showing(_later(scene))
    elif action == "review":
        match = replace(match, reviewing=True).showing(Moment(max(0, request.number("turns"))))
    elif action == "resume":
        match = match.continued() if match.shown else replace(match, reviewing=False)
    elif action == "hint":
        hint = scene.hint()
    elif action:
        match = scene.act(action, request)
    return answer(scene if match is scene.match else scene_of(match)) | {"hint": hint}


def answer(scene: Scene) -> Json:
    match, view = scene.match, scene.view()
    played = counted(len(match.turns), "turn")
    view |= {
        "game": match.record.game.value,
        "title": title_of(match.record.game, [row["color"] for row in view["players"]]),
        "summary": f"{view['headline']} ({played})" if view["turn"] is None else f"{played} played",
        "turns_shown": match.now.turns,
        "turns_played": len(match.turns),
        "can_go_back": _earlier(scene) is not None,
        "can_go_forward": match.shown is not None,
    }
    return {"match": match.to_json(), "view": view}


def title_of(game: Game, players: list[str]) -> str:
    return f"{game.full_name}: {listing(map(capitalized, players))}"


def _stops(scene: Scene) -> list[Moment]:
    """Taking back skips what the bots did, and stops where a person can do something else."""
    match = scene.match
    has_people = any(map(match.is_person, match.record.texts("players")))
    if match.reviewing or not has_people:
        return [Moment(count) for count in range(len(match.turns) + 1)]
    return scene.decisions()


def _earlier(scene: Scene) -> Moment | None:
    return max((stop for stop in _stops(scene) if stop < scene.match.now), default=None)


def _later(scene: Scene) -> Moment:
    return min((stop for stop in _stops(scene) if stop > scene.match.now), default=scene.match.latest)
