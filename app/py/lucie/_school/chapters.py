"""The chapters of the path. Records name one by its key, so a key is never changed."""

from typing import NamedTuple

from lucie._records.record import Record
from lucie._school.drills import DRILLS
from lucie._school.material.chapter_deals import DEALS
from lucie.coach.method.builds import RULES
from lucie.rules import rules_for


class Chapter(NamedTuple):
    key: str
    name: str
    sentence: str
    lessons: tuple[str, ...]


def _of_rule(key: str, *lessons: str) -> Chapter:
    return Chapter(key, RULES[key].name, RULES[key].sentence, lessons)


CHAPTERS = {
    chapter.key: chapter
    for chapter in (
        Chapter(
            "game",
            "How to play",
            "Build down in suit, and send each suit home from Ace to King.",
            ("home", "building", "once"),
        ),
        _of_rule("lone", "lone"),
        _of_rule("free", "free"),
        _of_rule("parent", "first", "knots"),
        _of_rule("stuck", "stuck"),
        _of_rule("fork", "fork"),
        Chapter(
            "redeal",
            "Redeals and the merci",
            "Redeal only when the round is spent, or when stopping short is better.",
            ("redeal", "stop", "merci"),
        ),
    )
}

DRILL_OF = {drill.rule: drill for drill in DRILLS.values()}
OF_LESSON = {lesson: chapter for chapter in CHAPTERS.values() for lesson in chapter.lessons}
OF_DEAL = {deal: CHAPTERS[key] for key, deals in DEALS.items() for deal in deals}


def chapter_of(record: Record) -> Chapter | None:
    """The one that an exercise or a game belongs to, if any."""
    task = record.task
    if task is None:
        is_set = record.chosen and not record.day and record.rules == rules_for()
        return OF_DEAL.get(record.deal) if is_set else None
    if task.series == "lesson":
        return OF_LESSON.get(task.key)
    if task.series == "drill" and task.key in DRILLS:
        return CHAPTERS[DRILLS[task.key].rule]
    return CHAPTERS.get(task.key)
