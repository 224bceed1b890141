"""Following an address: as the page opens, or when one is typed or pasted."""

from contextlib import suppress
from dataclasses import replace

from lucie._page import deals, housekeeping, jobs, reviews, titles
from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome, alert
from lucie._page.protocol import Action
from lucie._records import preferred
from lucie._records.attempt import Attempt
from lucie._records.record import Record, Rival, Task, tag_of
from lucie._records.resume import attempts_at, game_to_open, is_old_news
from lucie._school.material.puzzle_levels import is_of_level
from lucie._school.material.puzzle_themes import theme_of
from lucie._school.series import lessons, questions
from lucie.coach.deals import any_deal
from lucie.errors import BadInput
from lucie.game import first_position
from lucie.language import say
from lucie.solver import Unknown
from lucie.words import together
from lucie.work import finish
from lucie.written.links import Link, read_deal_or_link, read_link, read_replay


def open_page(context: Context, action: Action) -> Outcome:
    """Whatever is wrong with the address or the store, there is a game on the table."""
    store, place, faults = context.store, action.get("place"), list[BadInput]()
    try:
        link = read_link(action["text"])
        wanted = _wanted(context, link)
    except BadInput as error:
        link, wanted = Link(), None
        faults.append(error)
    outcome = _first_table(context, action, link, wanted, faults)
    assert outcome.game
    game, later = outcome.game, [*outcome.jobs, housekeeping.idle_work(context)]
    try:
        if link.moves:
            outcome = _watch(context, link, place["index"] if place else None)
        elif place and store.has(place["id"]):
            reviewed = game if place["id"] == game.record.id else store.load(place["id"])
            outcome = reviews.review(reviewed, place["index"])
    except BadInput as error:
        faults.append(error)
    if faults:
        outcome = replace(outcome, note=alert(together(*map(str, faults[:2])), *faults).note)
    if preferred.KEY not in store.texts:  # so that the rules of a link are not taken for them
        outcome = deals.preferring(outcome, preferred.preferred_rules(store))
    greets = wanted is None or not game.record.by_link
    by_link = bool(link.start or link.lesson is not None) and (bool(wanted) or bool(outcome.review))
    by_link = by_link and not action.get("unlinked")
    return replace(outcome, game=game, jobs=later, greets=greets, by_link=by_link)


def type_deal(context: Context, action: Action) -> Outcome:
    """A number was typed, or a whole link pasted."""
    typed, shown = read_deal_or_link(action["text"]), context.shown.record
    if isinstance(typed, Link):
        if typed.moves:
            return _watch(context, typed)
        if wanted := _wanted(context, typed):
            return _follow(context, wanted, typed)
        raise BadInput(say("That link has no deal number."))
    usual = preferred.preferred_rules(context.store) if shown.fans else shown.rules
    rules = deals.rules_in(action, usual)
    outcome = deals.go_to(context, deals.fresh(context, rules, typed))
    return outcome if rules == usual else deals.preferring(outcome, rules)


def this_game(context: Context, action: Action) -> Outcome:
    """The dialog This game was sent. If anything was changed, the number in its field is dealt."""
    shown, typed = context.shown.record, action.get("text", "").strip()
    if typed and (shown.fans or typed != str(shown.deal) or "variant" in action):
        return type_deal(context, action)
    return deals.change_rules(context, action) if "variant" in action else Outcome()


