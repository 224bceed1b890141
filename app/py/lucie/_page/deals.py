"""Putting a game on the table: a fresh deal, a winnable or daily one, or one that is stored."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from lucie._page import words
from lucie._page.outcome import Doing, Job, Note, Outcome, Rank
from lucie._page.protocol import Action
from lucie._page.screens import aids
from lucie._page.screens.choose import screen_for
from lucie._page.tab import Tab
from lucie._page.view import deal_frames, offer
from lucie._records import preferred
from lucie._records.attempt import Attempt
from lucie._records.ledger import begins_late
from lucie._records.record import Record, blank_record
from lucie._records.resume import game_to_resume
from lucie._school import path
from lucie._school.suited import prefers_any_deal, suited_kind
from lucie.coach.deals import any_deal, deals_of_day, first_winnable, is_daily, winnable
from lucie.coach.pupils.grades import GRADES, first_of_grade, grade
from lucie.errors import BadInput
from lucie.game import Layout, Start
from lucie.rules import Rules, rules_for
from lucie.shuffle import draws
from lucie.work import Work, within
from lucie.written.links import read_fans

AT_ONCE = 150  # slices


def fresh(tab: Tab, rules: Rules, start: Start, **facts: object) -> Attempt:
    """It has no id until it is begun."""
    game = aids.opening(
        rules, start, {**tab.settings, "autoFree": False} if facts.get("task") else tab.settings
    )
    blank = Attempt(blank_record("", rules, start), game).amended(**facts)
    return Attempt.of(*blank)


def begin(tab: Tab, attempt: Attempt) -> Outcome:
    """A winnable or daily deal stays one, however it is come to."""
    record, game = attempt = attempt.amended(id=tab.new_id())
    entry = tab.entry(record)
    if entry.chosen and not record.task:
        attempt = attempt.amended(chosen=True, grade=entry.grade)
        attempt = Attempt(_as_daily(tab, attempt.record, entry.day, tab.today), game)
    said = words.NEW_TABLE if record.fans else words.NEW_DEAL.format(deal=record.deal)
    screen = screen_for(tab, attempt)
    if not screen.deals_in:
        return Outcome(screen)
    return Outcome(screen, frames=[] if game.cursor else deal_frames(game), said=said)


def take_up(tab: Tab, attempt: Attempt) -> Outcome:
    return Outcome(screen_for(tab, attempt), said=words.RESUMED, stops="search")


def go_to(tab: Tab, wanted: Attempt, claimed_day: str = "", challenge: bool = False) -> Outcome:
    """Go on with an unfinished game of these cards, or else begin this one."""
    outcome = None
    if stored := game_to_resume(tab.store, tab.now, wanted.record, challenge=challenge):
        with suppress(BadInput):
            rival = wanted.record.rival or stored.rival
            outcome = take_up(tab, tab.store.load(stored.id).amended(rival=rival))
    return checked(tab, outcome or begin(tab, wanted), claimed_day)


def checked(tab: Tab, outcome: Outcome, claimed: str = "") -> Outcome:
    """A deal is a daily one only if the search for that day's finds it. Then it is graded."""
    assert outcome.screen
    record, today = outcome.screen.record, tab.today
    tomorrow = (date.fromisoformat(today) + timedelta(1)).isoformat()  # today, further east

    def doing(day: str) -> Doing:
        if record.day or (
            day <= tomorrow and (yield from is_daily(record.rules, day, record.deal))
        ):
            if (now := tab.store.find(record.id)) and not now.day:
                yield Outcome(records=[_as_daily(tab, now._replace(chosen=True), day, today)])
            found = yield from grade(record.rules, record.deal)
            now = tab.store.find(record.id)
            return Outcome(records=[now._replace(grade=found)] if now else [])
        if claimed and tab.table_id == record.id:
            why = words.NOT_YET_DAILY if day > tomorrow else words.NOT_THE_DAILY
            return Outcome(note=Note(why.format(day=claimed)))
        return Outcome()

    if record.fans or record.task or record.practice or (record.day and record.grade):
        return outcome
    job = Job(f"daily {record.id}", Rank.STUDY, doing(record.day or claimed or today))
    return replace(outcome, jobs=[job])


def search(waiting: str, doing: Doing, progress: Callable[[], str] | None = None) -> Outcome:
    """Only Cancel, or the choice of another game, stops a search."""
    note = Note(waiting, [offer("Cancel", {"do": "cancel"})])
    return Outcome(jobs=[Job("search", Rank.AWAITED, doing, note, progress)])


def rules_in(action: Action, usual: Rules) -> Rules:
    """Those that the action names. Another variant comes with its own number of redeals."""
    variant = action.get("variant", usual.variant)
    redeals = action.get("redeals", usual.redeals if variant == usual.variant else None)
    return rules_for(variant, action.get("merci", usual.merci), redeals)


