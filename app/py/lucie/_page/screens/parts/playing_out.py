"""Answering a question by playing: make a choice, play it to its end, come back, and choose."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from lucie._page.context import Context
from lucie._page.outcome import Note, Outcome
from lucie._page.protocol import Action, Controls, Frame
from lucie._page.screens.parts.board import Board
from lucie._page.screens.screen import Actions
from lucie._page.view import marks, names, offer, table
from lucie._school.drills.drill import Question, useful_builds
from lucie.cards import NAMES, Card
from lucie.game import Game
from lucie.language import plural, say
from lucie.words import label, together

MOST_OFFERS = 3


@dataclass
class PlayingOut:
    context: Context
    question: Question
    answer: Callable[[frozenset[str]], Outcome]  # is given the card that was chosen
    ends: dict[Card, int] = field(default_factory=dict)  # the most cards home, by first move

    @property
    def board(self) -> Board:
        return Board(self.context, forced_auto_play=True)

    def actions(self) -> Actions:
        moves: Actions = {
            verb: partial(self._move, act) for verb, act in self.board.actions().items()
        }
        return moves | {"come-back": self._come_back, "answer": self._choose}

    def controls(self) -> Controls:
        buttons = {"come-back": self.context.game.can_undo}
        return {**self.board.controls(), "buttons": buttons, "running": False}

    def look(self) -> None:
        """Remember how the line on the table has ended, if it has."""
        game = self.context.game
        if self._has_ended(game):
            first = game.moves[1][0].card
            self.ends[first] = max(self.ends.get(first, 0), game.position.home)

    def note(self) -> Note:
        question, game = self.question, self.context.game
        if game.cursor and not self._has_ended(game):
            return Note(
                say("Play on, until no useful move is left. {n} home so far.", n=self._home)
            )
        # Translators: a button that gives this card as the answer. Its try got {n} cards home.
        labels = {
            c: say("Choose {card} ({n})", card=label(c), n=n) for c, n in self._best().items()
        }
        offers = [offer(text, {"do": "answer", "text": NAMES[c]}) for c, text in labels.items()]
        untried = [card for card in question.cards if card not in self.ends]
        choose = say("Choose the card that got most home.")
        misplayed = [] if untried else self._misplayed
        if misplayed:
            choose = say("The {card} can do better. Play its try again.", card=label(misplayed[0]))
        if not game.cursor:
            text = say("Now try another lit card.") if self.ends else question.text
            if offers:
                text = say("Choose your answer, or try another lit card.") if untried else choose
            lit = untried or misplayed
            arrows = [arrow for arrow in question.arrows if arrow[0] in lit]
            return Note(text, offers, marks=marks("lit", lit), arrows=arrows)
        ended = plural(
            "This try ends with {n} card home.", "This try ends with {n} cards home.", self._home
        )
        if not untried:
            back = offer(say("Come back"), {"do": "come-back"}, primary=True)
            return Note(together(ended, choose), [back] if misplayed else offers)
        if offers:
            return Note(
                together(ended, say("Choose your answer, or press Come back to try another card.")),
                offers,
            )
        back = offer(say("Try the next"), {"do": "come-back"}, primary=True)
        return Note(ended, [back])

    @property
    def _home(self) -> int:
        return self.context.game.position.home

    @property
    def _misplayed(self) -> list[Card]:
        """The right cards, if they were played on so badly that a wrong card leads the tries."""
        most = max(self.ends.values(), default=0)
        leaders = names(card for card, home in self.ends.items() if home == most)
        right = self.question.right
        return [] if right.issuperset(leaders) else [c for c in self.ends if NAMES[c] in right]

    def _has_ended(self, game: Game) -> bool:
        return game.can_undo and not useful_builds(game.position)

    def _best(self) -> dict[Card, int]:
        """The choices that may now be given as the answer, in the order that they were tried."""
        if self.question.tries_all and len(self.ends) < len(self.question.choices):
            return {}
        best = sorted(self.ends, key=lambda card: -self.ends[card])[:MOST_OFFERS]
        return {card: home for card, home in self.ends.items() if card in best}

    def _move(self, act: Callable[[Action], Outcome], action: Action) -> Outcome:
        """A line that clears the table cannot be bettered, so it is the answer."""
        outcome = act(action)
        if not (outcome.game and outcome.game.game.cursor):
            return outcome
        game = outcome.game.game
        if (first := game.moves[1][0]) not in self.question.choices:
            return Outcome(note=replace(self.note(), text=say("Begin with one of the lit cards.")))
        if not game.position.won:
            return replace(outcome, note=None)
        frames = [*outcome.frames, Frame(table=table(game.positions[0]), kind="back")]
        return replace(self.answer(frozenset([NAMES[first.card]])), frames=frames)

    def _come_back(self, action: Action) -> Outcome:
        attempt = self.context.attempt
        if not attempt.game.can_undo:
            return Outcome()
        back = self.context.moved(attempt, attempt.game.restart().cut())
        return Outcome(back, said=say("Back at the marked table."))

    def _choose(self, action: Action) -> Outcome:
        is_offered = action.get("text") in names(self._best())
        return self.answer(frozenset([action["text"]])) if is_offered else Outcome()
