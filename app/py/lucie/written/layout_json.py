"""A layout in JSON: lists of cards, alone or under names such as Solvitaire's `tableau piles`."""

import re
from collections.abc import Iterator

from lucie.errors import BadInput
from lucie.language import say
from lucie.words import together
from lucie.written.layout_words import Row
from lucie.written.places import Place
from lucie.written.text import read_json

OPENING = re.compile(r'(?m)^[ \t]*+({\s*+"|\[\s*+\[\s*+")')
_NEAR = 2000  # characters: how far on a pile is looked for, to say which line it is on


def json_rows(text: str, start: int) -> Iterator[Row]:
    """The JSON may come after a title or a comment, whose lines are still counted."""
    text = "\n" * text.count("\n", 0, start) + text[start:]
    try:
        found = read_json(text)
    except BadInput as error:
        problem = say("The layout looks like JSON, but cannot be read.")
        raise BadInput(together(problem, str(error))) from None
    named = found if isinstance(found, dict) else {"": found}
    at, line = 0, 1
    for name, piles in named.items():
        if not isinstance(piles, list):
            continue
        if not all(isinstance(pile, list) for pile in piles):
            piles = [piles]
        for pile in piles:
            if words := [str(word) for word in pile if word]:
                if (further := text.find(words[0], at, at + _NEAR)) >= 0:
                    at, line = further, line + text.count("\n", at, further)
                yield Row(Place("line", line), name, words)
