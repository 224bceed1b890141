"""The actions within a review."""

from lucie.attempt import Attempt
from lucie.protocol import Action
from lucie.seat import Seat
from lucie.view import frames
from lucie.words import PRACTICE


def seek(seat: Seat, action: Action) -> None:
    """Step through the review: to `index`, by one for Undo and Redo, or to the next slip."""
    if not (reviewing := seat.reviewing):
        return
    before = reviewing.game
    if action["do"] == "slip":
        reviewing.next_slip()
    else:
        reviewing.seek(action.get("index", before.cursor + (-1 if action["do"] == "undo" else 1)))
    if reviewing.index == before.cursor + 1:
        seat.reply["frames"] = frames(before.position, before.moves[reviewing.index], before.deal)


def try_from_here(seat: Seat, action: Action) -> None:
    """An unfinished game goes on. A finished one keeps its result, so this is practice."""
    if not (reviewing := seat.reviewing):
        return
    attempt = reviewing.attempt
    if reviewing.at_end:
        seat.say("The game ends here. Step back to try another move.")
        return
    if reviewing.from_link or attempt.record.finished:
        seat.take(Attempt.of(attempt.game.restart(), seat.new_id, "practice"))
    elif attempt.record.id == seat.attempt.record.id:
        seat.reviewing = None
    else:
        seat.take(attempt, stored=True)
    seat.attempt = seat.attempt.helped()
    seat.move_to(seat.game.at(reviewing.index))
    if seat.attempt.record.kind == "practice":
        seat.say(PRACTICE)


def close_review(seat: Seat, action: Action) -> None:
    seat.reviewing = None
