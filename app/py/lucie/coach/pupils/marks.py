"""Marking a round: how it went, beside what each pupil makes of the very same round."""

from dataclasses import dataclass

from lucie.coach.method.builds import RULES, broken_rule, is_proved
from lucie.coach.pupils.players import PUPILS, play_round
from lucie.coach.review.analysis import Review
from lucie.rules import Position
from lucie.shuffle import draws
from lucie.work import Work

TRIES = 9  # of each pupil at each round, so that its successes are one digit
FAULTS = (*RULES, "redeal")  # what a slip is charged to. The last is a redeal made too soon.

Slips = tuple[tuple[str, int], ...]  # each fault that cost cards, and the first move that did


@dataclass(frozen=True)
class Mark:
    """One finished round."""

    at_par: bool
    pupils: tuple[int, ...]  # how many of its tries each pupil ends at par
    slips: Slips
    lapses: tuple[str, ...]  # the rules that it broke, whether or not that cost anything


def marks_of(review: Review) -> Work[list[Mark]]:
    """A mark for each finished round that the method covers. The review must be complete."""
    game, marks = review.game, []
    for number, result in enumerate(review.rounds):
        tables = [i for i in range(game.cursor + 1) if game.positions[i].round_index == number]
        start = game.positions[tables[0]]
        if result.is_open or not is_proved(start):
            continue
        moves = [table + 1 for table in tables if table < game.cursor]
        slips, lapses = yield from _faults(review, moves)
        pupils = yield from _pupils_at_par(start, result.par)
        marks.append(Mark(result.at_par, pupils, slips, lapses))
    return marks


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
    for index, pupil in enumerate(PUPILS):
        for _ in range(TRIES):
            if sum(play_round(pupil, position, luck)) == par:
                counts[index] += 1
            yield
    return tuple(counts)
