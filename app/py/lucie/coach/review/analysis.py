"""One analysis of a game: its slips, each round against par, and a verdict."""

from typing import NamedTuple

from lucie.coach.hint.coach import Coach
from lucie.coach.hint.outlook import WORTH_IT, Goal, can_gain
from lucie.coach.method.builds import RULES
from lucie.coach.review import verdicts
from lucie.coach.review.corrections import Correction, correction, takeaway
from lucie.coach.review.credits import Credit, credit
from lucie.coach.review.hindsight import hint_wins, most_home, par_can_win
from lucie.coach.review.reasons import explain
from lucie.coach.review.slips import Claim, judge
from lucie.game import Game, Layout, Move, advance
from lucie.language import plural, say
from lucie.rules import Position
from lucie.solver import BUDGET
from lucie.words import together
from lucie.work import Work


class Slip(NamedTuple):
    move: int  # its index in the game's moves
    step: int  # its place among the game's steps, from 1
    claim: Claim

    @property
    def cost(self) -> int:
        """The fall in par."""
        return self.claim.before.par - self.claim.after.par

    @property
    def text(self) -> str:
        return explain(self.claim)


class Round(NamedTuple):
    home: int
    par: int
    slips: int
    is_open: bool = False  # the round is under way, and more cards can still go home

    @property
    def at_par(self) -> bool:
        """Whether the round made par. Stopping short without a slip counts too."""
        return not self.is_open and (self.home == self.par or not self.slips)

    def __str__(self) -> str:
        home, par = self.home, self.par
        if self.is_open:
            # Translators: {home} and {par} are numbers of cards. Par is the most that can get home.
            return say("{home} home so far, par {par}", home=home, par=par)
        if self.at_par and home < par:
            return say("{home} home, par {par} (a wise stop)", home=home, par=par)
        return say("{home} home, par {par}", home=home, par=par)


class Reviewer(Coach):
    """A coach that also remembers what it made of each move."""

    def __init__(self, margin: float = WORTH_IT, budget: int = BUDGET) -> None:
        super().__init__(margin, budget)
        self._claims: dict[tuple[Position, Move, Goal | None], Claim | None] = {}

    def claim(self, game: Game, index: int, goal: Goal | None = None) -> Work[Claim | None]:
        """What was wrong with a move, if anything. The claim's line starts before the move."""
        position, move = game.positions[index - 1], game.moves[index]
        if (key := (position, move, goal)) not in self._claims:
            found = None
            for done, step in enumerate(move):
                if step.kind != "home":
                    found = yield from judge(self, position, step, goal)
                if found:
                    found = found._replace(line=move[:done] + found.line)
                    break
                position = advance(position, step, game.deal)
            self._claims[key] = found
        return self._claims[key]


