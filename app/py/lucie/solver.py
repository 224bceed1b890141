"""The par and the endings of one round, exactly. docs/solver.md says why each cut is safe.

An early merci is kept while a redeal is left. To spend it, search `position.as_last_round()`.

Sets of cards are bit masks, so `cards >> 4` is their children and `cards << 4` their parents.
"""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from lucie.cards import PACK, Card
from lucie.language import plural
from lucie.rules import PARENTS, Heights, Position, Step
from lucie.work import Work

BUDGET = 3_000_000  # positions visited before a search gives up
MEMORY = 300_000  # positions remembered; forgetting them costs time, never exactness
SLICE = 60  # positions between two pauses

BOTTOM, HOME, NOBODY = 52, 53, 54
ACES, KINGS, EVERY_CARD = 0xF, 0xF << 48, (1 << 52) - 1
CLUBS = sum(1 << card for card in PACK[::4])
BIT = [1 << card for card in PACK] + [0, 0, 0]

Line = tuple[Step, ...]  # builds and the merci; ready cards go home between them
_Trail = tuple[Step, "_Trail"] | None  # a line, last step first, sharing its tail
_BUILDS = [Step("build", card) for card in PACK]
_LIFT_KEYS = [bytes([card]) for card in range(NOBODY + 1)]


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
    lifts: Container[Card] = PACK,
) -> Work[Solution]:
    """Par, with a line that reaches it.

    A caller that needs less says so: the search ignores endings below `floor`, and stops at the
    first that reaches `enough`. Cards that are `pinned` may go home, but not move on the table.
    The merci is tried only on the cards in `lifts`.
    """
    return _search(position, _Cuts(position, False, pinned), floor, enough, budget, lifts)


def endings(
    position: Position,
    budget: int = BUDGET,
    pinned: Iterable[Card] = (),
    floor: int = 0,
    each_suit: int = 0,
    lifts: Container[Card] = PACK,
) -> Work[Solution]:
    """Every set of heights at which the round can be left, each with a line.

    An ending may be left out if it has fewer cards home than `floor`, or fewer of some suit than
    `each_suit`. The merci is tried only on the cards in `lifts`.
    """
    return _search(position, _Cuts(position, True, pinned, each_suit), floor, 53, budget, lifts)


class _Table:
    """A position in the search, which changes it in place. Each set of cards is a bit mask."""

    __slots__ = ("bottoms", "exposed", "home", "lift", "seated", "trail", "tried", "under")

    under: bytearray  # for each card, the card that it lies on, or BOTTOM, or HOME
    exposed: int
    home: int
    bottoms: int  # the cards at the bottom of a fan
    seated: int  # the cards that lie on their own parent
    tried: int  # builds that were searched from an earlier table, and would give nothing new
    lift: Card  # the one card that the merci may still lift, or NOBODY
    trail: _Trail  # the way here

    @staticmethod
    def of(position: Position, lift: Card) -> "_Table":
        table = _Table()
        table.under = bytearray([HOME]) * 52
        table.exposed, table.home = 0, EVERY_CARD
        for fan in filter(None, position.fans):
            below = BOTTOM
            for card in fan:
                table.under[card] = below
                table.home ^= BIT[card]
                below = card
            table.exposed |= BIT[fan[-1]]
        table.tried, table.lift, table.trail = 0, lift, None
        table.survey()
        return table

    def copy(self) -> "_Table":
        other = _Table()
        other.under, other.exposed, other.home = self.under[:], self.exposed, self.home
        other.bottoms, other.seated = self.bottoms, self.seated
        other.tried, other.lift, other.trail = self.tried, self.lift, self.trail
        return other

    def survey(self) -> None:
        bottoms = seated = 0
        for card, below in enumerate(self.under):
            if below == BOTTOM:
                bottoms |= BIT[card]
            elif below == PARENTS[card]:
                seated |= BIT[card]
        self.bottoms, self.seated = bottoms, seated

    def sweep(self) -> None:
        under, exposed, home = self.under, self.exposed, self.home
        while ready := exposed & (home << 4 | ACES):
            card = ready.bit_length() - 1
            exposed ^= BIT[card] | BIT[under[card]]
            home |= BIT[card]
            under[card] = HOME
        self.exposed, self.home = exposed, home

    def build(self, card: Card) -> None:
        bit, target = BIT[card], PARENTS[card]
        self.exposed = self.exposed & ~(bit << 4) | BIT[self.under[card]]
        self.tried &= ~(bit >> 4)  # its child now has somewhere else to go
        if target is None:  # a King, into an empty place
            self.under[card] = BOTTOM
            self.bottoms |= bit
            self.tried &= ~KINGS
        else:
            self.under[card] = target
            self.bottoms &= ~bit
            self.seated |= bit
        self.trail = (_BUILDS[card], self.trail)

    def play_merci(self, lid: Card) -> None:
        """Put the card on `lid`, the exposed card of its fan."""
        under, lift = self.under, self.lift
        under[under.find(lift)], under[lift] = under[lift], lid
        self.exposed ^= BIT[lid] | BIT[lift]
        self.lift, self.trail = NOBODY, (Step("merci", lift), self.trail)
        self.survey()


