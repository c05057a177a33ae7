"""Serving the studio, on this computer only."""

import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

import uvicorn
from platformdirs import user_documents_path

from quiltgen.api.studio.designs import Designs
from quiltgen.api.studio.dispatch import Studio
from quiltgen.model.errors import InputError
from quiltgen.model.quilt import Quilt
from quiltgen.studio.routes import application

_LOOPBACK = "127.0.0.1"
# The browser keeps games and undo steps by port, so the next ports are tried first: they are the same next time.
_NEXT_PORTS = 10
_THREAD_TURN = 0.0005  # seconds; by default, a short job would wait 5 ms for a long one at each read or write


def listen(port: int) -> socket.socket:
    cause = ""
    for attempt in (*range(port, min(port + _NEXT_PORTS, 65536)), 0):
        try:
            return socket.create_server((_LOOPBACK, attempt))
        except OSError as error:
            cause = str(error.strerror)
    raise InputError(f"the studio finds no port to listen on ({cause}). Check the firewall, or try another --port.")


def designs_folder(given: Path | None) -> Path:
    """Return the folder of designs, which is made only when the first design is saved."""
    named = given or os.environ.get("QUILTGEN_FOLDER")
    return (Path(named).expanduser() if named else user_documents_path() / "quiltgen").absolute()


def serve(
    listener: socket.socket,
    quilt: Quilt,
    chosen: bool,
    open_at: str | None,
    folder: Path,
    inputs: Sequence[Path],
) -> None:
    """Serve until Ctrl-C. `inputs` are the files named on the command line, which the studio never writes over."""
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)  # a tab closed during a download must not end the studio
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each short answer waits 40 ms for more
    sys.setswitchinterval(_THREAD_TURN)
    studio = Studio(quilt, chosen, Designs(folder, list(inputs)))
    threading.Thread(target=studio.prepare_gallery, daemon=True).start()  # while the browser starts
    app = application(studio, listener.getsockname()[1], lambda: server.should_exit)
    config = uvicorn.Config(app, log_level="warning", ws="none", lifespan="off", timeout_graceful_shutdown=2)
    server: uvicorn.Server = uvicorn.Server(config)
    if open_at:
        threading.Thread(target=webbrowser.open, args=(open_at,), daemon=True).start()
    server.run([listener])
