"""Export and import: one JSON file that carries everything to another device."""

import json
from binascii import crc32
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, NamedTuple

from lucie._records import answers, fields, folding, migrations, preferred, tries
from lucie._records.attempt import Attempt, written_steps
from lucie._records.ledger import worth_keeping
from lucie._records.record import Record, play_order
from lucie._records.store import ASIDE, GAME, Store
from lucie._records.texts import Changes
from lucie.errors import BadInput, quoted
from lucie.language import say
from lucie.rules import Rules
from lucie.words import together
from lucie.work import Work, in_batches
from lucie.written.text import decoded, read_json

MOST_BYTES = 20 * 1024 * 1024
SETTINGS_VERSION = 1
VERSION = 4
ROOM = 4_900_000  # characters, of the 5 million or so that a browser gives a site


class Backup(NamedTuple):
    records: list[Record]
    table: str  # the id of the game that was in progress, or else of the one on the table
    settings: dict[str, Any] | None
    rules: Rules | None
    unreadable: dict[str, str]
    answers: answers.Packed
    trying: dict[str, tries.Tries]  # by the id of the game


class Merge(NamedTuple):
    write: Changes
    # These two count by an exercise's series, or under "game".
    new: Counter[str]  # what was not here, or is taken further by the file
    known: Counter[str]  # what was here already
    table: str  # the id that the file's game on the table has here


def export(store: Store, table: str, today: str) -> Work[str]:
    games, unreadable = [], {}
    unleft = table, (going_on := store.in_progress()) and going_on.id
    for record in reversed((yield from store.read_all())):
        trying = {}
        try:
            if record.line is not None:
                trying = tries.exported(store, Attempt.load(record))
                yield
        except BadInput:  # one such game would have the whole file refused
            unreadable[GAME + record.id] = store.text_of(record.id) or ""
            continue
        if worth_keeping(record) or record.id == table:
            games.append(_game_fields(record) | {"left": record.id not in unleft} | trying)
    file = {"format": "lucie", "version": VERSION, "exported": today, "table": table}
    file |= {"settings": stored_settings(store), "unreadable": store.unreadable() | unreadable}
    rules = preferred.fields_of(preferred.preferred_rules(store))
    return json.dumps(file | {"rules": rules, "answers": store.answers, "games": games})


def stored_settings(store: Store) -> Any:
    with suppress(BadInput):
        return read_json(store.texts.get("settings", "null"))
    return None


def read_backup(data: bytes) -> Work[Backup]:
    """A fault anywhere in the file raises, before anything has changed."""
    file, records, trying = _read_file(data), [], {}
    for number, game in enumerate(file["games"], 1):
        try:
            named = game if isinstance(game, dict) else {}
            records.append(migrations.read_exported(named, file["version"]))
            if records[-1].line is not None and (
                found := tries.checked(named.get("tries"), Attempt.load(records[-1]))
            ):
                trying[records[-1].id] = found
        except BadInput as error:
            problem = say("Game {number} in the file is damaged.", number=number)
            raise BadInput(together(problem, str(error))) from None
        if records[-1].line or number % 50 == 0:
            yield
    last = max((record for record in records if not record.task), key=play_order, default=None)
    table = last.id if last and last.resumable else str(file.get("table"))
    settings = file.get("settings")
    if not isinstance(settings, dict) or settings.get("version") != SETTINGS_VERSION:
        settings = None
    rules = preferred.rules_from(file.get("rules"))
    return Backup(records, table, settings, rules, file["unreadable"], file["answers"], trying)


def merge(store: Store, backup: Backup, needed: Callable[[Store], Collection[str]]) -> Work[Merge]:
    """Of two copies of an attempt, one that has all the play is kept. If neither has, both are.

    A large file is folded as it comes in. `needed` gives the ids that must then stay loose.
    """
    families: dict[str, dict[str, Record]] = defaultdict(dict)
    for record in (yield from store.read_all()):
        families[record.family][record.id] = record
    new, known, table = Counter[str](), Counter[str](), ""
    write: dict[str, str | None] = {}
    folded = {name: answers.unpack(text) for name, text in store.answers.items()}
    for count, record in enumerate(backup.records):
        if any(
            each.keys() <= folded.get(name, {}).keys()
            for name, each in answers.by_drill([record]).items()
        ):
            known["drill"] += 1
            continue
        copies = families[record.family]
        if same := next((c for c in copies.values() if _is_up_to_date(c, record)), None):
            kept = _with_facts_of(same, record)
        elif behind := next((c for c in copies.values() if _is_behind(c, record)), None):
            kept = _with_facts_of(record._replace(id=behind.id), behind)
        elif record.id in copies:
            kept = record._replace(id=f"{record.family}-{crc32(repr(record).encode()):x}")
        else:
            kept = record
        copies[kept.id] = kept
        if not same and record.id in backup.trying:
            write |= tries.writes_for(kept.id, backup.trying[record.id])
        if record.moved:
            (known if same else new)[record.task.series if record.task else "game"] += 1
        if record.id == backup.table:
            table = kept.id
        if count % 100 == 0:
            yield
    merged = [record for copies in families.values() for record in copies.values()]
    for batch in in_batches(merged):
        for record in batch:
            if record != store.find(record.id):
                write |= store.texts_for(record)
        yield
    loose, more = answers.by_drill(merged), {}
    for name, text in backup.answers.items():
        theirs, mine = answers.unpack(text), folded.get(name, {}) | loose.get(name, {})
        if unseen := {stamp: mark for stamp, mark in theirs.items() if stamp not in mine}:
            more[name] = unseen
        new["drill"] += len(unseen)
        known["drill"] += len(theirs) - len(unseen)
        yield
    write |= store.texts_for_answers(more) if more else {}
    here = store.unreadable().values()
    for key, text in backup.unreadable.items():
        if (key := ASIDE + key.removeprefix(ASIDE)) not in store.texts and text not in here:
            write[key] = text
    return Merge((yield from _fitted(store, write, needed)), +new, +known, table)


