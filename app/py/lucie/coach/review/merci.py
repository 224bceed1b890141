"""Review of the merci in the round in which it is due: the step that a slip missed, and praise."""

from typing import NamedTuple

from lucie.coach.hint.lines import spelt_out
from lucie.coach.hint.merci_plan import lift_kind, set_free
from lucie.coach.hint.merci_words import frees_sentence, set_free_page
from lucie.coach.hint.outlook import Outlooks
from lucie.coach.hint.recommended import Guide, Moves, steps_of
from lucie.coach.method.builds import SAFE, kinds
from lucie.coach.method.merci import is_time
from lucie.coach.method.merci_play import usual_play
from lucie.coach.method.pages import Pages, after_line
from lucie.coach.review.slips import Claim
from lucie.language import later, say
from lucie.rules import Position, Step
from lucie.words import label, together
from lucie.work import Work


class Missed(NamedTuple):
    text: str  # names the step, or says what breaking the steps gains
    lesson: str  # what to work on
    pages: Pages  # the better lift with the cards that it sets free, on the table of that lift


def is_about_the_merci(position: Position, claim: Claim) -> bool:
    """Whether a slip was a lift, blocked one, or was a build that is safe with no merci to come."""
    if not position.merci_due:
        return False
    if claim.step.kind == "merci" or claim.reason == "blocks the merci":
        return True
    return not position.rules.kings_fill and kinds(position).get(claim.step) in SAFE


def missed(coach: Guide, position: Position, claim: Claim) -> Work[Missed]:
    """What a slip that `is_about_the_merci` should teach."""
    moves = yield from coach.line(position, until=lambda move: move.step.kind == "merci")
    usual = yield from coach.usual_play(position.sweep()[1])
    pages: Pages = ()
    if moves and (plan := moves[-1].merci) and plan.set_free:
        *before, lift = spelt_out(position, steps_of(moves))
        pages = after_line(tuple(before), (set_free_page(lift.card, plan.set_free),))
    planning = say("The habit to work on: plan the other moves around the merci.")
    if usual and usual.home < claim.before.par:
        return Missed(_exception(moves, usual.home, claim.before.par), planning, pages)
    if claim.step.kind != "merci" or not moves:
        text = say("The merci works only once, so plan your other moves around it.")
        return Missed(text, planning, pages)
    better = moves[0].step
    kind = lift_kind(moves[0].table, better.card) if better.kind == "merci" else None
    if not (is_time(position) or kind == "early"):
        text = say("Another move could still help. Keep the merci until nothing else does.")
        lesson = say("The habit to work on: keep the merci until nothing else helps.")
    elif kind == "lowest":
        text = say(
            "Lift the lowest card that is needed. Here that was the {card}.",
            card=label(better.card),
        )
        lesson = say("The habit to work on: give the merci to the lowest card that is needed.")
    else:
        text = say(
            "Try each card that could then move. The {card} gets {most} home, "
            "and the {lifted} only {home}.",
            card=label(better.card),
            most=claim.before.par,
            lifted=label(claim.step.card),
            home=claim.after.par,
        )
        lesson = say("The habit to work on: before the merci, try each card that could then move.")
    return Missed(text, lesson, pages)


def _exception(moves: Moves, usual: int, par: int) -> str:
    """What the recommended line gains by the first thing that it does against the three steps."""
    sentence = later("The merci’s three steps get only {usual} home. The best play gets {most}.")
    card = ""
    for move in moves:
        if move.step.kind == "merci":
            kind, card = lift_kind(move.table, move.step.card), label(move.step.card)
            if kind == "early":
                sentence = later(
                    "Keeping the merci to the end gets only {usual} home. "
                    "Lifting the {card} early gets {most}."
                )
            elif kind == "landing":
                sentence = later(
                    "The merci’s three steps get only {usual} home. "
                    "Lifting the {card}, to build on, gets {most}."
                )
        elif move.merci and move.merci.held:
            card = label(move.merci.held.card)
            sentence = later(
                "The merci’s three steps get only {usual} home. "
                "Holding the {card} back gets {most}."
            )
            break
    return say(sentence, card=card, usual=usual, most=par)


def praise(coach: Outlooks, position: Position, step: Step) -> Work[str]:
    """For a lift that was no slip: the step that it kept, and what it set free, if anything."""
    table = position.sweep()[1]
    if not table.allows(step):  # the card was about to be uncovered anyway
        return ""
    after = yield from coach.own_outlook(table.after(step))
    freed = yield from set_free(table, (step, *after.line), coach.budget)
    par = (yield from coach.outlook(table)).par
    if after.par < par or after.par == (yield from coach.outlook(table._replace(merci=False))).par:
        return ""
    kind = lift_kind(table, step.card)
    usual = yield from usual_play(table, par, coach.budget)
    if kind == "lowest":
        sentence = later("A good merci: the {card} was the lowest card needed.")
    elif kind == "tried":
        sentence = later("A good merci: the {card} was the best card that could move.")
    elif usual and usual.home < par:
        sentence = later(
            "A clever merci: the {card} gets {most} home, and the three steps only {usual}."
        )
    else:
        sentence = later("A good merci: lifting the {card} gets {most} home.")
    text = say(sentence, card=label(step.card), most=par, usual=usual.home if usual else par)
    return together(text, frees_sentence(step.card, freed))
