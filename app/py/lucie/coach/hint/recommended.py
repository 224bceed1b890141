"""The one line that the coach recommends.

Hint gives its first move, Show me plays it, a slip's better move begins it, and the verdict asks
where it ends. Each move is chosen from its own table alone, so a player who follows the line for
a while and then asks again is given the rest of the same line.
"""

from collections.abc import Callable
from typing import NamedTuple

from lucie.cards import Card, parent
from lucie.coach.hint.lines import follow
from lucie.coach.hint.merci_plan import MerciPlan, set_free
from lucie.coach.hint.outlook import Outlook, Outlooks
from lucie.coach.hint.purposes import Purpose, purpose_for, purposes
from lucie.coach.hint.safety import is_safe, keeps_aim, keeps_par
from lucie.coach.method.builds import SAFE, covers_a_mover, fork, is_proved, kinds
from lucie.coach.method.merci_play import UsualPlay, usual_play
from lucie.rules import Heights, Position, Step
from lucie.solver import Line
from lucie.work import Work, within

MOST_SLICES = 10  # spent on confirming that a build is safe, before doing without it
NO_PURPOSE = 99  # more moves than any chain has


class Recommended(NamedTuple):
    """One move of the line."""

    table: Position  # on which it is made. No card is ready there.
    step: Step
    rule: str  # "free", "stuck" or "fork"; or else "merci", "stop", "place" or "dig"
    purpose: Purpose | None
    merci: MerciPlan | None = None  # in the round in which the merci is due

    @property
    def after(self) -> Position:
        return self.table.after(self.step).sweep()[1]

    @property
    def helps(self) -> Card | None:
        """The card that this move helps home."""
        return self.purpose.card if self.purpose else None


Moves = tuple[Recommended, ...]


def steps_of(moves: Moves) -> Line:
    return tuple(move.step for move in moves)


