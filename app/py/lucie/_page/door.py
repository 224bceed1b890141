"""The one way into the engine from the page: a request in, and a reply out."""

import json
import traceback
from collections.abc import Callable, Mapping
from typing import Protocol, get_args

from lucie._page import (
    choosing,
    figures,
    following,
    keeping,
    learning,
    menu,
    moving,
    playing,
    reviewing,
    sharing,
    training,
)
from lucie._page.dealing import usual_rules
from lucie._page.exchange import Exchange
from lucie._page.protocol import Action, Reply, Request, Verb, View
from lucie._page.tab import Pointing, Tab
from lucie._page.tasks import Rank
from lucie._records import upkeep
from lucie._records.attempt import Attempt
from lucie.errors import BadInput
from lucie.game import Game
from lucie.solver import Unknown
from lucie.work import Work

Handlers = Mapping[str, Callable[[Tab, Action], None]]

TOO_TANGLED = "Unknown: this table is too tangled for the solver. You can still play it."
COACH_FAULT = "Something went wrong in working that out. Your game is safe."
AIDS = ("showPar", "showChance", "showKnots", "catchSlips")

# These change what is on the table, from any screen.
CHOICES: Handlers = {
    **following.ACTIONS,
    **choosing.ACTIONS,
    **learning.ACTIONS,
    "review": reviewing.review,
}
# These leave the table, and what it is saying, as they are.
ERRANDS: Handlers = {**menu.ACTIONS, **sharing.ACTIONS, **figures.ACTIONS, **keeping.ACTIONS}
UNASKED = ("think", "sync")  # the player did nothing


class Screen(Protocol):
    """A module that owns the actions at the table, its view, and the study behind that view."""

    @property
    def ACTIONS(self) -> Handlers: ...
    def view(self, tab: Tab) -> View: ...
    def study(self, tab: Tab) -> Work[None]: ...


class Door:
    def __init__(self) -> None:
        self.tab: Tab | None = None

    def handle(self, request: str | bytes) -> str:
        return json.dumps(self.answer(json.loads(request)))

    def answer(self, request: Request) -> Reply:
        exchange = Exchange(request)
        verb = exchange.action["do"]
        if verb not in get_args(Verb) or (verb == "open") != (self.tab is None):
            raise ValueError(f"The engine did not expect the action {verb!r}.")
        tab = self.tab = self.tab or Tab(exchange)
        new_day, tab.exchange = exchange.today != tab.exchange.today, exchange
        tab.store.see(request["changes"])
        if "old" in request:
            tab.store.see_old(request["old"])
        upkeep.recover(tab.store, request["changes"])
        tab.follow()
        if verb not in (*UNASKED, "open") and exchange.clock["id"] == tab.record.id:
            tab.keep(Attempt(upkeep.timed(tab.record, exchange.clock["ms"]), tab.game))
        try:
            _act(tab, exchange.action)
        except BadInput as error:
            tab.say(str(error), tone="alert")
        if tab.tasks.rank == Rank.AWAITED or (verb == "think" and tab.tasks.rank is not None):
            _think(tab)
        if new_day and verb in UNASKED:
            following.mention_daily(tab)
        return _reply(tab)


def _screen(tab: Tab) -> Screen:
    return reviewing if tab.reviewed else training if tab.record.has_goal else playing


def _act(tab: Tab, action: Action) -> None:
    verb = action["do"]
    if verb in ERRANDS:
        ERRANDS[verb](tab, action)
    elif verb == "settings":
        _apply_settings(tab)
    elif verb not in (*UNASKED, "tick"):
        # An action of another screen was pressed as this one came up. It only brings a view.
        tab.exchange.redraw = True
        if handler := CHOICES.get(verb) or _screen(tab).ACTIONS.get(verb):
            tab.last_pointing, tab.pointing = tab.pointing, Pointing()
            handler(tab, action)


def _apply_settings(tab: Tab) -> None:
    """Auto-play acts at once, but never makes a first move for the player."""
    (record, game), auto_play = tab.attempt, moving.auto_play(tab)
    tab.exchange.redraw = True
    if tab.reviewed or record.finished or record.has_goal:
        return
    tab.studied = False
    if not record.moved and len(game.moves) == 1:
        tab.keep(Attempt.of(record, Game.start(game.rules, game.deal, auto_play)))
    elif auto_play and record.moved and not game.can_redo and game.position.sweep()[0]:
        moving.go_forward(tab, game.sweep())


def _think(tab: Tab) -> None:
    """No fault in the work in hand may stop the game."""
    rank = tab.tasks.rank
    try:
        ended = tab.tasks.run()
    except BadInput as error:
        tab.say(str(error), tone="alert")
    except Unknown:
        tab.say(TOO_TANGLED)
    except Exception:
        traceback.print_exc()
        tab.say(COACH_FAULT, tone="alert")
    else:
        tab.exchange.redraw |= ended and rank == Rank.AWAITED


def _study(tab: Tab, screen: Screen) -> Work[None]:
    yield from screen.study(tab)
    tab.exchange.redraw = True
    if tab.record.finished or tab.record.kind == "puzzle":
        choosing.look_ahead(tab, usual_rules(tab))


def _reply(tab: Tab) -> Reply:
    exchange, screen = tab.exchange, _screen(tab)
    if screen is playing and not tab.record.finished and any(map(exchange.settings.get, AIDS)):
        tab.note_help(tab.record)
    if not tab.studied:
        tab.studied = True
        tab.tasks.add("study", Rank.STUDY, _study(tab, screen))
    reply = exchange.reply
    if exchange.redraw:
        reply["view"] = screen.view(tab)
    reply["write"] = tab.store.take_writes()
    reply["more"], reply["busy"] = (
        tab.tasks.rank is not None,
        tab.tasks.rank not in (None, Rank.IDLE),
    )
    return reply
