"""Which screen a game is shown on."""

from lucie._page.screens.exercise import Exercising
from lucie._page.screens.play import Play
from lucie._page.screens.question import Asking
from lucie._page.screens.screen import Screen
from lucie._page.tab import Tab
from lucie._records.attempt import Attempt
from lucie._school.series import exercise_of


def screen_for(tab: Tab, attempt: Attempt) -> Screen:
    if not attempt.record.task:
        return Play(tab, attempt)
    is_question = exercise_of(attempt.record, tab.store).ask
    return Asking(tab, attempt) if is_question else Exercising(tab, attempt)
