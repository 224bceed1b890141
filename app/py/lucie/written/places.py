"""Where something stands in a written layout, so that a message can point to it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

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

    def say(self, sentences: Mapping[Unit, str], **slots: object) -> str:
        """The one of these sentences that is written for this kind of place."""
        return say(sentences[self.unit], number=self.number, **slots)

    def fault(self, problem: str) -> BadInput:
        return BadInput(self.say(_FAULT, problem=problem))
