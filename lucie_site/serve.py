"""A plain static server, for this computer only."""

import errno
import os
import tempfile
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from lucie_site.site import build


class Handler(SimpleHTTPRequestHandler):
    # Some systems' own tables get these wrong, and browsers are strict about them.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a page that closed in mid-download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # where it would let two servers share a port
    request_queue_size = 128


def listen(folder: Path, port: int) -> Server:
    """A busy port is an error, not a reason to take another: saved games belong to the address."""
    try:
        return Server(("127.0.0.1", port), partial(Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        busy = getattr(error, "errno", None) == errno.EADDRINUSE
        problem = "is already in use" if busy else f"cannot be used ({error})"
        raise OSError(f"Port {port} {problem}. Choose another with --port.") from None


def serve(server: Server, open_browser: bool) -> None:
    address = f"http://127.0.0.1:{server.server_port}/"
    with server, suppress(KeyboardInterrupt):
        print(f"Lucie is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # A browser in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def play(port: int, open_browser: bool) -> None:
    with (
        tempfile.TemporaryDirectory(prefix="lucie-") as folder,
        listen(Path(folder), port) as server,
    ):
        build(Path(folder))
        serve(server, open_browser)
