"""The rules of the game: only an exposed card moves, and only onto its exposed parent."""

from lucie._school.drills.drill import Drill, Question, pick, yes_or_no
from lucie._school.drills.passing import IN_A_ROW
from lucie.cards import KING, Card, child, rank, suit
from lucie.coach.method.pages import Page
from lucie.coach.method.traces import card_under, fan_with, target_of
from lucie.language import later, say
from lucie.rules import Position
from lucie.words import label
from lucie.work import Work


def ask(position: Position) -> Work[Question | None]:
    """Asks about a card that can move, or about a card that only looks as if it could."""
    yield from ()
    exposed = [fan[-1] for fan in position.fans if fan]
    cards = [card for fan in position.fans for card in fan if rank(card) < KING]
    movers = position.builds()
    covered = [c for c in cards if c not in exposed and target_of(c) in exposed]
    lured = [c for c in cards if c in exposed and c not in movers and _lures(c, exposed)]
    if not (movers and covered and lured):
        return None
    kind = pick(position, [movers, movers, movers, lured, lured, covered])
    card = pick(position, kind)
    target = target_of(card)
    arrows = ((card, target),)
    if card in movers:
        text = say(
            "The {card} can go on the {target}: the next card up in its suit, and uncovered.",
            card=label(card),
            target=label(target),
        )
        pages = [Page(text, arrows=arrows, cards=(card, target))]
    elif card in covered:
        over = fan_with(position, card)[-1]
        text = say(
            "The {card} lies under the {over}, and only the front card of a fan can move.",
            card=label(card),
            over=label(over),
        )
        pages = [Page(text, cards=(card, over))]
    else:
        over, lure = fan_with(position, target)[-1], _lures(card, exposed)[0]
        if over != card:
            text = say(
                "The {card} can go only on the {target}, which lies under the {over}.",
                card=label(card),
                target=label(target),
                over=label(over),
            )
        elif card_under(position, card) == target:
            text = say(
                "The {card} lies on the {target} already, and there is nowhere else for it to go.",
                card=label(card),
                target=label(target),
            )
        else:
            text = say(
                "The {card} can go only on the {target}, which lies further down its own fan.",
                card=label(card),
                target=label(target),
            )
        if suit(lure) == suit(card):
            why_not = say(
                "The {lure} could go on the {card}, but never the {card} on the {lure}.",
                lure=label(lure),
                card=label(card),
            )
        else:
            why_not = say(
                "The {lure} is the right rank for the {card}, but the wrong suit.",
                lure=label(lure),
                card=label(card),
            )
        pages = [
            Page(text, arrows=arrows, cards=(card, target)),
            Page(why_not, cards=(card, lure)),
        ]
    right = frozenset(["yes" if card in movers else "no"])
    text = say("Can the {card} move now?", card=label(card))
    nudge = say("Only a front card moves, and only onto the next card up in its suit.")
    return Question(text, yes_or_no(), right, (), (card,), pages[0].text, (*pages,), nudge)


def _lures(card: Card, exposed: list[Card]) -> list[Card]:
    return [other for other in exposed if rank(other) == rank(card) + 1 or other == child(card)]


DRILL = Drill("can-move", "game", later("Can it move?"), ask, pass_mark=IN_A_ROW)
