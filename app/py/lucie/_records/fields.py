"""The named fields that a record is stored and exported as, in each version of the format.

A few of them, `kind` and `about` above all, mean different things in different games. They are
taken apart here, so that nothing else has to know. See docs/formats.md.
"""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from lucie._records import marks
from lucie._records.record import Record, Rival, SlipAt, Task
from lucie.coach.pupils.grades import GRADES
from lucie.errors import BadInput, quoted
from lucie.rules import MOST_REDEALS, VARIANTS
from lucie.shuffle import LAST_DEAL

VERSION = 3
LARGEST = 2**53 - 1  # of a stamp or a time, so that JavaScript reads it exactly
MOST_SLIPS = 300
MOST_SHARED = 20

SERIES = ("lesson", "puzzle", "retry", "drill", "rule")  # the kinds that are exercises
_CHOSEN = ("winnable", "daily")
_PRACTICE = ("tryout", "replay", "practice")  # format 1 alone has the last

Fields = Mapping[str, Any]
Check = Callable[[Any], bool]


def fields_of(record: Record) -> dict[str, Any]:
    task, rival = record.task or Task(""), record.rival or Rival(())
    about = f"{task.slip.game}:{task.slip.move}" if task.slip else task.key or record.restart_of
    fields = record._asdict() | {"kind": _kind(record), "about": about}
    fields |= {"level": task.level, "goal": task.goal, "skipped": task.skipped}
    fields |= {"rival": rival.homes, "rival_helped": rival.helped}
    return {name: fields[name] for name in CHECKS[VERSION]}


def record_of(fields: Fields, version: int, left: bool = True) -> Record:
    """Format 1 did not store whether a game had been left, so for those the caller says."""
    _check(fields, CHECKS[version])
    if version < 2:
        fields = _from_format_1(fields, left)
    if version < 3:
        fields = _from_format_2(fields)
    kind = fields["kind"]
    record = Record(
        **{name: fields[name] for name in _SAME},
        rounds=tuple(map(tuple, fields["rounds"])),
        slips=None if fields["slips"] is None else tuple(fields["slips"]),
        shared=tuple(fields["shared"]),
        chosen=kind in _CHOSEN,
        practice=kind in _PRACTICE,
        watched=kind == "replay",
        task=_task(fields) if kind in SERIES else None,
        restart_of="" if kind in SERIES else fields["about"],
        rival=Rival(tuple(fields["rival"]), fields["rival_helped"]) if fields["rival"] else None,
    )
    if record.fans and not (record.task and record.line):  # which has it checked as it is replayed
        _ = record.start
    return record


def check_version(version: object) -> None:
    if type(version) is int and version > VERSION:
        raise BadInput("It comes from a newer version of Lucie. Reload the page to update.")
    if type(version) is not int or version < 1:
        raise BadInput(f"Its format version, {quoted(version)}, is unknown.")


def _kind(record: Record) -> str:
    if record.task:
        return record.task.series
    if record.practice:
        return "replay" if record.watched else "tryout"
    if record.chosen:
        return "daily" if record.day else "winnable"
    return "any"


def _task(fields: Fields) -> Task:
    name, colon, move = fields["about"].partition(":")
    task = Task(fields["kind"], level=fields["level"], goal=fields["goal"])
    task = task._replace(slip=SlipAt(name, int(move))) if colon else task._replace(key=name)
    if task.series == "retry":  # it keeps the moves that came before its slip
        if task.slip is None or task.slip.move - 1 > fields["moves"]:
            raise BadInput(f"Its “about” cannot be {quoted(fields['about'])}: it has no such move.")
        task = task._replace(first_move=task.slip.move - 1)
    return task._replace(skipped=fields["skipped"])


def _from_format_1(fields: Fields, left: bool) -> Fields:
    """It had one time, that of the last move, which must stand for every stamp."""
    played = fields["played"]
    if fields["line"]:
        redealt = "R" in fields["line"]
    else:
        redealt = len(fields["rounds"]) > (1 if fields["finished"] else 0)
    return {
        **fields_of(Record("", "", False, 0, 0)),
        **{name: fields[name] for name in CHECKS[1]},
        **dict.fromkeys(("touched", "moved", "date"), played),
        "redeals": VARIANTS[fields["variant"]].redeals,
        "helped": max(1, played) if fields["helped"] else 0,
        "redealt": played if redealt else 0,
        "left": left,
    }


def _from_format_2(fields: Fields) -> Fields:
    """It took a puzzle that was left for one that was given up, and that mark stays."""
    unsolved = fields["left"] and fields["moved"] > 0 and not fields["finished"]
    return {**fields, **OPTIONAL, "skipped": fields["kind"] == "puzzle" and unsolved}


def _check(fields: Fields, checks: Mapping[str, Check]) -> None:
    for name, valid in checks.items():
        if name not in fields:
            raise BadInput(f"It has no “{name}”.")
        if not valid(fields[name]):
            raise BadInput(f"Its “{name}” cannot be {quoted(fields[name])}.")


def _whole(least: int, most: int) -> Check:
    return lambda value: type(value) is int and least <= value <= most


def _text(pattern: str) -> Check:
    matches = re.compile(pattern).fullmatch
    return lambda value: type(value) is str and matches(value) is not None


def _list(most: int, valid: Check) -> Check:
    return lambda value: (
        type(value) in (list, tuple) and len(value) <= most and all(map(valid, value))
    )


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

# In the order in which they are stored.
_CHECKS_2: dict[str, Check] = {
    "id": _text("[0-9a-z]{1,32}(-[0-9a-z]{1,8})?"),
    "variant": _text("|".join(VARIANTS)),
    "merci": _flag,
    "deal": _whole(1, LAST_DEAL),
    "kind": _text("|".join(("any", *_CHOSEN, *_PRACTICE, *SERIES))),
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
_NAMES_1 = "id variant merci deal kind day played ms moves home finished helped rounds cursor line"
_CHECKS_1 = {name: _CHECKS_2.get(name, _large) for name in _NAMES_1.split()} | {"helped": _flag}
_CHECKS_3 = _CHECKS_2 | {
    "by_link": _flag,
    "rival_helped": _flag,
    "skipped": _flag,
    "shared": _list(MOST_SHARED, _text("[0-9a-f]{1,8}")),
    "marks": _or_none(_text(marks.PATTERN)),
}
CHECKS = {1: _CHECKS_1, 2: _CHECKS_2, 3: _CHECKS_3}
# What format 3 added, with the value that each has if it is left out.
OPTIONAL: Fields = {
    "by_link": False,
    "rival_helped": False,
    "skipped": False,
    "shared": (),
    "marks": None,
}

_LISTS = ("rounds", "slips", "shared", "rival")
_SAME = [name for name in _CHECKS_3 if name in Record._fields and name not in _LISTS]
