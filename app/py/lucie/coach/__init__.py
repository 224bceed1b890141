"""The coach: what is true of a table, and how to explain it to a player.

Each part builds on those above it in this list. Start with `method/builds.py`.

- `method/` has the five rules, the kinds of build, and the proofs that a card is stuck.
- `hint/` chooses the move that Hint shows, and answers Why.
- `deals.py` finds winnable and daily deals.
- `review/` finds the slips in a game, and gives the verdict.
- `pupils/` has simulated players, which grade deals and measure a player's strength.

The names below are the public ones. docs/coach.md explains the ideas.
"""

from lucie.coach.hint.coach import Coach
from lucie.coach.hint.playback import show_me
from lucie.coach.hint.safety import free_build, safe_builds
from lucie.coach.hint.why import why
from lucie.coach.method.pages import Page
from lucie.coach.review.corrections import Correction

__all__ = ["Coach", "Correction", "Page", "free_build", "safe_builds", "show_me", "why"]
