"""A layout in plain text: where each fan begins, and what is only a title, label or comment."""

import re
from itertools import dropwhile

from lucie.written.layout_words import HOME, WORD, Row, is_cards, is_like_a_card, name_of
from lucie.written.places import Place, Unit

_MARKED_LABEL = re.compile(
    r"""\s*+ (?: \[ ([^\]]*) \]                      # [3]
              | ([^:]*) :                           # Pile C:
              | ((?:[a-z]+\s*)? \d+) \s* [.)]       # 3.
              | ((?:fan|pile)\ (?:\d+|[a-z])) \s*$  # Fan 3, on a line of its own
            )""",
    re.I | re.X,
)
_SLASH = re.compile(r"[/|]")
# These usually go between cards, but may go between fans: `] [`, `;`, `,`, `.` and a tab.
_WEAK_MARKS = [
    re.compile(mark) for mark in (r"(?<=[^\[][\])])[\s,;]*+(?=[\[(])", ";", ",", r"(?<=\D)\.", "\t")
]
_FILLER = re.compile(r"[-–—*•=>.+_]+|empty|none", re.I)  # bullets, rulers and empty places
# Solvitaire prints a heading, and the cards on the lines below it.
_SECTION = re.compile(r"(?m)^--- (Foundations|Cells) -+ *\n")
_TABLEAU = re.compile(r"\s*+--- Tableau Piles -+\s*")


def text_rows(text: str, unit: Unit) -> tuple[list[Row], bool]:
    """The rows, and whether headings above them say that each column is a fan.

    `unit` is what a message should call each line of the text.
    """
    texts = [_without_comment(line) for line in _SECTION.sub(r"\n\1: ", text).split("\n")]
    lines = [
        [_row(Place(unit, number), fan, line) for part in parts for fan in _fans_in(part)]
        for number, (line, parts) in enumerate(zip(texts, _split_at_slashes(texts), strict=True), 1)
    ]
    # A label with no mark after it could be a mistyped card, unless every fan has one.
    unmarked = [r for rows in lines for r in rows if not r.label and any(map(is_cards, r.words))]
    if len(unmarked) > 1 and not any(is_like_a_card(row.words[0]) for row in unmarked):
        lines = [[_without_label(row) for row in rows] for rows in lines]
    found: list[Row] = []
    begun = headed = False
    for line, rows in zip(texts, lines, strict=True):
        words = [word for row in rows for word in row.words]
        if not begun and _is_headings(line):
            headed = True
        elif words and (begun or not _is_title(words)):
            found += rows
            begun = begun or any(row.is_a_fan for row in rows)
    return found, headed


def _split_at_slashes(texts: list[str]) -> list[list[str]]:
    """They go between fans, unless line after line has one between every two cards."""
    lines = [[part for part in _SLASH.split(line) if part.strip()] for line in texts]
    sizes = [[size for size in map(_count_cards, parts) if size] for parts in lines]
    if sum(len(each) > 1 for each in sizes) > 1 and all(set(each) <= {1} for each in sizes):
        return [[" ".join(parts)] for parts in lines]
    return lines


def _fans_in(text: str) -> list[str]:
    """A weak mark goes between fans if it has several cards on each side: `JD KS, 2D 9D`."""
    if not HOME.fullmatch(_label_and_rest(text)[0]):
        for mark in _WEAK_MARKS:
            parts = mark.split(text)
            if sum(_count_cards(part) > 1 for part in parts) > 1:
                return parts
    return [text]


def _count_cards(text: str) -> int:
    words = WORD.findall(text)
    return sum(len(name_of(word).replace("-", "")) // 2 for word in words if is_cards(word))


def _without_comment(line: str) -> str:
    return re.sub(r"#(?=\d+\s*[:.)])", "", line).partition("#")[0]  # `Pile #3:` is a label


def _row(where: Place, text: str, line: str) -> Row:
    label, rest = _label_and_rest(text)
    words = [word for word in WORD.findall(rest) if not _FILLER.fullmatch(word)]
    return Row(where, label, words, line)


def _label_and_rest(text: str) -> tuple[str, str]:
    found = _MARKED_LABEL.match(text)
    if not found:
        return "", text
    label = "".join(filter(None, found.groups()))
    inside = WORD.findall(label)
    if inside and all(map(is_cards, inside)):  # a fan in brackets
        return "", text
    return label.strip(), text[found.end() :]


def _without_label(row: Row) -> Row:
    cards = list(dropwhile(lambda word: not is_like_a_card(word), row.words))
    name = " ".join(row.words[: len(row.words) - len(cards)])
    is_label = cards or re.fullmatch(r"(\w+ )?\w\w?", name)  # `Fan 18` alone is an empty place
    if is_label and not row.label:
        return row._replace(label=name, words=cards)
    return row


def _is_title(words: list[str]) -> bool:
    """Prose, and not a first fan with a slip of the finger in it."""
    cards, alike = sum(map(is_cards, words)), sum(map(is_like_a_card, words))
    return 2 * cards < len(words) and 2 * alike <= len(words) and not is_cards("".join(words))


def _is_headings(line: str) -> bool:
    """`Fan 1, Fan 2, Fan 3`, with no cards among them."""
    numbers = re.findall(r"(?i)\b(?:fan|pile)[ _]?(\d\d?)\b", line)
    counts_up = len(numbers) > 1 and int(numbers[1]) == int(numbers[0]) + 1
    return bool(_TABLEAU.fullmatch(line)) or (counts_up and not _count_cards(line))
