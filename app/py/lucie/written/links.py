"""Links, such as `?deal=617&variant=fan&merci=1&moves=7H.ACf`. docs/layouts.md lists the fields.

`read_link` turns text into a `Link`, and `Link.query` turns a `Link` back into text.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple
from urllib.parse import urlencode

from lucie.cards import NAMES
from lucie.errors import BadInput, quoted
from lucie.game import Game, Layout, Move, Start, advance, first_position
from lucie.language import plural, say
from lucie.rules import MOST_REDEALS, VARIANTS, Fan, Rules, Step, read_step, rules_for
from lucie.words import together
from lucie.written.card_names import card_named
from lucie.written.deal_numbers import read_deal
from lucie.written.layouts import Reading
from lucie.written.pasted_links import GAME_FIELDS, links_in, own_fields
from lucie.written.rows import Place, Row, Word

MOST_STEPS = 2000
TOP_LEVEL = 10  # of a puzzle
_NO_MOVES = "0"  # the table as it was dealt, before even the ready cards have gone home

_YES, _NO = ("1", "true", "yes", "on", ""), ("0", "false", "no", "off")


@dataclass(frozen=True)
class Link:
    """Everything that a link can say. A field that has its default is one that it does not say."""

    rules: Rules | None = None  # None if the link names no game at all
    start: Start | None = None  # the deal number or the layout
    moves: str = ""  # the steps of a replay, as text; `read_replay` checks them
    daily: str = ""  # the date whose daily deal this claims to be
    beat: tuple[int, ...] = ()  # a challenge: the sender's cards home at the end of each round
    helped: bool = False  # the sender of the challenge had help
    by: str = ""  # a tag for the sender's game, so that senders know their own challenges
    goal: int = 0  # the cards to get home, in a puzzle
    level: int = 0  # the level that the puzzle claims to have
    stop: bool = False  # the table claims to be a puzzle about when to redeal
    lesson: str | None = None  # the key of a lesson; `?lesson=` gives "", which is not None
    drill: str = ""  # the key of the drill whose question is asked about the layout
    rule: str = ""  # the key of a rule of the method
    practice: bool = False  # the game is practice, which a plain link never means

    @property
    def query(self) -> str:
        """The link as text, from its `?` on. It leaves out whatever a reader would assume."""
        fields = _game_fields(self.rules, self.start) if self.rules else {}
        fields |= {
            "daily": self.daily,
            "beat": _dotted(self.beat),
            "goal": self.goal,
            "level": self.level,
            "stop": int(self.stop),
            "moves": self.moves,
            "helped": int(self.helped),
            "by": self.by,
            "lesson": self.lesson,
            "drill": self.drill,
            "rule": self.rule,
            "practice": int(self.practice),
        }
        return "?" + urlencode({name: value for name, value in fields.items() if value})


class BadStep(NamedTuple):
    """The first step of a replay that cannot be played."""

    number: int  # counted from 1
    text: str
    is_misspelt: bool  # otherwise it is a step, but the rules do not allow it there

    @property
    def message(self) -> str:
        number, step = self.number, quoted(self.text)
        if self.is_misspelt:
            return say("Step {number}, {step}, is cut off or misspelt.", number=number, step=step)
        return say("Step {number}, {step}, is not a legal move.", number=number, step=step)

    @property
    def warning(self) -> str:
        """For a player who is shown the replay as far as it goes."""
        # Translators: "it" is the step that cannot be played.
        return together(self.message, say("The replay stops before it."))


class Replay(NamedTuple):
    game: Game  # as far as the steps are legal
    fault: BadStep | None = None


# Writing


def link_of(game: Game) -> str:
    """The query of a link that opens at this game's position, whether or not auto-play was on."""
    is_as_dealt = not game.cursor and game.steps == Game.start(game.rules, game.deal).steps
    moves = "" if is_as_dealt else write_steps(game.steps) or _NO_MOVES
    return Link(game.rules, game.deal, moves).query


def write_steps(steps: Iterable[Step | str]) -> str:
    """Steps as a link holds them: `7H.ACf.R`."""
    return _dotted(steps)


def write_fans(fans: Iterable[Fan]) -> str:
    """Fans as a link holds them: `JDKS4S.2D9DTH.6H`."""
    return _dotted("".join(NAMES[card] for card in fan) for fan in fans if fan)


def _game_fields(rules: Rules, start: Start | None) -> dict[str, object]:
    _check_that_a_link_can_say(rules)
    fields: dict[str, object] = {"deal": start}
    usual_redeals = VARIANTS.get(rules.variant, rules).redeals
    if isinstance(start, Layout):
        fields, usual_redeals = {"fans": write_fans(start.fans)}, 0
        if rules.redeals and start.deal != 1:
            fields["deal"] = start.deal
    if rules.variant != "classic":
        fields["variant"] = rules.variant
    if rules.merci:
        fields["merci"] = "any" if rules.merci == "any" else 1
    if rules.redeals != usual_redeals:
        fields["redeals"] = str(rules.redeals)  # as text, because 0 has to be written too
    return fields


def _check_that_a_link_can_say(rules: Rules) -> None:
    if rules.redeals not in range(MOST_REDEALS + 1):
        raise BadInput(
            plural(
                "A link can have 0 to {n} redeal, not {redeals}.",
                "A link can have 0 to {n} redeals, not {redeals}.",
                MOST_REDEALS,
                redeals=rules.redeals,
            )
        )
    # A variant that is not listed is someone's own, for a copy of Lucie that lists it.
    usual = VARIANTS.get(rules.variant, rules)
    if (rules.aces_home, rules.kings_fill) != (usual.aces_home, usual.kings_fill):
        game = say(usual.title)
        raise BadInput(
            say("These are not the rules of {game}, so no link can name them.", game=game)
        )


