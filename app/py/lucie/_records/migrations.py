"""Reads what earlier releases stored or exported, and turns it into today's format.

Nothing is rewritten here. An old record is upgraded each time that it is read, and is stored in
today's format only when its game changes, because a tab of the old release may still be open.

To add a format: describe the one that it replaces in `_CHECKS` and `OLD_ROWS`, and add a step
to `read_record`. docs/formats.md describes each format, and tests/fixtures/ has a sample of each.
"""

from lucie._records import fields
from lucie._records.fields import Fields
from lucie._records.record import Record
from lucie.errors import BadInput, quoted
from lucie.language import say
from lucie.rules import VARIANTS

_ROW_1 = "variant merci deal kind day played ms moves home finished helped rounds cursor line"

# The names of the fields that follow the version in a stored row.
OLD_ROWS = {1: _ROW_1.split(), 2: fields.ROW}

_CHECKS_1 = fields.CHECKS | {"played": fields.CHECKS["date"], "helped": fields.is_flag}
_CHECKS = {
    1: {name: _CHECKS_1[name] for name in ("id", *OLD_ROWS[1])},
    2: {name: fields.CHECKS[name] for name in ("id", *OLD_ROWS[2])},
    3: fields.CHECKS,
    4: fields.CHECKS,  # it added the early merci, and changed what is stored beside the records
}


def check_version(version: object, newest: int = fields.VERSION) -> None:
    if type(version) is int and version > newest:
        raise BadInput(say("It comes from a newer version of Lucie. Reload the page to update."))
    if type(version) is not int or version < 1:
        raise BadInput(say("Its format version, {version}, is unknown.", version=quoted(version)))


def read_record(named: Fields, version: int) -> Record:
    """Check the fields as their own format had them, and then bring them up to today's."""
    fields.check(named, _CHECKS[version])
    if version < 2:
        named = _from_format_1(named)
    if version < 3:
        named = {**_from_format_2(named), "from_format_2": version == 2}
    return fields.record_of(named)


def _from_format_1(old: Fields) -> Fields:
    """Format 1 had one time, that of the last move, which has to stand for every stamp."""
    played = old["played"]
    if old["line"]:
        redealt = "R" in old["line"]
    else:
        redealt = len(old["rounds"]) > (1 if old["finished"] else 0)
    return {
        **fields.fields_of(Record("", "", False, 0, 0)),
        **{name: old[name] for name in _CHECKS[1]},
        **dict.fromkeys(("touched", "moved", "date"), played),
        "redeals": VARIANTS[old["variant"]].redeals,
        "helped": max(1, played) if old["helped"] else 0,
        "redealt": played if redealt else 0,
    }


def _from_format_2(old: Fields) -> Fields:
    """Format 2 counted a puzzle that was left unsolved as skipped, so such a puzzle stays so."""
    unsolved = old["left"] and old["moved"] > 0 and not old["finished"]
    return {**old, **fields.OPTIONAL, "skipped": old["kind"] == "puzzle" and unsolved}


# Stored games


def upgraded_head(head: list[str]) -> list[str]:
    """The start of a row, split at its commas, as today's format would have it.

    Every format begins alike up to `touched`. Format 1 has no layout, and only one stamp.
    """
    if head[0] == "[1":
        return [*head[:7], "0", '""', head[6], ""]
    return head


# Exported files


def read_exported(game: Fields, version: int) -> Record:
    """One game of an exported file. Format 1 had no `helped_at`, only the flag `helped`."""
    if version > 1:
        game = {**fields.OPTIONAL, **game, "helped": game.get("helped_at")}
    return read_record(game, version)
