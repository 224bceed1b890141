"""The board: what moves the cards, in a plain game and in an exercise."""

from dataclasses import dataclass, replace

from lucie._page.context import Context
from lucie._page.deals import with_free_builds
from lucie._page.outcome import Note, Outcome
from lucie._page.protocol import Action, Controls, Mark, Pile
from lucie._page.screens.parts import pager
from lucie._page.screens.screen import Actions
from lucie._page.view import kin_marks, marks, move_frames, offer
from lucie._records.attempt import Attempt
from lucie._records.record import blank_record
from lucie._records.tries import tries_of
from lucie.cards import BY_NAME, NAMES, Card
from lucie.game import Game
from lucie.language import say
from lucie.rules import REDEAL, Position, Step
from lucie.words import label
from lucie.words.moves import announce, how_to_lift, why_not


@dataclass
class Board:
    context: Context
    forced_auto_play: bool | None = None  # a lesson may overrule the player's setting

    @property
    def auto_play(self) -> bool:
        forced = self.forced_auto_play
        return self.context.settings["autoPlay"] if forced is None else forced

    @property
    def is_elsewhere(self) -> bool:
        """Whether an explanation is showing a table other than the game's own."""
        return pager.table_of(self.context.note) not in (None, self.context.game.position)

    def actions(self) -> Actions:
        by_tap = self.context.settings["tapToMove"]
        touches: Actions = {
            "tap": lambda action: self._touch(action, move=by_tap),
            "press": lambda action: self._touch(action, move=True),
            "double-tap": self._double_tap,
            "drop": self._drop,
        }
        if self.is_elsewhere:  # a touch on any card then only brings the game's table back
            closed = Outcome(note=pager.close(self.context.note))
            touches = dict.fromkeys([*touches, "why"], lambda _: closed)
        return touches | {
            "merci": self._merci,
            "undo": self._undo,
            "redo": self.redo,
            "auto": self._auto,
            "redeal": self.redeal,
            "redeal-anyway": self.redeal,
        }

    def controls(self) -> Controls:
        """What can be dragged, tapped and pressed."""
        context, (record, game) = self.context, self.context.attempt
        position, by_tap = game.position, context.settings["tapToMove"]
        buttons = {
            "undo": game.cursor > record.first_move,
            "redo": game.can_redo,
            "hint": not position.won,
            "redeal": position.allows(REDEAL),
            "restart": record.moved > 0,
        }
        ready = any(fan and position.ready(fan[-1]) for fan in position.fans)
        if self.forced_auto_play is None and (ready or not self.auto_play):
            buttons["auto"] = ready
        running = record.moved > 0 and not record.finished
        controls = Controls(targets={}, taps=[], buttons=buttons, running=running)
        for *buried, top in () if self.is_elsewhere else filter(None, position.fans):
            controls["targets"][NAMES[top]] = targets = _targets(position, top)
            if targets and by_tap:
                controls["taps"].append(NAMES[top])
            for card in buried if position.merci_open else ():
                if targets := _targets(position, card):
                    controls["targets"][NAMES[card]] = targets
                if self._is_raised(card):
                    controls["taps"].append(NAMES[card])
        return controls

    def redo(self, action: Action) -> Outcome:
        if not self.context.game.can_redo:
            return Outcome(said=say("Nothing to redo."))
        return go_forward(self.context, self.context.game.redo())

    def redeal(self, action: Action) -> Outcome:
        game = self.context.game
        if game.position.allows(REDEAL):
            return self._make(game.play(REDEAL, self.auto_play))
        won = game.position.won
        return Outcome(note=Note(say("Every card is home.") if won else say("No redeal is left.")))

    def _touch(self, action: Action, move: bool) -> Outcome:
        card, (record, game) = BY_NAME[action["card"]], self.context.attempt
        if game.position.allows(lift := Step("merci", card)):
            if self._is_raised(card):
                return self._make(game.play(lift, self.auto_play))
            return Outcome(note=self._offer_to_lift(lift))
        step = next(filter(game.position.allows, [Step("home", card), Step("build", card)]), None)
        if step and move:
            return self._make(game.play(step, self.auto_play))
        if step:
            return Outcome(note=Note(marks=kin_marks(card)))
        if not record.moved and game.position.fan_of(card) is None:
            return Outcome()  # it was tapped while the engine started, and has gone home by itself
        return _refuse(game.position, card)

    def _is_raised(self, card: Card) -> bool:
        """Whether the player's last action was a first touch on this buried card."""
        return Mark(card=NAMES[card], kind="raised") in self.context.note.marks

    def _offer_to_lift(self, lift: Step) -> Note:
        """The card still shows its neighbours, as in earlier rounds, and keeps Hint's mark."""
        card, hint = lift.card, self.context.note.hint
        accept = offer(say("Lift it"), {"do": "press", "card": NAMES[card]})
        return Note(
            say("Use the merci on the {card}? Tap it again to lift it.", card=label(card)),
            [accept, offer(say("Cancel"), {"do": "dismiss"})],
            marks=marks("raised", [card]) + kin_marks(card),
            hint=hint if hint == lift else None,
        )

    def _double_tap(self, action: Action) -> Outcome:
        ready = self.context.game.position.allows(Step("home", BY_NAME[action["card"]]))
        return self._touch(action, move=ready or self.context.settings["tapToMove"])

    def _drop(self, action: Action) -> Outcome:
        """A buried card that is dropped is lifted by the merci and then played, as one move."""
        card, pile, game = BY_NAME[action["card"]], action.get("pile"), self.context.game
        if pile not in _targets(game.position, card):
            return _refuse(game.position, card)
        step, place = (Step("build", card), pile) if pile != "home" else (Step("home", card), None)
        if game.position.allows(step):
            return self._make(game.play(step, self.auto_play, place))
        lifted = game.play(Step("merci", card), auto_play=False)
        return self._make(lifted.play(step, self.auto_play, place).joined())

    def _merci(self, action: Action) -> Outcome:
        position = self.context.game.position
        if not position.merci:
            return Outcome(note=Note(say("The merci has been used.")))
        if not position.merci_open:
            return Outcome(note=Note(say("The merci waits for the last round.")))
        return Outcome(note=Note(how_to_lift()))

    def _undo(self, action: Action) -> Outcome:
        record, game = self.context.attempt
        if game.cursor <= record.first_move:
            return Outcome(said=say("Nothing to undo."))
        return Outcome(go_to(self.context, game.undo()), said=say("Undone."))

    def _auto(self, action: Action) -> Outcome:
        if not self.context.game.position.sweep()[0]:
            return Outcome(note=Note(say("No card is ready to go home.")))
        return self._make(self.context.game.sweep())

    def _make(self, game: Game) -> Outcome:
        """A move of the player's own. In an exercise, no free build is made for them."""
        if not self.context.record.task:
            game = with_free_builds(game, self.context.settings)
        return go_forward(self.context, game)


