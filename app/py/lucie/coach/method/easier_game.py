"""The easier game, in which a built card is set aside and covers nothing.

It has no choices, and whatever cannot happen in it cannot happen in the real game. It knows
nothing of the merci. In The Fan it lets every King move, as if there were always a place.
"""

from dataclasses import dataclass

from lucie.cards import Card
from lucie.coach.method.sketch import Sketch
from lucie.rules import PARENTS


@dataclass(frozen=True)
class EasierEnd:
    uncovered: set[Card]  # the cards that were exposed at some time
    built: set[Card]  # the cards that left their places by a build
    fans: list[list[Card]]  # the cards that never left their places
    wanted: list[Card | None]  # the lowest card of each suit that did not go home


def easier_game(table: Sketch, held: Card | None = None) -> EasierEnd:
    """Play the easier game to its end. The `held` card stays where it is."""
    fans = [list(fan) for fan in table.fans.values()]
    uncovered, wanted = set(table.fans), table.wanted.copy()
    home: set[Card] = set()
    built: set[Card] = set()
    changed = True
    while changed:
        changed = False
        for suit, lowest in enumerate(wanted):
            while lowest is not None and lowest in uncovered and lowest != held:
                home.add(lowest)
                lowest = wanted[suit] = PARENTS[lowest]
        for fan in fans:
            while fan and (card := fan[-1]) != held:
                if card not in home:
                    target = PARENTS[card]
                    if not (target in uncovered or (target is None and table.places)):
                        break
                    built.add(card)
                fan.pop()
                if fan:
                    uncovered.add(fan[-1])
                    changed = True
    return EasierEnd(uncovered, built, [fan for fan in fans if fan], wanted)
