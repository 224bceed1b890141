"""What to learn from a slip: the rule that it missed, the move to make now, and a goal to retry."""

from dataclasses import dataclass

from lucie.cards import PACK
from lucie.coach import _sentences as s
from lucie.coach._sentences import say
from lucie.coach.hint.advice import Advice, advise, safe_advice
from lucie.coach.hint.hints import Coach
from lucie.coach.hint.outlook import Outlook
from lucie.coach.method.builds import broken_rule, is_proved
from lucie.coach.method.forks import killed_by
from lucie.coach.method.pages import (
    Page,
    Pages,
    dead_pages,
    later,
    line_pages,
    step_page,
    step_sentence,
    with_cascade,
)
from lucie.coach.method.traces import dead_trace
from lucie.coach.review.reasons import cost, reason
from lucie.coach.review.slips import Claim
from lucie.rules import Position, Step
from lucie.solver import Line
from lucie.words import label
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


@dataclass(frozen=True)
class Correction:
    rule: str  # one of `method.RULES`; or else "redeal", "stop", "merci", "place" or "dig"
    text: str  # which names the rule
    move_now: Step  # legal on the table before the slip, and keeps the aim
    goal: str  # for a retry, which `show_me` reaches
    pages: Pages  # from the table before the slip


def correction(coach: Coach, position: Position, claim: Claim) -> Work[Correction]:
    """For a claim about the move that was made on this table."""
    pins = claim.reason == "pins" and position.allows(claim.step)
    safe = (yield from safe_advice(coach, position)) if pins else None
    advice = safe or (yield from advise(coach, position, to_win=False))
    assert advice.step is not None  # or nothing could have been lost
    rule = _rule(position, claim, safe) if pins else _BEYOND_THE_METHOD.get(claim.reason, "dig")
    text = say(s.MISSED[rule], moved=claim.step.card, card=claim.card)
    pages = (*(yield from _harm(position, claim)), Page(text), _instead(advice.step))
    # Where the slip lost only chance, a number of cards would be no guide.
    goal = goal_sentence(position, claim.before, exact=claim.after.par >= claim.before.aim.home)
    return Correction(rule, text, advice.step, goal, pages)


def _rule(position: Position, claim: Claim, safe: Advice | None) -> str:
    """The first rule that a pin broke. Outside the proofs, only one that the solver confirms."""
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
    news = Page(f"{cost(claim)} {say(s.NOW_DEAD, card=trace[0].card)}", cards=(trace[0].card,))
    return first, *later(line, (news, *dead_pages(after, trace)))


def _instead(step: Step) -> Page:
    if step.kind == "redeal":
        return Page(s.INSTEAD["redeal"])
    return step_page(step_sentence(s.INSTEAD, step), step)


def goal_sentence(position: Position, outlook: Outlook, exact: bool = False) -> str:
    """Hint's aim, as a task. It names the very cards if the aim is short of par, or if `exact`."""
    aim = outlook.aim
    if aim.home == 52:
        return s.GOAL_CLEAR
    if not position.redeals or (aim == outlook.at_par and not exact):
        return s.GOAL_ONE if aim.home == 1 else say(s.GOAL_COUNT, home=aim.home)
    last = [
        PACK[suit::4][height - 1]
        for suit, height in enumerate(aim.heights)
        if height > position.heights[suit]
    ]
    if not last:
        return s.GOAL_STAY
    return say(s.GOAL_EXACT, cards=", ".join(map(label, last)), home=aim.home)


def show_me(coach: Coach, position: Position) -> Work[Pages]:
    """The way to Hint's aim, a move to a page. The last page shows the table that it ends on."""
    plan = yield from coach.plan(position)
    played: Line
    played, end = position.sweep()
    for step in plan:
        steps, end = with_cascade(end, step)
        played += steps
    if end.won:
        ends = s.ALL_HOME
    else:
        ends = say(s.ENDS_REDEAL if end.redeals else s.ENDS_LAST, home=end.home)
    return *(yield from line_pages(position, plan)), Page(ends, played)
