"""The player's daily deals: the streak, the attempt that stands for a day, and feats."""

from itertools import takewhile

from lucie._records import ledger, statistics, tally
from lucie._records.ledger import Entry
from lucie._records.record import Record
from lucie._records.store import Store
from lucie.language import plural, say
from lucie.rules import Rules


def streak_days(store: Store) -> int:
    """The days that count towards a streak, as `statistics.streak_days` gives them."""
    return tally.stored(store).streak_days | statistics.streak_days(_not_yet_tallied(store))


def streak_words(days: int) -> str:
    """For example "3 days in a row". It is empty if there is no streak."""
    if days == 1:
        # Translators: the first day of a streak of daily deals that were won.
        return say("1 day so far")
    return plural("{n} day in a row", "{n} days in a row", days) if days else ""


def attempt_of(store: Store, day: str, rules: Rules | None = None) -> Record | None:
    """The attempt that stands for a day, as in the calendar. With `rules`, only those count."""
    attempts = (each for each in store.of_day(day) if rules in (None, each.rules))
    found = statistics.dailies(ledger.entries(attempts)).get(day)
    return found.record if found else None


def feat(store: Store, entry: Entry) -> str:
    """The rarest thing that this game achieved, if it was a win without help."""
    record = entry.record
    if not (entry.rated and entry.clean_win):
        return ""
    if record.redeals and len(record.rounds) == 1:
        return say("Won in a single round!")
    if _is_best_time(store, record):
        return say("Your best time with these rules!")
    if len(record.rounds) > 1 and all(home == most for home, most, _ in record.rounds):
        return say("The most possible in every round!")
    return ""


def _is_best_time(store: Store, record: Record) -> bool:
    """Whether there are other wins without help under these rules, and all of them were slower."""
    tallied = tally.stored(store).totals.items()
    times = [totals.best_ms for (rules, _), totals in tallied if rules == record.rules]
    for entry in _not_yet_tallied(store):
        other = entry.record
        if entry.rated and entry.clean_win and other.rules == record.rules and other != record:
            times.append(other.ms)
    return record.ms < min((ms for ms in times if ms is not None), default=0)


def _not_yet_tallied(store: Store) -> list[Entry]:
    horizon = tally.stored(store).horizon
    return tally.since(store, takewhile(lambda record: record.moved > horizon, store.played()))