def _fitted(
    store: Store, write: Changes, needed: Callable[[Store], Collection[str]]
) -> Work[Changes]:
    """The writes, or if they would fill much of the storage, what they come to after folding."""
    if folding.size(store) + sum(len(text or "") for text in write.values()) < ROOM // 3:
        return write
    trial = Store()
    trial.see(store.texts)
    for batch in in_batches(write.items()):
        trial.write(dict(batch))
        yield
    yield from trial.read_loose()
    yield from folding.fold(trial, needed(trial))
    yield from folding.drop_moves(trial, ROOM)
    return {k: text for k, text in trial.texts.take_writes().items() if text != store.texts.get(k)}


def _is_up_to_date(mine: Record, theirs: Record) -> bool:
    """Whether the file's copy has nothing to add to the stored one."""
    return _took_back(mine, theirs) or (_includes(mine, theirs) and not _took_back(theirs, mine))


def _is_behind(mine: Record, theirs: Record) -> bool:
    """Whether the file's copy replaces the stored one. An older copy does so only as a success.

    A device stamps its moves later than any that it has imported, whatever its clock says. So a
    copy that was really played on from this one is never the older.
    """
    may_replace = theirs.moved >= mine.moved or _is_final(theirs)
    return _took_back(theirs, mine) or (may_replace and _includes(theirs, mine))


def _is_final(record: Record) -> bool:
    """Whether it has a result that no undoing takes away."""
    return record.won or bool(record.task and record.settled)


def _took_back(record: Record, other: Record) -> bool:
    """Whether `record` is `other` after some later undoing. Redo still has all of those moves."""
    if record.moved <= other.moved or _is_final(other) or other.line is None:
        return False
    steps, is_same_game = written_steps(other), record.cards == other.cards
    has_them = written_steps(record, with_undone=True)[: len(steps)] == steps
    return (
        is_same_game and record.rules == other.rules and has_them and not _includes(record, other)
    )


def _includes(record: Record, other: Record) -> bool:
    """Whether `record` has all the progress of `other`."""
    if (record.cards, record.rules) != (other.cards, other.rules):
        return False
    if record.line is None or other.line is None:
        same_end = (record.moves, record.home) == (other.moves, other.home)
        return same_end or (record.finished and not other.finished and record.moves > other.moves)
    steps = written_steps(other)
    return written_steps(record)[: len(steps)] == steps and (record.moved > 0 or not other.moved)


def _with_facts_of(record: Record, copy: Record) -> Record:
    """The record, with any help or later shuffle that was seen in its copy on another device."""
    helped = min(filter(None, (record.helped, copy.helped)), default=0)
    if copy.helped and copy.helped <= copy.moved:  # so before the end, whatever the clocks say
        helped = min(helped, record.moved)
    redealt = min(filter(None, (record.redealt, copy.redealt)), default=0)
    touched, rival = max(record.touched, copy.touched), record.rival or copy.rival
    return record._replace(helped=helped, redealt=redealt, touched=touched, rival=rival)


def _game_fields(record: Record) -> dict[str, Any]:
    """In an export, `played` is the date and `helped` is a flag. The stamp is in `helped_at`."""
    plain = {"played": record.date, "helped": record.helped > 0}
    return fields.fields_of(record) | plain | {"helped_at": record.helped}


def _read_file(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        # Translators: here and below, "It" is the file that the player chose to import.
        raise BadInput(say("It is over 20 MB, which no Lucie export is."))
    text = decoded(data).strip().rstrip("\x1a")
    if not text:
        raise BadInput(say("It is empty."))
    file = read_json(text) if text[0] == "{" else None
    if not isinstance(file, dict) or file.get("format") != "lucie":
        raise BadInput(say("It is not a Lucie export."))
    migrations.check_version(file.get("version"), VERSION)
    aside = file.setdefault("unreadable", {})
    if not isinstance(file.get("games"), list):
        raise BadInput(say("Its list of games is missing."))
    if not isinstance(aside, dict) or not all(isinstance(v, str) for v in aside.values()):
        raise BadInput(say("Its {field} part is damaged.", field=quoted("unreadable")))
    if not answers.is_packed(file.setdefault("answers", {})):
        raise BadInput(say("Its {field} part is damaged.", field=quoted("answers")))
    return file
