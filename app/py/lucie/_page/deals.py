"""Putting a game on the table: a fresh deal, a winnable or daily one, or one that is stored."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Literal

from lucie._page import jobs
from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome, Slot
from lucie._page.protocol import Action, Preferences
from lucie._page.view import deal_frames, offer, with_rules
from lucie._records import preferred
from lucie._records.attempt import Attempt
from lucie._records.ledger import begins_late
from lucie._records.record import Record, blank_record
from lucie._records.resume import game_to_resume
from lucie._school import path
from lucie._school.material.chapter_deals import rules_of
from lucie._school.series import exercise_of
from lucie._school.suited import prefers_any_deal, suited_kind
from lucie.coach.deals import any_deal, deals_of_day, first_winnable, is_daily, winnable
from lucie.coach.hint.safety import free_build
from lucie.coach.pupils.grades import GRADES, first_of_grade, grade
from lucie.coach.pupils.offered import offered_kind
from lucie.errors import BadInput
from lucie.game import Game, Layout, Start
from lucie.language import say
from lucie.rules import Rules, rules_for
from lucie.shuffle import draws
from lucie.words import short_date
from lucie.words.grades import looking_for, too_rare
from lucie.work import Work, finish, within
from lucie.written.links import read_fans

AT_ONCE = 150  # slices of search that the page may spend before it has any table to show


def with_free_builds(game: Game, settings: Preferences) -> Game:
    """If the player has asked for them. They join the last move, so one Undo takes all back."""
    while settings.get("autoFree") and not game.position.sweep()[0]:
        if not (step := free_build(game.position)):
            break
        game = game.play(step, settings["autoPlay"]).joined()
    return game


def opening(rules: Rules, start: Start, settings: Preferences) -> Game:
    """The deal, after whatever is played without asking. That never wins a table unseen."""
    dealt = Game.start(rules, start, settings["autoPlay"])
    steps = with_free_builds(Game.replay(rules, start, [(), *dealt.moves]), settings).steps
    played = Game.replay(rules, start, [tuple(steps)])
    return Game.start(rules, start, auto_play=False) if played.position.won else played


def fresh(context: Context, rules: Rules, start: Start, **facts: object) -> Attempt:
    """A new attempt, with these facts in its record. `begin` gives it its id."""
    settings = context.settings
    game = opening(rules, start, {**settings, "autoFree": False} if "task" in facts else settings)
    return Attempt.of(*Attempt(blank_record("", rules, start), game).amended(**facts))


def begin(context: Context, attempt: Attempt) -> Outcome:
    """A winnable or daily deal stays one, however the player comes to it."""
    record, game = attempt = attempt.amended(id=context.new_id())
    entry = context.entry(record)
    if entry.chosen and not record.task:
        record = record._replace(chosen=True, grade=entry.grade)
        attempt = Attempt(_as_daily(context, record, entry.day), game)
    if record.task and exercise_of(record, context.store).ask:
        return Outcome(attempt)  # a new question every few seconds is better seen at once
    said = say("A new table.") if record.fans else say("Deal {deal}.", deal=record.deal)
    return Outcome(attempt, frames=[] if game.cursor else deal_frames(game), said=said)


def take_up(attempt: Attempt) -> Outcome:
    return Outcome(attempt, said=say("Back to your game."), stops=Slot.SEARCH)


def go_to(context: Context, wanted: Attempt, day: str = "", challenge: bool = False) -> Outcome:
    """Go on with an unfinished game of these cards, or else begin this one."""
    outcome = None
    if stored := game_to_resume(context.store, context.now, wanted.record, challenge):
        with suppress(BadInput):
            rival = wanted.record.rival or stored.rival
            outcome = take_up(context.store.load(stored.id).amended(rival=rival))
    return checked(context, outcome or begin(context, wanted), day)


def checked(context: Context, outcome: Outcome, claimed: str = "") -> Outcome:
    """Adds the job that finds out whether the deal is a daily: today's, or a `claimed` day's."""
    assert outcome.game
    record, store = outcome.game.record, context.store
    day = record.day or claimed or context.today
    has_come = date.fromisoformat(day) - date.fromisoformat(context.today) <= timedelta(1)

    def doing() -> Doing:  # tomorrow has come already, further east
        if record.day or (has_come and (yield from is_daily(record.rules, day, record.deal))):
            if (now := store.find(record.id)) and not now.day:
                yield Outcome(records=[_as_daily(context, now._replace(chosen=True), day)])
            found = yield from grade(record.rules, record.deal)
            now = store.find(record.id)
            return Outcome(records=[now._replace(grade=found)] if now else [])
        if not (claimed and context.record.id == record.id):
            return Outcome()
        text = say("It is not yet {day}, so this counts as an ordinary deal.", day=day)
        if has_come:
            text = say(
                "This is not the daily deal for {day}, so this counts as an ordinary deal.", day=day
            )
        return Outcome(note=Note(text))

    if record.fans or record.task or record.practice or (record.day and record.grade):
        return outcome
    return replace(outcome, jobs=[jobs.study(doing())])


def rules_in(action: Action, usual: Rules) -> Rules:
    """Those that the action names. Another variant comes with its own number of redeals."""
    variant = action.get("variant", usual.variant)
    redeals = action.get("redeals", usual.redeals if variant == usual.variant else None)
    return rules_for(variant, action.get("merci", usual.merci), redeals)


def preferring(outcome: Outcome, rules: Rules) -> Outcome:
    """Adds that these are now the rules of the player's own games."""
    return replace(outcome, writes={preferred.KEY: preferred.text_of(rules)})


