"""The next cards: the four that home is waiting for. They are in plain sight, so are no help."""

from dataclasses import dataclass

from lucie._page.context import Context
from lucie._page.outcome import Note, Outcome
from lucie._page.protocol import Action, Mark
from lucie._page.screens.screen import Actions
from lucie._page.view import marks, next_cards, offer
from lucie.language import say
from lucie.words import label, listed_with_and


@dataclass
class NextCards:
    context: Context
    lit: bool = False  # once asked for, they stay lit as the game goes on

    def actions(self) -> Actions:
        return {"next": self._light, "hide-next": self._hide}

    def marks(self) -> list[Mark]:
        """A reason lights only the cards that it is about."""
        shows = self.lit and self.context.note.page is None
        return marks("next", next_cards(self.context.shown.game.position)) if shows else []

    def _light(self, action: Action) -> Outcome:
        if not (cards := next_cards(self.context.shown.game.position)):
            return Outcome()
        self.lit = True
        text = say("Next for home: {cards}.", cards=listed_with_and(map(label, cards)))
        return Outcome(note=Note(text, [offer(say("Hide them"), {"do": "hide-next"})]))

    def _hide(self, action: Action) -> Outcome:
        self.lit = False
        return Outcome()