def _first_table(
    context: Context, action: Action, link: Link, wanted: Attempt | None, faults: list[BadInput]
) -> Outcome:
    """A reload, or the picture that the page has drawn, names its game by `id`."""
    store, own = context.store, action.get("id", "")
    if "deal" in action and not link.start:
        wanted = deals.drawn_deal(context, action)
    elif store.has(own) and (attempt := _load(context, own, faults)):
        is_meant = wanted is None or titles.address_of(context, attempt.record) == link.query
        if is_meant and is_old_news(attempt.record, context.now):  # it is from an earlier visit
            return deals.begin_unasked(context)
        if is_meant:
            return deals.checked(context, Outcome(attempt))
    if wanted:
        outcome = _follow(context, wanted, link)
        if "kind" in action:  # the engine's own picture shows the ready cards at home
            return replace(outcome, frames=[])
        # If the cards are laid out already, only the ready ones have to move.
        return replace(outcome, frames=outcome.frames[1:]) if "deal" in action else outcome
    while stored := game_to_open(store, context.now):
        if link.rules and not link.moves and stored.rules != link.rules:
            break
        if attempt := _load(context, stored.id, faults):
            return deals.checked(context, Outcome(attempt))
    if link.rules is None:
        return deals.begin_unasked(context)
    start = link.start or any_deal(context.seed)
    return deals.begin(context, deals.fresh(context, link.rules, start, by_link=True))


def _load(context: Context, game_id: str, faults: list[BadInput]) -> Attempt | None:
    try:
        return context.store.load(game_id)
    except BadInput as error:
        faults.append(BadInput(together(str(error), say("It is kept aside."))))
        return None


def _wanted(context: Context, link: Link) -> Attempt | None:
    """The fresh attempt that an address stands for, unless it names no cards or is a replay."""
    if link.lesson is not None and not link.start:
        return finish(lessons.find(Task("lesson", link.lesson), context.desk)).amended(by_link=True)
    if not (link.rules and link.start) or link.moves:
        return None
    if link.drill:
        return questions.from_link(link)
    if link.goal and not link.rules.redeals:
        task = Task("puzzle", goal=link.goal)
        return deals.fresh(context, link.rules, link.start, by_link=True, task=task)
    if link.stop and link.rules.redeals:
        with suppress(Unknown):
            if finish(theme_of(first_position(link.rules, link.start).sweep()[1], 0)) == "stop":
                task = Task("puzzle", "stop")
                return deals.fresh(context, link.rules, link.start, by_link=True, task=task)
    wanted = deals.fresh(context, link.rules, link.start, by_link=True)
    if link.beat and not _is_own_result(context, wanted.record, link):
        return wanted.amended(rival=Rival(link.beat, link.helped))
    return wanted


def _is_own_result(context: Context, wanted: Record, link: Link) -> bool:
    """A challenge that does not say who sent it is taken for the player's own if it matches."""
    attempts = attempts_at(context.store, wanted)
    if link.by:
        return any(link.by == tag_of(each.id) for each in attempts)
    matches = (link.beat == tuple(home for home, _, _ in each.rounds) for each in attempts)
    return any(matches) and any(each.rival for each in attempts)


def _follow(context: Context, wanted: Attempt, link: Link) -> Outcome:
    """A link is not taken at its word: the game itself checks a daily, and a puzzle's level."""
    outcome = deals.go_to(context, wanted, link.daily, challenge=bool(link.beat))
    assert outcome.game
    record = outcome.game.record

    def check_puzzle(goal: int) -> Doing:
        table, level, theme = first_position(record.rules, record.start), 0, ""
        if goal == 52 and link.level and (yield from is_of_level(table, link.level)):
            level = link.level
        with suppress(Unknown):
            theme = yield from theme_of(table.sweep()[1], goal)
        task = context.record.task
        if not (task and context.record.id == record.id):
            return Outcome()
        return Outcome(context.attempt.amended(task=task._replace(key=theme, level=level)))

    task = record.task
    if task and link.goal and record.by_link and not task.level and (link.level or not task.key):
        return replace(outcome, jobs=[jobs.study(check_puzzle(task.goal))])
    if link.beat and record.rival and record.moved:
        return replace(outcome, note=Note(titles.challenge(record.rival)))
    return outcome


def _watch(context: Context, link: Link, index: int | None = None) -> Outcome:
    assert link.rules and link.start
    game, fault = read_replay(link.rules, link.start, link.moves)
    outcome = reviews.watch(context, game, index)
    return replace(outcome, note=Note(fault.warning, tone="alert")) if fault else outcome


ACTIONS = {"deal": type_deal, "this-game": this_game}
