"""Statistics, put into words."""

import json
from collections.abc import Sequence
from functools import cache
from pkgutil import get_data

from lucie._page import housekeeping, jobs
from lucie._page.context import Context
from lucie._page.outcome import Doing, Job, Outcome, Rank, Slot
from lucie._page.panels.school import school
from lucie._page.panels.share import shares
from lucie._page.panels.strength import strength
from lucie._page.protocol import Action, Day, Figure, Figures, PastGame, Progress, Statistics
from lucie._page.titles import game_title
from lucie._page.view import offer
from lucie._records import count, statistics
from lucie._records.ledger import Entry
from lucie._records.preferred import preferred_rules
from lucie._records.record import Record
from lucie._records.scoring import needs_score
from lucie._records.statistics import NO_GAMES, Totals
from lucie._records.tally import Tally
from lucie._school.series import puzzles
from lucie.language import figure, plural, say, say_as
from lucie.rules import MERCIS, VARIANTS, Rules, rules_for
from lucie.words import dotted, duration, rules_title, together
from lucie.work import Work

Row = tuple[str, str, int | str]  # a figure's name, label and value


def stats(context: Context, action: Action) -> Outcome:
    """If old games have yet to be scored, the figures are sent again once they have been."""

    def once_scored() -> Doing:
        yield from housekeeping.score_all(context)
        return Outcome(panels={"stats": (yield from _statistics(context, action))})

    def doing() -> Doing:
        found = yield from _statistics(context, action)
        unscored = any(map(needs_score, context.store.played()))
        again = [Job(once_scored(), Rank.IDLE, Slot.STATISTICS)] if unscored else []
        return Outcome(panels={"stats": found}, jobs=again)

    return jobs.errand(doing(), Slot.STATISTICS)


def _statistics(context: Context, action: Action) -> Work[Statistics]:
    counted = yield from context.counter.count()
    shown, table = context.shown.record, context.record
    rules = preferred_rules(context.store) if shown.fans else shown.rules
    usual = [rules_for(variant, merci) for variant in VARIANTS for merci in MERCIS]
    sets = [*usual, *sorted(({each for each, _ in counted.totals} | {rules}) - set(usual))]
    groups = [(each, chosen) for each in sets for chosen in (False, True)]
    going_on = context.store.in_progress()
    hidden = table.id if table == going_on else ""  # the player is looking at that game
    total = counted.games - bool(hidden)
    past = yield from count.latest_games(context.store, min(total, action.get("index", 8)), hidden)
    month = action.get("day", context.today)[:7]
    days = statistics.dailies(count.dailies_of(context.store, month))
    streak, best = statistics.day_streaks(counted.streak_days, context.today)
    streaks = [
        ("day-streak", say("Days won in a row"), streak),
        ("best-day-streak", say("Longest run"), best),
    ]
    return Statistics(
        progress=_progress(context, counted),
        figures=[_figures(*group, counted.totals.get(group, NO_GAMES)) for group in groups],
        shown=groups.index((rules, context.entry(table).chosen)),
        today=context.today,
        month=month,
        days={day: _day(entry, going_on) for day, entry in days.items()},
        streak=_rows(streaks) if best else [],
        games=[_past(context, entry) for entry in past],
        total=total,
        unreadable=len(context.store.unreadable()),
    )


def _progress(context: Context, counted: Tally) -> Progress:
    played, overall = puzzles.ladder(context.store), counted.overall
    rows: list[Row] = []
    if overall.won:
        rows += (
            ("all-won", say("Won in all"), overall.won),
            ("all-played", say("Played in all"), overall.played),
        )
    if played.earlier or played.later:
        rows.append(("puzzles", say("Puzzles solved"), played.solved))
        rows.append(("level", say("Puzzle level"), played.level()))
        rows.append(("run", say("Best run of puzzles"), played.runs[1]))
    return Progress(
        strength=strength(context.store),
        school=school(context),
        wins=_beside_par(counted),
        rows=_rows(rows),
    )


