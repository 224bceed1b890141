"""Careless play, the measure of how hard a table is: random builds until none is left."""

from collections.abc import Iterator

from lucie.coach.deals import next_round
from lucie.coach.pupils.players import play_round
from lucie.rules import Heights, Position
from lucie.shuffle import draws
from lucie.work import Work


def careless_games(position: Position, deal: int) -> Iterator[bool]:
    """Whether each of an endless run of careless games is won. The run is the same every time."""
    luck = draws(deal)
    dealt: dict[tuple[int, Heights], Position] = {}
    while True:
        table = position
        while sum(heights := play_round("careless", table, luck)) < 52 and table.redeals:
            if (key := (table.redeals, heights)) not in dealt:
                dealt[key] = next_round(table, heights, deal)
            table = dealt[key]
        yield sum(heights) == 52


def careless_wins(position: Position, deal: int, games: int, most: int) -> Work[int]:
    """The wins in so many games. It stops counting once there are more than `most`."""
    wins = 0
    for played, won in zip(range(games), careless_games(position, deal), strict=False):
        if won:
            wins += 1
        if wins > most:
            break
        if played % 4 == 0:
            yield
    return wins
