"""Answers about a table: why one card cannot move, and what each build is."""

from dataclasses import dataclass, replace

from lucie.cards import KING, Card, rank, suit
from lucie.coach.hint.advice import Advice, advise
from lucie.coach.hint.merci_words import if_lifted
from lucie.coach.hint.outlook import Outlooks, choices
from lucie.coach.hint.recommended import Guide
from lucie.coach.hint.safety import confirmed_kinds, keeps_par, needs_no_search
from lucie.coach.method.builds import SAFE, BuildKind, dead_cards, kinds
from lucie.coach.method.chains import (
    MOST_ARROWS,
    chain_page,
    dead_pages,
    link_page,
    link_pages,
    stuck_pages,
)
from lucie.coach.method.pages import Page, Pages, free_sentence, step_page, stuck_sentence
from lucie.coach.method.traces import Link, dead_trace, dig, fan_with, stuck_trace, target_of
from lucie.language import later, say
from lucie.rules import Position, Step
from lucie.words import label, together
from lucie.work import Work

MOST_LINKS = 2  # of a dig that get a page each


@dataclass(frozen=True)
class Build:
    step: Step
    kind: BuildKind
    text: str


@dataclass(frozen=True)
class DeadCard:
    card: Card
    text: str


@dataclass(frozen=True)
class Explanation:
    builds: tuple[Build, ...]  # every legal one
    fork: bool  # some are risky, and none is safe
    dead: tuple[DeadCard, ...]  # the lowest of each suit that is proved unable to go home
    hint: Advice


def explanation(coach: Guide, position: Position) -> Work[Explanation]:
    found = yield from confirmed_kinds(coach, position)
    builds, dead = [], []
    for step, kind in found.items():
        builds.append(Build(step, kind, (yield from _build_pages(position, step, kind))[0].text))
    for card in dead_cards(position):
        trace = yield from dead_trace(position, card)
        pages = *link_pages(trace), dead_pages(position, trace)[-1]  # text has room for every link
        dead.append(DeadCard(card, together(*(page.text for page in pages))))
    is_fork = "risky" in found.values() and not any(kind in SAFE for kind in found.values())
    return Explanation(tuple(builds), is_fork, tuple(dead), (yield from advise(coach, position)))


def why(position: Position, card: Card, coach: Outlooks | None = None) -> Work[Pages]:
    """What this card can do or is waiting for, and whether it can get home this round."""
    coach = coach or Outlooks()
    if position.fan_of(card) is None:
        return (Page(say("The {card} is home.", card=label(card))),)
    top = fan_with(position, card)[-1]
    if top == card and position.ready(card):
        return (Page(say("The {card} can go home now.", card=label(card)), cards=(card,)),)
    trace = yield from dead_trace(position, card)
    if trace and top != card and position.merci_due and not position.sweep()[0]:
        text = say(
            "The {card} lies under the {top}, and only the merci could get the {card} home.",
            card=label(card),
            top=label(top),
        )
        lifted = yield from if_lifted(coach, position, card)
        return Page(text, cards=(card, top)), *lifted, (yield from _prospect(coach, position, card))
    if trace:
        pages = dead_pages(position, trace)
        if position.merci_open:
            return *pages, (yield from _prospect(coach, position, card))
        if card in position.builds():
            return (yield from _can_move(coach, position, card))[0], *pages
        return pages
    chain = dig(position, top)
    first = fan_with(position, chain[-1].needs)[-1] if chain else top
    pages = tuple(link_page(_waiting_sentence(link), link) for link in chain)
    if len(chain) > MOST_ARROWS:
        text = say(
            "Each numbered card is waiting for the next one to move, "
            "and so on as far as the {card}.",
            card=label(first),
        )
        pages = (replace(chain_page(text, chain), cards=(first,)),)
    elif len(chain) > MOST_LINKS:
        page = chain_page(say("Each numbered card is waiting for the next one to move."), chain)
        pages = (replace(page, numbered=(*page.numbered, first)),)
    if top != card:
        covered = later("The {card} lies under the {under}.")
        pages = (link_page(covered, Link(card, "home", card, top)), *pages)
    move = yield from _can_move(coach, position, first)
    pages += move[:1] if pages else move
    return *pages, (yield from _prospect(coach, position, card))


