"""The rules: variants as data, an immutable position, and the steps that change it.

A position does not know its deal number, so nothing that is given only a position can look at a
shuffle before it is dealt.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from lucie.cards import BY_NAME, KING, NAMES, PACK, Card, parent, rank, suit
from lucie.errors import BadInput, quoted
from lucie.language import later, say

Fan = tuple[Card, ...]  # from the buried end to the exposed card
Heights = tuple[int, ...]  # cards home in each suit
# False is no merci, True is the merci in the last round, and "any" is the early merci.
Merci = bool | Literal["any"]

MERCIS: tuple[Merci, ...] = (False, True, "any")
PLACES = 18
MOST_REDEALS = 3  # that a player may choose


class Rules(NamedTuple):
    variant: str
    title: str  # in English; `say(rules.title)` gives it in the player's language
    redeals: int
    aces_home: bool = False
    kings_fill: bool = False
    merci: Merci = False


VARIANTS = {
    rules.variant: rules
    for rules in (
        Rules("classic", later("La Belle Lucie"), redeals=2),
        Rules("trefoil", later("Trefoil"), redeals=2, aces_home=True),
        Rules("fan", later("The Fan"), redeals=0, kings_fill=True),
    )
}


def rules_for(variant: str = "classic", merci: Merci = False, redeals: int | None = None) -> Rules:
    """The rules of a variant, named by its key or its title, with its own redeals or these."""
    rules = _variant(variant)
    if merci not in (*MERCIS, None):
        # Translators: True, False and "any" are values in Python, and stay as they are.
        raise BadInput(
            say('The merci is True, False or "any", not {text}.', text=quoted(repr(merci)))
        )
    if redeals is None:
        redeals = rules.redeals
    elif not _is_a_count(redeals):
        raise BadInput(
            say("Redeals are a whole number, 0 or more, not {text}.", text=quoted(repr(redeals)))
        )
    return rules._replace(merci=merci if merci == "any" else bool(merci), redeals=int(redeals))


def _variant(name: str) -> Rules:
    wanted = str(name).strip().casefold()
    for rules in VARIANTS.values():
        if wanted in (rules.variant, rules.title.casefold()):
            return rules
    if wanted == "three shuffles and a draw":
        raise BadInput(
            # Translators: the game's name, classic, --early-merci and merci=any stay as they are.
            say(
                "Three Shuffles and a Draw is La Belle Lucie with the merci in any round. "
                "Its variant is classic. To play it, add --early-merci or merci=any."
            )
        )
    raise BadInput(
        say(
            "There is no variant {text}. Choose from {keys}.",
            text=quoted(name),
            keys=", ".join(VARIANTS),
        )
    )


def _is_a_count(number: float) -> bool:
    try:
        return number >= 0 and number == int(number)
    except (TypeError, OverflowError):  # not a number, or infinity
        return False


Kind = Literal["build", "home", "merci", "redeal"]
_SUFFIXES: dict[Kind, str] = {"build": "", "home": "f", "merci": "m"}


class Step(NamedTuple):
    kind: Kind
    card: Card = -1

    def __str__(self) -> str:
        return "R" if self.kind == "redeal" else NAMES[self.card] + _SUFFIXES[self.kind]


REDEAL = Step("redeal")
_STEPS = {"R": REDEAL} | {
    name + suffix.upper(): Step(kind, card)
    for name, card in BY_NAME.items()
    for kind, suffix in _SUFFIXES.items()
}


def read_step(text: str) -> Step:
    """A step from its notation: `7H`, `7Hf`, `7Hm` or `R`."""
    step = _STEPS.get(text.upper().replace("10", "T"))
    if step is None:
        raise BadInput(say("{text} is not a step.", text=quoted(text)))
    return step


PARENTS = tuple(parent(card) for card in PACK)  # a lookup table, for loops where a call is slow


def buildable(fans: Mapping[Card, Fan], places: int) -> list[Card]:
    """The cards that may be built. `fans` maps each exposed card to its fan.

    `places` is the number of places on the table if a King may take an empty one, and otherwise 0.
    """
    cards = [card for card in fans if PARENTS[card] in fans]
    if len(fans) < places:
        # A King that is alone already has a place of its own; moving it on would never end.
        cards += [card for card, fan in fans.items() if rank(card) == KING and len(fan) > 1]
    return cards


class Position(NamedTuple):
    rules: Rules
    fans: tuple[Fan, ...]  # an emptied fan keeps its place, as ()
    heights: Heights
    redeals: int  # still to come
    merci: bool  # not yet spent

    def __str__(self) -> str:
        """One fan to a line, as `lucie.from_layout` reads it."""
        return "\n".join(" ".join(NAMES[card] for card in fan) for fan in self.fans if fan)

    @property
    def home(self) -> int:
        return sum(self.heights)

    @property
    def won(self) -> bool:
        return self.home == 52

    @property
    def over(self) -> bool:
        return not self.won and next(self.steps(), None) is None

    @property
    def round_index(self) -> int:
        return self.rules.redeals - self.redeals

    @property
    def merci_open(self) -> bool:
        """Whether the merci may be used now."""
        return self.merci_due or self.merci_early

    @property
    def merci_due(self) -> bool:
        """Whether the merci is in hand in the last round, so there is no later use for it."""
        return self.merci and not self.redeals

    @property
    def merci_early(self) -> bool:
        """Whether the merci may be used now, but may also be kept across a redeal."""
        return self.merci and self.redeals > 0 and self.rules.merci == "any"

    @property
    def merci_left(self) -> Merci:
        """The merci that the rest of the game has, as `rules_for` takes it."""
        return "any" if self.merci and self.rules.merci == "any" else self.merci

    def as_last_round(self) -> "Position":
        """This table with no redeal to come. The solver then spends an early merci too."""
        return self._replace(redeals=0)

    def fan_of(self, card: Card) -> int | None:
        """The index of the fan that holds a card; None if it is home."""
        for i, fan in enumerate(self.fans):
            if card in fan:
                return i
        return None

    def ready(self, card: Card) -> bool:
        """Whether the card is the next that its foundation takes."""
        return self.heights[suit(card)] == rank(card)

    def targets(self, card: Card) -> list[int]:
        """The fans that would take this card if it were exposed. A build goes to the first."""
        if (target := parent(card)) is not None:
            return [i for i, fan in enumerate(self.fans) if fan and fan[-1] == target]
        if self.rules.kings_fill and (card,) not in self.fans:
            return [i for i, fan in enumerate(self.fans) if not fan]
        return []

    def builds(self) -> list[Card]:
        """The cards that may be built now."""
        places = len(self.fans) if self.rules.kings_fill else 0
        return buildable({fan[-1]: fan for fan in self.fans if fan}, places)

    def allows(self, step: Step) -> bool:
        if step.kind == "redeal":
            return self.redeals > 0 and not self.won
        source = self.fan_of(step.card)
        if source is None:
            return False
        if self.fans[source][-1] != step.card:
            return step.kind == "merci" and self.merci_open
        if step.kind == "home":
            return self.ready(step.card)
        return step.kind == "build" and step.card in self.builds()

    def steps(self) -> Iterator[Step]:
        """Every legal step."""
        exposed = [fan[-1] for fan in self.fans if fan]
        yield from (Step("home", card) for card in exposed if self.ready(card))
        yield from (Step("build", card) for card in self.builds())
        if self.merci_open:
            yield from (Step("merci", card) for fan in self.fans for card in fan[:-1])
        if self.allows(REDEAL):
            yield REDEAL

    def after(self, step: Step, place: int | None = None) -> "Position":
        """The position after a legal step of one card. A redeal needs a deck: see `redealt`.

        A King may be given an empty `place` other than the first. That changes only the picture.
        """
        kind, card = step
        source = self.fan_of(card)
        if source is None or not self.allows(step):
            raise BadInput(say("{step} is not a legal step here.", step=step))
        fans, heights = list(self.fans), list(self.heights)
        fans[source] = tuple(c for c in fans[source] if c != card)
        if kind == "home":
            heights[suit(card)] += 1
        elif kind == "merci":
            fans[source] += (card,)
        else:
            targets = self.targets(card)
            fans[place if place in targets else targets[0]] += (card,)
        merci = self.merci and kind != "merci"
        return Position(self.rules, tuple(fans), tuple(heights), self.redeals, merci)

    def sweep(self) -> tuple[tuple[Step, ...], "Position"]:
        """Send every ready card home, lowest first: the steps, and the position they lead to."""
        steps: list[Step] = []
        position = self
        while True:
            wanted = {4 * height + suit for suit, height in enumerate(position.heights)}
            if not (ready := [fan[-1] for fan in position.fans if fan and fan[-1] in wanted]):
                return tuple(steps), position
            steps.append(Step("home", min(ready)))
            position = position.after(steps[-1])

    def redealt(self, deck: Sequence[Card]) -> "Position":
        """The position after a redeal from this deck, ready cards having gone home first."""
        if not self.allows(REDEAL):
            raise BadInput(say("No redeal is left."))
        heights = self.sweep()[1].heights
        fans = lay_out(self.rules, deck, heights)
        return Position(self.rules, fans, heights, self.redeals - 1, self.merci)


def lay_out(rules: Rules, deck: Sequence[Card], heights: Heights) -> tuple[Fan, ...]:
    """Deal the cards that are not home into fans of three, with any left over as a last fan."""
    cards = [card for card in deck if rank(card) >= heights[suit(card)]]
    k = len(cards) // 3
    fans: list[Fan] = [(cards[i], cards[i + k], cards[i + 2 * k]) for i in range(k)]
    if left_over := cards[3 * k :]:
        fans.append(tuple(left_over))
    if rules.kings_fill:
        fans += [()] * (PLACES - len(fans))
    return tuple(fans)


def opening(rules: Rules, deck: Sequence[Card]) -> Position:
    """The first layout, before any auto-play."""
    heights = (1, 1, 1, 1) if rules.aces_home else (0, 0, 0, 0)
    return Position(rules, lay_out(rules, deck, heights), heights, rules.redeals, bool(rules.merci))


def laid(rules: Rules, fans: Sequence[Fan]) -> Position:
    """The position with these fans, every other card being home."""
    heights = tuple(13 - sum(suit(card) == s for fan in fans for card in fan) for s in range(4))
    empty = ((),) * (PLACES - len(fans)) if rules.kings_fill else ()
    return Position(rules, (*fans, *empty), heights, rules.redeals, bool(rules.merci))
