"""Old answers to drill questions. Of each, only its stamp and whether it was right are kept.

The answers to one drill are a text such as `1798200030+10-20+`, the latest first. That one says:
right at the stamp 1798200030, wrong 10 seconds earlier, and right 20 seconds before that.
"""

import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from lucie._records.record import Record, Task

KEY = "answers"
VERSION = 4
RIGHT, WRONG = "+", "-"

Packed = Mapping[str, str]  # the text of each drill's answers, by `name_of` the drill
Answers = dict[int, str]  # RIGHT or WRONG, by stamp

_ANSWER = re.compile("([0-9]{1,16})([+-])")


def name_of(task: Task) -> str:
    """The answers in a drill's test are kept apart from its others."""
    return f"{task.key}:{task.level}"


def mark_of(question: Record) -> str:
    """An answer that was given after help does not show that anything is learnt."""
    return WRONG if question.slips or 0 < question.helped <= question.moved else RIGHT


def by_drill(records: Iterable[Record]) -> dict[str, Answers]:
    """The answers that are among these records."""
    found: dict[str, Answers] = {}
    for record in records:
        if record.task and record.task.series == "drill" and record.finished:
            found.setdefault(name_of(record.task), {})[record.moved] = mark_of(record)
    return found


def in_order(text: str, more: Answers, until: int) -> str:
    """RIGHT or WRONG for each answer up to a stamp, of a packed text and some `more` together."""
    if until < latest(text) or min(more, default=until) <= latest(text):
        text, more = "", unpack(text) | more
    return _marks(text) + "".join(more[stamp] for stamp in sorted(more) if stamp <= until)


def latest(text: str) -> int:
    found = _ANSWER.match(text)
    return int(found[1]) if found else 0


def unpack(text: str, since: int = 0, most: int | None = None) -> Answers:
    """The answers in a packed text, back to the stamp `since`, or only the `most` latest."""
    found, stamp = {}, 2 * latest(text)
    for answer in islice(_ANSWER.finditer(text), most):
        stamp -= int(answer[1])
        if since and stamp < since:
            break
        found[stamp] = answer[2]
    return found


def added(packed: Packed, more: Mapping[str, Answers]) -> dict[str, str]:
    """An answer that is there already is not added again."""
    found = dict(packed)
    for name, answers in more.items():
        text = found.get(name, "")
        if min(answers, default=0) <= latest(text):
            text, answers = "", answers | unpack(text)
        words, last = [], latest(text)
        word = text.removeprefix(str(last))
        for stamp in sorted(answers):
            if word:
                words.append(f"{stamp - last}{word}")
            word, last = answers[stamp], stamp
        found[name] = "".join([f"{last}{word}" if word else "", *reversed(words)])
    return found


def encode(packed: Packed) -> str:
    return json.dumps({"version": VERSION, "drills": packed}, sort_keys=True)


@lru_cache(maxsize=1)
def decode(text: str) -> Packed | None:
    """None if the text is damaged or too new."""
    try:
        found = json.loads(text)
        drills = found["drills"] if found["version"] == VERSION else None
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    return drills if is_packed(drills) else None


def is_packed(value: Any) -> bool:
    return isinstance(value, dict) and all(
        isinstance(text, str)
        and text.isascii()
        and not text.encode().translate(None, b"0123456789+-")
        for text in value.values()
    )


@lru_cache(maxsize=32)
def _marks(text: str) -> str:
    return text.encode().translate(None, b"0123456789")[::-1].decode()
