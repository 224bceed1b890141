"""Careless play by the rules themselves, as a check on the quick version that grades deals."""

from lucie.rules import REDEAL


def careless_game(game, random):
    while True:
        builds = [step for step in game.position.steps() if step.kind == "build"]
        if not (builds or game.position.allows(REDEAL)):
            return game
        game = game.play(random.choice(builds) if builds else REDEAL)


def careless_rate(game, tries, random):
    return sum(careless_game(game, random).position.won for _ in range(tries)) / tries
