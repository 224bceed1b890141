"""Chains of cards that wait for each other, as pages.

A short chain has a page for each link. A long one is a single page, with its cards numbered.
"""

from dataclasses import replace

from lucie.cards import KING, Card, rank
from lucie.coach.method.pages import Page, Pages, step_page
from lucie.coach.method.traces import Link, Trace
from lucie.language import later, say
from lucie.rules import Position, Step
from lucie.words import label

MOST_LINKS = 3  # that get a page each
MOST_ARROWS = 5  # on one page, or they would hide the table
_ALL_WAIT = later("The numbered cards all wait for each other, so none of them can move first.")


def link_page(sentence: str, link: Link) -> Page:
    """The page for one link of a trace. Its arrow points at the card that is needed.

    The sentence is marked with `later`, and may have the slots `{card}`, `{needs}` and `{under}`.
    """
    under = "" if link.under is None else label(link.under)
    text = say(sentence, card=label(link.card), needs=label(link.needs), under=under)
    waits = () if link.needs == link.card else ((link.card, link.needs),)
    cards = dict.fromkeys(card for card in (link.card, link.needs, link.under) if card is not None)
    return Page(text, arrows=waits, waits=waits, cards=tuple(cards))


def chain_page(text: str, links: Trace) -> Page:
    """Numbers the cards that wait, and points from each to the first card that it waits for."""
    needs: dict[Card, Card] = {}
    for link in links:
        needs.setdefault(link.card, link.needs)
    waits = tuple(needs.items())[:MOST_ARROWS]
    return Page(text, arrows=waits, waits=waits, numbered=tuple(needs) if len(needs) > 1 else ())


def waiting_sentence(link: Link) -> str:
    """Why a card cannot leave in the link's way. It is marked with `later`, for `link_page`."""
    if link.way == "build":
        if link.under == link.card:
            return later("The {card} can only go on the {needs}, which lies beneath it.")
        return later("The {card} can only go on the {needs}, which lies under the {under}.")
    if rank(link.card) == KING:
        if link.under is None:
            return later("The {card} can only go home, and the {needs} has to go first.")
        if link.under == link.card:
            return later("The {card} can only go home, after the {needs}, which lies beneath it.")
        return later(
            "The {card} can only go home, after the {needs}, which lies under the {under}."
        )
    if link.under is None:
        return later("The {card} cannot go home before the {needs} does.")
    if link.under == link.card:
        return later("The {card} cannot go home before the {needs}, which lies beneath it.")
    return later("The {card} cannot go home before the {needs}, which lies under the {under}.")


def link_pages(trace: Trace) -> Pages:
    """A page for every link, however many there are."""
    covered = later("The {card} lies under the {under}.")
    return tuple(
        link_page(covered if link.needs == link.card else waiting_sentence(link), link)
        for link in trace
    )


def stuck_pages(position: Position, card: Card, trace: Trace, brief: bool = False) -> Pages:
    """Why this card's target is stuck, in four pages at most, or three if `brief`."""
    names = {"card": label(card), "target": label(trace[0].card)}
    pages = link_pages(trace)
    if len(trace) > (MOST_LINKS - 1 if brief else MOST_LINKS):
        if any(card in (link.under, link.needs) for link in trace):
            text = say("The numbered cards hold each other up, until the {card} moves.", **names)
            chain = chain_page(text, trace)
            chain = replace(chain, numbered=(*chain.numbered, card))
        else:
            chain = chain_page(say(_ALL_WAIT), trace)
        pages = pages[0], chain
    if position.merci_open:
        ends = say(
            "So while the {card} stays, only the merci could let the {target} move.", **names
        )
    else:
        ends = say("So the {target} cannot move before the {card}. Covering it is safe.", **names)
    return *pages, step_page(ends, Step("build", card))


def dead_pages(position: Position, trace: Trace) -> Pages:
    """Why a card cannot get home, in four pages at most."""
    pages, card = link_pages(trace), trace[0].card
    if len(trace) > MOST_LINKS:
        text = say(_ALL_WAIT)
        pages = pages[0], chain_page(text, trace[1:])
    if position.merci_open:
        ends = say("So only the merci could get the {card} home.", card=label(card))
    else:
        ends = say("So the {card} cannot get home this round.", card=label(card))
    return *pages, Page(ends, cards=(card,))


def dead_page(trace: Trace, is_new: bool = False) -> Page:
    """All on one page, why the lowest dead card of a suit cannot get home.

    The trap `is_new` if the move that was just shown has made it.
    """
    card, under = trace[0].card, trace[0].under
    assert under is not None
    if len({link.card for link in trace[1:]}) > 1:
        old = later(
            "The {card} is trapped under the {under}. The numbered cards all wait for each other."
        )
        new = later(
            "Then the {card} is trapped under the {under}. "
            "The numbered cards all wait for each other."
        )
    else:
        old = later("The {card} is trapped under the {under}, which waits for a card beneath it.")
        new = later(
            "Then the {card} is trapped under the {under}, which waits for a card beneath it."
        )
    sentence = new if is_new else old
    page = chain_page(say(sentence, card=label(card), under=label(under)), trace[1:])
    return replace(page, cards=(card,) if page.numbered else (card, under))
