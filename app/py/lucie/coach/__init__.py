"""The coach: hints, slips, verdicts, and the finding of deals and puzzles.

The names here are public. The modules under it are free to change.
"""

from lucie.coach.hints import Coach, Hint
from lucie.coach.outlook import WORTH_IT, Ending, Outlook, can_gain, ending, knots, worth_it
from lucie.coach.words import action

__all__ = [
    "WORTH_IT",
    "Coach",
    "Ending",
    "Hint",
    "Outlook",
    "action",
    "can_gain",
    "ending",
    "knots",
    "worth_it",
]
