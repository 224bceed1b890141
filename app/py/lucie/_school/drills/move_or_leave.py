"""A lone card stays where it is, though a build onto one is as good as any."""

from lucie._school.drills.drill import Drill, Option, Question, arrows_of, builds_of, pick
from lucie._school.drills.passing import IN_A_ROW
from lucie.coach.method.builds import RULES
from lucie.coach.method.pages import Page, free_sentence
from lucie.coach.method.traces import card_under, target_of
from lucie.language import later, say
from lucie.rules import Position
from lucie.words import label
from lucie.work import Work


def ask(position: Position) -> Work[Question | None]:
    """Asks about a lone card or a free build, so that no later rule could change the answer."""
    yield from ()
    lone, free = builds_of(position, "lone"), builds_of(position, "free")
    if not (lone and free):
        return None
    card = pick(position, lone + free)
    target, under, arrows = target_of(card), card_under(position, card), arrows_of([card])
    if under is None:
        reason = say(
            "The {card} is alone. Moving it uncovers nothing, and only covers the {target}.",
            card=label(card),
            target=label(target),
        )
        nothing = say(
            "Nothing lies under the {card}, so moving it frees no card.", card=label(card)
        )
        pages = [Page(nothing, arrows=arrows, cards=(card,)), Page(RULES["lone"].sentence)]
    else:
        reason = say(
            "Moving the {card} uncovers the {under}. It is safe, as the {target} need not move.",
            card=label(card),
            under=label(under),
            target=label(target),
        )
        pages = [
            Page(free_sentence(position, card), arrows=arrows, cards=(card, target)),
            Page(say("Not every move that uncovers a card is safe. Look at what it covers, too.")),
        ]
    text = say(
        "The {card} can go on the {target}. Move it, or leave it?",
        card=label(card),
        target=label(target),
    )
    options = Option("move", say("Move it")), Option("leave", say("Leave it"))
    right = frozenset(["leave" if card in lone else "move"])
    nudge = say("Would moving the {card} uncover another card?", card=label(card))
    return Question(text, options, right, arrows, (card, target), reason, (*pages,), nudge)


DRILL = Drill("move-or-leave", "lone", later("Move it, or leave it?"), ask, pass_mark=IN_A_ROW)
