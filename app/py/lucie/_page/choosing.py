"""Choosing a deal: from New game, from the rules above the table, or from a past game."""

from itertools import islice

from lucie._page.dealing import deal, load, search, usual_rules
from lucie._page.following import check_daily, go_to_deal
from lucie._page.protocol import Action
from lucie._page.tab import Tab
from lucie._page.tasks import Rank
from lucie._page.view import offer
from lucie._page.words import short_date
from lucie._records import ladder
from lucie._records.record import CHOSEN
from lucie.coach.deals import any_deal, daily, winnable
from lucie.coach.grades import GRADES, graded
from lucie.coach.puzzles import LEVELS, puzzle
from lucie.errors import BadInput
from lucie.game import Layout
from lucie.links import read_fans
from lucie.rules import Rules, rules_for
from lucie.work import Work
from lucie.written import Reading

AHEAD = 3000  # slices of idle time, at most, spent on each search that may be wanted


def rules_in(tab: Tab, action: Action) -> Rules:
    """Those that the action names. Another variant comes with its own number of redeals."""
    usual = usual_rules(tab)
    variant = action.get("variant", usual.variant)
    redeals = action.get("redeals", usual.redeals if variant == usual.variant else None)
    return rules_for(variant, action.get("merci", usual.merci), redeals)


def new(tab: Tab, action: Action) -> None:
    """With no kind named, a winnable deal is followed by another of its grade."""
    record = tab.record
    same = (record.grade or "winnable") if record.kind == "winnable" else "any"
    day = min(action.get("day", tab.exchange.today), tab.exchange.today)
    _choose(tab, rules_in(tab, action), action.get("text", same), day)


def change_rules(tab: Tab, action: Action) -> None:
    rules, record = rules_in(tab, action), tab.shown.record
    if record.kind in CHOSEN:  # the promise holds only under the same rules
        _choose(tab, rules, "daily" if record.day else record.grade or "winnable", record.day)
    elif not record.fans:
        go_to_deal(tab, rules, record.deal)
    elif record.kind in ("lesson", "puzzle"):
        fresh = offer("Deal a new game", {**action, "do": "new", "text": "any"})
        tab.say(f"A {record.kind} keeps its own rules.", fresh)
    else:
        rules = rules._replace(redeals=record.redeals)
        go_to_deal(tab, rules, Layout(read_fans(record.fans, rules), record.deal))


def own(tab: Tab, action: Action) -> None:
    rules = rules_in(tab, action)
    deal(tab, rules, Layout(Reading().add_text(action["text"]).checked(rules)))


def resume(tab: Tab, action: Action) -> None:
    tab.take(load(tab, action["id"]))
    tab.exchange.reply["said"] = "Back to your game."


def again(tab: Tab, action: Action) -> None:
    record = tab.store.find(action["id"]) if "id" in action else tab.shown.record
    if record is None:
        raise BadInput("That game is no longer stored.")
    deal(tab, record.rules, record.start, rival=record.rival)
    check_daily(tab)


def cancel(tab: Tab, action: Action) -> None:
    tab.tasks.drop("search")


def dismiss(tab: Tab, action: Action) -> None:
    tab.dismissed = tab.record.id


def look_ahead(tab: Tab, rules: Rules) -> None:
    """Find what New game offers under these rules, and a puzzle, before they are asked for."""
    today, seed, first = tab.exchange.today, tab.exchange.seed, tab.record

    def work() -> Work[None]:
        level = ladder.puzzle_level(tab.store)
        # The puzzle on the table may yet move the player up or down.
        levels = [level, *(level + 1, level - 1) * (first.kind == "puzzle")]
        searches = [tab.puzzles.advance(n, puzzle(n, seed)) for n in levels if n in LEVELS]
        kinds = filter(None, (first.grade, "daily", "winnable", *GRADES))
        for kind in () if first.kind == "puzzle" else kinds:
            key = (rules, kind, today * (kind == "daily"))
            searches.append(tab.deals.advance(key, _find(rules, kind, today, seed)))
        for each in searches:
            yield from islice(each, AHEAD)

    tab.tasks.add("look ahead", Rank.IDLE, work())


def _find(rules: Rules, kind: str, day: str, seed: int) -> Work[int]:
    if kind in GRADES:  # each from its own seed, or two grades could be dealt the same cards
        return graded(rules, kind, seed + 1 + GRADES.index(kind))
    return daily(rules, day) if kind == "daily" else winnable(rules, seed)


def _choose(tab: Tab, rules: Rules, kind: str, day: str) -> None:
    if kind == "any":
        return deal(tab, rules, any_deal(tab.exchange.seed))
    day *= kind == "daily"
    known = [record for record in tab.store.of_day(day) if record.rules == rules] if day else []
    if known:
        return go_to_deal(tab, rules, known[0].deal)
    finding = _find(rules, kind, day, tab.exchange.seed)

    def work() -> Work[None]:
        number = yield from tab.deals.take((rules, kind, day), finding)
        if day:
            deal(tab, rules, number, kind="daily", day=day)
            check_daily(tab)
        else:
            deal(tab, rules, number, kind="winnable", grade=kind * (kind in GRADES))

    return search(tab, f"the daily deal for {short_date(day)}" if day else f"a {kind} deal", work())


ACTIONS = {
    "new": new,
    "rules": change_rules,
    "own": own,
    "resume": resume,
    "again": again,
    "cancel": cancel,
    "dismiss": dismiss,
}
