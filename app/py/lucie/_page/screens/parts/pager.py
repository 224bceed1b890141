"""The pager: a reason, read one page at a time. The table follows it, but the game stays put."""

from collections.abc import Callable
from dataclasses import replace

from lucie._page.context import Context
from lucie._page.outcome import Note, Outcome
from lucie._page.protocol import Action, Offer
from lucie._page.screens.screen import Actions
from lucie._page.view import frames, marks, offer
from lucie.coach.method.pages import Page
from lucie.rules import Position


def actions(context: Context, saying: Callable[[], Note]) -> Actions:
    def on_page(action: Action) -> Outcome:
        note = saying()
        outcome = turn_to(note, action.get("index", 0))
        return replace(outcome, helped=context.shown.record) if note.reason else outcome

    return {"page": on_page, "dismiss": lambda _: Outcome(note=close(context.note))}


def opener(label: str) -> Offer:
    return offer(label, {"do": "page", "index": 0})


def turn_to(note: Note, index: int) -> Outcome:
    """Moves that lead on from one page to the next are played, so that the eye can follow."""
    if not note.reason or index not in range(len(note.reason.pages)):
        return Outcome(note=close(note))
    turned, before = replace(note, page=index), table_of(note)
    if note.page is not None and before:
        done, line = note.reason.pages[note.page].line, note.reason.pages[index].line
        if line[: len(done)] == done:
            return Outcome(note=turned, frames=frames(before, line[len(done) :], 1))
    return Outcome(note=turned)


def close(note: Note) -> Note:
    """Closing a page goes back to the note. Closing the note puts it away."""
    return Note() if note.page is None else replace(note, page=None)


def open_page(note: Note) -> Page | None:
    return None if not note.reason or note.page is None else note.reason.pages[note.page]


def table_of(note: Note) -> Position | None:
    """The table that the open page is about."""
    if not note.reason or note.page is None:
        return None
    position = note.reason.start
    for step in note.reason.pages[note.page].line:
        position = position.after(step)
    return position


def as_shown(note: Note) -> Note:
    """The note itself, or else its open page."""
    if not note.reason or note.page is None:
        return note
    page = note.reason.pages[note.page]
    offers = note.reason.offers if note.page == len(note.reason.pages) - 1 else ()
    shown = Note(page.text, offers, marks=marks("lit", page.cards), arrows=page.arrows)
    shown = replace(shown, waits=page.waits, numbered=page.numbered, caption=page.key)
    return replace(shown, reason=note.reason, page=note.page)
