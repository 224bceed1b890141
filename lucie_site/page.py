"""The page, in its two editions: hosted beside its files, and with everything inside it."""

import base64
import gzip
import html
import json
import re
from string import Template
from typing import Any

from lucie_site import APP
from lucie_site.files import Files, integrity

_TYPES = {"svg": "image/svg+xml", "woff2": "font/woff2", "js": "text/javascript"}
_POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'"


def part(name: str) -> str:
    return (APP / "parts" / f"{name}.html").read_text(encoding="utf-8")


def hosted(build: dict[str, Any], app: Files) -> str:
    folder = build["version"]
    modules = [name for name in app if name.endswith(".js") and name != "worker.js"]
    head = [
        f"<script data-hosted>{_inline('engine/launch')}</script>",
        f'<link rel="stylesheet" href="{folder}/style.css">',
        *(f'<link rel="modulepreload" href="{folder}/{name}">' for name in modules),
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="icon" href="icons/icon.svg">',
        '<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">',
    ]
    policy = (
        f"{_POLICY}; script-src 'self' 'wasm-unsafe-eval' {_inline_hashes()}; style-src 'self'; "
        "img-src 'self' data:; font-src 'self'; connect-src 'self'; worker-src 'self'; "
        "manifest-src 'self'"
    )
    scripts = f'{_rescue()}<script type="module" src="{folder}/main.js"></script>'
    links = (
        '<p class="links"><a href="lucie.html" download>Download Lucie as one file</a>'
        '<a href="licences.txt" target="_blank">Licences</a></p>'
        '<p id="download-status" role="status"></p>'
    )
    return _page(build, policy, "\n".join(head), scripts, links)


def single_file(build: dict[str, Any], app: Files, engine: Files, licences: str) -> str:
    """From a disk, browsers load no module and fetch no file, so each becomes part of the page."""
    style = re.sub(
        r'url\("([\w.]+)"\)', lambda m: f"url({_data(m[1], app[m[1]])})", app["style.css"].decode()
    )
    icon = _data("icon.svg", (APP / "icons" / "icon.svg").read_bytes())
    head = f"<script>{_inline('engine/launch')}</script>"
    head += f'<style>{style}</style><link rel="icon" href="{icon}">'
    scripts = [
        f'<script type="text/plain" data-file="{role}">'
        f"{base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()}</script>"
        for role, data in engine.items()
    ]
    policy = (
        f"{_POLICY}; script-src data: 'wasm-unsafe-eval' {_inline_hashes()}; "
        f"style-src {_hash(style)}; img-src data:; font-src data:; worker-src blob:"
    )
    links = f"<details><summary>Licences</summary><pre>{html.escape(licences)}</pre></details>"
    main = _data("main.js", app["main.js"])
    scripts.append(f'{_rescue()}<script type="module" src="{main}"></script>')
    return _page(build, policy, head, "\n".join(scripts), links)


def _inline(name: str) -> str:
    return (APP / "js" / f"{name}.js").read_text(encoding="utf-8")


def _inline_hashes() -> str:
    return " ".join(_hash(_inline(name)) for name in ("engine/launch", "rescue"))


def _rescue() -> str:
    return f"<script>{_inline('rescue')}</script>"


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


def _hash(text: str) -> str:
    return f"'{integrity(text.encode())}'"
