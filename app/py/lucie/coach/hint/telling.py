"""A recommended move in words: first what it is for, and then why it is right."""

from lucie.cards import Card, parent
from lucie.coach.hint.lines import follow
from lucie.coach.hint.merci_words import held_sentence, lift_page
from lucie.coach.hint.outlook import Outlook
from lucie.coach.hint.recommended import Recommended
from lucie.coach.method.builds import covers_a_mover, free_because
from lucie.coach.method.pages import MOST_NUMBERS, Page, Pages, step_page
from lucie.coach.method.traces import card_under, target_of
from lucie.language import later, plural, say
from lucie.rules import Position, Step
from lucie.words import label, together
from lucie.words.steps import instruction, step_sentence


def move_page(move: Recommended, outlook: Outlook) -> Page:
    """The move as both Hint and Show me give it. The outlook is that of the move's own table."""
    if move.merci and move.step.kind == "merci":
        return lift_page(move.table, move.step.card, move.merci)
    purpose = purpose_sentence(move.table, move.step, move.helps)
    return step_page(together(purpose, rule_sentence(move, outlook)), move.step, move.helps)


def purpose_sentence(position: Position, step: Step, helps: Card | None) -> str:
    """For example: To reach the 2♣, put the 7♦ on the 8♦."""
    if step.kind == "merci" and helps == step.card:
        return say("To get the {card} home, lift it with the merci.", card=label(step.card))
    if helps is not None:
        # Translators: {goal} is a card that the move helps to bring home.
        return step_sentence(
            step,
            build=later("To reach the {goal}, put the {card} on the {target}."),
            king=later("To reach the {goal}, move the {card} to an empty place."),
            merci=later("To reach the {goal}, lift the {card} with the merci."),
            goal=label(helps),
        )
    if step.kind == "merci" or (under := card_under(position, step.card)) is None:
        return instruction(step)
    return step_sentence(
        step,
        build=later("To uncover the {under}, put the {card} on the {target}."),
        king=later("To uncover the {under}, move the {card} to an empty place."),
        under=label(under),
    )


def rule_sentence(move: Recommended, outlook: Outlook) -> str:
    """Why the move is right. It follows the purpose, which has named the cards."""
    table, card = move.table, move.step.card
    if move.step.kind == "merci" or parent(card) is None:
        return ""
    target = target_of(card)
    if move.rule == "free":
        by_target = {
            "king": later("That is safe: a King has nowhere to move anyway."),
            "alone": later("That is safe: the {target} is alone, so it need not move."),
            "seated": later("That is safe: the {target} is already on the {above}."),
        }
        if table.rules.kings_fill:  # there, moving a lone card would empty a place
            by_target["alone"] = later("That is safe: the {target} is alone, and can stay for now.")
        above = "" if (next_up := parent(target)) is None else label(next_up)
        return say(by_target[free_because(table, card)], target=label(target), above=above)
    if move.rule == "stuck":
        return say("That is safe: the {target} is stuck anyway.", target=label(target))
    if move.merci and move.merci.held:
        return held_sentence(move.merci.held, move.merci.gain)
    if covers_a_mover(table, move.step):
        if move.rule == "fork":
            return say("At a fork it can pay to cover a card that can move.")
        return say("Here it pays to cover a card that can move.")
    if move.rule == "fork":
        # Translators: a fork in the road, where the player has to choose.
        return say("At this fork, no other move gets more cards home.")
    if (move.merci.lift == target) if move.merci else Step("merci", target) in outlook.line:
        return say("The merci can lift the {target} out later.", target=label(target))
    if (card,) in table.fans and table.rules.kings_fill:
        return say("That empties a place for a King.")
    if move.merci and move.merci.needs_merci and move.merci.lift is None:
        return ""  # the merci may yet have to lift the target
    return say("The best play never needs to move the {target}.", target=label(target))


def purpose_pages(move: Recommended) -> Pages:
    """The way from this move to its card home, on one page, if the hint has not said it all."""
    if not move.purpose:
        return ()
    goal, chain = move.purpose
    if move.merci and any(step.kind == "merci" for step in chain if step != move.step):
        return ()  # the numbers would not show that one move is the lift, nor when to make it
    played, end = follow(move.after, [step for step in chain if step != move.step])
    if end.fan_of(goal) is not None:
        return ()
    numbered = tuple(dict.fromkeys(step.card for step in (move.step, *played)))
    arrows = step_page("", move.step).arrows
    if len(numbered) > MOST_NUMBERS:
        text = plural(
            "This way to the {goal} takes {n} move. It begins with the numbered cards, in order.",
            "This way to the {goal} takes {n} moves. It begins with the numbered cards, in order.",
            1 + len(played),
            goal=label(goal),
        )
        return (Page(text, arrows=arrows, cards=(goal,), numbered=numbered[:MOST_NUMBERS]),)
    if len(numbered) > 1:
        text = say("Play the numbered cards in order, and the {goal} gets home.", goal=label(goal))
        return (Page(text, arrows=arrows, cards=(goal,), numbered=numbered),)
    if (gain := move.after.home - move.table.home) < 2:
        return ()
    text = plural(
        "As soon as the {card} has moved, {n} card goes home.",
        "As soon as the {card} has moved, {n} cards go home.",
        gain,
        card=label(move.step.card),
    )
    return (Page(text, arrows=arrows, cards=(move.step.card,)),)
