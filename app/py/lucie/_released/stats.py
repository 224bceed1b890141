"""Every figure in Statistics, derived from the stored results."""

import json
from functools import cache
from importlib.resources import files
from itertools import groupby

from lucie.protocol import Figures, Offer, PastGame, Statistics, Store
from lucie.rules import VARIANTS, Rules, rules_for
from lucie.save import Record
from lucie.sharing import shares
from lucie.shelf import read_all
from lucie.words import count, duration, title
from lucie.work import Work

CHARTED = 60  # games in the chart of cards home


def statistics(store: Store, on_table: str, listed: int) -> Work[Statistics]:
    """The game on the table has no result until it is finished or left."""
    records, unreadable = yield from read_all(store)
    records = [r for r in records if r.finished or r.id != on_table]
    groups: dict[tuple[str, bool, bool], list[Record]] = {
        (variant, merci, chosen): []
        for variant in VARIANTS
        for merci in (False, True)
        for chosen in (False, True)
    }
    days: dict[str, bool] = {}
    for record in records:
        if record.kind != "practice":
            groups[record.variant, record.merci, record.kind != "any"].append(record)
        if record.kind == "daily":
            days[record.day] = record.won or days.get(record.day, False)
    figures = []
    for (variant, merci, chosen), results in groups.items():
        figures.append(_figures(rules_for(variant, merci), chosen, results))
        yield
    games = [_past(record) for record in records[: -listed - 1 : -1]]
    return Statistics(
        figures=figures, days=days, games=games, total=len(records), unreadable=len(unreadable)
    )


def _figures(rules: Rules, chosen: bool, results: list[Record]) -> Figures:
    wins = [r for r in results if r.won]
    helped = sum(r.helped for r in wins)
    streaks = [len(list(run)) * won for won, run in groupby(r.won for r in results)] or [0]
    at_par = [sound for r in results for _, _, sound in r.rounds]
    rows = {
        "Played": f"{len(results):,}",
        "Won": f"{len(wins):,}",
        "Win rate": f"{len(wins) / len(results):.0%}" if results else "",
        "Clean wins": f"{len(wins) - helped:,}",
        "Wins with help": f"{helped:,}",
        "Rounds at par": f"{sum(at_par) / len(at_par):.0%}" if at_par else "",
        "Present streak": str(streaks[-1]),
        "Best streak": str(max(streaks)),
        "Average home": f"{sum(r.home for r in results) / len(results):.1f}" if results else "",
        "Best time": duration(min(r.ms for r in wins)) if wins else "",
        "Fewest moves": str(min(r.moves for r in wins)) if wins else "",
    }
    return Figures(
        variant=rules.variant,
        merci=rules.merci,
        title=title(rules),
        chosen=chosen,
        played=len(results),
        won=len(wins),
        rate=len(wins) / len(results) if results else None,
        best_play=1.0 if chosen else _best_play(rules),
        rows=[[name, value or "–"] for name, value in rows.items()],
        homes=[r.home for r in results[-CHARTED:]],
    )


@cache
def _best_play(rules: Rules) -> float | None:
    """The higher of the measured policies' win rates, if these rules have been measured."""
    rows = json.loads(files("lucie.coach").joinpath("odds.json").read_text(encoding="ascii"))
    wanted = (rules.variant, rules.merci, rules.redeals)
    rates = [r["rate"] for r in rows if (r["variant"], r["merci"], r["redeals"]) == wanted]
    return float(max(rates)) if rates else None


def _past(record: Record) -> PastGame:
    outcome = "Won" + " with help" * record.helped if record.won else f"{record.home} home"
    notes = [f"Deal {record.deal}", duration(record.ms), count(record.moves, "move")]
    notes += [record.kind] * (record.kind != "any") + ["put aside"] * record.resumable
    offers = []
    if record.resumable:
        offers.append(Offer(label="Resume", action={"do": "resume", "id": record.id}))
    if record.line is not None:
        offers.append(Offer(label="Review", action={"do": "review", "id": record.id}))
    offers.append(Offer(label="Play again", action={"do": "again", "id": record.id}))
    return PastGame(
        title=f"{outcome} · {title(record.rules)}",
        detail=" · ".join(notes),
        played=record.played,
        won=record.won,
        offers=offers,
        shares=shares(record),
    )
