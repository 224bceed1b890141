"""Reasons as pages, to be shown one at a time: a short sentence, and what to draw with it.

A small phone shows three lines, so the tests keep an English page to 95 characters. They also keep
a reason to five pages, and let a page light only the cards that it names.
"""

from dataclasses import dataclass, replace

from lucie.cards import Card, parent
from lucie.coach.method.builds import free_because
from lucie.coach.method.traces import Trace, target_of
from lucie.language import later, say
from lucie.rules import Position, Step
from lucie.solver import Line
from lucie.words import label, listed, together

MOST_PAGES = 5  # of a reason
MOST_NUMBERS = 5  # on one page. More cannot be followed on a phone.

Arrow = tuple[Card, Card]  # from one card on the table to another


@dataclass(frozen=True)
class Page:
    text: str
    # Every step from the present table to the one that this page is about, those home included.
    line: Line = ()
    arrows: tuple[Arrow, ...] = ()
    cards: tuple[Card, ...] = ()  # to be lit
    waits: tuple[Arrow, ...] = ()  # those arrows that mean "waits for". The rest mean "move here".
    numbered: tuple[Card, ...] = ()  # to be numbered on the table, from 1

    def shows(self, step: Step) -> bool:
        """Whether the page is about this step. A redeal is of no card, so any page may be."""
        if step.kind == "build" and (target := parent(step.card)) is not None:
            return (step.card, target) in set(self.arrows) - set(self.waits)
        return step.kind == "redeal" or step.card in (*self.cards, *self.numbered)

    @property
    def key(self) -> str:
        """The numbered cards in words, for a reader who cannot see the table."""
        return listed(together(f"({n})", label(card)) for n, card in enumerate(self.numbered, 1))


Pages = tuple[Page, ...]


def after_line(line: Line, pages: Pages) -> Pages:
    """The same pages, but shown on the table that this line leads to."""
    return tuple(replace(page, line=line + page.line) for page in pages)


def with_cascade(position: Position, step: Step) -> tuple[Line, Position]:
    """A step with the cards that it sends home, and the table after them."""
    home, after = position.after(step).sweep()
    return (step, *home), after


def step_page(text: str, step: Step, also: Card | None = None) -> Page:
    """A page that points out one move, and may `also` light one more card."""
    target = parent(step.card) if step.kind == "build" else None
    cards = dict.fromkeys(card for card in (step.card, target, also) if card is not None)
    return Page(text, arrows=() if target is None else ((step.card, target),), cards=tuple(cards))


def free_sentence(position: Position, card: Card) -> str:
    """Why this card's build is free."""
    by_target = {
        "king": later("The {card} is safe on the {target}: a King has nowhere to move anyway."),
        "alone": later(
            "The {card} is safe on the {target}: the {target} is alone, so it need not move."
        ),
        "seated": later(
            "The {card} is safe on the {target}: the {target} is already on the {above}."
        ),
    }
    target = target_of(card)
    above = "" if (next_up := parent(target)) is None else label(next_up)
    sentence = by_target[free_because(position, card)]
    return say(sentence, card=label(card), target=label(target), above=above)


def stuck_sentence(position: Position, card: Card, trace: Trace) -> str:
    """Why this card's target is stuck, in one page."""
    target, needs, under = trace[0].card, trace[0].needs, trace[0].under
    assert under is not None
    if position.merci_open:
        sentence = later(
            "The {card} is safe on the {target}: without the merci, the {target} is stuck anyway."
        )
    elif under == target:
        sentence = later(
            "The {card} is safe on the {target}. "
            "The {target} is stuck, because it needs the {needs} beneath it."
        )
    else:
        sentence = later(
            "The {card} is safe on the {target}. "
            "The {target} is stuck, because the {needs} lies under the {under}."
        )
    return say(
        sentence, card=label(card), target=label(target), needs=label(needs), under=label(under)
    )