def _search(
    position: Position,
    cuts: "_Cuts",
    floor: int,
    enough: int,
    budget: int,
    lifts: Container[Card],
) -> Work[Solution]:
    every = cuts.every
    # One search without the merci, then one for each card that it could lift.
    stack = [_Table.of(position, NOBODY)]
    if position.merci_due:
        for fan in position.fans:
            for card in fan:
                if card in lifts:
                    stack.append(stack[0].copy())
                    stack[-1].lift = card
        stack.reverse()
    found: dict[int, _Trail] = {}
    seen: set[bytes] = set()
    best, visited = -1, 0
    wanted = floor  # an ending with fewer cards home is of no interest

    while stack and best < enough:
        table = stack.pop()
        visited += 1
        if not visited % SLICE:
            if visited > budget:
                raise Unknown(
                    plural(
                        "Unknown: no answer within {n} position.",
                        "Unknown: no answer within {n} positions.",
                        budget,
                    )
                )
            yield

        if table.exposed & (table.home << 4 | ACES):
            table.sweep()
        home = table.home
        if home not in found and (every or home.bit_count() > best):
            found[home] = table.trail
            best = home.bit_count()
            if not every:
                wanted = max(best + 1, floor)
        if BIT[table.lift] & home:
            continue  # the search without the merci has been here
        key = _LIFT_KEYS[table.lift] + table.under
        if key in seen:
            continue
        if len(seen) == MEMORY:
            seen.clear()
        seen.add(key)
        stack += cuts.next_tables(table, wanted)

    return Solution({_heights(home): _line(trail) for home, trail in found.items()}, visited)


class _Cuts:
    """Which moves are worth searching."""

    def __init__(
        self, position: Position, every: bool, pinned: Iterable[Card], each_suit: int = 0
    ) -> None:
        self.every = every
        self.needed = (1 << 4 * each_suit) - 1  # the cards that every wanted ending has home
        self.kings_fill, self.places = position.rules.kings_fill, len(position.fans)
        self.may_move = ~sum(BIT[card] for card in pinned)

    def next_tables(self, table: _Table, wanted: int) -> list[_Table]:
        """The one to search first comes last. `table` itself is used up."""
        every, exposed, tried, lift = self.every, table.exposed, table.tried, table.lift

        # The lid is the exposed card of the fan in which the merci is still to be played.
        lid, settled = lift, tried  # `settled` is what stays tried after the merci
        merci_fan = 0  # from its card up
        may_hold_back = False  # whether the merci may serve just to keep the lid from going home
        if lift != NOBODY:
            merci_fan, may_hold_back = BIT[lift], every and not BIT[lift] & self.needed
            while (above := table.under.find(lid)) >= 0:
                lid, merci_fan = above, merci_fan | BIT[above]
            settled = 0 if may_hold_back else tried & ~(merci_fan | merci_fan >> 4)

        # What can move, and what could never gain by moving.
        movers, gaps = exposed & exposed >> 4, 0
        waiting = KINGS & ~table.bottoms & ~table.home if self.kings_fill else 0
        if waiting:
            idle = table.seated | KINGS & table.bottoms
            gaps = self.places - exposed.bit_count()
            if gaps > 0:
                movers |= exposed & waiting
        elif may_hold_back:
            idle = table.seated | KINGS
        else:
            idle = table.seated | KINGS | table.bottoms
            movers &= ~table.bottoms
        movers &= self.may_move

        # A free build is made at once, with no alternative.
        free = movers & (idle & ~BIT[lid]) >> 4
        if waiting and gaps >= waiting.bit_count():
            free |= movers & KINGS
        if every or not free:
            reach, builds = _easier_game(table, settled, lid, waiting, gaps)
            if reach == table.home or reach.bit_count() < wanted or self.needed & ~reach:
                return []
            free |= movers & ~KINGS & ~(builds | BIT[lid]) >> 4
            if every and free:  # unless it could send home a card that might be held back
                optional = reach if may_hold_back else reach & ~self.needed
                free = _uncovering_none(table, free & ~tried & ~merci_fan, optional)
        if free & tried:
            return []  # a better table than this one has been searched already
        if free:
            card = free.bit_length() - 1
            if card == lift:
                return []  # once built, a card gains nothing from the merci
            table.build(card)
            return [table]

        tables = []
        if lid != lift and (may_hold_back or _has_a_use(table, lift, gaps)):
            after = table.copy()
            after.tried = settled
            after.play_merci(lid)
            tables.append(after)
        if not may_hold_back:
            movers &= ~BIT[lift]
        for card in _cards(movers & ~tried):
            after = table.copy()
            after.build(card)
            tables.append(after)
            table.tried |= BIT[card]  # its later siblings leave it out until its parent has moved
        tables.reverse()
        return tables


def _has_a_use(table: _Table, card: Card, gaps: int) -> bool:
    """Whether the card, if it were exposed, could go home, move, or be built on."""
    uses = table.home << 4 | ACES | table.exposed >> 4 | table.exposed << 4
    if gaps > 0:
        uses |= KINGS
    return bool(BIT[card] & uses)


def _uncovering_none(table: _Table, movers: int, cards: int) -> int:
    """Those of `movers` that do not lie on any of `cards`."""
    for mover in _cards(movers):
        if BIT[table.under[mover]] & cards:
            movers ^= BIT[mover]
    return movers


def _easier_game(table: _Table, tried: int, lid: Card, waiting: int, gaps: int) -> tuple[int, int]:
    """The cards that could go home, and those that could be built, if builds covered nothing.

    No real line does better. A knot that cannot be undone stops this easier game too.
    """
    under, exposed, home, lift = table.under, table.exposed, table.home, table.lift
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
