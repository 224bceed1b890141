"""The page, in its two editions: hosted beside its files, and with everything inside it."""

import base64
import gzip
import html
import json
import re
from string import Template
from typing import Any

from lucie_site import APP
from lucie_site.cache import remembered
from lucie_site.files import Files, integrity

_TYPES = {"svg": "image/svg+xml", "woff2": "font/woff2", "js": "text/javascript"}
_POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'"


def part(name: str) -> str:
    return (APP / "parts" / f"{name}.html").read_text(encoding="utf-8")


def hosted(build: dict[str, Any], app: Files) -> str:
    folder = build["version"]
    head = [
        f"<script data-hosted>{app['launch.js'].decode()}</script>",
        f'<link rel="stylesheet" href="{folder}/style.css">',
        f'<link rel="modulepreload" href="{folder}/main.js">',
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="icon" href="icons/icon.svg">',
        '<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">',
    ]
    policy = (
        f"{_POLICY}; script-src 'self' 'wasm-unsafe-eval' {_hashes(app)}; style-src 'self'; "
        "img-src 'self' data:; font-src 'self'; connect-src 'self'; worker-src 'self'; "
        "manifest-src 'self'"
    )
    scripts = _scripts(f"{folder}/main.js", app)
    return _page(build, policy, "\n".join(head), scripts, part("hosted-links"))


def single_file(build: dict[str, Any], app: Files, engine: Files, licences: str) -> str:
    """From a disk, browsers load no module and fetch no file, so each becomes part of the page."""
    style = _unmapped(app["style.css"]).decode()
    style = re.sub(r"(?<=url\()[\w.-]+(?=\))", lambda name: _data(name[0], app[name[0]]), style)
    icon = _data("icon.svg", (APP / "icons" / "icon.svg").read_bytes())
    head = "".join(
        f'<script type="application/json" id="{name}">{data.decode()}</script>'
        for name, data in app.items()
        if name.startswith("language-")
    )
    head += f"<script>{app['launch.js'].decode()}</script>"
    head += f'<style>{style}</style><link rel="icon" href="{icon}">'
    scripts = []
    for role, data in (engine | {"worker": _unmapped(engine["worker"])}).items():
        packed = _packed({role: data})[role].decode()
        scripts.append(f'<script type="text/plain" data-file="{role}">{packed}</script>')
    policy = (
        f"{_POLICY}; script-src data: 'wasm-unsafe-eval' {_hashes(app)}; "
        f"style-src '{integrity(style.encode())}'; img-src data:; font-src data:; worker-src blob:"
    )
    links = Template(part("licences")).substitute(licences=html.escape(licences))
    scripts.append(_scripts(_data("main.js", _unmapped(app["main.js"])), app))
    return _page(build, policy, head, "\n".join(scripts), links)


@remembered
def _packed(files: Files) -> Files:
    return {name: base64.b64encode(gzip.compress(data, 6, mtime=0)) for name, data in files.items()}


def _unmapped(code: bytes) -> bytes:
    """Without its last line, which names a source map that the single file does not carry."""
    return re.sub(rb"/[/*]# sourceMappingURL=.*\n", b"", code)


def _scripts(main: str, app: Files) -> str:
    """The page's script waits in a template until rescue.js has found that it can run."""
    rescue = app["rescue.js"].decode()
    waiting = f'<template id="script"><script type="module" src="{main}"></script></template>'
    return f"{waiting}<script>{rescue}</script>"


def _page(build: dict[str, Any], policy: str, head: str, scripts: str, links: str) -> str:
    def filled(text: str, **parts: str) -> str:
        bare = re.sub(r"(?m)^ +", "", re.sub(r"<!-- (\$\w+) -->", r"\1", text))
        return Template(bare).substitute(parts)

    about = json.dumps(build).replace("<", "\\u003c")
    return filled(
        (APP / "index.html").read_text(encoding="utf-8"),
        policy=policy,
        url=html.escape(build["url"]),
        head=f'<script type="application/json" id="build">{about}</script>\n{head}',
        icons=filled(part("icons")),
        dialogs=filled(part("dialogs")),
        help=filled(part("help"), links=links),
        scripts=scripts,
    )


def _data(name: str, data: bytes) -> str:
    return f"data:{_TYPES[name.rpartition('.')[2]]};base64,{base64.b64encode(data).decode()}"


def _hashes(app: Files) -> str:
    """Of the two scripts that are written into the page."""
    return " ".join(f"'{integrity(app[name])}'" for name in ("launch.js", "rescue.js"))
