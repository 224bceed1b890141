"""Another try at each slip of a game, in turn."""

from lucie._records.attempt import Attempt
from lucie._records.record import Record, SlipAt, Task
from lucie._records.store import Store
from lucie._school import words
from lucie._school.exercise import Desk, Exercise, Lead, NoneLeft, fresh
from lucie._school.puzzles import solved
from lucie.coach.review.analysis import Reviewer
from lucie.coach.review.corrections import Correction, correction
from lucie.coach.review.slips import Claim
from lucie.work import Work
from lucie.written.links import Link


def after(game_id: str, move: int) -> Task:
    """Asks for the first slip after this move."""
    return Task("retry", slip=SlipAt(game_id, move))


def find(task: Task, desk: Desk) -> Work[Attempt]:
    if not (task.slip and desk.store.has(task.slip.game)):
        raise NoneLeft(words.GAME_GONE)
    game = desk.store.load(task.slip.game).played
    for move in range(task.slip.move + 1, game.cursor + 1):
        if claim := (yield from desk.coach.claim(game, move)):
            best = claim.before  # a number of cards is the goal only if more are never worse
            goal = best.par if best.aim == best.at_par and claim.after.par < best.par else 0
            slip = SlipAt(task.slip.game, move)
            found = Task("retry", goal=goal, slip=slip, first_move=move - 1)
            return fresh(game.at(move - 1).cut(), found)
    raise NoneLeft(words.LAST_SLIP if task.slip.move else words.NO_SLIPS)


def exercise(record: Record, task: Task, store: Store) -> Exercise:
    assert task.slip
    source, following = store.find(task.slip.game), after(*task.slip)
    whose = words.YOU_SLIPPED if source and not source.watched else words.REPLAY_SLIPPED
    done = words.GOT_HOME.format(home=record.home) if task.goal else words.GOOD_REDEAL

    def brief(store: Store, coach: Reviewer) -> Work[tuple[str, Claim, Correction] | None]:
        """The slip, and the rule that it missed."""
        assert task.slip
        game = store.load(source.id).played if source and source.line else None
        if not game or task.slip.move > game.cursor:
            return None
        if not (claim := (yield from coach.claim(game, task.slip.move))):
            return None
        mend = yield from correction(coach, game.positions[task.first_move], claim)
        named = words.slip(claim.step, is_own=not (source and source.watched))
        return words.together(named, mend.text), claim, mend

    return Exercise(
        title="Another try",
        subtitle=f"At move {task.slip.move}",
        says=words.together(
            whose if source else "", words.goal(task.goal) if task.goal else words.FIND_THE_REDEAL
        ),
        praise=words.together(solved(record), done),
        lead=Lead("Next slip", following),
        address=Link(record.rules, record.start, practice=True).query,
        skip=following,
        sound_play=not task.goal,
        brief=brief,
    )
