"""The library's examples in the docs, natively and after `micropip.install` in stock Pyodide."""

import doctest
import re
import subprocess
import sys

import pytest

from lucie_site import pins
from lucie_site.files import write
from tests.support.host import ROOT

PAGES = ("README.md", "docs/library.md", "docs/solver.md")
IN_NODE = """
const [folder, wheel, examples] = process.argv.slice(1);
require(folder + "/pyodide.js").loadPyodide().then(async (pyodide) => {
  pyodide.mountNodeFS("/given", folder);
  pyodide.globals.set("examples", examples);
  await pyodide.runPythonAsync(`
    import doctest, sys
    sys.path.append("/given/tools")
    import micropip
    await micropip.install("emfs:/given/${wheel}")
    test = doctest.DocTestParser().get_doctest(examples, {}, "README", None, 0)
    print(tuple(doctest.DocTestRunner().run(test)))`);
});
"""


def examples(page):
    return "\n".join(re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S))


@pytest.mark.parametrize("page", PAGES)
def test_natively(page):
    test = doctest.DocTestParser().get_doctest(examples(page), {}, page, None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried) == (0, examples(page).count(">>> "))
    assert tried


def test_in_pyodide(tmp_path):
    write(tmp_path, pins.contents(pins.PYODIDE))
    write(tmp_path / "tools", pins.contents(pins.MICROPIP))
    pip = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run(pip, check=True)
    text, wheel = examples("README.md"), next(tmp_path.glob("*.whl")).name
    printed = subprocess.check_output(["node", "-e", IN_NODE, tmp_path, wheel, text], text=True)
    assert printed.strip() == f"(0, {text.count('>>> ')})"
