"""The facts about a game that only the solver can supply."""

from lucie._records.attempt import Attempt
from lucie._records.fields import MOST_SLIPS
from lucie._records.marks import with_marks
from lucie._records.record import Record
from lucie._records.store import Store
from lucie.coach.deals import won_by_par
from lucie.coach.pupils.marks import marks_of
from lucie.coach.review.analysis import Review, Reviewer
from lucie.errors import BadInput
from lucie.solver import Unknown
from lucie.work import Work


def needs_score(record: Record) -> bool:
    """Whether any tab may score it. An unfinished game is scored only by the tab that plays it."""
    return record.finished and is_unscored(record)


def is_unscored(record: Record) -> bool:
    lacks_marks = record.marks is None or (bool(record.merci) and record.merci_mark is None)
    lacks = record.slips is None or (lacks_marks and _can_be_marked(record))
    return lacks and record.moved > 0 and not record.task and record.line is not None


def _can_be_marked(record: Record) -> bool:
    """Strength is measured on whole deals, and not in The Fan, which the method does not cover."""
    return not (record.fans or record.practice or record.rules.kings_fill)


def scored(store: Store, game_id: str, coach: Reviewer) -> Work[list[Record]]:
    """The record with its score: none if it cannot be scored, or is played on in the meantime."""
    record = store.find(game_id)
    if not (record and is_unscored(record)):
        return []
    try:
        review = Review(Attempt.load(record).played)
        yield from review.look_at_moves(coach)
        marks = (yield from marks_of(review)) if _can_be_marked(record) else None
        par_wins: bool | None = record.par_wins or record.chosen or None
        if par_wins is None and not record.fans:
            par_wins = yield from won_by_par(review.game.positions[0], record.deal)
    except (BadInput, Unknown):
        return []
    now = store.find(game_id)
    if not now or (now.moved, now.finished) != (record.moved, record.finished):
        return []
    marked = now if marks is None else with_marks(now, marks)
    if now.marks is not None and now.slips is not None:  # an earlier release's score is kept
        return [now._replace(merci_mark=marked.merci_mark)]
    ended = review.rounds if record.finished else review.rounds[:-1]
    rounds = tuple((each.home, each.par, each.at_par) for each in ended)
    slips = tuple(slip.move for slip in review.slips[:MOST_SLIPS])
    return [marked._replace(rounds=rounds, slips=slips, par_wins=par_wins)]
