"""A table whose cards can be moved: what a plain game and an exercise have in common."""

from dataclasses import replace

from lucie._page import words
from lucie._page.outcome import Note, Outcome
from lucie._page.protocol import Action, Pile, View
from lucie._page.screens import pager
from lucie._page.screens.screen import Screen
from lucie._page.view import kin, marks, move_frames, offer
from lucie._records.attempt import Attempt
from lucie._records.record import blank_record
from lucie.cards import BY_NAME, NAMES, Card
from lucie.game import Game
from lucie.rules import REDEAL, Position, Step
from lucie.words import label

UNDO = offer("Undo", {"do": "undo"})


class Table(Screen):
    @property
    def auto_play(self) -> bool:
        return self.tab.settings["autoPlay"]

    @property
    def is_elsewhere(self) -> bool:
        """Whether a reason is showing some other table than the game's."""
        return pager.table_of(self.note) not in (None, self.game.position)

    def act(self, action: Action) -> Outcome:
        if "card" in action and self.is_elsewhere:
            return self.on_dismiss(action)
        return super().act(action)

    def on_tap(self, action: Action) -> Outcome:
        return self._touch(action, move=self.tab.settings["tapToMove"], lift=False)

    def on_press(self, action: Action) -> Outcome:
        return self._touch(action, move=True, lift=True)

    on_lift = on_press

    def on_double_tap(self, action: Action) -> Outcome:
        ready = self.game.position.allows(Step("home", BY_NAME[action["card"]]))
        return self._touch(action, move=ready or self.tab.settings["tapToMove"], lift=False)

    def on_drop(self, action: Action) -> Outcome:
        """A buried card that is dropped is lifted by the merci and then played, as one move."""
        card, pile, game = BY_NAME[action["card"]], action.get("pile"), self.game
        if pile not in _targets(game.position, card):
            return self._refuse(card)
        step, place = (Step("build", card), pile) if pile != "home" else (Step("home", card), None)
        if game.position.allows(step):
            return self.make(game.play(step, self.auto_play, place))
        lifted = game.play(Step("merci", card), auto_play=False)
        return self.make(lifted.play(step, self.auto_play, place).joined())

    def on_merci(self, action: Action) -> Outcome:
        position = self.game.position
        if not position.merci_open:
            return Outcome(note=Note(words.MERCI_WAITS if position.merci else words.MERCI_GONE))
        if self.note.answers == "merci":
            return Outcome()
        cancel = offer("Cancel", {"do": "dismiss"})
        return Outcome(note=Note(words.MERCI_ARMED, [cancel], answers="merci"))

    def on_undo(self, action: Action) -> Outcome:
        if self.game.cursor <= self.record.first_move:
            return Outcome(said=words.NOTHING_TO_UNDO)
        return Outcome(self.go_to(self.game.undo()), said=words.UNDONE)

    def on_redo(self, action: Action) -> Outcome:
        if not self.game.can_redo:
            return Outcome(said=words.NOTHING_TO_REDO)
        return self.go_forward(self.game.redo())

    def on_auto(self, action: Action) -> Outcome:
        if not self.game.position.sweep()[0]:
            return Outcome(note=Note(words.NONE_READY))
        return self.make(self.game.sweep())

    def on_redeal_anyway(self, action: Action) -> Outcome:
        position = self.game.position
        if not position.allows(REDEAL):
            return Outcome(note=Note(words.ALL_HOME if position.won else words.NO_REDEAL))
        return self.make(self.game.play(REDEAL, self.auto_play))

    def on_redeal(self, action: Action) -> Outcome:
        return self.on_redeal_anyway(action)

    def make(self, game: Game) -> Outcome:
        """A move of the player's own, which leads to this game."""
        return self.go_forward(game)

    def go_forward(self, game: Game) -> Outcome:
        """To a game that is one move on."""
        move = game.moves[game.cursor]
        said = words.announce(move, game.position)
        outcome = Outcome(self.go_to(game), frames=move_frames(game), said=said)
        for kind, card in move:
            if kind == "merci" and not game.position.won:
                return replace(
                    outcome, note=Note(words.MERCI_SPENT.format(card=label(card)), [UNDO])
                )
        return outcome

    def go_to(self, game: Game) -> Screen:
        """A win stays as it is on record, so playing differently after one is a new attempt."""
        tab, (record, before) = self.tab, self.attempt
        if record.won and game.moves == before.moves:
            return self.at(Attempt(record._replace(cursor=game.cursor), game))
        if record.won:
            blank = blank_record(tab.new_id(), record.rules, record.start)
            record = blank._replace(chosen=record.chosen, day=record.day, practice=record.practice)
        return self.at(Attempt(record, before).moved(game, tab.stamp(), tab.now, tab.today))

    def view(self) -> View:
        view, (record, game) = super().view(), self.attempt
        position, by_tap = game.position, self.tab.settings["tapToMove"]
        for fan in filter(None, position.fans):
            view["targets"][NAMES[fan[-1]]] = targets = _targets(position, fan[-1])
            if targets and by_tap:
                view["taps"][NAMES[fan[-1]]] = "move"
        if position.merci_open:
            for card in (card for fan in position.fans for card in fan[:-1]):
                if targets := _targets(position, card):
                    view["targets"][NAMES[card]] = targets
                if by_tap or view["merci"] == "armed":
                    view["taps"][NAMES[card]] = "lift"
        if self.is_elsewhere:
            view["targets"], view["taps"] = {}, {}
        view["running"] = record.moved > 0 and not record.finished
        view["buttons"] = {
            "undo": game.cursor > record.first_move,
            "redo": game.can_redo,
            "hint": not position.won,
            "redeal": position.allows(REDEAL),
            "restart": record.moved > 0,
        }
        ready = any(fan and position.ready(fan[-1]) for fan in position.fans)
        if ready or not self.auto_play:
            view["buttons"]["auto"] = ready
        return view

    def _touch(self, action: Action, move: bool, lift: bool) -> Outcome:
        card, position = BY_NAME[action["card"]], self.game.position
        steps = [Step("home", card), Step("build", card)]
        if lift:
            steps.append(Step("merci", card))
        step = next(filter(position.allows, steps), None)
        if step and move:
            return self.make(self.game.play(step, self.auto_play))
        if step:
            return Outcome(note=Note(marks=marks("lit", kin(card))))
        if not self.record.moved and position.fan_of(card) is None:
            return Outcome()  # it was tapped while the engine started, and has gone home by itself
        return self._refuse(card)

    def _refuse(self, card: Card) -> Outcome:
        reason = words.why_not(self.game.position, card)
        return Outcome(note=Note(reason, marks=marks("lit", kin(card))))


def _targets(position: Position, card: Card) -> list[Pile]:
    source = position.fan_of(card)
    if source is None or not (position.fans[source][-1] == card or position.merci_open):
        return []
    home: list[Pile] = ["home"] if position.ready(card) else []
    return [*home, *(fan for fan in position.targets(card) if fan != source)]
