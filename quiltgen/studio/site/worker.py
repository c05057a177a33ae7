"""The Python side of the site's worker. It fetches libraries as they are imported, and hands jobs to `dispatch`."""

import gc
import json
import lzma
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

ARCHIVES = "archives.json"

_FAILED, _UNAVAILABLE = 500, 503
_NO_MEMORY = "that needs more memory than this browser gives. Try a smaller quilt, or a computer."
_OWN_FAULT = "that failed, by quiltgen's own fault. The browser's console has the details."


class _Unreachable(BaseException):
    """A library cannot be fetched. It is no Exception, so that the job's own handlers let it pass."""


class _ArchiveFetcher:
    """An import hook that puts a module's archive in place, and leaves the import itself to Python."""

    def __init__(self, root: Path, download: Callable[[str], Any], unpack: Callable[[bytes], None]) -> None:
        self._download, self._unpack = download, unpack
        self._modules: dict[str, list[str]] = json.loads((root / ARCHIVES).read_bytes())
        self._missing = {module: archive for archive, modules in self._modules.items() for module in modules}

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> None:
        if archive := self._missing.get(name):
            data = self._download(archive)
            if data is None:
                raise _Unreachable
            self._unpack(lzma.decompress(data.to_bytes()))
            for module in self._modules[archive]:
                del self._missing[module]
            sys.path_importer_cache.clear()  # importlib.invalidate_caches would import much more


def fetch_on_import(root: str, download: Callable[[str], Any], unpack: Callable[[bytes], None]) -> None:
    """Have imports fetch what the core lacks. `download` returns an archive, or None if it cannot be fetched."""
    sys.meta_path.insert(0, _ArchiveFetcher(Path(root), download, unpack))


def start(folder: str) -> Callable[[str, Any, str], dict[str, Any]] | None:
    """Start a studio, and return a function from a job's name, its body and its query in JSON to its reply.

    Return None if a library cannot be fetched.
    """
    gc.disable()  # imports make many objects and no garbage
    try:
        from quiltgen.api.studio.in_browser import browser_studio, split_png_order

        studio = browser_studio(Path(folder))
    except _Unreachable:
        return None
    gc.freeze()
    gc.enable()

    def run(job: str, body: Any, query: str) -> dict[str, Any]:
        try:
            reply = studio.dispatch(job, body if isinstance(body, bytes) else body.to_bytes(), json.loads(query))
        except _Unreachable:
            return {"status": _UNAVAILABLE}
        except Exception as error:
            traceback.print_exc()
            message = _NO_MEMORY if isinstance(error, MemoryError) else _OWN_FAULT
            return {"status": _FAILED, "data": json.dumps({"error": message}).encode(), "type": "application/json"}
        data, png = split_png_order(reply.data)
        return {"status": reply.status, "data": data, "type": reply.media_type, "document": reply.document, "png": png}

    return run
