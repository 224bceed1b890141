"""For each chapter of the school, whole classic deals that what it has taught is sure to win.

The numbers are the first that `deals_for` finds. `python -m tools.chapter_deals` prints them again.
"""

from collections.abc import Iterable, Iterator

from lucie.coach.deals import is_winnable
from lucie.coach.pupils.exact_odds import chance_of, game_chances, is_sure
from lucie.coach.pupils.players import play_game
from lucie.game import Game
from lucie.rules import rules_for
from lucie.shuffle import draws
from lucie.work import finish

DEALS: dict[str, tuple[int, ...]] = {
    "game": (28827, 54696, 76399, 80966, 88732, 89882, 93815, 107665),
    "lone": (1463, 1857, 3950, 11239, 16110, 21144, 25035, 38956),
    "free": (46, 127, 161, 462, 473, 501, 563, 891),
    "parent": (28, 116, 255, 300, 389, 481, 522, 585),
    "stuck": (11, 30, 31, 108, 181, 226, 246, 429),
    "fork": (1, 13, 49, 73, 80, 141, 142, 154),
    "redeal": (191, 271, 387, 436, 448, 652, 663, 874),
}

# For each chapter: the pupil who must always win, and one who should usually lose.
PUPILS_OF = {
    "game": ("careless", None),
    "lone": ("lone", "careless"),
    "free": ("free", "lone"),
    "parent": ("parent", "free"),
    "stuck": ("stuck", "parent"),
    "fork": ("fork", "stuck"),
    "redeal": ("fork", "stuck"),
}
MOST_BY_LUCK = 0.4  # the chance that the second of them wins
TRIALS = 12  # games that a pupil must win in a row, before every choice of its is followed


def deals_for(chapter: str, numbers: Iterable[int]) -> Iterator[int]:
    return (deal for deal in numbers if suits(chapter, deal))


def suits(chapter: str, deal: int) -> bool:
    pupil, before = PUPILS_OF[chapter]
    start, luck = Game.start(rules_for(), deal).position, draws(deal)
    if not all(play_game(pupil, start, deal, luck) == 52 for _ in range(TRIALS)):
        return False
    if before and all(play_game(before, start, deal, luck) == 52 for _ in range(TRIALS)):
        return False
    if not is_sure(52, finish(game_chances(pupil, start, deal))):
        return False
    if before and chance_of(52, finish(game_chances(before, start, deal))) > MOST_BY_LUCK:
        return False
    if chapter == "redeal":  # it takes every redeal, and the last round is still a real one
        two_rounds = start._replace(rules=rules_for(redeals=1), redeals=1)
        if any(sum(end) > 30 for end in finish(game_chances(pupil, two_rounds, deal))):
            return False
    return finish(is_winnable(rules_for(), deal))