def _beside_par(counted: Tally) -> str:
    (known, wins, par_wins), games = counted.overall.beside_par, counted.overall.played
    by_par = say("Getting the most from every round would have won {n:,}.", n=par_wins)
    yours = say(
        "Of your {games:,} games, {known:,} are scored, and you won {wins:,} of those.",
        games=games,
        known=known,
        wins=wins,
    )
    if known == games:
        yours = plural(
            "Over every kind of deal, you won {wins:,} of {n} game.",
            "Over every kind of deal, you won {wins:,} of {n} games.",
            games,
            wins=wins,
        )
    return together(yours, by_par) if known else ""


def _figures(rules: Rules, chosen: bool, totals: Totals) -> Figures:
    """The first three are always there, since scripts read them. The rest wait for their news."""
    rows: list[Row] = [
        ("played", say("Played"), totals.played),
        ("won", say_as("a number of games", "Won"), totals.won),
        ("clean", say("Clean wins"), totals.clean),
    ]
    more: list[Row] = [
        ("rate", say("Win rate"), totals.won and figure(totals.won / totals.played, ".0%")),
        ("helped", say("Wins with help"), totals.won - totals.clean),
        ("at-par", say("Best possible rounds"), _shown(totals.at_par, ".0%")),
        ("home", say("Average home"), _shown(totals.mean_home, ".1f")),
    ]
    if totals.won:
        more += (
            ("streak", say("Present streak"), str(totals.streak)),
            ("best-streak", say("Best streak"), totals.best_streak),
        )
    if totals.best_ms is not None:
        more.append(("time", say("Best time, clean wins"), duration(totals.best_ms)))
        more.append(("moves", say("Fewest moves, clean wins"), _shown(totals.fewest_moves, "d")))
    best = _best_play(rules)
    comparison = say("Best play wins {rate:.0%} of these deals.", rate=best) if best else ""
    return Figures(
        key=f"{rules.variant}/{rules.redeals}/{MERCIS.index(rules.merci)}",
        kind="chosen" if chosen else "ordinary",
        rules=rules_title(rules),
        deals=say("Winnable and daily") if chosen else say("Ordinary deals"),
        comparison=say("Getting the most from every round wins all of these deals.")
        if chosen
        else comparison,
        rows=_rows(rows + [(name, label, value) for name, label, value in more if value]),
        homes=list(totals.homes),
    )


def _rows(rows: Sequence[Row]) -> list[Figure]:
    return [
        Figure(name=name, label=label, value=figure(value) if isinstance(value, int) else value)
        for name, label, value in rows
    ]


def _shown(number: float | None, form: str) -> str:
    return "" if number is None else figure(number, form)


@cache
def _best_play(rules: Rules) -> float | None:
    """The highest measured win rate, if these rules have been measured."""
    rows = json.loads(get_data("lucie.coach.pupils", "odds.json") or b"")
    wanted = (rules.variant, rules.merci, rules.redeals)
    rates = [
        row["rate"] for row in rows if (row["variant"], row["merci"], row["redeals"]) == wanted
    ]
    return float(max(rates)) if rates else None


def _day(entry: Entry, going_on: Record | None) -> Day:
    record = entry.record
    day = Day(
        state="won" if record.won else "put aside" if record.resumable else "played",
        late=record.late,
        rules=rules_title(record.rules),
        action={"do": "again" if record.line is None else "resume", "id": record.id},
    )
    if going_on and record.id == going_on.id:
        day["state"] = "in progress"
    return day


def _past(context: Context, entry: Entry) -> PastGame:
    record = context.store.find(entry.record.id) or entry.record  # another tab may have played on
    outcome, state, offers = say("{n} home", n=record.home), "", []
    if record.won:
        outcome = say("Won with help") if entry.helped else say("Won")
    if record.resumable:
        state = say("in progress") if record == context.store.in_progress() else say("put aside")
        offers.append(offer(say("Resume"), {"do": "resume", "id": record.id}))
    if record.line is not None:
        offers.append(offer(say("Review"), {"do": "review", "id": record.id}))
    return PastGame(
        title=dotted(outcome, rules_title(record.rules)),
        detail=dotted(
            "" if record.fans else say("Deal {deal}", deal=record.deal),
            game_title(entry),
            duration(record.ms),
            plural("{n} move", "{n} moves", record.moves),
            state,
        ),
        date=record.date,
        won=record.won,
        offers=[*offers, offer(say("Play again"), {"do": "again", "id": record.id})],
        shares=shares(context, entry),
    )


ACTIONS = {"stats": stats}
