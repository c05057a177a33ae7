"""Serving the studio, on this computer only."""

import signal
import socket
import threading
import webbrowser

import uvicorn

from quiltgen.model.errors import InputError
from quiltgen.model.quilt import Quilt
from quiltgen.studio.routes import application

_LOOPBACK = "127.0.0.1"
# The browser keeps work by port, so the next ports are tried first: they come out the same next time.
_NEXT_PORTS = 10


def listen(port: int) -> socket.socket:
    cause = ""
    for attempt in (*range(port, min(port + _NEXT_PORTS, 65536)), 0):
        try:
            return socket.create_server((_LOOPBACK, attempt))
        except OSError as error:
            cause = str(error.strerror)
    raise InputError(f"the studio finds no port to listen on ({cause}). Check the firewall, or try another --port.")


def serve(listener: socket.socket, quilt: Quilt, chosen: bool, open_at: str | None) -> None:
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)  # a tab closed during a download must not end the studio
    app = application(quilt, chosen, listener.getsockname()[1])
    config = uvicorn.Config(app, log_level="warning", ws="none", lifespan="off", timeout_graceful_shutdown=2)
    if open_at:
        threading.Thread(target=webbrowser.open, args=(open_at,), daemon=True).start()
    uvicorn.Server(config).run([listener])
