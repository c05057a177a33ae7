"""What the page is told of a game, in the parts that both games share."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from quiltgen.api.play.match import Match, Moment
from quiltgen.api.playing import ROUND_LIMIT
from quiltgen.games.places import place_taken
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.words import capitalized


class Scene(Protocol):
    """A match at the moment that it shows, as one of the two games plays it."""

    match: Match

    def decisions(self) -> list[Moment]:
        """Every moment of the match at which a person had to decide, in order."""

    def act(self, action: str, request: JsonObject) -> Match: ...

    def hint(self) -> Json: ...

    def view(self) -> Json: ...


class Ranking(NamedTuple):
    """By color."""

    players: Sequence[str]
    turn: str | None
    places: Sequence[str]
    out: Sequence[str]
    rounds: int


def log_entry(color: str | None, text: str) -> Json:
    """Without a color, it is an announcement."""
    return {"color": color, "text": text}


def notice(level: str, text: str) -> Json:
    return {"level": level, "text": text}


def common_view(match: Match, ranking: Ranking) -> Json:
    players, turn, places, out, rounds = ranking
    people_left = [color for color in players if match.is_person(color) and color not in (*places, *out)]
    if turn is None:
        waits_for, headline = "nobody", place_taken(capitalized(places[0]), 0)
    elif match.reviewing:
        waits_for, headline = "nobody", f"{capitalized(turn)}'s turn"
    elif match.is_person(turn):
        waits_for, headline = "person", f"Your turn, {capitalized(turn)}"
    elif rounds >= ROUND_LIMIT and not people_left:
        waits_for, headline = "nobody", "The bots cannot finish this game"
    else:
        waits_for, headline = "go-ahead" if match.shown else "bot", f"{capitalized(turn)}'s turn"
    taken = [place_taken(capitalized(color), place) for place, color in enumerate(places)]
    results = [*taken, "The others play on for places."] if turn and taken else taken[1:]
    return {
        "headline": headline,
        "leading": turn or places[0],
        "turn": turn,
        "waits_for": waits_for,
        "notices": [notice("good", " ".join(results))] if results else [],
    }


def player_row(match: Match, color: str, progress: str, news: str) -> Json:
    return {
        "color": color,
        "name": capitalized(color),
        "is_bot": not match.is_person(color),
        "progress": progress,
        "news": news,
    }
