"""Telling the free builds from the rest."""

from lucie._school.drills.drill import (
    Drill,
    Question,
    Stage,
    arrows_of,
    builds_of,
    names,
    not_free_sentence,
    pick,
)
from lucie.cards import NAMES
from lucie.coach.method.builds import free_because
from lucie.coach.method.pages import MOST_PAGES, free_sentence, step_page
from lucie.coach.method.traces import target_of, uncovered_by
from lucie.language import later, say
from lucie.rules import Position, Step
from lucie.words import label, listed_with_and
from lucie.work import Work

BUILDS = range(4, 7)  # on the table, of which at least two are not free
MOST_FREE = 3


def ask(position: Position) -> Work[Question | None]:
    """Asks only if no lone card can move, since such a build would muddle the question."""
    yield from ()
    movers = position.builds()
    if len(movers) not in BUILDS or builds_of(position, "lone"):
        return None
    free = builds_of(position, "free")
    others = [card for card in movers if card not in free]
    if not free or len(free) > MOST_FREE or len(others) < 2:
        return None
    if all(free_because(position, card) == "king" for card in free):
        return None  # or tapping the Queens would do
    if len(free) == 1 and pick(position, [True, True, False]):
        return None  # or there would nearly always be just one
    if len(free) > 1:
        reason = say(
            "The {cards} have free builds. Each goes on a card that has no need to move.",
            cards=listed_with_and(map(label, free)),
        )
    elif free_because(position, free[0]) == "alone":
        reason = say(
            "Only the {card} has a free build: the {target} is alone in its fan.",
            card=label(free[0]),
            target=label(target_of(free[0])),
        )
    else:
        reason = say(
            "Only the {card} has a free build: the {target} is already on the {above}.",
            above=label(target_of(target_of(free[0]))),
            card=label(free[0]),
            target=label(target_of(free[0])),
        )
    pages = [step_page(free_sentence(position, card), Step("build", card)) for card in free]
    for card in others[: MOST_PAGES - len(free)]:
        target = target_of(card)
        text = say(
            "The {card} on the {target} is not free. The {target} may have to get off the {under}.",
            card=label(card),
            target=label(target),
            under=label(uncovered_by(position, target)),
        )
        pages.append(step_page(text, Step("build", card)))
    arrows = arrows_of(movers)
    text = say("Each lit card can move. Tap every one whose build is free, and then Done.")
    nudge = say(
        "A build is free onto a King, a lone card, or a card that lies on the next card up."
    )
    why_not = {NAMES[card]: not_free_sentence(card) for card in others}
    return Question(
        text, (), names(free), arrows, (*movers,), reason, (*pages,), nudge, why_not, many=True
    )


STAGES = Stage(range(28, 41)), Stage()
DRILL = Drill("free-builds", "free", later("Tap every free build"), ask, STAGES, test=4)
