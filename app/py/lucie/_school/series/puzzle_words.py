"""What is said of any puzzle: what it asks before it is played, and its theme once it is solved."""

from contextlib import suppress
from functools import lru_cache

from lucie._records import misses
from lucie._records.record import Record, Task
from lucie._school.material.puzzle_themes import THEMES, StopOrDig, overrules_rule_3, stop_or_dig
from lucie.coach.hint.better_redeal import why_better
from lucie.game import first_position
from lucie.language import later, plural, say
from lucie.rules import Position
from lucie.solver import Unknown
from lucie.words import together
from lucie.words.numbers import percent
from lucie.work import finish

_MORALS = {
    "lone": later("The idea: leave a lone card where it is."),
    "free": later("The idea: make the free builds first."),
    "parent": later("The idea: move a card before you cover it."),
    "stuck": later("The idea: cover a card that is stuck anyway."),
    "fork": later("The idea: at a fork, try each choice."),
    "deep": later("The idea: a deep fork, where one look at each choice is not enough."),
    "merci": later("The idea: give the merci to the right card."),
    "place": later("The idea: give an empty place to the right King, at the right time."),
}


def asks(record: Record, task: Task) -> str:
    """The goal, and any rule that differs from those of a plain last round."""
    rules, theme = record.rules, misses.theme(task)
    if theme == "stop":
        return say("One redeal is left. Dig for more cards, or stop now? Redeal when it is best.")
    may_overrule = theme in ("fork", "deep") and _overrules(_table(record), task.goal)
    return together(
        # Translators: {goal} is a number of cards.
        say("Clear the table.") if task.goal == 52 else say("Get {goal} home.", goal=task.goal),
        say("This is The Fan: a King may take an empty place.") if rules.kings_fill else "",
        say("You have the merci: two taps lift one buried card.") if rules.merci else "",
        say("You may have to cover a card that can move.") if may_overrule else "",
    )


def solved(record: Record) -> str:
    if record.slips:
        return plural("Solved after {n} slip.", "Solved after {n} slips.", len(record.slips))
    return say("Solved.")


def theme_name(task: Task) -> str:
    return THEMES[theme].name if (theme := misses.theme(task)) in THEMES else ""


def moral(record: Record, task: Task) -> str:
    """The idea of a solved puzzle. For "stop or dig", it is why the answer is right."""
    theme = misses.theme(task)
    if theme == "stop" and (answers := _answers(_table(record))):
        right, wrong = answers.right, answers.wrong
        if answers.stops:
            # Translators: the chances of winning the game, after each of the two answers.
            sentence = later("Stopping wins {more}, digging {less}.")
        else:
            # Translators: the chances of winning the game, after each of the two answers.
            sentence = later("Digging wins {more}, stopping {less}.")
        odds = say(sentence, more=percent(right.chance), less=percent(wrong.chance))
        return together(odds, why_better(right.heights, wrong.heights))
    return say(_MORALS[theme]) if theme in _MORALS else ""


def _table(record: Record) -> Position:
    return first_position(record.rules, record.start).sweep()[1]


@lru_cache(maxsize=4)
def _overrules(table: Position, goal: int) -> bool:
    return finish(overrules_rule_3(table, goal))


@lru_cache(maxsize=4)
def _answers(table: Position) -> StopOrDig | None:
    with suppress(Unknown):
        return finish(stop_or_dig(table))
    return None
