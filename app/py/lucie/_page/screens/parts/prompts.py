"""A lesson's prompts: before the first move, the player points at one thing after another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from lucie._page.context import Context
from lucie._page.outcome import Note, Outcome
from lucie._page.protocol import Action
from lucie._page.view import marks
from lucie._school.exercise import Prompt
from lucie.cards import BY_NAME, Card
from lucie.language import say
from lucie.words import label

TOUCHES = ("tap", "press", "double-tap")


@dataclass
class Prompts:
    """A prompt never stands in the way of a move. A player who sees the answer can play it."""

    context: Context
    every: Sequence[Prompt]
    answered: int = 0

    @property
    def current(self) -> Prompt | None:
        is_open = self.answered < len(self.every) and not self.context.game.cursor
        return self.every[self.answered] if is_open else None

    def note(self) -> Note | None:
        prompt = self.current
        return prompt and Note(prompt.text, marks=marks("lit", prompt.lights))

    def following(self, act: Callable[[Action], Outcome], action: Action) -> Outcome:
        """Act, unless the action answers the prompt, or asks for a first hint about it."""
        prompt = self.current
        if prompt and action["do"] == "hint" and self.context.note.answers != "hint":
            return Outcome(note=_nudge(prompt))
        outcome = act(action)
        if not prompt or outcome.game:
            return outcome
        if action["do"] == "next":
            return self._answer(prompt, None)
        return self._answer(prompt, BY_NAME[action["card"]]) if action["do"] in TOUCHES else outcome

    def _answer(self, prompt: Prompt, card: Card | None) -> Outcome:
        if card == prompt.answer:
            self.answered += 1
            return Outcome(note=Note())
        asked = Note(prompt.text, marks=marks("lit", prompt.lights))
        if prompt.answer is None or card is None:
            return Outcome(note=asked)
        shown = [*asked.marks, *marks("first", [prompt.answer])]
        return Outcome(note=replace(asked, heading=say("Not that card."), marks=shown))


def _nudge(prompt: Prompt) -> Note:
    """Points at what the prompt asks for. A second press of Hint gives the move, as always."""
    text, marked = say("Tap any pile at home."), marks("lit", prompt.lights)
    if prompt.answer is not None:
        text = say("Tap the {cards}.", cards=label(prompt.answer))
        marked += marks("first", [prompt.answer])
    return Note(text, marks=marked, answers="hint")
