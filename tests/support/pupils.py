"""Games as the pupils play them, and a store that holds such games."""

from functools import cache

import lucie
from lucie._records.attempt import Attempt
from lucie._records.marks import with_marks
from lucie._records.record import blank_record
from lucie._records.store import Store
from lucie.coach.method.sketch import Sketch
from lucie.coach.pupils.marks import marks_of
from lucie.coach.pupils.players import cards_to_lift, choices
from lucie.coach.review.analysis import Review, Reviewer
from lucie.rules import Step
from lucie.shuffle import draws
from lucie.work import finish


@cache
def played(pupil, deal, variant="classic", merci=False, lifter=None):
    """`lifter` spends the merci: a pupil who knows how, or "any" for any buried card."""
    game, luck = lucie.deal(deal, variant, merci), draws(deal)
    while not game.position.won:
        if builds := choices(pupil, game.position, luck):
            game = game.play(builds[next(luck) % len(builds)])
        elif game.position.redeals:
            game = game.play("R")
        elif lifter and game.position.merci:
            cards = [card for fan in game.position.fans for card in fan[:-1]]
            if lifter != "any":
                cards = cards_to_lift(lifter, Sketch(game.position), luck)
            game = game.play(Step("merci", cards[next(luck) % len(cards)]))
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
        store.put(with_marks(record_of(game, number, **facts), marked(game)))
    return store


def past_games():
    """The localStorage of a player who has come as far as the free builds."""
    pupils = ["careless"] * 6 + ["lone"] * 4 + ["free"] * 12
    store = store_of(played(pupil, deal) for deal, pupil in enumerate(pupils, 1))
    return {f"lucie.{key}": text for key, text in store.texts.items()}
