"""What a drill is, and what the drills have in common."""

from binascii import crc32
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from lucie.cards import NAMES, Card
from lucie.coach.method.builds import BuildKind, kinds
from lucie.coach.method.pages import Arrow, Pages, after_line, step_page, with_cascade
from lucie.coach.method.traces import target_of, uncovered_by
from lucie.language import say
from lucie.rules import Position, Step
from lucie.solver import Line
from lucie.words import label
from lucie.work import Work

T = TypeVar("T")


class Option(NamedTuple):
    """A button that answers a question."""

    key: str  # the same in every language
    label: str


def yes_or_no() -> tuple[Option, Option]:
    return Option("yes", say("Yes")), Option("no", say("No"))


@dataclass(frozen=True)
class Question:
    text: str
    options: tuple[Option, ...]  # two buttons; or none, if cards are to be tapped
    right: frozenset[str]  # the right option's key; or the names of the cards to tap, such as "7H"
    arrows: tuple[Arrow, ...]  # drawn with the question
    cards: tuple[Card, ...]  # lit with the question. Only these cards can be tapped.
    reason: str  # shown after the answer
    pages: Pages  # which draw the reason
    many: bool = False  # any number of taps and then Done, in place of exactly one


@dataclass(frozen=True)
class Drill:
    key: str  # in lower case and hyphens. Stored answers hold it, so it is never changed.
    chapter: str  # the key of the chapter that offers this drill
    english_title: str  # marked with `later`
    # Gives the question for a table on which no card is ready, or None if the table makes no fair
    # question. It must depend on the table alone, since only the table is stored.
    ask: Callable[[Position], Work[Question | None]]
    sizes: range = range(36, 53)  # cards on the table

    @property
    def title(self) -> str:
        return say(self.english_title)


def pick(position: Position, items: Sequence[T]) -> T:
    """One of the items, as if by chance, but always the same item for this table."""
    return items[crc32(str(position).encode()) % len(items)]


def builds_of(position: Position, *wanted: BuildKind) -> list[Card]:
    """The cards whose builds are of these kinds."""
    return [step.card for step, kind in kinds(position).items() if kind in wanted]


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
    target, under = target_of(card), uncovered_by(position, card)
    if after.home > position.home:
        text = say(
            "The {card} can go on the {target}, and then the {under} goes home.",
            card=label(card),
            target=label(target),
            under=label(under),
        )
    else:
        text = say(
            "The {card} can go on the {target}, which uncovers the {under}.",
            card=label(card),
            target=label(target),
            under=label(under),
        )
    return step_page(text, dig[0]), *after_line(move, dig_pages(after, dig[1:]))
