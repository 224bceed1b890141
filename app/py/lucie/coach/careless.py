"""Careless play, the measure of how hard a table is: random builds until none is left."""

from collections.abc import Iterator

from lucie.cards import KING, rank
from lucie.coach.deals import next_round
from lucie.rules import Heights, Position
from lucie.shuffle import draws
from lucie.work import Work


def careless_games(position: Position, deal: int) -> Iterator[bool]:
    """Whether each of an endless run of careless games is won. The run is the same every time."""
    luck = draws(deal)
    dealt: dict[tuple[int, Heights], Position] = {}
    while True:
        table = position
        while sum(heights := _careless_round(table, luck)) < 52 and table.redeals:
            if (key := (table.redeals, heights)) not in dealt:
                dealt[key] = next_round(table, heights, deal)
            table = dealt[key]
        yield sum(heights) == 52


def careless_wins(position: Position, deal: int, games: int, most: int) -> Work[int]:
    """The wins in so many games. It stops counting once there are more than `most`."""
    wins = 0
    for played, won in zip(range(games), careless_games(position, deal), strict=False):
        if (wins := wins + won) > most:
            break
        if not played % 4:
            yield
    return wins


def _careless_round(position: Position, luck: Iterator[int]) -> Heights:
    """It is played thousands of times for one deal, so it keeps lists in place of positions."""
    exposed = {fan[-1]: list(fan) for fan in position.fans if fan}
    wanted = [4 * height + suit for suit, height in enumerate(position.heights)]
    places = len(position.fans) if position.rules.kings_fill else 0
    while True:
        card = next(filter(exposed.__contains__, wanted), None)
        if card is not None:
            wanted[card % 4] += 4
        else:
            builds = [card for card in exposed if card + 4 in exposed]
            if len(exposed) < places:
                builds += [card for card, fan in exposed.items() if rank(card) == KING and fan[1:]]
            if not builds:
                return tuple(rank(card) for card in wanted)
            card = builds[next(luck) % len(builds)]
        fan = exposed.pop(card)
        fan.pop()
        if card + 4 not in wanted:
            exposed[card] = [*exposed.pop(card + 4, ()), card]
        if fan:
            exposed[fan[-1]] = fan
