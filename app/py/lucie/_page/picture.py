"""The pictures that the page keeps, to draw on its next visit before Python has started.

One is of the last table. The other is of what the bare address will open: the game in progress,
or else the next deal, which is chosen beforehand for this purpose.
"""

from contextlib import suppress
from copy import copy

from lucie._page import deals
from lucie._page.context import Context
from lucie._page.outcome import Doing, Job, Note, Outcome, Rank
from lucie._page.protocol import Action, Picture, View
from lucie._page.screens import screen_for
from lucie._page.view import with_rules
from lucie._records.attempt import Attempt
from lucie._records.preferred import preferred_rules
from lucie._records.record import Record
from lucie._records.resume import game_to_open, old_news_at
from lucie.errors import BadInput


def picture_of(context: Context, view: View) -> Picture:
    """It leaves out what was being said, which will no longer hold."""
    opening = Action(do="open", id=view["id"])
    picture = Picture(view=_quiet(view), addresses=[], since=0, opening=opening)
    if not view["result"]:  # only a reload is sure to come back to a game that has ended
        resumed = game_to_open(context.store, context.now)
        bare = [""] if resumed and resumed.id == view["id"] else []
        picture["addresses"] = [view["address"], *bare]
    return picture


class BareAddress:
    """Works out the picture of what the bare address will open."""

    def __init__(self) -> None:
        self.has_news = False  # the next deal has been chosen since the last picture
        self._next: Action | None = None  # what `open` needs in order to begin the next deal
        self._chosen_after: object = None  # the rules and the last game, when it was chosen
        self._drawn: tuple[object, Picture | None] = None, None  # and what that depended on

    def jobs(self, context: Context) -> list[Job]:
        """Choose the next deal in idle time, if one will be needed and it is not chosen yet."""
        rules, last = preferred_rules(context.store), next(context.store.played(), None)
        after = rules, last and last.id
        if after == self._chosen_after or _stays(game_to_open(context.store, context.now)):
            return []
        self._chosen_after, self._next = after, None

        def doing() -> Doing:
            deal, kind = yield from deals.unasked_deal(context, rules)
            if after == self._chosen_after:
                self._next = with_rules({"do": "open", "deal": deal, "kind": kind}, rules)
                self.has_news = True
            return Outcome()

        return [Job(doing(), Rank.IDLE)]

    def picture(self, context: Context, view: View) -> Picture | None:
        """`view` is of the table. Any other is drawn here, and only when it has changed."""
        self.has_news = False
        stored = game_to_open(context.store, context.now)
        if stored and _stays(stored) and stored.id == view["id"] and not view["review"]:
            return picture_of(context, view)
        facts = stored, self._next, context.settings, context.today
        if facts != self._drawn[0]:
            self._drawn = facts, self._draw(context, stored)
        return self._drawn[1]

    def _draw(self, context: Context, stored: Record | None) -> Picture | None:
        if stored and _stays(stored):
            with suppress(BadInput):
                return picture_of(context, _view_of(context, context.store.load(stored.id)))
        elif self._next:
            view = _quiet(_view_of(context, deals.drawn_deal(context, self._next)))
            since = (stored and old_news_at(stored)) or 0
            return Picture(view=view, addresses=[""], since=since, opening=self._next)
        return None


def _stays(stored: Record | None) -> bool:
    """Whether there is a game to go on with, however late the player comes back."""
    return stored is not None and old_news_at(stored) is None


def _view_of(context: Context, attempt: Attempt) -> View:
    """How this game would look if it were on the table."""
    other = copy(context)
    vars(other).update(attempt=attempt, shown=attempt, note=Note(), waiting=None, greets=False)
    return screen_for(other).view()


def _quiet(view: View) -> View:
    quiet = view.copy()
    quiet.update({"hint": None, "marks": [], "arrows": [], "notice": None})
    quiet.update({"waiting": False, "running": False})
    return quiet
