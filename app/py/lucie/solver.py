"""The par and the endings of one round, exactly. docs/solver.md says why each cut is safe.

Sets of cards are bit masks, so `cards >> 4` is their children and `cards << 4` their parents.
The table is `under`: for each card, the card that it lies on, or BOTTOM, or HOME.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lucie.cards import PACK, Card
from lucie.rules import Heights, Position, Step
from lucie.work import Work

BUDGET = 3_000_000  # positions visited before a search gives up
MEMORY = 300_000  # positions remembered; forgetting them costs time, never exactness
SLICE = 60  # positions between two pauses

BOTTOM, HOME, NOBODY = 52, 53, 54
ACES, KINGS = 0xF, 0xF << 48
CLUBS = sum(1 << card for card in PACK[::4])
BIT = [1 << card for card in PACK] + [0, 0, 0]

Line = tuple[Step, ...]  # builds and the merci; ready cards go home between them
_Trail = tuple[Step, "_Trail"] | None  # a line, last step first, sharing its tail
_BUILDS = [Step("build", card) for card in PACK]


class Unknown(Exception):
    """The search ran out of budget. It never guesses."""


class Solution(NamedTuple):
    endings: dict[Heights, Line]
    visited: int

    @property
    def heights(self) -> Heights:
        """An ending that makes par."""
        return max(self.endings, key=sum)

    @property
    def par(self) -> int:
        return sum(self.heights)


def solve(
    position: Position,
    floor: int = 0,
    enough: int = 52,
    budget: int = BUDGET,
    pinned: Iterable[Card] = (),
) -> Work[Solution]:
    """Par, with a line that reaches it.

    A caller that needs less says so: the search ignores endings below `floor`, and stops at the
    first that reaches `enough`. Cards that are `pinned` may go home, but not move on the table.
    """
    return _search(position, False, floor, enough, budget, pinned)


def endings(
    position: Position, budget: int = BUDGET, pinned: Iterable[Card] = ()
) -> Work[Solution]:
    """Every set of heights at which the round can be left, each with a line."""
    return _search(position, True, 0, 53, budget, pinned)


def _search(
    position: Position, every: bool, floor: int, enough: int, budget: int, pinned: Iterable[Card]
) -> Work[Solution]:
    kings_fill = position.rules.kings_fill
    may_move = ~sum(BIT[card] for card in pinned)
    start = bytearray([HOME]) * 52
    for fan in position.fans:
        for below, card in zip((BOTTOM, *fan), fan, strict=False):
            start[card] = below
    exposed = sum(BIT[fan[-1]] for fan in position.fans if fan)
    home = sum(BIT[card] for card in PACK if start[card] == HOME)
    bottoms, seated = _survey(start)

    # One search without the merci, then one for each card that it could lift.
    lifts = [card for fan in position.fans for card in fan] if position.merci_open else []
    trail: _Trail = None
    stack = [
        (start, exposed, home, bottoms, seated, 0, lift, trail) for lift in (*lifts[::-1], NOBODY)
    ]
    found: dict[int, _Trail] = {}
    seen: set[bytes] = set()
    best, visited = -1, 0

    while stack and best < enough:
        under, exposed, home, bottoms, seated, tried, lift, trail = stack.pop()
        visited += 1
        if not visited % SLICE:
            if visited > budget:
                raise Unknown(f"Unknown: no answer within {budget:,} positions.")
            yield

        if ready := exposed & (home << 4 | ACES):
            under = under[:]
            while ready:
                card = ready.bit_length() - 1
                exposed ^= BIT[card] | BIT[under[card]]
                home |= BIT[card]
                under[card] = HOME
                ready = exposed & (home << 4 | ACES)
        if home not in found and (every or home.bit_count() > best):
            found[home] = trail
            best = home.bit_count()
        if BIT[lift] & home:
            continue  # the search without the merci has been here
        key = bytes(under) + _LIFT_KEYS[lift]
        if key in seen:
            continue
        if len(seen) == MEMORY:
            seen.clear()
        seen.add(key)

        # What can move, and what could never gain by moving.
        movers, gaps = exposed & exposed >> 4, 0
        waiting = KINGS & ~bottoms & ~home if kings_fill else 0
        if waiting:
            idle = seated | KINGS & bottoms
            gaps = len(position.fans) - exposed.bit_count()
            if gaps > 0:
                movers |= exposed & waiting
        else:
            idle = seated | KINGS | bottoms
            movers &= ~bottoms
        movers &= may_move

        # The lid is the exposed card of the fan in which the merci is still to be played.
        lid, merci_fan = lift, BIT[lift]
        if lift != NOBODY:
            while (above := under.find(lid)) >= 0:
                lid, merci_fan = above, merci_fan | BIT[above]
        settled = tried & ~(merci_fan | merci_fan >> 4)  # what stays tried after the merci

        # A free build is made at once, with no alternative.
        harmless = movers & (
            (idle & ~BIT[lid]) >> 4 | (KINGS if gaps >= waiting.bit_count() else 0)
        )
        free = 0 if every else harmless
        if not free:
            reach, builds = _easier_game(under, exposed, home, settled, lift, lid, waiting, gaps)
            if reach == home or (not every and reach.bit_count() < max(best + 1, floor)):
                continue
            free = harmless | movers & ~KINGS & ~(builds | BIT[lid]) >> 4
            if every:  # unless it could send home a card that the player would rather hold back
                free = sum(BIT[c] for c in _cards(free & ~tried) if not BIT[under[c]] & reach)
        if free & tried:
            continue  # a better table than this one has been searched already

        children = []
        if not free and lid != lift:
            # The merci can wait until its card has a use: home, a move, or to be built on.
            uses = home << 4 | ACES | exposed >> 4 | exposed << 4 | (KINGS if gaps > 0 else 0)
            if BIT[lift] & uses:
                after = under[:]
                after[under.find(lift)], after[lift] = under[lift], lid
                showing, lifted = exposed ^ (BIT[lid] | BIT[lift]), (Step("merci", lift), trail)
                children.append((after, showing, home, *_survey(after), settled, NOBODY, lifted))
        for card in [free.bit_length() - 1] if free else _cards(movers & ~tried):
            bit = BIT[card]
            if card != lift:  # once built, a card gains nothing from the merci
                after = under[:]
                showing, built = exposed & ~(bit << 4) | BIT[under[card]], (_BUILDS[card], trail)
                if bit & KINGS:
                    after[card] = BOTTOM
                    rest = (bottoms | bit, seated, tried & ~(bit >> 4 | KINGS))
                else:
                    after[card] = card + 4
                    rest = (bottoms & ~bit, seated | bit, tried & ~(bit >> 4))
                children.append((after, showing, home, *rest, lift, built))
                tried |= bit  # its later siblings need not try it again until its parent has moved
        stack += reversed(children)

    return Solution({_heights(home): _line(trail) for home, trail in found.items()}, visited)


_LIFT_KEYS = [bytes([card]) for card in range(NOBODY + 1)]


def _easier_game(
    under: bytearray,
    exposed: int,
    home: int,
    tried: int,
    lift: Card,
    lid: Card,
    waiting: int,
    gaps: int,
) -> tuple[int, int]:
    """The cards that could go home, and those that could be built, if builds covered nothing.

    No real line does better. A knot that cannot be undone stops this easier game too.
    """
    left, built = home, 0
    if lift != NOBODY:  # let it stand aside from its fan
        exposed |= BIT[lift]
        if lid == lift:
            exposed |= BIT[under[lift]]
        else:
            under = under[:]
            under[under.find(lift)], under[lift] = under[lift], NOBODY
    kings = waiting if gaps > 0 else 0
    while True:
        home |= (ready := exposed & (home << 4 | ACES) & ~home)
        builds = exposed & (exposed >> 4 & ~tried | built >> 4 | kings) & ~built
        if not ready | builds:
            return home, built
        built |= builds
        leaving = (ready | builds) & ~left
        left |= leaving
        while leaving:
            card = leaving.bit_length() - 1
            leaving ^= BIT[card]
            if under[card] == BOTTOM:
                kings = waiting
            exposed |= BIT[under[card]]


def _survey(under: bytearray) -> tuple[int, int]:
    """The cards at the bottom of a fan, and those that lie on their own parent."""
    bottoms = seated = 0
    for card, below in enumerate(under):
        if below == BOTTOM:
            bottoms |= BIT[card]
        elif below == card + 4 < BOTTOM:
            seated |= BIT[card]
    return bottoms, seated


def _cards(cards: int) -> Iterator[Card]:
    """Highest first: a parent should move before its child covers it."""
    while cards:
        card = cards.bit_length() - 1
        cards ^= BIT[card]
        yield card


def _heights(home: int) -> Heights:
    return tuple((home >> suit & CLUBS).bit_count() for suit in range(4))


def _line(trail: _Trail) -> Line:
    steps = []
    while trail:
        step, trail = trail
        steps.append(step)
    return tuple(reversed(steps))
