"""Chains of cards that wait for each other, as pages.

A short chain has a page for each link. A long one is a single page, which numbers the cards along
one strand of it. With every branch drawn, the lines would cross and hide the table.
"""

from dataclasses import replace

from lucie.cards import KING, Card, rank
from lucie.coach.method.pages import MOST_NUMBERS, Page, Pages, step_page
from lucie.coach.method.traces import Link, Trace
from lucie.language import later, say
from lucie.rules import Position, Step
from lucie.words import label, together

MOST_LINKS = 3  # that get a page each
MOST_ARROWS = MOST_NUMBERS - 1  # on one page, or they would hide the table
_NUMBERS_MEAN = later("Each numbered card waits for the next one.")
_WAITS_BENEATH = later("The {card} waits for the {needs}, beneath it, to go home.")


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
    """Numbers the first few cards of a chain, and points from each to the card that it needs."""
    waits = tuple((link.card, link.needs) for link in links[:MOST_ARROWS])
    numbered = tuple(card for card, _ in waits) if len(waits) > 1 else ()
    return Page(text, arrows=waits, waits=waits, numbered=numbered)


def _strand(trace: Trace) -> Trace:
    """One link for each card, so that each card needs a card that lies under the next."""
    strand: list[Link] = []
    card: Card | None = trace[0].card
    passed: set[Card | None] = set()
    while card not in passed and (links := [link for link in trace if link.card == card]):
        passed.add(card)
        strand.append(next((link for link in links if link.under not in passed), links[0]))
        card = strand[-1].under
    return tuple(strand)


def _strand_page(trace: Trace) -> Page:
    """A long trace on one page, which says what its numbers mean and where they end."""
    strand = _strand(trace)
    last = strand[-1]
    if len(strand) == 1:
        return link_page(waiting_sentence(last), last)
    if len(strand) > MOST_ARROWS:
        ends = later("The chain goes on from there.")
    elif last.under is None:
        ends = later("The {card} waits for the {needs} to go home.")
    elif last.way == "home" and last.under == last.card:
        ends = _WAITS_BENEATH
    elif last.way == "home":
        ends = later("The {card} waits for the {needs}, under the {under}, to go home.")
    elif last.under == last.card:
        ends = later("The {card} needs the {needs}, beneath it.")
    else:
        ends = later("The {card} needs the {needs}, under the {under}.")
    return chain_page(together(say(_NUMBERS_MEAN), link_page(ends, last).text), strand)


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
        pages = pages[0], _strand_page(trace)
    if position.merci_open:
        ends = say(
            "So while the {card} stays, only the merci could let the {target} move.", **names
        )
    else:
        ends = say(
            "So the {target} is stuck: it could not move even if you kept the {card} off it.",
            **names,
        )
    return *pages, step_page(ends, Step("build", card))


def dead_pages(position: Position, trace: Trace) -> Pages:
    """Why a card cannot get home, in four pages at most."""
    pages, card = link_pages(trace), trace[0].card
    if len(trace) > MOST_LINKS:
        pages = pages[0], _strand_page(trace[1:])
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
    strand = _strand(trace[1:])
    names = {"card": label(card), "under": label(under), "needs": label(strand[0].needs)}
    old = later("The {card} is trapped under the {under}.")
    new = later("Then the {card} is trapped under the {under}.")
    trapped = say(new if is_new else old, **names)
    if len(strand) == 2:
        other = strand[1].card
        waits = say(
            "The {card} needs the {needs}, under the {other}, which cannot move.",
            card=label(under),
            needs=names["needs"],
            other=label(other),
        )
        page = chain_page(together(trapped, waits), strand)
        return replace(page, cards=tuple(dict.fromkeys((card, under, other))), numbered=())
    if len(strand) > 1:
        text = together(trapped, say(_NUMBERS_MEAN))
        return replace(chain_page(text, strand), cards=(card,))
    if strand[0].needs == card:
        old = later("The {card} is trapped under the {under}, which cannot leave without it.")
        new = later("Then the {card} is trapped under the {under}, which cannot leave without it.")
        text = say(new if is_new else old, **names)
    elif strand[0].way == "home":
        text = together(trapped, link_page(_WAITS_BENEATH, strand[0]).text)
    else:
        old = later("The {card} is trapped under the {under}, which needs the {needs} beneath it.")
        new = later(
            "Then the {card} is trapped under the {under}, which needs the {needs} beneath it."
        )
        text = say(new if is_new else old, **names)
    page = chain_page(text, strand)
    return replace(page, cards=tuple(dict.fromkeys((card, under, strand[0].needs))))
