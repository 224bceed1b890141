"""What a drill is, and what the drills have in common."""

from binascii import crc32
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from lucie.cards import NAMES, Card, parent
from lucie.coach._sentences import say
from lucie.coach.method.builds import BuildKind, kinds
from lucie.coach.method.pages import Arrow, Pages, later, step_page, with_cascade
from lucie.coach.method.traces import card_under
from lucie.rules import Position, Step
from lucie.solver import Line
from lucie.work import Work

T = TypeVar("T")
YES, NO = "Yes", "No"
DIGS = "The {card} can go on the {target}, which uncovers the {under}."
DIGS_HOME = "The {card} can go on the {target}, and then the {under} goes home."


@dataclass(frozen=True)
class Question:
    text: str
    options: tuple[str, ...]  # the labels of two buttons; or none, if cards are to be tapped
    right: frozenset[str]  # the right label; or the names of the cards to tap, such as "7H"
    arrows: tuple[Arrow, ...]  # these two point at what is asked about
    cards: tuple[Card, ...]
    reason: str  # shown after the answer
    pages: Pages  # which draw the reason
    many: bool = False  # any number of taps and then Done, in place of exactly one


@dataclass(frozen=True)
class Drill:
    key: str
    rule: str  # the key of its chapter
    title: str
    # None if this table does not make a fair question. Nothing but the table decides, since a
    # stored drill is asked again from its table alone. No card on it is ready.
    ask: Callable[[Position], Work[Question | None]]
    sizes: range = range(36, 53)  # cards on the table


def pick(position: Position, items: Sequence[T]) -> T:
    """One of them, as if by chance, but always the same one for this table."""
    return items[crc32(str(position).encode()) % len(items)]


def builds_of(position: Position, *wanted: BuildKind) -> list[Card]:
    """The cards whose builds are of these kinds."""
    return [step.card for step, kind in kinds(position).items() if kind in wanted]


def target_of(card: Card) -> Card:
    target = parent(card)
    assert target is not None
    return target


def arrows_of(cards: Iterable[Card]) -> tuple[Arrow, ...]:
    return tuple((card, target_of(card)) for card in cards)


def names(cards: Iterable[Card]) -> frozenset[str]:
    return frozenset(NAMES[card] for card in cards)


def shortest_dig(
    position: Position, most: int, done: Callable[[Position], bool], barred: Container[Card] = ()
) -> Work[Line]:
    """The fewest builds, up to `most`, that get something `done`. Empty if there are none.

    No lone card is moved, and none that is `barred`.
    """
    lines: dict[Position, Line] = {position: ()}
    for _ in range(most):
        longer = {}
        for table, line in lines.items():
            for card in table.builds():
                if card in barred or (card,) in table.fans:
                    continue
                step = Step("build", card)
                after = table.after(step).sweep()[1]
                if done(after):
                    return *line, step
                longer[after] = (*line, step)
            yield
        lines = longer
    return ()


def dig_pages(position: Position, dig: Line) -> Pages:
    """A page for each build, on the table before it."""
    if not dig:
        return ()
    card = dig[0].card
    move, after = with_cascade(position, dig[0])
    sentence = DIGS_HOME if after.home > position.home else DIGS
    text = say(sentence, card=card, target=target_of(card), under=card_under(position, card))
    return step_page(text, dig[0]), *later(move, dig_pages(after, dig[1:]))
