"""The coach: hints, slips, verdicts, and the finding of deals and puzzles.

The names here are public. The modules under it are free to change.
"""

from lucie.coach.hint.advice import Advice
from lucie.coach.hint.hints import Coach, Hint
from lucie.coach.hint.outlook import WORTH_IT, Ending, Outlook, can_gain, ending, knots, worth_it
from lucie.coach.hint.questions import why
from lucie.coach.hint.safety import free_build, safe_builds
from lucie.coach.method.pages import Page, line_pages
from lucie.coach.review.corrections import Correction, correction, goal_sentence, show_me
from lucie.coach.review.credits import Credit
from lucie.coach.words import action

__all__ = [
    "WORTH_IT", "Advice", "Coach", "Correction", "Credit", "Ending", "Hint", "Outlook", "Page",
    "action", "can_gain", "correction", "ending", "free_build", "goal_sentence", "knots",
    "line_pages", "safe_builds", "show_me", "why", "worth_it",
]  # fmt: skip
