"""Finds the deals in `_school/material/chapter_deals.py` afresh. It takes several minutes.

A chapter's deal must be won by every player who does what the school has taught so far, whichever
way they go where it leaves them a choice. `ways_to_end` follows all of those ways.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, islice

from lucie._school.material.chapter_deals import DEALS, FORMER_DEALS, rules_of
from lucie.cards import Card
from lucie.coach.deals import is_winnable, next_round
from lucie.coach.hint.outlook import Outlooks
from lucie.coach.method.builds import SAFE, fork, kinds
from lucie.coach.method.merci import could_move
from lucie.coach.pupils.exact_odds import chance_of, game_chances, is_sure
from lucie.coach.pupils.players import LINES, choices, play_game
from lucie.game import Game
from lucie.rules import Position, Step, rules_for
from lucie.shuffle import draws
from lucie.work import finish

# For each chapter: the pupil who must always win, and one who should usually lose.
PUPILS_OF = {
    "game": ("careless", None),
    "lone": ("lone", "careless"),
    "free": ("free", "lone"),
    "parent": ("parent", "free"),
    "stuck": ("stuck", "parent"),
    "fork": ("fork", "stuck"),
    "redeal": ("fork", "stuck"),
    "try": ("tries", "parent"),
    "merci": ("lifts", "fork"),
}
MOST_BY_LUCK = 0.4  # the chance that the second of them wins
TRIALS = 12  # games that a pupil must win in a row, before every choice of its is followed
MOST_LIFTS = 4  # that the player may have to try
KNOW_STOPPING_SHORT = ("redeal", "merci")


def deals_for(chapter: str, numbers: Iterable[int]) -> Iterator[int]:
    return (deal for deal in numbers if suits(chapter, deal))


def suits(chapter: str, deal: int) -> bool:
    pupil, before = PUPILS_OF[chapter]
    start, luck = Game.start(rules_of(chapter), deal).position, draws(deal)
    if not all(play_game(pupil, start, deal, luck) == 52 for _ in range(TRIALS)):
        return False
    if before and all(play_game(before, start, deal, luck) == 52 for _ in range(TRIALS)):
        return False
    if not always_wins(chapter, start, deal):
        return False
    if before and chance_of(52, finish(game_chances(before, start, deal))) > MOST_BY_LUCK:
        return False
    if chapter == "redeal":  # it takes every redeal, and the last round is still a real one
        two_rounds = start._replace(rules=rules_for(redeals=1), redeals=1)
        if any(sum(end) > 30 for end in finish(game_chances(pupil, two_rounds, deal))):
            return False
    if chapter == "merci" and finish(is_winnable(rules_for(), deal)):
        return False
    return finish(is_winnable(start.rules, deal))


def always_wins(chapter: str, table: Position, deal: int) -> bool:
    """Whether every way of playing as taught wins the game from the start of this round."""
    pupil = PUPILS_OF[chapter][0]
    if pupil not in ("tries", "fork", "lifts"):
        return is_sure(52, finish(game_chances(pupil, table, deal)))
    ends = ways_to_end("fork" if pupil == "lifts" else pupil, table)
    if not ends:
        return False
    if table.merci_open:  # some safe play must come first, so that the merci has to be kept
        return _is_plain_sailing(table) and all(
            end.home > table.home and not end.won and _a_lift_wins(end) for end in ends
        )
    if not table.redeals:
        return all(end.won for end in ends)
    if chapter in KNOW_STOPPING_SHORT and finish(Outlooks().outlook(table)).stops_short:
        return False
    left = {end.heights for end in ends if not end.won}
    return all(
        always_wins(chapter, next_round(table, each, deal).sweep()[1], deal) for each in left
    )


@cache
def ways_to_end(pupil: str, table: Position) -> frozenset[Position]:
    """Every table at which `tries` or `fork` may stop. It is empty if there is too much to try."""
    builds = kinds(table)
    free = [step for step, kind in builds.items() if kind == "free"]
    if free:
        return ways_to_end(pupil, _after(table, free[0]))  # any order leaves the same table
    if pupil == "tries" and (useful := choices("free", table)):
        if len(useful) > LINES:
            return frozenset()
        return _kept(pupil, "parent", table, useful, surely_tried=choices("parent", table))
    if pupil == "fork" and (forked := list(fork(table))):
        return _kept(pupil, "stuck", table, forked, surely_tried=forked)
    picks = choices("parent", table)
    if pupil in ("stuck", "fork"):  # a person takes any safe build that they happen to see
        picks = [step for step, kind in builds.items() if kind in SAFE] or picks
    ends = [ways_to_end(pupil, _after(table, step)) for step in picks] or [frozenset([table])]
    return frozenset().union(*ends) if all(ends) else frozenset()


def _kept(
    pupil: str, plays_on: str, table: Position, steps: list[Step], surely_tried: list[Step]
) -> frozenset[Position]:
    """The player tries some choices. They then keep their best line, or only its first move."""
    lines = {step: ways_to_end(plays_on, _after(table, step)) for step in steps}
    floor = max(min(end.home for end in lines[step]) for step in surely_tried)
    kept: set[Position] = set()
    for step, ends in lines.items():
        if good := {end for end in ends if end.home >= floor}:
            if not (tried_again := ways_to_end(pupil, _after(table, step))):
                return frozenset()
            kept |= good | tried_again
    return frozenset(kept)


def _is_plain_sailing(table: Position) -> bool:
    """Whether the safe builds lead to the end of the round, with no fork on the way."""
    while safe := [step for step, kind in kinds(table).items() if kind in SAFE]:
        table = _after(table, safe[0])
    return not fork(table)


def _a_lift_wins(table: Position) -> bool:
    def wins(card: Card) -> bool:
        return all(end.won for end in ways_to_end("stuck", _after(table, Step("merci", card))))

    cards = could_move(table)
    return len(cards) <= MOST_LIFTS and any(map(wins, cards))


def _after(table: Position, step: Step) -> Position:
    return table.after(step).sweep()[1]


def length(chapter: str, deal: int) -> int:
    """About how many taps the deal takes. A choice that has to be tried counts for several."""
    pupil = "fork" if chapter in ("try", "merci") else PUPILS_OF[chapter][0]
    game, luck, taps = Game.start(rules_of(chapter), deal), draws(deal), 0
    while (steps := choices(pupil, game.position, luck)) or game.position.redeals:
        if game.position.won:
            break
        builds = list(kinds(game.position).values())
        if chapter == "try" and "free" not in builds and builds.count("lone") < len(builds) - 1:
            taps += 2 * (len(builds) - builds.count("lone"))
        taps += 1 + (4 * len(fork(game.position)) if pupil == "fork" else 0)
        game = game.play(steps[next(luck) % len(steps)] if steps else "R")
    if chapter == "game" and game.position.round_index == 0:
        return taps + 100  # a newcomer's first game should show a redeal
    return taps + (5 * len(could_move(game.position)) if chapter == "merci" else 0)


if __name__ == "__main__":
    used = {deal for deals in FORMER_DEALS.values() for deal in deals}
    for key in PUPILS_OF:
        unused = (number for number in count(1) if number not in used)
        first = islice(deals_for(key, unused), len(DEALS[key]))
        found = sorted(first, key=lambda deal: length(key, deal))
        used.update(found)
        print(f'    "{key}": {tuple(found)},', flush=True)
