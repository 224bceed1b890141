"""The one way into the engine from the page: a request in, and a reply out."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import cast, get_args

from lucie import language
from lucie._page import address, deals, exercises, housekeeping, reviews, today
from lucie._page.context import Context
from lucie._page.outcome import Job, Note, Outcome, Rank, Slot, alert
from lucie._page.panels import backup, new_game, own_table, safekeeping, school, share, statistics
from lucie._page.picture import BareAddress, picture_of
from lucie._page.protocol import Action, Reply, Request, Verb, View, Visit
from lucie._page.tab import Tab
from lucie._page.view import table
from lucie._records.preferred import preferred_rules
from lucie.errors import BadInput

Handlers = Mapping[str, Callable[[Context, Action], Outcome]]

# These change what is on the table, from any screen.
CHOICES: Handlers = {
    **address.ACTIONS,
    **deals.ACTIONS,
    **exercises.ACTIONS,
    **reviews.ACTIONS,
    **today.ACTIONS,
}
# These change neither the table nor the message on show.
ERRANDS: Handlers = {
    **new_game.ACTIONS,
    **school.ACTIONS,
    **own_table.ACTIONS,
    **share.ACTIONS,
    **statistics.ACTIONS,
    **backup.ACTIONS,
    **safekeeping.ACTIONS,
    **housekeeping.ACTIONS,
}
UNASKED = ("think", "sync")  # the page sent these, and the player did nothing


class Door:
    tab: Tab  # there is none until the page has opened
    view: View  # the last one that was sent
    bare: BareAddress
    day_offered: str  # a tab that stays open offers each new day once
    has_changed_language = False  # so words that were kept may be in the language before

    def handle(self, request: str | bytes) -> str:
        reply = self.answer(json.loads(request))
        return json.dumps(language.afresh(reply) if self.has_changed_language else reply)

    def answer(self, request: Request) -> Reply:
        action = request["action"]
        verb = action["do"]
        if verb not in get_args(Verb) or (verb == "open") == hasattr(self, "tab"):
            raise ValueError(f"The engine did not expect the action {verb!r}.")
        self._hear(request)
        for visit in action.get("earlier", ()):
            self._make_up_for(visit)
        self._act(action)
        self._work(verb)
        self._schedule(verb)
        return self._reply(verb)

    def _hear(self, request: Request) -> None:
        """Take in the news that every request brings, before the action itself."""
        action, clock = request["action"], request["clock"]
        if is_new_language := "catalogue" in request:
            language.use(cast(language.Catalogue | None, request["catalogue"]))
            self.has_changed_language = action["do"] != "open"
        if action["do"] == "open":
            self.tab, self.bare = Tab(), BareAddress()
            self.day_offered = request["today"]
            self.tab.hear(request)
            return
        tab, context = self.tab, self.tab.context
        progress_is_due = request["now"] != context.now and bool(context.progress)  # once a second
        tab.hear(request)
        tab.apply(Outcome(redraw=progress_is_due or is_new_language))
        if self.day_offered != context.today:
            if note := today.new_day(context):
                tab.apply(Outcome(note=note))
            if note or action["do"] not in (*UNASKED, "tick"):
                self.day_offered = context.today
        if action["do"] not in UNASKED and clock["id"] == tab.game_id:
            tab.keep_time(clock["ms"])

    def _make_up_for(self, visit: Visit) -> None:
        """Make an earlier visit's moves, unseen, for as long as they fit the table."""
        with suppress(LookupError, TypeError, ValueError, AttributeError):  # it may be damaged
            self._act({**visit["opening"], "do": "open"})
            for move in visit["moves"]:
                if move["before"]["fans"] != table(self.tab.context.game.position)["fans"]:
                    break
                self._act({"do": "drop", "card": move["card"], "pile": move["pile"]})
        self.tab.forget_visit()

    def _act(self, action: Action) -> None:
        try:
            outcome = self._outcome_of(action)
        except BadInput as error:
            outcome = alert(str(error), error)
        self.tab.apply(outcome)

    def _outcome_of(self, action: Action) -> Outcome:
        tab, context, verb = self.tab, self.tab.context, action["do"]
        if verb == "open":
            return address.open_page(context, action)
        if verb in ERRANDS:
            return ERRANDS[verb](context, action)
        handler = tab.screen.actions().get(verb)  # with none, it was meant for another screen
        if verb == "language":  # `_hear` has done all that is needed
            return Outcome()
        if verb == "settings":
            return handler(action) if handler else Outcome(redraw=True)
        if verb in CHOICES:
            outcome = CHOICES[verb](context, action)
            outcome = today.joining(context, outcome) if action.get("today") else outcome
        else:
            outcome = handler(action) if handler else Outcome()
        return replace(outcome, note=outcome.note or Note())  # an empty note clears the last

    def _work(self, verb: Verb) -> None:
        """Run a few slices of a job: on `think`, or at once if the player is waiting for it."""
        tab = self.tab
        if tab.jobs.rank == Rank.AWAITED or (verb == "think" and tab.jobs.rank is not None):
            awaited = tab.jobs.awaited
            tab.apply(tab.jobs.run())
            tab.apply(Outcome(redraw=tab.jobs.awaited is not awaited))

    def _schedule(self, verb: Verb) -> None:
        """Line up work for idle time, so that what the player asks for next is ready."""
        context, later = self.tab.context, list[Job]()
        if context.attempt.ended and not context.record.task and verb not in UNASKED:
            later.append(new_game.look_ahead(context, preferred_rules(context.store)))
        if verb not in UNASKED or context.attempt.ended:
            later += self.bare.jobs(context)
        if not (context.counter.is_fresh or self.tab.jobs.has(Slot.COUNT)):
            later.append(housekeeping.counting(context))
        self.tab.apply(Outcome(jobs=later))

    def _reply(self, verb: Verb) -> Reply:
        tab, rank = self.tab, self.tab.jobs.rank
        outcomes, tab.unsent = tab.unsent, []
        writes = tab.store.texts.take_writes()
        reply = Reply(write=writes, more=rank is not None, busy=rank not in (None, Rank.IDLE))
        for outcome in outcomes:
            reply.update(outcome.panels or {})  # type: ignore[typeddict-item]
            if outcome.game or outcome.review or outcome.frames:
                reply["frames"] = list(outcome.frames)
            if outcome.said:
                reply["said"] = outcome.said
        is_changed = any(each.game or each.review or each.note or each.redraw for each in outcomes)
        if is_changed or self.view["your_game"] != tab.context.way_to_your_game:
            reply["view"] = self.view = tab.screen.view()
            reply["location"] = self.view["address"] if tab.linked else ""
        # The picture is the table shown at the next start. A tab that only syncs does not save it.
        was_played = "view" in reply and verb not in UNASKED
        if not self.view["review"] and (was_played or f"game.{tab.game_id}" in writes):
            reply["picture"] = picture_of(tab.context, self.view)
        if verb not in UNASKED or writes or self.bare.has_news:
            reply["bare_picture"] = self.bare.picture(tab.context, self.view)
        return reply
