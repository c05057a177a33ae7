"""Reading requests and writing answers, for all of the studio's routes."""

import json
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from quiltgen.model import limits
from quiltgen.model.errors import InputError
from quiltgen.model.json_object import Json, JsonObject

_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

Endpoint = Callable[[Request], Awaitable[Response]]
Job = Callable[[JsonObject], Json]


def json_response(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")


def fixed(data: bytes, media_type: str) -> Endpoint:
    async def endpoint(_request: Request) -> Response:
        return Response(data, media_type=media_type)

    return endpoint


async def read_body(request: Request, most: int = limits.MAX_FILE_BYTES) -> bytes:
    """Cut off just past `most`, so that whoever reads it refuses it as too large."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk[: max(0, most + 1 - len(body))]
    return bytes(body)


async def read_values(request: Request) -> JsonObject:
    body = await read_body(request)
    limits.check_file_size(len(body))
    try:
        return JsonObject.of(json.loads(body))
    except (ValueError, RecursionError):
        raise InputError("the request is not JSON. Reload the page.") from None


def job_route(address: str, job: Job) -> Route:
    """A route that hands a request's JSON to `job`, and answers with its result."""

    async def endpoint(request: Request) -> Response:
        return json_response(await run_in_threadpool(job, await read_values(request)))

    return Route(address, endpoint, methods=["POST"])


def file_routes(folder: Path, address: str = "/") -> list[Route]:
    """Every file has a route of its own, so no path in a request ever reaches the disk."""
    return [
        Route(
            address + file.relative_to(folder).as_posix().removesuffix("index.html"),
            fixed(file.read_bytes(), media_type),
        )
        for file in folder.rglob("*")
        if (media_type := _MEDIA_TYPES.get(file.suffix))
    ]
