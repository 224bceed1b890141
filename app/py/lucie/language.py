"""The way from an English sentence in the code to the sentence that a player reads.

Every sentence is written whole where it is used, with a named slot for each part that varies:

    say("You used the merci on the {card}.", card=label(card))
    plural("{n} slip", "{n} slips", len(slips))

`python -m tools.messages` gathers the sentences for gettext by looking for these calls, so the
first argument of each must be a plain string. The build turns each translation into a `Catalogue`,
which the page hands to the engine. `app/js/language.js` does the same work for the page.

The language can change while a notice or a review is open. So a sentence remembers how it was
made, and `afresh` makes it again in the new language.
"""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypedDict

P = ParamSpec("P")


class Catalogue(TypedDict):
    """One language. docs/translating.md says where each part comes from in its .po file."""

    language: str  # a tag such as "fr"
    # By their English, after any context and U+0004. A plural has a list of forms.
    messages: dict[str, str | list[str]]
    plurals: str  # for each number below 200, a digit: the form that it takes
    letters: str  # the language's own for Ace, Jack, Queen and King
    indices: str  # those on the cards: the same, unless the player has chosen the English ones
    suits: str  # the keys for clubs, diamonds, hearts and spades
    shortcuts: str  # the keys for Hint, the next cards, New game and Why
    number: str  # how 1,234.5% is written
    weekday: int  # the first day of the week, where Monday is 1
    # For each form, such as "du": its word for each rank, and under "*" for several cards.
    forms: dict[str, dict[str, str]]
    names: dict[str, str]  # the rank of each card, by its spoken name


ENGLISH = Catalogue(
    language="en", messages={}, plurals="10".ljust(200, "1"), letters="AJQK", indices="AJQK",
    suits="CDHS", shortcuts="HFNW", number="1,234.5%", weekday=1, forms={}, names={},
)  # fmt: skip
# `{card}`, `{n:,}` or `[du] {card}`; or else `[il:card]`, a word that only agrees with a slot.
SLOT = re.compile(r"(?:\[([^][:]+)\] )?\{(\w+)(?::([^{}]*))?\}|\[([^][:]+):(\w+)\]")

_catalogue = ENGLISH


def use(catalogue: Catalogue | None) -> None:
    """Say everything from now on in the language of this catalogue, or with none, in English."""
    global _catalogue
    _catalogue = catalogue or ENGLISH


def in_use() -> Catalogue:
    return _catalogue


class Said(str):
    """Words that remember how they were made."""

    __slots__ = ("again", "catalogue")
    again: Callable[[], str]
    catalogue: Catalogue

    def __str__(self) -> str:
        return self  # so that the message of an error remembers too

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (self[:],)  # a copy, or what is sent to another process, is plain text


def wording(make: Callable[P, str]) -> Callable[P, str]:
    """Marks a function that makes or joins words, so that `afresh` can call it again."""

    @wraps(make)
    def word(*args: P.args, **slots: P.kwargs) -> str:
        said = Said(make(*afresh(args), **afresh(slots)))
        said.again, said.catalogue = lambda: word(*args, **slots), _catalogue
        return said

    return word


def afresh(part: Any) -> Any:
    """The same words, or lists and dicts of them, in the language that is now in use."""
    if isinstance(part, Said):
        return part if part.catalogue is _catalogue else part.again()
    if type(part) is dict:
        return {afresh(key): afresh(value) for key, value in part.items()}
    return type(part)(map(afresh, part)) if type(part) in (list, tuple) else part


@wording
def say(sentence: str, /, **slots: object) -> str:
    return _filled(_found(sentence) or sentence, slots)


@wording
def plural(one: str, many: str, n: int, /, **slots: object) -> str:
    """The form of a sentence that suits the number `n`, which fills the slot `{n}`."""
    return _filled(_found(one, n) or (one if n == 1 else many), {"n": figure(n), **slots})


@wording
def say_as(context: str, sentence: str, /, **slots: object) -> str:
    """For English words with two meanings. The context tells a translator which is meant."""
    return _filled(_found(f"{context}\x04{sentence}") or sentence, slots)


def later(sentence: str) -> str:
    """Marks a sentence in a constant, which is given to `say` when its moment comes."""
    return sentence


@wording
def figure(number: float, spec: str = ",") -> str:
    """Like `format`, but with the language's own marks for thousands, decimals and percentages."""
    thousands, point, percent = re.split(r"\d+", _catalogue["number"])[1:]
    return format(number, spec).translate({44: thousands, 46: point, 37: percent})  # , . %


def _found(key: str, n: int = 1) -> str:
    found = _catalogue["messages"].get(key, "")
    if isinstance(found, str):
        return found
    return found[int(_catalogue["plurals"][n if 0 <= n < 200 else 100 + n % 100])]


def _filled(sentence: str, slots: dict[str, Any]) -> str:
    def fill(found: re.Match[str]) -> str:
        form, name, spec, agreeing, other = found.groups()
        value = slots[name or other]
        is_figure = spec or isinstance(value, float)
        text = figure(value, spec or "") if is_figure else str(value)
        return _in_form(form or agreeing, text, bool(agreeing)) if form or agreeing else text

    return SLOT.sub(fill, sentence)


def _in_form(form: str, text: str, word_only: bool) -> str:
    """Each card in the text with the word that suits it: "du R♠ et de la D♠". Or just that word."""
    words, ranks = _catalogue["forms"][form.lower()], _catalogue["names"]
    ranks = ranks | dict(zip(_catalogue["indices"], "AJQK", strict=True))
    spoken = "".join(f"{re.escape(name)}|" for name in _catalogue["names"])
    card = re.compile(rf"{spoken}((?:10|\w)(?=[♣♦♥♠])|^(?:10|\w)$)[♣♦♥♠]?")
    is_capital = form != form.lower()

    def word_for(found: re.Match[str] | None) -> str:
        name = (found[1] or found[0]) if found else ""
        return words.get(ranks.get(name, name), words["2"])

    def put(word: str, name: str = "") -> str:
        nonlocal is_capital
        word, *change = re.split(r" ?\((.*)>(.*)\)", word)  # as in "den (Bube>Buben)"
        gap = " " if name and word and word[-1] not in "’'" else ""
        whole = word + gap + (name.replace(change[0], change[1]) if change else name)
        whole, is_capital = whole[:1].upper() + whole[1:] if is_capital else whole, False
        return whole

    cards = [*card.finditer(text)]
    if word_only:
        word = word_for(cards[0] if cards else None)
        return put(words.get("*", word) if len(cards) > 1 else word)
    if not cards:
        return put(word_for(None), text)
    return card.sub(lambda found: put(word_for(found), found[0]), text)
