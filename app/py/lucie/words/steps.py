"""A step of the game, as an instruction to the player."""

from lucie.cards import parent
from lucie.language import later, say
from lucie.rules import Step
from lucie.words.names import label


def instruction(step: Step) -> str:
    """For example: Put the 7♥ on the 8♥."""
    return step_sentence(
        step,
        build=later("Put the {card} on the {target}."),
        king=later("Move the {card} to an empty place."),
        home=later("Send the {card} home."),
        merci=later("Use the merci on the {card}."),
        redeal=later("Redeal."),
    )


def numbered_instruction(number: int, step: Step) -> str:
    """For a list of moves. For example: Move 12: put the 7♥ on the 8♥."""
    # Translators: "Move {n}" is a noun here, and names the nth move of the game.
    return step_sentence(
        step,
        build=later("Move {n}: put the {card} on the {target}."),
        king=later("Move {n}: move the {card} to an empty place."),
        home=later("Move {n}: send the {card} home."),
        merci=later("Move {n}: use the merci on the {card}."),
        redeal=later("Move {n}: redeal."),
        n=number,
    )


def short_step(step: Step) -> str:
    """For a list in which each move has only a few letters. For example: 7♥→8♥."""
    return step_sentence(
        step,
        build=later("{card}→{target}"),
        # Translators: a King moves to an empty place.
        king=later("{card}→gap"),
        home=later("{card} home"),
        merci=later("{card} lifted"),
        redeal=later("Redeal"),
    )


def step_sentence(
    step: Step,
    *,
    build: str,
    king: str = "",
    home: str = "",
    merci: str = "",
    redeal: str = "",
    **slots: object,
) -> str:
    """Says whichever sentence suits the step, and fills its slots `{card}` and `{target}`.

    The sentence `king` is for a King that takes an empty place, and so has no target. Leave
    out the sentences for kinds of step that cannot occur.
    """
    if step.kind == "redeal":
        return say(redeal, **slots)
    card, target = label(step.card), parent(step.card)
    if step.kind != "build":
        sentence = home if step.kind == "home" else merci
        return say(sentence, card=card, **slots)
    if target is None:
        return say(king, card=card, **slots)
    return say(build, card=card, target=label(target), **slots)
