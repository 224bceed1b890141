"""The screen that steps through a game: the player's own, or a friend's replay."""

from dataclasses import replace

from lucie._page import words
from lucie._page.exercises import set_exercise
from lucie._page.outcome import Doing, Note, Outcome
from lucie._page.protocol import Action, Review, View
from lucie._page.screens import advice
from lucie._page.screens.choose import screen_for
from lucie._page.screens.play import Play
from lucie._page.screens.result import LEARN_FROM_SLIPS
from lucie._page.screens.screen import Screen
from lucie._page.tab import Tab, tag_of
from lucie._page.view import move_frames, offer
from lucie._records.attempt import Attempt
from lucie._records.record import blank_record
from lucie._school.series import retries
from lucie.coach.method.pages import step_page
from lucie.coach.review import analysis as coach
from lucie.coach.words import count
from lucie.game import Game
from lucie.words.steps import numbered_instruction
from lucie.written.links import Link, write_steps

ROOM_FOR_MORE = 150  # characters, on the smallest phone


def review(tab: Tab, table: Attempt, game_id: str, index: int | None = None) -> Outcome:
    """A review shows better moves, so it is help with its deal."""
    attempt = table if game_id == table.record.id else tab.store.load(game_id)
    return Outcome(Reviewing(tab, table, attempt, index), helped=attempt.record)


def watch(tab: Tab, table: Attempt, game: Game, index: int | None = None) -> Outcome:
    """A replay is stored as a game that was never played, since having seen it is help."""
    replay_id = "replay" + tag_of(Link(game.rules, game.deal, write_steps(game.steps)).query)
    blank = blank_record(replay_id, game.rules, game.deal)
    replay = Attempt.of(blank._replace(practice=True, watched=True, left=True), game)
    record = tab.store.find(replay_id) or replay.record
    screen = Reviewing(tab, table, replay, index)
    return Outcome(screen, records=[record], helped=record, stops="search")


