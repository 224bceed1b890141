"""Marking a round: how it went, beside what each pupil makes of the very same round."""

from dataclasses import dataclass

from lucie.coach.method.builds import RULES, broken_rule
from lucie.coach.pupils.players import PUPILS, play_round, play_with_merci
from lucie.coach.review.analysis import Review, Round
from lucie.rules import Position
from lucie.shuffle import draws
from lucie.solver import solve
from lucie.work import Work

TRIES = 9  # of each pupil at each round, so that its successes are one digit
# What a slip is charged to: a rule, a redeal made too soon, or a merci that was wasted.
FAULTS = (*RULES, "redeal", "merci")

Slips = tuple[tuple[str, int], ...]  # each fault that cost cards, and the first move that did


@dataclass(frozen=True)
class Mark:
    """One finished round."""

    at_par: bool
    pupils: tuple[int, ...]  # how many of its tries each pupil ends at par
    slips: Slips
    lapses: tuple[str, ...]  # the rules that it broke, whether or not that cost anything
    # The merci was spent in this round, or had to be. A game has one such round at most.
    with_merci: bool = False


def marks_of(review: Review) -> Work[list[Mark]]:
    """A mark for each finished round, unless the game is The Fan. The review must be complete."""
    game, marks = review.game, []
    for number, result in enumerate([] if game.rules.kings_fill else review.rounds):
        tables = [i for i in range(game.cursor + 1) if game.positions[i].round_index == number]
        start, end = game.positions[tables[0]], game.positions[tables[-1]]
        moves = [table + 1 for table in tables if table < game.cursor]
        if start.merci_due or start.merci != end.merci:
            if not result.is_open or (yield from _only_the_merci_is_left(end)):
                marks.append((yield from _merci_round(review, result, start, moves)))
        elif not result.is_open:
            marks.append((yield from _plain_round(review, result, start, moves)))
    return marks


def _plain_round(review: Review, result: Round, start: Position, moves: list[int]) -> Work[Mark]:
    """If an early merci was kept through the round, par and the pupils both do without it."""
    slips, lapses = yield from _faults(review, moves)
    return Mark(result.at_par, (yield from _pupils_at_par(start, result.par)), slips, lapses)


def _merci_round(review: Review, result: Round, start: Position, moves: list[int]) -> Work[Mark]:
    """The merci can make it right to break a rule, so only a lapse that cost cards is noted."""
    game = review.game
    slips, _ = yield from _faults(review, moves)
    lift = next((m for m in moves if any(step.kind == "merci" for step in game.moves[m])), None)
    if start.merci_early:
        # No pupil spends the merci early. Equal counts favour none of them.
        pupils = (TRIES // 2,) * len(PUPILS)
        is_wasted = any(slip.move == lift for slip in review.slips)
    else:
        pupils = yield from _pupils_at_par(start, result.par)
        before = game.positions[lift - 1] if lift else game.position
        got = review.reachable[lift] if lift else result.home
        is_wasted = yield from _steps_get_more(before, got)
    if is_wasted and lift:
        slips += (("merci", lift),)
    lapses = {*dict(slips), *(["merci"] if is_wasted else [])}
    return Mark(result.at_par, pupils, slips, tuple(f for f in FAULTS if f in lapses), True)


def _only_the_merci_is_left(position: Position) -> Work[bool]:
    """Whether the player stopped in the last round, with nothing to gain except by the merci."""
    if not position.merci_due:
        return False
    return (yield from solve(position._replace(merci=False))).par == position.home


def _steps_get_more(position: Position, home: int) -> Work[bool]:
    """Whether the merci's three steps get more cards home from here, in every one of their tries.

    The solver often finds a still better lift. Missing that is not held against the player.
    """
    luck = draws(home + 1)
    for _ in range(TRIES):
        if home == 52 or sum(play_round("lifts", position, luck)) <= home:
            return False
        yield
    return True


def _faults(review: Review, moves: list[int]) -> Work[tuple[Slips, tuple[str, ...]]]:
    """A mark's slips and lapses."""
    game, costly = review.game, {slip.move for slip in review.slips}
    slips: dict[str, int] = {}
    lapses = set()
    for move in moves:
        position = game.positions[move - 1]
        for step in game.moves[move]:
            if step.kind != "home":
                break
            position = position.after(step)
        fault = "redeal" if step.kind == "redeal" else broken_rule(position, step)
        if fault and move in costly:
            slips.setdefault(fault, move)
        # Every fork is a risk, and every round has its redeal: only a slip shows those were wrong.
        if fault and (move in costly or fault not in ("fork", "redeal")):
            lapses.add(fault)
        yield
    return tuple(slips.items()), tuple(fault for fault in FAULTS if fault in lapses)


def _pupils_at_par(position: Position, par: int) -> Work[tuple[int, ...]]:
    luck, counts = draws(par), [0] * len(PUPILS)
    play = play_with_merci if position.merci_due else play_round
    for index, pupil in enumerate(PUPILS):
        for _ in range(TRIES):
            if sum(play(pupil, position, luck)) == par:
                counts[index] += 1
            yield
    return tuple(counts)
