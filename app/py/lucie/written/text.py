"""Turns what comes from outside into plain text or JSON: links, layouts and saved games alike."""

import json
import re
import unicodedata
from typing import Any

from lucie.errors import BadInput
from lucie.language import say

MOST_BYTES = 64 * 1024  # of a layout or a link


def decoded(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace")


def visible(text: str) -> str:
    """In plain characters, and without the unseen ones that chat programs and editors add."""
    # One character at a time, since a long run of accents takes quadratic time to put in order.
    text = "".join(unicodedata.normalize("NFKC", c) for c in text)
    return "".join(c for c in text if c != "\x1a" and unicodedata.category(c) not in ("Cf", "Mn"))


def read_json(text: str) -> Any:
    if text.count("[") + text.count("{") > 100 and _too_deep(text):
        # Translators: "It" is a file, a layout or a saved game, which the sentence before names.
        raise BadInput(say("It is damaged."))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or text.rstrip()[-1] not in "]}":
            raise BadInput(say("It is cut off at line {number}.", number=error.lineno)) from None
        raise BadInput(say("It is damaged at line {number}.", number=error.lineno)) from None
    except ValueError:
        raise BadInput(say("It is damaged.")) from None


def _too_deep(text: str) -> bool:
    """In a browser, deep nesting overflows the stack for good before Python can object."""
    brackets = re.sub(r'"[^"\\]*+(?>(?:\\.[^"\\]*+)*)"?|[^"\[\]{}]+', "", text)
    for _ in range(10):
        brackets = brackets.replace("[]", "").replace("{}", "")
    return len(brackets) > 100
