"""Games that several tests start from."""

import json

from playwright.sync_api import expect

from lucie._records.attempt import Attempt
from lucie._records.formats import encode
from lucie._records.record import blank_record
from lucie.game import Game
from lucie.rules import read_step, rules_for
from tests.support.tables import played_by_hint

NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
START = Game.start(rules_for(), 1)

_WON = played_by_hint(rules_for(), 1437589377)
_RECORD = Attempt.of(blank_record("a", _WON.rules, _WON.deal), _WON.undo()).record
_STORE = {"seeded": 1, "lucie.game.a": encode(_RECORD._replace(moved=1, touched=1))}
LAST_MOVE = str(_WON.moves[-1][0])
# A script that stores a game one move, and a cascade, from its win.
NEARLY_WON = (
    f"origin === 'null' || localStorage.seeded || Object.assign(localStorage, {json.dumps(_STORE)})"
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
