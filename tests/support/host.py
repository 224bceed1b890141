"""A plain static host, with the site under a sub-path as on GitHub Pages."""

import gzip
import mimetypes
import shutil
import subprocess
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from lucie_site.serve import Server

ROOT = Path(__file__).parents[2]
PATH = "/some/repo/"


def build(out, source=ROOT):
    subprocess.run([sys.executable, source / "build.py", "--out", out], check=True)
    return out


def copy_of_sources(folder):
    for name in "app", "locale", "lucie_site":
        shutil.copytree(ROOT / name, folder / name)
    for name in "build.py", "LICENSE":
        shutil.copy(ROOT / name, folder)
    return folder


class Host:
    """`faults` maps the end of a file's name to a function from its bytes to others, or None."""

    def __init__(self, folder, like_pages=False):
        self.folder, self.faults, self.sent, packed = Path(folder), {}, [], {}
        self.redirects = False  # from the folder to its index.html, as some hosts do
        self.moved_to = None  # an address that every request is sent on to
        self.is_open = False  # whether other sites may read its files, as on GitHub Pages
        self.link: tuple[int, float] | None = None  # bits a second for all, and seconds of delay
        host, wire = self, threading.Lock()

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                if host.link:
                    time.sleep(host.link[1])
                folder, mark, query = self.path.partition("?")
                if host.moved_to:
                    return self.redirect(host.moved_to + self.path.removeprefix(PATH))
                if host.redirects and folder == PATH:
                    return self.redirect(f"index.html{mark}{query}")
                name = self.path.partition("?")[0].removeprefix(PATH) or "index.html"
                file = host.folder / name.lstrip("/")
                data = file.read_bytes() if self.path.startswith(PATH) and file.is_file() else None
                for ending, fault in list(host.faults.items()):
                    if name.endswith(ending):
                        data = fault(data)
                with suppress(ConnectionError):
                    if data is None:
                        return self.send_error(404)
                    self.send_response(200)
                    self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
                    if host.is_open:
                        self.send_header("Access-Control-Allow-Origin", "*")
                    if like_pages:
                        self.send_header("Cache-Control", "max-age=600")
                        data = packed[data] = packed.get(data) or gzip.compress(data, 6)
                        self.send_header("Content-Encoding", "gzip")
                    self.send_header("Content-Length", str(len(data)))
                    self.end_headers()
                    host.sent.append((name, len(data)))
                    return self.send_body(data)

            def redirect(self, address):
                self.send_response(302)
                self.send_header("Location", address)
                self.end_headers()

            def do_HEAD(self):
                self.send_response(200)
                self.end_headers()

            def send_body(self, data):
                if not host.link:
                    return self.wfile.write(data)
                for start in range(0, len(data), 8000):
                    with wire:
                        time.sleep(8 * len(data[start : start + 8000]) / host.link[0])
                    self.wfile.write(data[start : start + 8000])
                return None

            def log_message(self, *args):
                pass

        self.server = Server(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        self.url = self.origin + PATH
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def hold(self, ending):
        """Keep a file back until the returned event is set."""
        release = threading.Event()

        def held(data):
            release.wait(60)
            return data

        self.faults[ending] = held
        return release

    def stop(self):
        self.server.shutdown()
        self.server.server_close()
