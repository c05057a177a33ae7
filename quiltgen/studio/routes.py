"""The studio's routes: each parses a request, calls the API and reports."""

import json
import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from quiltgen.api.studio import design, downloads
from quiltgen.api.studio.quiz import quiz_turn
from quiltgen.api.studio.race import race_turn
from quiltgen.games.record import Json, Record
from quiltgen.model import limits
from quiltgen.model.errors import InputError, QuiltgenError
from quiltgen.model.quilt import Quilt
from quiltgen.studio.guard import OwnPageOnly

_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_JOBS: dict[str, Callable[[Record], Json]] = {
    "show": design.show,
    "shipped": design.open_shipped,
    "generate": design.open_generated,
    "edit": design.edit,
    "fabric": downloads.fabric_needed,
    "race": race_turn,
    "quiz": quiz_turn,
}

Endpoint = Callable[[Request], Awaitable[Response]]


def application(quilt: Quilt, chosen: bool, port: int) -> Starlette:
    """`chosen` says that the user asked for this quilt, which then opens over the work left in the browser."""
    start = {**design.choices(), "design": design.opened(quilt), "chosen": chosen, "launch": secrets.token_hex(8)}
    routes = [
        Route("/api/start", _fixed(json.dumps(start).encode(), "application/json")),
        Route("/api/upload", _upload, methods=["POST"]),
        Route("/api/download", _download, methods=["POST"]),
        *(Route(f"/api/{name}", _job(job), methods=["POST"]) for name, job in _JOBS.items()),
    ]
    # Every file has a route of its own, so no path in a request ever reaches the disk.
    for file in (Path(__file__).parent / "static").iterdir():
        if file.suffix in _MEDIA_TYPES:
            address = "/" if file.name == "index.html" else f"/{file.name}"
            routes.append(Route(address, _fixed(file.read_bytes(), _MEDIA_TYPES[file.suffix])))
    return Starlette(
        routes=routes, middleware=[Middleware(OwnPageOnly, port=port)], exception_handlers={QuiltgenError: _refusal}
    )


def _json(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")


def _refusal(_request: Request, error: Exception) -> Response:
    return _json({"error": str(error)}, 400 if isinstance(error, InputError) else 422)


def _fixed(data: bytes, media_type: str) -> Endpoint:
    async def endpoint(_request: Request) -> Response:
        return Response(data, media_type=media_type)

    return endpoint


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        limits.check_file_size(len(body))
    return bytes(body)


async def _values(request: Request) -> Record:
    try:
        return Record.of(json.loads(await _body(request)), keys=())
    except (ValueError, RecursionError):
        raise InputError("the request is not JSON. Reload the page.") from None


def _job(job: Callable[[Record], Json]) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        return _json(await run_in_threadpool(job, await _values(request)))

    return endpoint


async def _upload(request: Request) -> Response:
    return _json(await run_in_threadpool(design.open_file, await _body(request), request.query_params.get("name", "")))


async def _download(request: Request) -> Response:
    name, document = await run_in_threadpool(downloads.download, await _values(request))
    about = {"name": name, "summary": document.summary, "warnings": document.warnings[:5]}
    return Response(document.data, headers={"X-Document": quote(json.dumps(about))})
