"""Reasons as pages, to be shown one at a time: a short sentence, and what to draw with it.

A small phone shows three lines, so the tests keep an English page to 95 characters.
"""

from dataclasses import dataclass, replace

from lucie.cards import KING, Card, child, parent, rank, suit
from lucie.coach.method.builds import free_because, kinds
from lucie.coach.method.traces import Link, Trace, card_under, stuck_trace, target_of, uncovered_by
from lucie.language import later, plural, say
from lucie.rules import Position, Step
from lucie.solver import Line
from lucie.words import label, together
from lucie.work import Work

Arrow = tuple[Card, Card]  # from one card on the table to another


@dataclass(frozen=True)
class Page:
    text: str
    # Every step from the present table to the one that this page is about, those home included.
    line: Line = ()
    arrows: tuple[Arrow, ...] = ()
    cards: tuple[Card, ...] = ()  # to be lit


Pages = tuple[Page, ...]


def after_line(line: Line, pages: Pages) -> Pages:
    """The same pages, but shown on the table that this line leads to."""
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


def link_page(sentence: str, link: Link) -> Page:
    """The page for one link of a trace. Its arrow points at the card that is needed.

    The sentence is marked with `later`, and may have the slots `{card}`, `{needs}` and `{under}`.
    """
    under = "" if link.under is None else label(link.under)
    text = say(sentence, card=label(link.card), needs=label(link.needs), under=under)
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
            return later("The {card} cannot be built: its parent, the {needs}, lies under it.")
        if link.under == held:
            return later(
                "The {card} needs the {needs}, which lies under the {under}, the card to be moved."
            )
        if held is not None and link.under == parent(held):
            return later("The {card} needs the {needs}, which lies under the {under} itself.")
        return later("The {card} can only be built on the {needs}, which lies under the {under}.")
    if link.under is None:
        if king:
            return later(
                "The {card} can leave only for home, and not while the {needs} stays where it is."
            )
        return later("Nor can the {card} go home while the {needs} stays where it is.")
    if link.under == link.card:
        if king:
            return later(
                "The {card} can leave only for home, after the {needs}, which lies under it: "
                "a knot."
            )
        return later("Nor can the {card} go home before the {needs}, which lies under it: a knot.")
    if king:
        return later(
            "The {card} can leave only for home, after the {needs}, which lies under the {under}."
        )
    return later("Nor can the {card} go home before the {needs}, which lies under the {under}.")


def stuck_pages(position: Position, card: Card, trace: Trace) -> Pages:
    first = trace[0]
    if first.under in (first.card, card):
        opening = _blocker_sentence(first, card)
    else:
        opening = later("To move, the {card} needs the {needs}, which lies under the {under}.")
    if position.merci_open:
        ends = say(
            "So until the {card} moves, only the merci could let the {target} be built.",
            card=label(card),
            target=label(first.card),
        )
    else:
        ends = say(
            "So until the {card} moves, the {target} never can. Pinning it costs nothing.",
            card=label(card),
            target=label(first.card),
        )
    last = step_page(ends, Step("build", card))
    return link_page(opening, first), *blocker_pages(trace[1:], card), last


def dead_pages(position: Position, trace: Trace) -> Pages:
    first = trace[0]
    if first.needs == first.card:
        opening = later("The {card} lies under the {under}.")
    elif first.under == first.card:
        opening = later(
            "The {card} cannot go home before the {needs}, which lies under it: a knot."
        )
    else:
        opening = later(
            "The {card} cannot go home before the {needs}, which lies under the {under}."
        )
    blockers = tuple(dict.fromkeys(link.card for link in trace[1:]))
    if position.merci_open:
        ends = say("So nothing but the merci could get the {card} home.", card=label(first.card))
    elif len(blockers) > 1:
        ends = say(
            "None of these can be the first to leave, so the {card} is dead this round.",
            card=label(first.card),
        )
    else:
        assert first.under is not None
        ends = say(
            "So the {under} can never leave, and the {card} is dead this round.",
            under=label(first.under),
            card=label(first.card),
        )
    last = Page(ends, cards=tuple(dict.fromkeys((first.card, *blockers))))
    return link_page(opening, first), *blocker_pages(trace[1:]), last


