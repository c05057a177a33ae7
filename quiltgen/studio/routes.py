"""The studio's routes: each parses a request, calls the API and reports."""

import json
import secrets
import threading
from functools import cache
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from quiltgen.api.studio import downloads, edits, figures, opening
from quiltgen.api.studio.designs import Designs, shipped_thumbnail
from quiltgen.api.studio.edits.colors import suggest_color
from quiltgen.api.studio.messages import for_page
from quiltgen.model.errors import InputError, QuiltgenError
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.quilt import Quilt
from quiltgen.studio.guard import OwnPageOnly
from quiltgen.studio.http import Job, file_routes, job_route, json_response, read_body, read_values
from quiltgen.studio.play.routes import play_routes

_MOST_WARNINGS = 5  # they travel in a header


def application(quilt: Quilt, chosen: bool, port: int, designs: Designs) -> Starlette:
    """`chosen` says that the user asked for this quilt, which then opens in place of her last design."""

    launch = secrets.token_hex(8)

    @cache
    def first_answer() -> Json:
        offers = {**opening.choices(), "options": downloads.offered_options()}
        return {**offers, "design": opening.opened(quilt), "chosen": chosen, "launch": launch}

    def prepare_gallery() -> None:
        for name in first_answer()["patterns"]:
            shipped_thumbnail(name)

    threading.Thread(target=prepare_gallery, daemon=True).start()  # while the browser starts

    def start(_request: Request) -> Response:
        return json_response(first_answer())

    def thumbnail(request: Request) -> Response:
        data, media_type = designs.thumbnail(JsonObject.of(request.query_params))
        return Response(data, media_type=media_type)

    jobs: dict[str, Job] = {
        "show": opening.show,
        "shipped": opening.open_shipped,
        "generate": opening.open_generated,
        "blank": opening.open_blank,
        "block": opening.open_block,
        "edit": edits.edit,
        "color": suggest_color,
        "fabric": figures.figures,
        "option": downloads.checked_option,
        "carry-over": opening.carry_over,
        "designs/list": designs.listed,
        "designs/open": designs.open,
        "designs/save": designs.save,
        "designs/copy": designs.copy,
        "designs/rename": designs.rename,
        "designs/delete": designs.delete,
        "designs/restore": designs.restore,
    }
    routes = [
        Route("/api/start", start),
        Route("/api/thumbnail", thumbnail),
        Route("/api/upload", _upload, methods=["POST"]),
        Route("/api/download", _download, methods=["POST"]),
        *(job_route(f"/api/{name}", job) for name, job in jobs.items()),
        *file_routes(Path(__file__).parent / "static"),
        *play_routes(),
    ]
    return Starlette(
        routes=routes, middleware=[Middleware(OwnPageOnly, port=port)], exception_handlers={QuiltgenError: _refusal}
    )


def _refusal(_request: Request, error: Exception) -> Response:
    assert isinstance(error, QuiltgenError)
    return json_response({"error": for_page(error.message)}, 400 if isinstance(error, InputError) else 422)


async def _upload(request: Request) -> Response:
    data, values = await read_body(request, opening.MAX_UPLOAD_BYTES), JsonObject.of(request.query_params)
    return json_response(await run_in_threadpool(opening.open_file, data, values.optional_text("name") or "", values))


async def _download(request: Request) -> Response:
    name, document = await run_in_threadpool(downloads.download, await read_values(request))
    warnings = [for_page(warning) for warning in document.warnings[:_MOST_WARNINGS]]
    about = {"name": name, "summary": document.summary, "warnings": warnings}
    return Response(document.data, headers={"X-Document": quote(json.dumps(about))})
