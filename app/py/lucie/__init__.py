"""La Belle Lucie and its relatives: the rules, an exact solver and a coach. See docs/library.md."""

from collections.abc import Iterable

from lucie._school.material import puzzles
from lucie._school.material.puzzles import Puzzle
from lucie.coach.hint.advice import Advice
from lucie.coach.hint.coach import Coach, Hint
from lucie.coach.hint.why import Explanation, explanation
from lucie.coach.pupils.marks import marks_of
from lucie.coach.pupils.policies import Odds, play, tally
from lucie.coach.pupils.strength import Strength, strength_of
from lucie.coach.review.analysis import Review, Reviewer, Round, Slip
from lucie.errors import BadInput
from lucie.game import Game, Layout
from lucie.links import link_of
from lucie.rules import Merci, Position, Step, rules_for
from lucie.solver import Unknown, solve
from lucie.work import finish
from lucie.written import Reading
from lucie.written.deal_numbers import read_deal
from lucie.written.links import read_game

__all__ = [
    "Advice",
    "BadInput",
    "Explanation",
    "Game",
    "Hint",
    "Odds",
    "Position",
    "Puzzle",
    "Review",
    "Round",
    "RulePuzzle",
    "Slip",
    "Step",
    "Strength",
    "Unknown",
    "deal",
    "explain",
    "from_layout",
    "from_link",
    "hint",
    "link",
    "par",
    "puzzle",
    "review_game",
    "rule_puzzle",
    "strength",
    "win_rate",
]  # fmt: skip

RulePuzzle = Puzzle  # the name that `rule_puzzle` is documented with


def deal(
    number: int, variant: str = "classic", merci: Merci = False, redeals: int | None = None
) -> Game:
    """The game with this deal number. Its ready cards have gone home."""
    return Game.start(rules_for(variant, merci, redeals), read_deal(str(number)))


def from_layout(
    text: str, variant: str = "classic", merci: Merci = False, redeals: int = 0
) -> Game:
    """The game that starts from a written layout, such as `"JS QH / KH / JH KS QS"`."""
    rules = rules_for(variant, merci, redeals)
    return Game.start(rules, Layout(Reading().add_text(text).checked(rules)))


def from_link(text: str) -> Game:
    """The game that a link names, after any moves that it holds."""
    return read_game(text)


def link(game: Game) -> str:
    """The query of a link that replays this game."""
    return link_of(game)


def par(game: Game) -> int:
    """The most cards that can be home by the end of the present round.

    That counts on the merci if it may be used now, even where it would be wiser to keep it.
    """
    position = game.position
    return finish(solve(position.as_last_round() if position.merci_early else position)).par


def hint(game: Game) -> Hint:
    """The step that the method gives, and the reason. It never looks at a later shuffle."""
    advice = finish(Coach().advice(game.position))
    return Hint(advice.step, advice.text)


def explain(game: Game) -> Explanation:
    """The table as the method sees it: each build's kind, the dead cards, and Hint in full."""
    return finish(explanation(Coach(), game.position))


def review_game(game: Game) -> Review:
    """The slips, each round against par, and a verdict that does look at later shuffles."""
    review = Review(game)
    finish(review.give_verdict(Reviewer()))
    return review


def win_rate(
    deals: Iterable[int],
    variant: str = "classic",
    merci: Merci = False,
    redeals: int | None = None,
    policy: str = "par",
) -> Odds:
    """How often a policy wins these deals: `par`, `chance`, `foresight`, or a pupil's name."""
    rules = rules_for(variant, merci, redeals)
    return tally(rules, policy, (play(rules, policy, read_deal(str(number))) for number in deals))


def puzzle(level: int | None = None, seed: int = 1, theme: str | None = None) -> Puzzle:
    """A last round of this level that can be cleared. A theme gives one with other rules."""
    return finish(puzzles.make(puzzles.of_level(level, theme), seed))


def rule_puzzle(rule: str, seed: int = 1, step: int = 2) -> Puzzle:
    """A last round that needs this rule of the method. Steps 1 to 3 grow to a full table."""
    return finish(puzzles.make(puzzles.of_rule(rule, step), seed))


def strength(games: Iterable[Game | str]) -> Strength:
    """How well these games, or replay links, were played. Give the oldest first."""
    marks = []
    for game in games:
        review = Review(from_link(game) if isinstance(game, str) else game)
        finish(review.look_at_moves(Reviewer()))
        marks += finish(marks_of(review))
    if not marks:
        raise BadInput(
            "No round here counts. One must be played to its end, in La Belle Lucie or Trefoil."
        )
    return strength_of(marks)
