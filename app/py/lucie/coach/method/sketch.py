"""A round in a form that is quick to change, for pupils who play it thousands of times.

A `Position` is copied and checked at every step, which makes a round ten times as slow. What may
be built is still for `rules` to say, and a test holds the two together move by move.
"""

from copy import copy

from lucie.cards import KING, Card, rank, suit
from lucie.rules import PARENTS, Heights, Position, buildable


class Sketch:
    """A table that changes in place. It knows the moves of cards, but not the redeal."""

    def __init__(self, position: Position) -> None:
        # By exposed card. Graded deals and puzzles depend on the order of the keys.
        self.fans = {fan[-1]: fan for fan in position.fans if fan}
        # The next card that each foundation takes, or None after its King.
        self.wanted = [
            4 * height + each if height <= KING else None
            for each, height in enumerate(position.heights)
        ]
        self.places = len(position.fans) if position.rules.kings_fill else 0

    @property
    def heights(self) -> Heights:
        return tuple(KING + 1 if card is None else rank(card) for card in self.wanted)

    def copy(self) -> "Sketch":
        twin = copy(self)
        twin.fans, twin.wanted = self.fans.copy(), self.wanted.copy()
        return twin

    def builds(self) -> list[Card]:
        """The cards that can be built."""
        return buildable(self.fans, self.places)

    def build(self, card: Card) -> None:
        """Make a legal build, and send ready cards home."""
        fans, target = self.fans, PARENTS[card]
        left = fans.pop(card)[:-1]
        fans[card] = (card,) if target is None else (*fans.pop(target), card)
        if left:
            fans[left[-1]] = left
            if left[-1] in self.wanted:
                self.sweep()

    def lifted(self, card: Card) -> "Sketch":
        """A copy in which the merci has lifted this buried card. Nothing has gone home yet."""
        twin = self.copy()
        fan = twin.fans.pop(next(top for top, fan in self.fans.items() if card in fan))
        twin.fans[card] = (*(other for other in fan if other != card), card)
        return twin

    def sweep(self) -> None:
        fans, wanted = self.fans, self.wanted
        while True:
            for card in wanted:
                if card is not None and card in fans:
                    break
            else:
                return
            wanted[suit(card)] = PARENTS[card]
            if left := fans.pop(card)[:-1]:
                fans[left[-1]] = left
