"""The studio's routes: each parses a request, calls the API and reports."""

import json
import secrets
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from quiltgen.api.studio import design, downloads
from quiltgen.model.errors import InputError, QuiltgenError
from quiltgen.model.quilt import Quilt
from quiltgen.studio.guard import OwnPageOnly
from quiltgen.studio.http import Job, file_routes, fixed, job_route, json_response, read_body, read_values
from quiltgen.studio.play.routes import play_routes

_JOBS: dict[str, Job] = {
    "show": design.show,
    "shipped": design.open_shipped,
    "generate": design.open_generated,
    "edit": design.edit,
    "fabric": downloads.fabric_needed,
}


def application(quilt: Quilt, chosen: bool, port: int) -> Starlette:
    """`chosen` says that the user asked for this quilt, which then opens over the work left in the browser."""
    start = {**design.choices(), "design": design.opened(quilt), "chosen": chosen, "launch": secrets.token_hex(8)}
    routes = [
        Route("/api/start", fixed(json.dumps(start).encode(), "application/json")),
        Route("/api/upload", _upload, methods=["POST"]),
        Route("/api/download", _download, methods=["POST"]),
        *(job_route(f"/api/{name}", job) for name, job in _JOBS.items()),
        *file_routes(Path(__file__).parent / "static"),
        *play_routes(),
    ]
    return Starlette(
        routes=routes, middleware=[Middleware(OwnPageOnly, port=port)], exception_handlers={QuiltgenError: _refusal}
    )


def _refusal(_request: Request, error: Exception) -> Response:
    return json_response({"error": str(error)}, 400 if isinstance(error, InputError) else 422)


async def _upload(request: Request) -> Response:
    return json_response(
        await run_in_threadpool(design.open_file, await read_body(request), request.query_params.get("name", ""))
    )


async def _download(request: Request) -> Response:
    name, document = await run_in_threadpool(downloads.download, await read_values(request))
    about = {"name": name, "summary": document.summary, "warnings": document.warnings[:5]}
    return Response(document.data, headers={"X-Document": quote(json.dumps(about))})
