"""Whether a build's target is stuck anyway, or might yet be built itself."""

from lucie._school.drills.drill import (
    Drill,
    Question,
    arrows_of,
    builds_of,
    dig_pages,
    pick,
    shortest_dig,
    target_of,
)
from lucie.cards import Card, child
from lucie.coach._sentences import say
from lucie.coach.method.pages import Page, Pages, stuck_pages, stuck_sentence, with_cascade
from lucie.coach.method.traces import Trace, card_under, fan_with, stuck_trace
from lucie.rules import Position
from lucie.solver import Line
from lucie.work import Work

MOST_LINKS = 3  # in the trace of a target that is stuck
MOST_BUILDS = 2  # in the dig for one that is not
SAFE, WAIT = "Safe", "Wait"
ASKS = "Put the {card} on the {target}? That is safe only if the {target} is stuck."
BLOCKED = "The {target} is stuck: it needs the {needs}, and the {under} cannot get off that."
NOT_STUCK = {
    1: "Once the {a} has moved, the {target} can go on the {needs}. So it is not stuck.",
    2: "After the {a} and then the {b}, the {target} can go on the {needs}. So it is not stuck.",
}
NOT_STUCK_HOME = (
    "Move the {a}, play on, and the {target} can go on the {needs}. So it is not stuck."
)
NEEDS = "To move, the {target} needs the {needs}, which lies under the {over}."
NOW_MOVES = "Now the {target} can move, and uncover the {under}. Under the {card}, it never could."


def ask(position: Position) -> Work[Question | None]:
    """Never of a target that can be built at once, which is the rule before this one."""
    movers = position.builds()
    cards = [c for c in builds_of(position, "stuck", "risky") if target_of(c) not in movers]
    if not cards:
        return None
    card = pick(position, cards)
    target = target_of(card)
    if trace := (yield from stuck_trace(position, card)):
        if len(trace) > MOST_LINKS:
            return None
        right, reason = SAFE, _why_stuck(position, card, trace)
        pages = stuck_pages(position, card, trace)
    elif found := (yield from _not_stuck(position, card)):
        right, (reason, pages) = WAIT, found
    else:
        return None
    text, arrows = say(ASKS, card=card, target=target), arrows_of([card])
    return Question(text, (SAFE, WAIT), frozenset([right]), arrows, (card, target), reason, pages)


def _why_stuck(position: Position, card: Card, trace: Trace) -> str:
    first = trace[0]
    if len(trace) == 1:
        return stuck_sentence(position, card, trace)
    return say(BLOCKED, target=first.card, needs=first.needs, under=first.under)


def _not_stuck(position: Position, card: Card) -> Work[tuple[str, Pages] | None]:
    """The reason and its pages, if a short dig lets the target be built."""
    target = target_of(card)
    needs = target_of(target)
    # A dig that covered the card in question would be a riddle.
    barred = [each for each in (card, child(card)) if each is not None]
    dig = yield from shortest_dig(
        position, MOST_BUILDS, lambda table: target in table.builds(), barred
    )
    if not dig:
        return None
    slots = {"card": card, "target": target, "needs": needs}
    text = say(NEEDS, over=fan_with(position, needs)[-1], **slots)
    pages = [Page(text, arrows=arrows_of([target]), cards=(target, needs))]
    pages += dig_pages(position, dig)
    played: Line = ()
    table = position
    for step in dig:
        move, table = with_cascade(table, step)
        played += move
    if table.fan_of(card) is None:
        return None  # it has gone home meanwhile, which would only confuse
    text = say(NOW_MOVES, under=card_under(position, target), **slots)
    pages.append(Page(text, played, arrows_of([target]), (target, needs)))
    sentence = NOT_STUCK_HOME if table.home > position.home else NOT_STUCK[len(dig)]
    return say(sentence, a=dig[0].card, b=dig[-1].card, **slots), (*pages,)


DRILL = Drill("safe-or-wait", "stuck", "Safe, or wait?", ask)
