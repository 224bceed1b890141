"""Old records, compressed into volumes. Nothing in a record is lost by this.

A volume is the text of one key, in three lines:

1. the format's version, the latest stamp of a move in it, and the checksum that `tally.py` uses;
2. a short tag for each id, deal, day and shared position in it;
3. the records, as rows of id and text, compressed.

A look-up reads the tags, and opens only the volumes that may have what it wants. A volume is never
changed, only replaced, and its key is made from its text. So two tabs that fold at the same moment
cannot overwrite each other's records.
"""

import zlib
from binascii import a2b_base64, b2a_base64, crc32
from collections.abc import Hashable, Sequence
from functools import cached_property

from lucie._records import formats, index
from lucie._records.record import Record

PAST = "past."
VERSION = 4
FILINGS = (index.by_cards, index.by_day, index.by_shared_tag)


class Volume:
    def __init__(self, text: str) -> None:
        self.text = text
        head = text[:60].partition("\n")[0].split(" ")
        is_known = len(head) == 3 and head[0] == str(VERSION) and all(map(str.isdecimal, head))
        self.last, self.checksum = map(int, head[1:]) if is_known else (0, 0)
        self.is_unreadable = not is_known  # damage further in is found when it is opened

    @cached_property
    def tags(self) -> str:
        start = self.text.find("\n") + 1
        return self.text[start : self.text.find("\n", start)]

    @cached_property
    def contents(self) -> index.Index:
        """Opens the volume. One that is damaged or too new has no records."""
        found = index.Index()
        try:
            packed = b"" if self.is_unreadable else a2b_base64(self.text.rpartition("\n")[2])
            rows = zlib.decompress(packed).decode().splitlines()
        except (ValueError, zlib.error):
            self.is_unreadable, rows = True, []
        for row in rows:
            game_id, _, text = row.partition(" ")
            found.put(game_id, formats.summary_of(text))
        return found


class Archive:
    def __init__(self) -> None:
        self.volumes: dict[str, Volume] = {}  # by key. Change them only by `see`.
        self._tags: set[str] | None = None  # of all the volumes; None until they are wanted

    def see(self, name: str, text: str | None) -> Volume | None:
        """Note that the volume under this key has come, changed or gone. Gives the one before."""
        before = self.volumes.pop(name, None)
        if text is not None:
            self.volumes[name] = Volume(text)
            if self._tags is not None:  # a tag that is left over does no harm
                self._tags.update(self.volumes[name].tags.split())
        return before

    def holding(self, key: Hashable) -> list[str]:
        """The keys of the volumes that may have this id, or a record filed under this key."""
        if self._tags is None:
            self._tags = set(" ".join(volume.tags for volume in self.volumes.values()).split())
        if not self._tags or (tag := _tag(key)) not in self._tags:
            return []
        return [name for name, volume in self.volumes.items() if tag in volume.tags]

    def text_of(self, game_id: str) -> str | None:
        found = (
            self.volumes[name].contents.summaries.get(game_id) for name in self.holding(game_id)
        )
        copies = [summary for summary in found if summary]
        return max(copies, key=lambda each: (each.touched, each.text)).text if copies else None

    def find(self, filing: index.Filing, key: Hashable) -> list[str]:
        """Like `Index.find`, for one of the `FILINGS`."""
        return [
            each
            for name in self.holding(key)
            for each in self.volumes[name].contents.find(filing, key)
        ]

    def oldest_first(self) -> list[str]:
        return sorted(self.volumes, key=lambda name: (self.volumes[name].last, name))


def volume_of(records: Sequence[Record]) -> dict[str, str]:
    """The key and the text of a new volume."""
    rows, tags = [], set()
    for record in records:
        text = formats.encode(record)
        rows.append(f"{record.id} {text}")
        summary = formats.summary_of(text)
        tags |= {_tag(record.id), *(_tag(key) for filing in FILINGS for key in filing(summary))}
    last, checksum = max(each.moved for each in records), sum(map(checksum_of, records))
    packed = b2a_base64(zlib.compress("\n".join(rows).encode(), 9), newline=False).decode()
    text = f"{VERSION} {last} {checksum}\n{' '.join(sorted(tags))}\n{packed}"
    return {f"{PAST}{last}-{crc32(text.encode()):x}": text}


def checksum_of(record: Record) -> int:
    """It changes with any fact that Statistics counts, and is 0 for what is never counted."""
    if not record.is_counted:
        return 0
    facts = (
        (record.id, record.moved, record.finished, record.home, record.ms, record.moves),
        (
            record.chosen,
            record.day,
            record.late and not record.day_after,
            0 < record.helped <= record.moved,
        ),
        (record.rounds, record.par_wins, record.task and (record.task, record.slips)),
    )
    return crc32(repr(facts).encode())


def _tag(key: Hashable) -> str:
    return f"{crc32(repr(key).encode()) >> 8:06x}"
