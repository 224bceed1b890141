"""Replaces each .py under a folder with its bytecode. Runs on Pyodide's version of Python."""

import py_compile
import sys
from pathlib import Path

if __name__ == "__main__":
    assert sys.version_info[:2] == (3, 13)
    root = Path(sys.argv[1])
    for source in sorted(root.rglob("*.py")):
        name = source.relative_to(root).as_posix()
        py_compile.compile(
            str(source),
            f"{source}c",
            name,
            doraise=True,
            optimize=0 if "pyodide" in name else 2,  # Pyodide reads its own docstrings
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()
