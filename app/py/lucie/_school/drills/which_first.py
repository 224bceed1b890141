"""Parents first: a card that can be built must move before its child is put on it."""

from lucie._school.drills.drill import Drill, Question, arrows_of, builds_of, names
from lucie.cards import child
from lucie.coach.method.pages import Page, with_cascade
from lucie.coach.method.traces import target_of, uncovered_by
from lucie.language import later, plural, say
from lucie.rules import Position, Step
from lucie.solver import solve
from lucie.words import label
from lucie.work import Work

BUILDS = range(4, 7)  # on the table


def ask(position: Position) -> Work[Question | None]:
    """Asks if just one card can both move and be built on, and the order changes par."""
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
    under, (line, after) = uncovered_by(position, card), with_cascade(position, good)
    cards = {"card": label(card), "child": label(below)}
    reason = say(
        "The {card} must go on the {target} before the {child} covers it.",
        target=label(target_of(card)),
        **cards,
    )
    # Translators: {card} and {child} are cards, and {n} counts the cards that can get home.
    too_soon = plural(
        "With the {child} first, the {card} cannot get off the {under}. At most {n} gets home.",
        "With the {child} first, the {card} cannot get off the {under}. At most {n} get home.",
        worse,
        under=label(under),
        **cards,
    )
    if below in after.builds():
        text = plural(
            "With the {card} first, the {child} can still follow it, and {n} can get home.",
            "With the {card} first, the {child} can still follow it, and {n} can get home.",
            par,
            **cards,
        )
        last = Page(text, line, arrows_of([below]), (card, below))
    else:
        text = plural(
            "With the {card} first, nothing is lost, and {n} can get home.",
            "With the {card} first, nothing is lost, and {n} can get home.",
            par,
            **cards,
        )
        last = Page(text, line)
    pages = (
        Page(reason, arrows=arrows_of([card, below]), cards=(card,)),
        Page(too_soon, with_cascade(position, bad)[0], cards=(card,)),
        last,
    )
    text = say("Each lit card can move. Tap the one that must go before another covers it.")
    nudge = say("Look for two lit cards of one suit, where one could go on the other.")
    return Question(text, (), names([card]), (), (*movers,), reason, pages, nudge)


DRILL = Drill("which-first", "parent", later("Which must move first?"), ask, test=4)