class Reviewing(Screen):
    def __init__(self, tab: Tab, table: Attempt, reviewed: Attempt, index: int | None) -> None:
        super().__init__(tab, table)
        self.reviewed = reviewed.record
        self.analysis = coach.Review(reviewed.played, tab.entry(reviewed.record).helped)
        self.last = self.analysis.game.cursor
        self.index = self.last if index is None else max(0, min(index, self.last))
        # It is to show the next slip, once one has been found. A replay opens at its end.
        self.wants_slip = index is None and not self.reviewed.watched

    @property
    def shown(self) -> Attempt:
        return Attempt(self.reviewed, self.analysis.game.at(self.index))

    @property
    def address(self) -> str:
        game = self.analysis.game
        if self.reviewed.watched:
            return Link(game.rules, game.deal, write_steps(game.steps)).query
        return screen_for(self.tab, self.attempt).address

    @property
    def slip(self) -> coach.Slip | None:
        """The next move, if it is one."""
        return next((slip for slip in self.analysis.slips if slip.move == self.index + 1), None)

    @property
    def is_looking(self) -> bool:
        return not (self.analysis.complete or self.stalled)

    def at(self, attempt: Attempt) -> Screen:
        self.attempt = attempt
        return self

    def on_seek(self, action: Action) -> Outcome:
        self.index, self.wants_slip = max(0, min(action.get("index", 0), self.last)), False
        return Outcome()

    def on_undo(self, action: Action) -> Outcome:
        return self.on_seek({"do": "seek", "index": self.index - 1})

    def on_redo(self, action: Action) -> Outcome:
        if self.index == self.last:
            return Outcome()
        self.on_seek({"do": "seek", "index": self.index + 1})
        game = self.shown.game
        said = words.announce(game.moves[self.index], game.position)
        return Outcome(frames=move_frames(game), said=said)

    def on_slip(self, action: Action) -> Outcome:
        self.wants_slip = True
        self._go_to_wanted_slip()
        return Outcome()

    def on_close(self, action: Action) -> Outcome:
        return Outcome(screen_for(self.tab, self.attempt))

    def on_try(self, action: Action) -> Outcome:
        """At a slip there is a goal. Elsewhere a game in play goes on; any other is practice."""
        tab, game = self.tab, self.shown.game
        if game.position.won:
            return Outcome()
        if self.slip:
            return set_exercise(tab, retries.after(self.reviewed.id, self.index))
        if self.reviewed.id != self.record.id or self.record.finished or self.record.task:
            tryout = blank_record(tab.new_id(), game.rules, game.deal)._replace(practice=True)
            return Outcome(Play(tab, Attempt.of(tryout, game.cut())))
        screen = Play(tab, self.attempt)
        return Outcome(
            screen if self.index == self.game.cursor else screen.go_to(self.game.at(self.index))
        )

    def study(self) -> Doing:
        """The verdict looks at every shuffle, so it waits until none is left to spoil."""
        analysis, found = self.analysis, 0
        for _ in analysis.look_at_moves(self.coach):
            yield None
            for slip in analysis.slips[found:]:
                yield from analysis.correction(self.coach, slip)
                self._go_to_wanted_slip()
                found += 1
                yield Outcome(redraw=True)
        yield from analysis.correct(self.coach)
        self._go_to_wanted_slip()
        if analysis.game.position.won or not analysis.game.position.redeals:
            yield Outcome(redraw=True)
            yield from analysis.give_verdict(self.tab.coach)
        return Outcome(redraw=True)

    def standing_note(self) -> Note:
        analysis, game = self.analysis, self.analysis.game
        if self.wants_slip and self.is_looking:
            return Note(words.LOOKING_FOR_SLIP)
        if (slip := self.slip) and (mend := analysis.corrections.get(slip.move)):
            text = words.together(slip.text, mend.text)
            if len(text) < ROOM_FOR_MORE:  # the move is drawn in any case
                text = words.together(text, words.move_now(mend.move_now))
            note = advice.slip_note(text, game.positions[self.index], slip.claim, mend)
            arrows = step_page("", mend.move_now).arrows
            return replace(note, hint=mend.move_now, arrows=arrows)
        for credit in analysis.credits:
            if credit.move == self.index + 1:
                return Note(credit.text, tone="praise")
        if self.index < self.last:
            move = game.moves[self.index + 1]
            step = next((step for step in move if step.kind == "redeal"), move[0])
            return Note(numbered_instruction(self.index + 1, step))
        found = words.LOOKING_FOR_SLIPS if self.is_looking else f"{self._slips_found()}."
        if analysis.verdict and (game.position.won or not analysis.slips):  # it says so itself
            found = ""
        summary = words.together(
            found, analysis.verdict or (analysis.takeaway if analysis.slips else "")
        )
        if not self.reviewed.watched:
            return Note(summary, [LEARN_FROM_SLIPS] if analysis.slips else [])
        first = offer("From the start", {"do": "seek", "index": 0})
        if analysis.slips:
            first = offer("Learn from its slips", {"do": "learn"})
        again = offer("Play this deal", {"do": "again"})
        return Note(words.together(words.REPLAY, summary), [first, again])

    def view(self) -> View:
        view, analysis, index = super().view(), self.analysis, self.index
        positions = analysis.game.positions[: self.last + 1]
        deal = f"Deal {view['deal']}" if view["deal"] else ""
        view["title"], view["back"] = (
            words.dotted(view["title"] or "Review", deal),
            view["back"] or {"do": "close"},
        )
        view["place"] = {"do": "review", "id": self.reviewed.id, "index": index}
        view["waiting"] = view["waiting"] or (self.wants_slip and self.is_looking)
        view["buttons"] = {
            "undo": index > 0,
            "redo": index < self.last,
            "slip": bool(analysis.slips) or self.is_looking,
            "try": not positions[index].won,
            "close": True,
        }
        view["review"] = Review(
            index=index,
            reachable=[*analysis.reachable, *(None for _ in positions[len(analysis.reachable) :])],
            slips=[slip.move - 1 for slip in analysis.slips],
            costs=[slip.cost for slip in analysis.slips],
            redeals=[
                i
                for i in range(1, self.last + 1)
                if positions[i].redeals < positions[i - 1].redeals
            ],
            credits=self._credits(),
            summary=words.LOOKING_FOR_SLIPS if self.is_looking else self._slips_found(),
        )
        if slip := self.slip:
            view["progress"] = f"Move {slip.move} · Slip {analysis.slips.index(slip) + 1}"
            if analysis.complete:
                view["progress"] += f" of {len(analysis.slips)}"
        return view

    def _go_to_wanted_slip(self) -> None:
        """After the last slip comes the first. A game with none opens at what it did best."""
        slips = [slip.move - 1 for slip in self.analysis.slips]
        if self.analysis.complete and not slips:
            slips = self._credits()
        ahead = [index for index in slips if index > self.index]
        if not ahead and (not self.is_looking or self.index == self.last):
            ahead = slips
        if self.wants_slip and ahead:
            self.index, self.wants_slip = ahead[0], False

    def _credits(self) -> list[int]:
        return [each.move - 1 for each in self.analysis.credits if each.kind != "par"]

    def _slips_found(self) -> str:
        if not self.analysis.complete:
            return "Too tangled to review"
        return count(len(self.analysis.slips), "slip") if self.analysis.slips else "No slips"


def on_review(tab: Tab, action: Action) -> Outcome:
    table = tab.screen.attempt
    return review(tab, table, action.get("id", table.record.id), action.get("index"))


ACTIONS = {"review": on_review}
