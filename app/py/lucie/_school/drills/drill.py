"""What a drill is, and what the drills have in common."""

from binascii import crc32
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from lucie._school.drills.passing import THREE_OF_FOUR, PassMark
from lucie.cards import NAMES, Card
from lucie.coach.method.builds import BuildKind, kinds
from lucie.coach.method.pages import Arrow, Pages, after_line, step_page, with_cascade
from lucie.coach.method.traces import target_of, uncovered_by
from lucie.coach.pupils.players import choices
from lucie.language import say
from lucie.rules import Position, Rules, Step, rules_for
from lucie.solver import Line
from lucie.words import label
from lucie.work import Work

T = TypeVar("T")
LAST_ROUND = rules_for(redeals=0)


class Option(NamedTuple):
    """A button that answers a question."""

    key: str  # the same in every language
    label: str


def yes_or_no() -> tuple[Option, Option]:
    return Option("yes", say("Yes")), Option("no", say("No"))


@dataclass(frozen=True)
class Tap:
    """One step of a procedure: the pupil finds these cards on the table, in any order."""

    text: str
    cards: tuple[Card, ...]
    nudge: str  # said after a wrong tap, or at the first press of Hint
    lit: tuple[Card, ...] = ()
    waits: tuple[Arrow, ...] = ()  # the chain so far


@dataclass(frozen=True)
class Question:
    """It is answered by a button (`options`), by playing (`choices`), or else by tapping `cards`.

    Any `taps` come first. If nothing is `right`, they are the whole question.
    """

    text: str
    options: tuple[Option, ...]  # two or three buttons, or none
    right: frozenset[str]  # the right option's key; or the names of the right cards, such as "7H"
    arrows: tuple[Arrow, ...]  # the builds that are drawn with the question
    cards: tuple[Card, ...]  # lit with the question. Only these cards can be tapped as an answer.
    reason: str  # shown after the answer
    pages: Pages  # which draw the reason
    nudge: str = ""  # what Hint says first. It is free, so it must not give the answer away.
    # Said in place of the reason after a wrong answer, by the key or card name that was given.
    why_not: Mapping[str, str] = field(default_factory=dict)
    many: bool = False  # every right card must be tapped, and then Done
    taps: tuple[Tap, ...] = ()
    waits: tuple[Arrow, ...] = ()  # the chain that the taps have traced
    choices: tuple[Step, ...] = ()  # the first moves of the lines that may be played
    tries_all: bool = False  # every choice must be played out before one is chosen
    difficulty: int = 0  # such as the length of its chain, for a `Stage` to choose by
    shortcut: Hashable = None  # what a tempting shortcut sees. The answer will not depend on it.


class Stage(NamedTuple):
    """How hard a question is. Each right answer takes the pupil to the drill's next stage."""

    sizes: range = range(36, 53)  # cards on the table
    difficulties: Container[int] = range(53)  # that the question may have


@dataclass(frozen=True)
class Drill:
    key: str  # in lower case and hyphens. Stored answers hold it, so it is never changed.
    chapter: str  # the key of the chapter that offers this drill
    english_title: str  # marked with `later`
    # Gives the question for a table on which no card is ready, or None if the table makes no fair
    # question. It must depend on the table alone, since only the table is stored.
    ask: Callable[[Position], Work[Question | None]]
    stages: tuple[Stage, ...] = (Stage(),)
    pass_mark: PassMark = THREE_OF_FOUR
    test: int = 6  # the right answers in a row that test out of the chapter. Six is the most.
    rules: Rules = LAST_ROUND

    @property
    def title(self) -> str:
        return say(self.english_title)

    def question(self, position: Position) -> Work[Question | None]:
        """Like `ask`, but for any table at all, such as one from a link."""
        fits = any(52 - position.home in stage.sizes for stage in self.stages)
        if position.rules != self.rules or position.sweep()[0] or not fits:
            return None
        return (yield from self.ask(position))


def pick(position: Position, items: Sequence[T], salt: str = "") -> T:
    """One of the items, as if by chance, but always the same item for this table and `salt`."""
    return items[crc32(f"{position}{salt}".encode()) % len(items)]


def builds_of(position: Position, *wanted: BuildKind) -> list[Card]:
    """The cards whose builds are of these kinds."""
    return [step.card for step, kind in kinds(position).items() if kind in wanted]


def arrows_of(cards: Iterable[Card]) -> tuple[Arrow, ...]:
    return tuple((card, target_of(card)) for card in cards)


def names(cards: Iterable[Card]) -> frozenset[str]:
    return frozenset(NAMES[card] for card in cards)


def not_free_sentence(card: Card) -> str:
    """Why the build of this card is not free."""
    target = target_of(card)
    return say(
        "The {card} has no free build: the {target} is not a King, alone, or on the {above}.",
        card=label(card),
        target=label(target),
        above=label(target_of(target)),
    )


def shortest_dig(position: Position, most: int, done: Callable[[Position], bool]) -> Work[Line]:
    """The fewest builds, up to `most`, that get something `done`. Empty if there are none."""
    lines: dict[Position, Line] = {position: ()}
    for _ in range(most):
        longer = {}
        for table, line in lines.items():
            for card in useful_builds(table):
                step = Step("build", card)
                after = table.after(step).sweep()[1]
                if done(after):
                    return *line, step
                longer[after] = (*line, step)
            yield
        lines = longer
    return ()


def useful_builds(position: Position) -> list[Card]:
    """The cards that can be built, but for those that are alone in their fans."""
    return [card for card in position.builds() if (card,) not in position.fans]


def played_on(position: Position, step: Step) -> tuple[int, int]:
    """The moves made and the cards home, if this step is played on by the first three rules."""
    moves, steps = 0, [step]
    while steps:
        moves, position = moves + 1, with_cascade(position, steps[0])[1]
        steps = choices("parent", position)
    return moves, position.home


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
