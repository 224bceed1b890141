"""What a plain game says when the last action had nothing to say, the most pressing first."""

from dataclasses import replace

from lucie._page import words
from lucie._page.outcome import Note
from lucie._page.screens.screen import Screen
from lucie._page.view import marks, offer, step_offer
from lucie._records.resume import game_put_aside
from lucie._school.chapters import chapter_of
from lucie._school.today import today
from lucie.coach.hint.safety import free_build
from lucie.coach.method.pages import step_page
from lucie.rules import REDEAL
from lucie.words import label

LEARN = offer("Learn in three minutes", {"do": "lesson"}, primary=True)
JUST_DEAL = offer("Just play", {"do": "dismiss"})


def reminder(screen: Screen, opening: bool, greets: bool) -> Note | None:
    """`opening` is before the first move, and `greets` as the player comes back."""
    position, rival = screen.game.position, screen.record.rival
    if screen.attempt.ended:
        if position.merci_open and not (position.won or position.over):
            return Note(words.MERCI_USELESS)
        is_old = screen.record.date < screen.tab.midnight
        return _today(screen) if greets and is_old else None
    note = (_way_in(screen) if opening else None) or _on_the_table(screen)
    if not note and rival:
        return Note(words.challenge(rival))
    return note or (_today(screen) if greets else None) or (_kind(screen) if opening else None)


def _way_in(screen: Screen) -> Note | None:
    """Back to a game that was put aside, or for a newcomer, into the lessons."""
    store, record = screen.tab.store, screen.record
    aside = game_put_aside(store)
    back = [offer("Bring it back", {"do": "resume", "id": aside.id})] if aside else []
    if record.rival:
        text = words.together(words.challenge(record.rival), words.COMPARE)
        return Note(text, [LEARN] if _is_newcomer(screen) else back)
    if aside:
        return Note(words.put_aside(aside), back)
    if chapter_of(record) or not _is_newcomer(screen):
        return None
    if record.grade == "gentle":
        return _welcome(screen)
    return Note(words.FIRST_RULE, [LEARN])


def _on_the_table(screen: Screen) -> Note | None:
    position = screen.game.position
    if position.merci_open:
        return Note(
            words.MERCI_BY_TAP if screen.tab.settings["tapToMove"] else words.MERCI_BY_TOKEN
        )
    if position.redeals and all(step == REDEAL for step in position.steps()):
        return Note(words.TIME_TO_REDEAL)
    return None


def _welcome(screen: Screen) -> Note:
    """It shows the one rule of play on this very table, by a build that can do no harm."""
    note = Note(
        words.together(words.GOAL, words.FIRST_RULE), [JUST_DEAL, LEARN], heading=words.WELCOME
    )
    if step := free_build(screen.game.position):
        text = words.together(words.GOAL, words.FIRST_MOVE.format(card=label(step.card)))
        (arrow,) = step_page("", step).arrows
        return replace(note, text=text, arrows=[arrow], marks=marks("lit", arrow))
    return note


def _today(screen: Screen) -> Note | None:
    """For a player who has been here before, and has no game in progress."""
    tab, record = screen.tab, screen.record
    if record.resumable or (record.day == tab.today and not record.moved) or _is_newcomer(screen):
        return None
    steps = today(tab.store, tab.today, tab.midnight).steps
    first = next((step for step in steps if not step.done), None)
    offers = [step_offer(step, primary=step is first) for step in steps]
    if first is None:
        return Note(words.SEE_YOU, offers, heading=words.TODAY_IS_DONE)
    return Note(words.FIVE_MINUTES, offers, heading=words.TODAY)


def _kind(screen: Screen) -> Note | None:
    entry, chapter = screen.tab.entry(screen.record), chapter_of(screen.record)
    if chapter and chapter.key == "game":
        return Note(words.ANY_MOVES_WIN)
    if chapter:
        return Note(words.together(words.CHAPTER_DEAL, chapter.sentence))
    if entry.practice:
        return Note(words.PRACTICE)
    return Note(words.CAN_BE_WON) if entry.chosen else None


def _is_newcomer(screen: Screen) -> bool:
    store = screen.tab.store
    return not any(record and record.moved for record in map(store.find, store.ids()))
