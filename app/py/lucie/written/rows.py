"""A layout on its way from text to fans: rows of words, and the gaps between them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from lucie.cards import Card
from lucie.errors import BadInput
from lucie.language import later, say

Unit = Literal["line", "column", "fan"]

_FAULT: dict[Unit, str] = {
    # Translators: {problem} is a whole sentence that says what is wrong in that place.
    "line": later("Line {number}: {problem}"),
    "column": later("Column {number}: {problem}"),
    "fan": later("Fan {number}: {problem}"),
}


class Place(NamedTuple):
    unit: Unit
    number: int  # counted from 1

    def fault(self, problem: str) -> BadInput:
        return BadInput(say(_FAULT[self.unit], number=self.number, problem=problem))


class Word(NamedTuple):
    text: str
    card: Card | None = None
    is_label: bool = False  # it is marked as a label, like `3.` or `Fan 3`
    gap: str = ""  # the marks and spaces between the word before and this one
    start: int = 0  # where it stands in its line
    end: int = 0


@dataclass
class Row:
    """A line of the text, or some words that are thought to be one fan."""

    where: Place
    words: list[Word]

    @cached_property
    def cards(self) -> list[Word]:
        return [word for word in self.words if word.card is not None]

    @property
    def label(self) -> str:
        return self.words[0].text if self.words and self.words[0].is_label else ""

    @cached_property
    def gaps(self) -> list[str]:
        """The gap after each card but the last. Spaces that line the cards up count as one."""
        steps = [(b.start - a.start, b.end - a.end) for a, b in pairwise(self.cards)]
        is_even = any(len(set(each)) == 1 for each in zip(*steps, strict=True))
        gaps = [word.gap for before, word in pairwise(self.words) if before.card is not None]
        spaces = (" +", " ") if is_even and len(steps) > 1 else ("   +", "   ")
        return [re.sub(*spaces, re.sub("[\"'“”‘’]", "", gap)) for gap in gaps[: len(steps)]]

    def is_mixed(self, kind: str) -> bool:
        """Whether some of its gaps are of this kind, and some are not."""
        return len({kind in gap for gap in self.gaps}) == 2

    def cut(self, at_gaps: Iterable[object]) -> list["Row"]:
        """The row in pieces, cut at each of its gaps that is true here, and before any label."""
        pieces, cuts = [self.words[:1]], list(at_gaps)
        for before, word in pairwise(self.words):
            if before.card is not None and cuts and (cuts.pop(0) or word.is_label):
                pieces.append([])
            pieces[-1].append(word)
        return [Row(self.where, words) for words in pieces]
