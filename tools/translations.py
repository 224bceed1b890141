"""Checks the translations, `locale/*.po`, against the sentences in the code.

python -m tools.translations             lists the faults of every language
python -m tools.translations fr          or of some
python -m tools.translations --update    first adds the new sentences, and retires the old
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lucie_site.catalogues import FACTS, compiled, faults, po_files, polib
from tools.messages import TEMPLATE, template


def update(path: Path, english: str) -> None:
    """A translation whose English has gone is kept at the end, as a comment, for use again."""
    po, wanted = polib().pofile(str(path), wrapwidth=100), polib().pofile(english)
    old = {_key(entry): entry for entry in po}
    for entry in wanted:
        if before := old.pop(_key(entry), None):
            entry.msgstr, entry.msgstr_plural = before.msgstr, before.msgstr_plural
            entry.tcomment, entry.fuzzy = before.tcomment, before.fuzzy
    # gettext tells messages apart by their singular alone, retired ones included.
    taken = {_key(entry)[:2] for entry in wanted}
    retired = [e for key, e in old.items() if any(_texts(e)) and key[:2] not in taken]
    for entry in retired:
        entry.obsolete, entry.occurrences = True, []
    po[:] = [*wanted, *retired]
    po.save(str(path), newline="\n")


def problems(path: Path, english: str) -> Iterator[str]:
    """Each is a line that says where the fault is, and what it is."""
    try:
        po = polib().pofile(str(path))
        catalogue = compiled(path.stem, po).catalogue
    except (OSError, ValueError) as error:
        yield f"{path.name}: {error}"
        return
    wanted = {_key(entry): entry for entry in polib().pofile(english)}
    for entry in (entry for entry in po if not entry.obsolete):
        if wanted.pop(_key(entry), None) is None:
            found = ["stale: the code does not say this, or the file has it twice"]
        elif entry.fuzzy:
            found = ["fuzzy: check it, and take the flag away"]
        elif not all(_texts(entry)):
            found = ["not translated"]
        elif entry.msgctxt in FACTS:
            found = []
        else:
            found = faults(entry, catalogue["forms"], catalogue["plurals"])
        for fault in dict.fromkeys(found):
            yield f"{path.name}:{entry.linenum}: {fault}: {entry.msgid!r}"
    for entry in wanted.values():
        yield f"{path.name}: missing, so run this with --update: {entry.msgid!r}"


def _key(entry: Any) -> tuple[str, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def _texts(entry: Any) -> list[str]:
    return [*entry.msgstr_plural.values()] or [entry.msgstr]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("languages", nargs="*", help="such as fr; by default, all")
    parser.add_argument("--update", action="store_true", help="bring the files up to date first")
    args = parser.parse_args()
    paths = {path.stem: path for path in po_files()}
    if unknown := set(args.languages) - paths.keys():
        parser.error(f"there is no locale/{min(unknown)}.po")
    english, found = template(), list[str]()
    if args.update:
        TEMPLATE.write_text(english, encoding="utf-8", newline="\n")
    for tag in args.languages or paths:
        if args.update:
            update(paths[tag], english)
        found += problems(paths[tag], english)
    print(*found, f"Faults: {len(found)}", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
