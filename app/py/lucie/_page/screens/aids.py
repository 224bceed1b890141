"""The aids: help that the player has asked to be given all the time."""

from dataclasses import replace
from itertools import pairwise

from lucie._page import words
from lucie._page.outcome import Doing, Note, Outcome
from lucie._page.protocol import Mark, Preferences
from lucie._page.screens import pager
from lucie._page.screens.advice import BACK_TO_SLIP, is_lost, round_starts, slip_note
from lucie._page.screens.screen import Screen
from lucie._page.screens.table import UNDO
from lucie._page.view import marks
from lucie.cards import Card
from lucie.coach.hint.outlook import Outlook, knots
from lucie.coach.hint.safety import free_build, safe_builds
from lucie.coach.review.corrections import correction
from lucie.coach.review.reasons import explain
from lucie.game import Game, Start
from lucie.rules import Rules

AIDS = ("showPar", "showChance", "showKnots", "catchSlips", "showSafe", "autoFree")


def any_on(settings: Preferences) -> bool:
    return any(map(settings.get, AIDS))


def with_free_builds(game: Game, settings: Preferences) -> Game:
    """They join the last move, so that one Undo takes all of it back."""
    while settings.get("autoFree") and not game.position.sweep()[0]:
        if not (step := free_build(game.position)):
            break
        game = game.play(step, settings["autoPlay"]).joined()
    return game


def opening(rules: Rules, start: Start, settings: Preferences) -> Game:
    """The deal, after whatever is played without asking. That never wins a table unseen."""
    dealt = Game.start(rules, start, settings["autoPlay"])
    steps = with_free_builds(Game.replay(rules, start, [(), *dealt.moves]), settings).steps
    played = Game.replay(rules, start, [tuple(steps)])
    return Game.start(rules, start, auto_play=False) if played.position.won else played


class Aids:
    """What they have found out about one table."""

    def __init__(self, screen: Screen) -> None:
        self.screen, self.tab = screen, screen.tab
        self.slip: Note | None = None  # if the last move was one
        self.safe: list[Card] = []
        self.rounds: list[Outlook] = []  # as each was dealt
        self.now: Outlook | None = None

    def study(self) -> Doing:
        settings, coach, game = self.tab.settings, self.tab.coach, self.screen.game
        catches = settings["catchSlips"] and game.cursor and not game.can_redo
        if catches and (claim := (yield from coach.claim(game, game.cursor))):
            before = game.undo().position
            note = slip_note(
                explain(claim), before, claim, (yield from correction(coach, before, claim))
            )
            marked = [] if claim.step.kind == "redeal" else note.marks
            self.slip = replace(note, offers=[UNDO, pager.WHY], marks=marked)
        if settings.get("showSafe"):
            self.safe = [step.card for step in (yield from safe_builds(game.position, coach))]
        if settings["showPar"] or settings["showChance"]:
            for start in round_starts(game):
                self.rounds.append((yield from coach.outlook(start)))
            self.now = yield from coach.outlook(game.position)
        return Outcome(redraw=any_on(settings))

    def added_to(self, note: Note | None) -> Note | None:
        """No aid hides what the game itself has to say."""
        text = note.text if note else ""
        if self.slip:
            return replace(self.slip, text=words.together(self.slip.text, text))
        if self.tab.settings["showPar"] and self.now and is_lost(self.rounds[-1], self.now):
            return Note(words.together(words.PAR_LOST, text), [BACK_TO_SLIP])
        return note

    def marks(self) -> list[Mark]:
        knotted = knots(self.screen.game.position) if self.tab.settings["showKnots"] else []
        return marks("knot", knotted) + marks("safe", self.safe)

    def line(self) -> str | None:
        """None while it is being worked out."""
        shows_par, shows_chance = self.tab.settings["showPar"], self.tab.settings["showChance"]
        if not (shows_par or shows_chance) or self.screen.attempt.ended:
            return ""
        if self.now is None:
            return "Unknown" if self.screen.stalled else None
        par, chance = self._par(self.now), self._chance(self.now)
        return words.dotted(par if shows_par else "", chance if shows_chance else "")

    def _par(self, now: Outlook) -> str:
        par = self.rounds[-1].par
        if now.par < par:
            return f"Par {par}, best now {now.par}"
        return (
            f"Par {par}, made"
            if self.screen.game.position.home == par
            else f"Par {par}, within reach"
        )

    def _chance(self, now: Outlook) -> str:
        if now.best.chance in (0, 1):
            return "Can be won" if now.best.chance else "Cannot be won"
        if not self.tab.entry(self.screen.record).chosen:
            return f"Win chance {now.best.chance:.0%}"
        # A chance would seem to deny the promise of a win.
        positions = self.screen.game.positions[: self.screen.game.cursor + 1]
        ends = [
            end.sweep()[1].home for end, after in pairwise(positions) if after.redeals < end.redeals
        ]
        return (
            "On course" if [*ends, now.par] == [each.par for each in self.rounds] else "Off course"
        )
