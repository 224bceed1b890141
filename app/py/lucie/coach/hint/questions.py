"""Answers about a table: why one card cannot move, and what each build is."""

from dataclasses import dataclass

from lucie.cards import KING, Card, parent, rank, suit
from lucie.coach import _sentences as s
from lucie.coach._sentences import say
from lucie.coach.hint.advice import Advice, advise
from lucie.coach.hint.outlook import Outlooks, choices
from lucie.coach.hint.safety import confirmed_kinds, keeps_par
from lucie.coach.method.builds import SAFE, BuildKind, dead_cards, is_proved, kinds
from lucie.coach.method.pages import (
    Page,
    Pages,
    dead_pages,
    free_sentence,
    link_page,
    step_page,
    stuck_pages,
    stuck_sentence,
)
from lucie.coach.method.traces import Link, dead_trace, dig, fan_with, stuck_trace
from lucie.rules import Position, Step
from lucie.work import Work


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


def explanation(coach: Outlooks, position: Position) -> Work[Explanation]:
    found = yield from confirmed_kinds(coach, position)
    builds, dead = [], []
    for step, kind in found.items():
        builds.append(Build(step, kind, (yield from _build_pages(position, step, kind))[0].text))
    for card in dead_cards(position):
        pages = dead_pages(position, (yield from dead_trace(position, card)))
        dead.append(DeadCard(card, " ".join(page.text for page in pages)))
    is_fork = "risky" in found.values() and not any(kind in SAFE for kind in found.values())
    return Explanation(tuple(builds), is_fork, tuple(dead), (yield from advise(coach, position)))


def why(position: Position, card: Card, coach: Outlooks | None = None) -> Work[Pages]:
    """What this card can do or is waiting for, and whether it can get home this round."""
    coach = coach or Outlooks()
    if position.fan_of(card) is None:
        return (Page(say(s.IS_HOME, card=card)),)
    top = fan_with(position, card)[-1]
    if top == card and position.ready(card):
        return (Page(say(s.IS_READY, card=card), cards=(card,)),)
    if trace := (yield from dead_trace(position, card)):
        pages = dead_pages(position, trace)
        if card in position.builds():
            pages = (yield from _can_move(coach, position, card)) + pages
        if not position.merci_open:
            return pages
    else:
        chain = dig(position, top)
        pages = tuple(link_page(_waiting_sentence(link), link) for link in chain)
        if top != card:
            pages = (link_page(s.LIES_UNDER, Link(card, "home", card, top)), *pages)
        first = fan_with(position, chain[-1].needs)[-1] if chain else top
        pages += yield from _can_move(coach, position, first)
    return *pages, Page(
        say((yield from _prospect(coach, position, card)), card=card), cards=(card,)
    )


def _waiting_sentence(link: Link) -> str:
    if link.way == "build":
        return s.WAITS_FOR_PARENT
    return s.WAITS_FOR_READY if link.under is None else s.WAITS_FOR_LOWER


def _can_move(coach: Outlooks, position: Position, card: Card) -> Work[Pages]:
    """About the card at which a dig ends."""
    step = Step("build", card)
    if position.ready(card):
        return (Page(say(s.IS_READY, card=card), cards=(card,)),)
    if not position.allows(step):
        sentence = s.KING_HAS_PLACE if (card,) in position.fans else s.KING_WANTS_PLACE
        return (Page(say(sentence, card=card), cards=(card,)),)
    kind = kinds(position)[step]
    if (
        kind in SAFE
        and not is_proved(position)
        and not (yield from keeps_par(coach, position, step))
    ):
        kind = "risky"
    return (yield from _build_pages(position, step, kind))


def _build_pages(position: Position, step: Step, kind: BuildKind) -> Work[Pages]:
    """The first page says it all in brief."""
    card = step.card
    if kind == "free":
        return (step_page(f"{s.A_FREE_BUILD} {free_sentence(position, card)}", step),)
    if kind == "stuck":
        trace = yield from stuck_trace(position, card)
        brief = step_page(stuck_sentence(position, card, trace), step)
        return brief, *stuck_pages(position, card, trace)
    text = say(_unsafe_sentence(position, step, kind), card=card, target=parent(card))
    return (step_page(text, step),)


def _unsafe_sentence(position: Position, step: Step, kind: BuildKind) -> str:
    if kind == "lone":
        return s.LONE_FAN if position.rules.kings_fill else s.LONE
    if rank(step.card) == KING:
        waiting = [card for fan in position.fans for card in fan[1:] if rank(card) == KING]
        return s.KING_CAN_MOVE if len(waiting) > 1 else s.KING_CAN_MOVE_LAST
    if kinds(position)[step] in SAFE:
        return s.RISKY_MERCI if position.merci_open else s.RISKY_FAN
    return s.RISKY_NOW if parent(step.card) in position.builds() else s.RISKY


def _prospect(coach: Outlooks, position: Position, card: Card) -> Work[str]:
    """Listing every ending is dear in The Fan and with the merci, so less is claimed there."""
    outlook = yield from coach.outlook(position)
    if rank(card) < outlook.aim.heights[suit(card)]:
        return s.GETS_HOME
    if not is_proved(position):
        return s.LEFT_BEHIND
    endings = yield from choices(position, coach.budget)
    if any(rank(card) < heights[suit(card)] for heights in endings):
        return s.GETS_HOME
    return s.NEVER_HOME
