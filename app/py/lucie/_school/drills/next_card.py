"""Looking: find the four cards that home needs next, and work back from one of them."""

from lucie._school.drills.chain import (
    Chain,
    after_builds,
    cards_over,
    follow,
    found,
    lies_under,
    taps_along,
)
from lucie._school.drills.drill import Drill, Question, Stage, Tap, dig_pages, pick
from lucie.cards import KING, PACK, Card, rank
from lucie.coach.method.pages import Page
from lucie.language import later, say
from lucie.rules import Position, Step
from lucie.words import label, listed_with_and, together
from lucie.work import Work

MOST_LINKS = 3


def ask(position: Position) -> Work[Question | None]:
    """Asks about a chain with one card in the way at each link, so it has only one first move."""
    yield from ()
    wanted = tuple(card for card in PACK if position.ready(card))
    digs = [(card, chain) for card in wanted if (chain := _dig_for(position, card))]
    if len(wanted) < 4 or not digs:
        return None
    card, chain = pick(position, digs)
    four = Tap(
        say("Tap the four cards that home needs next, one of each suit."),
        wanted,
        say("Look at each pile at home, and find the next card up in its suit."),
    )
    # Translators: to "work back" is to ask what must move first, and then what that needs.
    opening = together(
        say("Now work back from the {card}.", card=label(card)),
        lies_under(card, cards_over(position, card)),
    )
    links = taps_along(chain, opening)
    if len(links) == 1:
        reason = say(
            "Move the {first}, and the {card} goes home.",
            first=label(chain.moves[0]),
            card=label(card),
        )
    else:
        reason = say(
            "Move {cards}, in that order, and the {card} goes home.",
            cards=listed_with_and(map(label, chain.moves)),
            card=label(card),
        )
    ask_first = say("To get the {card} home, which card moves first? Tap it.", card=label(card))
    first = Tap(
        together(found(chain.links[-1]), ask_first),
        chain.moves[:1],
        say("Begin at the end of the chain, with the card that can move now."),
        lit=(card,),
        waits=chain.arrows,
    )
    dig = tuple(Step("build", each) for each in chain.moves)
    pages = Page(reason, arrows=chain.arrows, cards=(card,)), *dig_pages(position, dig)
    taps = four, *links, first
    return Question("", (), frozenset(), (), (), reason, pages, taps=taps, difficulty=len(links))


def _dig_for(position: Position, card: Card) -> Chain | None:
    over = cards_over(position, card)
    if len(over) != 1 or rank(over[0]) == KING:
        return None
    chain = follow(position, over[0], MOST_LINKS)
    if not (chain and chain.moves) or any(len(link.under) > 1 for link in chain.links):
        return None
    before_last = after_builds(position, chain.moves[:-1])
    is_plain = before_last and before_last.home == position.home and over[0] in before_last.builds()
    return chain if is_plain else None


STAGES = Stage(range(20, 29), (1,)), Stage(range(28, 37), (2,)), Stage(range(32, 45), (2, 3))
DRILL = Drill("next-card", "look", later("Find the next cards"), ask, STAGES, test=3)
