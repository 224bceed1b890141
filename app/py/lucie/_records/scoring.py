"""The facts about a game that only the solver can supply."""

from contextlib import suppress
from typing import Any

from lucie._records.attempt import Attempt
from lucie._records.formats import MOST_SLIPS
from lucie._records.record import CHOSEN, Record
from lucie.coach.deals import won_by_par
from lucie.coach.review import Review, Reviewer
from lucie.errors import BadInput
from lucie.solver import Unknown
from lucie.work import Work


def needs_score(record: Record) -> bool:
    has_result = record.moved > 0 and not (record.in_play or record.has_goal)
    return has_result and record.slips is None and record.line is not None


def score(record: Record, coach: Reviewer) -> Work[dict[str, Any]]:
    """Fields for the record. There are none if its moves are damaged, or the solver gives up."""
    with suppress(BadInput, Unknown):
        review = Review(Attempt.load(record).played)
        yield from review.look_at_moves(coach)
        rounds = review.rounds if record.finished else review.rounds[:-1]
        par_wins: bool | None = record.par_wins or record.kind in CHOSEN or None
        if par_wins is None and not record.fans:
            par_wins = yield from won_by_par(review.game.positions[0], record.deal)
        return {
            "rounds": tuple((each.home, each.par, each.at_par) for each in rounds),
            "slips": tuple(slip.move for slip in review.slips[:MOST_SLIPS]),
            "par_wins": par_wins,
        }
    return {}