def go_forward(context: Context, game: Game, source: Attempt | None = None) -> Outcome:
    """Show the move that leads to this game, which is one move on."""
    move = game.moves[game.cursor]
    said = announce(move, game.position)
    outcome = Outcome(go_to(context, game, source), frames=move_frames(game), said=said)
    lifted = next((card for kind, card in move if kind == "merci"), None)
    if lifted is None or game.position.won or tries_of(context.store, context.attempt):
        return outcome  # a player who is trying a line is told how that line stands
    if context.record.task and context.record.task.series == "lesson":
        return outcome  # the lesson asked for the lift, and says what comes next
    text = say("You used the merci on the {card}.", card=label(lifted))
    return replace(outcome, note=Note(text, [offer(say("Undo"), {"do": "undo"})]))


def go_to(context: Context, game: Game, source: Attempt | None = None) -> Attempt:
    """The attempt with this game recorded. Playing differently after a win starts a new attempt."""
    record, before = source or context.attempt
    if record.won and game.moves == before.moves:
        return Attempt(record._replace(cursor=game.cursor), game)
    if record.won:
        blank = blank_record(context.new_id(), record.rules, record.start)
        record = blank._replace(chosen=record.chosen, day=record.day, practice=record.practice)
    return context.moved(Attempt(record, before), game)


def _refuse(position: Position, card: Card) -> Outcome:
    """A tap on a buried card can only be a look at its neighbours, so their signs are explained."""
    is_buried = any(card in fan[:-1] for fan in position.fans)
    key = say("▲ is the next card up, and ▼ the next down.") if is_buried else ""
    return Outcome(note=Note(why_not(position, card), marks=kin_marks(card), caption=key))


def _targets(position: Position, card: Card) -> list[Pile]:
    source = position.fan_of(card)
    if source is None or not (position.fans[source][-1] == card or position.merci_open):
        return []
    home: list[Pile] = ["home"] if position.ready(card) else []
    return [*home, *(fan for fan in position.targets(card) if fan != source)]
