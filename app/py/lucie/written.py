"""Reads a layout as people type it, and as other programs write it. docs/cli.md has the forms."""

import re
from collections.abc import Iterator
from itertools import dropwhile
from typing import NamedTuple

from lucie._reading import decoded, read_json, visible
from lucie.cards import BY_NAME, PACK, RANKS, SUITS, Card, label, parent, rank, suit
from lucie.errors import BadInput, quoted
from lucie.rules import PLACES, Fan, Position, Rules, laid

MOST_BYTES = 64 * 1024

_SUIT = "[♣♦♥♠♧♢♡♤❤]"
_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH")
_WORD = re.compile(rf"[^\s,;:\"'“”‘’(){{}}\[\]\ufffd]+(?: {_SUIT}(?!\w))?")
_SUIT_FIRST = re.compile(rf"(?<!\w)({_SUIT})(10|[2-9AJQKT])(?!\w| ?{_SUIT}(?!\w))", re.I)
_MARKED_LABEL = re.compile(
    r"\s*(?:\[([^\]]*)\]|([^:]*):|((?:[a-z]+\s*)?\d+)\s*[.)]|((?:fan|pile) (?:\d+|[a-z]))\s*$)",
    re.I,
)
_SLASH = re.compile(r"[/|]")
# These usually go between cards, but may go between fans: `] [`, `;`, `,` and `.`.
_WEAK_MARKS = tuple(map(re.compile, (r"(?<=[\])])[\s,;]*(?=[\[(])", ";", ",", r"(?<=\D)\.")))
_FILLER = re.compile(r"[-–—*•=>.+_]+|empty|none", re.I)  # bullets, rulers and empty places
_CARDS = re.compile(r"([2-9AJQKT][CDHS]-?)+")
_LIKE_A_CARD = re.compile(r"(\d\d?|[AJQKT])[A-Z]|(?!\d[NR]D|\dTH)\w?\w[CDHS]|[CDHS]-\w")
_JSON = re.compile(r'(?m)^[ \t]*+({\s*+"|\[\s*+\[\s*+")')
_HOME = re.compile(rf".*\b(found(ation)?s?|homes?)\b.*|{_SUIT}", re.I)
_CELLS = re.compile(r".*\b((free ?)?cells?|fc|reserve|stock|waste)\b.*", re.I)


class _Row(NamedTuple):
    where: str  # "line 3"
    label: str
    words: list[str]


class Reading:
    """A layout, as far as it has been read."""

    def __init__(self) -> None:
        self.fans: list[Fan] = []
        self._where: dict[Card, str] = {}
        self._stated_at = ""  # where the foundations were given, if they were
        self._stated = [0, 0, 0, 0]

    def add_text(self, text: str) -> "Reading":
        if len(text.encode(errors="replace")) > MOST_BYTES:
            raise _too_long()
        text = re.sub(r"(?m)^ *```\w*", "", visible(text))  # a chat's code fence
        if len(text.split()) == 1 and re.search(r"\b(fans|deal)=", text.partition("?")[2]):
            raise BadInput("That is a link. Open it, or paste it into the deal box.")
        for row in _rows(_SUIT_FIRST.sub(r"\2\1 ", text)):
            if _HOME.fullmatch(row.label):
                self._add_foundations(row)
            elif not _CELLS.fullmatch(row.label):
                self.add_fan(row.words, row.where)
            elif row.words:
                held = f"{quoted(row.words[0])} is in “{row.label}”"
                raise _fault(row.where, f"{held}, and this game has no free cells or stock.")
        return self

    def add_fan(self, words: list[str], where: str) -> None:
        cards = []
        for card in (card for word in words for card in _cards(word, where)):
            if card in self._where:
                raise _fault(
                    where, f"{_typed(card)} is doubled; it is also on {self._where[card]}."
                )
            self._where[card] = where
            cards.append(card)
        if cards:
            self.fans.append(tuple(cards))

    def checked(self, rules: Rules) -> tuple[Fan, ...]:
        """The fans, if a game can be played from them."""
        if not self.fans:
            raise BadInput("The layout has no cards. Write one fan to a line, like: JD KS 4S")
        for card in PACK:
            where, above = self._where.get(card), parent(card)
            if self._stated_at and (rank(card) < self._stated[suit(card)]) == bool(where):
                problem = (
                    f"home, but it is on {where}" if where else "not home, but it is in no fan"
                )
                raise _fault(self._stated_at, f"the foundations say {_typed(card)} is {problem}.")
            if where and above is not None and above not in self._where:
                problem = f"cannot be home while {_typed(card)} is on the table"
                raise _fault(where, f"{_typed(above)} is missing, and {problem}.")
        if rules.kings_fill and len(self.fans) > PLACES:
            raise _fault(
                self._where[self.fans[PLACES][0]], f"{rules.title} has only {PLACES} fans."
            )
        return tuple(self.fans)

    def _add_foundations(self, row: _Row) -> None:
        """As cards, or as Freecell Solver has them: `H-2 C-0`."""
        self._stated_at = self._stated_at or row.where
        for word in row.words:
            if found := re.fullmatch(rf"([{SUITS}])-([0{RANKS}])", _name(word)):
                self._stated[SUITS.index(found[1])] = RANKS.find(found[2]) + 1
                continue
            for card in _cards(word, row.where):
                self._stated[suit(card)] = max(self._stated[suit(card)], rank(card) + 1)


