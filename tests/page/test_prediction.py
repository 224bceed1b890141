"""The moves that the page shows while Python loads are the engine's own."""

import json
import subprocess
from random import Random

from lucie._page.screens.parts.board import _targets
from lucie._page.view import table
from lucie.cards import BY_NAME, NAMES
from lucie.game import Game, first_position
from lucie.rules import VARIANTS, Step
from tests.support.host import ROOT

DEALS = 2000
# Plays each game from its opening table, and prints a line for each.
PREDICT = """
import { readFileSync } from "node:fs";
import { play, sweep, targetsOn } from "./app/js/prediction.js";
for (let { table, gaps, autoPlay, moves } of JSON.parse(readFileSync(0, "utf-8"))) {
  const seen = [];
  const note = (frames) => {
    table = frames.at(-1)?.table ?? table;
    seen.push([frames.map(({ kind }) => kind), table, targetsOn(table, gaps)]);
  };
  note(autoPlay ? sweep(table) : []);
  for (const [card, pile] of moves) note(play(table, card, pile, autoPlay));
  console.log(JSON.stringify(seen));
}
"""


def played_at_random(deal):
    """What the page is given, and what it should show after each move.

    One deal in ten is played to the end of its first round. The others stop after two moves.
    """
    luck, rules, auto_play = Random(deal), list(VARIANTS.values())[deal % 3], deal % 7 > 1
    game, moves, seen = Game.start(rules, luck.randrange(1, 2**31), auto_play), [], []
    while True:
        position = game.position
        targets = {NAMES[fan[-1]]: _targets(position, fan[-1]) for fan in position.fans if fan}
        seen.append([[step.kind for step in game.moves[-1]], table(position), targets])
        legal = [(card, pile) for card, piles in targets.items() for pile in piles]
        if not legal or (deal % 10 and len(moves) == 2):
            break
        card, pile = luck.choice(legal)
        kind, place = ("home", None) if pile == "home" else ("build", pile)
        game = game.play(Step(kind, BY_NAME[card]), auto_play, place)
        moves.append((card, pile))
    dealt = table(first_position(rules, game.deal))
    given = {"table": dealt, "gaps": rules.kings_fill, "autoPlay": auto_play}
    return given | {"moves": moves}, seen


def test_the_page_predicts_every_plain_move_as_the_engine_makes_it():
    games, expected = zip(*map(played_at_random, range(DEALS)), strict=True)
    kings_built = sum(c[0] == "K" and p != "home" for game in games for c, p in game["moves"])
    assert kings_built > 30
    command = ["node", "--input-type=module", "--eval", PREDICT]
    done = subprocess.run(
        command, input=json.dumps(games), cwd=ROOT, capture_output=True, text=True, check=True
    )
    for game, line, seen in zip(games, done.stdout.splitlines(), expected, strict=True):
        assert json.loads(line) == seen, game
