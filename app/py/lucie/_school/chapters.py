"""The chapters of the path. Records name one by its key, so a key is never changed."""

from typing import NamedTuple

from lucie._records.record import Record
from lucie._school.drills import DRILLS
from lucie._school.material.chapter_deals import DEALS
from lucie.coach.method.builds import RULES
from lucie.language import later, say
from lucie.rules import rules_for


class Chapter(NamedTuple):
    key: str
    english_name: str
    english_sentence: str
    drill: str  # the key of the drill that must be passed. Any other drill here is extra practice.
    lessons: tuple[str, ...]

    @property
    def name(self) -> str:
        return say(self.english_name)

    @property
    def sentence(self) -> str:
        return say(self.english_sentence)


def _of_rule(key: str, drill: str, lessons: tuple[str, ...]) -> Chapter:
    return Chapter(key, RULES[key].english_name, RULES[key].english_sentence, drill, lessons)


CHAPTERS = {
    chapter.key: chapter
    for chapter in (
        Chapter(
            "game",
            later("How to play"),
            later("Build down in suit, and send each suit home from Ace to King."),
            "can-move",
            ("home", "building", "once"),
        ),
        _of_rule("lone", "move-or-leave", ("lone",)),
        _of_rule("free", "free-builds", ("free",)),
        _of_rule("parent", "which-first", ("first", "knots")),
        _of_rule("stuck", "safe-or-wait", ("stuck",)),
        _of_rule("fork", "best-choice", ("fork",)),
        Chapter(
            "redeal",
            later("Redeals and the merci"),
            later("Redeal when no more cards can go home, or when stopping short is better."),
            "any-more",
            ("redeal", "stop", "merci"),
        ),
    )
}

DRILL_OF = {chapter.key: DRILLS[chapter.drill] for chapter in CHAPTERS.values()}
OF_LESSON = {lesson: chapter for chapter in CHAPTERS.values() for lesson in chapter.lessons}
OF_DEAL = {deal: CHAPTERS[key] for key, deals in DEALS.items() for deal in deals}


def chapter_of(record: Record) -> Chapter | None:
    """The chapter that an exercise or a game belongs to, if any."""
    task = record.task
    if task is None:
        is_set = record.chosen and not record.day and record.rules == rules_for()
        return OF_DEAL.get(record.deal) if is_set else None
    if task.series == "lesson":
        return OF_LESSON.get(task.key)
    if task.series == "drill" and task.key in DRILLS:
        return CHAPTERS.get(DRILLS[task.key].chapter)
    return CHAPTERS.get(task.key)
