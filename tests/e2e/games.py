"""Games that several tests start from."""

import json

from playwright.sync_api import expect

from lucie.attempt import Attempt
from lucie.game import Game
from lucie.rules import read_step, rules_for
from lucie.save import encode
from tests.test_coach import played_by_hint

START = Game.start(rules_for(), 1)

_WON = played_by_hint(rules_for(), 1437589377)
_RECORD = Attempt.of(_WON.undo(), "a").record._replace(played=1)
_STORE = {"lucie.game.a": encode(_RECORD), "lucie.recent": '["a"]'}
LAST_MOVE = str(_WON.moves[-1][0])
# A script that stores a game one move, and a cascade, from its win.
NEARLY_WON = (
    f"origin === 'null' || localStorage.length || Object.assign(localStorage, {json.dumps(_STORE)})"
)


def after(steps, game=START, auto_play=True):
    for step in steps.split():
        game = game.play(read_step(step), auto_play)
    return game.position


def win(player):
    """Makes the last move, and returns as soon as the win is known."""
    player.page.keyboard.type(LAST_MOVE)
    expect(player.body).to_have_attribute("data-state", "won")
    return player
