"""A drill's questions, one table each: until it is passed, as a test, or in a mixed run of five."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from lucie._records import answers
from lucie._records.answers import RIGHT, WRONG, Answers
from lucie._records.attempt import Attempt
from lucie._records.fields import LARGEST
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school.drills import DRILLS, Drill, table_for
from lucie._school.exercise import Desk, Exercise, Lead, fresh
from lucie._school.series import mixed
from lucie.errors import BadInput, quoted
from lucie.game import Game
from lucie.language import plural, say
from lucie.words import together
from lucie.work import Work, finish
from lucie.written.links import Link

# The levels of a question's task. An ordinary question has the level 0.
TESTING = 1  # it is part of a test, which finishes a whole chapter
LINKED = 2  # it came in a link, so it counts towards nothing


def given(store: Store, loose: Mapping[str, Answers], task: Task, until: int = LARGEST) -> str:
    """RIGHT or WRONG for each answer to this drill up to a stamp, whether it is folded or loose."""
    name = answers.name_of(task)
    return answers.in_order(store.answers.get(name, ""), loose.get(name, {}), until)


def has_passed(key: str, marks: str) -> bool:
    """Whether the drill with this key was ever passed. `marks` comes from `given`."""
    return DRILLS[key].pass_mark.was_ever_met(marks)


def has_tested_out(key: str, marks: str) -> bool:
    return RIGHT * DRILLS[key].test in marks


def find(task: Task, desk: Desk) -> Work[Attempt]:
    if task == mixed.MIXED:
        found = yield from desk.finds.take(task, _mixed_question(desk))
        return found.amended(date=desk.now)  # which says what run it belongs to
    drill = _drill(task.key)
    stage = _stage(drill, task, _before(desk.store, task))
    search = table_for(drill, desk.seed, stage)
    layout = yield from desk.finds.take((drill.key, stage), search)
    return fresh(Game.start(drill.rules, layout), task)


def prepare(key: str, desk: Desk) -> Work[None]:
    """Find a table for each stage, since the next answer decides which will be wanted."""
    for stage in range(len(DRILLS[key].stages)):
        yield from desk.finds.advance((key, stage), table_for(DRILLS[key], desk.seed, stage))


def from_link(link: Link) -> Attempt:
    """The question that a friend has sent."""
    assert link.rules and link.start
    drill, game = _drill(link.drill), Game.start(link.rules, link.start)
    if not finish(drill.question(game.position)):
        raise BadInput(say("The drill in this link has no question about its table."))
    return fresh(game, Task("drill", drill.key, LINKED)).amended(by_link=True)


def exercise(record: Record, task: Task, store: Store) -> Exercise:
    drill = DRILLS.get(task.key.removeprefix(f"{mixed.MIXED.key}-")) or DRILLS["can-move"]
    mark = answers.mark_of(record) if record.finished else ""
    # Translators: the answer was right, or wrong.
    verdict = say("Not so.") if record.slips else say("Right.")
    if mark == WRONG and not record.slips:
        verdict = say("With help, so it does not count.")
    question = Exercise(
        title=drill.title,
        says="",
        praise="",
        verdict=verdict,
        lead=Lead(say("Next"), task),
        address=Link(record.rules, record.start, drill=drill.key).query,
        ask=drill.question,
        shows_score=False,
        prepare=partial(prepare, drill.key),
    )
    if mixed.is_mixed(task):
        return _in_a_mixed_run(question, drill, mixed.run_before(store, record), mark)
    if task.level == LINKED:
        more = Lead(say("More like this"), Task("drill", drill.key))
        return replace(question, subtitle=say("One question"), lead=more)
    before = _before(store, task, but=record.id)
    if task.level == TESTING:
        return _in_a_test(question, drill, _in_a_row(drill, before) + 1, mark)
    return _in_a_drill(question, drill, drill.pass_mark.since_last_pass(before), mark)


def _drill(key: str) -> Drill:
    if key not in DRILLS:
        raise BadInput(say("There is no drill {key}.", key=quoted(key)))
    return DRILLS[key]


def _before(store: Store, task: Task, but: str = "") -> str:
    others = (each for each in store.of_series("drill") if each.id != but)
    return given(store, answers.by_drill(others), task)


def _in_a_row(drill: Drill, marks: str) -> int:
    """The right answers so far in a test. A test that is passed begins again."""
    return len(marks.rpartition(WRONG)[2]) % drill.test


def _stage(drill: Drill, task: Task, before: str) -> int:
    """Questions get harder as the pupil nears a pass. A test begins one stage higher."""
    if task.level == TESTING:
        stage = _in_a_row(drill, before) + 1
    else:
        stage = drill.pass_mark.progress(drill.pass_mark.since_last_pass(before))
    return min(stage, len(drill.stages) - 1)


def _mixed_question(desk: Desk, but: str = "") -> Work[Attempt]:
    drill = mixed.choose(desk.store, desk.seed, but)
    layout = yield from table_for(drill, desk.seed)
    return fresh(Game.start(drill.rules, layout), mixed.task_for(drill))


def _in_a_drill(question: Exercise, drill: Drill, run: str, mark: str) -> Exercise:
    needed, right = drill.pass_mark.needed, drill.pass_mark.progress(run + mark)
    if right < drill.pass_mark.progress(run):
        # Translators: a wrong answer has lowered the progress in a drill, which takes {n} to pass.
        subtitle = say("Back to {right} of {n}", right=right, n=needed)
    else:
        # Translators: progress in a drill, which is passed with {n} right answers.
        subtitle = plural("{right} of {n} right", "{right} of {n} right", needed, right=right)
    if right < needed:
        caption = "" if run else drill.pass_mark.sentence
        return replace(question, subtitle=subtitle, caption=caption)
    verdict = together(question.verdict, say("The drill is done."))
    return replace(question, subtitle=subtitle, verdict=verdict, lead=None)


def _in_a_test(question: Exercise, drill: Drill, number: int, mark: str) -> Exercise:
    subtitle = say("Test · {number} of {of}", number=number, of=drill.test)
    question = replace(question, subtitle=subtitle)
    if mark == WRONG:
        return replace(question, verdict=say("Not so, and that ends the test."), lead=None)
    if number == drill.test:
        # Translators: {right} counts right answers.
        verdict = say("{right} in a row: this chapter is done.", right=drill.test)
        return replace(question, verdict=verdict, lead=None)
    return question


def _in_a_mixed_run(question: Exercise, drill: Drill, before: str, mark: str) -> Exercise:
    def prepare_next(desk: Desk) -> Work[None]:
        return desk.finds.advance(mixed.MIXED, _mixed_question(desk, but=drill.key))

    number, right = len(before) + 1, (before + mark).count(RIGHT)
    # Translators: question {number} of a run of {of}, with {n} right answers so far.
    subtitle = plural(
        "{number} of {of} · {n} right",
        "{number} of {of} · {n} right",
        right,
        number=number,
        of=mixed.LENGTH,
    )
    lead = Lead(say("Next"), mixed.MIXED)
    question = replace(question, subtitle=subtitle, lead=lead, prepare=prepare_next)
    if number < mixed.LENGTH:
        return question
    if right >= mixed.ENOUGH:
        # Translators: the player got {right} answers right.
        praise = say("{right} of {of}: well done.", right=right, of=mixed.LENGTH)
        return replace(question, verdict=together(question.verdict, praise), lead=None)
    # Translators: the player got {right} answers right, but needs {needed}.
    short = say(
        "{right} of {of}, and it takes {needed}.", right=right, of=mixed.LENGTH, needed=mixed.ENOUGH
    )
    # Translators: five more questions.
    lead = Lead(say("Five more"), mixed.MIXED)
    return replace(question, verdict=together(question.verdict, short), lead=lead)
