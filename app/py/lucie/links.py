"""Addresses: `?deal=617&variant=fan&merci=1&moves=7H.ACf`, read as people really send them."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import parse_qsl

from lucie.errors import BadInput, quoted
from lucie.game import Game, Move, advance
from lucie.rules import Rules, Step, read_step, rules_for
from lucie.shuffle import read_deal

MOST_STEPS = 2000

_PUNCTUATION = " \t\r\n.,;:!?)]>/'\""  # what a sentence or a chat program leaves on the end
_YES, _NO = ("1", "true", "yes", "on", ""), ("0", "false", "no", "off")


class Link(NamedTuple):
    rules: Rules | None = None  # None if the address names no game at all
    deal: int | None = None
    moves: str | None = None


def address(rules: Rules, deal: int, steps: Iterable[Step] = ()) -> str:
    variant = f"&variant={rules.variant}" * (rules.variant != "classic")
    moves = ".".join(map(str, steps))
    return f"?deal={deal}{variant}{'&merci=1' * rules.merci}{f'&moves={moves}' * bool(moves)}"


def read_link(text: str) -> Link:
    # A `#` typed before the number is not the start of a fragment.
    query = re.sub(r"(?i)(deal=)#", r"\1", text.partition("?")[2]).partition("#")[0]
    fields: dict[str, str] = {}
    for name, value in parse_qsl(re.sub(r"&amp;|\?", "&", query), keep_blank_values=True):
        fields.setdefault(name.strip().lower().replace("mercy", "merci"), value)
    if not fields.keys() & {"deal", "variant", "merci", "moves"}:
        return Link()
    merci = fields.get("merci", "0").strip(_PUNCTUATION).lower()
    if merci not in _YES + _NO:
        raise BadInput(f"The merci cannot be {quoted(merci)}. Write merci=1 or merci=0.")
    rules = rules_for(fields.get("variant", "").strip(_PUNCTUATION) or "classic", merci in _YES)
    moves = fields.get("moves", "").strip(_PUNCTUATION) or None
    if moves and "deal" not in fields:
        raise BadInput("This link has moves but no deal number.")
    return Link(rules, read_deal(fields["deal"]) if "deal" in fields else None, moves)


def read_replay(rules: Rules, deal: int, text: str) -> tuple[Game, str]:
    """The game as far as its steps are legal, and what stopped it, if anything did."""
    words = re.split(r"[.,\s]+", text, maxsplit=MOST_STEPS)
    if len(words) > MOST_STEPS:
        raise BadInput(f"This replay has more than {MOST_STEPS:,} steps, which no game has.")
    position, fault = Game.start(rules, deal, auto_play=False).position, ""
    moves: list[Move] = [()]
    for number, word in enumerate(words, 1):
        problem = "is cut off or misspelt"
        try:
            step = read_step(word)
            problem = "is not a legal move"
            position = advance(position, step, deal)
        except BadInput:
            fault = f"Step {number}, {quoted(word)}, {problem}. The replay stops before it."
            break
        if step.kind == "home":
            moves[-1] += (step,)
        else:
            moves.append((step,))
    return Game.replay(rules, deal, moves), fault
