"""Trying a line while the school looks on: each notice also says what to do next."""

from dataclasses import replace

from lucie._page.outcome import Note
from lucie._page.screens.parts.trying import Trying
from lucie._page.view import marks
from lucie.coach.method.merci import could_move, is_time
from lucie.coach.pupils.players import choices
from lucie.language import later, say
from lucie.rules import Position, Step
from lucie.words import together
from lucie.words.steps import step_sentence


def worth_trying(position: Position) -> list[Step]:
    """The builds that uncover a card. If only the merci is left, the lifts that let a card move."""
    if is_time(position):
        return [Step("merci", card) for card in could_move(position)]
    return choices("lone", position)


def untried_choices(trying: Trying) -> list[Step]:
    """At the marked table. If a build is free there, no other is suggested."""
    if not (tries := trying.tries):
        return []
    game, marked = trying.context.game, trying.context.game.at(tries.mark)
    tried = {line.first_step(marked) for line in tries.remembering(game, tries.mark).lines}
    table = marked.position
    steps = worth_trying(table) if is_time(table) else choices("free", table)
    return [step for step in steps if step not in tried]


def guided_note(trying: Trying, has_ended: bool, first: Step | None = None) -> Note | None:
    """The notice of `trying`, with advice. The choice `first` is suggested before any other."""
    context, tries, note = trying.context, trying.tries, trying.note(has_ended)
    if not (tries and note) or (context.note.speaks and context.note.answers != "try"):
        return None
    game, untried = context.game, untried_choices(trying)
    if game.cursor == tries.mark and untried:
        step = first if first in untried else untried[0]
        opening = note.text if tries.lines else say("You can now come back to this table.")
        advice = step_sentence(
            step,
            build=later("Move the {card}, and play on as far as you can."),
            king=later("Move the {card}, and play on as far as you can."),
            merci=later("Tap the {card} twice to lift it, and play on."),
        )
        return Note(together(opening, advice), marks=marks("lit", [step.card]))
    if not has_ended and game.cursor > tries.mark and is_time(game.position):
        return replace(note, text=together(note.text, say("Lift a card, or press Come back.")))
    if has_ended and untried:
        return Note(together(note.text, say("Press Come back, and try another choice.")))
    if has_ended and not context.record.task:
        return replace(note, text=together(note.text, say("Keep the best of your tries.")))
    return None
