"""The sentences of the verdict on a game that was not won. `analysis.py` chooses among them.

Most come in two forms: for a numbered deal, and for a table that someone wrote down (`is_table`).
They speak of the moves and not of the player, so they are also true of a friend's replay.
"""

from lucie.language import later, say
from lucie.rules import Step


def no_play_wins(is_table: bool) -> str:
    if is_table:
        return say("No play wins this table.")
    return say("No play wins this deal.")


def lost_by_a_slip(is_table: bool, finished: bool, step: Step, move: int) -> str:
    """Following Hint from the start would have won."""
    if finished:
        of_deal = (
            later("Good play would have won this deal, but the slip at move {move} lost it."),
            later(
                "Good play would have won this deal, but the early redeal at move {move} lost it."
            ),
        )
        of_table = (
            later("Good play would have won this table, but the slip at move {move} lost it."),
            later(
                "Good play would have won this table, but the early redeal at move {move} lost it."
            ),
        )
    else:
        of_deal = (
            later("Good play wins this deal, but not after the slip at move {move}."),
            later("Good play wins this deal, but not after the early redeal at move {move}."),
        )
        of_table = (
            later("Good play wins this table, but not after the slip at move {move}."),
            later("Good play wins this table, but not after the early redeal at move {move}."),
        )
    by_slip, by_redeal = of_table if is_table else of_deal
    sentence = by_redeal if step.kind == "redeal" else by_slip
    return say(sentence, move=move)


def lost_a_chance(finished: bool, step: Step, move: int) -> str:
    """Following Hint would have lost from the start, but won from just before this move."""
    if finished:
        by_slip = later("A win was in reach: the slip at move {move} lost it.")
        by_redeal = later("A win was in reach: the early redeal at move {move} lost it.")
    else:
        by_slip = later("Good play had a win in reach, but not after the slip at move {move}.")
        by_redeal = later(
            "Good play had a win in reach, but not after the early redeal at move {move}."
        )
    sentence = by_redeal if step.kind == "redeal" else by_slip
    return say(sentence, move=move)


def no_one_slip(is_table: bool) -> str:
    if is_table:
        return say("Good play wins this table, though no single slip lost it.")
    return say("Good play wins this deal, though no single slip lost it.")


def lucky_choice(is_table: bool) -> str:
    if is_table:
        return say("Good play can win this table, but only by a lucky choice of where to redeal.")
    return say("Good play can win this deal, but only by a lucky choice of where to redeal.")


def lucky_guess(is_table: bool, finished: bool) -> str:
    if finished:
        if is_table:
            return say(
                "Good play loses this table too, so the cards are to blame. "
                "Only a lucky guess at a redeal would have won it."
            )
        return say(
            "Good play loses this deal too, so the cards are to blame. "
            "Only a lucky guess at a redeal would have won it."
        )
    if is_table:
        return say(
            "Even good play loses this table, so the cards are to blame. "
            "Only a lucky guess at a redeal wins it."
        )
    return say(
        "Even good play loses this deal, so the cards are to blame. "
        "Only a lucky guess at a redeal wins it."
    )
