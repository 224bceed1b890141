"""Holds every stored record. Each is decoded only when it is wanted, and then only once."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from itertools import islice

from lucie._records import formats, index
from lucie._records.attempt import Attempt
from lucie._records.fields import LARGEST
from lucie._records.record import Record, play_order
from lucie._records.texts import Changes, Texts
from lucie.errors import BadInput
from lucie.language import say
from lucie.words import together
from lucie.work import Work

GAME = "game."
ASIDE = "unreadable."  # a copy of something that could not be read, made before it was replaced
RECENT = 100  # games, wherever only the latest matter


class Store:
    def __init__(self) -> None:
        self.texts = Texts()
        self.newest = 0  # the latest stamp in any record
        self.edition = 0  # goes up with any change that a count of the games could show
        self._index = index.Index()
        self._decoded: dict[str, Record | BadInput] = {}  # by id, with the fault if it has one

    def see(self, changes: Changes) -> None:
        """Take in what is in the browser's storage already."""
        self.texts.see(changes)
        if any(key.startswith((GAME, ASIDE)) for key in changes):
            self.edition += 1
        for key, text in changes.items():
            if key.startswith(GAME):
                self._file(key.removeprefix(GAME), text)

    def stamp(self, now: int) -> int:
        """The time in seconds, but after every earlier stamp, so order survives a wrong clock."""
        self.newest = min(LARGEST, max(now, self.newest + 1))
        return self.newest

    def has(self, game_id: str) -> bool:
        return game_id in self._index.summaries

    def find(self, game_id: str) -> Record | None:
        """The record with this id, or None if it is missing or cannot be read."""
        with suppress(BadInput):
            return self._get(game_id)
        return None

    def load(self, game_id: str) -> Attempt:
        """Replay a record. If its moves are not legal, it counts from then on as unreadable."""
        try:
            return Attempt.load(self._get(game_id))
        except BadInput as error:
            if (record := self.find(game_id)) and record.line is not None:
                self._decoded[game_id] = error
            problem = say("That game could not be read.")
            raise BadInput(together(problem, str(error))) from None

    def put(self, record: Record) -> None:
        before = self.find(record.id)
        if record != before:  # so an old format is rewritten only with a change
            if not (record.task or self._is_only_played_on(record)):
                self.edition += 1
            for key, text in self.texts_for(record).items():
                self.texts.write(key, text)
            self._file(record.id, self.texts[GAME + record.id])
            self._decoded[record.id] = record

    def texts_for(self, record: Record) -> dict[str, str]:
        """What to write for a record. Anything unreadable under its key is first copied aside."""
        key = GAME + record.id
        if self.has(record.id) and not self.find(record.id):
            return {ASIDE + key: self.texts[key], key: formats.encode(record)}
        return {key: formats.encode(record)}

    def remove(self, game_id: str) -> None:
        if self.has(game_id) and not self._index.summaries[game_id].is_exercise:
            self.edition += 1
        self.texts.write(GAME + game_id, None)
        self._file(game_id, None)

    def ids(self) -> list[str]:
        """Every id, beginning with the record that was touched last."""
        return self._index.latest_first()

    def game_ids(self) -> Iterable[str]:
        """Like `ids`, but without the exercises, of which there may be ten a minute."""
        return (each for each in self.ids() if not self._index.summaries[each].is_exercise)

    def recent(self) -> list[Record]:
        """The latest games, without the exercises."""
        return self._records(islice(self.game_ids(), RECENT))

    def in_progress(self) -> Record | None:
        """The game in progress: the one in which the player moved last, if it is unfinished."""
        games = ((s.moved, i) for i, s in self._index.summaries.items() if not s.is_exercise)
        last = None
        for moved, game_id in sorted(games, reverse=True):
            if not moved or (last and moved < last.moved):
                break
            if record := self.find(game_id):  # copies of one game share a stamp
                last = max(last or record, record, key=play_order)
        return last if last and last.resumable else None

    def same_cards(self, record: Record) -> list[Record]:
        """Every attempt that began with the same table as this record."""
        found = self._filed(index.by_cards, (record.deal, record.fans))
        return [other for other in found if other.cards == record.cards]

    def of_series(self, series: str) -> list[Record]:
        """The exercises of one series, such as "puzzle"."""
        return self._filed(index.by_kind, series)

    def of_deals(self, deals: Iterable[int]) -> list[Record]:
        """The games of these deal numbers, under any rules."""
        found = (each for deal in deals for each in self._filed(index.by_cards, (deal, "")))
        return [record for record in found if not record.task]

    def of_day(self, day: str) -> list[Record]:
        """The attempts at the daily deal of this date."""
        return self._filed(index.by_day, day)

    def dailies(self) -> list[Record]:
        return [record for record in self._filed(index.by_kind, "daily") if record.day]

    def sharing(self, tag: str) -> list[Record]:
        """The games in which Share offered the table that has this tag."""
        return self._filed(index.by_shared_tag, tag)

    def read_all(self) -> Work[list[Record]]:
        unread = [game_id for game_id in self._index.summaries if game_id not in self._decoded]
        for count, game_id in enumerate(unread):
            self.find(game_id)
            if count % 50 == 0:
                yield
        return self._records(self.ids())

    def unreadable(self) -> dict[str, str]:
        """The stored texts that are damaged or too new, by key."""
        games = {GAME + game_id for game_id in self._index.summaries if not self.find(game_id)}
        return {k: text for k, text in self.texts.items() if k in games or k.startswith(ASIDE)}

    def _get(self, game_id: str) -> Record:
        if not self.has(game_id):
            raise BadInput(say("It is no longer stored."))
        if game_id not in self._decoded:
            try:
                self._decoded[game_id] = formats.decode(game_id, self.texts[GAME + game_id])
            except BadInput as error:
                self._decoded[game_id] = error
        found = self._decoded[game_id]
        if isinstance(found, BadInput):
            raise BadInput(str(found))
        return found

    def _records(self, ids: Iterable[str]) -> list[Record]:
        return [record for record in map(self.find, ids) if record]

    def _filed(self, filing: index.Filing, key: Hashable) -> list[Record]:
        return self._records(self._index.find(filing, key))

    def _file(self, game_id: str, text: str | None) -> None:
        """Note that the text under this id has changed, or has gone."""
        self._decoded.pop(game_id, None)
        if text is None:
            self._index.remove(game_id)
            return
        summary = formats.summary_of(text)
        self._index.put(game_id, summary)
        if self.newest < summary.touched <= LARGEST:
            self.newest = summary.touched

    def _is_only_played_on(self, after: Record) -> bool:
        """Whether the change is only more moves in the game in progress, which alters no count."""

        def played_as(record: Record) -> object:
            return record.id, record.finished, record.chosen, record.day, record.late

        before = self.in_progress()
        return before is not None and played_as(before) == played_as(after)
