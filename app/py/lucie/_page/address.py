"""Following an address: as the page opens, or when one is typed or pasted."""

from dataclasses import replace

from lucie._page import deals, housekeeping, words
from lucie._page.outcome import Doing, Job, Note, Outcome, Rank, alert
from lucie._page.protocol import Action
from lucie._page.screens.choose import screen_for
from lucie._page.screens.review import review, watch
from lucie._page.tab import Tab, tag_of
from lucie._records import preferred
from lucie._records.attempt import Attempt
from lucie._records.record import Record, Rival, Task
from lucie._records.resume import attempts_at, game_to_resume, is_old_news
from lucie._school.material.puzzles import is_of_level
from lucie._school.series import lessons
from lucie.coach.deals import any_deal
from lucie.errors import BadInput
from lucie.game import first_position
from lucie.rules import rules_for
from lucie.work import finish
from lucie.written.links import Link, read_deal_or_link, read_link, read_replay


def open_page(tab: Tab, action: Action) -> Outcome:
    """Whatever is wrong with the address or the store, there is a game on the table."""
    text, place, faults = action["text"], action.get("place"), list[BadInput]()
    try:
        link = read_link(text)
        wanted = _wanted(tab, link)
    except BadInput as error:
        link, wanted = Link(), None
        faults.append(error)
    outcome = _first_table(tab, action, link, wanted, faults)
    assert outcome.screen
    table, jobs = outcome.screen.attempt, [*outcome.jobs, housekeeping.idle_work(tab)]
    outcome.screen.greets = wanted is None or not table.record.by_link
    try:
        if link.moves:
            outcome = _watch(tab, table, link, place.get("index") if place else None)
        elif place and tab.store.has(place["id"]):
            outcome = review(tab, table, place["id"], place["index"])
    except BadInput as error:
        faults.append(error)
    if faults:
        outcome = replace(outcome, note=alert(words.together(*map(str, faults[:2])), *faults).note)
    if preferred.KEY not in tab.store.texts:  # so that what a link brings is not taken for them
        outcome = deals.preferring(outcome, preferred.preferred_rules(tab.store))
    return replace(outcome, jobs=jobs)


def type_deal(tab: Tab, action: Action) -> Outcome:
    """A number was typed, or a whole link pasted."""
    typed, shown = read_deal_or_link(action["text"]), tab.screen.shown.record
    if isinstance(typed, Link):
        if typed.moves:
            return _watch(tab, tab.screen.attempt, typed)
        if wanted := _wanted(tab, typed):
            return _follow(tab, wanted, typed)
        raise BadInput(words.NO_DEAL_NUMBER)
    usual = preferred.preferred_rules(tab.store) if shown.fans else shown.rules
    rules = deals.rules_in(action, usual)
    outcome = deals.go_to(tab, deals.fresh(tab, rules, typed))
    return outcome if rules == usual else deals.preferring(outcome, rules)


def _first_table(
    tab: Tab, action: Action, link: Link, wanted: Attempt | None, faults: list[BadInput]
) -> Outcome:
    """A reload, or the picture that the page has drawn, names its game by `id`."""
    store, text, own = tab.store, action["text"], action.get("id", "")
    if "deal" in action and not link.start:  # one of those that the build found for a first visit
        wanted = deals.fresh(tab, rules_for(), action["deal"], chosen=True, grade="gentle")
    elif store.has(own) and (attempt := _load(tab, own, faults)):
        screen = screen_for(tab, attempt)
        if wanted is None or screen.address == "?" + text.partition("?")[2]:
            if not is_old_news(attempt.record, tab.now):
                return deals.checked(tab, Outcome(screen))
            # The page itself wrote that address, on an earlier visit.
            return deals.begin_unasked(tab)
    if wanted:
        outcome = _follow(tab, wanted, link)
        # If the cards are laid out already, only the ready ones have to move.
        return replace(outcome, frames=outcome.frames[1:]) if "deal" in action else outcome
    while stored := game_to_resume(store, tab.now, None, tab.table_id):
        if link.rules and not link.moves and stored.rules != link.rules:
            break
        if attempt := _load(tab, stored.id, faults):
            return deals.checked(tab, Outcome(screen_for(tab, attempt)))
    if link.rules is None:
        return deals.begin_unasked(tab)
    start = link.start or any_deal(tab.seed)
    return deals.begin(tab, deals.fresh(tab, link.rules, start, by_link=True))


def _load(tab: Tab, game_id: str, faults: list[BadInput]) -> Attempt | None:
    try:
        return tab.store.load(game_id)
    except BadInput as error:
        faults.append(BadInput(words.together(str(error), words.KEPT_ASIDE)))
        return None


def _wanted(tab: Tab, link: Link) -> Attempt | None:
    """The fresh attempt that an address stands for, unless it names no cards or is a replay."""
    if link.lesson is not None and not link.start:
        lesson = finish(lessons.find(Task("lesson", link.lesson), tab.desk))
        return lesson.amended(by_link=True)
    if not (link.rules and link.start) or link.moves:
        return None
    if link.goal and not link.rules.redeals:
        return deals.fresh(
            tab, link.rules, link.start, by_link=True, task=Task("puzzle", goal=link.goal)
        )
    wanted = deals.fresh(tab, link.rules, link.start, by_link=True)
    if link.beat and not _is_own_result(tab, wanted.record, link.beat, link.by):
        return wanted.amended(rival=Rival(link.beat, link.helped))
    return wanted


def _is_own_result(tab: Tab, wanted: Record, homes: tuple[int, ...], sender: str) -> bool:
    """Early links did not say who sent them, so one is taken for the player's own if it matches."""
    attempts = attempts_at(tab.store, wanted)
    if sender:
        return any(sender == tag_of(each.id) for each in attempts)
    matches = (homes == tuple(home for home, _, _ in each.rounds) for each in attempts)
    return any(matches) and any(each.rival for each in attempts)


def _follow(tab: Tab, wanted: Attempt, link: Link) -> Outcome:
    """A link is not taken at its word: the game itself checks a daily, and a puzzle's level."""
    outcome = deals.go_to(tab, wanted, link.daily, challenge=bool(link.beat))
    assert outcome.screen
    record = outcome.screen.record

    def check_level(task: Task) -> Doing:
        is_true = yield from is_of_level(first_position(record.rules, record.start), link.level)
        if is_true and tab.table_id == record.id:
            screen = tab.screen
            return Outcome(screen.at(screen.attempt.amended(task=task._replace(level=link.level))))
        return Outcome()

    if record.task and record.task.goal == 52 and link.level and not record.task.level:
        return replace(outcome, jobs=[Job("level", Rank.STUDY, check_level(record.task))])
    if link.beat and record.rival and record.moved:
        return replace(outcome, note=Note(words.challenge(record.rival)))
    return outcome


def _watch(tab: Tab, table: Attempt, link: Link, index: int | None = None) -> Outcome:
    assert link.rules and link.start and link.moves
    game, fault = read_replay(link.rules, link.start, link.moves)
    outcome = watch(tab, table, game, index)
    return replace(outcome, note=Note(fault.warning, tone="alert")) if fault else outcome


ACTIONS = {"deal": type_deal}
