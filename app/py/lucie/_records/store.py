"""The engine's copy of localStorage, and the one writer of records.

A record is decoded only when it is wanted, so a move costs the same with 10,000 games stored. Old
games, which have given up their moves, arrive as one text, and even that is split only when needed.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

from lucie._records.formats import LARGEST, decode, encode
from lucie._records.record import Record
from lucie.errors import BadInput
from lucie.work import Work

GAME = "game."
ASIDE = "unreadable."  # a copy of something that could not be read, made before it was replaced
RECENT = 100  # games that are always at hand, so that the latest is among them


class Store:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.newest = 0  # of all the stamps that have been seen
        self._writes: dict[str, str | None] = {}
        self._touched: dict[str, int] = {}  # by id, for every game, read or not
        self._decoded: dict[str, Record] = {}
        self._found: dict[str, set[str]] = {}  # the ids whose text holds each of a few strings
        self._old = ""  # a line for each: its key, a tab and its text
        self._outdated: set[str] = set()  # keys whose line in `_old` has been taken or replaced

    def see_old(self, lines: str) -> None:
        self._old = lines
        if len(self._touched) < RECENT:
            self._unpack_all()

    def see(self, changes: Mapping[str, str | None]) -> None:
        """Take in what is in the browser's storage already."""
        if "recent" in changes:  # records of format 1 depend on it
            self._decoded.clear()
        if self._old:
            self._outdated.update(changes)
        for key, text in changes.items():
            if text is None:
                self.texts.pop(key, None)
            else:
                self.texts[key] = text
            if key.startswith(GAME):
                self._index(key[len(GAME) :], text)

    def write(self, key: str, text: str | None) -> None:
        self._unpack_key(key)
        if self.texts.get(key) != text:
            self._writes[key] = text
            self.see({key: text})

    def take_writes(self) -> dict[str, str | None]:
        """What the page must now store."""
        writes, self._writes = self._writes, {}
        return writes

    def stamp(self, now: int) -> int:
        """The time in seconds, but after every earlier stamp, so order survives a wrong clock."""
        self.newest = min(LARGEST, max(now, self.newest + 1))
        return self.newest

    def has(self, game_id: str) -> bool:
        self._unpack_key(GAME + game_id)
        return game_id in self._touched

    def get(self, game_id: str) -> Record:
        if not self.has(game_id):
            raise BadInput("It is no longer stored.")
        if game_id not in self._decoded:
            left = game_id != self._last_of_format_1()
            self._decoded[game_id] = decode(game_id, self.texts[GAME + game_id], left)
        return self._decoded[game_id]

    def find(self, game_id: str) -> Record | None:
        """None if it is missing or cannot be read."""
        with suppress(BadInput):
            return self.get(game_id)
        return None

    def put(self, record: Record) -> None:
        if record != self.find(record.id):  # so an old format is rewritten only with a change
            for key, text in self.texts_for(record).items():
                self.write(key, text)
            self._decoded[record.id] = record

    def texts_for(self, record: Record) -> dict[str, str]:
        """What to write for a record. Anything unreadable under its key is first copied aside."""
        key, unreadable = GAME + record.id, self.has(record.id) and not self.find(record.id)
        return ({ASIDE + key: self.texts[key]} if unreadable else {}) | {key: encode(record)}

    def remove(self, game_id: str) -> None:
        self.write(GAME + game_id, None)

    def ids(self) -> list[str]:
        """The one last touched first. Old games may be missing, until `read_all`."""
        last = self._last_of_format_1()  # which had no time if it was only looked at
        has_last = last and self.has(last)
        ids = sorted(self._touched, key=self._touched.__getitem__, reverse=True)
        if has_last and self.texts[GAME + ids[0]].startswith("[1,"):
            ids.insert(0, ids.pop(ids.index(last)))
        return ids

    def latest(self) -> Iterator[Record]:
        return filter(None, map(self.find, self.ids()))

    def recent(self, most: int) -> list[Record]:
        return list(islice(self.latest(), most))

    def same_cards(self, record: Record) -> list[Record]:
        """Every attempt that began with this one's table."""
        # In every format the deal number follows `true` or `false`, and comes before the kind.
        found = self._holding(f'"{record.fans}"' if record.fans else f'e,{record.deal},"')
        return [other for other in found if other.cards == record.cards]

    def of_kind(self, kind: str) -> list[Record]:
        return [record for record in self._holding(f'"{kind}"') if record.kind == kind]

    def of_day(self, day: str) -> list[Record]:
        return [record for record in self._holding(f'"{day}"') if record.day == day]

    def read_all(self) -> Work[list[Record]]:
        self._unpack_all()
        for count, game_id in enumerate(list(self._touched)):
            if game_id not in self._decoded:
                self.find(game_id)
                if not count % 50:
                    yield
        return list(self.latest())

    def unreadable(self) -> dict[str, str]:
        self._unpack_all()
        games = {GAME + game_id for game_id in self._touched if not self.find(game_id)}
        return {k: text for k, text in self.texts.items() if k in games or k.startswith(ASIDE)}

    def _holding(self, part: str) -> list[Record]:
        """A search of the undecoded text, which is quick, and may find too many."""
        if part not in self._found:
            if len(self._found) > 20:
                self._found.clear()
            self._unpack(part)
            keys = [key for key, text in self.texts.items() if part in text]
            self._found[part] = {key[len(GAME) :] for key in keys if key.startswith(GAME)}
        return list(filter(None, map(self.find, sorted(self._found[part]))))

    def _unpack(self, part: str) -> None:
        """Take in the old games whose lines hold this."""
        old, lines, end = self._old, [], 0
        while (at := old.find(part, end)) >= 0:
            end = old.index("\n", at)
            lines.append(old[old.rfind("\n", 0, at) + 1 : end])
        self._see_lines(lines)

    def _unpack_key(self, key: str) -> None:
        if self._old and key not in self.texts and key not in self._outdated:
            self._unpack(key + "\t")

    def _unpack_all(self) -> None:
        lines, self._old = self._old.split("\n")[:-1], ""
        self._see_lines(lines)

    def _see_lines(self, lines: list[str]) -> None:
        pairs = (line.partition("\t") for line in lines)
        self.see({key: text for key, _, text in pairs if key not in self._outdated})

    def _index(self, game_id: str, text: str | None) -> None:
        self._decoded.pop(game_id, None)
        if text is None:
            self._touched.pop(game_id, None)
            return
        try:  # in every format, the latest stamp is the seventh item
            touched = int(text.split(",", 7)[6])
        except (IndexError, ValueError):
            touched = 0
        self._touched[game_id] = touched
        if self.newest < touched <= LARGEST:
            self.newest = touched
        for part, ids in self._found.items():
            if part in text:
                ids.add(game_id)

    def _last_of_format_1(self) -> str:
        """Format 1 kept a list of ids, `recent`, of which the first was on the table."""
        found = re.match(r'\["(\w+)"', self.texts.get("recent", ""))
        return found[1] if found else ""
