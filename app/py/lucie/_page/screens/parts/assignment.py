"""What exercises and questions share: what the school says of a table, and where it leads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from lucie._page import exercises, jobs, today
from lucie._page.context import Context
from lucie._page.outcome import Job, Note, Outcome, Rank, Slot
from lucie._page.protocol import Action, Controls, Mark, Offer, View
from lucie._page.screens.parts import drawing
from lucie._page.screens.parts.result import end_of_the_path
from lucie._page.view import leading
from lucie._school import path
from lucie._school.chapters import chapter_of
from lucie._school.exercise import Lead
from lucie._school.series import exercise_of
from lucie.language import say
from lucie.words import dotted


class Assignment:
    """The task of the game on the table, as it stands after the latest move."""

    def __init__(self, context: Context) -> None:
        assert context.record.task
        self.context, self.task = context, context.record.task
        self.exercise = exercise_of(context.record, context.store)

    @cached_property
    def onward(self) -> today.Onward | None:
        return today.onward(self.context)

    @cached_property
    def lead(self) -> Lead | None:
        """Where the series leads from here. With None, the path leads on."""
        ends_a_step = path.is_step_ended_by(self.context.store, self.context.record)
        return None if ends_a_step else self.exercise.lead

    @cached_property
    def way_on(self) -> Offer:
        """The button that leads on, once the task is done."""
        if self.onward:
            return self.onward.button
        store, chapter = self.context.store, chapter_of(self.context.record)
        return leading(self.lead or path.lead_on(store, chapter), primary=True)

    @cached_property
    def ends_the_path(self) -> bool:
        return not self.lead and path.is_ended_by(self.context.store, self.context.record)

    def skip(self, action: Action) -> Outcome:
        record = self.context.record
        if not self.exercise.skip:
            return Outcome()
        skipped = record._replace(task=self.task._replace(skipped=not record.finished))
        search = exercises.set_exercise(self.context, self.exercise.skip)
        return Outcome(records=[skipped], jobs=search.jobs)

    def looking_ahead(self) -> Outcome:
        """Find the next table in idle time, so that it is ready when the player is."""
        desk, prepare = self.context.desk, self.exercise.prepare
        works = [prepare(desk)] if prepare else []
        if chapter := chapter_of(self.context.record):
            works.append(path.prepare(desk, chapter))
        return Outcome(jobs=[Job(jobs.silently(*works), Rank.IDLE, Slot.LOOK_AHEAD)])

    def view(
        self, saying: Note, controls: Controls, lit: Sequence[Mark] = (), shows_kin: bool = True
    ) -> View:
        context, exercise, subtitle = self.context, self.exercise, self.exercise.subtitle
        if exercise.is_puzzle and len(context.store.same_cards(context.record)) > 1:
            subtitle = say("Seen before: no score")
        if self.onward:
            subtitle = self.onward.progress
            if not context.note.speaks:
                saying = replace(saying, caption=self.onward.streak or saying.caption)
        message = drawing.message(context, saying, lit, back={"do": "back"})
        if self.ends_the_path:  # the sheet says it all
            message["notice"] = None
        return {
            **drawing.heading(context, exercise.address, exercise.title, subtitle),
            **drawing.cards(context, shows_kin),
            **message,
            **controls,
            "progress": self._progress() if exercise.shows_score else "",
            "aids": "",
            "notebook": None,
            "result": end_of_the_path() if self.ends_the_path else None,
            "review": None,
        }

    def _progress(self) -> str:
        """A goal in cards stays in sight, whatever the notice says."""
        if self.task.goal in (0, 52):
            return drawing.progress(self.context)
        home = drawing.position_shown(self.context).home
        return dotted(say("{n} home", n=home), say("Goal {n}", n=self.task.goal))
