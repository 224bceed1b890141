"""Games as the pupils play them, and a store that holds such games."""

from functools import cache

import lucie
from lucie._records.attempt import Attempt
from lucie._records.marks import write_marks
from lucie._records.record import blank_record
from lucie._records.store import Store
from lucie.coach.pupils.marks import marks_of
from lucie.coach.pupils.players import choices
from lucie.coach.review.analysis import Review, Reviewer
from lucie.shuffle import draws
from lucie.work import finish


@cache
def played(pupil, deal, variant="classic", merci=False):
    game, luck = lucie.deal(deal, variant, merci), draws(deal)
    while not game.position.won:
        if builds := choices(pupil, game.position, luck):
            game = game.play(builds[next(luck) % len(builds)])
        elif game.position.redeals:
            game = game.play("R")
        else:
            break
    return game


@cache
def marked(game):
    review = Review(game)
    finish(review.look_at_moves(Reviewer()))
    return finish(marks_of(review))


def record_of(game, number, **facts):
    record = Attempt.of(blank_record(f"g{number}", game.rules, game.deal), game).record
    stamps = {"touched": number + 1, "moved": number + 1, "finished": True}
    return record._replace(**stamps | facts)


def store_of(games, **facts):
    store = Store()
    for number, game in enumerate(games):
        store.put(record_of(game, number, marks=write_marks(marked(game)), **facts))
    return store


def past_games():
    """The localStorage of a player who has come as far as the free builds."""
    pupils = ["careless"] * 6 + ["lone"] * 4 + ["free"] * 12
    store = store_of(played(pupil, deal) for deal, pupil in enumerate(pupils, 1))
    return {f"lucie.{key}": text for key, text in store.texts.items()}
