"""A record as the text that is stored: a JSON array of the format's version and then the fields.

The fields go without their names, because 10,000 records must fit in localStorage. Decoding and
checking that many would hold up start-up, so `summary_of` reads only the few that the index needs.
"""

import json
import re
from typing import NamedTuple

from lucie._records import fields, migrations
from lucie._records.record import Record
from lucie.errors import BadInput
from lucie.language import say
from lucie.written.text import read_json

# The page reads the deal from a stored text too, before the engine has started.
DEAL_PLACE = 1 + fields.ROW.index("deal")

_HEAD = 1 + fields.ROW.index("moved") + 1  # the version, and the fields up to `moved`
_TOP_LEVEL_OF_FORMAT_3 = 5
_SHARED = re.compile(r'"shared":(\[[\w",]*\])')


class Summary(NamedTuple):
    """What the index needs to know of a record. Nothing in it has been checked."""

    text: str
    deal: int = 0
    kind: str = ""
    day: str = ""
    touched: int = 0
    fans: str = ""
    moved: int = 0

    @property
    def is_exercise(self) -> bool:
        return self.kind in fields.SERIES

    @property
    def shared(self) -> list[str]:
        """This field is in the object that closes the row. It is read only if it is asked for."""
        found = _SHARED.search(self.text, self.text.rfind("{"))
        return re.findall(r"\w+", found[1]) if found else []


def encode(record: Record) -> str:
    named = fields.fields_of(record)
    optional = {
        name: named[name] for name, usual in fields.OPTIONAL.items() if named[name] != usual
    }
    # Whatever format 3 can hold is stored in it, so that a tab of that release can read it.
    is_new = record.merci == "any" or named["level"] > _TOP_LEVEL_OF_FORMAT_3
    version = fields.VERSION if is_new else 3
    row = [version, *(named[name] for name in fields.ROW), optional]
    return json.dumps(row, separators=(",", ":"))


def decode(game_id: str, text: str) -> Record:
    """The record in a text of any format."""
    row = read_json(text)
    if not isinstance(row, list) or not row:
        raise _not_a_game()
    version, *values = row
    migrations.check_version(version)
    names = migrations.OLD_ROWS.get(version, [*fields.ROW, "optional"])
    if len(values) != len(names):
        raise _not_a_game()
    named = dict(zip(names, values, strict=True), id=game_id)
    optional = named.get("optional", {})
    if not isinstance(optional, dict):
        raise _not_a_game()
    return migrations.read_record({**fields.OPTIONAL, **optional, **named}, version)


def summary_of(text: str) -> Summary:
    """Reads the first fields by their places in the row. None of them can hold a comma."""
    try:
        head = migrations.upgraded_head(text.split(",", _HEAD))
        _, _, _, deal, kind, day, touched, _, fans, moved, _ = head
        return Summary(text, int(deal), kind[1:-1], day[1:-1], int(touched), fans[1:-1], int(moved))
    except ValueError:  # the text is damaged, as `decode` will say if the record is ever wanted
        return Summary(text)


def _not_a_game() -> BadInput:
    return BadInput(say("It is not a saved game."))