class Guide(Outlooks):
    """Chooses the move for each table once, and remembers it."""

    def __init__(self, margin: float, budget: int) -> None:
        super().__init__(margin, budget)
        self._moves: dict[Position, Recommended | None] = {}
        self._usual: dict[Position, UsualPlay | None] = {}

    def line(
        self, position: Position, until: Callable[[Recommended], bool] = lambda _: False
    ) -> Work[Moves]:
        """The moves to make in this round, or those up to the first that `until` accepts.

        Ready cards go home before each move. The line is empty if it is time to stop.
        """
        moves: Moves = ()
        table, outlook = position.sweep()[1], None
        while True:
            outlook = yield from self.own_outlook(table, outlook)
            if table not in self._moves:
                spending = yield from self.spending(table)
                self._moves[table] = yield from self._choose(table, spending or outlook)
            if not (move := self._moves[table]):
                return moves
            moves += (move,)
            if table.merci_early:
                self.pass_on_keeping(table, move.after)
            if until(move):
                return moves
            table = move.after

    def ending(self, position: Position) -> Work[Heights]:
        """Where the line ends. In a last round, only the number of cards home is sure.

        An aim that is par stays the aim all along the line, so it need not be played out. An aim
        that is short of par is weighed afresh on each table. For a table with an early merci, see
        `past_early_merci` first.
        """
        while (outlook := (yield from self.outlook(position))).stops_short:
            if not (moves := (yield from self.line(position, until=lambda _: True))):
                break
            position = moves[0].after
        return outlook.aim.heights

    def past_early_merci(self, position: Position) -> Work[Position]:
        """The table once the line has spent an early merci, or has ended and kept it."""
        if not position.merci_early:
            return position
        moves = yield from self.line(position, until=lambda move: move.step.kind == "merci")
        return moves[-1].after if moves else position

    def usual_play(self, table: Position) -> Work[UsualPlay | None]:
        """The most that the merci's three steps make of this table, on which no card is ready."""
        if table not in self._usual:
            par = (yield from self.outlook(table)).par
            self._usual[table] = yield from usual_play(table, par, self.budget)
        return self._usual[table]

    def _choose(self, table: Position, outlook: Outlook) -> Work[Recommended | None]:
        if outlook.aim.heights == table.heights:
            return None
        if table.merci_due:
            return (yield from self._with_the_merci(table, outlook))
        return (yield from self._by_the_rules(table, outlook))

    def _with_the_merci(self, table: Position, outlook: Outlook) -> Work[Recommended]:
        """Follows the merci's three steps wherever they do as well as the best play.

        In The Fan they are dear to search, so there they are tried only in place of a lift.
        """
        move, usual = None, None
        if table.rules.kings_fill:
            move = yield from self._by_the_rules(table, outlook)
        if not move or move.step.kind == "merci":
            usual = yield from self.usual_play(table)
        if usual and usual.home == outlook.par:
            aim = outlook.aim._replace(heights=follow(table, usual.line)[1].heights)
            outlook = outlook._replace(at_par=aim, best=aim, aim=aim, line=usual.line)
            move = yield from self._by_the_rules(table, outlook, is_usual=True)
        move = move or (yield from self._by_the_rules(table, outlook))
        plan = MerciPlan(outlook.par, usual.home if usual else None)
        if plan.gain and move.rule not in SAFE:
            safe = [step for step, kind in kinds(table).items() if kind in SAFE]
            for step in sorted(safe, reverse=True):
                if not (yield from keeps_par(self, table, step)):
                    plan = plan._replace(held=step)
                    break
        if move.step.kind == "merci":
            return (yield from self._with_cards_set_free(move, plan))
        played, end = follow(move.after, outlook.line)
        if end.home == outlook.par:
            lift = next((step.card for step in played if step.kind == "merci"), None)
            plan = plan._replace(lift=lift, needs_merci=lift is not None)
        return move._replace(merci=plan)

    def _with_cards_set_free(self, move: Recommended, plan: MerciPlan) -> Work[Recommended]:
        """The purpose of a lift is the first card that it sets free, so a hint names that card."""
        line = (move.step, *(yield from self.own_outlook(move.after)).line)
        freed = yield from set_free(move.table, line, self.budget)
        purpose = purpose_for(move.table, line, freed[0]) if freed else None
        plan = plan._replace(lift=move.step.card, set_free=freed)
        return move._replace(purpose=purpose, merci=plan)

    def _by_the_rules(
        self, table: Position, outlook: Outlook, is_usual: bool = False
    ) -> Work[Recommended]:
        """Keeps the order of the rules. Within a rule, it takes the shortest way to a card home.

        If the outlook's line `is_usual`, it keeps the merci's three steps, and so must the move.
        """
        builds, wanted = kinds(table), purposes(table, outlook.line)
        gains = {}
        for step in builds:
            gains[step] = home = table.after(step).sweep()[0]
            if home:
                wanted[step] = Purpose(home[0].card, (step,))

        def usefulness(step: Step) -> tuple[int, int, Card]:
            moves = len(wanted[step].chain) if step in wanted else NO_PURPOSE
            return moves, -len(gains.get(step, ())), -step.card

        def fits_the_line(step: Step) -> bool:
            end = follow(table.after(step).sweep()[1], outlook.line)[1]
            return end.heights == outlook.aim.heights

        yield
        if is_usual:
            # Outside The Fan, the order of the safe builds changes nothing.
            for rule in () if table.rules.kings_fill else SAFE:
                if safe := [step for step in builds if builds[step] == rule]:
                    step = min(safe, key=usefulness)
                    return Recommended(table, step, rule, wanted.get(step))
            step = outlook.line[0]
            if builds.get(step) in SAFE:
                return Recommended(table, step, builds[step], wanted.get(step))
            rule = _beyond_the_rules(table, step, outlook)
            return Recommended(table, step, rule, wanted.get(step))
        spends = outlook.aim.spends_merci
        for rule in SAFE:
            for step in sorted((each for each in builds if builds[each] == rule), key=usefulness):
                if fits_the_line(step) if spends else (yield from self._confirmed(table, step)):
                    return Recommended(table, step, rule, wanted.get(step))
        if is_proved(table) and not (outlook.stops_short or spends):
            # The line's own choice needs no search. Rule 3 is broken only if it has to be.
            choices = sorted((step for step in builds if builds[step] == "risky"), key=usefulness)
            choices.sort(key=lambda step: (covers_a_mover(table, step), not fits_the_line(step)))
            for step in choices:
                if (yield from keeps_aim(self, table, step)):
                    return Recommended(table, step, "fork", wanted.get(step))
        legal = sorted(filter(table.allows, outlook.line), key=usefulness)
        if table.merci_due:  # the merci is kept for as long as the line allows
            legal.sort(key=lambda step: step.kind == "merci")
        step = next(filter(fits_the_line, legal), outlook.line[0])
        return Recommended(table, step, _beyond_the_rules(table, step, outlook), wanted.get(step))

    def _confirmed(self, table: Position, step: Step) -> Work[bool]:
        """Whether a build is safe. Outside the proofs, a search that takes too long is a no."""
        search = is_safe(self, table, step)
        if is_proved(table):
            return (yield from search)
        for _ in range(MOST_SLICES):
            if (safe := within(1, search)) is not None:
                return safe
            yield
        return False


def _beyond_the_rules(table: Position, step: Step, outlook: Outlook) -> str:
    if step.kind == "merci":
        return "merci"
    if outlook.stops_short:
        return "stop"
    if table.merci_due and not table.rules.kings_fill and step in fork(table):
        return "fork"
    return "place" if parent(step.card) is None or (step.card,) in table.fans else "dig"
