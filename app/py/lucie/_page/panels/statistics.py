"""Statistics, put into words."""

import json
from collections.abc import Sequence
from functools import cache
from pkgutil import get_data

from lucie._page import housekeeping
from lucie._page.outcome import Doing, Job, Outcome, Rank, errand
from lucie._page.panels.school import school, strength
from lucie._page.panels.share import shares
from lucie._page.protocol import (
    Action,
    Day,
    Figure,
    Figures,
    PastGame,
    Progress,
    Statistics,
)
from lucie._page.tab import Tab
from lucie._page.view import offer
from lucie._page.words import dotted, duration, game_title
from lucie._records import statistics
from lucie._records.count import Count
from lucie._records.ledger import Entry
from lucie._records.preferred import preferred_rules
from lucie._records.statistics import Totals
from lucie._school.series import puzzles
from lucie.coach.words import count
from lucie.rules import VARIANTS, Rules, rules_for
from lucie.words import rules_title
from lucie.work import Work

Row = tuple[str, str, int | str]  # a figure's name, label and value
NO_GAMES = statistics.totals([])


def stats(tab: Tab, action: Action) -> Outcome:
    """If old games have yet to be scored, the figures are sent again once they have been."""

    def once_scored() -> Doing:
        yield from housekeeping.score_all(tab)
        return Outcome(panels={"stats": (yield from _statistics(tab, action))})

    def doing() -> Doing:
        found = yield from _statistics(tab, action)
        again = Job("housekeeping", Rank.IDLE, once_scored())
        return Outcome(
            panels={"stats": found}, jobs=[again] if (yield from tab.count()).unscored else []
        )

    return errand("stats", doing())


def _statistics(tab: Tab, action: Action) -> Work[Statistics]:
    counted = yield from tab.count()
    shown, table = tab.screen.shown.record, tab.screen.record
    rules = preferred_rules(tab.store) if shown.fans else shown.rules
    usual = [rules_for(variant, merci) for variant in VARIANTS for merci in (False, True)]
    sets = [*usual, *sorted(({each for each, _ in counted.totals} | {rules}) - set(usual))]
    groups = [(each, chosen) for each in sets for chosen in (False, True)]
    past = [entry for entry in counted.games if entry.record.id != table.id or not table.in_play]
    streak, best = statistics.day_streaks(counted.days, tab.today)
    streaks = [
        ("day-streak", "Days won in a row", streak),
        ("best-day-streak", "Longest run", best),
    ]
    return Statistics(
        progress=_progress(tab, counted),
        figures=[_figures(*group, counted.totals.get(group, NO_GAMES)) for group in groups],
        shown=groups.index((rules, tab.entry(table).chosen)),
        today=tab.today,
        days={day: _day(entry) for day, entry in counted.days.items()},
        streak=_rows(streaks) if best else [],
        games=[_past(tab, entry) for entry in past[: action.get("index", 8)]],
        total=len(past),
        unreadable=counted.unreadable,
    )


def _progress(tab: Tab, counted: Count) -> Progress:
    played, overall = puzzles.counted(tab.store), counted.overall
    rows: list[Row] = []
    if overall.won:
        rows += (
            ("all-won", "Won in all", overall.won),
            ("all-played", "Played in all", overall.played),
        )
    if played:
        rows.append(("puzzles", "Puzzles solved", sum(entry.record.finished for entry in played)))
        rows.append(("level", "Puzzle level", puzzles.level_after(played)))
    return Progress(
        strength=strength(tab.store),
        school=school(tab),
        wins=_beside_par(counted),
        rows=_rows(rows),
    )


def _beside_par(counted: Count) -> str:
    (known, wins, par_wins), games = counted.beside_par, counted.overall.played
    by_par = f"Making par in every round would have won {par_wins:,}."
    if not known:
        return ""
    if known == games:
        return f"Over every kind of deal, you won {wins:,} of {count(known, 'game')}. {by_par}"
    return f"Of your {games:,} games, {known:,} are scored, and you won {wins:,} of those. {by_par}"


def _figures(rules: Rules, chosen: bool, totals: Totals) -> Figures:
    """The first three are always there, since scripts read them. The rest wait for their news."""
    rows: list[Row] = [
        ("played", "Played", totals.played),
        ("won", "Won", totals.won),
        ("clean", "Clean wins", totals.clean),
    ]
    more: list[Row] = [
        ("rate", "Win rate", totals.won and f"{totals.won / totals.played:.0%}"),
        ("helped", "Wins with help", totals.won - totals.clean),
        ("at-par", "Rounds at par", _shown(totals.at_par, ".0%")),
        ("home", "Average home", _shown(totals.mean_home, ".1f")),
    ]
    if totals.won:
        more += (
            ("streak", "Present streak", str(totals.streak)),
            ("best-streak", "Best streak", totals.best_streak),
        )
    if totals.best_ms is not None:
        more.append(("time", "Best time, clean wins", duration(totals.best_ms)))
        more.append(("moves", "Fewest moves, clean wins", _shown(totals.fewest_moves, "d")))
    best = _best_play(rules)
    comparison = f"Best play wins {best:.0%} of these deals." if best else ""
    return Figures(
        rules=rules_title(rules),
        deals="Winnable and daily" if chosen else "Ordinary deals",
        comparison="Making par in every round wins all of these deals." if chosen else comparison,
        rows=_rows(rows + [(name, label, value) for name, label, value in more if value]),
        homes=totals.homes,
    )


def _rows(rows: Sequence[Row]) -> list[Figure]:
    return [
        Figure(name=name, label=label, value=f"{value:,}" if isinstance(value, int) else value)
        for name, label, value in rows
    ]


def _shown(number: float | None, form: str) -> str:
    return "" if number is None else format(number, form)


@cache
def _best_play(rules: Rules) -> float | None:
    """The highest measured win rate, if these rules have been measured."""
    rows = json.loads(get_data("lucie.coach.pupils", "odds.json") or b"")
    wanted = (rules.variant, rules.merci, rules.redeals)
    rates = [
        row["rate"] for row in rows if (row["variant"], row["merci"], row["redeals"]) == wanted
    ]
    return float(max(rates)) if rates else None


def _day(entry: Entry) -> Day:
    record = entry.record
    return Day(
        state="won" if record.won else "in progress" if record.in_play else "played",
        late=record.late,
        rules=rules_title(record.rules),
        action={"do": "again" if record.line is None else "resume", "id": record.id},
    )


def _past(tab: Tab, entry: Entry) -> PastGame:
    record = tab.store.find(entry.record.id) or entry.record  # another tab may have played on
    outcome, state, offers = f"{record.home} home", "", []
    if record.won:
        outcome = "Won with help" if entry.helped else "Won"
    if record.resumable:
        state = "in play" if record.in_play else "put aside"
        offers.append(offer("Resume", {"do": "resume", "id": record.id}))
    if record.line is not None:
        offers.append(offer("Review", {"do": "review", "id": record.id}))
    return PastGame(
        title=dotted(outcome, rules_title(record.rules)),
        detail=dotted(
            "" if record.fans else f"Deal {record.deal}",
            game_title(entry),
            duration(record.ms),
            count(record.moves, "move"),
            state,
        ),
        date=record.date,
        won=record.won,
        offers=[*offers, offer("Play again", {"do": "again", "id": record.id})],
        shares=shares(tab, entry),
    )


ACTIONS = {"stats": stats}
