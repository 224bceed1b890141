"""Trying a line: mark the table, play on, and come back. None of it counts as help."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from lucie._page.context import Context
from lucie._page.outcome import Note, Outcome
from lucie._page.protocol import Action, Notebook, NotebookEntry, Offer
from lucie._page.screens.parts.board import go_to
from lucie._page.screens.parts.rounds import has_a_move
from lucie._page.screens.screen import Actions
from lucie._page.view import names, next_cards, offer
from lucie._records.attempt import Attempt
from lucie._records.tries import Line, Tries, tries_of, writes_for
from lucie.coach.method.builds import kinds
from lucie.game import Game
from lucie.language import plural, say
from lucie.words import listed_with_and, together
from lucie.words.steps import short_step

NAMED_LINES = 3  # in a notice. The side panel has room for all of them.


@dataclass
class Trying:
    context: Context
    goes_back: bool = True  # to before the mark. In an exercise, every move before it was right.

    @property
    def tries(self) -> Tries | None:
        return tries_of(self.context.store, self.context.attempt)

    def actions(self) -> Actions:
        backs: Actions = {
            "last-choice": lambda _: self._go_back(last_choice(self.context.game)),
            "round-start": lambda _: self._go_back(self.context.game.round_starts[-1]),
            "seek": self._seek,
        }
        return {
            "try": self._try,
            "come-back": self._come_back,
            "take-up": self._take_up,
            "stop-trying": lambda _: self._with(None, self.context.attempt),
            **(backs if self.goes_back else {}),
        }

    def following(self, act: Callable[[Action], Outcome], action: Action) -> Outcome:
        """Act, and keep the mark in step with any move. A redeal or a win ends the trying."""
        outcome = act(action)
        tries, after = self.tries, outcome.game
        if not (tries and after and after.record.id == self.context.record.id) or outcome.writes:
            return outcome
        if after.record.won or after.game.position.round_index != tries.round:
            return replace(outcome, writes=writes_for(after.record.id, None))
        tries = tries._replace(mark=min(tries.mark, after.game.cursor))
        kept = self._with(tries, after)
        return replace(outcome, game=kept.game, writes=kept.writes)

    def buttons(self) -> dict[str, bool]:
        """One button is Try at the mark, and Come back once the player has set out from it."""
        tries, game = self.tries, self.context.game
        if tries and (game.cursor > tries.mark or self.context.note.answers == "try"):
            return {"come-back": game.cursor > tries.mark}
        return {"try": not self.context.record.won}

    def note(self, has_ended: bool) -> Note | None:
        """Where the trying stands. A line `has_ended` if it can bring no more cards home."""
        tries, game = self.tries, self.context.game
        if not tries:
            return None
        best, home = tries.best, game.position.sweep()[1].home
        if game.cursor == tries.mark:
            offers = [*self._best_offer(True), offer(say("Stop"), {"do": "stop-trying"})]
            if self.goes_back and tries.lines and game.cursor > game.round_starts[-1]:
                offers.insert(-1, offer(say("Further back"), {"do": "last-choice"}))
            return Note(self._tried(tries) or _is_marked(), offers)
        offers = self._best_offer(has_ended) if best and best.home > home else []
        if has_ended:
            text = plural(
                "This try ends with {n} card home.", "This try ends with {n} cards home.", home
            )
        else:
            text = say("Trying moves: {n} home so far.", n=home)
        if best and best.home > home:
            text = together(text, say("Your best try got {n}.", n=best.home))
        elif best and best.home < home:
            text = together(text, say("That is your best so far."))
        return Note(text, [*offers, offer(say("Keep this"), {"do": "stop-trying"})])

    def before_redeal(self) -> Note | None:
        """A redeal forgets the lines, so it is asked about if one of them got more cards home."""
        tries, home = self.tries, self.context.game.position.sweep()[1].home
        if not (tries and tries.best and tries.best.home > home):
            return None
        text = say("Your best try got {best} home, and this one {n}.", best=tries.best.home, n=home)
        anyway = offer(say("Redeal anyway"), {"do": "redeal-anyway"})
        return Note(text, [anyway, *self._best_offer(True)])

    def ways_back(self) -> list[Offer]:
        """For a player who did not mark the table in time."""
        if not self.goes_back:
            return []
        game = self.context.game
        start, choice = game.round_starts[-1], last_choice(game)
        offers = (
            [offer(say("Back to my last choice"), {"do": "last-choice"})] if choice > start else []
        )
        if game.cursor > start:
            offers.append(offer(say("Start of round"), {"do": "round-start"}))
        return offers

    def notebook(self) -> Notebook:
        """The moves of this round, with any that were undone, and the lines that were tried."""
        tries, game = self.tries, self.context.game
        start, moves = game.round_starts[-1], []
        for index, position in enumerate(game.positions[start:], start):
            if position.redeals != game.position.redeals:
                break
            name = say("Start") if index == start else short_step(game.moves[index][0])
            gain = position.home - game.positions[index - 1].home if index > start else 0
            action = Action(do="seek", index=index)
            moves.append(NotebookEntry(label=name, home=gain, action=action))
        lines = [
            NotebookEntry(label=name, home=line.home, action={"do": "take-up", "index": i})
            for i, (name, line) in enumerate(self._named(tries))
        ]
        mark = tries.mark - start if tries else None
        next_up = names(next_cards(game.position))
        return Notebook(next=next_up, moves=moves, now=game.cursor - start, mark=mark, lines=lines)

    def _try(self, action: Action) -> Outcome:
        context, game = self.context, self.context.game
        if context.record.won:
            return Outcome()
        if context.record.finished or not has_a_move(game.position):
            backs = self.ways_back()
            text = say("Go back, and try another line?") if backs else say("No card can move.")
            return Outcome(note=Note(text, backs, answers="try"))
        marked = marking(context, context.attempt, self.ways_back())
        return replace(marked, game=None)  # the table has not changed

    def _come_back(self, action: Action) -> Outcome:
        return self._go_back(tries.mark) if (tries := self.tries) else Outcome()

    def _go_back(self, cursor: int) -> Outcome:
        """The moves since then are remembered as a line, and the mark goes there too."""
        game = self.context.game
        if cursor >= game.cursor or self.context.record.won:
            return Outcome()
        tries = self.tries or Tries(game.position.round_index, cursor)
        tries = tries.remembering(game, cursor)._replace(mark=cursor)
        outcome = self._with(tries, go_to(self.context, game.at(cursor)))
        return replace(outcome, said=say("Back at the marked table."))

    def _take_up(self, action: Action) -> Outcome:
        context, tries = self.context, self.tries
        if not tries or action.get("index") not in range(len(tries.lines)):
            return Outcome()
        game = tries.lines[action["index"]].game(context.attempt)
        pairs = zip(game.moves, context.game.moves[: tries.mark + 1], strict=False)
        shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs)) - 1
        tries = tries.remembering(context.game, tries.mark)._replace(mark=shared)
        return self._with(tries, go_to(context, game))

    def _seek(self, action: Action) -> Outcome:
        """To another move of this round, as so many presses of Undo or Redo would."""
        game = self.context.game.at(action.get("index", 0))
        is_in_round = game.position.redeals == self.context.game.position.redeals
        is_elsewhere = game.cursor != self.context.game.cursor
        return Outcome(go_to(self.context, game)) if is_in_round and is_elsewhere else Outcome()

    def _with(self, tries: Tries | None, attempt: Attempt) -> Outcome:
        """A line that runs into a dead end does not end the game, unless the player keeps it."""
        if tries:
            attempt = attempt.amended(finished=False)
        return Outcome(attempt, writes=writes_for(attempt.record.id, tries))

    def _best_offer(self, primary: bool) -> list[Offer]:
        if not ((tries := self.tries) and tries.best):
            return []
        take_up = Action(do="take-up", index=tries.lines.index(tries.best))
        return [offer(say("My best try"), take_up, primary)]

    def _named(self, tries: Tries | None) -> Iterator[tuple[str, Line]]:
        """Each line goes by its first move from the mark as that is now."""
        if not tries:
            return
        for line in tries.lines:
            step = line.first_step(self.context.game.at(tries.mark))
            yield short_step(step) if step else say("Start"), line

    def _tried(self, tries: Tries) -> str:
        ranked = sorted(self._named(tries), key=lambda named: -named[1].home)[:NAMED_LINES]
        # Translators: a line that was tried, by its first move: "7♦→8♦ (19 home)".
        each = (say("{move} ({n} home)", move=name, n=line.home) for name, line in ranked)
        return say("You tried {lines}.", lines=listed_with_and(each)) if ranked else ""


def _is_marked() -> str:
    return say("Try some moves. Come back returns to this table.")


def marking(context: Context, attempt: Attempt, offers: Sequence[Offer] = ()) -> Outcome:
    """Put this game on the table, with the mark where it stands."""
    record, game = attempt
    tries = tries_of(context.store, attempt) or Tries(game.position.round_index, 0)
    writes = writes_for(record.id, tries._replace(mark=game.cursor))
    note = Note(_is_marked(), offers, answers="try")
    return Outcome(attempt.amended(finished=False), note=note, writes=writes)


def last_choice(game: Game) -> int:
    """The cursor before the last move that could have mattered, or else the start of the round.

    Sending a card home never matters, and nor does a free build, or the only move there was.
    """
    start = game.round_starts[-1]
    for cursor in reversed(range(start, game.cursor)):
        position, step = game.positions[cursor], game.moves[cursor + 1][0]
        others = [each for each in position.steps() if each != step and each.kind != "redeal"]
        if others and step.kind != "home" and kinds(position).get(step) != "free":
            return cursor
    return start
