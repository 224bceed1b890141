"""The named fields that a record is stored and exported as, in today's format.

A few fields, above all `kind` and `about`, mean different things in different games. They are
taken apart here, so that no other module has to know. docs/formats.md lists the fields.
"""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from lucie._records import marks
from lucie._records.record import Record, Rival, SlipAt, Task
from lucie.coach.pupils.grades import GRADES
from lucie.errors import BadInput, quoted
from lucie.language import say
from lucie.rules import MOST_REDEALS, VARIANTS
from lucie.shuffle import LAST_DEAL
from lucie.written.links import TOP_LEVEL

VERSION = 4
LARGEST = 2**53 - 1  # of a stamp or a time, so that JavaScript reads it exactly
MOST_SLIPS = 300
MOST_SHARED = 20

SERIES = ("lesson", "puzzle", "retry", "drill", "rule")  # the kinds that are exercises
_CHOSEN = ("winnable", "daily")
_PRACTICE = ("tryout", "replay", "practice")  # the last is an old name for a tryout

Fields = Mapping[str, Any]
Check = Callable[[Any], bool]


def fields_of(record: Record) -> dict[str, Any]:
    task, rival = record.task or Task(""), record.rival or Rival(())
    about = f"{task.slip.game}:{task.slip.move}" if task.slip else task.key or record.restart_of
    fields = record._asdict() | {"kind": _kind(record), "about": about}
    fields |= {"level": task.level, "goal": task.goal, "skipped": task.skipped}
    fields |= {"rival": rival.homes, "rival_helped": rival.helped}
    fields["left"] = True  # only a tab of an earlier release reads it, and then leaves it alone
    return {name: fields[name] for name in CHECKS}


def record_of(fields: Fields) -> Record:
    """The record with these fields, which have passed `check`."""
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
    # Reading the layout checks it. An exercise's layout is checked later, when it is replayed.
    if record.fans and not (record.task and record.line):
        _ = record.start
    return record


def check(fields: Fields, checks: Mapping[str, Check]) -> None:
    for name, valid in checks.items():
        if name not in fields:
            # Translators: "It" is a saved game, and {field} is the name of a part of it.
            raise BadInput(say("It has no {field}.", field=quoted(name)))
        if not valid(fields[name]):
            value = quoted(fields[name])
            raise BadInput(say("Its {field} cannot be {value}.", field=quoted(name), value=value))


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
            raise BadInput(
                say(
                    "Its {field} cannot be {value}: it has no such move.",
                    field=quoted("about"),
                    value=quoted(fields["about"]),
                )
            )
        task = task._replace(first_move=task.slip.move - 1)
    return task._replace(skipped=fields["skipped"])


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


def is_flag(value: Any) -> bool:
    return type(value) is bool


def _round(value: Any) -> bool:
    return (
        type(value) is list
        and len(value) == 3
        and all(map(_cards, value[:2]))
        and is_flag(value[2])
    )


def _day(value: Any) -> bool:
    try:
        return bool(value == "" or date.fromisoformat(value).isoformat() == value)
    except (TypeError, ValueError):
        return False


_cards, _large, _move = _whole(0, 52), _whole(0, LARGEST), _whole(0, 2000)

# A check for each field, in the order in which the fields are stored.
CHECKS: dict[str, Check] = {
    "id": _text("[0-9a-z]{1,32}(-[0-9a-z]{1,8})?"),
    "variant": _text("|".join(VARIANTS)),
    "merci": lambda value: is_flag(value) or value == "any",
    "deal": _whole(1, LAST_DEAL),
    "kind": _text("|".join(("any", *_CHOSEN, *_PRACTICE, *SERIES))),
    "day": _day,
    "touched": _large,
    "redeals": _whole(0, MOST_REDEALS),
    "fans": _text("[0-9A-Z.]{0,160}"),
    "moved": _large,
    "helped": _large,
    "redealt": _large,
    "left": is_flag,
    "date": _large,
    "late": is_flag,
    "ms": _large,
    "moves": _move,
    "home": _cards,
    "finished": is_flag,
    "rounds": _list(10, _round),
    "slips": _or_none(_list(MOST_SLIPS, _move)),
    "par_wins": _or_none(is_flag),
    "grade": _text("|".join(("", *GRADES))),
    "level": _whole(0, TOP_LEVEL),
    "goal": _cards,
    "about": _text("[0-9a-z-]{0,41}(:[1-9][0-9]{0,3})?"),
    "rival": _list(MOST_REDEALS + 1, _cards),
    "cursor": _move,
    "line": _or_none(_text("[ -~]{0,8000}")),
    "by_link": is_flag,
    "rival_helped": is_flag,
    "skipped": is_flag,
    "shared": _list(MOST_SHARED, _text("[0-9a-f]{1,8}")),
    "marks": _or_none(_text(marks.PATTERN)),
    "from_format_2": is_flag,
    "day_after": is_flag,
    "merci_mark": _or_none(_text(marks.MERCI_PATTERN)),
}
# The fields that are stored by name, each with the value that it has if it is left out.
OPTIONAL: Fields = {
    "by_link": False,
    "rival_helped": False,
    "skipped": False,
    "shared": (),
    "marks": None,
    "from_format_2": False,
    "day_after": False,
    "merci_mark": None,
}
# The fields that are stored by their place in the row. The id is in the key instead.
ROW = [name for name in CHECKS if name != "id" and name not in OPTIONAL]

_LISTS = ("rounds", "slips", "shared", "rival")
_SAME = [name for name in CHECKS if name in Record._fields and name not in _LISTS]
