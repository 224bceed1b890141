"""Cuts the solver's line down to what a person needs to see. Ready cards go home between steps."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush

from lucie.cards import KING, Card, rank
from lucie.rules import PARENTS, Fan, Heights, Position, Step
from lucie.solver import Line
from lucie.work import Work

MOST_TABLES = 80  # that the search for a shorter chain goes on from
NEVER = 99  # more builds than any chain has


def follow(position: Position, steps: Sequence[Step]) -> tuple[list[Step], Position]:
    """Play whichever step is legal next, until none is. Gives the steps played, and the table."""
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
    rest = list(line[len(first) :])
    for step in reversed(first[:-1]):
        fewer, reached = follow(position, [other for other in first if other != step])
        if step in first and done(fewer, reached):
            later, end = follow(reached, [other for other in line if other not in fewer])
            if end.heights == aim:
                first = until_done(fewer)  # which may now come in another order
                rest = fewer[len(first) :] + later
        yield
    return tuple(first), tuple(rest)


def first_chain(position: Position, line: Line, aim: Heights) -> Work[tuple[Line, Line]]:
    """The line in two parts: only what sends the next card home, and then the rest."""
    return leading_to(position, line, aim, lambda _, after: after.home > position.home)


def without_idle_steps(position: Position, line: Line, aim: Heights) -> Work[Line]:
    """The line, less every step that it can reach its aim without."""
    while True:
        fewest = line
        for step in reversed(line):
            fewer, reached = follow(position, [other for other in fewest if other != step])
            if reached.heights == aim:
                fewest = tuple(fewer)
            yield
        if fewest == line:
            return line
        line, table = (), position
        while table.heights != aim:  # a step that is left may now come too early
            chain, fewest = yield from first_chain(table, fewest, aim)
            line, table = line + chain, follow(table, chain)[1]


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
    """A lower bound on the number of builds that must be made before any card goes home."""
    above: dict[Card | None, Fan] = {
        card: fan[depth + 1 :] for fan in position.fans for depth, card in enumerate(fan)
    }

    def builds(card: Card) -> int:
        moving, waiting = set(), list(above[card])
        while waiting:
            card = waiting.pop()
            in_the_way = above.get(PARENTS[card], ())
            if card in in_the_way or (rank(card) == KING and not kings_move):
                return NEVER
            moving.add(card)
            waiting += [other for other in in_the_way if other not in moving]
        return len(moving)

    kings_move = position.rules.kings_fill
    ready = [card for fan in position.fans for card in fan if position.ready(card)]
    return min(map(builds, ready), default=NEVER)
