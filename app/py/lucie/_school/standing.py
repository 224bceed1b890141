"""Where the player stands, from the marks of their recent games. It is quick: nothing is solved."""

from binascii import crc32
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, islice

from lucie._records import ledger
from lucie._records.marks import marks_in
from lucie._records.record import Record, SlipAt
from lucie._records.store import Store
from lucie.coach.pupils.marks import Mark
from lucie.coach.pupils.strength import RECENT, Strength, last_cured, strength_of

FEWEST = 8  # rounds, or about three games, before anything is said
GAMES = 100  # that the history goes back
HISTORY_KEY = "history"  # where the last history is stored, since it is slow to work out
POINTS = 20  # in the history, at most


@dataclass(frozen=True)
class Standing:
    rounds: int
    at_par: int  # how many of them
    win_rate: float  # what such play wins of ordinary classic deals, from 0 to 1
    low: float  # a 90% interval for that
    high: float
    like: str  # the nearest pupil
    next_rule: str | None  # the chapter to work on
    example: SlipAt | None  # the latest slip of that kind, in a game that still has its moves
    cured: str | None  # a rule that was broken until lately


def standing(store: Store) -> Standing | None:
    """The player's strength and diagnosis, or None until enough rounds have been played."""
    rounds = _latest_rounds(store)
    if len(rounds) < FEWEST:
        return None
    marks = [mark for _, mark in rounds]
    found = strength_of(marks)
    fault = _chapter_needed(found)
    examples = (
        SlipAt(record.id, move)
        for record, mark in reversed(rounds)
        for charged, move in mark.slips
        if charged == fault and record.line and move <= record.moves
    )
    figures = found.rounds, found.at_par, found.win_rate, found.low, found.high
    return Standing(*figures, found.like, fault, next(examples, None), _cured(store, marks))


def rounds_counted(store: Store) -> int:
    return len(_latest_rounds(store))


def history(store: Store) -> list[float]:
    """The `win_rate` as it stood after each of some evenly spaced games, the latest last."""
    games = counted_games(store)[::-1]
    *rates, seal = store.texts.get(HISTORY_KEY, "").split(" ")
    if seal == _seal(games, rates):
        return [*map(float, rates)]
    marks = [mark for game in games for mark in marks_in(game)]
    ends = [end for end in accumulate(len(marks_in(game)) for game in games) if end >= FEWEST]
    count = min(POINTS, len(ends))
    chosen = [ends[len(ends) * point // count - 1] for point in range(1, count + 1)]
    return [strength_of(marks[:end][-RECENT:]).win_rate for end in chosen]


def history_to_store(store: Store) -> dict[str, str | None]:
    rates = [*map(str, history(store))]
    seal = _seal(counted_games(store)[::-1], rates)
    return {HISTORY_KEY: " ".join([*rates, seal]) if rates else None}


def counted_games(store: Store) -> list[Record]:
    return [*_games(store)]


def _seal(games: list[Record], rates: list[str]) -> str:
    """A stored history is used only if it is undamaged, and was made from these very marks."""
    return str(crc32(ascii(([(game.marks, game.merci_mark) for game in games], rates)).encode()))


def _chapter_needed(found: Strength) -> str | None:
    """The first rule that is still broken. The merci is worth more than any but the first two."""
    if found.wastes_merci and found.next_rule not in ("lone", "free"):
        return "merci"
    return found.next_rule or ("redeal" if found.redeals_early else None)


def _cured(store: Store, marks: list[Mark]) -> str | None:
    """A cure is not announced straight after a slip against that rule, even in a game with help."""
    rule, last = last_cured(marks), next(store.played(), None)
    return None if last and any(rule in dict(mark.slips) for mark in marks_in(last)) else rule


def _latest_rounds(store: Store) -> list[tuple[Record, Mark]]:
    """The rounds that the standing is worked out from, each with its game. The oldest is first."""
    latest = ((game, mark) for game in _games(store) for mark in reversed(marks_in(game)))
    return [*islice(latest, RECENT)][::-1]


def _games(store: Store) -> Iterator[Record]:
    """The latest games that count, the latest first. A game that does not count takes no place."""
    families: set[str] = set()  # of two copies of one attempt, the later is used
    for record in store.played():
        is_marked = record.marks or record.merci_mark
        if is_marked and record.family not in families and len(families) < GAMES:
            entry = ledger.judge(record, store.same_cards(record))
            if entry.rated and not (entry.helped or entry.is_copy):
                families.add(record.family)
                yield record
