"""A lone card stays where it is, though a build onto one is as good as any."""

from lucie._school.drills.drill import Drill, Question, arrows_of, builds_of, pick, target_of
from lucie.coach._sentences import say
from lucie.coach.method.pages import Page, free_sentence
from lucie.coach.method.traces import card_under
from lucie.rules import Position
from lucie.work import Work

MOVE, LEAVE = "Move it", "Leave it"
ASKS = "The {card} can go on the {target}. Move it, or leave it?"
ALONE = "The {card} is alone: moving it uncovers nothing, and pins the {target}."
UNCOVERS = "The {card} is not alone: moving it uncovers the {under}."


def ask(position: Position) -> Work[Question | None]:
    """The build to make is a free one, so that no later rule could say otherwise."""
    yield from ()
    lone, free = builds_of(position, "lone"), builds_of(position, "free")
    if not (lone and free):
        return None
    card = pick(position, lone + free)
    target, under, arrows = target_of(card), card_under(position, card), arrows_of([card])
    if under is None:
        pages = [Page(say(ALONE, card=card, target=target), arrows=arrows, cards=(card, target))]
    else:
        pages = [
            Page(say(UNCOVERS, card=card, under=under), arrows=arrows, cards=(card, under)),
            Page(free_sentence(position, card), arrows=arrows, cards=(card, target)),
        ]
    text, right = say(ASKS, card=card, target=target), frozenset([LEAVE if card in lone else MOVE])
    return Question(text, (MOVE, LEAVE), right, arrows, (card, target), pages[0].text, (*pages,))


DRILL = Drill("move-or-leave", "lone", "Move it, or leave it?", ask)
