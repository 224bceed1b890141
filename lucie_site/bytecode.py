"""Compiles Python ahead of time, which takes most of the wait out of a first visit.

Bytecode needs the very version of Python that Pyodide has. Node can run Pyodide itself, or a
Python 3.13 will do. With neither, the sources are shipped and the browser compiles them.
"""

import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from lucie_site.files import Files, digest, read, unzip, write, zipped
from lucie_site.pins import PYODIDE, cache_folder, contents, keep

SCRIPT = Path(__file__).with_name("compile_sources.py")
IN_NODE = """
const [runtime, script, folder] = process.argv.slice(1);
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" }; // no columns, for a quarter less
require(runtime + "/pyodide.js").loadPyodide({ env }).then((pyodide) => {
  pyodide.mountNodeFS("/sources", folder);
  pyodide.runPython("import sys; sys.argv[1:] = ['/sources']");
  pyodide.runPython(require("fs").readFileSync(script, "utf8"));
});
"""


def compiled(files: Files) -> Files:
    """The same files with bytecode for sources, or unchanged if nothing here can compile them."""
    key = digest(files | {"": SCRIPT.read_bytes() + (IN_NODE + PYODIDE.sha256).encode()})
    path = cache_folder() / f"bytecode-{key}.zip"
    try:
        return unzip(path.read_bytes())
    except (OSError, zipfile.BadZipFile):
        pass
    with tempfile.TemporaryDirectory() as scratch:
        runtime, sources = Path(scratch, "runtime"), Path(scratch, "sources")
        write(runtime, contents(PYODIDE))
        python = sys.executable if sys.version_info[:2] == (3, 13) else "python3.13"
        for program, *args in (
            ("node", "-e", IN_NODE, str(runtime)),
            (python, "-Xno_debug_ranges"),
        ):
            write(sources, files)
            if found := shutil.which(program):
                command = [found, *args, str(SCRIPT), str(sources)]
                if subprocess.run(command, capture_output=True, check=False).returncode == 0:
                    keep(path, zipped(done := read(sources)))
                    return done
    return files
