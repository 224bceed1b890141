"""What New game offers."""

from dataclasses import replace
from itertools import islice

from lucie._page import deals, words
from lucie._page.outcome import Doing, Job, Outcome, Rank
from lucie._page.protocol import Action, Menu, Offer
from lucie._page.tab import Tab
from lucie._page.view import step_offer, with_rules
from lucie._records.preferred import preferred_rules
from lucie._school import path
from lucie._school.series import puzzles
from lucie._school.suited import prefers_any_deal, suited_grade
from lucie._school.today import today
from lucie.rules import MOST_REDEALS, VARIANTS, Rules
from lucie.words import rules_title

UNFINISHED = 3  # games that are offered; Statistics lists them all
AHEAD = 3000  # slices of idle time, at most, spent on each search that may be wanted
GRADES = {"gentle": "Forgives slips", "fair": "Needs care", "hard": "Needs a plan"}


def menu(tab: Tab, action: Action) -> Outcome:
    rules = deals.rules_in(action, preferred_rules(tab.store))
    offered = Menu(
        variant=rules.variant,
        merci=rules.merci,
        redeals=rules.redeals,
        variants={name: each.title for name, each in VARIANTS.items()},
        usual_redeals={name: each.redeals for name, each in VARIANTS.items()},
        most_redeals=MOST_REDEALS,
        play=_play(tab, rules),
        today=_today(tab, rules),
        more=[
            *(_deal(rules, grade, grade.title(), detail) for grade, detail in GRADES.items()),
            _deal(rules, "winnable", "Winnable deal", "Of any difficulty"),
        ],
        resume=_unfinished(tab),
    )
    return Outcome(panels={"menu": offered}, jobs=[look_ahead(tab, rules)])


def look_ahead(tab: Tab, rules: Rules) -> Job:
    """Finds what New game offers under these rules, before it is asked for."""

    def doing() -> Doing:
        likeliest = suited_grade(tab.store), tab.screen.record.grade, "daily"
        for kind in filter(None, (*likeliest, "winnable", *GRADES)):
            yield from islice(tab.finds.advance(*deals.finding(tab, rules, kind, tab.today)), AHEAD)
        yield from path.prepare(tab.desk)
        yield from puzzles.prepare(tab.desk)
        return Outcome()

    return Job("look ahead", Rank.IDLE, doing())


def _deal(rules: Rules, kind: str, label: str, detail: str) -> Offer:
    return Offer(label=label, detail=detail, action=with_rules({"do": "new", "text": kind}, rules))


def _play(tab: Tab, rules: Rules) -> list[Offer]:
    grade, name = suited_grade(tab.store), words.unusual(rules)
    if prefers_any_deal(tab.store):
        main = _deal(rules, "any", "Any deal", words.dotted(name, "Shuffled, for better or worse"))
        return [main, _deal(rules, grade, "Winnable", "")]
    main = _deal(rules, grade, "Play", words.dotted(name, f"A {grade} deal that can be won"))
    return [main, _deal(rules, "any", "Any deal", "")]


def _today(tab: Tab, rules: Rules) -> list[Offer]:
    """The daily is that of these rules."""
    daily, learning, *slip = today(tab.store, tab.today, tab.midnight).steps
    played = [each for each in tab.store.of_day(tab.today) if each.rules == rules and each.moved]
    is_done = any(record.finished for record in played)
    state = "Begun" if played and not is_done else daily.detail
    detail = words.dotted(words.short_date(tab.today), words.unusual(rules), state)
    if learning.done:
        learning = replace(learning, detail=words.DONE_TODAY.format(name=learning.detail))
    return [
        {**_deal(rules, "daily", "Daily", detail), "done": is_done},
        *map(step_offer, (learning, *slip)),
    ]


def _unfinished(tab: Tab) -> list[Offer]:
    others = [r for r in tab.store.recent() if r.id != tab.table_id and r.resumable]
    return [
        Offer(
            label="Resume your table" if record.fans else f"Resume deal {record.deal}",
            detail=words.dotted(
                rules_title(record.rules),
                words.game_title(tab.entry(record)),
                f"{record.home} home",
            ),
            action={"do": "resume", "id": record.id},
        )
        for record in others[:UNFINISHED]
    ]


ACTIONS = {"menu": menu}
