"""The site's Python: Pyodide, cut down to what the game imports, and the engine's wheel."""

import base64
import hashlib
import json
import re

from lucie_site import ENGINE
from lucie_site.bytecode import compiled
from lucie_site.files import Files, read, unzip, zipped
from lucie_site.pins import MICROPIP, PYODIDE, contents

# The files of the standard library that Pyodide and the engine import.
USED = """
    _colorize _compression _opcode_metadata _pyodide/.* _sysconfigdata.* _weakrefset ast
    asyncio/(?!windows|proactor|__main__).* base64 bisect bz2 collections/__init__
    concurrent/(futures/)?(__init__|_base) contextlib contextvars copy copyreg dataclasses datetime dis
    encodings/(__init__|aliases|ascii|cp437|cp1252|latin_1|utf_8.*|utf_16.*|utf_32.*) enum fnmatch functools glob heapq
    importlib/(__init__|_abc|abc|machinery|util) inspect json/(?!tool).* keyword linecache
    logging/__init__ opcode operator pathlib/.* pkgutil platform pyodide/(?!console).* random re/.*
    reprlib selectors shutil signal socket string struct subprocess sysconfig/__init__ tempfile
    textwrap threading token tokenize traceback types typing urllib/(__init__|parse) warnings weakref
    zipfile/(_path/.*|__init__) ipaddress importlib/resources/.* __future__
"""
# micropip is only a fallback, so it comes in a library of its own, with these as well.
USED_BY_MICROPIP = """
    _markupbase csv email/(?!mime|_header_value|headerregistry|policy|contentm|generator).* hashlib
    html/.* importlib/(metadata/(?!diagnose).*|readers) quopri tarfile
"""
NOT_IN_THE_PAGE = ("__main__", "cli", "_released")


def runtime() -> dict[str, tuple[str, bytes]]:
    """Each file's name and contents, by the role that the worker knows it by."""
    pyodide = contents(PYODIDE)
    library = unzip(pyodide["python_stdlib.zip"])
    larger = _chosen(library, USED + USED_BY_MICROPIP) | contents(MICROPIP)
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    return {
        "loader": ("pyodide.js", pyodide["pyodide.js"]),
        "glue": ("pyodide.asm.js", pyodide["pyodide.asm.js"]),
        "wasm": ("pyodide.asm.wasm", pyodide["pyodide.asm.wasm"]),
        "stdlib": ("python_stdlib.zip", zipped(compiled(_chosen(library, USED)))),
        "lock": ("pyodide-lock.json", json.dumps(lock).encode()),
        "micropip": ("python_with_micropip.zip", zipped(compiled(larger))),
    }


def _chosen(library: Files, patterns: str) -> Files:
    wanted = re.compile(rf"({'|'.join(patterns.split())})\.py")
    return {name: data for name, data in library.items() if wanted.fullmatch(name)}


def engine_wheel() -> tuple[str, bytes]:
    sources = {
        f"lucie/{name}": data
        for name, data in read(ENGINE).items()
        if name.endswith((".py", ".txt", ".json"))
        and name.split("/")[0].removesuffix(".py") not in NOT_IN_THE_PAGE
    }
    files = compiled(sources)
    tag = "py3-none-any" if files == sources else "cp313-none-any"
    info = "lucie-1.dist-info"
    files[f"{info}/METADATA"] = b"Metadata-Version: 2.1\nName: lucie\nVersion: 1\n"
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode()
    record = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in sorted(files.items())]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return f"lucie-1-{tag}.whl", zipped(files)


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
