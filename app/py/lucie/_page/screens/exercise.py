"""The screen for a game with a task. A wrong move is answered with its reason, and taken back.

While the player is trying a line, no move is judged. A line that they keep is judged then.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from lucie._page import exercises
from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome
from lucie._page.protocol import Action, Frame, Offer, View
from lucie._page.screens.parts import drawing, pager
from lucie._page.screens.parts.assignment import Assignment
from lucie._page.screens.parts.board import Board, go_to
from lucie._page.screens.parts.guided_trying import guided_note
from lucie._page.screens.parts.helper import Helper, show_me_offer, slip_note
from lucie._page.screens.parts.next_cards import NextCards
from lucie._page.screens.parts.prompts import Prompts
from lucie._page.screens.parts.trying import Trying
from lucie._page.screens.screen import Actions
from lucie._page.view import deal_frames, marks, offer, table
from lucie._records.attempt import Attempt
from lucie._records.fields import MOST_SLIPS
from lucie._records.resume import game_before_exercises, puzzle_before
from lucie._records.tries import writes_for
from lucie._school.chapters import chapter_of, untaught_in
from lucie._school.exercise import fresh
from lucie.cards import Card
from lucie.coach.hint.better_redeal import why_better
from lucie.coach.hint.outlook import can_gain, worth_it
from lucie.coach.review.corrections import correction
from lucie.coach.review.reasons import reason
from lucie.coach.review.slips import Claim, outlook_after
from lucie.language import say
from lucie.words import together
from lucie.work import Work


class ExerciseScreen:
    def __init__(self, context: Context) -> None:
        self.context, self.assignment = context, Assignment(context)
        exercise = self.assignment.exercise
        self.board = Board(context, exercise.auto_play)
        self.next_cards, self.prompts = NextCards(context), Prompts(context, exercise.prompts)
        self.helper = Helper(context, aims_at_par=not exercise.sound_play, nudges_first=True)
        self.trying = Trying(context, goes_back=False)
        self.line_has_ended = False  # the line that is being tried can bring no more cards home
        self.goal = ""  # in the coach's words, if the table comes from a slip in a game
        self.answer: Note | None = None  # what was wrong there, kept until it is asked for
        # The reason for the latest slip, and the card that it turns on.
        self.warning: tuple[Note, Card] | None = None
        self.taken_back = False  # that slip was the last thing to happen

    @property
    def shown(self) -> Attempt:
        return self.context.attempt

    def actions(self) -> Actions:
        always = pager.actions(self.context, self._saying)
        always |= {"restart": self._restart, "skip": self.assignment.skip}
        if self.context.record.finished:
            return always
        show: Actions = {"show": lambda _: self.helper.show_me(Note())}  # from the table as it is
        show["tell"] = lambda _: Outcome(note=self.answer, helped=self.context.record)
        moves = {verb: partial(self._after_try, act) for verb, act in self.board.actions().items()}
        actions = always | show | self.next_cards.actions() | self.helper.actions() | moves
        return {
            verb: partial(self.prompts.following, partial(self.trying.following, act))
            for verb, act in (actions | self.trying.actions()).items()
        }

    def study(self) -> Doing:
        """A warning goes with the next move. In another try, it stays until its card has moved."""
        self.assignment = Assignment(self.context)
        if self.warning and self.taken_back:
            heading = self.assignment.exercise.verdict or say("Taken back.")
            self.warning = replace(self.warning[0], heading=heading), self.warning[1]
        elif not self.goal:
            self.warning = None
        self.taken_back = self.line_has_ended = False
        return self._judge()

    def view(self) -> View:
        controls = self.board.controls()
        if self.context.record.finished:
            buttons = {name: name == "restart" for name in controls["buttons"]}
            controls = {"targets": {}, "taps": [], "buttons": buttons, "running": False}
        else:
            controls["buttons"] |= self.trying.buttons()
        if self._waits_for_try:
            controls["taps"] = []
        return self.assignment.view(self._saying(), controls, self.next_cards.marks())

    @property
    def _waits_for_try(self) -> bool:
        """A lesson on trying lets nothing move until Try is pressed, except what Hint shows."""
        context, exercise = self.context, self.assignment.exercise
        is_at_start = exercise.try_first is not None and not context.game.cursor
        return is_at_start and not (self.trying.tries or context.note.hint)

    def _after_try(self, act: Callable[[Action], Outcome], action: Action) -> Outcome:
        outcome = act(action)
        if outcome.game and self._waits_for_try:
            return Outcome(
                note=Note(say("Press Try first, so that you can come back to this table."))
            )
        return outcome

    def _judge_a_try(self) -> Doing:
        """A line that reaches the goal has no wrong move in it, so it finishes the exercise."""
        record, game = self.context.attempt
        if 0 < self.assignment.task.goal <= game.position.home:
            done = self.context.attempt.amended(finished=True)
            return Outcome(done, writes=writes_for(record.id, None))
        self.line_has_ended = not (yield from can_gain(game.position))
        return Outcome(redraw=self.line_has_ended)

    def _judge(self) -> Doing:
        """Judge each move that has been made, and see whether the goal is reached."""
        context, coach, game = self.context, self.helper.coach, self.context.game
        task, exercise = self.assignment.task, self.assignment.exercise
        yield self.assignment.looking_ahead()
        if context.record.finished:
            return Outcome()
        if self.trying.tries:
            return (yield from self._judge_a_try())
        first = game.positions[task.first_move]
        par = (yield from coach.outlook(first)).par
        if par < task.goal and not exercise.sound_play:  # a link may ask for anything
            return Outcome(context.attempt.amended(task=task._replace(goal=par)))
        goal = None if exercise.sound_play else task.goal
        for index in range(task.first_move + 1, game.cursor + 1):
            if claim := (yield from coach.claim(game, index, goal)):
                return (yield from self._take_back(index, claim))
            must_stop = exercise.sound_play and not task.slip
            if must_stop and (why := (yield from self._past_the_stop(index))):
                return self._back_to_the_stop(index, why)
        brief = None if self.goal else exercise.brief
        if brief and (briefing := (yield from brief(context.store, context.coach))):
            text, claim, mend = briefing
            self.answer, self.goal = slip_note(text, first, claim, mend), mend.goal
            yield Outcome(redraw=True)
        redealt = game.position.redeals < first.redeals
        # A retry is about one round, so it also ends with a redeal that is no slip.
        is_done = 0 < task.goal <= game.position.home or (redealt and (task.slip or not task.goal))
        return Outcome(context.attempt.amended(finished=True)) if is_done else Outcome()

    def _past_the_stop(self, index: int) -> Work[str]:
        """If a move plays past the best place to redeal, why that place is better."""
        coach, game = self.helper.coach, self.context.game
        position, step = game.positions[index - 1], game.moves[index][0]
        before = yield from coach.outlook(position)
        if not before.stops_short or step.kind != "build":
            return ""
        after = yield from outlook_after(coach, position, step)
        is_past = worth_it(before.aim.chance - after.best.chance)
        return why_better(before.aim.heights, after.best.heights) if is_past else ""

    def _back_to_the_stop(self, index: int, why: str) -> Outcome:
        """In a game this would be no slip. In a puzzle about stopping, it is the wrong answer."""
        context = self.context
        back = context.moved(context.attempt, context.game.at(index - 1).cut())
        if self.assignment.exercise.is_puzzle:
            back = back.amended(slips=(*(context.record.slips or ()), index)[:MOST_SLIPS])
        note = Note(together(say("Better to redeal now."), why))
        return Outcome(back, note=note, frames=self._frames_back(index))

    def _frames_back(self, index: int) -> list[Frame]:
        """Shows the move being made and then taken back. A redeal is never shown."""
        before, now = self.context.game.positions[index - 1], self.context.game.position
        made = [Frame(table=table(now), kind="build")] if now.redeals == before.redeals else []
        return [*made, Frame(table=table(before), kind="back")]

    def _take_back(self, index: int, claim: Claim) -> Doing:
        context, game = self.context, self.context.game.at(index - 1).cut()
        mend = yield from correction(self.helper.coach, game.position, claim)
        mend = mend.for_a_pupil(untaught_in(context.record))
        note = slip_note(reason(claim), game.position, claim, mend)
        self.warning, self.taken_back = (note, claim.card), True
        frames = self._frames_back(index)
        slips = (*(context.record.slips or ()), index)[:MOST_SLIPS]
        return Outcome(context.moved(context.attempt, game).amended(slips=slips), frames=frames)

    def _restart(self, action: Action) -> Outcome:
        record, game = self.context.attempt
        start = game.at(record.first_move)
        if record.finished:
            again = fresh(start.cut(), self.assignment.task._replace(skipped=False))
            frames = [] if start.cursor else deal_frames(start)
            return Outcome(again.amended(id=self.context.new_id()), frames=frames)
        return Outcome(go_to(self.context, start)) if record.moved else Outcome()

    def _saying(self) -> Note:
        first = self.assignment.exercise.try_first
        if first and (note := guided_note(self.trying, self.line_has_ended, first)):
            return note
        return drawing.saying(self.context, self._standing_note)

    def _standing_note(self) -> Note:
        """There is always a way on, and a way back to the game that the player came from."""
        exercise, (record, game) = self.assignment.exercise, self.context.attempt
        if record.finished and (onward := self._back_to_the_fan()):
            return Note(exercise.praise, onward, "praise")
        if record.finished:
            return Note(exercise.praise, [*self._way_back(), self.assignment.way_on], "praise")
        if trying := self._trying_note():
            return trying
        skip = [offer(say("Skip"), {"do": "skip"})] if exercise.skip else []
        if self.warning and self._still_holds(*self.warning):
            note = self.warning[0]
            return replace(note, text=together(note.text, self.goal), offers=[*note.offers, *skip])
        if self.goal:
            tell = offer(say("What went wrong?"), {"do": "tell"})
            is_at_slip = game.cursor == record.first_move
            return Note(self.goal, [tell if is_at_slip else show_me_offer(), *skip])
        offers = skip + self._way_back()
        if exercise.is_puzzle and not record.moved and puzzle_before(self.context.store, record):
            offers.insert(0, offer(say("Last solution"), {"do": "previous"}))
        if prompt := self.prompts.note():
            return replace(prompt, offers=offers)
        on_table = (card for card in exercise.lights if game.position.fan_of(card) is not None)
        note = Note(exercise.says, offers, marks=marks("lit", on_table), caption=exercise.caption)
        waits = list(zip(exercise.loop[::2], exercise.loop[1::2], strict=True))
        return replace(note, arrows=waits, waits=waits, numbered=exercise.loop)

    def _trying_note(self) -> Note | None:
        """A line that has fallen short of the goal is not offered for keeping."""
        note, goal = self.trying.note(self.line_has_ended), self.assignment.task.goal
        if not note or self.context.game.position.redeals or not goal:
            return note
        if self.line_has_ended:
            return Note(together(note.text, say("Press Come back, and try another choice.")))
        stops = [each for each in note.offers if each["action"]["do"] == "stop-trying"]
        return replace(note, offers=[] if self.assignment.exercise.try_first else stops)

    def _back_to_the_fan(self) -> list[Offer]:
        """The lesson on The Fan leads back to the game of The Fan that offered it."""
        context = self.context
        game = game_before_exercises(context.store, context.now)
        is_lesson = self.assignment.task.series == "lesson" and context.record.rules.kings_fill
        if not (is_lesson and game and game.rules.kings_fill and not game.finished):
            return []
        return [offer(say("Play The Fan"), {"do": "back"}, primary=True)]

    def _way_back(self) -> list[Offer]:
        """To the table that the player came from, unless "Back to your game" is in view."""
        if challenge := exercises.back_to_challenge(self.context):
            return challenge
        game = game_before_exercises(self.context.store, self.context.now)
        if self.context.way_to_your_game or not (game and (game.moved or game.by_link)):
            return []
        if game.finished and chapter_of(game):  # it was only an earlier step of the path
            return []
        return [offer(say("Back to the game"), {"do": "back"})]

    def _still_holds(self, note: Note, card: Card) -> bool:
        assert note.reason
        then, now = note.reason.start, self.context.game.position
        return then.redeals == now.redeals and then.fan_of(card) == now.fan_of(card)
