"""What to learn from a slip: the rule that it missed, the move to make now, and a goal to retry."""

from dataclasses import dataclass

from lucie.cards import PACK
from lucie.coach.hint.advice import Advice, advise, safe_advice
from lucie.coach.hint.coach import Coach
from lucie.coach.hint.outlook import Outlook
from lucie.coach.method.builds import broken_rule, is_proved
from lucie.coach.method.forks import killed_by
from lucie.coach.method.pages import (
    Page,
    Pages,
    after_line,
    dead_pages,
    line_pages,
    step_page,
    with_cascade,
)
from lucie.coach.method.traces import dead_trace
from lucie.coach.review.reasons import cost, reason
from lucie.coach.review.slips import Claim
from lucie.language import later, plural, say
from lucie.rules import Position, Step
from lucie.solver import Line
from lucie.words import label, listed, together
from lucie.words.steps import step_sentence
from lucie.work import Work

# The slips that are no matter of a pinned card, and so lie outside the five rules.
_BEYOND_THE_METHOD = {
    "uncovers": "stop",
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
    "parent": later("The {card} could itself move. Do not build on a card that can move now."),
    "stuck": later("A build on a stuck card was waiting. Make those before a risky one."),
    "fork": later(
        "This was a fork. Play each choice on in your head, and take the one that gets most home."
    ),
    "redeal": later(
        "The round was not spent. Before a redeal, see whether any suit can get its next card."
    ),
    "stop": later("More cards home is not always better. Think of what would be redealt."),
    "merci": later(
        "The merci works only once. Plan the whole line round it before using or blocking it."
    ),
    "place": later("Empty places are few. Give one first to the King that holds up the most."),
    "dig": later("No rule settled this one. Before covering a card, ask whether it has to move."),
}


@dataclass(frozen=True)
class Correction:
    rule: str  # one of `method.RULES`; or else "redeal", "stop", "merci", "place" or "dig"
    text: str  # which names the rule
    move_now: Step  # legal on the table before the slip, and keeps the aim
    goal: str  # for a retry, which `show_me` reaches
    pages: Pages  # from the table before the slip


def correction(coach: Coach, position: Position, claim: Claim) -> Work[Correction]:
    """The correction for a slip. `position` is the table just before the slip."""
    pins = claim.reason == "pins" and position.allows(claim.step)
    safe = (yield from safe_advice(coach, position)) if pins else None
    advice = safe or (yield from advise(coach, position, to_win=False))
    assert advice.step is not None  # or nothing could have been lost
    rule = _rule(position, claim, safe) if pins else _BEYOND_THE_METHOD.get(claim.reason, "dig")
    text = say(_MISSED[rule], moved=label(claim.step.card), card=label(claim.card))
    pages = (*(yield from _harm(position, claim)), Page(text), _instead(advice.step))
    # Where the slip lost only chance, a number of cards would be no guide.
    goal = goal_sentence(position, claim.before, exact=claim.after.par >= claim.before.aim.home)
    return Correction(rule, text, advice.step, goal, pages)


def takeaway(rule: str) -> str:
    """What to work on, for a player whose slips missed this rule."""
    by_rule = {
        "lone": later("The rule to work on: leave a lone card where it is."),
        "free": later("The rule to work on: make the free builds first."),
        "parent": later(
            "The rule to work on: do not build on a card that can itself be built now."
        ),
        "stuck": later(
            "The rule to work on: with no free build left, build on a card that is stuck anyway."
        ),
        "fork": later("The rule to work on: at a fork, play each choice on before taking one."),
        "redeal": later("The habit to work on: check every suit before a redeal."),
        "stop": later("The habit to work on: with few cards left, think of what would be redealt."),
        "merci": later("The habit to work on: plan the whole line round the merci."),
        "place": later("The habit to work on: ask which King needs an empty place most."),
        "dig": later("The habit to work on: before covering a card, ask whether it has to move."),
    }
    return say(by_rule[rule])


def _rule(position: Position, claim: Claim, safe: Advice | None) -> str:
    """The first rule that a pin broke. Outside the proofs, the solver must confirm the rule."""
    if is_proved(position) and claim.before.aim == claim.before.at_par:
        return broken_rule(position, claim.step) or "dig"
    if safe and safe.rule == "free":
        return "free"
    if claim.card in position.builds():
        return "parent"
    return "stuck" if safe else "dig"


def _harm(position: Position, claim: Claim) -> Work[Pages]:
    """What the slip did; and, if it killed a card, why that is now dead."""
    step, brief = claim.step, reason(claim._replace(frees=None))
    if step.kind == "redeal" or not position.allows(step):
        return Page(brief, cards=(claim.card,)), Page(cost(claim))
    cards = tuple(dict.fromkeys((step.card, claim.card)))
    first = Page(brief, arrows=step_page(brief, step).arrows, cards=cards)
    line, after = with_cascade(position, step)
    traces = []
    for card in killed_by(after, claim.before.aim.heights):
        traces.append((yield from dead_trace(after, card)))
    if not traces:
        return first, Page(cost(claim), line, cards=tuple(claim.lost))
    trace = min(traces, key=len)
    dead = trace[0].card
    text = together(cost(claim), say("Now the {card} is dead.", card=label(dead)))
    news = Page(text, cards=(dead,))
    return first, *after_line(line, (news, *dead_pages(after, trace)))


def _instead(step: Step) -> Page:
    text = step_sentence(
        step,
        build=later("Instead, put the {card} on the {target}."),
        king=later("Instead, move the {card} to an empty place."),
        home=later("Instead, start by sending the {card} home."),
        merci=later("Instead, lift the {card} with the merci."),
        redeal=later("Instead, redeal with the cards that are left."),
    )
    return Page(text) if step.kind == "redeal" else step_page(text, step)


def goal_sentence(position: Position, outlook: Outlook, exact: bool = False) -> str:
    """Hint's aim, as a task. It names the very cards if the aim is short of par, or if `exact`."""
    aim = outlook.aim
    if aim.home == 52:
        return say("Clear the table.")
    if not position.redeals or (aim == outlook.at_par and not exact):
        return plural("Get one card home.", "Get {n} cards home.", aim.home)
    last = [
        PACK[suit::4][height - 1]
        for suit, height in enumerate(aim.heights)
        if height > position.heights[suit]
    ]
    if not last:
        return say("Send no more cards home: redeal with the table as it is.")
    return say(
        "Send home up to the {cards}, and nothing else: {home} in all. Then redeal.",
        cards=listed(map(label, last)),
        home=aim.home,
    )


def show_me(coach: Coach, position: Position) -> Work[Pages]:
    """The way to Hint's aim, a move to a page. The last page shows the table that it ends on."""
    plan = yield from coach.plan(position)
    played: Line
    played, end = position.sweep()
    for step in plan:
        steps, end = with_cascade(end, step)
        played += steps
    if end.won:
        ends = say("Every card is home.")
    elif end.redeals:
        ends = say("That makes {home} home. Now redeal.", home=end.home)
    else:
        ends = say("That makes {home} home, the most that there can be.", home=end.home)
    return *(yield from line_pages(position, plan)), Page(ends, played)
