"""Why Hint spends an early merci in this round, or why it keeps the merci for a later one.

`Outlooks.spending` makes that choice. This file only puts it into words.
"""

from lucie.coach.hint.outlook import Ending, Outlook, Outlooks, ending
from lucie.coach.method.pages import Page, Pages
from lucie.language import say
from lucie.rules import Position
from lucie.solver import solve
from lucie.words.numbers import percent
from lucie.work import Work


def gain_sentence(kept: Outlook, spent: Ending) -> str:
    """What the lift gains, in a few words. It follows a sentence that names the card."""
    if spent.home == 52:
        return say("The merci wins the game in this round.")
    return say(
        "That raises your chance of winning from {before} to {after}.",
        before=percent(kept.best.chance),
        after=percent(spent.chance),
    )


def spending_pages(kept: Outlook, spent: Ending) -> Pages:
    """Keeping the merci beside spending it."""
    if_kept = say(
        "If you keep the merci, you redeal with {home} home, and win {chance} of games.",
        home=kept.best.home,
        chance=percent(kept.best.chance),
    )
    if spent.home == 52:
        return Page(if_kept), Page(say("If you use the merci in this round, every card gets home."))
    if_spent = say(
        "If you use the merci in this round, you redeal with {home} home, and win {chance}.",
        home=spent.home,
        chance=percent(spent.chance),
    )
    return Page(if_kept), Page(if_spent)


def keeping_sentence() -> str:
    """Hint's advice when only the merci could get more cards home, and it is better kept."""
    return say("No more cards can go home without the merci. Keep the merci for later, and redeal.")


def keeping_pages(coach: Outlooks, position: Position) -> Work[Pages]:
    """What the merci could do now, beside what it is worth after a redeal."""
    most = (yield from solve(position.as_last_round(), budget=coach.budget)).heights
    if sum(most) == position.home:
        if_spent = say("The merci would bring no card home now, so using it would waste it.")
    elif sum(most) == 52:  # only an exercise, which is about other things, passes this by
        if_spent = say("If you use the merci in this round, every card gets home.")
    else:
        if_spent = say(
            "The merci could get {most} home now. With no merci left, that wins {chance} of games.",
            most=sum(most),
            chance=percent(ending(position, most, spends_merci=True).chance),
        )
    if_kept = say(
        "If you keep the merci, you redeal with {home} home, and win {chance} of games.",
        home=position.home,
        chance=percent(ending(position, position.heights).chance),
    )
    return Page(if_spent), Page(if_kept), Page(rule_of_thumb())


def rule_of_thumb() -> str:
    return say("Before the last round, keep the merci unless it wins the game. Exceptions are few.")
