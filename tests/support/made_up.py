"""A made-up language, to show that every sentence goes through the catalogue.

It swaps each letter for a look-alike, keeps the slots, and puts marks round each message, which
make it a third longer. So English is easy to spot, and `in_english` can undo it all.
"""

import re
from contextlib import contextmanager
from functools import cache
from string import ascii_lowercase, ascii_uppercase

from lucie import language
from lucie_site.catalogues import FACTS, compiled, polib
from tools.messages import template

LETTERS = ascii_uppercase + ascii_lowercase
LOOK_ALIKES = "".join(chr(ord("\N{MATHEMATICAL SANS-SERIF CAPITAL A}") + i) for i in range(52))
THERE, BACK = str.maketrans(LETTERS, LOOK_ALIKES), str.maketrans(LOOK_ALIKES, LETTERS, "⟦⟧")
# The fields of a reply that are for the page's code, and that no player reads.
UNREAD = {
    "action", "address", "addresses", "back", "buttons", "file", "id", "kind", "merci", "mood",
    "opens", "pile", "place", "state", "taps", "targets", "tone", "trial", "variant", "write",
    "location", "key", "opening", "progress_text", "your_game",
}  # fmt: skip


def made_up(english):
    parts = re.split(r"(\{\{|\}\}|\{[^{}]*\}|</?b>)", english)
    swapped = "".join(part if i % 2 else part.translate(THERE) for i, part in enumerate(parts))
    return f"⟦{swapped}⟧" + "⟧" * (len(english) // 3)


def in_english(text):
    return text.translate(BACK)


def english_words(text):
    """Cards, such as K♠ and JD, are not words."""
    return re.findall(r"[A-Za-z]*[a-z][A-Za-z]*", text)


@cache
def catalogue():
    """The template, as a translator would fill it in. Its dates are Greek, to stand out."""
    po = polib().pofile(template())
    po.metadata["Plural-Forms"] = "nplurals=2; plural=(n != 1);"
    for entry in po:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: made_up(entry.msgid), 1: made_up(entry.msgid_plural)}
        elif entry.msgctxt not in FACTS:
            entry.msgstr = made_up(entry.msgid)
    return compiled("el", po).catalogue


@contextmanager
def speaking(chosen):
    language.use(chosen)
    try:
        yield
    finally:
        language.use(None)
