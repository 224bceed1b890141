"""The screen for a game with a task. A wrong move is answered with its reason, and taken back."""

from dataclasses import replace
from functools import cached_property

from lucie._page import words
from lucie._page.outcome import Doing, Job, Note, Outcome, Rank
from lucie._page.protocol import Action, Frame, Offer, View
from lucie._page.screens.advice import SHOW_ME, answer, show_me, slip_note
from lucie._page.screens.result import end_of_the_path
from lucie._page.screens.table import Table
from lucie._page.view import deal_frames, leading, marks, offer, table
from lucie._records.attempt import Attempt
from lucie._records.fields import MOST_SLIPS
from lucie._records.record import Task
from lucie._records.resume import game_before_exercises, puzzle_before
from lucie._school import path
from lucie._school.chapters import chapter_of
from lucie._school.exercise import Desk, Exercise, fresh
from lucie._school.series import exercise_of
from lucie.cards import Card
from lucie.coach.hint.outlook import Goal
from lucie.coach.review.analysis import Reviewer
from lucie.coach.review.corrections import correction
from lucie.coach.review.reasons import reason
from lucie.coach.review.slips import Claim

AFTERWARDS = ("restart", "page", "dismiss")  # all that is left to do once it is done


class Exercising(Table):
    # The reason for the latest slip. In another try, it stays until its card has moved.
    warning: tuple[Note, Card] | None = None
    goal = ""  # in the coach's words, if the table comes from a slip

    @property
    def task(self) -> Task:
        assert self.record.task
        return self.record.task

    @cached_property
    def exercise(self) -> Exercise:
        return exercise_of(self.record, self.tab.store)

    @cached_property
    def way_on(self) -> Offer:
        """Once it is done."""
        lead = self.exercise.lead or path.lead_on(self.tab.store, chapter_of(self.record))
        return leading(lead, primary=True)

    @cached_property
    def ends_the_path(self) -> bool:
        return not self.exercise.lead and path.is_ended_by(self.tab.store, self.record)

    @property
    def address(self) -> str:
        return self.exercise.address

    @property
    def auto_play(self) -> bool:
        return super().auto_play if self.exercise.auto_play is None else self.exercise.auto_play

    @property
    def coach(self) -> Reviewer:
        """A goal in cards is never given up for a better redeal."""
        return self.tab.coach if self.exercise.sound_play else self.tab.par_coach

    def act(self, action: Action) -> Outcome:
        if self.record.finished and action["do"] not in AFTERWARDS:
            return Outcome()
        return super().act(action)

    def at(self, attempt: Attempt) -> "Exercising":
        screen = type(self)(self.tab, attempt)
        if self.goal and attempt.record.id == self.record.id:
            screen.warning, screen.goal = self.warning, self.goal
        return screen

    def on_show(self, action: Action) -> Outcome:
        """From the table as it is now, whatever slip is being spoken of."""
        return answer(show_me(self.attempt, self.coach, self.game.position))

    def on_restart(self, action: Action) -> Outcome:
        start = self.game.at(self.record.first_move)
        if self.record.finished:
            again = fresh(start.cut(), self.task._replace(skipped=False))
            frames = [] if start.cursor else deal_frames(start)
            return Outcome(self.at(again.amended(id=self.tab.new_id())), frames=frames)
        return Outcome(self.go_to(start)) if self.record.moved else Outcome()

    def study(self) -> Doing:
        """Judge each move that has been made, and see whether the goal is reached."""
        game, task = self.game, self.task
        yield self.looking_ahead()
        if self.record.finished:
            return Outcome()
        first = game.positions[task.first_move]
        par = (yield from self.coach.outlook(first)).par
        if par < task.goal and not self.exercise.sound_play:  # a link may ask for anything
            return Outcome(self.at(self.attempt.amended(task=task._replace(goal=par))))
        goal = None if self.exercise.sound_play else Goal(task.goal)
        for index in range(task.first_move + 1, game.cursor + 1):
            if claim := (yield from self.coach.claim(game, index, goal)):
                return (yield from self._take_back(index, claim))
        brief = None if self.goal else self.exercise.brief
        if brief and (briefing := (yield from brief(self.tab.store, self.tab.coach))):
            text, claim, mend = briefing
            self.warning = slip_note(text, first, claim, mend), claim.card
            self.goal = mend.goal
            yield Outcome(redraw=True)
        redealt = game.position.redeals < first.redeals
        is_done = game.position.home >= task.goal if task.goal else redealt
        return Outcome(self.at(self.attempt.amended(finished=True))) if is_done else Outcome()

    def standing_note(self) -> Note:
        """There is always a way on, and a way back to the game that the player came from."""
        exercise = self.exercise
        if self.record.finished:
            return Note(exercise.praise, [*self._way_back(), self.way_on], "praise")
        skip = [offer("Skip", {"do": "skip"})] if exercise.skip else []
        if self.warning and self._is_unused(*self.warning):
            note = self.warning[0]
            text, offers = words.together(note.text, self.goal), [*note.offers, *skip]
            return replace(note, text=text, offers=offers)
        if self.goal:
            return Note(self.goal, [SHOW_ME, *skip])
        offers = skip + self._way_back()
        is_fresh_puzzle = exercise.is_puzzle and not self.record.moved
        if is_fresh_puzzle and puzzle_before(self.tab.store, self.record):
            offers.insert(0, offer("Last solution", {"do": "previous"}))
        on_table = (card for card in exercise.lights if self.game.position.fan_of(card) is not None)
        return Note(exercise.says, offers, marks=marks("lit", on_table))

    def view(self) -> View:
        view, exercise, position = super().view(), self.exercise, self.game.position
        view["title"], view["back"] = exercise.title, view["back"] or {"do": "back"}
        view["subtitle"] = exercise.subtitle
        if exercise.is_puzzle and len(self.tab.store.same_cards(self.record)) > 1:
            view["subtitle"] = words.SEEN_BEFORE
        if self.ends_the_path:
            view["result"], view["notice"] = end_of_the_path(), None
        if exercise.points_at:
            view["marks"] += marks("knot", exercise.points_at(position))
        if exercise.auto_play is not None:
            view["buttons"].pop("auto", None)
        if not exercise.shows_score:
            view["progress"] = ""
        elif self.task.goal not in (0, 52):  # in sight, whatever the notice says
            view["progress"] = (
                f"{sum(map(len, view['table']['home']))} home · Goal {self.task.goal}"
            )
        if self.record.finished:
            view["targets"], view["taps"] = {}, {}
            view["buttons"] = {name: name == "restart" for name in view["buttons"]}
        return view

    def looking_ahead(self) -> Outcome:
        def doing(desk: Desk) -> Doing:
            if self.exercise.prepare:
                yield from self.exercise.prepare(desk)
            if chapter := chapter_of(self.record):
                yield from path.prepare(desk, chapter)
            return Outcome()

        return Outcome(jobs=[Job("look ahead", Rank.IDLE, doing(self.tab.desk))])

    def _way_back(self) -> list[Offer]:
        game = game_before_exercises(self.tab.store, self.tab.now)
        if game and (game.moved or game.by_link):
            return [
                offer("Back to the challenge" if game.rival else "Back to the game", {"do": "back"})
            ]
        return []

    def _is_unused(self, note: Note, card: Card) -> bool:
        assert note.reason
        then, now = note.reason.start, self.game.position
        return then.redeals == now.redeals and then.fan_of(card) == now.fan_of(card)

    def _take_back(self, index: int, claim: Claim) -> Doing:
        game, tab = self.game.at(index - 1).cut(), self.tab
        mend = yield from correction(self.coach, game.position, claim)
        attempt = self.attempt.moved(game, tab.stamp(), tab.now, tab.today)
        screen = self.at(attempt.amended(slips=(*(self.record.slips or ()), index)[:MOST_SLIPS]))
        note = slip_note(reason(claim), game.position, claim, mend)
        heading = screen.exercise.verdict or words.TAKEN_BACK
        screen.warning = replace(note, heading=heading), claim.card
        frames = [Frame(table=table(game.position), kind="back")]
        if claim.step.kind != "redeal":
            frames.insert(0, Frame(table=table(self.game.position), kind="build"))
        return Outcome(screen, frames=frames)
