"""Cuts the solver's line down to what a person needs to see. Ready cards go home between steps."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush

from lucie.cards import KING, Card, rank
from lucie.rules import Heights, Position, Step
from lucie.solver import Line
from lucie.work import Work

MOST_TABLES = 80  # that the search for a shorter chain goes on from
NEVER = 99  # more builds than any chain has


def follow(position: Position, steps: Sequence[Step]) -> tuple[list[Step], Position]:
    """Keep playing the first of these steps that is legal: those played, and where they lead."""
    waiting, played = list(steps), []
    while step := next((s for s in waiting if position.allows(s)), None):
        waiting.remove(step)
        played.append(step)
        position = position.after(step).sweep()[1]
    return played, position


def spelt_out(position: Position, line: Sequence[Step]) -> Line:
    """The line as far as its last step, with the cards that go home on the way written in."""
    steps: Line = ()
    for step in line:
        home, position = position.sweep()
        steps, position = (*steps, *home, step), position.after(step)
    return steps


def leading_to(
    position: Position, line: Line, aim: Heights, done: Callable[[list[Step], Position], bool]
) -> Work[tuple[Line, Line]]:
    """The line in two parts: only what must come before it is `done`, and then the rest."""

    def until_done(steps: Sequence[Step]) -> list[Step]:
        played: list[Step] = []
        reached = position
        while not done(played, reached):
            played.append(steps[len(played)])
            reached = reached.after(played[-1]).sweep()[1]
        return played

    first = until_done(line)
    for step in first[-2::-1]:
        fewer, reached = follow(position, [other for other in first if other != step])
        rest = [other for other in line if other not in fewer]
        if step in first and done(fewer, reached) and follow(reached, rest)[1].heights == aim:
            first = until_done(fewer)  # which may now come in another order
        yield
    return tuple(first), tuple(step for step in line if step not in first)


def shorter_chain(
    position: Position, length: int, is_safe: Callable[[Position], Work[bool]]
) -> Work[Line]:
    """The fewest builds, under `length`, that send a card home and leave a table that `is_safe`."""
    queue: list[tuple[int, int, Line, Position]] = [(_fewest_builds(position), 0, (), position)]
    seen = {position}
    for _ in range(MOST_TABLES):
        if not queue or queue[0][0] >= length:
            break
        _, _, chain, table = heappop(queue)
        if table.home > position.home:
            if (yield from is_safe(table)):
                return chain
            continue
        for step in table.steps():
            if step.kind == "build" and (after := table.after(step).sweep()[1]) not in seen:
                seen.add(after)
                to_go = 0 if after.home > position.home else _fewest_builds(after)
                heappush(queue, (len(chain) + 1 + to_go, to_go, (*chain, step), after))
        yield
    return ()


def _fewest_builds(position: Position) -> int:
    """At least this many come before a card goes home: to move a card, uncover its parent."""
    above = {card: fan[depth + 1 :] for fan in position.fans for depth, card in enumerate(fan)}

    def builds(card: Card) -> int:
        moving, waiting = set(), list(above[card])
        while waiting:
            card = waiting.pop()
            if card in above.get(card + 4, ()) or (rank(card) == KING and not kings_move):
                return NEVER
            moving.add(card)
            waiting += [other for other in above.get(card + 4, ()) if other not in moving]
        return len(moving)

    kings_move = position.rules.kings_fill
    return min((builds(card) for card in above if position.ready(card)), default=NEVER)
