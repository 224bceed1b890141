"""The endless mixed set of puzzles, at the player's level, and now and then a slip of their own."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache, reduce
from itertools import islice
from typing import NamedTuple

from lucie._records import tally
from lucie._records.attempt import Attempt
from lucie._records.record import Record, SlipAt, Task
from lucie._records.statistics import CLEAN, FUMBLED, SKIPPED, puzzle_word
from lucie._records.store import Store
from lucie._school.exercise import Desk, Exercise, Lead, fresh
from lucie._school.material.puzzles import LEVELS, RULES, puzzle
from lucie.errors import BadInput
from lucie.game import Game, Layout
from lucie.language import plural, say
from lucie.rules import REDEAL, rules_for
from lucie.solver import Unknown
from lucie.words import together
from lucie.work import Work
from lucie.written.links import Link

RUNGS = 2  # clean solutions that lead to the next level
OWN_SLIP_EVERY = 3  # puzzles
SLIP_RETURNS_AFTER = 2 * 24 * 3600  # seconds
SLIPS_TRIED = 5  # in looking for one that makes a puzzle


class Ladder(NamedTuple):
    """How each puzzle that counts has gone, in the words of `puzzle_word`."""

    earlier: str  # those that the tally has counted
    later: dict[str, str]  # the others in order, by id

    @property
    def solved(self) -> int:
        earlier = self.earlier.count(" ") - self.earlier.count(SKIPPED)
        return earlier + sum(SKIPPED not in word for word in self.later.values())

    def level(self, count: int | None = None) -> int:
        """The level reached, or the level after only so many of the later puzzles."""
        words = [*self.later.values()][:count]
        return reduce(_climb, words, _rung_after(self.earlier)) // RUNGS + 1


def ladder(store: Store) -> Ladder:
    later = tally.since(store, store.of_series("puzzle"))
    words = {entry.record.id: word for entry in later if (word := puzzle_word(entry).strip())}
    return Ladder(tally.stored(store).puzzles, words)


@lru_cache(maxsize=2)
def _rung_after(words: str) -> int:
    """If the last hundred puzzles lead to one rung from any start, earlier ones cannot matter."""
    if len(words) > 300:
        rungs = set(range(RUNGS * len(LEVELS)))
        for word in words.rsplit(maxsplit=100)[1:]:
            rungs = {_climb(rung, word) for rung in rungs}
        if len(rungs) == 1:
            return rungs.pop()
    return reduce(_climb, words.split(), 0)


@cache
def _climb(rung: int, word: str) -> int:
    """A clean solution is a rung up. A skip, or two slips, is a rung down."""
    tried, how, level = int(word[:-1]), word[-1], rung // RUNGS + 1
    if tried >= level and how == CLEAN:
        return min(max(rung, RUNGS * (tried - 1)) + 1, RUNGS * len(LEVELS) - 1)
    return max(0, rung - 1) if 0 < tried <= level and how in (SKIPPED, FUMBLED) else rung


def level(store: Store) -> int:
    return ladder(store).level()


def begun(store: Store) -> list[Record]:
    """The puzzles that were left half done, the latest first."""
    found = [record for record in store.of_series("puzzle") if record.resumable]
    return sorted(found, key=lambda record: record.moved, reverse=True)


def find(task: Task, desk: Desk) -> Work[Attempt]:
    for record in begun(desk.store):
        if record.task and task.level in (0, record.task.level):
            with suppress(BadInput):
                return desk.store.load(record.id)
    if not task.level and (own := (yield from _own_slip(desk))):
        return own
    wanted = task.level or level(desk.store)
    layout = yield from desk.finds.take(("puzzle", wanted), puzzle(wanted, desk.seed))
    return fresh(Game.start(RULES, layout, desk.auto_play), Task("puzzle", level=wanted, goal=52))


def prepare(desk: Desk) -> Work[None]:
    """Look for a puzzle at the player's level, and at the levels that they may move to next."""
    now = level(desk.store)
    for each in (now, now + 1, now - 1):
        if each in LEVELS:
            yield from desk.finds.advance(("puzzle", each), puzzle(each, desk.seed))


def exercise(record: Record, task: Task, store: Store) -> Exercise:
    played = ladder(store)
    return Exercise(
        title=say("Puzzle · Level {level}", level=task.level) if task.level else say("Puzzle"),
        says=together(_why_this_one(task, played), goal_sentence(task.goal)),
        praise=together(solved(record), _what_it_did(record, task, played)),
        lead=Lead(say("Next puzzle"), Task("puzzle")),
        address=Link(record.rules, record.start, goal=task.goal, level=task.level).query,
        is_puzzle=True,
        skip=Task("puzzle"),
        prepare=prepare,
    )


def goal_sentence(goal: int) -> str:
    # Translators: {goal} is a number of cards.
    return say("Clear the table.") if goal == 52 else say("Get {goal} home.", goal=goal)


def solved(record: Record) -> str:
    if record.slips:
        return plural("Solved after {n} slip.", "Solved after {n} slips.", len(record.slips))
    return say("Solved.")


def _why_this_one(task: Task, played: Ladder) -> str:
    is_after_skip = SKIPPED in next(reversed(played.later.values()), "")
    if is_after_skip and (now := played.level()) < played.level(-1):
        return say("Giving up the last one took you back to level {level}.", level=now)
    return say("You slipped here in an earlier game.") if task.slip else ""


def _what_it_did(record: Record, task: Task, played: Ladder) -> str:
    ids = [*played.later]
    if record.id not in ids:
        return say("Only the first try at a puzzle counts.") if task.level else ""
    index = ids.index(record.id)
    before, after = played.level(index), played.level(index + 1)
    if after == before:
        return ""
    if after > before:
        return say("On to level {level}.", level=after)
    return say("That takes you back to level {level}.", level=after)


def _own_slip(desk: Desk) -> Work[Attempt | None]:
    """The table at which the player lost cards some days ago, if one is due."""
    for record, move in islice(_slips_due(desk.store, desk.now), SLIPS_TRIED):
        with suppress(BadInput, Unknown):
            game = desk.store.load(record.id).played
            if move not in range(1, game.cursor + 1):
                continue
            claim = yield from desk.coach.claim(game, move)
            if claim and claim.step != REDEAL and not claim.is_by_chance:
                position = game.positions[move - 1].sweep()[1]
                rules = rules_for(record.variant, position.merci_due, redeals=0)
                table = Game.start(rules, Layout(tuple(filter(None, position.fans))))
                slip = SlipAt(record.id, move)
                return fresh(table, Task("puzzle", goal=claim.before.par, slip=slip))
    return None


def _slips_due(store: Store, now: int) -> Iterator[tuple[Record, int]]:
    """The old slips that could be the next puzzle, as games and moves. None if it is too soon."""
    puzzles = sorted(store.of_series("puzzle"), key=lambda record: record.touched)
    sources = [record.task and record.task.slip for record in puzzles]
    if any(sources[1 - OWN_SLIP_EVERY :]):
        return
    for record in store.recent():
        if record.line and now - record.date >= SLIP_RETURNS_AFTER:
            moves = (move for move in record.slips or () if (record.id, move) not in sources)
            yield from ((record, move) for move in moves)
