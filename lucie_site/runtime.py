"""The site's Python: Pyodide, cut down to what the game imports, and the engine's wheel."""

import base64
import hashlib
import json
import re
import zipfile
from pathlib import PurePosixPath

from lucie_site import ENGINE
from lucie_site.bytecode import compiled
from lucie_site.cache import remembered
from lucie_site.files import Files, sources, unzip, zipped
from lucie_site.pins import MICROPIP, PYODIDE, contents
from lucie_site.trim import trimmed

# What Pyodide and the engine import. A name stands for a module, or for a whole package.
STANDARD_LIBRARY = """
    _colorize _opcode_metadata _pyodide _weakrefset ast bisect collections contextlib copy copyreg
    dataclasses datetime dis enum fnmatch functools glob heapq inspect json
    keyword linecache opcode operator pathlib pkgutil re reprlib string struct textwrap token
    tokenize traceback types typing urllib/(__init__|parse) warnings weakref
    encodings/(__init__|aliases|ascii|latin_1|utf_[138].*) importlib/(__init__|_?abc|resources/abc)
    pyodide/(?!http|webloop|_package_loader).*
"""
# Pyodide imports these as it boots, for its event loop and to install packages. The engine needs
# neither, and they would bring in two fifths of the library. A snapshot can be taken only if they
# hold the same JavaScript objects as the real ones do.
STAND_INS = {
    "asyncio.py": b"",
    "importlib/resources/__init__.py": b"",
    # urllib.parse imports these 18 KB to split a whole URL, but the engine only reads queries.
    "ipaddress.py": b"",
    "pyodide/webloop.py": b"""
from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
""",
    "pyodide/_package_loader.py": b"""
from pathlib import Path
from pyodide_js import loadedPackages
SITE_PACKAGES = DSO_DIR = Path("/lib")
def init_loaded_packages(): pass
""",
}
# micropip is only a fallback, so it comes in a library of its own: no stand-ins, and these as well.
FOR_MICROPIP = """
    __future__ _compression _markupbase _sysconfigdata[^/]* asyncio base64 bz2 concurrent
    contextvars csv email encodings/cp437 hashlib html importlib ipaddress logging platform pyodide
    quopri random selectors shutil signal socket subprocess sysconfig tarfile tempfile threading
    zipfile
"""
NOT_EVEN_IN_THOSE = """
    asyncio/(windows_.*|proactor_events) concurrent/futures/(process|thread)
    email/(mime/.*|_header_value_parser|headerregistry|policy|contentmanager|generator)
    importlib/(_bootstrap.*|simple|resources/simple|metadata/diagnose) logging/(config|handlers)
    json/tool pyodide/console .*/__main__
"""
NOT_IN_THE_PAGE = ("__main__", "cli")


def runtime() -> dict[str, tuple[str, bytes]]:
    """Each file's name and contents, by the role that the worker knows it by."""
    pyodide = contents(PYODIDE)
    library = _chosen(unzip(pyodide["python_stdlib.zip"]), STANDARD_LIBRARY + FOR_MICROPIP)
    zips = _libraries(compiled(library | contents(MICROPIP)))
    names = {"loader": "pyodide.js", "glue": "pyodide.asm.js", "wasm": "pyodide.asm.wasm"}
    core = trimmed({role: pyodide[name] for role, name in names.items()})
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    return {role: (name, core[role]) for role, name in names.items()} | {
        "stdlib": ("python_stdlib.zip", zips["usual"]),
        "lock": ("pyodide-lock.json", json.dumps(lock).encode()),
        "micropip": ("python_with_micropip.zip", zips["larger"]),
    }


@remembered
def _libraries(files: Files) -> Files:
    # In a zip, a package without an `__init__` is found only if its folder is listed.
    folders = {f"{folder}/": b"" for name in files for folder in PurePosixPath(name).parents[:-1]}
    usual = _chosen(files, STANDARD_LIBRARY) | STAND_INS
    return {"usual": zipped(usual), "larger": zipped(files | folders)}


def _chosen(library: Files, names: str) -> Files:
    wanted, unwanted = ("|".join(each.split()) for each in (names, NOT_EVEN_IN_THOSE))
    chosen = re.compile(rf"(?!({unwanted})\.py)({wanted})(/.*)?\.pyc?")
    return {name: data for name, data in library.items() if chosen.fullmatch(name)}


def engine_wheel() -> tuple[str, bytes]:
    engine = {
        f"lucie/{name}": data
        for name, data in sources(ENGINE, ".py", ".txt", ".json").items()
        if name.split("/")[0].removesuffix(".py") not in NOT_IN_THE_PAGE
    }
    files = compiled(engine)
    tag = "py3-none-any" if files == engine else "cp313-none-any"
    info = "lucie-1.dist-info"
    files[f"{info}/METADATA"] = b"Metadata-Version: 2.1\nName: lucie\nVersion: 1\n"
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode()
    record = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in sorted(files.items())]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return _packed(f"lucie-1-{tag}.whl", files)


def _packed(name: str, files: Files) -> tuple[str, bytes]:
    """Compressed as a whole with bzip2, a wheel is two fifths smaller than file by file."""
    try:
        import bz2
    except ImportError:  # a Python that was compiled without it, as pyenv's often are
        return name, zipped(files)
    return f"{name}.bz2", bz2.compress(zipped(files, zipfile.ZIP_STORED))


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
