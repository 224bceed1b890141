"""Which stored game a player means: on coming back, by a link, or by asking to have it back."""

from lucie._records.ledger import entries
from lucie._records.record import Record, play_order
from lucie._records.store import Store

RESULT_LASTS = 4 * 3600  # seconds, after which a visit begins with a new deal in its place


def game_to_open(store: Store, now: int) -> Record | None:
    """What an address with no game in it opens. None means a new deal."""
    return store.in_progress() or _last_table(store, now)


def game_to_resume(store: Store, now: int, wanted: Record, challenge: bool) -> Record | None:
    """The attempt to go on with in place of `wanted`, which is a fresh one, if there is any.

    A `challenge` is answered by any game that was played, even to its end.
    """
    last, played = _last_table(store, now), entries(store.same_cards(wanted))
    originals = [entry.record for entry in played]
    for record in attempts_at(store, wanted):
        if record == last and (wanted.by_link or not (record.moved or record.settled)):
            return record
        if record in originals and (record.resumable or (challenge and record.line)):
            return record
    return None


def attempts_at(store: Store, wanted: Record) -> list[Record]:
    """The attempts with the same cards, rules and task as `wanted`, the latest first."""

    def aim(record: Record) -> object:
        return record.rules, record.practice, record.first_move, record.task and record.task.series

    same = [record for record in store.same_cards(wanted) if aim(record) == aim(wanted)]
    return sorted(same, key=lambda record: record.touched, reverse=True)


def puzzle_put_aside(store: Store) -> Record | None:
    """The unfinished puzzle that the player moved in last, unless they have played a game since."""
    puzzles = [record for record in _puzzles(store) if record.resumable]
    last = max([*store.recent(), *puzzles], key=play_order, default=None) if puzzles else None
    return last if last and last.task else None


def puzzle_before(store: Store, present: Record) -> Record | None:
    """The last puzzle that was solved or given up, other than the one on the table."""
    settled = [each for each in _puzzles(store) if each.settled and each.cards != present.cards]
    return max(settled, key=lambda record: record.touched, default=None)


def game_before_exercises(store: Store, now: int) -> Record | None:
    games = (record for record in map(store.find, store.game_ids()) if record)
    last = next((record for record in games if not record.watched), None)
    return last if last and last.line is not None and not is_old_news(last, now) else None


def is_old_news(record: Record, now: int) -> bool:
    """Whether this is a result, or an exercise never begun, that is too old to show again."""
    if record.task and not record.moved:
        return now - record.touched > RESULT_LASTS
    return record.finished and abs(now - record.date) > RESULT_LASTS


def old_news_at(record: Record) -> int | None:
    """The time at which this record becomes old news, or None if it never does."""
    if record.task and not record.moved:
        return record.touched + RESULT_LASTS + 1
    return record.date + RESULT_LASTS + 1 if record.finished else None


def _last_table(store: Store, now: int) -> Record | None:
    """The game or exercise that was on a table last, unless it is too old to show again."""
    records = (record for record in map(store.find, store.ids()) if record and not record.watched)
    last = next(records, None)
    return last if last and last.line is not None and not is_old_news(last, now) else None


def _puzzles(store: Store) -> list[Record]:
    return [*store.of_series("puzzle"), *store.of_series("rule")]
