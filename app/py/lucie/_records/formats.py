"""A record as the text that is stored. Nothing else knows how that is written.

The text is a bare array, since 10,000 of them must fit in localStorage. It can be glanced at and
searched without being decoded, so a move costs the same however many games are stored.
"""

import json
import re
from typing import NamedTuple

from lucie._records import fields
from lucie._records.record import Record
from lucie.errors import BadInput
from lucie.written.text import read_json

# In the text of every game of that deal. The page looks for it too, before the engine has started.
DEAL_CLUE = 'e,{deal},"'

_ROWS = {1: [*fields.CHECKS[1]][1:], 2: [*fields.CHECKS[2]][1:]}  # the id is in the key
_ROWS[3] = [*_ROWS[2], "optional"]


class Glance(NamedTuple):
    touched: int
    left: bool | None  # format 1 does not say
    is_exercise: bool
    deal: int


def encode(record: Record) -> str:
    named = fields.fields_of(record)
    optional = {
        name: named[name] for name, usual in fields.OPTIONAL.items() if named[name] != usual
    }
    row = [fields.VERSION, *(named[name] for name in _ROWS[2]), optional]
    return json.dumps(row, separators=(",", ":"))


def decode(game_id: str, text: str, left: bool = True) -> Record:
    """`left` is for a game of format 1."""
    row = read_json(text)
    if not isinstance(row, list) or not row:
        raise BadInput("It is not a saved game.")
    version, *values = row
    fields.check_version(version)
    if len(values) != len(_ROWS[version]):
        raise BadInput("It is not a saved game.")
    named = dict(zip(_ROWS[version], values, strict=True), id=game_id)
    optional = named.get("optional", {})
    if not isinstance(optional, dict):
        raise BadInput("It is not a saved game.")
    return fields.record_of({**fields.OPTIONAL, **optional, **named}, version, left)


def glance(text: str) -> Glance:
    """What is needed to put games in order. Of a damaged text, it may be wrong."""
    try:
        version, _, _, deal, kind, _, touched, _, _, _, _, _, left, _ = text.split(",", 13)
        return Glance(
            int(touched),
            None if version == "[1" else left == "true",
            kind.strip('"') in fields.SERIES,
            int(deal),
        )
    except ValueError:
        return Glance(0, False, False, 0)


def clue(word: str) -> str:
    """In the text of every game that has this layout, day, series or tag, and perhaps of others."""
    return f'"{word}"'


def table_of_format_1(recent: str) -> str:
    """It kept a list of ids under the key `recent`, of which the first was on the table."""
    found = re.match(r'\["(\w+)"', recent)
    return found[1] if found else ""
