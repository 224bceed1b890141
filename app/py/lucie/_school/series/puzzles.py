"""The endless mixed set of puzzles, at the player's level, and now and then a slip of their own."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from lucie._records import ledger
from lucie._records.attempt import Attempt
from lucie._records.ledger import Entry
from lucie._records.record import Record, SlipAt, Task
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


def counted(store: Store) -> list[Entry]:
    """First attempts, in order, at the puzzles that the game itself has made or checked."""
    firsts = ledger.first_attempts(store.of_series("puzzle"))
    return [e for e in firsts if e.record.task and (e.record.task.level or e.record.task.slip)]


def level_after(played: list[Entry]) -> int:
    """The level reached. A clean solution is a rung up. A skip, or two slips, is a rung down."""
    rung = 0
    for entry in played:
        task, slips = entry.record.task, len(entry.record.slips or ())
        if not (task and task.level):
            continue
        level = rung // RUNGS + 1
        if task.level >= level and not (task.skipped or slips or entry.helped):
            rung = min(max(rung, RUNGS * (task.level - 1)) + 1, RUNGS * len(LEVELS) - 1)
        elif task.level <= level and (task.skipped or slips > 1):
            rung = max(0, rung - 1)
    return rung // RUNGS + 1


def level(store: Store) -> int:
    return level_after(counted(store))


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
    played = counted(store)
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


def _why_this_one(task: Task, played: list[Entry]) -> str:
    last = played[-1].record.task if played else None
    if last and last.skipped and (now := level_after(played)) < level_after(played[:-1]):
        return say("Giving up the last one took you back to level {level}.", level=now)
    return say("You slipped here in an earlier game.") if task.slip else ""


def _what_it_did(record: Record, task: Task, played: list[Entry]) -> str:
    ids = [entry.record.id for entry in played]
    if record.id not in ids:
        return say("Only the first try at a puzzle counts.") if task.level else ""
    index = ids.index(record.id)
    before, after = level_after(played[:index]), level_after(played[: index + 1])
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
            if claim and claim.step != REDEAL and claim.after.par < claim.before.par:
                position = game.positions[move - 1].sweep()[1]
                rules = rules_for(record.variant, position.merci_open, redeals=0)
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
