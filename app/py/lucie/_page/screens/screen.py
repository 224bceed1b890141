"""What the door asks of a screen."""

from collections.abc import Callable
from typing import Protocol

from lucie._page.outcome import Doing, Outcome
from lucie._page.protocol import Action, View
from lucie._records.attempt import Attempt

Actions = dict[str, Callable[[Action], Outcome]]  # by their verbs


class Screen(Protocol):
    """It owns its own state, reads the rest from a `Context`, and lasts as long as its game."""

    @property
    def shown(self) -> Attempt:
        """The game whose table is drawn."""

    def actions(self) -> Actions:
        """What the player can do here at this moment."""

    def study(self) -> Doing:
        """Forget what was worked out of the last table, and give the work to do on this one."""

    def view(self) -> View: ...
