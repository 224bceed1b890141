"""Following a chain by eye, as a pupil does it: a card needs a card, which lies under a card...

To see whether a card could move, find the card that it needs. Every card on top of that one has
to move first, so ask the same of each. A King on top, or a chain that comes back to itself, ends
the chain. This takes no account of cards going home, so a drill checks the result before asking.
"""

from dataclasses import dataclass
from typing import NamedTuple

from lucie._school.drills.drill import Tap
from lucie.cards import KING, Card, rank
from lucie.coach.method.pages import Arrow, Page, Pages, with_cascade
from lucie.coach.method.traces import card_under, fan_with, target_of
from lucie.language import plural, say
from lucie.rules import PARENTS, Position, Step
from lucie.words import label, listed_with_and, together


class Need(NamedTuple):
    card: Card
    needs: Card
    under: tuple[Card, ...]  # the cards on top of the one that is needed, the front card first


@dataclass(frozen=True)
class Chain:
    links: tuple[Need, ...]
    moves: tuple[Card, ...]  # the builds that would be made, ending with the chain's first card
    blocker: Card | None  # the King, or the card of the chain itself, at which it ends

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return tuple((link.card, link.needs) for link in self.links)


def cards_over(position: Position, card: Card) -> tuple[Card, ...]:
    """The front card first."""
    fan = fan_with(position, card)
    return fan[: fan.index(card) : -1]


def follow(position: Position, first: Card, most: int, held: Card | None = None) -> Chain | None:
    """The chain from a card that is no King. None if it has over `most` links, or is muddled.

    It is muddled if a card plays two parts in it, or if it involves the `held` card.
    """
    links: list[Need] = []
    moves: list[Card] = []
    to_do: list[tuple[Card, tuple[Card, ...]]] = [(first, ())]  # with the cards that wait for each
    while to_do:
        card, waiting = to_do.pop()
        if card in waiting:  # its turn has come round again, so the way is clear
            moves.append(card)
            continue
        waiting, needs = (*waiting, card), target_of(card)
        under = cards_over(position, needs)
        met = {held, *moves, *(link.needs for link in links)}
        if len(links) == most or met & {card, needs, *under} or needs in dict(to_do):
            return None
        if under and PARENTS[under[-1]] == needs and card_under(position, needs) == PARENTS[needs]:
            return None  # the page may draw such a run closed up, with this card out of sight
        links.append(Need(card, needs, under))
        if blockers := [each for each in under if rank(each) == KING or each in waiting]:
            return Chain(tuple(links), (), blockers[0])
        to_do += [(each, waiting) for each in (card, *reversed(under))]
    return Chain(tuple(links), tuple(moves), None)


def after_builds(position: Position, cards: tuple[Card, ...]) -> Position | None:
    """The table after these builds, unless one of them cannot really be made."""
    for card in cards:
        if card not in position.builds():
            return None
        position = with_cascade(position, Step("build", card))[1]
    return position


def lies_under(card: Card, under: tuple[Card, ...]) -> str:
    return plural(
        "The {card} lies under the {covers}.",
        "The {card} lies under these cards: {covers}.",
        len(under),
        card=label(card),
        covers=listed_with_and(map(label, under)),
    )


def found(link: Need) -> str:
    """What is said once the pupil has found the card that is needed."""
    if link.under:
        return lies_under(link.needs, link.under)
    return say(
        "The {needs} is at the front, so the {card} can move.",
        needs=label(link.needs),
        card=label(link.card),
    )


def pages_along(chain: Chain) -> Pages:
    """A page for each link, just as the pupil would tap them out."""
    pages = []
    for at, link in enumerate(chain.links, 1):
        needs = say("The {card} needs the {needs}.", card=label(link.card), needs=label(link.needs))
        so_far, lit = chain.arrows[:at], tuple(dict.fromkeys((link.card, link.needs, *link.under)))
        pages.append(Page(together(needs, found(link)), arrows=so_far, waits=so_far, cards=lit))
    return tuple(pages)


def taps_along(chain: Chain, opening: str) -> tuple[Tap, ...]:
    """A tap for each link. Each begins by saying what the tap before it has shown."""
    return tuple(
        Tap(
            text=together(
                found(chain.links[at - 1]) if at else opening,
                say("Tap the card that the {card} needs.", card=label(link.card)),
            ),
            cards=(link.needs,),
            nudge=say(
                "The {card} needs the next card up in its suit. That card may be buried.",
                card=label(link.card),
            ),
            lit=(link.card,),
            waits=chain.arrows[:at],
        )
        for at, link in enumerate(chain.links)
    )
