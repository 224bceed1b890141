"""The stored form of one attempt at a deal. docs/formats.md describes it."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from lucie._reading import read_json
from lucie.errors import BadInput, quoted
from lucie.game import Game
from lucie.rules import VARIANTS, Rules, read_step, rules_for
from lucie.shuffle import LAST_DEAL

VERSION = 1
PREFIX = "game."
CHOSEN = ("winnable", "daily")
KINDS = ("any", *CHOSEN, "practice")


class Record(NamedTuple):
    id: str
    variant: str
    merci: bool
    deal: int
    kind: str = "any"
    day: str = ""  # the date of a daily deal
    played: int = 0  # when the last move was made; 0 for a deal that was only looked at
    ms: int = 0
    moves: int = 0
    home: int = 0
    finished: bool = False
    helped: bool = False
    rounds: tuple[tuple[int, int, bool], ...] = ()  # each finished round: home, par, sound
    cursor: int = 0
    line: str | None = ""  # None once an old game has given up its moves

    @property
    def key(self) -> str:
        return PREFIX + self.id

    @property
    def rules(self) -> Rules:
        return rules_for(self.variant, self.merci)

    @property
    def won(self) -> bool:
        return self.home == 52

    @property
    def resumable(self) -> bool:
        return self.played > 0 and not self.finished and self.line is not None


def line_of(game: Game) -> str:
    """Spaces between moves, dots between steps. The opening comes first, even if empty."""
    return " ".join(".".join(map(str, move)) for move in game.moves)


def game_of(record: Record) -> Game:
    """Loading is replaying, so the rules themselves check the save."""
    if record.line is None:
        raise BadInput("This game is too old to have kept its moves.")
    moves = [tuple(map(read_step, filter(None, m.split(".")))) for m in record.line.split(" ")]
    game = Game.replay(record.rules, record.deal, moves)
    end = game if record.won else game.at(record.cursor)
    if (
        record.cursor >= len(moves)
        or not all(moves[1:])
        or (end.position.home, end.cursor) != (record.home, record.moves)
    ):
        raise BadInput("Its moves do not lead to its result.")
    return game.at(record.cursor)


def encode(record: Record) -> str:
    """A bare array, since 10,000 of these must fit in localStorage. The id is in the key."""
    return json.dumps([VERSION, *record[1:]], separators=(",", ":"))


def decode(key: str, text: str) -> Record:
    row = read_json(text)
    if not isinstance(row, list) or not row:
        raise BadInput("It is not a saved game.")
    check_version(row[0])
    if len(row) != len(Record._fields):
        raise BadInput("It is not a saved game.")
    return from_fields(dict(zip(Record._fields, [key.removeprefix(PREFIX), *row[1:]], strict=True)))


def check_version(version: object) -> None:
    if type(version) is int and version > VERSION:
        raise BadInput("It comes from a newer version of Lucie. Reload the page to update.")
    if version != VERSION:
        raise BadInput(f"Its format version, {quoted(version)}, is unknown.")


def from_fields(fields: Mapping[str, Any]) -> Record:
    for name, valid in _VALID.items():
        if name not in fields:
            raise BadInput(f"It has no “{name}”.")
        if not valid(fields[name]):
            raise BadInput(f"Its “{name}” cannot be {quoted(fields[name])}.")
    record = Record(*[fields[name] for name in Record._fields])
    return record._replace(rounds=tuple(map(tuple, fields["rounds"])))


def _whole(least: int, most: int) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and least <= value <= most


def _text(pattern: str) -> Callable[[Any], bool]:
    matches = re.compile(pattern).fullmatch
    return lambda value: type(value) is str and matches(value) is not None


def _flag(value: Any) -> bool:
    return type(value) is bool


def _round(value: Any) -> bool:
    return (
        type(value) is list
        and len(value) == 3
        and _cards(value[0])
        and _cards(value[1])
        and _flag(value[2])
    )


_cards = _whole(0, 52)
_VALID: dict[str, Callable[[Any], bool]] = {
    "id": _text("[0-9a-z]{1,32}"),
    "variant": lambda value: type(value) is str and value in VARIANTS,
    "merci": _flag,
    "deal": _whole(1, LAST_DEAL),
    "kind": lambda value: value in KINDS,
    "day": _text(r"([0-9]{4}-[0-9]{2}-[0-9]{2})?"),
    "played": _whole(0, 10**12),
    "ms": _whole(0, 10**12),
    "moves": _whole(0, 2000),
    "home": _cards,
    "finished": _flag,
    "helped": _flag,
    "rounds": lambda value: type(value) is list and len(value) <= 10 and all(map(_round, value)),
    "cursor": _whole(0, 2000),
    "line": lambda value: value is None or (type(value) is str and len(value) <= 8000),
}
