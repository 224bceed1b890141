"""The method: five rules that a person can keep, and the kinds of build that they speak of.

That a free or stuck build is safe is proved only where `is_proved` is true. In other rounds it is
a rule of thumb, which the solver must confirm. docs/coach.md has the proofs.
"""

from dataclasses import dataclass
from typing import Literal

from lucie.cards import KING, Card, rank
from lucie.coach.method.easier_game import easier_game
from lucie.coach.method.sketch import Sketch
from lucie.language import later, say
from lucie.rules import PARENTS, Position, Step

BuildKind = Literal[
    "lone",  # the moving card is alone in its fan: it gains nothing
    "free",  # the target is a King, is alone, or lies on its own parent: it never lowers par
    "stuck",  # the target could never have been built anyway: it never lowers par
    "risky",  # any other: it may lower par
]
SAFE = ("free", "stuck")


@dataclass(frozen=True)
class Rule:
    key: str
    english_name: str
    english_sentence: str

    @property
    def name(self) -> str:
        return say(self.english_name)

    @property
    def sentence(self) -> str:
        return say(self.english_sentence)


RULES = {
    rule.key: rule
    for rule in (
        Rule("lone", later("Lone cards stay"), later("Leave a lone card where it is.")),
        Rule("free", later("Free builds first"), later("Make the free builds first.")),
        Rule(
            "parent",
            later("Move before you cover"),
            later("Do not cover a card that can itself move now."),
        ),
        Rule(
            "stuck",
            later("Cover stuck cards"),
            later("When there is no free build, cover a stuck card. It could not move anyway."),
        ),
        Rule(
            "fork",
            later("Think at a fork"),
            later(
                "At a fork, try each choice, and take the one that gets most home. "
                "This overrules “Move before you cover”."
            ),
        ),
    )
}


def is_proved(position: Position) -> bool:
    """Whether the method's proofs hold: not in The Fan, nor with the merci to come this round."""
    return not (position.rules.kings_fill or position.merci_due)


def kinds(position: Position) -> dict[Step, BuildKind]:
    """Every legal build, with its kind."""
    table = Sketch(position)
    return {step: _kind(table, step.card) for step in position.steps() if step.kind == "build"}


def fork(position: Position) -> tuple[Step, ...]:
    """The choices, if the table has risky builds but no safe one."""
    builds = kinds(position)
    if any(kind in SAFE for kind in builds.values()):
        return ()
    return tuple(step for step, kind in builds.items() if kind == "risky")


def dead_cards(position: Position) -> list[Card]:
    """The lowest card of each suit that does not go home even in the easier game.

    The merci could free any card, so none is dead while it is to come this round.
    """
    if position.merci_open:
        return []
    return [card for card in easier_game(Sketch(position)).wanted if card is not None]


def free_because(position: Position, card: Card) -> Literal["king", "alone", "seated"]:
    """What the target of a free build is: a King, alone in its fan, or on its own parent."""
    target = PARENTS[card]
    assert target is not None
    if rank(target) == KING and not position.rules.kings_fill:
        return "king"
    return "alone" if (target,) in position.fans else "seated"


def covers_a_mover(position: Position, step: Step) -> bool:
    """Whether a build goes against rule 3, by covering a card that has a useful move of its own."""
    target = PARENTS[step.card] if step.kind == "build" else None
    return target in position.builds() and (target,) not in position.fans


def broken_rule(position: Position, step: Step) -> str | None:
    """The first rule that a legal build broke, if it was a slip: "fork" if it kept the other four.

    None for a safe build, and for a step that is no build.
    """
    builds = kinds(position)
    if step not in builds or builds[step] in SAFE:
        return None
    if builds[step] == "lone":
        return "lone"
    if "free" in builds.values():
        return "free"
    if any(other.card == PARENTS[step.card] for other in builds):
        return "parent"
    return "stuck" if "stuck" in builds.values() else "fork"


def _kind(table: Sketch, card: Card) -> BuildKind:
    if is_lone(table, card):
        return "lone"
    if is_free(table, card):
        return "free"
    return "stuck" if is_stuck(table, card) else "risky"


def is_lone(table: Sketch, card: Card) -> bool:
    return len(table.fans[card]) == 1


def is_free(table: Sketch, card: Card) -> bool:
    target = PARENTS[card]
    if target is None:  # a King, going to an empty place
        return False
    fan = table.fans[target]
    if len(fan) == 1 or fan[-2] == PARENTS[target]:
        return True
    return rank(target) == KING and not table.places  # in The Fan, a King may have to move


def is_stuck(table: Sketch, card: Card) -> bool:
    target = PARENTS[card]
    if target is None or rank(target) == KING or PARENTS[target] in table.fans:
        return False
    return PARENTS[target] not in easier_game(table, held=card).uncovered
