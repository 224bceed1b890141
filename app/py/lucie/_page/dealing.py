"""Putting a game on the table: a fresh attempt, or one that is stored."""

from typing import Any

from lucie._page.protocol import Frame
from lucie._page.tab import Tab
from lucie._page.tasks import Rank
from lucie._page.view import frames, notice, offer, table
from lucie._records.attempt import Attempt
from lucie._records.record import Record, blank_record
from lucie.errors import BadInput
from lucie.game import Game, Layout, Start, first_position
from lucie.rules import Rules, rules_for
from lucie.work import Work


def deal(tab: Tab, rules: Rules, start: Start, **facts: Any) -> None:
    """Begin a new attempt. A winnable or daily deal stays one, however it is come to."""
    record = blank_record(tab.exchange.new_id(), rules, start)._replace(**facts)
    entry = tab.entry(record)
    if entry.chosen and not record.has_goal:
        kind = "daily" if entry.day else "winnable"
        record = record._replace(kind=kind, day=entry.day, grade=entry.grade)
    auto_play = tab.exchange.settings["autoPlay"] and record.kind != "lesson"
    tab.take(Attempt.of(record, Game.start(rules, start, auto_play)))
    show_deal(tab)
    tab.exchange.reply["said"] = "A new table." if isinstance(start, Layout) else f"Deal {start}."


def show_deal(tab: Tab) -> None:
    game = tab.game
    dealt = first_position(game.rules, game.deal)
    cascade = frames(dealt, game.moves[0], game.deal)
    tab.exchange.reply["frames"] = [Frame(table=table(dealt), kind="deal"), *cascade]


def load(tab: Tab, game_id: str) -> Attempt:
    try:
        return Attempt.load(tab.store.get(game_id))
    except BadInput as error:
        raise BadInput(f"That game could not be read. {error}") from None


def search(tab: Tab, what: str, work: Work[None]) -> None:
    """Only Cancel, or the choice of another game, stops a search."""
    waiting = notice(f"Looking for {what}…", offer("Cancel", {"do": "cancel"}))
    tab.tasks.add("search", Rank.AWAITED, work, waiting)


def usual_rules(tab: Tab) -> Rules:
    """Those of the deal shown. A layout's rules are its own, so then those of the last deal."""
    records: list[Record] = [tab.shown.record]
    if records[0].fans:
        records = tab.store.recent(100)
    return next((record.rules for record in records if not record.fans), rules_for())
