"""Whether a build's target is stuck anyway, or might yet be built itself."""

from lucie._school.drills.drill import (
    Drill,
    Option,
    Question,
    arrows_of,
    builds_of,
    dig_pages,
    pick,
    shortest_dig,
)
from lucie.cards import Card, child
from lucie.coach.method.chains import stuck_pages
from lucie.coach.method.pages import Page, Pages, stuck_sentence, with_cascade
from lucie.coach.method.traces import Trace, fan_with, stuck_trace, target_of, uncovered_by
from lucie.language import later, say
from lucie.rules import Position
from lucie.solver import Line
from lucie.words import label
from lucie.work import Work

MOST_LINKS = 3  # in the trace of a target that is stuck
MOST_BUILDS = 2  # in the dig for one that is not


def ask(position: Position) -> Work[Question | None]:
    """Asks about a target that cannot be built at once. An earlier rule covers the others."""
    movers = position.builds()
    cards = [c for c in builds_of(position, "stuck", "risky") if target_of(c) not in movers]
    if not cards:
        return None
    card = pick(position, cards)
    target = target_of(card)
    if trace := (yield from stuck_trace(position, card)):
        if len(trace) > MOST_LINKS:
            return None
        right, reason = "safe", _why_stuck(position, card, trace)
        pages = stuck_pages(position, card, trace)
    elif found := (yield from _not_stuck(position, card)):
        right, (reason, pages) = "wait", found
    else:
        return None
    text = say(
        "Put the {card} on the {target}? That is safe only if the {target} is stuck.",
        card=label(card),
        target=label(target),
    )
    # Translators: the answers to whether a build is safe to make now.
    options, arrows = (Option("safe", say("Safe")), Option("wait", say("Wait"))), arrows_of([card])
    return Question(text, options, frozenset([right]), arrows, (card, target), reason, pages)


def _why_stuck(position: Position, card: Card, trace: Trace) -> str:
    first = trace[0]
    if len(trace) == 1:
        return stuck_sentence(position, card, trace)
    assert first.under is not None
    return say(
        "The {target} is stuck. It needs the {needs}, and the {under} on top can never move.",
        target=label(first.card),
        needs=label(first.needs),
        under=label(first.under),
    )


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
    text = say(
        "To move, the {target} needs the {needs}, which lies under the {over}.",
        target=label(target),
        needs=label(needs),
        over=label(fan_with(position, needs)[-1]),
    )
    waits = arrows_of([target])
    pages = [Page(text, arrows=waits, waits=waits, cards=(target, needs))]
    pages += dig_pages(position, dig)
    played: Line = ()
    table = position
    for step in dig:
        move, table = with_cascade(table, step)
        played += move
    if table.fan_of(card) is None:
        return None  # it has gone home meanwhile, which would only confuse
    text = say(
        "Now the {target} can move, and uncover the {under}. Under the {card}, it never could.",
        target=label(target),
        under=label(uncovered_by(position, target)),
        card=label(card),
    )
    pages.append(Page(text, played, arrows_of([target]), (target,)))
    if table.home > position.home:
        sentence = later(
            "Move the {a}, play on, and the {target} can go on the {needs}. So it is not stuck."
        )
    elif len(dig) == 1:
        sentence = later(
            "Once the {a} has moved, the {target} can go on the {needs}. So it is not stuck."
        )
    else:
        sentence = later(
            "After the {a} and then the {b}, the {target} can go on the {needs}. "
            "So it is not stuck."
        )
    first, last = label(dig[0].card), label(dig[-1].card)
    return say(sentence, a=first, b=last, target=label(target), needs=label(needs)), (*pages,)


DRILL = Drill("safe-or-wait", "stuck", later("Safe, or wait?"), ask)
