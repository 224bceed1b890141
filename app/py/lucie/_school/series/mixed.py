"""Today's five mixed questions: which drill to ask next, and how a run of five has gone.

The player asks for `MIXED`. Each question is stored under a key that also names its drill, such as
"mixed-can-move", so that a wrong answer says which rule was missed.
"""

from collections.abc import Iterator

from lucie._records import answers
from lucie._records.answers import RIGHT, WRONG
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school.drills import DRILLS, Drill
from lucie._school.standing import standing

MIXED = Task("drill", "mixed")
LENGTH, ENOUGH = 5, 3  # the questions in a run, and the right answers that make it a good one
PAUSE = 3600  # seconds without an answer, after which a new run begins
DAY = 24 * 3600  # no run is longer

REMEMBERED = 5  # of the latest answers to each drill
FOR_A_WRONG_ANSWER, FOR_SLIPS = 2, 6  # added to a drill's weight, which begins at 1
_TOO_EASY = ("game", "look")  # chapters that teach no rule


def task_for(drill: Drill) -> Task:
    return Task("drill", f"{MIXED.key}-{drill.key}")


def is_mixed(task: Task | None) -> bool:
    """Whether this is the task of a mixed question."""
    return bool(task and task.series == "drill" and task.key.partition("-")[0] == MIXED.key)


def done_well(store: Store, since: int, until: int) -> bool:
    """Whether a run with enough right answers was ended between these times, by the clock."""
    return any(
        ended >= since and len(marks) == LENGTH and marks.count(RIGHT) >= ENOUGH
        for ended, marks in _runs(store, since - DAY, until)
    )


def run_before(store: Store, question: Record) -> str:
    """RIGHT or WRONG for each earlier answer of this question's run."""
    runs = [*_runs(store, question.date - DAY, question.date, but=question.id)]
    ended, marks = runs[-1] if runs else (0, "")
    return marks if len(marks) < LENGTH and question.date - ended <= PAUSE else ""


def weights(store: Store) -> dict[str, int]:
    """How often each drill is asked: more often after wrong answers, and after slips in games."""
    loose, found = answers.by_drill(store.of_series("drill")), standing(store)
    shares = {}
    for drill in (each for each in DRILLS.values() if each.chapter not in _TOO_EASY):
        given: answers.Answers = {}
        for name in map(answers.name_of, (Task("drill", drill.key), task_for(drill))):
            given |= answers.unpack(store.answers.get(name, ""), most=REMEMBERED)
            given |= loose.get(name, {})
        wrong = sum(given[stamp] == WRONG for stamp in sorted(given)[-REMEMBERED:])
        slips = found is not None and found.next_rule == drill.chapter
        shares[drill.key] = 1 + FOR_A_WRONG_ANSWER * wrong + FOR_SLIPS * slips
    return shares


def choose(store: Store, lot: int, but: str = "") -> Drill:
    """A drill drawn by its weight. `but` is the key of the drill that has just been asked."""
    lots = [key for key, weight in weights(store).items() if key != but for _ in range(weight)]
    return DRILLS[lots[lot % len(lots)]]


def _runs(store: Store, since: int, until: int, but: str = "") -> Iterator[tuple[int, str]]:
    """The time of each run's last answer, and its marks. The oldest run comes first."""
    # A folded answer has only its stamp, which is its time unless the clock was once set ahead.
    given = {
        stamp: (stamp, mark)
        for drill in DRILLS.values()
        for stamp, mark in answers.unpack(
            store.answers.get(answers.name_of(task_for(drill)), ""), since=since
        ).items()
    }
    for record in store.of_series("drill"):
        if is_mixed(record.task) and record.finished and record.id != but:
            given[record.moved] = record.date, answers.mark_of(record)
    ended, marks = 0, ""
    for time, mark in (given[stamp] for stamp in sorted(given)):
        if since <= time <= until:
            if len(marks) == LENGTH or (marks and abs(time - ended) > PAUSE):
                yield ended, marks
                marks = ""
            ended, marks = time, marks + mark
    if marks:
        yield ended, marks
