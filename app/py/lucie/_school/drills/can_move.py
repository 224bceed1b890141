"""The rules of the game: only an exposed card moves, and only onto its exposed parent."""

from lucie._school.drills.drill import NO, YES, Drill, Question, pick, target_of
from lucie.cards import KING, Card, child, rank, suit
from lucie.coach._sentences import say
from lucie.coach.method.pages import Page
from lucie.coach.method.traces import card_under, fan_with
from lucie.rules import Position
from lucie.work import Work

ASKS = "Can the {card} move now?"
MOVES = "The {card} can go on the {target}: the next card up in its suit, and uncovered."
COVERED = "The {card} lies under the {over}, and only the top card of a fan can move."
TARGET_COVERED = "The {card} can go only on the {target}, which lies under the {over}."
ON_TARGET = "The {card} lies on the {target} already, and there is nowhere else for it to go."
OVER_TARGET = "The {card} can go only on the {target}, which lies further down its own fan."
WRONG_SUIT = "The {lure} is the right rank but the wrong suit, so it will not do."
WRONG_WAY = "The {lure} could go on the {card}, but never the {card} on the {lure}."


def ask(position: Position) -> Work[Question | None]:
    """A card that cannot move is always one that looks as if it might."""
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
        pages = [Page(say(MOVES, card=card, target=target), arrows=arrows, cards=(card, target))]
    elif card in covered:
        over = fan_with(position, card)[-1]
        pages = [Page(say(COVERED, card=card, over=over), cards=(card, over))]
    else:
        over, lure = fan_with(position, target)[-1], _lures(card, exposed)[0]
        sentence = TARGET_COVERED
        if over == card:
            sentence = ON_TARGET if card_under(position, card) == target else OVER_TARGET
        text = say(sentence, card=card, target=target, over=over)
        why_not = WRONG_WAY if suit(lure) == suit(card) else WRONG_SUIT
        pages = [
            Page(text, arrows=arrows, cards=(card, target)),
            Page(say(why_not, card=card, lure=lure), cards=(card, lure)),
        ]
    right = frozenset([YES if card in movers else NO])
    return Question(say(ASKS, card=card), (YES, NO), right, (), (card,), pages[0].text, (*pages,))


def _lures(card: Card, exposed: list[Card]) -> list[Card]:
    return [other for other in exposed if rank(other) == rank(card) + 1 or other == child(card)]


DRILL = Drill("can-move", "game", "Can it move?", ask)
