"""The Play tab's routes."""

from pathlib import Path

from starlette.routing import Route

from quiltgen.api.play import first_release, offers, opening, picture, turns
from quiltgen.studio.http import file_routes, job_route


def play_routes() -> list[Route]:
    return [
        job_route("/api/play/offers", offers.offers),
        job_route("/api/play/board", picture.board_picture),
        job_route("/api/play/turn", turns.turn),
        job_route("/api/play/records", opening.list_records),
        job_route("/api/play/open", opening.open_record),
        job_route("/api/race", first_release.race_turn),
        job_route("/api/quiz", first_release.quiz_turn),
        *file_routes(Path(__file__).parent / "static", "/play/"),
    ]
