"""Another try at each slip of a game, in turn."""

from lucie._records.attempt import Attempt
from lucie._records.record import Record, SlipAt, Task
from lucie._records.store import Store
from lucie._school.exercise import Desk, Exercise, Lead, NoneLeft, fresh
from lucie._school.series.puzzle_words import solved
from lucie.coach.review.analysis import Reviewer
from lucie.coach.review.corrections import Correction, correction, goal_sentence
from lucie.coach.review.slips import Claim
from lucie.language import later, say
from lucie.rules import Step
from lucie.words import label, together
from lucie.work import Work
from lucie.written.links import Link

REMEMBERED = 8 * 3600  # seconds for which an answer that was shown is taken to be fresh in mind


def after(game_id: str, move: int) -> Task:
    """The task of retrying the first slip that comes after this move."""
    return Task("retry", slip=SlipAt(game_id, move))


def ends_its_slip(record: Record, store: Store) -> bool:
    """Whether this retry stops its slip from coming back: it was skipped, or solved cleanly."""
    if record.task and record.task.skipped:
        return True
    return record.finished and not (record.slips or _was_shown(record, store))


def _was_shown(record: Record, store: Store) -> bool:
    """Whether there was help in this retry, or in one of the same slip just before a Restart."""
    slip = record.task and record.task.slip
    return (
        any(
            each.task and each.task.slip == slip and 0 <= record.moved - each.helped < REMEMBERED
            for each in store.same_cards(record)
            if each.helped
        )
        or 0 < record.helped <= record.moved
    )


def find(task: Task, desk: Desk) -> Work[Attempt]:
    if not (task.slip and desk.store.has(task.slip.game)):
        raise NoneLeft(say("The game that these slips came from is no longer stored."))
    game = desk.store.load(task.slip.game).played
    for move in range(task.slip.move + 1, game.cursor + 1):
        if claim := (yield from desk.coach.claim(game, move)):
            slip = SlipAt(task.slip.game, move)
            goal = 0 if claim.is_by_chance else claim.before.aim.home
            found = Task("retry", goal=goal, slip=slip, first_move=move - 1)
            return fresh(game.at(move - 1).cut(), found)
    raise NoneLeft(
        say("That was the last slip.") if task.slip.move else say("This game has no slips.")
    )


def exercise(record: Record, task: Task, store: Store) -> Exercise:
    assert task.slip
    source, following = store.find(task.slip.game), after(*task.slip)
    is_own = not (source and source.watched)
    whose = say("You slipped here.") if is_own else say("The replay slips here.")
    # The retry of an early merci has no goal, and nor had some that an earlier version stored.
    asks = goal_sentence(task.goal) if task.goal else say("Play the round again, and then redeal.")
    # Translators: {home} is a number of cards.
    done = say("That is {home} home.", home=record.home)

    def brief(store: Store, coach: Reviewer) -> Work[tuple[str, Claim, Correction] | None]:
        """The slip, and the rule that it missed."""
        assert task.slip
        game = store.load(source.id).played if source and source.line else None
        if not game or task.slip.move > game.cursor:
            return None
        if not (claim := (yield from coach.claim(game, task.slip.move))):
            return None
        mend = yield from correction(coach, game.positions[task.first_move], claim)
        return together(_what_was_played(claim.step, is_own), mend.text), claim, mend

    is_helped = not record.slips and _was_shown(record, store)
    is_last = source and source.slips and task.slip.move >= max(source.slips)
    return Exercise(
        title=say("Another try"),
        subtitle=say("At move {move}", move=task.slip.move),
        says=together(whose if source else "", asks),
        praise=together(say("Solved with help.") if is_helped else solved(record), done),
        lead=Lead(say("Done") if is_last else say("Next slip"), following),
        address=Link(record.rules, record.start, practice=True).query,
        skip=following,
        sound_play=True,
        brief=brief,
    )


def _what_was_played(step: Step, is_own: bool) -> str:
    if step.kind == "redeal":
        return say("You redealt here.") if is_own else say("The replay redeals here.")
    if step.kind == "merci":
        own, other = (
            later("You lifted the {card} here."),
            later("The replay lifts the {card} here."),
        )
    else:
        own, other = later("You moved the {card} here."), later("The replay moves the {card} here.")
    sentence = own if is_own else other
    return say(sentence, card=label(step.card))
