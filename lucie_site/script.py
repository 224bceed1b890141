"""Joins the page's modules into one script, since forty small files are slow to load, even offline.

It knows only the forms that the page uses: named imports, `import * as`, and `export` before a
function, a class or a constant. Anything else stops the build.
"""

import posixpath
import re

from lucie_site.files import Files

_IMPORT = re.compile(r'^import (?:\* as (\w+)|({[\w\s,]*})) from "([\w./-]+)";', re.M)
_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (\w+))", re.M)


def joined(modules: Files, first: str) -> bytes:
    """Each module becomes a block, after those that it imports."""
    blocks: dict[str, str] = {}

    def add(name: str) -> None:
        def imported(found: re.Match[str]) -> str:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[3]))
            if path not in blocks:
                add(path)
            return f'const {found[1] or found[2].replace(" as ", ": ")} = modules["{path}"];'

        source = modules[name].decode()
        code = _EXPORT.sub("", _IMPORT.sub(imported, source))
        if unknown := re.search(r"^(import|export)\b.*", code, re.M):
            raise ValueError(f"{name}: the build cannot join `{unknown[0]}`.")
        exports = ", ".join(_EXPORT.findall(source))
        blocks[name] = f'{{\n{code}modules["{name}"] = {{ {exports} }};\n}}\n'

    add(first)
    return "".join(["const modules = {};\n", *blocks.values()]).encode()
