"""Which stored game a player means: on coming back, by a link, or by asking to have it back."""

from lucie._records.record import Record
from lucie._records.store import Store

RESULT_LASTS = 4 * 3600  # seconds, after which a visit begins with a new deal in its place


def game_to_resume(
    store: Store, now: int, wanted: Record | None, had: str = "", challenge: bool = False
) -> Record | None:
    """The attempt to go on with, or None if a fresh one is meant.

    `wanted` is the fresh attempt that a link or a choice stands for; an address with no game in
    it has none. `had` is the id of the game that this tab had last. A `challenge` is
    answered by any game that was played, even to its end.
    """

    def is_on_table(record: Record) -> bool:
        return not (record.left or is_old_news(record, now))

    if wanted:
        for record in attempts_at(store, wanted):
            answers_challenge = challenge and record.moved and record.line
            shows_result = wanted.by_link and is_on_table(record)
            if record.resumable or record.in_play or answers_challenge or shows_result:
                return record
        return None
    tables = sorted(filter(is_on_table, store.on_tables()), key=lambda record: record.id != had)
    if not tables or tables[0].moved:
        return next(iter(tables), None)
    # A deal that was only looked at gives way to a game in progress, unless it was chosen over it.
    begun = next((record for record in tables if record.resumable), None)
    if tables[0].by_link:
        return begun or game_put_aside(store) or tables[0]
    return begun or tables[0]


def attempts_at(store: Store, wanted: Record) -> list[Record]:
    """The attempts with the same cards, rules and task as `wanted`, the latest first."""

    def aim(record: Record) -> object:
        return record.rules, record.practice, record.first_move, record.task and record.task.series

    same = [record for record in store.same_cards(wanted) if aim(record) == aim(wanted)]
    return sorted(same, key=lambda record: record.touched, reverse=True)


def game_put_aside(store: Store) -> Record | None:
    """The game or unfinished puzzle that was moved in last, if it can still be played."""
    puzzles = [record for record in _puzzles(store) if record.resumable]
    last = max([*store.recent(), *puzzles], key=lambda record: record.moved, default=None)
    return last if last and last.resumable else None


def puzzle_before(store: Store, present: Record) -> Record | None:
    """The last puzzle that was solved or given up, other than the one on the table."""
    settled = [each for each in _puzzles(store) if each.settled and each.cards != present.cards]
    return max(settled, key=lambda record: record.touched, default=None)


def game_before_exercises(store: Store, now: int) -> Record | None:
    last = next((record for record in store.recent() if not record.watched), None)
    return last if last and last.line is not None and not is_old_news(last, now) else None


def is_old_news(record: Record, now: int) -> bool:
    """Whether this is a result, or an exercise never begun, that is too old to show again."""
    if record.task and not record.moved:
        return now - record.touched > RESULT_LASTS
    return record.finished and abs(now - record.date) > RESULT_LASTS


def _puzzles(store: Store) -> list[Record]:
    return [*store.of_series("puzzle"), *store.of_series("rule")]