def _waiting_sentence(link: Link) -> str:
    if link.way == "build":
        return later("The {card} is waiting for the {needs}, which lies under the {under}.")
    if link.under is None:
        return later("The {card} is waiting to go home. The {needs} goes first.")
    return later(
        "The {card} is waiting to go home. The {needs} goes first, and lies under the {under}."
    )


def _can_move(coach: Outlooks, position: Position, card: Card) -> Work[Pages]:
    """Pages on the move that this card can make. It is the card at which a dig ends."""
    step = Step("build", card)
    if position.ready(card):
        return (Page(say("The {card} can go home now.", card=label(card)), cards=(card,)),)
    if not position.allows(step):
        if (card,) in position.fans:
            text = say("The {card} has a place of its own, and can only go home.", card=label(card))
        else:
            text = say("The {card} is waiting for an empty place.", card=label(card))
        return (Page(text, cards=(card,)),)
    kind = kinds(position)[step]
    if (
        kind in SAFE
        and not needs_no_search(position)
        and not (yield from keeps_par(coach, position, step))
    ):
        kind = "risky"
    return (yield from _build_pages(position, step, kind))


def _build_pages(position: Position, step: Step, kind: BuildKind) -> Work[Pages]:
    """Pages on one build. The first page sums up the rest."""
    card = step.card
    if kind == "free":
        return (step_page(together(say("A free build."), free_sentence(position, card)), step),)
    if kind == "stuck":
        trace = yield from stuck_trace(position, card)
        brief = step_page(stuck_sentence(position, card, trace), step)
        return brief, *stuck_pages(position, card, trace, brief=True)
    return (step_page(_unsafe_sentence(position, step, kind), step),)


def _unsafe_sentence(position: Position, step: Step, kind: BuildKind) -> str:
    card = step.card
    if rank(card) == KING:
        waiting = [each for fan in position.fans for each in fan[1:] if rank(each) == KING]
        if len(waiting) > 1:
            return say(
                "The {card} can take an empty place, though another King may need it.",
                card=label(card),
            )
        return say("The {card} can take an empty place.", card=label(card))
    target = target_of(card)
    if kind == "lone" and position.rules.kings_fill:
        sentence = later(
            "The {card} can go on the {target}. It is alone, so that only empties a place."
        )
    elif kind == "lone":
        sentence = later(
            "The {card} can go on the {target}, but it is alone, so that uncovers nothing."
        )
    elif kinds(position)[step] in SAFE and position.merci_open:
        sentence = later(
            "The {card} on the {target} looks safe, but with the merci in hand it loses cards."
        )
    elif kinds(position)[step] in SAFE:
        sentence = later(
            "The {card} on the {target} looks safe, but in The Fan it loses cards here."
        )
    elif target in position.builds():
        sentence = later(
            "The {card} can go on the {target}, but that is risky: "
            "the {target} can itself move now."
        )
    else:
        sentence = later(
            "The {card} can go on the {target}, but that is risky: the {target} may have to move."
        )
    return say(sentence, card=label(card), target=label(target))


def _prospect(coach: Outlooks, position: Position, card: Card) -> Work[Page]:
    """Whether the card gets home. In The Fan and with the merci, only Hint's aim is checked."""
    outlook = (yield from coach.spending(position)) or (yield from coach.outlook(position))
    if rank(card) < outlook.aim.heights[suit(card)]:
        sentence = later("With the right play, the {card} gets home this round.")
    elif not needs_no_search(position):
        sentence = later("Hint would leave the {card} on the table this round.")
    elif any(
        rank(card) < each[suit(card)] for each in (yield from choices(position, coach.budget))
    ):
        sentence = later(
            "The {card} could get home this round, but Hint would leave it on the table."
        )
    else:
        sentence = later(
            "But the moves get in each other’s way. The {card} cannot get home this round."
        )
    return Page(say(sentence, card=label(card)), cards=(card,))
