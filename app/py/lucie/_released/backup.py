"""Export and import: one readable JSON file that carries everything to another device."""

import json
from contextlib import suppress
from typing import Any

from lucie.errors import BadInput
from lucie.protocol import Store
from lucie.save import VERSION, Record, check_version, encode, from_fields, game_of, read_json
from lucie.shelf import lightened, read_all
from lucie.text import decode
from lucie.words import count
from lucie.work import Work

MOST_BYTES = 20 * 1024 * 1024


def export(store: Store, today: str) -> Work[str]:
    records, unreadable = yield from read_all(store, replay=True)
    settings = None
    with suppress(BadInput):
        settings = read_json(store.get("settings", "null"))
    head = {"format": "lucie", "version": VERSION, "exported": today}
    head |= {"settings": settings, "unreadable": unreadable}
    games = ",".join(f"\n    {json.dumps(record._asdict())}" for record in records)
    return f'{json.dumps(head, indent=2)[:-2]},\n  "games": [{games}\n  ]\n}}\n'


def merge(store: Store, data: bytes) -> Work[tuple[Store, str]]:
    """What to write, and a report. A fault anywhere in the file raises before anything changes."""
    file = _read_file(data)
    mine, unreadable = yield from read_all(store)
    kept = {record.id: record for record in mine}
    changed: dict[str, int] = {}
    for number, fields in enumerate(file["games"], 1):
        try:
            record = from_fields(fields if isinstance(fields, dict) else {})
        except BadInput as error:
            raise BadInput(f"Game {number} in the file is damaged. {error}") from None
        rival = kept.get(record.id)
        if record.played and (not rival or _progress(record) > _progress(rival)):
            kept[record.id], changed[record.id] = record, number
        if not number % 100:
            yield
    write: Store = {}
    for record in lightened(sorted(kept.values(), key=lambda r: (r.played, r.id))):
        if record.id in changed:
            if record.line is not None:
                try:
                    game_of(record)
                except BadInput as error:
                    number = changed[record.id]
                    raise BadInput(f"Game {number} in the file is damaged. {error}") from None
            if record.key in unreadable:
                write[f"unreadable.{record.key}"] = unreadable[record.key]
            write[record.key] = encode(record)
            yield
    for key, text in file["unreadable"].items():
        key = f"unreadable.{key.removeprefix('unreadable.')}"
        if key not in store and text not in unreadable.values():
            write[key] = text
    if isinstance(settings := file.get("settings"), dict) and settings.get("version") == VERSION:
        write["settings"] = json.dumps(settings)
    known = len(file["games"]) - len(changed)
    already = f" {count(known, 'game')} {'was' if known == 1 else 'were'} here already."
    return write, f"Imported {count(len(changed), 'game')}.{already * bool(known)}"


def _read_file(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise BadInput("It is over 20 MB, which no Lucie export is.")
    text = decode(data).strip().rstrip("\x1a")
    if not text:
        raise BadInput("It is empty.")
    file = read_json(text) if text[0] == "{" else None
    if not isinstance(file, dict) or file.get("format") != "lucie":
        raise BadInput("It is not a Lucie export.")
    check_version(file.get("version"))
    aside = file.setdefault("unreadable", {})
    if not isinstance(file.get("games"), list):
        raise BadInput("Its list of games is missing.")
    if not isinstance(aside, dict) or not all(isinstance(v, str) for v in aside.values()):
        raise BadInput("Its “unreadable” part is damaged.")
    return file


def _progress(record: Record) -> tuple[bool, int, int]:
    """Of two copies of one attempt, a win is kept; otherwise the one played later."""
    return record.won, record.played, record.moves
