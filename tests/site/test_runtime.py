"""The cut-down Pyodide that the page gets."""

import ast
import bz2
import json
import re
import subprocess
import sys

from lucie_site import ENGINE
from lucie_site.files import sources, unzip, write
from lucie_site.runtime import NOT_IN_THE_PAGE, engine_wheel, runtime

IN_NODE = """
const [folder, wheel, modules] = process.argv.slice(1), fs = require("fs");
const wasm = new WebAssembly.Module(fs.readFileSync(folder + "/pyodide.asm.wasm"));
require(folder + "/pyodide.js").loadPyodide().then((pyodide) => {
  pyodide.FS.writeFile("/engine.whl", fs.readFileSync(wheel));
  const unwanted = pyodide.runPython(`
    import sys
    sys.path.append("/engine.whl")
    for name in ${modules}: __import__(name)
    [name for name in ("asyncio.events", "logging", "tempfile") if name in sys.modules]`).toJs();
  console.log(JSON.stringify([WebAssembly.Module.exports(wasm).length, unwanted]));
});
"""


def imports_of_the_engine():
    """Even those inside a function, which no start would find to be missing."""
    for name, code in sources(ENGINE, ".py").items():
        if name.split("/")[0].removesuffix(".py") in NOT_IN_THE_PAGE:
            continue
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module


def test_it_has_all_that_the_engine_imports_and_little_else(tmp_path):
    wheel_name, wheel = engine_wheel()
    write(tmp_path, dict(runtime().values()) | {wheel_name: bz2.decompress(wheel)})
    modules = json.dumps(sorted(set(imports_of_the_engine())))
    command = ["node", "-e", IN_NODE, tmp_path, tmp_path / wheel_name, modules]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, [line for line in done.stderr.splitlines() if len(line) < 200]
    exports, unwanted = json.loads(done.stdout)
    assert exports < 1000
    assert unwanted == []


def test_the_engine_splits_no_whole_url_since_the_page_has_no_ipaddress_module():
    for name, code in sources(ENGINE, ".py").items():
        assert not re.search(rb"\b(url(split|parse|join|defrag)|ipaddress)\b", code), name


def test_a_python_without_bzip2_ships_the_same_wheel_unpacked(monkeypatch):
    name, packed = engine_wheel()
    monkeypatch.setitem(sys.modules, "bz2", None)
    plain_name, plain = engine_wheel()
    assert (f"{plain_name}.bz2", unzip(plain)) == (name, unzip(bz2.decompress(packed)))
