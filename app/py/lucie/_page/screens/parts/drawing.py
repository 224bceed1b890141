"""The parts of a view that every screen has: its heading, its cards and its message."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from lucie._page import view
from lucie._page.context import Context
from lucie._page.outcome import Note
from lucie._page.protocol import Action, Cards, Heading, Mark, Message, TableRules
from lucie._page.screens.parts import pager
from lucie._page.titles import rules_labels
from lucie.cards import NAMES
from lucie.language import say
from lucie.rules import Position
from lucie.words import dotted
from lucie.words.moves import stage
from lucie.words.names import merci_label


def saying(context: Context, standing_note: Callable[[], Note | None]) -> Note:
    """The last action's message, or else the screen's default message, with any lit cards."""
    if context.note.speaks:
        return context.note
    standing = standing_note() or Note()
    return replace(standing, marks=context.note.marks or standing.marks)


def position_shown(context: Context) -> Position:
    return pager.table_of(context.note) or context.shown.game.position


def heading(context: Context, address: str, title: str = "", subtitle: str | None = "") -> Heading:
    """A plain game is titled by its variant, and the subtitle gives its number and rules."""
    record = context.shown.record
    rules, deal = record.rules, None if record.fans else record.deal
    number = say("N° {deal}", deal=deal) if deal and subtitle is not None else ""
    details = rules_labels(rules) if title else merci_label(rules)
    return Heading(
        id=context.record.id,
        address=address,
        deal=deal,
        title=title or say(rules.title),
        subtitle=subtitle or dotted(number, details),
        rules=TableRules(variant=rules.variant, merci=rules.merci, redeals=rules.redeals),
        your_game=context.way_to_your_game,
    )


def cards(context: Context, shows_kin: bool = True) -> Cards:
    (record, game), position = context.shown, position_shown(context)
    on_table = [card for fan in position.fans for card in fan] if shows_kin else []
    page = pager.open_page(context.note)
    shown = Cards(
        state="won" if game.position.won else "over" if game.position.over else "playing",
        table=view.table(position),
        gaps=game.rules.kings_fill,
        runs=list(view.runs(position, (*page.numbered, *page.cards) if page else ())),
        kin={NAMES[card]: view.kin(card) for card in on_table},
        redeals=position.redeals,
        merci="waiting" if position.merci else "spent" if game.rules.merci else "none",
        moves=game.cursor,
        ms=record.ms,
    )
    if position.merci_open:
        shown["merci"] = "ready"
    return shown


def progress(context: Context) -> str:
    is_layout = bool(context.shown.record.fans)
    return context.progress or stage(position_shown(context), is_layout)


def message(
    context: Context,
    saying: Note,
    marks: Sequence[Mark] = (),
    back: Action | None = None,
    waiting: bool = False,
) -> Message:
    """The screen adds its own `marks`, and says what Back does when no reason is open."""
    note, position = pager.as_shown(saying), context.shown.game.position
    said, hint = context.waiting or note, note.hint or context.note.hint
    if hint and (page := pager.open_page(saying)) and not page.shows(hint):
        hint = None
    return Message(
        notice=view.notice(said) if said.text else None,
        waiting=waiting or context.waiting is not None,
        hint=view.pointer(position, hint) if hint and position_shown(context) == position else None,
        marks=[*note.marks, *marks],
        arrows=view.arrows(note),
        numbered=view.names(note.numbered),
        back=back if note.page is None else {"do": "dismiss"},
    )
