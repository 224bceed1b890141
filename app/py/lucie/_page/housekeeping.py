"""What the page does by itself: following other tabs and the settings, and tidying the store."""

from contextlib import suppress

from lucie._page import deals
from lucie._page.outcome import Doing, Job, Outcome, Rank, errand
from lucie._page.protocol import Action
from lucie._page.tab import BUDGET, Tab
from lucie._records import upkeep
from lucie._records.attempt import Attempt
from lucie._records.scoring import needs_score, scored
from lucie.coach.review.analysis import Reviewer
from lucie.errors import BadInput


def follow(tab: Tab) -> Outcome:
    """Catch up with the stored record, which another tab, an import or Reset may have changed."""
    screen, store = tab.screen, tab.store
    mine, game = screen.attempt
    stored = store.find(mine.id)
    if stored == mine:
        return Outcome()
    if stored and (stored.line, stored.cursor) == (mine.line, mine.cursor):
        screen.attempt = Attempt(stored._replace(left=False), game)
        return Outcome(records=[screen.attempt.record], redraw=True)
    with suppress(BadInput):
        return Outcome(screen.at(store.load(mine.id).amended(left=False)))
    if store.has(mine.id):  # what cannot be read is never overwritten
        return Outcome(screen.at(screen.attempt.amended(id=tab.new_id())))
    if mine.finished and mine.moved:  # Reset has erased its result
        return deals.new(tab, {"do": "new", "text": "any"})
    return Outcome(records=[mine], redraw=True)


def other_tabs(tab: Tab, action: Action) -> Outcome:
    """The player has moved here, so they have left any game that no tab has."""
    for record in tab.store.on_tables():
        if record.id not in (tab.table_id, *action.get("held", ())):
            tab.leave(record.id, record.touched + 1)  # which keeps its place among the latest
    return Outcome()


def idle_work(tab: Tab) -> Job:
    def doing() -> Doing:
        yield from score_all(tab)
        yield from upkeep.tidy(tab.store)
        return Outcome()

    return Job("housekeeping", Rank.IDLE, doing())


def counting(tab: Tab) -> Job:
    """The games are counted beforehand, so that Statistics finds its figures ready."""

    def doing() -> Doing:
        yield from tab.count()
        return Outcome()

    return Job("count", Rank.IDLE, doing())


def score_all(tab: Tab) -> Doing:
    """A tab may have closed before it had scored its game, and the first release scored none."""
    for record in (yield from tab.store.read_all()):
        if needs_score(record):
            coach = Reviewer(budget=BUDGET)
            yield Outcome(records=(yield from scored(tab.store, record.id, coach)))
    return Outcome()


def make_room(tab: Tab, action: Action) -> Outcome:
    def doing() -> Doing:
        yield from upkeep.tidy(tab.store, upkeep.KEEP_MOVES_WHEN_FULL)
        return Outcome()

    return errand("tidy", doing())


def nothing(tab: Tab, action: Action) -> Outcome:
    """The request itself has brought the news."""
    return Outcome()


ACTIONS = {
    "settings": lambda tab, action: tab.screen.with_new_settings(),
    "tabs": other_tabs,
    "tidy": make_room,
    **dict.fromkeys(("sync", "tick", "think"), nothing),
}
