"""The Play tab's routes."""

from pathlib import Path

from starlette.routing import Route

from quiltgen.api.play.quiz import quiz_turn
from quiltgen.api.play.race import race_turn
from quiltgen.studio.http import file_routes, job_route


def play_routes() -> list[Route]:
    return [
        job_route("/api/race", race_turn),
        job_route("/api/quiz", quiz_turn),
        *file_routes(Path(__file__).parent / "static", "/play/"),
    ]
