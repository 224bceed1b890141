"""Reasons as pages, to be shown one at a time: a short sentence, and what to draw with it."""

from dataclasses import dataclass, replace

from lucie.cards import KING, Card, child, parent, rank, suit
from lucie.coach import _sentences as s
from lucie.coach._sentences import say
from lucie.coach.method.builds import free_because, kinds
from lucie.coach.method.traces import Link, Trace, card_under, stuck_trace
from lucie.rules import Position, Step
from lucie.solver import Line
from lucie.work import Work

ROOM = 95  # characters, which is three lines on a small phone

Arrow = tuple[Card, Card]  # from one card on the table to another


@dataclass(frozen=True)
class Page:
    text: str
    # Every step from the present table to the one that this page is about, those home included.
    line: Line = ()
    arrows: tuple[Arrow, ...] = ()
    cards: tuple[Card, ...] = ()  # to be lit


Pages = tuple[Page, ...]


def later(line: Line, pages: Pages) -> Pages:
    """Pages about the table that this line leads to."""
    return tuple(replace(page, line=line + page.line) for page in pages)


def with_cascade(position: Position, step: Step) -> tuple[Line, Position]:
    """A step with the cards that it sends home, and the table after them."""
    home, after = position.after(step).sweep()
    return (step, *home), after


def step_page(text: str, step: Step) -> Page:
    """A page that points out one move."""
    target = parent(step.card)
    if step.kind == "build" and target is not None:
        return Page(text, arrows=((step.card, target),), cards=(step.card, target))
    return Page(text, cards=(step.card,))


def step_sentence(sentences: dict[str, str], step: Step, par: int | None = None) -> str:
    """From a sentence for each kind of step, and one for a King that takes an empty place."""
    target = parent(step.card)
    kind = "king" if step.kind == "build" and target is None else step.kind
    return say(sentences[kind], card=step.card, target=target, par=par)


def link_page(sentence: str, link: Link) -> Page:
    """The arrow runs to the card that is needed, and the card in its way is lit too."""
    text = say(sentence, card=link.card, needs=link.needs, under=link.under)
    arrows = () if link.needs == link.card else ((link.card, link.needs),)
    cards = dict.fromkeys(card for card in (link.card, link.needs, link.under) if card is not None)
    return Page(text, arrows=arrows, cards=tuple(cards))


def blocker_pages(links: Trace, held: Card | None = None) -> Pages:
    """Why the cards that a trace finds in the way can never leave."""
    return tuple(link_page(_blocker_sentence(link, held), link) for link in links)


def _blocker_sentence(link: Link, held: Card | None) -> str:
    king = rank(link.card) == KING
    if link.way == "build":
        if link.under == link.card:
            return s.OWN_PARENT
        if link.under == held:
            return s.NEEDS_HELD
        is_target = held is not None and link.under == parent(held)
        return s.NEEDS_TARGET if is_target else s.NEEDS_PARENT
    if link.under is None:
        return s.KING_HELD if king else s.NOR_HOME_HELD
    if link.under == link.card:
        return s.KING_KNOT if king else s.NOR_HOME_KNOT
    return s.KING_WAITS if king else s.NOR_HOME


def stuck_pages(position: Position, card: Card, trace: Trace) -> Pages:
    first = trace[0]
    if first.under == first.card:
        opening = s.OWN_PARENT
    else:
        opening = s.NEEDS_HELD if first.under == card else s.TARGET_NEEDS
    ends = s.STUCK_ENDS_MERCI if position.merci_open else s.STUCK_ENDS
    last = step_page(say(ends, card=card, target=first.card), Step("build", card))
    return link_page(opening, first), *blocker_pages(trace[1:], card), last


def dead_pages(position: Position, trace: Trace) -> Pages:
    first = trace[0]
    if first.needs == first.card:
        opening = s.LIES_UNDER
    else:
        opening = s.AFTER_KNOT if first.under == first.card else s.AFTER_LOWER
    blockers = tuple(dict.fromkeys(link.card for link in trace[1:]))
    if position.merci_open:
        ends = s.DEAD_ENDS_MERCI
    else:
        ends = s.DEAD_ENDS if len(blockers) > 1 else s.DEAD_ENDS_ONE
    lit = tuple(dict.fromkeys((first.card, *blockers)))
    last = Page(say(ends, card=first.card, under=first.under), cards=lit)
    return link_page(opening, first), *blocker_pages(trace[1:]), last


def suit_page(card: Card, under: Card | None) -> Page:
    """What a suit is waiting for."""
    return link_page(s.SUIT_WAITS[suit(card)], Link(card, "home", card, under))


def free_sentence(position: Position, card: Card) -> str:
    return say(s.FREE[free_because(position, card)], card=card, target=parent(card))


def stuck_sentence(position: Position, card: Card, trace: Trace) -> str:
    first = trace[0]
    if position.merci_open:
        sentence = s.STUCK_BUT_FOR_MERCI
    elif first.under == first.card:
        sentence = s.STUCK_OVER_IT
    else:
        sentence = s.STUCK_UNDER_IT if first.under == card else s.STUCK
    return say(sentence, card=card, target=first.card, needs=first.needs, under=first.under)


def with_gain(text: str, position: Position, step: Step) -> str:
    """Followed by what the build sends home, if anything, and if there is room."""
    home = position.after(step).sweep()[0]
    if not home:
        return text
    gain = say(s.SENDS_HOME if len(home) > 1 else s.FREES, count=len(home), card=home[0].card)
    return f"{text} {gain}" if len(text) + len(gain) < ROOM else text


def move_sentence(position: Position, line: Line) -> Work[str]:
    """The first move of a good line, with its reason. No card is ready on this table."""
    step, card = line[0], line[0].card
    if step.kind == "merci":
        return say(_why_lift(position, line), card=card, child=child(card))
    target, under, kind = parent(card), card_under(position, card), kinds(position)[step]
    if target is None:
        return say(s.KING_MOVES, card=card, under=under)
    if under is None:
        return say(s.BUILD_FOR_A_PLACE, card=card, target=target)
    if Step("merci", target) in line:
        return say(s.BUILD_THEN_LIFT, card=card, target=target)
    if kind == "free":
        return with_gain(free_sentence(position, card), position, step)
    if kind == "stuck":
        return stuck_sentence(position, card, (yield from stuck_trace(position, card)))
    text = say(s.BUILD, card=card, target=target)
    if position.ready(under):
        return with_gain(text, position, step)
    return f"{text} {say(s.UNCOVERS, card=under)}"


def _why_lift(position: Position, line: Line) -> str:
    card = line[0].card
    built = [step.card for step in line if step.kind == "build"]
    if position.ready(card):
        return s.LIFT_HOME
    if card in built:
        return s.LIFT_TO_MOVE
    return s.LIFT_AS_TARGET if child(card) in built else s.LIFT_FOR_HOME


def line_pages(position: Position, line: Line, most: int | None = None) -> Work[Pages]:
    """A page for each move of a good line, or for its first `most`, on the table before that move.

    Ready cards go home between the moves.
    """
    moves = tuple(step for step in line if step.kind != "home")
    played, position = position.sweep()
    pages = []
    for done, step in enumerate(moves[:most]):
        text = yield from move_sentence(position, moves[done:])
        pages.append(replace(step_page(text, step), line=played))
        steps, position = with_cascade(position, step)
        played += steps
        yield
    return tuple(pages)
