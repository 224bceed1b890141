"""Holds every stored record. Each is decoded only when it is wanted, and then only once.

A record is either loose, under a key of its own, or folded into a volume of the archive. If it is
in both places, the loose one is the newer. A look-up by id, cards, day or tag searches both.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, groupby, islice

from lucie._records import answers, formats, index
from lucie._records.archive import FILINGS, PAST, Archive
from lucie._records.attempt import Attempt
from lucie._records.fields import LARGEST
from lucie._records.record import Record, play_order
from lucie._records.texts import Changes, Texts
from lucie.errors import BadInput
from lucie.language import say
from lucie.words import together
from lucie.work import Work, in_batches

GAME = "game."
ASIDE = "unreadable."  # a copy of something that could not be read, made before it was replaced
RECENT = 100  # how many games `recent` returns


class Store:
    def __init__(self) -> None:
        self.texts = Texts()
        self.newest = 0  # the latest stamp in any record
        self.edition = 0  # goes up with any change that could alter the statistics
        self.archive = Archive()
        self._index = index.Index()  # of the loose records
        self._decoded: dict[str, Record | BadInput] = {}  # by id, with the fault if it has one

    def see(self, changes: Changes) -> None:
        """Take in what is in the browser's storage already."""
        self.texts.see(changes)
        if any(key.startswith((GAME, ASIDE, PAST)) for key in changes):
            self.edition += 1
        for key, text in changes.items():
            if key.startswith(GAME):
                self._file(key.removeprefix(GAME), text)
            elif key.startswith(PAST):
                self._shelve(key, text)

    def write(self, changes: Changes) -> None:
        for key, text in changes.items():
            self.texts.write(key, text)
        self.see(changes)

    def stamp(self, now: int) -> int:
        """The time in seconds, but after every earlier stamp, so order survives a wrong clock."""
        self.newest = min(LARGEST, max(now, self.newest + 1))
        return self.newest

    def has(self, game_id: str) -> bool:
        return self.text_of(game_id) is not None

    def text_of(self, game_id: str) -> str | None:
        loose = self._index.summaries.get(game_id)
        return loose.text if loose else self.archive.text_of(game_id)

    def is_loose(self, record: Record) -> bool:
        """Whether exactly this record is stored under a key of its own."""
        return record.id in self._index.summaries and self.find(record.id) == record

    def find(self, game_id: str) -> Record | None:
        """The record with this id, or None if it is missing or cannot be read."""
        if isinstance(known := self._decoded.get(game_id), Record):  # as nearly always
            return known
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
            if not self._is_only_played_on(record):
                self.edition += 1
            for key, text in self.texts_for(record).items():
                self.texts.write(key, text)
            self._file(record.id, self.texts[GAME + record.id])
            self._decoded[record.id] = record

    def texts_for(self, record: Record) -> dict[str, str]:
        """What to write for a record. Anything unreadable under its key is first copied aside."""
        key = GAME + record.id
        if key in self.texts and not self.find(record.id):
            return {ASIDE + key: self.texts[key], key: formats.encode(record)}
        return {key: formats.encode(record)}

    @property
    def answers(self) -> answers.Packed:
        """The drill answers that have been folded."""
        return answers.decode(self.texts.get(answers.KEY, "")) or {}

    def texts_for_answers(self, more: Mapping[str, dict[int, str]]) -> dict[str, str]:
        """What to write to add these answers. Anything unreadable is first copied aside."""
        aside = {ASIDE + answers.KEY: self.texts[answers.KEY]} if self._has_bad_answers else {}
        return aside | {answers.KEY: answers.encode(answers.added(self.answers, more))}

    def remove(self, game_id: str) -> None:
        """Remove a loose record."""
        if (record := self.find(game_id)) and record.is_counted:
            self.edition += 1
        self.texts.write(GAME + game_id, None)
        self._file(game_id, None)

    def ids(self) -> list[str]:
        """The id of every loose record, beginning with the record that was touched last."""
        return self._index.latest_first()

    def game_ids(self) -> Iterable[str]:
        """Like `ids`, but without the exercises, of which there may be ten a minute."""
        return (each for each in self.ids() if not self._index.summaries[each].is_exercise)

    def played(self) -> Iterator[Record]:
        """The loose games in which a move was made, beginning with the one moved in last."""
        return filter(None, map(self.find, self._index.played_last_first()))

    def recent(self) -> list[Record]:
        """The latest games in which a move was made. These are never folded."""
        return [*islice(self.played(), RECENT)]

    def in_progress(self) -> Record | None:
        """The game in progress: the one in which the player moved last, if it is unfinished."""
        for _, games in groupby(self.played(), key=lambda record: record.moved):
            last = max(games, key=play_order)  # copies of one game share a stamp
            return last if last.resumable else None
        return None

    def same_cards(self, record: Record) -> list[Record]:
        """Every attempt that began with the same table as this record."""
        found = self._filed(index.by_cards, (record.deal, record.fans))
        return [other for other in found if other.cards == record.cards]

    def of_series(self, series: str) -> list[Record]:
        """The loose exercises of one series, such as "puzzle"."""
        return self._filed(index.by_kind, series)

    def of_deals(self, deals: Iterable[int]) -> list[Record]:
        """The loose games of these deal numbers, under any rules."""
        ids = (each for deal in deals for each in self._index.find(index.by_cards, (deal, "")))
        return [record for record in self._records(ids) if not record.task]

    def of_day(self, day: str) -> list[Record]:
        """The attempts at the daily deal of this date."""
        return self._filed(index.by_day, day)

    def sharing(self, tag: str) -> list[Record]:
        """The games in which Share offered the table that has this tag."""
        return self._filed(index.by_shared_tag, tag)

    def folded_in(self, name: str) -> list[Record]:
        """The records of a volume as it has them, even those that have a newer loose form."""
        found = []
        for game_id, summary in self.archive.volumes[name].contents.summaries.items():
            known = self._decoded.get(game_id) if game_id not in self._index.summaries else None
            with suppress(BadInput):
                found.append(
                    known if isinstance(known, Record) else formats.decode(game_id, summary.text)
                )
        return found

    def every(self) -> Iterator[Record]:
        """Every record, the loose ones first. A volume is opened only when its turn comes."""
        volumes = [self.archive.volumes[name] for name in self.archive.oldest_first()[::-1]]
        seen: set[str] = set()
        for ids in chain([self.ids()], (reversed(each.contents.summaries) for each in volumes)):
            for game_id in ids:
                if game_id not in seen and (record := self.find(game_id)):
                    seen.add(game_id)
                    yield record

    def read_loose(self) -> Work[list[Record]]:
        """The loose records, beginning with the one that was touched last."""
        for batch in in_batches([each for each in self.ids() if each not in self._decoded]):
            self._records(batch)
            yield
        return self._records(self.ids())

    def read_all(self) -> Work[list[Record]]:
        """Every record. After years of play this takes seconds."""
        for _ in in_batches(self.every()):
            yield
        return [*self.every()]

    def unreadable(self) -> dict[str, str]:
        """The stored texts that are damaged or too new, by key."""
        bad = {GAME + game_id for game_id in self._index.summaries if not self.find(game_id)}
        bad |= {name for name, volume in self.archive.volumes.items() if volume.is_unreadable}
        bad |= {answers.KEY} if self._has_bad_answers else set()
        return {k: text for k, text in self.texts.items() if k in bad or k.startswith(ASIDE)}

    @property
    def _has_bad_answers(self) -> bool:
        return answers.KEY in self.texts and answers.decode(self.texts[answers.KEY]) is None

    def _get(self, game_id: str) -> Record:
        if game_id not in self._decoded:
            if (text := self.text_of(game_id)) is None:
                raise BadInput(say("It is no longer stored."))
            try:
                self._decoded[game_id] = formats.decode(game_id, text)
            except BadInput as error:
                self._decoded[game_id] = error
        found = self._decoded[game_id]
        if isinstance(found, BadInput):
            raise BadInput(str(found))
        return found

    def _records(self, ids: Iterable[str]) -> list[Record]:
        return [record for record in map(self.find, ids) if record]

    def _filed(self, filing: index.Filing, key: Hashable) -> list[Record]:
        ids = self._index.find(filing, key)
        if filing in FILINGS and (folded := self.archive.find(filing, key)):
            ids = sorted({*ids, *folded})
        return self._records(ids)

    def _shelve(self, name: str, text: str | None) -> None:
        """Note that the volume under this key has come, changed or gone."""
        if before := self.archive.see(name, text):
            for game_id in before.contents.summaries.keys() - self._index.summaries.keys():
                self._decoded.pop(game_id, None)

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
        """Whether the change alters no count, as with one more move in the game in progress."""
        if after.task:
            return not (after.is_counted and after.settled)

        def played_as(record: Record) -> object:
            return record.id, record.finished, record.chosen, record.day, record.late

        before = self.in_progress()
        return before is not None and played_as(before) == played_as(after)
