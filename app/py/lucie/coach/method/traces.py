"""What a card is waiting for, as links that a test can check and the table can show.

A *trace* proves that something can never happen without the merci. Each card that it finds in the
way has links of its own, one for each way in which that card could leave. So none can be the
first to go. A *dig* is the opposite: a chain that ends at a card that can move.
"""

from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import Literal

from lucie.cards import KING, PACK, Card, parent, rank, suit
from lucie.coach.method.easier_game import easier_game
from lucie.coach.method.sketch import Sketch
from lucie.rules import Position
from lucie.work import Work

Way = Literal["build", "home"]
_Question = tuple[Card, Way]  # why can this card not leave in this way?


@dataclass(frozen=True)
class Link:
    """The `card` cannot leave in this `way` without the card that it `needs`."""

    card: Card
    way: Way
    needs: Card  # its parent; or, to go home, itself or a lower card of its suit
    under: Card | None  # a card above that one; None if it is the one that is held, or is ready


Trace = tuple[Link, ...]


def stuck_trace(position: Position, card: Card) -> Work[Trace]:
    """Why this card's target can never be built while the card stays. Empty if it might be."""
    target = parent(card)
    if target is None or rank(target) == KING:
        return ()
    # The target cannot go home before its child, and the first link says why it is not built.
    return (yield from _shortest(position, (target, "build"), card, frozenset([card, target])))


def dead_trace(position: Position, card: Card, known: Trace = ()) -> Work[Trace]:
    """Why this card cannot go home this round. Empty if the easier game gets it there.

    What the `known` links have proved is not proved again.
    """
    proved = frozenset(link.under for link in known if link.under is not None)
    return (yield from _shortest(position, (card, "home"), None, proved))


def dig(position: Position, card: Card) -> Trace:
    """What an exposed card is waiting for, if it does leave in the easier game.

    The chain ends at a card that is ready, at one that can be built, or at a King of The Fan.
    """
    table = Sketch(position)
    built = easier_game(table).built
    links = []
    while not position.ready(card) and parent(card) not in table.fans:
        way: Way = "build" if card in built else "home"
        needs = parent(card) if way == "build" else table.wanted[suit(card)]
        if needs is None:
            break
        top = fan_with(position, needs)[-1]
        links.append(Link(card, way, needs, None if top == needs else top))
        card = top
    return tuple(links)


def fan_with(position: Position, card: Card) -> tuple[Card, ...]:
    return next(fan for fan in position.fans if card in fan)


def card_under(position: Position, card: Card) -> Card | None:
    fan = fan_with(position, card)
    return None if fan[0] == card else fan[fan.index(card) - 1]


def uncovered_by(position: Position, card: Card) -> Card:
    """The card that lies under this card, which must not be at the bottom of its fan."""
    under = card_under(position, card)
    assert under is not None
    return under


def target_of(card: Card) -> Card:
    """The card that this card is built on. It must not be a King, which has no target."""
    target = parent(card)
    assert target is not None
    return target


def _shortest(
    position: Position, question: _Question, held: Card | None, proved: frozenset[Card]
) -> Work[Trace]:
    """A best-first search for the fewest links. The `proved` cards are known never to leave."""
    staying = easier_game(Sketch(position), held).fans
    above = {card: fan[depth + 1 :] for fan in staying for depth, card in enumerate(fan)}
    kings_move = position.rules.kings_fill

    def answers(card: Card, way: Way) -> list[Link]:
        needed = [parent(card)] if way == "build" else PACK[suit(card) : card + 1 : 4]
        if held is not None and way == "home" and held in needed:
            return [Link(card, way, held, None)]
        return [
            Link(card, way, needs, blocker)
            for needs in needed
            if needs is not None and (needs != card or (card, way) == question)
            for blocker in reversed(above.get(needs, ()))
            if not (kings_move and rank(blocker) == KING)
        ]

    order = count()
    queue: list[tuple[int, int, int, Trace, tuple[_Question, ...], frozenset[Card]]]
    queue = [(1, 1, 0, (), (question,), proved)]
    seen = set()
    while queue:
        *_, links, questions, blockers = heappop(queue)
        if not questions:
            return links
        options = answers(*questions[0])
        settled = [link for link in options if link.under is None or link.under in blockers]
        knots = [link for link in settled if link.under == link.card]
        for link in knots[:1] or settled[:1] or options:
            left, more = questions[1:], blockers
            if link.under is not None and link.under not in blockers:
                left, more = (*left, *_ways_out(link.under)), blockers | {link.under}
            if (left, more) not in seen:
                seen.add((left, more))
                least = len(links) + 1 + len(left)
                heappush(
                    queue, (least, len(left), number := next(order), (*links, link), left, more)
                )
                if number % 100 == 99:
                    yield
    return ()


def _ways_out(card: Card) -> tuple[_Question, ...]:
    if rank(card) == KING:
        return ((card, "home"),)
    return (card, "build"), (card, "home")
