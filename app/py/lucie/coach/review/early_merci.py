"""Judging a move that was made before the last round, with an early merci in hand.

The lift itself is judged by the chance of winning. Every other move is judged as if the merci had
to wait, so keeping the merci is never a slip, and nor is a free or a stuck build.
"""

from lucie.cards import KING, rank
from lucie.coach.hint.early_merci import rule_of_thumb
from lucie.coach.hint.lines import spelt_out
from lucie.coach.hint.outlook import Outlooks
from lucie.coach.hint.recommended import Guide, steps_of
from lucie.coach.hint.safety import keeps_spending
from lucie.coach.method.pages import Page, Pages, step_page
from lucie.coach.review import slips
from lucie.coach.review.slips import Claim
from lucie.language import say
from lucie.rules import Position, Step
from lucie.words import label
from lucie.words.numbers import percent
from lucie.work import Work


def judge(
    coach: Guide, position: Position, step: Step, goal: int | None = None
) -> Work[Claim | None]:
    """Why this step is a slip, if it is one. In an exercise with a `goal`, only cards count."""
    if step.kind == "merci" and goal is None:
        return (yield from _judge_lift(coach, position, step))
    if step.kind == "build" and (yield from _serves_the_merci(coach, position, step, goal)):
        return None
    claim = yield from slips.judge(coach, position, step, goal)
    if not (claim and (yield from coach.spending(position))):
        return claim
    # Hint's line uses the merci, so it may get by without the move that this step prevented.
    if claim.reason == "pins" and claim.line[-1] != Step("build", claim.card):
        return claim._replace(reason="blocks the merci")
    if claim.reason == "takes a place" and rank(claim.card) != KING:
        return None
    return claim


def _serves_the_merci(coach: Guide, position: Position, step: Step, goal: int | None) -> Work[bool]:
    """Whether a build gives up cards only because Hint's use of the merci makes up for them."""
    goal = (yield from coach.outlook(position)).aim.home if goal is None else goal
    if (yield from slips.outlook_after(coach, position, step)).par >= goal:
        return False  # nothing was given up, so the dear search for a lift is spared
    return bool((yield from coach.spending(position))) and (
        yield from keeps_spending(coach, position, step)
    )


def _judge_lift(coach: Guide, position: Position, step: Step) -> Work[Claim | None]:
    before = (yield from coach.spending(position)) or (yield from coach.outlook(position))
    after = yield from coach.outlook(position.after(step))
    if round(before.aim.chance - after.best.chance, 6) <= coach.margin:
        return None
    moves = yield from coach.line(position, until=lambda move: move.step.kind == "merci")
    card = moves[-1].step.card if before.aim.spends_merci else step.card
    line = spelt_out(position, steps_of(moves))
    return Claim(step, "spends the merci early", card, line, before, after)


def cost(claim: Claim) -> str:
    if claim.before.aim.home == 52:
        return say("That cost a sure win.")
    return say(
        "The chance of winning fell from {before} to {after}.",
        before=percent(claim.before.aim.chance),
        after=percent(claim.after.best.chance),
    )


def reason(claim: Claim) -> str:
    moved, card = label(claim.step.card), label(claim.card)
    if not claim.before.aim.spends_merci:
        return say("Too soon for the merci: lifting the {moved} gains too little.", moved=moved)
    if claim.card == claim.step.card:
        return say("Too soon to lift the {moved}: other moves had to come first.", moved=moved)
    return say(
        "The merci would have done more on the {card} than on the {moved}.", card=card, moved=moved
    )


def harm_pages(claim: Claim) -> Pages:
    """What the lift came to, beside what Hint would have made of the round."""
    aim, left = claim.before.aim, claim.after.best
    result = say(
        "After that lift, the best redeal has {home} home and no merci. It wins {chance} of games.",
        home=left.home,
        chance=percent(left.chance),
    )
    if aim.home == 52:
        better = say("With the right play, every card would have got home in this round.")
    elif aim.spends_merci:
        better = say(
            "The best use of the merci gets {home} home, and wins {chance} of games.",
            home=aim.home,
            chance=percent(aim.chance),
        )
    else:
        better = say(
            "If you keep the merci, you redeal with {home} home, and win {chance} of games.",
            home=aim.home,
            chance=percent(aim.chance),
        )
    return step_page(reason(claim), claim.step, also=claim.card), Page(result), Page(better)


def lesson(claim: Claim) -> str:
    if claim.before.aim.spends_merci:
        return say("The merci works only once, so try each card before you lift one.")
    return rule_of_thumb()


def praise(coach: Outlooks, position: Position, step: Step) -> Work[str]:
    """For a lift that does clearly better than keeping the merci. It is empty for any other."""
    kept = (yield from coach.outlook(position)).best
    spent = (yield from coach.outlook(position.after(step))).best
    if spent.home == 52 and kept.home < 52:
        return say(
            "A good time for the merci. Lifting the {card} wins the game in this round.",
            card=label(step.card),
        )
    if round(spent.chance - kept.chance, 6) > coach.margin:
        return say(
            "A good time for the merci. The chance of winning rose from {before} to {after}.",
            before=percent(kept.chance),
            after=percent(spent.chance),
        )
    return ""
