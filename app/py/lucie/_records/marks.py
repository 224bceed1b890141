"""A game's marks as the text that is stored, such as `002599-L4lf 999999+`.

Each round is a word: a digit for each pupil, `+` if it was at par or else `-`, a capital and a move
for each slip, and a small letter for each lapse.

The round with the merci is stored in a field of its own, `merci_mark`. Earlier releases refuse a
record whose `marks` hold a letter that they do not know, but pass over a field that is new to them.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from lucie._records.record import Record
from lucie.coach.pupils.marks import Mark

# These are stored, so they never change.
_LETTERS = {"lone": "l", "free": "f", "parent": "p", "stuck": "s", "fork": "k", "redeal": "r"}
_LETTERS["merci"] = "m"
_FAULTS = {letter: fault for fault, letter in _LETTERS.items()}

_SLIP = re.compile("([A-Z])([0-9]+)")
_ROUND = "[0-9]{6}[+-]([LFPSKR][1-9][0-9]{0,3}){0,6}[lfpskr]{0,6}"
PATTERN = f"({_ROUND}( {_ROUND}){{0,9}})?"
MERCI_PATTERN = "([0-9]{6}[+-]([LFPSKRM][1-9][0-9]{0,3}){0,7}[lfpskrm]{0,7})?"


def with_marks(record: Record, marks: Sequence[Mark]) -> Record:
    plain = " ".join(_word(mark) for mark in marks if not mark.with_merci)
    merci = "".join(_word(mark) for mark in marks if mark.with_merci)
    return record._replace(marks=plain, merci_mark=merci if record.merci else None)


def marks_in(record: Record) -> list[Mark]:
    """The marks of a record that has been checked. The round with the merci comes last."""
    plain = [_mark(word, False) for word in (record.marks or "").split()]
    return [*plain, _mark(record.merci_mark, True)] if record.merci_mark else plain


def slip_moves(record: Record) -> list[int]:
    """The moves of the slips in its marks. Marks with no capital have none, and are not read."""
    text = f"{record.marks or ''}{record.merci_mark or ''}"
    return [] if text == text.lower() else [m for mark in marks_in(record) for _, m in mark.slips]


def _word(mark: Mark) -> str:
    slips = [f"{_LETTERS[fault].upper()}{move}" for fault, move in mark.slips]
    lapses = [_LETTERS[fault] for fault in mark.lapses]
    return "".join([*map(str, mark.pupils), "+" if mark.at_par else "-", *slips, *lapses])


@lru_cache(maxsize=1000)
def _mark(word: str, with_merci: bool) -> Mark:
    slips = _SLIP.findall(word)
    return Mark(
        at_par="+" in word,
        pupils=tuple(map(int, word[:6])),
        slips=tuple((_FAULTS[letter.lower()], int(move)) for letter, move in slips),
        lapses=tuple(_FAULTS[letter] for letter in word[7:] if letter.islower()),
        with_merci=with_merci,
    )
