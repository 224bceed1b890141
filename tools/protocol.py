"""Writes `app/js/protocol.d.ts` from the engine's `protocol.py`, so that the types are stated once.

The two languages spell these types so nearly alike that each line is translated by itself, which
keeps the comments.
"""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "app/py/lucie/_page/protocol.py"
TARGET = ROOT / "app/js/protocol.d.ts"
HEAD = "// Generated from lucie/_page/protocol.py by `python -m tools.protocol`. Do not edit.\n"

_WORDS = {
    "str": "string", "int": "number", "float": "number", "bool": "boolean", "None": "null",
    "list": "Array", "dict": "Record",
}  # fmt: skip


def typescript(python: str) -> str:
    blocks = re.split(r"\n+(?=class |\w+ = )", python.strip())[1:]
    return HEAD + "".join(f"\n{_block(block)}\n" for block in blocks)


def _block(block: str) -> str:
    block = re.sub(r'"""(.*)"""\n', r"# \1", block)
    block = re.sub(r"Literal\[([^\]]*)\]", lambda found: _union(found[1]), block)
    lines = [_line(*line.partition("#")) for line in block.splitlines()]
    if block.startswith("class "):
        lines.append("}")
    return "\n".join(line for line in lines if line)


def _union(members: str) -> str:
    return re.sub(r'("[\w -]+"),?', r"| \1", members).removeprefix("| ")


def _line(code: str, mark: str, comment: str) -> str:
    code = re.sub(r"^class (\w+)\(TypedDict\):", r"export interface \1 {", code)
    code = re.sub(r"^class (\w+)\(([\w, ]+)\):", r"export interface \1 extends \2 {", code)
    code = re.sub(r'"([A-Z]\w+)"', r"\1", code)  # a type that is named before it is defined
    code = re.sub(r"^(\w+ =)", r"export type \1", code)
    code = re.sub(r": NotRequired\[(.*)\]", r"?: \1", code)
    code = re.sub(rf"\b({'|'.join(_WORDS)})\b", lambda found: _WORDS[found[1]], code)
    code = code.replace("[", "<").replace("]", ">")
    return f"{code}//{comment}".rstrip() if mark else code.rstrip()


if __name__ == "__main__":
    TARGET.write_text(typescript(SOURCE.read_text(encoding="utf-8")), "utf-8", newline="\n")
