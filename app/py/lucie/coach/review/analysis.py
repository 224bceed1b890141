"""One analysis of a game: its slips, each round against par, and a verdict."""

from typing import NamedTuple

from lucie.coach.hint.coach import Coach
from lucie.coach.hint.outlook import WORTH_IT, Outlook, can_gain
from lucie.coach.review import early_merci, verdicts
from lucie.coach.review.corrections import Correction, correction
from lucie.coach.review.credits import Credit, credit
from lucie.coach.review.hindsight import hint_wins, most_home, par_can_win
from lucie.coach.review.reasons import explain
from lucie.coach.review.slips import Claim, judge
from lucie.game import Game, Layout, Move, advance
from lucie.language import later, plural, say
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
        """The fall in par. An early merci that was spent too soon may have cost no cards."""
        return max(0, self.claim.before.par - self.claim.after.par)

    @property
    def text(self) -> str:
        return explain(self.claim)


def _weight(slip: Slip) -> tuple[bool, int]:
    """A merci that was thrown away matters more than any number of cards."""
    return slip.claim.is_by_chance, slip.cost


class Round(NamedTuple):
    home: int
    par: int
    slips: int
    is_open: bool = False  # the round is under way, and more cards can still go home
    keeps_merci: bool = False  # an early merci was left unspent, and par might be more with it
    wastes_merci: bool = False  # an early merci was spent, and the lift was a slip

    @property
    def at_par(self) -> bool:
        """Whether the round made par. Stopping short without a slip counts too.

        After a wasted merci, par is only what that lift left, so reaching it does not count.
        """
        if self.is_open or self.wastes_merci:
            return False
        return self.home == self.par or not self.slips

    def __str__(self) -> str:
        home, par = self.home, self.par
        if self.is_open:
            # Translators: {home} and {most} are numbers of cards.
            return say("{home} home so far, of a possible {most}", home=home, most=par)
        if self.wastes_merci:
            return say("{home} home, but the merci was wasted", home=home)
        if home == par and self.keeps_merci:
            return say("{home} home, the most without the merci", home=home)
        if home == par:
            return say("{home} home, the most possible", home=home)
        if self.at_par:
            return say("{home} of a possible {most}, and a wise stop", home=home, most=par)
        return say("{home} of a possible {most}", home=home, most=par)


