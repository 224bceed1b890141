"""Puts the site together."""

import gzip
import json
import sys
from pathlib import Path
from urllib.parse import urlsplit

from lucie_site import APP
from lucie_site.art import art, styles
from lucie_site.bundle import BROWSERS, bundled
from lucie_site.cache import remembered
from lucie_site.catalogues import as_json, first_aid, po_files, translation
from lucie_site.facts import facts
from lucie_site.files import Files, digest, integrity, sources, write
from lucie_site.licences import licences
from lucie_site.output import earlier_build, remove
from lucie_site.page import hosted, part, single_file
from lucie_site.runtime import engine_wheel, runtime

STYLESHEETS = ["css/style.css"]
# These two are written into the page, and must run even in a browser that is too old for it.
NOT_MODULES = ["js/engine/launch.js", "js/rescue.js"]
# The page takes a stylesheet without this last rule for one that was cut short.
LAST_RULE = ":root { --whole: 1 }"
# Git can change line ends on the way to a host, and a changed file would fail its hash.
AS_IT_IS = b"* -text\n"
# Some hosts compress nothing, so the build gzips the two largest files, and the worker unpacks
# them. The names avoid `.gz`, which some hosts would tell the browser to unpack first.
GZIPPED = {"wasm": "gzipped-pyodide.asm.wasm", "glue": "gzipped-pyodide.asm.js.bin"}


def build(out: Path, url: str = "") -> None:
    earlier = earlier_build(out)
    if url:
        url = url.rstrip("/") + "/"
    files = site(url)
    remove(out, earlier - files.keys())
    write(out, files)


def site(url: str) -> Files:
    """The app and the runtime each go in a folder named after its contents."""
    python = runtime()
    unpacked = {role: python[role][1] for role in GZIPPED}
    python |= {role: (GZIPPED[role], data) for role, data in _gzipped(unpacked).items()}
    wheel_name, wheel = engine_wheel()
    if "py3-none-any" in wheel_name:
        print(
            "With Node or Python 3.13 installed, a first visit would be quicker.", file=sys.stderr
        )
    code = sources(APP, ".js", ".css")
    translations = {each.catalogue["language"]: each for each in map(translation, po_files())}
    catalogues = {tag: as_json(each.catalogue) for tag, each in translations.items()}
    app = _app(code) | {wheel_name: wheel}
    app |= {f"language-{tag}.json": data for tag, data in catalogues.items()}
    inline = bundled(code, NOT_MODULES, target="es2015")
    extras = _extras(url)

    runtime_folder = f"runtime-{digest(dict(python.values()))}"
    about = {"runtime": runtime_folder, "url": url, "browsers": BROWSERS, **facts()}
    about["languages"] = {
        tag: {"name": name, "hash": integrity(catalogues[tag])}
        | {"firstAid": first_aid(catalogue, code["js/rescue.js"].decode())}
        for tag, (name, catalogue) in translations.items()
    }
    # The page names its version, so the version is a hash of the page as it would be without one.
    page = hosted(about | {"version": ""}, inline)
    app_folder = f"app-{digest(app | extras | {'index.html': page.encode()})}"
    roles = {role: (f"{runtime_folder}/{name}", data) for role, (name, data) in python.items()}
    roles["engine"] = (f"{app_folder}/{wheel_name}", wheel)
    roles["worker"] = (f"{app_folder}/worker.js", app["worker.js"])
    about["version"] = app_folder
    about["files"] = {
        role: {"url": path, "size": len(data), "hash": integrity(data)}
        | ({"unpacked": len(unpacked[role])} if role in unpacked else {})
        for role, (path, data) in roles.items()
    }

    named = {f"{app_folder}/{name}": data for name, data in app.items()} | dict(roles.values())
    named |= {f"{folder}/.gitattributes": AS_IT_IS for folder in (app_folder, runtime_folder)}
    engine = {role: data for role, (_, data) in roles.items() if role != "micropip"} | unpacked
    return (named | extras) | {
        "index.html": hosted(about, inline).encode(),
        "lucie.html": single_file(about, app | inline, engine, licences()).encode(),
        "service-worker.js": _service_worker(code, app_folder, named, extras),
        "preview.jpg": (APP / "preview.jpg").read_bytes(),
        ".nojekyll": b"",
    }


@remembered
def _gzipped(files: Files) -> Files:
    return {role: gzip.compress(data, 9, mtime=0) for role, data in files.items()}


def _app(code: Files) -> Files:
    """The page's script, its worker and its stylesheet, each with a source map, and the art."""
    pictures = art()
    sheet = code["css/style.css"].decode()
    code = code | {"css/style.css": "\n".join([sheet, styles(part("icons")), LAST_RULE]).encode()}
    entries = ["js/main.js", "js/engine/worker.js", *STYLESHEETS]
    external = (f"--external:{name}" for name in pictures)
    return bundled(code, entries, "--sourcemap", *external) | pictures


def _extras(url: str) -> Files:
    """What play does not need. These keep their names from one version to the next."""
    icons = sources(APP / "icons", ".png", ".svg")
    return {f"icons/{name}": data for name, data in icons.items()} | {
        "manifest.webmanifest": _manifest(url),
        "licences.txt": licences().encode(),
    }


def _manifest(url: str) -> bytes:
    """Its `id` tells the installed app from others on the host, and is read from the host's root.

    With no `id`, browsers use the site's own path. So that path is the id wherever it is known,
    and an app that was installed before the manifest had one stays the same app.
    """
    manifest = json.loads((APP / "manifest.webmanifest").read_bytes())
    manifest["id"] = urlsplit(url).path or manifest["id"]
    return json.dumps(manifest).encode()


def _service_worker(code: Files, version: str, named: Files, extras: Files) -> bytes:
    """It lists what to keep for offline use. The next build reads from it what to remove."""
    spare = [name for name in named if name.endswith((".map", "micropip.zip", ".gitattributes"))]
    needed: dict[str, dict[str, str]] = {}
    languages = {name: integrity(data) for name, data in named.items() if "/language-" in name}
    for name, data in named.items():
        if name not in spare and name not in languages:
            needed.setdefault(name.partition("/")[0], {})[name] = integrity(data)
    small = [name for name in extras if not name.endswith(".png")]
    listing = {"version": version, "files": needed, "extras": small, "spare": spare}
    listing["languages"] = languages
    script = bundled(code, ["js/service-worker.js"])["service-worker.js"]
    return script.replace(b'"BUILD"', json.dumps(json.dumps(listing)).encode())
