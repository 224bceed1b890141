"""The endless puzzles, at the player's level. Missed ideas and old slips come back among them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache, partial, reduce
from itertools import islice
from typing import NamedTuple

from lucie._records import misses, tally
from lucie._records.attempt import Attempt
from lucie._records.record import Record, SlipAt, Task
from lucie._records.statistics import CLEAN, FUMBLED, SKIPPED, puzzle_word
from lucie._records.store import Store
from lucie._school.exercise import Desk, Exercise, Lead, fresh
from lucie._school.material.puzzle_levels import FIRST_DEEP, FIRST_MIXED, LEVELS
from lucie._school.material.puzzle_themes import LAST_ROUND, THEMES
from lucie._school.material.puzzles import TAUGHT, Wanted, link_to, make
from lucie._school.series.puzzle_words import asks, moral, solved, theme_name
from lucie.errors import BadInput
from lucie.game import Game, Layout
from lucie.language import say
from lucie.rules import REDEAL, rules_for
from lucie.solver import Unknown
from lucie.words import dotted, together
from lucie.work import Work

RUNGS = 2  # clean solutions that lead to the next level
# The themes take turns, from level FIRST_MIXED on. "" is a plain last round, of any theme.
TURNS = ("", "merci", "", "stop", "", "place", "")
COMEBACK_CARDS = 25  # in the table that brings back a missed rule
COMEBACK_EVERY = 3  # puzzles, at most, for a missed idea or a slip of the player's own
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

    @property
    def played(self) -> int:
        return self.earlier.count(" ") + len(self.later)

    @property
    def runs(self) -> tuple[int, int]:
        """The present and the best run of puzzles solved with no slip and no help."""
        ways = re.sub("[0-9 ]", "", self.earlier + "".join(self.later.values()))
        lengths = [*map(len, re.split(f"[^{CLEAN}]", ways))]
        return lengths[-1], max(lengths)

    def level(self, count: int | None = None) -> int:
        """The level reached, or the level after only so many of the later puzzles."""
        words = [*self.later.values()][:count]
        return reduce(_climb, words, _rung_after(self.earlier)) // RUNGS + 1

    def levels_around(self, record: Record) -> tuple[int, int]:
        """The level before and after this puzzle. If it does not count, the present level twice."""
        if record.id not in self.later:
            return self.level(), self.level()
        index = [*self.later].index(record.id)
        return self.level(index), self.level(index + 1)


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


def missed_idea(store: Store, before: int) -> Task | None:
    """A new table with the idea of a puzzle missed before that time, and not made good since."""
    last = misses.deciding([*store.of_series("puzzle"), *store.of_series("rule")])
    due = [
        (record.moved, theme, record.task)
        for theme, (record, is_missed) in last.items()
        if is_missed and record.date < before and record.task and theme in THEMES
    ]
    if not due:
        return None
    _, theme, task = min(due)
    return Task("puzzle", misses.AGAIN + theme, task.level if task.series == "puzzle" else 0)


def find(task: Task, desk: Desk) -> Work[Attempt]:
    """A task with no key and no level asks for whatever comes next."""
    for record in begun(desk.store):
        if record.task and _serves(record.task, task):
            with suppress(BadInput):
                return desk.store.load(record.id)
    if not (task.key or task.level) and _may_bring_back(desk.store):
        if missed := missed_idea(desk.store, desk.midnight):
            task = missed
        elif own := (yield from _own_slip(desk)):
            return own
    wanted = _wanted(task, ladder(desk.store))
    made = yield from desk.finds.take(wanted, make(wanted, desk.seed))
    key = misses.AGAIN + made.theme if misses.is_comeback(task) else made.theme
    return fresh(made.game(desk.auto_play), Task("puzzle", key, made.level, made.goal))


def prepare(desk: Desk, chosen: int = 0) -> Work[None]:
    """Look for each puzzle that may come next. With a `chosen` level, there is only one."""
    for wanted in [Wanted(level=chosen)] if chosen in LEVELS else _likely(desk):
        yield from desk.finds.advance(wanted, make(wanted, desk.seed))


def _likely(desk: Desk) -> list[Wanted]:
    """The puzzle that is due, and each that may follow the one on the table."""
    played = ladder(desk.store)
    now, turn = played.level(), played.played
    likely = [_in_turn(now, turn)]
    likely += [_in_turn(each, turn + 1) for each in (now, now + 1, now - 1) if each in LEVELS]
    if missed := missed_idea(desk.store, desk.midnight):
        likely.insert(0, _wanted(missed, played))
    return likely


def exercise(record: Record, task: Task, store: Store) -> Exercise:
    played = ladder(store)
    # The rules of a puzzle must be said. A notice has no room for those and for why it was set.
    is_plain = record.rules == LAST_ROUND or task.slip
    # A player who has chosen a level above their own stays there.
    is_above = task.level > max(played.level(), played.levels_around(record)[0])
    is_chosen = is_above and not (record.by_link or misses.is_comeback(task))
    following = Task("puzzle", level=task.level if is_chosen else 0)
    return Exercise(
        title=say("Puzzle · Level {level}", level=task.level) if task.level else say("Puzzle"),
        subtitle=_subtitle(record, task, played),
        says=together(_why_this_one(task, played) if is_plain else "", asks(record, task)),
        praise=together(solved(record), moral(record, task), _what_it_did(record, task, played)),
        lead=Lead(say("Next puzzle"), following),
        address=link_to(record.rules, record.start, task.goal, task.level),
        is_puzzle=True,
        skip=following,
        sound_play=misses.theme(task) == "stop",
        prepare=partial(prepare, chosen=following.level),
    )


def best_run(played: Ladder) -> str:
    best = played.runs[1]
    # Translators: the most puzzles solved in a row, with no slip and no help.
    return say("Best run {n}", n=best) if best else ""


def _serves(begun: Task, asked: Task) -> bool:
    """Whether a puzzle that was left half done is what the player now asks for."""
    return begun.key == asked.key if asked.key else asked.level in (0, begun.level)


def _wanted(task: Task, played: Ladder) -> Wanted:
    theme, level = misses.theme(task), task.level if task.level in LEVELS else 0
    if theme == "stop":
        return Wanted(theme)
    if theme == "deep":
        return Wanted(level=max(level, FIRST_DEEP))
    if theme == "place" or (theme == "merci" and level):
        return Wanted(theme, max(level, FIRST_MIXED))
    if theme in TAUGHT:
        return Wanted(theme, cards=COMEBACK_CARDS)
    return Wanted(level=level) if level else _in_turn(played.level(), played.played)


def _in_turn(level: int, turn: int) -> Wanted:
    """Stop or dig has no level, since a guess would solve half of those."""
    theme = TURNS[turn % len(TURNS)] if level >= FIRST_MIXED else ""
    return Wanted(theme) if theme == "stop" else Wanted(theme, level)


def _subtitle(record: Record, task: Task, played: Ladder) -> str:
    # Translators: the puzzles solved in a row so far, with no slip and no help.
    run = say("{n} in a row", n=played.runs[0]) if played.runs[0] > 1 else ""
    if record.finished:
        return dotted(theme_name(task), run)
    is_plain = record.rules == LAST_ROUND
    return dotted(run, best_run(played)) if is_plain else ""  # the page then names the rules


def _why_this_one(task: Task, played: Ladder) -> str:
    is_after_skip = SKIPPED in next(reversed(played.later.values()), "")
    if is_after_skip and (now := played.level()) < played.level(-1):
        return say("Giving up the last one took you back to level {level}.", level=now)
    if misses.is_comeback(task):
        return say("A new table, with an idea that you missed before.")
    return say("You slipped here in an earlier game.") if task.slip else ""


def _what_it_did(record: Record, task: Task, played: Ladder) -> str:
    if record.id not in played.later:
        return say("Only the first try at a puzzle counts.") if task.level else ""
    before, after = played.levels_around(record)
    if after == before:
        is_helped = task.level and not record.slips and CLEAN not in played.later[record.id]
        return say("With help, it does not raise your level.") if is_helped else ""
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


def _may_bring_back(store: Store) -> bool:
    """Whether enough new puzzles have come since the last missed idea or old slip."""
    puzzles = sorted(store.of_series("puzzle"), key=lambda record: record.touched)
    tasks = (record.task for record in puzzles[1 - COMEBACK_EVERY :])
    return not any(task and (task.slip or misses.is_comeback(task)) for task in tasks)


def _slips_due(store: Store, now: int) -> Iterator[tuple[Record, int]]:
    """The old slips that could be the next puzzle, as games and moves."""
    sources = [record.task and record.task.slip for record in store.of_series("puzzle")]
    for record in store.recent():
        if record.line and now - record.date >= SLIP_RETURNS_AFTER:
            moves = (move for move in record.slips or () if (record.id, move) not in sources)
            yield from ((record, move) for move in moves)
