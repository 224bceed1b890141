"""Whether a round is spent: the question to ask before every redeal."""

from lucie._school.drills.drill import NO, YES, Drill, Question, dig_pages, shortest_dig
from lucie.cards import PACK, Card
from lucie.coach._sentences import say
from lucie.coach.method.builds import dead_cards
from lucie.coach.method.pages import Page, Pages, blocker_pages, suit_page
from lucie.coach.method.traces import Trace, dead_trace
from lucie.rules import Position
from lucie.work import Work

MOST_BUILDS = 3  # in a dig that gets a card home
MOST_BLOCKERS = 4  # cards that must be seen never to leave, to prove that none can
ASKS = "The lit cards are next for home. Can any of them still get there?"
DIGS = {
    2: "The {card} gets home after two builds: the {a}, and then the {c}.",
    3: "The {card} gets home after three builds: the {a}, the {b}, and then the {c}.",
}
SPENT = "Each lies under a card that can never leave, so the round is spent."
SPENT_ENDS = "So no suit can go on, whatever is built. This is the time to redeal."


def ask(position: Position) -> Work[Question | None]:
    """There is always a build to be made, and never one that sends a card home at once."""
    if all((card,) in position.fans for card in position.builds()):
        return None
    wanted = tuple(card for card in PACK if position.ready(card))
    if set(dead_cards(position)) == set(wanted):
        if not (pages := (yield from _spent(position, wanted))):
            return None
        return Question(ASKS, (YES, NO), frozenset([NO]), (), wanted, SPENT, pages)
    dig = yield from shortest_dig(position, MOST_BUILDS, lambda table: table.home > position.home)
    if len(dig) not in DIGS:
        return None
    table = position
    for step in dig:
        table = table.after(step)
    freed = table.sweep()[0][0].card
    reason = say(DIGS[len(dig)], card=freed, a=dig[0].card, b=dig[1].card, c=dig[-1].card)
    pages = dig_pages(position, dig)
    return Question(ASKS, (YES, NO), frozenset([YES]), (), wanted, reason, pages)


def _spent(position: Position, wanted: tuple[Card, ...]) -> Work[Pages]:
    """Why each of these cards is dead, if that is soon told."""
    known: Trace = ()
    pages: list[Page] = []
    for card in wanted:
        trace = yield from dead_trace(position, card, known)
        known += trace
        if len({link.under for link in known}) > MOST_BLOCKERS:
            return ()
        pages += suit_page(card, trace[0].under), *blocker_pages(trace[1:])
    return *pages, Page(SPENT_ENDS, cards=wanted)


DRILL = Drill("any-more", "redeal", "Can any more go home?", ask, sizes=range(24, 45))
