"""A record as text, stored or exported, and the upgrade of older ones. See docs/formats.md."""

import json
import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from lucie._reading import read_json
from lucie._records.record import KINDS, Record
from lucie.coach.grades import GRADES
from lucie.errors import BadInput, quoted
from lucie.rules import MOST_REDEALS, VARIANTS
from lucie.shuffle import LAST_DEAL

STORAGE_VERSION = 2
EXPORT_VERSION = 2
SETTINGS_VERSION = 1
LARGEST = 2**53 - 1  # of a stamp or a time, so that JavaScript reads it exactly
MOST_SLIPS = 300

Check = Callable[[Any], bool]


def encode(record: Record) -> str:
    """A bare array, since 10,000 of these must fit in localStorage. The id is in the key."""
    return json.dumps([STORAGE_VERSION, *record[1:]], separators=(",", ":"))


def decode(game_id: str, text: str, left: bool = True) -> Record:
    """Format 1 did not store whether a game had been left, so for those the caller says."""
    row = read_json(text)
    if not isinstance(row, list) or not row:
        raise BadInput("It is not a saved game.")
    check_version(row[0], STORAGE_VERSION)
    names = _CHECKS_1 if row[0] == 1 else Record._fields
    if len(row) != len(names):
        raise BadInput("It is not a saved game.")
    fields = dict(zip(names, [game_id, *row[1:]], strict=True))
    return from_format_1(fields, left) if row[0] == 1 else from_fields(fields)


def check_version(version: object, latest: int) -> None:
    if type(version) is int and version > latest:
        raise BadInput("It comes from a newer version of Lucie. Reload the page to update.")
    if type(version) is not int or version < 1:
        raise BadInput(f"Its format version, {quoted(version)}, is unknown.")


def from_fields(fields: Mapping[str, Any]) -> Record:
    _check(fields, _CHECKS)
    return Record(*[_frozen(fields[name]) for name in Record._fields])


def from_format_1(fields: Mapping[str, Any], left: bool) -> Record:
    """It had one time, that of the last move, which must stand for every stamp."""
    _check(fields, _CHECKS_1)
    played = fields["played"]
    redealt = (
        "R" in fields["line"] if fields["line"] else len(fields["rounds"]) > fields["finished"]
    )
    same = {name: _frozen(fields[name]) for name in _CHECKS_1 if name != "played"}
    return Record(**same)._replace(
        redeals=VARIANTS[fields["variant"]].redeals,
        touched=played,
        moved=played,
        date=played,
        helped=max(1, played) * fields["helped"],
        redealt=played * redealt,
        left=left,
    )


def _check(fields: Mapping[str, Any], checks: Mapping[str, Check]) -> None:
    for name, valid in checks.items():
        if name not in fields:
            raise BadInput(f"It has no “{name}”.")
        if not valid(fields[name]):
            raise BadInput(f"Its “{name}” cannot be {quoted(fields[name])}.")


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if type(value) is list else value


def _whole(least: int, most: int) -> Check:
    return lambda value: type(value) is int and least <= value <= most


def _text(pattern: str) -> Check:
    matches = re.compile(pattern).fullmatch
    return lambda value: type(value) is str and matches(value) is not None


def _list(most: int, valid: Check) -> Check:
    return lambda value: type(value) is list and len(value) <= most and all(map(valid, value))


def _or_none(valid: Check) -> Check:
    return lambda value: value is None or valid(value)


def _flag(value: Any) -> bool:
    return type(value) is bool


def _round(value: Any) -> bool:
    return (
        type(value) is list and len(value) == 3 and all(map(_cards, value[:2])) and _flag(value[2])
    )


def _day(value: Any) -> bool:
    try:
        return bool(value == "" or date.fromisoformat(value).isoformat() == value)
    except (TypeError, ValueError):
        return False


_cards, _large, _move = _whole(0, 52), _whole(0, LARGEST), _whole(0, 2000)

_CHECKS: dict[str, Check] = {
    "id": _text("[0-9a-z]{1,32}(-[0-9a-z]{1,8})?"),
    "variant": _text("|".join(VARIANTS)),
    "merci": _flag,
    "deal": _whole(1, LAST_DEAL),
    "kind": _text("|".join(KINDS)),
    "day": _day,
    "touched": _large,
    "redeals": _whole(0, MOST_REDEALS),
    "fans": _text("[0-9A-Z.]{0,160}"),
    "moved": _large,
    "helped": _large,
    "redealt": _large,
    "left": _flag,
    "date": _large,
    "late": _flag,
    "ms": _large,
    "moves": _move,
    "home": _cards,
    "finished": _flag,
    "rounds": _list(10, _round),
    "slips": _or_none(_list(MOST_SLIPS, _move)),
    "par_wins": _or_none(_flag),
    "grade": _text("|".join(("", *GRADES))),
    "level": _whole(0, 5),
    "goal": _cards,
    "about": _text("[0-9a-z-]{0,41}(:[1-9][0-9]{0,3})?"),
    "rival": _list(MOST_REDEALS + 1, _cards),
    "cursor": _move,
    "line": _or_none(_text("[ -~]{0,8000}")),
}

_FIELDS_1 = "id variant merci deal kind day played ms moves home finished helped rounds cursor line"
_CHECKS_1 = {name: _CHECKS.get(name, _large) for name in _FIELDS_1.split()} | {"helped": _flag}