def preferring(outcome: Outcome, rules: Rules) -> Outcome:
    return replace(outcome, writes={preferred.KEY: preferred.text_of(rules)})


def new(tab: Tab, action: Action) -> Outcome:
    """With no kind named, a winnable deal is followed by another of its grade."""
    record, rules = tab.screen.record, rules_in(action, preferred.preferred_rules(tab.store))
    same = "any"
    if record.task or record.day:
        same = "play"
    elif record.chosen:
        same = record.grade or "winnable"
    kind, day = action.get("text", same), min(action.get("day", tab.today), tab.today)
    outcome = _choose(tab, rules, suited_kind(tab.store) if kind == "play" else kind, day)
    return preferring(outcome, rules) if "variant" in action else outcome


def change_rules(tab: Tab, action: Action) -> Outcome:
    record = tab.screen.shown.record
    rules = rules_in(action, record.rules)
    if record.fans and record.task:
        another = offer("Deal a new game", {**action, "do": "new", "text": "any"})
        return Outcome(note=Note(words.KEEPS_ITS_RULES, [another]))
    if record.fans:
        rules = rules._replace(redeals=action.get("redeals", record.redeals))
        return go_to(tab, fresh(tab, rules, Layout(read_fans(record.fans, rules), record.deal)))
    if record.chosen:  # the promise holds only under the same rules
        kind = "daily" if record.day else record.grade or "winnable"
        return preferring(_choose(tab, rules, kind, record.day), rules)
    return preferring(go_to(tab, fresh(tab, rules, record.deal)), rules)


def begin_unasked(tab: Tab) -> Outcome:
    """With no game to go on with: a deal that can be won, if one comes at once."""
    rules = preferred.preferred_rules(tab.store)
    if not prefers_any_deal(tab.store) and (found := within(AT_ONCE, winnable(rules, tab.seed))):
        return begin(tab, fresh(tab, rules, found, chosen=True))
    return begin(tab, fresh(tab, rules, any_deal(tab.seed)))


def chapter_deal(tab: Tab, action: Action) -> Outcome:
    number = path.deal_for(tab.store, action["text"])
    outcome = go_to(tab, fresh(tab, rules_for(), number, chosen=True))
    assert outcome.screen
    return replace(outcome, screen=screen_for(tab, outcome.screen.attempt.amended(chosen=True)))


def resume(tab: Tab, action: Action) -> Outcome:
    return take_up(tab, tab.store.load(action["id"]))


def again(tab: Tab, action: Action) -> Outcome:
    record = tab.store.find(action["id"]) if "id" in action else tab.screen.shown.record
    if record is None:
        raise BadInput(words.NOT_STORED)
    return checked(tab, begin(tab, fresh(tab, record.rules, record.start, rival=record.rival)))


def finding(tab: Tab, rules: Rules, kind: str, day: str) -> tuple[tuple[object, ...], Work[int]]:
    """The search for a kind of deal, with its key among the tab's finds."""
    key = rules, day if kind == "daily" else kind
    if kind in GRADES:  # each from its own seed, or two grades could be dealt the same cards
        deals = draws(tab.seed + 1 + GRADES.index(kind))
        return key, first_of_grade(rules, kind, tab.finds.counting(key, deals))
    deals = deals_of_day(day) if kind == "daily" else draws(tab.seed)
    return key, first_winnable(rules, tab.finds.counting(key, deals))


def _choose(tab: Tab, rules: Rules, kind: str, day: str) -> Outcome:
    key, work = finding(tab, rules, kind, day)

    def progress() -> str:
        return words.TRIED.format(deals=tab.finds.tried[key])

    def doing() -> Doing:
        number = yield from tab.finds.take(key, work)
        if kind == "daily":
            return checked(tab, begin(tab, fresh(tab, rules, number, chosen=True, day=day)))
        graded = kind if kind in GRADES else ""
        return begin(tab, fresh(tab, rules, number, chosen=True, grade=graded))

    if kind == "any":
        return begin(tab, fresh(tab, rules, any_deal(tab.seed)))
    if kind != "daily":
        return search(words.LOOKING_FOR_DEAL.format(kind=kind), doing(), progress)
    for record in tab.store.of_day(day):
        if record.rules == rules:
            return go_to(tab, fresh(tab, rules, record.deal))
    return search(words.LOOKING_FOR_DAILY.format(day=words.short_date(day)), doing(), progress)


def _as_daily(tab: Tab, record: Record, day: str, today: str) -> Record:
    if not day:
        return record
    earlier = [each for each in tab.store.of_day(day) if each.rules == record.rules]
    return record._replace(day=day, late=begins_late(day, today, earlier))


ACTIONS = {
    "new": new,
    "rules": change_rules,
    "chapter-deal": chapter_deal,
    "resume": resume,
    "again": again,
    "cancel": lambda tab, action: Outcome(stops="search"),
}
