"""The coach's small words, which every kind of advice shares."""

from lucie.rules import Position, Step
from lucie.words import label


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def action(position: Position, step: Step) -> str:
    """A step as an instruction: put the 7♥ on the 8♥."""
    if step.kind == "redeal":
        return "redeal"
    card = label(step.card)
    if step.kind == "merci":
        return f"use the merci on the {card}"
    if step.kind == "home":
        return f"send the {card} home"
    target = position.fans[position.targets(step.card)[0]]
    if not target:
        return f"move the {card} to an empty place"
    return f"put the {card} on the {label(target[-1])}"