def new(context: Context, action: Action) -> Outcome:
    """With no kind named, a winnable deal is followed by another of its grade."""
    record, rules = context.record, rules_in(action, preferred.preferred_rules(context.store))
    same = "any"
    if record.task or record.day:
        same = "play"
    elif record.chosen:
        same = record.grade or "winnable"
    kind, day = action.get("text", same), min(action.get("day", context.today), context.today)
    if kind == "play":
        kind = suited_kind(context.store, rules)
    outcome = _choose(context, rules, kind, day)
    return preferring(outcome, rules) if "variant" in action else outcome


def change_rules(context: Context, action: Action) -> Outcome:
    record = context.shown.record
    rules = rules_in(action, record.rules)
    if record.fans and record.task:
        another = offer(say("Deal a new game"), {**action, "do": "new", "text": "any"})
        return Outcome(note=Note(say("An exercise keeps its own rules."), [another]))
    if record.fans:
        rules = rules if "redeals" in action else rules._replace(redeals=record.redeals)
        layout = Layout(read_fans(record.fans, rules), record.deal)
        return go_to(context, fresh(context, rules, layout))
    if record.chosen:  # the promise of a win holds only under the same rules
        kind = "daily" if record.day else record.grade or "winnable"
        return preferring(_choose(context, rules, kind, record.day), rules)
    return preferring(go_to(context, fresh(context, rules, record.deal)), rules)


def unasked_deal(context: Context, rules: Rules) -> Work[tuple[int, Literal["winnable", "any"]]]:
    """For a player with no game to go on with: a deal that can be won, if one is soon found."""
    seed = context.seed
    if not prefers_any_deal(context.store):
        search = winnable(rules, seed)
        for _ in range(AT_ONCE):
            if found := within(1, search):
                return found, "winnable"
            yield
    return any_deal(seed), "any"


def begin_unasked(context: Context) -> Outcome:
    rules = preferred.preferred_rules(context.store)
    deal, kind = finish(unasked_deal(context, rules))
    return begin(context, fresh(context, rules, deal, chosen=kind == "winnable"))


def drawn_deal(context: Context, opening: Action) -> Attempt:
    """The fresh deal that the page draws at the bare address, before the engine has started."""
    if "kind" not in opening:  # one of those that the build found for a first visit
        return fresh(context, rules_for(), opening["deal"], chosen=True, grade="gentle")
    rules = rules_in(opening, rules_for())
    return fresh(context, rules, opening["deal"], chosen=opening["kind"] == "winnable")


def chapter_deal(context: Context, action: Action) -> Outcome:
    number = path.deal_for(context.store, action["text"])
    outcome = go_to(context, fresh(context, rules_of(action["text"]), number, chosen=True))
    assert outcome.game
    return replace(outcome, game=outcome.game.amended(chosen=True))


def again(context: Context, action: Action) -> Outcome:
    record = context.store.find(action["id"]) if "id" in action else context.shown.record
    if record is None:
        raise BadInput(say("That game is no longer stored."))
    attempt = fresh(context, record.rules, record.start, rival=record.rival)
    if record.resumable:
        attempt = attempt.amended(restart_of=record.id)
    return checked(context, begin(context, attempt))


def finding(context: Context, rules: Rules, kind: str, day: str) -> tuple[object, Work[int]]:
    """The search for a kind of deal, and its key among the tab's finds."""
    key, finds = (rules, day if kind == "daily" else kind), context.finds
    if kind in GRADES:  # each from its own seed, or two grades could be dealt the same cards
        deals = draws(context.seed + 1 + GRADES.index(kind))
        return key, first_of_grade(rules, kind, finds.counting(key, deals))
    deals = deals_of_day(day) if kind == "daily" else draws(context.seed)
    return key, first_winnable(rules, finds.counting(key, deals))


def _choose(context: Context, rules: Rules, asked: str, day: str) -> Outcome:
    """`asked` is "any", "winnable", "daily" or a grade. One that is too rare gives Fair."""
    kind = offered_kind(rules, asked)
    key, work = finding(context, rules, kind, day)
    graded = kind if kind in GRADES else ""

    def progress() -> str:
        return say("Looking for a deal: {n:,} tried", n=context.finds.tried[key])

    def activity() -> object:
        return context.record.moved, context.record.helped, context.shown.record.id

    asked_at = activity()

    def doing() -> Doing:
        """If the player has played on during the search, the deal waits until it is asked for."""
        yield from context.finds.advance(key, work)
        if activity() != asked_at:
            take = offer(
                say("Play it"), with_rules({"do": "new", "text": asked, "day": day}, rules)
            )
            return Outcome(note=Note(say("Your new deal is ready."), [take]))
        found = fresh(context, rules, (yield from context.finds.take(key, work)), chosen=True)
        if kind == "daily":
            return checked(context, begin(context, found.amended(day=day)))
        begun = begin(context, found.amended(grade=graded))
        return begun if kind == asked else replace(begun, note=Note(too_rare(asked)))

    if kind == "any":
        return begin(context, fresh(context, rules, any_deal(context.seed)))
    if kind != "daily":
        return jobs.search(looking_for(graded), doing(), progress)
    for record in context.store.of_day(day):
        if record.rules == rules:
            return go_to(context, fresh(context, rules, record.deal))
    waiting = say("Looking for the daily deal for {day}…", day=short_date(day))
    return jobs.search(waiting, doing(), progress)


def _as_daily(context: Context, record: Record, day: str) -> Record:
    if not day:
        return record
    earlier = [each for each in context.store.of_day(day) if each.rules == record.rules]
    return record._replace(day=day, late=begins_late(day, context.today, earlier))


ACTIONS = {
    "new": new,
    "rules": change_rules,
    "chapter-deal": chapter_deal,
    "resume": lambda context, action: take_up(context.store.load(action["id"])),
    "again": again,
    "cancel": lambda context, action: Outcome(stops=Slot.SEARCH),
}
