"""The puzzles of one rule, on larger and larger tables. Only one without a slip leads on."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from lucie._records import ledger
from lucie._records.attempt import Attempt
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school.exercise import Desk, Exercise, Lead, fresh
from lucie._school.material.puzzles import RULES
from lucie._school.material.rule_puzzles import CARDS, RulePuzzle, rule_puzzle
from lucie._school.series.puzzles import goal_sentence, solved
from lucie.coach.method.builds import RULES as METHOD
from lucie.errors import BadInput
from lucie.game import Game
from lucie.language import say
from lucie.words import together
from lucie.work import Work
from lucie.written.links import Link

STEPS = len(CARDS)


def passed(records: Iterable[Record], rule: str) -> dict[str, int]:
    """The size step of each puzzle solved at the first attempt with no slip or help, by its id."""
    return {
        entry.record.id: entry.record.task.level
        for entry in ledger.first_attempts(each for each in records if _is_for(rule, each))
        if entry.record.task and entry.record.finished and not (entry.record.slips or entry.helped)
    }


def reached(records: Iterable[Record], rule: str) -> int:
    return max(passed(records, rule).values(), default=0)


def find(task: Task, desk: Desk) -> Work[Attempt]:
    stored = desk.store.of_series("rule")
    for record in stored:
        if record.resumable and _is_for(task.key, record):
            with suppress(BadInput):
                return desk.store.load(record.id)
    step = min(STEPS, reached(stored, task.key) + 1)
    made = yield from desk.finds.take(*_finding(task.key, step, desk))
    game = Game.start(RULES, made.layout, desk.auto_play)
    return fresh(game, Task("rule", task.key, step, made.goal))


def prepare(rule: str, desk: Desk) -> Work[None]:
    """Look for a puzzle of the present size, and for one of the next size."""
    done = reached(desk.store.of_series("rule"), rule)
    for step in done + 1, done + 2:
        yield from desk.finds.advance(*_finding(rule, min(STEPS, step), desk))


def exercise(record: Record, task: Task, store: Store) -> Exercise:
    rule, again = METHOD.get(task.key, METHOD["free"]), Task("rule", task.key)
    counts = record.id in passed(store.of_series("rule"), task.key)
    lead = Lead(say("Next puzzle") if counts else say("Try another"), again)
    is_missed = bool(record.slips) and not record.finished
    if record.slips:
        subtitle = say("Puzzle {step} of {of} · missed", step=task.level, of=STEPS)
    else:
        subtitle = say("Puzzle {step} of {of}", step=task.level, of=STEPS)
    strict = say("To count, a puzzle must be solved at the first try, with no slip and no help.")
    return Exercise(
        title=rule.name,
        subtitle=subtitle,
        verdict=say("Missed, and taken back.") if is_missed else "",
        says=together(goal_sentence(task.goal), rule.sentence),
        praise=together(solved(record), "" if counts else strict),
        lead=None if counts and task.level == STEPS else lead,
        address=Link(record.rules, record.start, goal=task.goal).query,
        is_puzzle=True,
        skip=again,
        prepare=partial(prepare, rule.key),
    )


def _finding(rule: str, step: int, desk: Desk) -> tuple[tuple[str, int], Work[RulePuzzle]]:
    return (rule, step), rule_puzzle(rule, step, desk.seed)


def _is_for(rule: str, record: Record) -> bool:
    return record.task is not None and (record.task.series, record.task.key) == ("rule", rule)
