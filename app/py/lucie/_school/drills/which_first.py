"""Parents first: a card that can be built must move before its child is put on it."""

from lucie._school.drills.drill import Drill, Question, arrows_of, builds_of, names, target_of
from lucie.cards import child
from lucie.coach._sentences import say
from lucie.coach.method.pages import Page, with_cascade
from lucie.coach.method.traces import card_under
from lucie.rules import Position, Step
from lucie.solver import solve
from lucie.work import Work

BUILDS = range(4, 7)  # on the table
ASKS = "Each lit card can move. Tap the one that must go before another pins it."
FIRST = "The {card} must go on the {target} before the {child} lands on it and pins it."
TOO_SOON = (
    "With the {child} first, the {card} is pinned over the {under}. At most {home:d} get home."
)
IN_ORDER = "With the {card} first, the {child} can still follow it, and {home:d} can get home."
IN_ORDER_HOME = "With the {card} first, nothing is lost, and {home:d} can get home."


def ask(position: Position) -> Work[Question | None]:
    """Just one card is both a mover and a target, and the solver agrees that the order matters."""
    movers = position.builds()
    if len(movers) not in BUILDS:
        return None
    between = [card for card in movers if child(card) in movers]
    if len(between) != 1 or builds_of(position, "lone"):
        return None
    (card,) = between
    if any(other != card for other in builds_of(position, "free")):
        return None  # an earlier rule would have that one go first
    below = child(card)
    assert below is not None
    good, bad = Step("build", card), Step("build", below)
    par = (yield from solve(position)).par
    worse = (yield from solve(position.after(bad))).par
    if worse == par or (yield from solve(position.after(good))).par < par:
        return None
    under, (line, after) = card_under(position, card), with_cascade(position, good)
    slots = {"card": card, "child": below, "target": target_of(card), "under": under}
    reason = say(FIRST, **slots)
    if below in after.builds():
        last = Page(say(IN_ORDER, home=par, **slots), line, arrows_of([below]), (card, below))
    else:
        last = Page(say(IN_ORDER_HOME, home=par, **slots), line)
    pages = (
        Page(reason, arrows=arrows_of([card, below]), cards=(card,)),
        Page(say(TOO_SOON, home=worse, **slots), with_cascade(position, bad)[0], cards=(card,)),
        last,
    )
    return Question(ASKS, (), names([card]), (), (*movers,), reason, pages)


DRILL = Drill("which-first", "parent", "Which must move first?", ask)
