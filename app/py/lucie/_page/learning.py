"""Choosing a game with a goal: a lesson, a puzzle, or another try at a slip."""

from contextlib import suppress
from itertools import islice

from lucie._page.dealing import deal, load, search
from lucie._page.protocol import Action
from lucie._page.tab import Tab
from lucie._page.view import offer
from lucie._records import ladder
from lucie._records.attempt import Attempt
from lucie._records.record import Record, blank_record
from lucie.coach import puzzles
from lucie.coach.lessons import LESSONS
from lucie.errors import BadInput
from lucie.game import Game, Layout
from lucie.rules import REDEAL, rules_for
from lucie.solver import Unknown
from lucie.work import Work

SLIPS_TRIED = 5  # in looking for one of the player's own that makes a puzzle


def next_lesson(tab: Tab) -> str:
    done = ladder.lessons_done(tab.store)
    return next((key for key in LESSONS if key not in done), next(iter(LESSONS)))


def lesson(tab: Tab, action: Action) -> None:
    key = action.get("id") or next_lesson(tab)
    game = LESSONS[key].game()
    deal(tab, game.rules, game.deal, kind="lesson", about=key, goal=52)


def puzzle(tab: Tab, action: Action) -> None:
    def work() -> Work[None]:
        if "level" not in action and (yield from _own_slip(tab)):
            return
        level = action.get("level") or ladder.puzzle_level(tab.store, leaving=tab.record.id)
        layout = yield from tab.puzzles.take(level, puzzles.puzzle(level, tab.exchange.seed))
        deal(tab, puzzles.RULES, layout, kind="puzzle", level=level, goal=52)

    search(tab, "a puzzle", work())


def learn(tab: Tab, action: Action) -> None:
    retry_after(tab, tab.shown.record.id, 0)


def retry_after(tab: Tab, game_id: str, move: int) -> None:
    """Try a game's first slip after this move again."""
    source = load(tab, game_id)
    tab.note_help(source.record)

    def work(game: Game) -> Work[None]:
        for index in range(move + 1, game.cursor + 1):
            if claim := (yield from tab.coach.claim(game, index)):
                aim = claim.before.aim.home
                return _retry(tab, source.record, game, index, aim * (claim.after.par < aim))
        back = offer("Back to the game", {"do": "resume", "id": game_id})
        offers = [back] * (source.record.moved > 0 and game_id != tab.record.id)
        return tab.say("That was the last slip." if move else "This game has no slips.", *offers)

    search(tab, "the next slip", work(source.played))


def _retry(tab: Tab, source: Record, game: Game, index: int, goal: int) -> None:
    record = blank_record(tab.exchange.new_id(), game.rules, game.deal)
    record = record._replace(kind="retry", about=f"{source.id}:{index}", goal=goal)
    tab.take(Attempt.of(record, game.at(index - 1).cut()))


def _own_slip(tab: Tab) -> Work[bool]:
    """Deal the table at which the player lost cards some days ago, if one is due."""
    for record, move in islice(ladder.slips_due(tab.store, tab.exchange.now), SLIPS_TRIED):
        with suppress(BadInput, Unknown):
            game = Attempt.load(record).played
            claim = (yield from tab.coach.claim(game, move)) if 0 < move <= game.cursor else None
            if claim and claim.step != REDEAL and claim.after.par < claim.before.par:
                position = game.positions[move - 1].sweep()[1]
                rules = rules_for(record.variant, position.merci_open, redeals=0)
                layout, about = Layout(tuple(filter(None, position.fans))), f"{record.id}:{move}"
                deal(tab, rules, layout, kind="puzzle", about=about, goal=claim.before.par)
                return True
    return False


ACTIONS = {"lesson": lesson, "puzzle": puzzle, "learn": learn}
