"""The store of someone who has played a daily, ten drill answers and a puzzle every day."""

from datetime import date, timedelta
from functools import cache
from itertools import count, islice
from random import Random

from lucie._page.housekeeping import needed_loose
from lucie._records import folding
from lucie._records.attempt import Attempt
from lucie._records.marks import with_marks
from lucie._records.record import Task, blank_record
from lucie._records.store import Store
from lucie._school.drills import DRILLS
from lucie._school.standing import history_to_store
from lucie.coach.pupils.marks import Mark
from lucie.game import Game, Layout
from lucie.rules import rules_for
from lucie.work import finish
from tests.support.pupils import played

DAY = 24 * 3600


@cache
def real_games(how_many, won):
    games = (played("parent", deal) for deal in count(2_000_000_000))
    return [*islice((game for game in games if game.position.won or not won), how_many)]


def records_of(days, last_day, now, games):
    """Each day's records. The days share the moves of the `games`, but each has its own deal.

    So only the games of the latest `len(games)` days can be replayed.
    """
    luck = Random(days)
    dailies = [Attempt.of(blank_record("", g.rules, g.deal), g).record for g in games]
    puzzles = [_last_round(game) for game in games]
    for ago in reversed(range(days)):
        time, day = now - ago * DAY - 3600, str(date.fromisoformat(last_day) - timedelta(ago))
        daily, puzzle = dailies[ago % len(games)], puzzles[ago % len(games)]
        if ago >= len(games):
            deal = luck.randrange(1, 2_000_000_000)
            daily, puzzle = daily._replace(deal=deal), puzzle._replace(deal=deal)
        at_par = [luck.random() < 0.7 for _ in range(3)]
        marks = [Mark(each, tuple(sorted(luck.choices(range(10), k=6))), (), ()) for each in at_par]
        daily = daily._replace(day=day, chosen=True, grade="fair", par_wins=True, redealt=time)
        daily = with_marks(daily, marks)._replace(slips=(), late=luck.random() < 0.1)
        today = [daily._replace(rounds=tuple((luck.randrange(30), 30, each) for each in at_par))]
        drill = Task("drill", luck.choice([*DRILLS]))
        question = puzzle._replace(task=drill, line="", cursor=0, moves=0)
        question = Attempt.of(question, Game.start(question.rules, question.start)).record
        for _ in range(10):
            slips = () if luck.random() < 0.8 else (1,)
            today.append(question._replace(slips=slips, deal=luck.randrange(1, 2**31)))
        task = Task("puzzle", level=luck.randint(1, 5), goal=52, skipped=not puzzle.won)
        today.append(puzzle._replace(task=task, slips=(1, 2)[: luck.randrange(3)]))
        for record in today:
            time += luck.randrange(5, 200)
            ms, game_id = luck.randrange(500_000), f"{luck.getrandbits(48):012x}"
            finished = not (record.task and record.task.skipped)
            stamps = {"touched": time, "moved": time, "date": time}
            yield record._replace(id=game_id, ms=ms, finished=finished, **stamps)


def store_after(days, last_day, now, games, folds=True):
    """It is folded once a month, and on the last day."""
    store = Store()
    for number, record in enumerate(records_of(days, last_day, now, games), 1):
        store.put(record)
        if folds and (number % 360 == 0 or number == 12 * days):
            finish(folding.fold(store, needed_loose(store)))
    if folds:
        store.write(history_to_store(store))
    return store


def _last_round(game):
    """As a puzzle: its table, and the moves that were made on it."""
    first = max(i for i, each in enumerate(game.moves) if i == 0 or each[0].kind == "redeal")
    layout = Layout(tuple(filter(None, game.positions[first].fans)))
    puzzle = Game.replay(rules_for(redeals=0), layout, [(), *game.moves[first + 1 :]])
    return Attempt.of(blank_record("", puzzle.rules, layout), puzzle).record
