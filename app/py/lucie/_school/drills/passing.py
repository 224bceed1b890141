"""When a drill is passed. `marks` is always a text of RIGHT and WRONG, the oldest answer first."""

from typing import NamedTuple

from lucie._records.answers import RIGHT
from lucie.language import say


class PassMark(NamedTuple):
    """A drill is passed as soon as `needed` of the `latest` answers are right."""

    needed: int
    latest: int

    @property
    def sentence(self) -> str:
        if self.needed == self.latest:
            return say("To pass, get {needed} right in a row.", needed=self.needed)
        return say(
            "To pass, get {needed} of your last {latest} right.",
            needed=self.needed,
            latest=self.latest,
        )

    def is_met_by(self, marks: str) -> bool:
        return any(marks[-rule.latest :].count(RIGHT) >= rule.needed for rule in (self, STEADY))

    def was_ever_met(self, marks: str) -> bool:
        ends = range(1, len(marks) + 1)
        return any(self.is_met_by(marks[max(0, end - STEADY.latest) : end]) for end in ends)

    def since_last_pass(self, marks: str) -> str:
        """The answers that count towards the next pass. A drill that is passed begins again."""
        run = ""
        for mark in marks:
            run = run[-STEADY.latest :] + mark
            if self.is_met_by(run):
                run = ""
        return run

    def progress(self, run: str) -> int:
        """From 0 to `needed`. Each right answer adds one, and `needed` is a pass."""
        to_go = next(n for n in range(self.needed + 1) if self.is_met_by(run + RIGHT * n))
        return self.needed - to_go


IN_A_ROW = PassMark(4, 4)  # for easy questions with two buttons
THREE_OF_FOUR = PassMark(3, 4)
FOUR_OF_FIVE = PassMark(4, 5)
FIVE_OF_SIX = PassMark(5, 6)  # for harder questions with two buttons
STEADY = PassMark(8, 10)  # passes any drill. Earlier releases asked this of every drill.
