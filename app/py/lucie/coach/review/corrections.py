"""What to learn from a slip: the rule that it missed, the move to make now, and a goal to retry."""

from dataclasses import dataclass

from lucie.cards import parent
from lucie.coach.hint.recommended import Guide, Recommended
from lucie.coach.hint.telling import move_page
from lucie.coach.method.builds import broken_rule, covers_a_mover, is_proved
from lucie.coach.method.forks import harm_pages
from lucie.coach.method.pages import Page, Pages, step_page, with_cascade
from lucie.coach.method.traces import card_under
from lucie.coach.review.reasons import reason
from lucie.coach.review.slips import Claim
from lucie.language import later, plural, say
from lucie.rules import REDEAL, Position, Step
from lucie.words import label
from lucie.words.steps import instruction
from lucie.work import Work

# The slips that are no matter of a pinned card, and so lie outside the five rules.
_BEYOND_THE_METHOD = {
    "takes a place": "place",
    "blocks the merci": "merci",
    "wastes the merci": "merci",
    "covers": "merci",
    "redeals early": "redeal",
}

# What a correction says, by the rule that was missed.
_MISSED = {
    "lone": later(
        "The {moved} was alone, so moving it gained nothing. Leave a lone card where it is."
    ),
    "free": later("A free build was waiting. Make those first."),
    "parent": later("The {card} could move right then. Move a card before you cover it."),
    "stuck": later("It was safe to build on a stuck card. Do that before you take a risk."),
    "fork": later("This was a fork. Try each choice, and take the one that gets most home."),
    "redeal": later("Before a redeal, see whether any suit can still get its next card."),
    "merci": later("The merci works only once, so plan your other moves around it."),
    "place": later("Empty places are few. Give one first to the King that holds up the most."),
    "dig": later("Before you cover a card, ask whether it still has to move."),
}
_OVERRULED = later("Here it was worth trying each choice. Rule 5 overrules rule 3.")


@dataclass(frozen=True)
class Correction:
    rule: str  # one of `method.RULES`; or else "redeal", "merci", "place" or "dig"
    text: str  # which names the rule
    move_now: Step  # what Hint gives on the table before the slip
    goal: str  # for a retry, which `show_me` reaches
    pages: Pages  # from the table before the slip
    lesson: str  # what to work on


def correction(coach: Guide, position: Position, claim: Claim) -> Work[Correction]:
    """The correction for a slip. `position` is the table just before the slip's move."""
    moves = yield from coach.line(position, until=lambda _: True)
    better = moves[0] if moves else None  # there is none if the ready cards were all to be had
    if ready := position.sweep()[0]:
        step, instead = ready[0], step_page(instruction(ready[0]), ready[0])
    else:
        assert better
        step, instead = better.step, move_page(better, (yield from coach.outlook(position)))
    rule = _rule(position, claim, better)
    # Rule 3 is no lesson to draw from a table on which the better move breaks it too.
    is_overruled = rule == "parent" and better and covers_a_mover(better.table, better.step)
    sentence = _OVERRULED if is_overruled else _MISSED[rule]
    moved = "" if claim.step == REDEAL else label(claim.step.card)
    text = say(sentence, moved=moved, card=label(claim.card))
    pages = (*(yield from _harm(position, claim)), Page(text), instead)
    lesson = takeaway("fork" if is_overruled else rule)
    return Correction(rule, text, step, goal_sentence(claim.before.aim.home), pages, lesson)


def takeaway(rule: str) -> str:
    """What to work on, for a player whose slip missed this rule."""
    by_rule = {
        "lone": later("The rule to work on: leave a lone card where it is."),
        "free": later("The rule to work on: make the free builds first."),
        "parent": later("The rule to work on: do not cover a card that can itself move now."),
        "stuck": later(
            "The rule to work on: with no free build left, build on a card that is stuck anyway."
        ),
        "fork": later("The rule to work on: at a fork, try each choice before taking one."),
        "redeal": later("The habit to work on: check every suit before a redeal."),
        "merci": later("The habit to work on: plan the other moves around the merci."),
        "place": later("The habit to work on: ask which King needs an empty place most."),
        "dig": later("The habit to work on: before covering a card, ask whether it has to move."),
    }
    return say(by_rule[rule])


def goal_sentence(home: int) -> str:
    """A number of cards home, as a task."""
    if home == 52:
        return say("Clear the table.")
    return plural("Get one card home.", "Get {n} cards home.", home)


def _rule(position: Position, claim: Claim, better: Recommended | None) -> str:
    """The first rule that a slip broke. Outside the proofs, the better move must bear it out."""
    if claim.reason != "pins" or not position.allows(claim.step):
        return _BEYOND_THE_METHOD.get(claim.reason, "dig")
    if is_proved(position) and not claim.before.stops_short:
        return broken_rule(position, claim.step) or "dig"
    if better and better.rule == "free":
        return "free"
    if claim.card in position.builds():
        return "parent"
    return "stuck" if better and better.rule == "stuck" else "dig"


def _harm(position: Position, claim: Claim) -> Work[Pages]:
    """What the slip got in the way of, and then what became of the round."""
    step, card = claim.step, claim.card
    if step == REDEAL or not position.allows(step):
        return (Page(reason(claim), cards=(card,)),)
    first = Page(reason(claim), cards=(step.card, card))
    under, above = card_under(position, card), parent(card)
    if claim.reason == "pins" and under is not None and above is not None:
        text = say(
            "The {card} had to go on the {above} first, to uncover the {under}.",
            card=label(card),
            above=label(above),
            under=label(under),
        )
        first = step_page(text, Step("build", card), also=under)
    line = with_cascade(position, step)[0]
    pages = [first]
    if first.arrows:
        text = say(
            "With the {moved} on top of it, the {card} cannot do that.",
            moved=label(step.card),
            card=label(card),
        )
        pages.append(Page(text, (step,), cards=(step.card, card)))
    if trapped := (yield from harm_pages(position, step, claim.before.aim.heights)):
        return *pages, *trapped
    lost = min(claim.lost)
    text = say("Then even the best play leaves the {card} on the table.", card=label(lost))
    return *pages, Page(text, line, cards=(lost,))
