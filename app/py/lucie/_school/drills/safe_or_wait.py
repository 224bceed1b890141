"""Whether the card that a build would cover is stuck. The pupil taps out its chain, then says."""

from lucie._school.drills.chain import Chain, after_builds, follow, pages_along, taps_along
from lucie._school.drills.drill import (
    Drill,
    Option,
    Question,
    Stage,
    arrows_of,
    dig_pages,
    pick,
)
from lucie.cards import KING, Card, rank
from lucie.coach.method.builds import BuildKind, kinds
from lucie.coach.method.pages import Page, Pages
from lucie.coach.method.traces import target_of
from lucie.language import later, say
from lucie.rules import Position, Step
from lucie.words import label, listed_with_and, together
from lucie.work import Work

MOST_LINKS = 4


def ask(position: Position) -> Work[Question | None]:
    yield from ()
    chains = plain_chains(position, kinds(position), MOST_LINKS)
    if not chains:
        return None
    card, chain = pick(position, [*chains.items()])
    target = target_of(card)
    cards = {"card": label(card), "target": label(target)}
    reason, pages = explained(position, card, chain)
    # Translators: the answers to whether a build is safe to make now.
    options = Option("safe", say("Safe")), Option("wait", say("Wait"))
    opening = say("Before the {card} covers the {target}, see if the {target} is stuck.", **cards)
    closing = together(
        say("Dotted lines show what each card needs."),
        say("Is the {card} safe on the {target}?", **cards),
    )
    return Question(
        text=closing,  # how the chain ends is for the pupil to see
        options=options,
        right=frozenset(["wait" if chain.moves else "safe"]),
        arrows=arrows_of([card]),
        cards=(card, target),
        reason=reason,
        pages=pages,
        nudge=say(
            "A chain that ends at a King, or comes back to itself, means stuck. Stuck means safe."
        ),
        taps=taps_along(chain, opening),
        waits=chain.arrows,
        difficulty=len(chain.links),
        # Hasty pupils ask only whether the first card in the way can move right now.
        shortcut=chain.links[0].under[0] in position.builds(),
    )


def plain_chains(position: Position, builds: dict[Step, BuildKind], most: int) -> dict[Card, Chain]:
    """For each build onto a card that cannot move at once, that card's chain, if it tells true."""
    chains = {}
    for (_, card), kind in builds.items():
        target = target_of(card)
        if kind in ("lone", "free") or Step("build", target) in builds:
            continue
        if not (chain := follow(position, target, most, held=card)):
            continue
        if chain.moves:
            table = after_builds(position, chain.moves[:-1])
            is_true = bool(table and {card, target} <= {*table.builds()})
        else:
            is_true = kind == "stuck"
        if is_true:
            chains[card] = chain
    return chains


def explained(position: Position, card: Card, chain: Chain) -> tuple[str, Pages]:
    """Whether this card's target is stuck, in a sentence and in pages."""
    target = target_of(card)
    if chain.blocker is None:
        reason = say(
            "The {target} is not stuck. Move {cards}, and the way to the {needs} is clear.",
            target=label(target),
            cards=listed_with_and(map(label, chain.moves[:-1])),
            needs=label(target_of(target)),
        )
        more = dig_pages(position, tuple(Step("build", each) for each in chain.moves))
    else:
        if rank(chain.blocker) == KING:
            sentence = later(
                "The {target} is stuck: the {end} is in the way, and a King stays put."
            )
        else:
            sentence = later("The {target} is stuck. Its chain comes back to the {end}.")
        reason = say(sentence, target=label(target), end=label(chain.blocker))
        more = pages_along(chain)
    lit = (target,) if chain.blocker is None else tuple({target, chain.blocker})
    return reason, (Page(reason, arrows=chain.arrows, waits=chain.arrows, cards=lit), *more)


STAGES = Stage(range(28, 41), (1, 2)), Stage(range(32, 45), (2, 3)), Stage(range(36, 53), (3, 4))
DRILL = Drill("safe-or-wait", "stuck", later("Safe, or wait?"), ask, STAGES, test=4)