def _dotted(parts: Iterable[object]) -> str:
    return ".".join(map(str, parts))


# Reading


def read_link(text: str) -> Link:
    """The link in this text. If the text holds none, the answer is an empty `Link()`."""
    words = read_words(text)
    rounds = words["beat"].split(".")[: MOST_REDEALS + 1] if "beat" in words else ()
    return replace(
        _game_in(words),
        daily=_day(words["daily"]) if "daily" in words else "",
        beat=tuple(_whole("beat", home, 52) for home in rounds),
        helped=words.get("helped") == "1",
        by=words.get("by", ""),
        goal=_whole("goal", words.get("goal", "0"), 52),
        level=_whole("level", words.get("level", "0"), TOP_LEVEL),
        stop=words.get("stop") == "1",
        lesson=words["lesson"].lower() if "lesson" in words else None,
        drill=words.get("drill", "").lower(),
        rule=words.get("rule", ""),
        practice=words.get("practice") == "1",
    )


def read_deal_or_link(text: str) -> int | Link:
    """What a player typed where a deal number is asked for: a number, or a whole link."""
    if "=" in text or "?" in text or "%3d" in text.lower():
        return read_link(_as_query(text))
    return read_deal(text)


def read_game(text: str) -> Game:
    """The game that a link names, after all its moves. Fields for the page are passed over."""
    return game_of_fields(read_words(_as_query(text)))


def game_of_fields(fields: dict[str, str]) -> Game:
    link = _game_in(fields)
    if not (link.rules and link.start):
        raise BadInput(say("That link has no deal number."))
    if not link.moves:
        return Game.start(link.rules, link.start)
    game, fault = read_replay(link.rules, link.start, link.moves)
    if fault:
        raise BadInput(fault.message)
    return game


def read_words(text: str) -> dict[str, str]:
    """The fields of the first link in this text, by name and unchecked."""
    return next(map(own_fields, links_in(text)), {})


def read_fans(text: str, rules: Rules) -> tuple[Fan, ...]:
    """The fans in `JDKS4S.2D9DTH.6H`."""
    reading = Reading()
    if " " in text and "." not in text:  # typed by hand, so the spaces may separate fans
        return reading.add_text(text, as_fans=True).checked(rules)
    for number, fan in enumerate(re.split(r"[./|]", text), 1):
        names = re.findall(r"(?:10|[^\s,-])[^\s,-]?", fan)
        reading.add_fan(Row(Place("fan", number), [Word(name, card_named(name)) for name in names]))
    return reading.checked(rules)


def read_replay(rules: Rules, start: Start, text: str) -> Replay:
    """Play the steps of a link's `moves`, up to the first that cannot be played."""
    words = [] if text == _NO_MOVES else re.split(r"[.,\s]+", text, maxsplit=MOST_STEPS)
    if len(words) > MOST_STEPS:
        raise BadInput(
            plural(
                "This replay has more than {n} step, which no game has.",
                "This replay has more than {n} steps, which no game has.",
                MOST_STEPS,
            )
        )
    position, fault = first_position(rules, start), None
    moves: list[Move] = [()]
    for number, word in enumerate(words, 1):
        step = None
        try:
            step = read_step(word)
            position = advance(position, step, start)
        except BadInput:
            fault = BadStep(number, word, is_misspelt=step is None)
            break
        if step.kind == "home":
            moves[-1] += (step,)
        else:
            moves.append((step,))
    return Replay(Game.replay(rules, start, moves), fault)


def _game_in(fields: dict[str, str]) -> Link:
    """The part of a link that names a game: its rules, its start and its moves."""
    if not fields.keys() & GAME_FIELDS:
        return Link()
    merci = fields.get("merci", "0").lower()
    if merci not in (*_YES, *_NO, "any"):
        raise BadInput(
            say(
                "The merci cannot be {text}. Write merci=1, merci=any or merci=0.",
                text=quoted(merci),
            )
        )
    redeals = 0 if "fans" in fields else None
    if "redeals" in fields:
        redeals = _whole("redeals", fields["redeals"], MOST_REDEALS)
    variant = _variant(fields.get("variant", ""))
    rules = rules_for(variant, "any" if merci == "any" else merci in _YES, redeals)
    deal = read_deal(fields["deal"]) if "deal" in fields else None
    fans = read_fans(fields["fans"], rules) if "fans" in fields else ()
    start = Layout(fans, deal or 1) if fans else deal
    moves = fields.get("moves", "")
    if moves and not start:
        raise BadInput(say("This link has moves but no deal number."))
    return Link(rules, start, moves)


def _as_query(text: str) -> str:
    return text if "?" in text else f"?{text}"


def _day(word: str) -> str:
    try:
        return date.fromisoformat(word).isoformat()
    except ValueError:
        raise BadInput(say("{text} is not a date like 2026-12-25.", text=quoted(word))) from None


def _variant(value: str) -> str:
    """The key of a variant, which may have been given by its title."""
    keys = {rules.title.replace(" ", "").lower(): key for key, rules in VARIANTS.items()}
    return keys.get("".join(value.lower().split()), value or "classic")


def _whole(name: str, value: str, most: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", value) or int(value) > most:
        raise BadInput(
            # Translators: {field} is a name in the link, such as "redeals". It stays in English.
            say(
                "In a link, {field} is a number from 0 to {most}, not {text}.",
                field=name,
                most=most,
                text=quoted(value),
            )
        )
    return int(value)
