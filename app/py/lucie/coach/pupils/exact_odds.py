"""What a pupil makes of a round or a game, exactly: every choice is followed, and none sampled."""

from collections import defaultdict
from itertools import product
from math import prod

from lucie.cards import Card
from lucie.coach.deals import next_round
from lucie.coach.method.builds import is_free, is_lone, is_stuck
from lucie.coach.method.sketch import Sketch
from lucie.coach.pupils.players import cards_to_pick
from lucie.rules import Fan, Heights, Position
from lucie.shuffle import draws
from lucie.work import Work

Chances = dict[Heights, float]  # of each ending that can happen
SLICE = 40  # tables between two pauses


def round_chances(pupil: str, position: Position) -> Work[Chances]:
    """Every ending at which this pupil may leave the round, with its chance."""
    table = Sketch(position)
    table.sweep()
    return _Search().chances(pupil, table)


def chance_of(goal: int, chances: Chances) -> float:
    """The chance of getting at least this many cards home."""
    return sum(chance for heights, chance in chances.items() if sum(heights) >= goal)


def is_sure(goal: int, chances: Chances) -> bool:
    return all(sum(heights) >= goal for heights in chances)


def game_chances(pupil: str, position: Position, deal: int) -> Work[Chances]:
    """Every ending of a whole game, with its chance. Its redeals take the shuffles of this deal."""
    found: Chances = defaultdict(float)
    for heights, chance in (yield from round_chances(pupil, position)).items():
        ends = {heights: 1.0}
        if position.redeals and sum(heights) < 52:
            ends = yield from game_chances(pupil, next_round(position, heights, deal), deal)
        for end, share in ends.items():
            found[end] += chance * share
    return dict(found)


class _Search:
    def __init__(self) -> None:
        self._known: dict[tuple[str, frozenset[Fan]], Chances] = {}
        self._unused_luck = draws(1)  # only `fork` draws on it, and its trials are weighed here

    def chances(self, pupil: str, table: Sketch) -> Work[Chances]:
        key = pupil, frozenset(table.fans.values())
        if key in self._known:
            return self._known[key]
        found: Chances = defaultdict(float)
        for card, chance in (yield from self._picks(pupil, table)).items():
            for end, share in (yield from self.chances(pupil, _after(table, card))).items():
                found[end] += chance * share
        self._known[key] = dict(found) or {table.heights: 1.0}
        if len(self._known) % SLICE == 0:
            yield
        return self._known[key]

    def _picks(self, pupil: str, table: Sketch) -> Work[dict[Card, float]]:
        """The chance that the pupil makes each build."""
        cards = cards_to_pick("stuck" if pupil == "fork" else pupil, table, self._unused_luck)
        if not cards:
            return {}
        if pupil not in ("careless", "lone") and is_free(table, cards[0]):
            return {cards[0]: 1.0}  # it will make them all, and any order leaves the same table
        if pupil == "fork" and (choices := _fork(table)):
            return (yield from self._picks_at_a_fork(table, choices))
        return dict.fromkeys(cards, 1 / len(cards))

    def _picks_at_a_fork(self, table: Sketch, cards: list[Card]) -> Work[dict[Card, float]]:
        """Each choice is played on once, and one of those that did best is taken."""
        trials = []
        for card in cards:
            homes: dict[int, float] = defaultdict(float)
            for end, chance in (yield from self.chances("stuck", _after(table, card))).items():
                homes[sum(end)] += chance
            trials.append(homes.items())
        picks: dict[Card, float] = defaultdict(float)
        for results in product(*trials):
            most = max(home for home, _ in results)
            best = [card for card, (home, _) in zip(cards, results, strict=True) if home == most]
            for card in best:
                picks[card] += prod(chance for _, chance in results) / len(best)
        return picks


def _fork(table: Sketch) -> list[Card]:
    """The choices, if this table is a fork. The caller has already ruled out free builds."""
    cards = [card for card in table.builds() if not is_lone(table, card)]
    return [] if any(is_stuck(table, card) for card in cards) else cards


def _after(table: Sketch, card: Card) -> Sketch:
    table = table.copy()
    table.build(card)
    return table
