"""The solver beside the plain exhaustive search, natively and in Pyodide in Chromium."""

import argparse
import tempfile
from pathlib import Path

from benchmarks import ROOT
from benchmarks.browser import chromium
from benchmarks.rounds import report
from lucie_site.files import read, write, zipped
from lucie_site.pins import PYODIDE, contents
from tests.support.host import Host

IN_PYODIDE = """async (call) => {
    const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
    pyodide.unpackArchive(await (await fetch("sources.zip")).arrayBuffer(), "zip");
    pyodide.runPython("from benchmarks.rounds import report; " + call);
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--compared", type=int, default=30)
    args = parser.parse_args()
    print("Native\n")
    report(args.rounds, args.compared)

    print("\nPyodide\n")
    sources = read(ROOT / "app/py")
    sources |= {
        n: (ROOT / n).read_bytes() for n in ("benchmarks/rounds.py", "tests/support/plain.py")
    }
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        page_files = {"index.html": b"<!doctype html>", "sources.zip": zipped(sources)}
        write(Path(folder), contents(PYODIDE) | page_files)
        page = browser.new_page()
        page.on("console", lambda line: print(line.text) if line.type == "log" else None)
        page.goto(Host(folder).url)
        page.evaluate(IN_PYODIDE, f"report({args.rounds // 10}, {args.compared // 3})")


if __name__ == "__main__":
    main()
