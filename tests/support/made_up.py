"""A made-up language, to show that every sentence goes through the catalogue.

It swaps each letter for a look-alike, keeps the slots, and puts marks round each message, which
make it a third longer. So English is easy to spot, and `in_english` can undo it all.
"""

import io
import re
from functools import cache
from gettext import GNUTranslations
from string import ascii_lowercase, ascii_uppercase

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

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
    """The template, as a translator would fill it in."""
    filled = read_po(io.StringIO(template()), locale="en")
    for message in filled:
        if message.id:
            english = message.id
            message.string = (
                tuple(map(made_up, english)) if message.pluralizable else made_up(english)
            )
    return filled


def for_python():
    compiled = io.BytesIO()
    write_mo(compiled, catalogue())
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


def for_the_page():
    """As `app/js/language.js` takes it. Its dates are Greek, so that English ones stand out."""
    messages = {}
    for message in catalogue():
        prefix = f"{message.context}\x04" if message.context else ""
        if message.pluralizable:
            messages[prefix + message.id[0]] = dict(
                zip(("one", "other"), message.string, strict=True)
            )
        elif message.id:
            messages[prefix + message.id] = message.string
    return {"language": "el", "messages": messages}