def suit_page(card: Card, under: Card | None) -> Page:
    """What a suit is waiting for."""
    by_suit = (
        later("Clubs wait for the {card}, which lies under the {under}."),
        later("Diamonds wait for the {card}, which lies under the {under}."),
        later("Hearts wait for the {card}, which lies under the {under}."),
        later("Spades wait for the {card}, which lies under the {under}."),
    )
    return link_page(by_suit[suit(card)], Link(card, "home", card, under))


def free_sentence(position: Position, card: Card) -> str:
    """Why this card's build is free."""
    by_target = {
        "king": later("The {target} can never be built, so the {card} costs nothing there."),
        "alone": later(
            "The {target} is alone and need not move, so the {card} costs nothing there."
        ),
        "seated": later(
            "The {target} is already on its parent, so the {card} costs nothing there."
        ),
    }
    sentence = by_target[free_because(position, card)]
    return say(sentence, card=label(card), target=label(target_of(card)))


def stuck_sentence(position: Position, card: Card, trace: Trace) -> str:
    """Why this card's target is stuck, in one sentence."""
    target, needs, under = trace[0].card, trace[0].needs, trace[0].under
    assert under is not None
    if position.merci_open:
        return say(
            "The {target} is stuck but for the merci, and the {card} loses nothing on it.",
            target=label(target),
            card=label(card),
        )
    if under == target:
        return say(
            "The {target} is stuck: it covers its own parent, the {needs}. "
            "So the {card} is safe on it.",
            target=label(target),
            needs=label(needs),
            card=label(card),
        )
    if under == card:
        return say(
            "The {target} is stuck while the {card} covers the {needs}. So put the {card} on it.",
            target=label(target),
            card=label(card),
            needs=label(needs),
        )
    return say(
        "The {target} is stuck: the {needs} lies under the {under}. So the {card} is safe on it.",
        target=label(target),
        needs=label(needs),
        under=label(under),
        card=label(card),
    )


def gain_sentence(position: Position, step: Step, brief: bool = False) -> str:
    """What a build sends home at once, or "" if it sends nothing.

    After a long reason, pass `brief`: then a single card is named, but several are not counted.
    """
    home = position.after(step).sweep()[0]
    if len(home) == 1:
        return say("It frees the {card}.", card=label(home[0].card))
    if brief or not home:
        return ""
    return plural("Then {n} card goes home.", "Then {n} cards go home.", len(home))


def move_sentence(position: Position, line: Line) -> Work[str]:
    """The first move of a good line, with its reason. No card is ready on this table."""
    step, card = line[0], line[0].card
    if step.kind == "merci":
        return _why_lift(position, line)
    target, under, kind = parent(card), card_under(position, card), kinds(position)[step]
    if target is None:
        return say(
            "Move the {card} to an empty place, to uncover the {under}.",
            card=label(card),
            under=label(uncovered_by(position, card)),
        )
    if under is None:
        return say(
            "Put the {card} on the {target}, to empty a place for a King.",
            card=label(card),
            target=label(target),
        )
    if Step("merci", target) in line:
        return say(
            "Put the {card} on the {target}, which the merci will lift out again.",
            card=label(card),
            target=label(target),
        )
    if kind == "free":
        return together(free_sentence(position, card), gain_sentence(position, step))
    if kind == "stuck":
        return stuck_sentence(position, card, (yield from stuck_trace(position, card)))
    text = say(
        "Put the {card} on the {target}, which need not move.",
        card=label(card),
        target=label(target),
    )
    if position.ready(under):
        return together(text, gain_sentence(position, step))
    return together(text, say("It uncovers the {card}.", card=label(under)))


def _why_lift(position: Position, line: Line) -> str:
    card, below = line[0].card, child(line[0].card)
    built = [step.card for step in line if step.kind == "build"]
    if position.ready(card):
        return say("Lift the {card} with the merci, and it goes home.", card=label(card))
    if card in built:
        return say("Lift the {card} with the merci, so that it can move.", card=label(card))
    if below is not None and below in built:
        return say(
            "Lift the {card} with the merci, so that the {child} can go on it.",
            card=label(card),
            child=label(below),
        )
    return say(
        "Lift the {card} with the merci, so that it can go home in its turn.", card=label(card)
    )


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
