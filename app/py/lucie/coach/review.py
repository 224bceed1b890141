"""One analysis of a game: its slips, each round against par, and a verdict."""

from typing import NamedTuple

from lucie.coach.hindsight import hint_wins, most_home, par_can_win
from lucie.coach.hints import Coach
from lucie.coach.outlook import WORTH_IT, Goal, can_gain
from lucie.coach.reasons import explain
from lucie.coach.slips import Claim, judge
from lucie.coach.words import count
from lucie.game import Game, Layout, Move, advance
from lucie.rules import Position
from lucie.solver import BUDGET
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

    @property
    def at_par(self) -> bool:
        """Stopping short without a slip was for a better chance, and counts as par."""
        return self.home == self.par or not self.slips

    def __str__(self) -> str:
        stopped_short = self.at_par and self.home < self.par
        return f"{self.home} home, par {self.par}{' (a wise stop)' * stopped_short}"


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
                if step.kind != "home" and (
                    found := (yield from judge(self, position, step, goal))
                ):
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
        self.complete = False  # every move has been looked at
        self.verdict = ""
        self.could_win: bool | None = None

    def look_at_moves(self, coach: Reviewer) -> Work[None]:
        """Only at what the player could see. If it is dropped, the next call carries on."""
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
        self.complete = True

    def give_verdict(self, coach: Reviewer) -> Work[None]:
        """This looks at shuffles that the player may not have seen."""
        yield from self.look_at_moves(coach)
        game, slips = self.game, count(len(self.slips), "slip")
        if game.position.won:
            perfect = "No slips, with help." if self.helped else "Perfect play."
            self.could_win, self.verdict = (
                True,
                f"Won in spite of {slips}." if self.slips else perfect,
            )
            return
        could_win = (yield from most_home(game.positions[0], game.deal, 52, coach.budget)) == 52
        self.verdict, self.could_win = (yield from self._why_not_won(coach, could_win)), could_win

    def _why_not_won(self, coach: Reviewer, could_win: bool) -> Work[str]:
        game, first = self.game, self.game.positions[0]
        cards = "table" if isinstance(game.deal, Layout) else "deal"
        finished = not (game.position.redeals or (yield from can_gain(game.position)))
        perfect = "Perfect play, unlucky cards. " * (
            finished and game.cursor > 0 and not self.slips and not self.helped
        )
        if not could_win:
            return f"{perfect}No play wins this {cards}."
        if (yield from hint_wins(coach, game.position, game.deal)):
            return "This game is not over, and sound play still wins it."
        sound_play_wins = yield from hint_wins(coach, first, game.deal)
        if slip := (yield from self._losing_slip(coach)):
            how = f"Sound play wins this {cards}" if sound_play_wins else "You had a win in reach"
            what = "the early redeal" if slip.claim.step.kind == "redeal" else "the slip"
            where = f"{what} at move {slip.move}"
            return f"{how}: {where} lost it." if finished else f"{how}, but not after {where}."
        if sound_play_wins or (yield from par_can_win(first, game.deal, coach.budget)):
            luck = "but only by a lucky choice of where to redeal"
            return f"{perfect}Sound play can win this {cards}, {luck}."
        return f"{perfect}Only a lucky guess at a redeal would have won this {cards}."

    def _losing_slip(self, coach: Reviewer) -> Work[Slip | None]:
        """The last slip that turned a win by sound play into a loss."""
        positions, start = self.game.positions, self.game.deal
        for slip in reversed(self.slips):
            if (yield from hint_wins(coach, positions[slip.move - 1], start)) and not (
                yield from hint_wins(coach, positions[slip.move], start)
            ):
                return slip
        return None

    def _end_round(self, position: Position) -> None:
        self.rounds[-1] = self.rounds[-1]._replace(home=position.sweep()[1].home)
