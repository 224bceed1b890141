"""What is said of each grade of winnable deal: gentle, fair and hard."""

from typing import NamedTuple

from lucie.language import later, say


class GradeWords(NamedTuple):
    name: str
    deal: str
    needs: str
    promise: str
    looking: str


GRADE_WORDS = {
    "gentle": GradeWords(
        later("Gentle"),
        later("Gentle deal"),
        later("Forgives slips"),
        later("A gentle deal that can be won"),
        later("Looking for a gentle deal…"),
    ),
    "fair": GradeWords(
        later("Fair"),
        later("Fair deal"),
        later("Needs care"),
        later("A fair deal that can be won"),
        later("Looking for a fair deal…"),
    ),
    "hard": GradeWords(
        later("Hard"),
        later("Hard deal"),
        later("Needs a plan"),
        later("A hard deal that can be won"),
        later("Looking for a hard deal…"),
    ),
}


def grade_name(grade: str) -> str:
    return say(GRADE_WORDS[grade].name) if grade else ""


def deal_name(grade: str) -> str:
    return say(GRADE_WORDS[grade].deal) if grade else say("Winnable deal")


def looking_for(grade: str) -> str:
    return say(GRADE_WORDS[grade].looking) if grade else say("Looking for a winnable deal…")


def too_rare(grade: str) -> str:
    """For a player who asked for a Gentle or Hard deal, and was dealt a Fair one."""
    if grade == "gentle":
        return say("Gentle deals are too rare by these rules, so this is a fair one.")
    return say("Hard deals are too rare by these rules, so this is a fair one.")