class Reviewer(Coach):
    """A coach that also remembers what it made of each move."""

    def __init__(self, margin: float = WORTH_IT, budget: int = BUDGET) -> None:
        super().__init__(margin, budget)
        self._claims: dict[tuple[Position, Move, int | None], Claim | None] = {}

    def claim(self, game: Game, index: int, goal: int | None = None) -> Work[Claim | None]:
        """What was wrong with a move, if anything. The claim's line starts before the move."""
        position, move = game.positions[index - 1], game.moves[index]
        if (key := (position, move, goal)) not in self._claims:
            found = None
            for done, step in enumerate(move):
                if step.kind != "home":
                    by = early_merci.judge if position.merci_early else judge
                    found = yield from by(self, position, step, goal)
                if found:
                    found = found._replace(line=move[:done] + found.line)
                    break
                position = advance(position, step, game.deal)
            self._claims[key] = found
        return self._claims[key]

    def round_outlook(self, game: Game) -> Work[Outlook]:
        """The outlook of the round under way as it was dealt, or as an early merci improved it."""
        tables = game.positions[game.round_starts[-1] : game.cursor + 1]
        found = yield from self.outlook(tables[0])
        if tables[0].merci_early and not tables[-1].merci:
            lifted = yield from self.outlook(next(each for each in tables if not each.merci))
            return lifted if lifted.par >= found.par else found
        return found

    def wastes_merci(self, game: Game) -> Work[bool]:
        """Whether an early merci was spent in the round under way, by a lift that was a slip."""
        for index in range(game.round_starts[-1] + 1, game.cursor + 1):
            if game.positions[index - 1].merci_early and not game.positions[index].merci:
                claim = yield from self.claim(game, index)
                return bool(claim and claim.is_by_chance)
        return False

    def first_slip_of_round(self, game: Game) -> Work[int | None]:
        """The move of the first slip in the round that is under way, if there has been one."""
        start = min(
            i for i, each in enumerate(game.positions) if each.redeals == game.position.redeals
        )
        dealt = yield from self.round_outlook(game)
        if (yield from self.outlook(game.position, dealt)).par < dealt.par:
            for index in range(start + 1, game.cursor + 1):
                if (yield from self.claim(game, index)):
                    return index
        return None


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
        # The slip that mattered most. The verdict and the takeaway speak of no other.
        self.main_slip: Slip | None = None
        self.verdict = ""
        self.takeaway = ""  # what to work on
        self.could_win: bool | None = None
        self.missed_merci = False  # the game was lost by keeping an early merci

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
                if claim.is_by_chance:
                    self.rounds[-1] = self.rounds[-1]._replace(wastes_merci=True)
            if len(self.rounds) == position.round_index:
                if self.rounds:  # ready cards went home before the redeal
                    self._end_round(game.positions[index - 1])
                keeps_merci = position.merci_early and par < 52
                self.rounds.append(Round(position.home, par, 0, keeps_merci=keeps_merci))
            elif self.rounds[-1].keeps_merci and not position.merci:
                most = max(par, self.rounds[-1].par)
                self.rounds[-1] = self.rounds[-1]._replace(par=most, keeps_merci=False)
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
        """Finish the review without a verdict. This too looks at no later shuffle."""
        yield from self.look_at_moves(coach)
        yield from self._draw_the_lesson(coach, None)

    def give_verdict(self, coach: Reviewer) -> Work[None]:
        """Finish the review with a verdict. This looks at shuffles that the player has not seen."""
        yield from self.look_at_moves(coach)
        game = self.game
        blamed = yield from self._losing_slip(coach)
        yield from self._draw_the_lesson(coach, blamed)
        if game.position.won:
            self.could_win, self.verdict = True, self._how_won()
            return
        could_win = (yield from most_home(game.positions[0], game.deal, 52, coach.budget)) == 52
        verdict = yield from self._why_not_won(coach, could_win, blamed)
        self.verdict, self.could_win = verdict, could_win

    def _draw_the_lesson(self, coach: Reviewer, blamed: Slip | None) -> Work[None]:
        """The main slip is the one that lost the game, or else the first that cost the most."""
        for slip in self.slips:
            yield from self.correction(coach, slip)
        self.main_slip = main = blamed or max(self.slips, key=_weight, default=None)
        if main:
            where = say("The slip that mattered most was move {move}.", move=main.move)
            lesson = self.corrections[main.move].lesson
            self.takeaway = lesson if blamed else together(where, lesson)
        elif self.game.cursor:
            self.takeaway = say("No move gave anything away, so there is nothing to mend.")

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
            played = self.rounds[before.round_index]
            makes_par = after.redeals == before.redeals and before.home < played.par == after.home
            if makes_par and not played.wastes_merci:
                sentence = later("Round {number} got {home} home, the most possible.")
                if played.keeps_merci:
                    sentence = later("Round {number} got {home} home, the most without the merci.")
                text = say(sentence, number=before.round_index + 1, home=played.par)
                found.append(Credit(index, "par", text))
        return found

    def _how_won(self) -> str:
        if not self.slips:
            return (
                say("Every card found its way home.") if self.helped else say("Won without a slip.")
            )
        return plural("Won, even after {n} slip.", "Won, even after {n} slips.", len(self.slips))

    def _why_not_won(self, coach: Reviewer, could_win: bool, slip: Slip | None) -> Work[str]:
        game, first = self.game, self.game.positions[0]
        finished = not (game.position.redeals or (yield from can_gain(game.position)))
        is_table = isinstance(game.deal, Layout)
        if not could_win:
            verdict = verdicts.no_play_wins(is_table)
        elif (yield from hint_wins(coach, game.position, game.deal)):
            verdict = say("This game is not over, and good play still wins it.")
        else:
            sound_play_wins = yield from hint_wins(coach, first, game.deal)
            if slip and sound_play_wins:
                verdict = verdicts.lost_by_a_slip(is_table, finished, slip.claim.step, slip.move)
            elif slip:
                verdict = verdicts.lost_a_chance(finished, slip.claim.step, slip.move)
            elif number := (yield from self._round_for_the_merci(coach)):
                self.missed_merci = True
                if not self.slips:
                    self.takeaway = say(
                        "The habit to work on: before a redeal, see whether the merci can win."
                    )
                return say(
                    "Using the merci in round {number} would have won the game.", number=number
                )
            elif sound_play_wins and self.slips:
                verdict = verdicts.no_one_slip(is_table)
            elif sound_play_wins or (yield from par_can_win(first, game.deal, coach.budget)):
                verdict = verdicts.lucky_choice(is_table)
            else:
                verdict = verdicts.lucky_guess(is_table, finished)
        if finished and game.cursor and not self.slips:
            return together(say("No slips, just unlucky cards."), verdict)
        return verdict

    def _round_for_the_merci(self, coach: Reviewer) -> Work[int | None]:
        """The first round that kept an early merci, though Hint would have spent it and won."""
        game = self.game
        for number, start in enumerate(game.round_starts[:-1], 1):
            table = game.positions[start]
            if (
                self.rounds[number - 1].keeps_merci
                and (yield from coach.spending(table))
                and (yield from hint_wins(coach, table, game.deal))
            ):
                return number
        return None

    def _losing_slip(self, coach: Reviewer) -> Work[Slip | None]:
        """The last move before which following Hint would have won, if that move was a slip."""
        positions, start = self.game.positions, self.game.deal
        slips = {slip.move: slip for slip in self.slips}
        if not slips or (yield from hint_wins(coach, self.game.position, start)):
            return None
        for move in reversed(range(min(slips), self.game.cursor + 1)):
            if (yield from hint_wins(coach, positions[move - 1], start)):
                return slips.get(move)
        return None

    def _end_round(self, position: Position) -> None:
        self.rounds[-1] = self.rounds[-1]._replace(home=position.sweep()[1].home)
