"""A game's marks as the text that is stored, such as `002599-L4lf 999999+`.

Each round is a word: a digit for each pupil, `+` if it was at par or else `-`, a capital and a move
for each slip, and a small letter for each lapse.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from lucie.coach.pupils.marks import Mark

# These are stored, so they never change.
_LETTERS = {"lone": "l", "free": "f", "parent": "p", "stuck": "s", "fork": "k", "redeal": "r"}
_FAULTS = {letter: fault for fault, letter in _LETTERS.items()}

_SLIP = re.compile("([A-Z])([0-9]+)")
_ROUND = "[0-9]{6}[+-]([LFPSKR][1-9][0-9]{0,3}){0,6}[lfpskr]{0,6}"
PATTERN = f"({_ROUND}( {_ROUND}){{0,9}})?"


def write_marks(marks: Iterable[Mark]) -> str:
    return " ".join(map(_word, marks))


def read_marks(text: str) -> list[Mark]:
    """From a text that fits the `PATTERN`."""
    return [_mark(word) for word in text.split()]


def slip_moves(text: str) -> list[int]:
    """The moves of the slips in these marks. Marks with no capital have none, and are not read."""
    return [] if text == text.lower() else [m for mark in read_marks(text) for _, m in mark.slips]


def _word(mark: Mark) -> str:
    slips = [f"{_LETTERS[fault].upper()}{move}" for fault, move in mark.slips]
    lapses = [_LETTERS[fault] for fault in mark.lapses]
    return "".join([*map(str, mark.pupils), "+" if mark.at_par else "-", *slips, *lapses])


@lru_cache(maxsize=1000)
def _mark(word: str) -> Mark:
    slips = _SLIP.findall(word)
    return Mark(
        at_par="+" in word,
        pupils=tuple(map(int, word[:6])),
        slips=tuple((_FAULTS[letter.lower()], int(move)) for letter, move in slips),
        lapses=tuple(_FAULTS[letter] for letter in word[7:] if letter.islower()),
    )
