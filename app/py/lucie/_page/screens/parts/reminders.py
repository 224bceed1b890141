"""What a plain game says when the last action had nothing to say, the most pressing thing first."""

from dataclasses import replace

from lucie._page import today
from lucie._page.context import Context
from lucie._page.outcome import Note
from lucie._page.protocol import Offer
from lucie._page.titles import challenge
from lucie._page.view import asking_for, marks, offer
from lucie._records.record import Task
from lucie._records.resume import puzzle_put_aside
from lucie.coach.hint.safety import free_build
from lucie.coach.method.pages import step_page
from lucie.language import say
from lucie.words import label, together
from lucie.words.moves import how_to_lift

STILL_NEW = 5  # moves of a newcomer's first game, during which the lessons are still offered


def reminder(context: Context, dismissed_at: int | None) -> Note | None:
    """A player who has put the note away since their last move is told only of the table itself."""
    position, record = context.game.position, context.record
    dismissed = dismissed_at == record.moved
    opening, greets = not (record.moved or dismissed), context.greets and not dismissed
    if context.attempt.ended:
        if position.merci_open and not (position.won or position.over):
            return Note(say("You still have the merci, but it frees nothing."))
        return _today(context) if greets and record.date < context.midnight else None
    note = (_way_in(context) if opening else None) or _on_the_table(context)
    if not note and dismissed_at is None and _is_just_welcomed(context):
        text = say("That is how cards move. Play on, or learn the rest first.")
        return Note(text, [_just_play(), _learn()])
    if not note and record.rival:
        return Note(challenge(record.rival))
    return note or (_today(context) if greets else None) or (_kind(context) if opening else None)


def _way_in(context: Context) -> Note | None:
    """Back to a puzzle that was put aside, or for a newcomer, into the lessons."""
    record = context.record
    if record.rival:
        text = together(challenge(record.rival), say("Play the same cards, and compare."))
        return Note(text, [_learn()] if _is_newcomer(context) else [])
    if puzzle := puzzle_put_aside(context.store):
        back = offer(say("Bring it back"), {"do": "resume", "id": puzzle.id})
        return Note(say("Your puzzle is put aside."), [back])
    if _is_new_to_the_fan(context):
        learn = offer(say("Learn The Fan"), asking_for(Task("lesson", "fan")))
        text = say("In The Fan, a King may move to an empty place. Spend those places with care.")
        if not record.rules.redeals:
            text = say(
                "In The Fan, a King may move to an empty place. You can add redeals in New game."
            )
        return Note(text, [_learn() if _is_newcomer(context) else _just_play(), learn])
    if not _is_newcomer(context):
        return None
    return _welcome(context) if record.grade == "gentle" else Note(_first_rule(), [_learn()])


def _on_the_table(context: Context) -> Note | None:
    position = context.game.position
    if position.merci_due:
        return Note(how_to_lift())
    return None


def _welcome(context: Context) -> Note:
    """It shows the one rule of play on this very table, by a build that can do no harm."""
    goal = say("Bring all 52 cards home, Ace to King.")
    offers = [_just_play(), _learn()]
    note = Note(together(goal, _first_rule()), offers, heading=say("Bienvenue!"))
    note = replace(note, caption=say("A Gentle deal is easy to win."))
    if not (step := free_build(context.game.position)):
        return note
    rule = say("A card goes on the next one up in its suit: try the {card}.", card=label(step.card))
    (arrow,) = step_page("", step).arrows
    return replace(note, text=together(goal, rule), arrows=[arrow], marks=marks("lit", arrow))


def _first_rule() -> str:
    return say("A card goes on the next one up in its own suit, and moves only once.")


def _just_play() -> Offer:
    return offer(say("Just play"), {"do": "dismiss"})


def _learn() -> Offer:
    return offer(say("Learn in three minutes"), asking_for(Task("lesson")), primary=True)


def _today(context: Context) -> Note | None:
    """For a player who has been here before, and has no game in progress."""
    record = context.record
    is_fresh_daily = record.day == context.today and not record.moved
    if context.store.in_progress() or is_fresh_daily or _is_newcomer(context):
        return None
    return today.card(context)


def _kind(context: Context) -> Note | None:
    """What is promised of this deal, if anything."""
    entry = context.entry(context.record)
    if entry.practice:
        text = say("This is practice, and does not count in your statistics.")
    elif entry.chosen and not context.record.rules.redeals:
        text = say("This deal can be won, with no redeal.")
    elif entry.chosen and context.game.position.merci_early:
        text = say(
            "This deal can be won: send home all that you can in each round, "
            "and keep the merci until it wins."
        )
    elif entry.chosen and entry.grade == "gentle":
        text = say("A Gentle deal can be won: send home all that you can in each round.")
    elif entry.chosen:
        text = say("This deal can be won: send home all that you can in each round.")
    else:
        return None
    return Note(text)


def _is_newcomer(context: Context, apart_from: str = "") -> bool:
    """Whether the player has never made a move, except perhaps in the game with this id."""
    records = map(context.store.find, context.store.ids())
    return not any(each and each.moved and each.id != apart_from for each in records)


def _is_just_welcomed(context: Context) -> bool:
    record = context.record
    is_welcome = record.grade == "gentle" and not (record.by_link or record.day)
    return is_welcome and 0 < record.moves <= STILL_NEW and _is_newcomer(context, record.id)


def _is_new_to_the_fan(context: Context) -> bool:
    """Whether this is The Fan, and neither its lesson nor any recent game of it has been played."""
    store = context.store
    if not context.record.rules.kings_fill or context.record.fans:
        return False
    played = (*store.recent(), *store.of_series("lesson"))
    return not any(each.moved and each.rules.kings_fill for each in played)
