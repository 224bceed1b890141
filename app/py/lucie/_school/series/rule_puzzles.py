"""The puzzles of one rule, on larger and larger tables. Only one without a slip leads on."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from lucie._records import ledger
from lucie._records.attempt import Attempt
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school.exercise import Desk, Exercise, Lead, fresh
from lucie._school.material.puzzle_themes import THEMES
from lucie._school.material.puzzles import TAUGHT, Wanted, link_to, make
from lucie._school.series.puzzle_words import asks, solved
from lucie.coach.method.builds import RULES as METHOD
from lucie.errors import BadInput, quoted
from lucie.language import say
from lucie.words import together
from lucie.work import Work

CARDS = {1: 19, 2: 25, 3: 37}  # on the table at each step. Each size leaves one card alone.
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
    if task.key not in TAUGHT:
        raise BadInput(say("There are no puzzles for {key}.", key=quoted(task.key)))
    stored = desk.store.of_series("rule")
    for record in stored:
        if record.resumable and _is_for(task.key, record):
            with suppress(BadInput):
                return desk.store.load(record.id)
    step = min(STEPS, reached(stored, task.key) + 1)
    wanted = Wanted(task.key, cards=CARDS[step])
    made = yield from desk.finds.take(wanted, make(wanted, desk.seed))
    return fresh(made.game(desk.auto_play), Task("rule", task.key, step, made.goal))


def prepare(rule: str, desk: Desk) -> Work[None]:
    """Look for a puzzle of the present size, and for one of the next size."""
    done = reached(desk.store.of_series("rule"), rule)
    for step in done + 1, done + 2:
        wanted = Wanted(rule, cards=CARDS[min(STEPS, step)])
        yield from desk.finds.advance(wanted, make(wanted, desk.seed))


def exercise(record: Record, task: Task, store: Store) -> Exercise:
    rule, again = task.key if task.key in TAUGHT else "free", Task("rule", task.key)
    counts = record.id in passed(store.of_series("rule"), task.key)
    lead = Lead(say("Next puzzle") if counts else say("Try another"), again)
    is_missed = bool(record.slips) and not record.finished
    if record.slips:
        subtitle = say("Puzzle {step} · missed", step=task.level)
    else:
        subtitle = say("Puzzle {step}", step=task.level)
    strict = say("To count, a puzzle must be solved at the first try, with no slip and no help.")
    return Exercise(
        title=THEMES[rule].name,
        subtitle=subtitle,
        verdict=say("Missed, and taken back.") if is_missed else "",
        says=together(asks(record, task), _advice(rule)),
        caption="" if record.moved else say("It counts only with no slip and no Hint."),
        praise=together(solved(record), "" if counts else strict),
        lead=None if counts and task.level == STEPS else lead,
        address=link_to(record.rules, record.start, task.goal),
        is_puzzle=True,
        skip=again,
        prepare=partial(prepare, rule),
    )


def _advice(rule: str) -> str:
    """`asks` has already said whether a fork may overrule rule 3 on this table."""
    if rule == "merci":
        return say("Keep it until nothing else helps.")
    return say("At a fork, try each choice.") if rule == "fork" else METHOD[rule].sentence


def _is_for(rule: str, record: Record) -> bool:
    return record.task is not None and (record.task.series, record.task.key) == ("rule", rule)
