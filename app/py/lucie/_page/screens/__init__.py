"""The four screens that can be on the table: a game, an exercise, a question and a review.

They are siblings, put together from the shared pieces in `parts/`. Start with `screen.py`, which
says what the door asks of a screen, and then `play.py`.
"""

from lucie._page.context import Context
from lucie._page.screens.exercise import ExerciseScreen
from lucie._page.screens.play import PlayScreen
from lucie._page.screens.question import QuestionScreen
from lucie._page.screens.screen import Screen
from lucie._school.series import exercise_of

__all__ = ["Screen", "screen_for"]


def screen_for(context: Context) -> Screen:
    """The screen on which the tab's game is played."""
    if not context.record.task:
        return PlayScreen(context)
    is_question = exercise_of(context.record, context.store).ask
    return QuestionScreen(context) if is_question else ExerciseScreen(context)
