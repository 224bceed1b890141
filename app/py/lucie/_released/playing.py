"""The actions that move cards."""

from lucie.cards import BY_NAME, Card
from lucie.game import Game
from lucie.protocol import Action, Offer
from lucie.rules import REDEAL, Step
from lucie.seat import Seat
from lucie.view import frames, notice, opening_frames
from lucie.words import announce, count, kin, why_not
from lucie.work import Work, within

PATIENCE = 50  # slices for which a redeal may wait to learn whether it is too early


def tap(seat: Seat, action: Action) -> None:
    _touch(seat, BY_NAME[action["card"]], move=seat.settings["tapToMove"])


def press(seat: Seat, action: Action) -> None:
    """The keyboard has no drag, so it moves a card whatever the settings."""
    _touch(seat, BY_NAME[action["card"]], move=True)


def double_tap(seat: Seat, action: Action) -> None:
    drop(seat, {**action, "pile": "home"})


def drop(seat: Seat, action: Action) -> None:
    card, pile, position = BY_NAME[action["card"]], action.get("pile"), seat.game.position
    step = Step("home" if pile == "home" else "build", card)
    if position.allows(step) and pile in ("home", *position.targets(card)):
        _play(seat, step)
    else:
        _refuse(seat, card)


def undo(seat: Seat, action: Action) -> None:
    seat.reply["said"] = "Undone." if seat.game.can_undo else "Nothing to undo."
    seat.move_to(seat.game.undo())


def redo(seat: Seat, action: Action) -> None:
    seat.reply["said"] = "Nothing to redo."
    _forward(seat, seat.game.redo())


def auto(seat: Seat, action: Action) -> None:
    if not _forward(seat, seat.game.sweep()):
        seat.say("No card is ready to go home.")


def settings(seat: Seat, action: Action) -> None:
    """Auto-play was switched: it acts at once, but never makes a first move for the player."""
    attempt, game = seat.attempt, seat.game
    if not attempt.record.played and not game.can_redo:
        dealt = Game.start(game.rules, game.deal, seat.settings["autoPlay"])
        seat.attempt = attempt.of(dealt, attempt.record.id, attempt.record.kind, attempt.record.day)
    elif seat.settings["autoPlay"] and not game.can_redo:
        _forward(seat, game.sweep())


def redeal(seat: Seat, action: Action) -> None:
    position = seat.game.position
    if not position.allows(REDEAL):
        seat.say("Every card is home." if position.won else "No redeal is left.")
        return
    if seat.settings["askRedeal"] and seat.warned != position.redeals and (more := _missed(seat)):
        seat.warned = position.redeals
        anyway = Offer(label="Redeal anyway", action={"do": "redeal"})
        seat.notice = notice(f"{count(more, 'more card')} can go home this round.", anyway)
        return
    _play(seat, REDEAL)


def restart(seat: Seat, action: Action) -> None:
    if seat.attempt.record.played:
        seat.take(seat.attempt.restarted(seat.new_id))
    seat.reply["frames"] = opening_frames(seat.game)
    seat.reply["said"] = "Restarted."


def hint(seat: Seat, action: Action) -> None:
    def find() -> Work[None]:
        seat.hint, text = yield from seat.coach.hint(seat.game.position)
        seat.say(text)
        if seat.hint:
            seat.attempt = seat.attempt.helped()

    seat.task = find()
    seat.say("Thinking…")


def _touch(seat: Seat, card: Card, move: bool) -> None:
    position = seat.game.position
    steps = (Step("merci", card), Step("home", card), Step("build", card))
    step = next(filter(position.allows, steps), None)
    if step and (move or step.kind == "merci"):
        _play(seat, step)
    elif step:
        seat.lit = kin(card)
    else:
        _refuse(seat, card)


def _refuse(seat: Seat, card: Card) -> None:
    seat.say(why_not(seat.game.position, card))
    seat.lit = kin(card)


def _play(seat: Seat, step: Step) -> None:
    _forward(seat, seat.game.play(step, seat.settings["autoPlay"]))


def _forward(seat: Seat, game: Game) -> bool:
    """Go one move on, if this game is one move on."""
    if game.cursor == seat.game.cursor:
        return False
    move = game.moves[game.cursor]
    seat.reply["frames"] = frames(seat.game.position, move, game.deal)
    seat.reply["said"] = announce(move, game.position)
    seat.move_to(game)
    return True


def _missed(seat: Seat) -> int:
    """The cards that a redeal now would give up, unless Hint would redeal too."""
    position = seat.game.position.sweep()[1]
    outlook = within(PATIENCE, seat.coach.outlook(position))
    return outlook.par - position.home if outlook and outlook.aim.home > position.home else 0
