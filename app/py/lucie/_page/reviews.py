"""Opening a review: of one of the player's own games, or of a replay that a friend has sent."""

from lucie._page.context import Context
from lucie._page.outcome import Outcome, ReviewOf, Slot
from lucie._page.protocol import Action
from lucie._records.attempt import Attempt
from lucie._records.record import blank_record, tag_of
from lucie.game import Game
from lucie.written.links import Link, write_steps


def review(attempt: Attempt, index: int | None) -> Outcome:
    """A review shows better moves, so it is help with its deal."""
    return Outcome(review=ReviewOf(attempt, index), helped=attempt.record)


def watch(context: Context, game: Game, index: int | None = None) -> Outcome:
    """A replay is stored as a game that was never played, since having seen it is help."""
    replay_id = "replay" + tag_of(Link(game.rules, game.deal, write_steps(game.steps)).query)
    blank = blank_record(replay_id, game.rules, game.deal)
    replay = Attempt.of(blank._replace(practice=True, watched=True), game)
    record = context.store.find(replay_id) or replay.record
    shown = ReviewOf(replay, index)
    return Outcome(review=shown, records=[record], helped=record, stops=Slot.SEARCH)


def on_review(context: Context, action: Action) -> Outcome:
    game_id = action.get("id", context.record.id)
    attempt = context.attempt if game_id == context.record.id else context.store.load(game_id)
    return review(attempt, action.get("index"))


ACTIONS = {"review": on_review}
