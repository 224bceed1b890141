"""Whether a round is spent: the question to ask before every redeal."""

from lucie._school.drills.drill import Drill, Question, Stage, dig_pages, shortest_dig, yes_or_no
from lucie._school.drills.passing import FIVE_OF_SIX
from lucie.cards import PACK, Card
from lucie.coach.method.builds import dead_cards
from lucie.coach.method.chains import dead_page
from lucie.coach.method.pages import Page, Pages
from lucie.coach.method.traces import Trace, dead_trace
from lucie.language import later, say
from lucie.rules import Position
from lucie.words import label
from lucie.work import Work

MOST_BUILDS = 3  # in a dig that gets a card home
MOST_BLOCKERS = 4  # cards that must be seen never to leave, to prove that none can


def ask(position: Position) -> Work[Question | None]:
    """Asks only if there is a build to make, but no build that sends a card home at once."""
    if all((card,) in position.fans for card in position.builds()):
        return None
    wanted = tuple(card for card in PACK if position.ready(card))
    text = say("The lit cards are next for home. Can any of them still get there?")
    nudge = say("Work back from each lit card. Could the cards on top of it ever move?")
    if set(dead_cards(position)) == set(wanted):
        if not (pages := (yield from _spent(position, wanted))):
            return None
        reason = say("Each lies under a card that can never move, so no more can go home.")
        return Question(text, yes_or_no(), frozenset(["no"]), (), wanted, reason, pages, nudge)
    dig = yield from shortest_dig(position, MOST_BUILDS, lambda table: table.home > position.home)
    if len(dig) < 2:
        return None
    table = position
    for step in dig:
        table = table.after(step)
    freed = table.sweep()[0][0].card
    if len(dig) == 2:
        reason = say(
            "The {card} gets home after two builds: the {a}, and then the {c}.",
            card=label(freed),
            a=label(dig[0].card),
            c=label(dig[1].card),
        )
    else:
        reason = say(
            "The {card} gets home after three builds: the {a}, the {b}, and then the {c}.",
            card=label(freed),
            a=label(dig[0].card),
            b=label(dig[1].card),
            c=label(dig[2].card),
        )
    pages = dig_pages(position, dig)
    return Question(text, yes_or_no(), frozenset(["yes"]), (), wanted, reason, pages, nudge)


def _spent(position: Position, wanted: tuple[Card, ...]) -> Work[Pages]:
    """Pages on why each of these cards is dead. Empty if the proof would be too long."""
    known: Trace = ()
    pages: list[Page] = []
    for card in wanted:
        trace = yield from dead_trace(position, card, known)
        known += trace
        if len({link.under for link in known}) > MOST_BLOCKERS:
            return ()
        pages.append(dead_page((yield from dead_trace(position, card))))
    ends = say("So no suit can go on, whatever is built. This is the time to redeal.")
    return *pages, Page(ends)


STAGES = Stage(range(16, 25)), Stage(range(20, 31)), Stage(range(24, 45))
DRILL = Drill("any-more", "redeal", later("Can any more go home?"), ask, STAGES, FIVE_OF_SIX)
