"""Finds stored records by their cards, kind, day or shared tags, without decoding any of them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable

from lucie._records.formats import Summary

# A way to look records up. It gives the keys that a record is filed under.
Filing = Callable[[Summary], Iterable[Hashable]]


def by_cards(summary: Summary) -> list[tuple[int, str]]:
    return [(summary.deal, summary.fans)]


def by_kind(summary: Summary) -> list[str]:
    return [summary.kind]


def by_day(summary: Summary) -> list[str]:
    return [summary.day] if summary.day else []


def by_shared_tag(summary: Summary) -> list[str]:
    return summary.shared


class Index:
    """A summary of every record, and a table of ids for each filing that has been asked for.

    A table is built the first time that it is used, so start-up pays only for those it needs.
    From then on it is kept up to date, and a look-up does not depend on the size of the store.
    """

    def __init__(self) -> None:
        self.summaries: dict[str, Summary] = {}  # by id
        self._tables: dict[Filing, defaultdict[Hashable, set[str]]] = {}
        # The ids in two orders, each of which is None when it has to be sorted again.
        self._order: list[str] | None = None
        self._played: list[str] | None = None

    def put(self, game_id: str, summary: Summary) -> None:
        before = self.summaries.get(game_id)
        # After a move, the game that was the latest is still the latest.
        is_first = self._order and self._order[0] == game_id
        if not (is_first and before and summary.touched >= before.touched):
            self._order = None
        is_first = self._played and self._played[0] == game_id
        if not (is_first and before and summary.moved >= before.moved and not summary.is_exercise):
            self._played = None
        if before:
            self._unfile(game_id, before)
        self.summaries[game_id] = summary
        for filing, table in self._tables.items():
            for key in filing(summary):
                table[key].add(game_id)

    def remove(self, game_id: str) -> None:
        if before := self.summaries.pop(game_id, None):
            self._unfile(game_id, before)
            self._order = self._played = None

    def find(self, filing: Filing, key: Hashable) -> list[str]:
        """The ids filed under this key, in alphabetical order."""
        if filing not in self._tables:
            table = self._tables[filing] = defaultdict(set)
            for game_id, summary in self.summaries.items():
                for each in filing(summary):
                    table[each].add(game_id)
        return sorted(self._tables[filing].get(key, ()))

    def latest_first(self) -> list[str]:
        """Every id, beginning with the record that was touched last."""
        if self._order is None:
            summaries = self.summaries
            self._order = sorted(summaries, key=lambda i: summaries[i].touched, reverse=True)
        return self._order

    def played_last_first(self) -> list[str]:
        """The ids of the games in which a move was made, beginning with the one moved in last."""
        if self._played is None:
            games = [(s.moved, i) for i, s in self.summaries.items() if not s.is_exercise]
            self._played = [game_id for moved, game_id in sorted(games, reverse=True) if moved]
        return self._played

    def _unfile(self, game_id: str, summary: Summary) -> None:
        for filing, table in self._tables.items():
            for key in filing(summary):
                table[key].discard(game_id)