def read_layout(data: bytes, rules: Rules) -> Position:
    """One last round. Cards that are not listed are home."""
    return laid(rules._replace(redeals=0), Reading().add_text(text_of(data)).checked(rules))


def text_of(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise _too_long()
    return decoded(data)


def _rows(text: str) -> Iterator[_Row]:
    """JSON may come after a title or a comment, whose lines are still counted."""
    if opening := _JSON.search(text):
        return _json_rows("\n" * text.count("\n", 0, opening.start()) + text[opening.start() :])
    return _text_rows(text)


def _text_rows(text: str) -> Iterator[_Row]:
    lines = [
        [_row(f"line {number}", fan) for part in parts for fan in _fans_in(part)]
        for number, parts in enumerate(_split_at_slashes(text), 1)
    ]
    # A label with no mark after it could be a mistyped card, unless every fan has one.
    unmarked = [r for rows in lines for r in rows if not r.label and any(map(_is_cards, r.words))]
    if len(unmarked) > 1 and not any(_is_like_a_card(row.words[0]) for row in unmarked):
        lines = [[_without_label(row) for row in rows] for rows in lines]
    begun = False
    for rows in lines:
        words = [word for row in rows for word in row.words]
        if words and (begun or not _is_title(words)):
            begun = True
            yield from rows


def _split_at_slashes(text: str) -> list[list[str]]:
    """They go between fans, unless line after line has one between every two cards."""
    lines = [_SLASH.split(_without_comment(line)) for line in re.split(r"\r\n?|\n", text)]
    sizes = [[size for size in map(_count_cards, parts) if size] for parts in lines]
    if sum(len(each) > 1 for each in sizes) > 1 and all(set(each) <= {1} for each in sizes):
        return [[" ".join(parts)] for parts in lines]
    return lines


def _fans_in(text: str) -> list[str]:
    """A weak mark goes between fans if it has several cards on each side: `JD KS, 2D 9D`."""
    if not _HOME.fullmatch(_row("", text).label):
        for mark in _WEAK_MARKS:
            parts = mark.split(text)
            if sum(_count_cards(part) > 1 for part in parts) > 1:
                return parts
    return [text]


def _count_cards(text: str) -> int:
    words = _WORD.findall(text)
    return sum(len(_name(word).replace("-", "")) // 2 for word in words if _is_cards(word))


def _without_comment(line: str) -> str:
    return re.sub(r"#(?=\d+\s*[:.)])", "", line).partition("#")[0]  # `Pile #3:` is a label


def _row(where: str, text: str) -> _Row:
    found = _MARKED_LABEL.match(text)
    name = "".join(filter(None, found.groups())) if found else ""
    if found and name and all(map(_is_cards, _WORD.findall(name) or [""])):
        found, name = None, ""  # a fan in brackets
    words = _WORD.findall(text[found.end() :] if found else text)
    return _Row(where, name.strip(), [word for word in words if not _FILLER.fullmatch(word)])


def _without_label(row: _Row) -> _Row:
    cards = list(dropwhile(lambda word: not _is_like_a_card(word), row.words))
    name = " ".join(row.words[: len(row.words) - len(cards)])
    is_label = cards or re.fullmatch(r"(\w+ )?\w\w?", name)  # `Fan 18` alone is an empty place
    return _Row(row.where, name, cards) if is_label and not row.label else row


def _json_rows(text: str) -> Iterator[_Row]:
    """Lists of cards, alone or under names such as Solvitaire's `tableau piles`."""
    try:
        found = read_json(text)
    except BadInput as error:
        raise BadInput(f"The layout looks like JSON, but cannot be read. {error}") from None
    at = 0
    for name, piles in found.items() if isinstance(found, dict) else [("", found)]:
        if not isinstance(piles, list):
            continue
        for pile in piles if all(isinstance(pile, list) for pile in piles) else [piles]:
            if words := [str(word) for word in pile if word]:
                at = max(at, text.find(words[0], at))
                yield _Row(f"line {len(text[: at + 1].splitlines())}", name, words)


def _name(word: str) -> str:
    return word.upper().translate(_LETTERS).replace("10", "T").replace(" ", "").rstrip(".")


def _is_cards(word: str) -> bool:
    return bool(_CARDS.fullmatch(_name(word)))


def _is_like_a_card(word: str) -> bool:
    return _is_cards(word) or bool(_LIKE_A_CARD.fullmatch(_name(word)))


def _is_title(words: list[str]) -> bool:
    """Prose, and not a first fan with a slip of the finger in it."""
    cards, alike = sum(map(_is_cards, words)), sum(map(_is_like_a_card, words))
    return 2 * cards < len(words) and 2 * alike <= len(words) and not _is_cards("".join(words))


def _cards(word: str, where: str) -> list[Card]:
    if not _is_cards(word):
        raise _fault(where, f"{quoted(word)} is not a card. Write 7H, 10S, TS or Q♦.")
    return [BY_NAME[name] for name in re.findall(r"\w\w", _name(word))]


def _typed(card: Card) -> str:
    """In letters, as it would be typed, since not every terminal can show a suit."""
    return label(card).translate(_LETTERS)


def _fault(where: str, problem: str) -> BadInput:
    return BadInput(f"{where.capitalize()}: {problem}")


def _too_long() -> BadInput:
    return BadInput("The layout is over 64 KB; a whole pack takes less than 1 KB.")