class Review:
    """A game up to its cursor. The fields fill in as the work goes on, to be shown early."""

    def __init__(self, game: Game, helped: bool = False) -> None:
        self.game, self.helped = game, helped
        self.reachable: list[int] = []  # par after each move
        self.slips: list[Slip] = []
        self.rounds: list[Round] = []
        self.credits: list[Credit] = []
        self.complete = False  # every move has been looked at
        self.corrections: dict[int, Correction] = {}  # by the move of each slip
        self.verdict = ""
        self.takeaway = ""  # what to work on
        self.could_win: bool | None = None

    def look_at_moves(self, coach: Reviewer) -> Work[None]:
        """Find the slips, using only what the player could see. A dropped call can be resumed."""
        game = self.game
        for index in range(len(self.reachable), game.cursor + 1):
            position = game.positions[index]
            claim = (yield from coach.claim(game, index)) if index else None
            par = (yield from coach.outlook(position)).par
            if claim:
                step = sum(map(len, game.moves[:index])) + game.moves[index].index(claim.step)
                self.slips.append(Slip(index, step + 1, claim))
                self.rounds[-1] = self.rounds[-1]._replace(slips=self.rounds[-1].slips + 1)
            if len(self.rounds) == position.round_index:
                if self.rounds:  # ready cards went home before the redeal
                    self._end_round(game.positions[index - 1])
                self.rounds.append(Round(position.home, par, 0))
            self.reachable.append(par)
        self._end_round(game.position)
        if self.rounds[-1].home < self.reachable[-1]:
            self.rounds[-1] = self.rounds[-1]._replace(is_open=True)
        self.credits = yield from self._credits(coach)
        self.complete = True

    def correction(self, coach: Reviewer, slip: Slip) -> Work[Correction]:
        """The rule that a slip missed, and the move to make instead."""
        if slip.move not in self.corrections:
            position = self.game.positions[slip.move - 1]
            self.corrections[slip.move] = yield from correction(coach, position, slip.claim)
        return self.corrections[slip.move]

    def correct(self, coach: Reviewer) -> Work[None]:
        """Fill in every correction, and the takeaway. This too looks at no later shuffle."""
        yield from self.look_at_moves(coach)
        missed = []
        for slip in self.slips:
            missed.append((yield from self.correction(coach, slip)).rule)
        # Each rule rests on those before it, so the first one missed is the one to learn.
        if first := next((rule for rule in (*RULES, *missed) if rule in missed), None):
            self.takeaway = takeaway(first)
        elif self.game.cursor:
            self.takeaway = say("No move gave anything away, so there is nothing to mend.")

    def give_verdict(self, coach: Reviewer) -> Work[None]:
        """Finish the review with a verdict. This looks at shuffles that the player has not seen."""
        yield from self.correct(coach)
        game = self.game
        if game.position.won:
            self.could_win, self.verdict = True, self._how_won()
            return
        could_win = (yield from most_home(game.positions[0], game.deal, 52, coach.budget)) == 52
        self.verdict, self.could_win = (yield from self._why_not_won(coach, could_win)), could_win

    def _credits(self, coach: Reviewer) -> Work[list[Credit]]:
        game, slipped = self.game, {slip.move for slip in self.slips}
        found = []
        for index in range(1, game.cursor + 1):
            before, after = game.positions[index - 1], game.positions[index]
            step = next((step for step in game.moves[index] if step.kind != "home"), None)
            if step and index not in slipped:
                if earned := (yield from credit(coach, before, step, index)):
                    found.append(earned)
                yield
            par = self.rounds[before.round_index].par
            if after.redeals == before.redeals and before.home < par and after.home == par:
                text = say(
                    "Round {number} made par: {home} home, the most possible.",
                    number=before.round_index + 1,
                    home=par,
                )
                found.append(Credit(index, "par", text))
        return found

    def _how_won(self) -> str:
        if not self.slips:
            return say("No slips, with help.") if self.helped else say("Won without a slip.")
        return plural("Won in spite of {n} slip.", "Won in spite of {n} slips.", len(self.slips))

    def _why_not_won(self, coach: Reviewer, could_win: bool) -> Work[str]:
        game, first = self.game, self.game.positions[0]
        finished = not (game.position.redeals or (yield from can_gain(game.position)))
        is_table = isinstance(game.deal, Layout)
        if not could_win:
            verdict = verdicts.no_play_wins(is_table)
        elif (yield from hint_wins(coach, game.position, game.deal)):
            verdict = say("This game is not over, and sound play still wins it.")
        else:
            sound_play_wins = yield from hint_wins(coach, first, game.deal)
            slip = yield from self._losing_slip(coach)
            if slip and sound_play_wins:
                verdict = verdicts.lost_by_a_slip(is_table, finished, slip.claim.step, slip.move)
            elif slip and slip.cost > 0:  # a slip that cost no card was just an unlucky guess
                verdict = verdicts.lost_a_chance(finished, slip.claim.step, slip.move)
            elif sound_play_wins and self.slips:
                verdict = verdicts.no_one_slip(is_table)
            elif sound_play_wins or (yield from par_can_win(first, game.deal, coach.budget)):
                verdict = verdicts.lucky_choice(is_table)
            else:
                verdict = verdicts.lucky_guess(is_table, finished)
        if finished and game.cursor and not self.slips:
            return together(say("No slips, just unlucky cards."), verdict)
        return verdict

    def _losing_slip(self, coach: Reviewer) -> Work[Slip | None]:
        """The last move before which following Hint would have won, if that move was a slip."""
        positions, start = self.game.positions, self.game.deal
        slips = {slip.move: slip for slip in self.slips}
        if not slips:
            return None
        for move in reversed(range(min(slips), self.game.cursor + 1)):
            if (yield from hint_wins(coach, positions[move - 1], start)):
                return slips.get(move)
        return None

    def _end_round(self, position: Position) -> None:
        self.rounds[-1] = self.rounds[-1]._replace(home=position.sweep()[1].home)
