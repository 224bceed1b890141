"""The chapters of the path, in order, and what each one asks of the player.

Records name a chapter by its key, so a key is never changed.
"""

from dataclasses import dataclass

from lucie._records.record import Record
from lucie._school.drills import DRILLS
from lucie._school.material.chapter_deals import DEALS, FORMER_DEALS, rules_of
from lucie.coach.method.builds import RULES, Rule
from lucie.language import later


@dataclass(frozen=True)
class Chapter(Rule):
    """A piece of advice, with the steps that teach it.

    Only the steps named here are needed to finish the chapter. Its other drills, puzzles and
    deals are offered as extra practice.
    """

    lessons: tuple[str, ...]
    drills: tuple[str, ...] = ()
    needs_puzzle: bool = False
    needs_deal: bool = False


def _of_rule(key: str) -> tuple[str, str, str]:
    return key, RULES[key].english_name, RULES[key].english_sentence


CHAPTERS = {
    chapter.key: chapter
    for chapter in (
        Chapter(
            "game",
            later("How to play"),
            later("Build down in suit, and send each suit home from Ace to King."),
            lessons=("home", "building", "redeal"),
            needs_deal=True,
        ),
        Chapter(
            "look",
            later("Look for the next cards"),
            later("Find the next card of each suit, and work back from one of them."),
            lessons=("next", "once"),
            drills=("next-card",),
        ),
        Chapter(*_of_rule("lone"), lessons=("lone",), drills=("move-or-leave",)),
        Chapter(*_of_rule("free"), lessons=("free",), drills=("free-builds",), needs_deal=True),
        Chapter(
            *_of_rule("parent"), lessons=("first",), drills=("which-first",), needs_puzzle=True
        ),
        Chapter(
            "try",
            later("Try, and come back"),
            later("When no build is free, press Try. Play out each choice, and keep the best."),
            lessons=("try",),
        ),
        Chapter(*_of_rule("stuck"), lessons=("stuck",), drills=("safe-or-wait",)),
        Chapter(*_of_rule("fork"), lessons=("fork",), drills=("best-choice", "which-rule")),
        Chapter(
            "redeal",
            later("When to redeal"),
            later("Redeal when no more cards can go home, or when stopping short is better."),
            lessons=("stop",),
            drills=("any-more",),
        ),
        Chapter(
            "merci",
            later("Spend the merci"),
            later("Keep the merci until nothing else helps. Then try each card that could move."),
            lessons=("merci", "lowest", "lifts"),
            drills=("which-merci",),
        ),
    )
}
WITH_PUZZLES = (*RULES, "merci")

# The drill that a chapter's test asks. The chapter `try` is all play, and has no drill.
DRILL_OF = {"game": DRILLS["can-move"]} | {
    chapter.key: DRILLS[chapter.drills[0]] for chapter in CHAPTERS.values() if chapter.drills
}
OF_LESSON = {lesson: chapter for chapter in CHAPTERS.values() for lesson in chapter.lessons}
OF_DEAL = {
    deal: CHAPTERS[key]
    for listed in (DEALS, FORMER_DEALS)
    for key, deals in listed.items()
    for deal in deals
}


def untaught_in(record: Record) -> list[str]:
    """The keys of the chapters that come after a lesson's own. Empty for any other record."""
    chapter, keys = chapter_of(record), [*CHAPTERS]
    is_lesson = record.task and record.task.series == "lesson"
    return keys[keys.index(chapter.key) + 1 :] if chapter and is_lesson else []


def chapter_of(record: Record) -> Chapter | None:
    """The chapter that an exercise or a game belongs to, if any."""
    task = record.task
    if task is None:
        chapter = OF_DEAL.get(record.deal) if record.chosen and not record.day else None
        return chapter if chapter and record.rules == rules_of(chapter.key) else None
    if task.series == "lesson":
        return OF_LESSON.get(task.key)
    if task.series == "drill" and task.key in DRILLS:
        return CHAPTERS.get(DRILLS[task.key].chapter)
    return CHAPTERS.get(task.key)
