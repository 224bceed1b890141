"""Finds the cards of a layout, and tells them from its titles, labels and comments."""

import re
from collections.abc import Iterator
from itertools import takewhile

from lucie.errors import BadInput
from lucie.language import say
from lucie.words import together
from lucie.written.card_names import CARD, MISTYPED, SYMBOL, card_named
from lucie.written.rows import Place, Row, Unit, Word
from lucie.written.text import read_json

# The labels of rows that are not fans. Labels may be in French or German, as the cards may.
HOME = re.compile(rf"\b(found(ation)?s?|homes?|fondations?|bases?|ablagen?)\b|^{SYMBOL}$", re.I)
NOT_A_FAN = re.compile(rf"{HOME.pattern}|\b((free ?)?cells?|fc|reserve|stock|waste)\b", re.I)

_GAP = r"""\s,;:/|.\-‐-―−*•·=>→+_`"'“”‘’(){}\[\]\ufffd"""  # all that a gap may consist of
FAN = "(?:fan|pile|[ée]ventail|f[äa]e?cher)"
_GROUP = f"(?:{FAN}|column|stack)"  # a spreadsheet calls its columns so, whatever they hold
_WORD = re.compile(
    rf"""(?P<cards> (?>{CARD}+) (?![^{_GAP}]) )
       | (?P<label> {_GROUP} [ _]? (?: \#?\d++ | (?<=\ )[a-z] ) \b | \#\d++ | \[\ *+\d++\]
                  | (?:[a-z]++\ ?)? \d++ (?:\.0\b|\ ?[.):]) | [a-z]++: )
       | [CDHS]-\w+\b  # the height of a foundation, as Freecell Solver writes it
       | [^{_GAP}]+""",
    re.I | re.X,
)
_FIRST_LABEL = re.compile(r"\s*+(?:\[([^\]]*+)\]|([^:]*+):)")
_NUMBERED = re.compile(rf"[^#]*?#\d++(?: ?[:.)]|[{_GAP}]++(?>{CARD}+)(?!\w))", re.I)  # `#1 JD`
_SECTION = re.compile(r"(?m)^--- (Foundations|Cells) -+ *\n")  # Solvitaire's cards come below it
_JSON = re.compile(r'(?m)^[ \t]*+({\s*+"|\[\s*+\[\s*+")')


def rows_in(text: str, unit: Unit) -> tuple[list[Row], list[str]]:
    """A row for each line, and the titles above the first fan. `unit` is what a line is called."""
    if opening := _JSON.search(text):
        above = "\n" * text.count("\n", 0, opening.start())  # a title's lines are still counted
        return list(_json_rows(above + text[opening.start() :])), []
    rows: list[Row] = []
    titles, has_begun = list[Row](), False
    for number, whole in enumerate(_SECTION.sub(r"\n\1: ", text).split("\n"), 1):
        line = whole.partition("#")[0]
        if _NUMBERED.match(whole) and all(word.card is None for word in words_in(line)):
            line = re.split(r"#(?!\d+\b)", whole)[0]
        if rows and not rows[-1].words and not line.strip():
            continue  # one blank row says as much as many
        row = Row(Place(unit, number), _labelled(line))
        is_a_fan = not NOT_A_FAN.search(row.label)
        if has_begun or not is_a_fan or not _is_title(row):
            rows.append(row)
            has_begun |= is_a_fan and bool(row.cards)
        elif row.words:
            titles.append(row)
    fans = [row for row in rows if row.cards and not NOT_A_FAN.search(row.label)]
    if len(fans + titles) > 1 and all(row.words[0].card is None and not row.label for row in fans):
        while titles and titles[-1].words[-1].card is not None:  # a fan with a wordy label
            rows.insert(0, titles.pop())
    return rows, [" ".join(word.text for word in title.words) for title in titles]


def words_in(text: str, start: int = 0) -> Iterator[Word]:
    """Cards that are run together, as in `JDKS4S`, are words with empty gaps between them."""
    for found in _WORD.finditer(text, start):
        if found[0].lower() in ("empty", "none"):
            continue
        at = found.start()
        for part in re.findall(CARD, found[0], re.I) if found["cards"] else [found[0]]:
            end = at + len(part)
            yield Word(part, card_named(part), bool(found["label"]), text[start:at], at, end)
            at = start = end


def without_labels(fans: list[Row]) -> list[Row]:
    """A bare word beside the cards could be a mistyped card, unless every fan has one there."""
    full = [fan for fan in fans if fan.cards]
    bare = [fan.words[0] for fan in full if not fan.label]
    are_labelled = len(bare) > 1 and not any(map(_is_like_a_card, bare))
    last = [fan.words[-1] for fan in full]
    are_counted = len(last) > 1 and all(w.text.isdigit() and w.gap != " " for w in last)
    trimmed = []
    for fan in fans:
        words = fan.words[:-1] if are_counted else fan.words
        before = list(takewhile(lambda word: word.is_label or not _is_like_a_card(word), words))
        if not (are_labelled and (fan.cards or all(len(word.text) < 3 for word in before[-1:]))):
            before = list(takewhile(lambda word: word.is_label, words))
        trimmed.append(Row(fan.where, words[len(before) :]))
    return trimmed


def _is_like_a_card(word: Word) -> bool:
    return word.card is not None or bool(MISTYPED.fullmatch(word.text))


def _labelled(line: str) -> list[Word]:
    """What comes before a colon, or in square brackets, is one label unless it holds a fan."""
    if found := _FIRST_LABEL.match(line):
        label = (found[1] or found[2] or "").strip() or found[0].strip()
        cards = [word.text for word in words_in(label) if word.card is not None]
        if not cards or (len(cards) == 1 and re.search("[a-z]{3}", label, re.I)):
            return [Word(label, is_label=True), *words_in(line, found.end())]
    return list(words_in(line))


def _is_title(row: Row) -> bool:
    """Prose is a title, but a first fan with a label or a slip of the finger in it is not."""
    words = [word for word in row.words if not word.is_label]
    if not words:  # `Fan 1` alone begins the first fan
        return len(row.words) != 1 or not re.search(rf"(?i){_GROUP}|^\W*\d", row.label)
    if re.fullmatch(f"(?>{CARD}+)", "".join(word.text for word in words), re.I):  # `K S`
        return False
    alike = sum(map(_is_like_a_card, words))
    prose = sum(not word.text.isdigit() for word in words) - alike
    return not alike or prose > alike or (prose == alike and not row.cards)


def _json_rows(text: str) -> Iterator[Row]:
    """Lists of cards, alone or under names such as Solvitaire's `tableau piles`."""
    try:
        found = read_json(text)
    except BadInput as error:
        problem = say("The layout looks like JSON, but cannot be read.")
        raise BadInput(together(problem, str(error))) from None
    at, line = 0, 1
    for name, piles in (found if isinstance(found, dict) else {"": found}).items():
        if not isinstance(piles, list):
            continue
        for pile in piles if all(isinstance(pile, list) for pile in piles) else [piles]:
            if names := [str(card) for card in pile if card]:
                if (further := text.find(names[0], at, at + 2000)) >= 0:
                    at, line = further, line + text.count("\n", at, further)
                label = Word(name if NOT_A_FAN.search(name) else "fan", is_label=True)
                yield Row(Place("line", line), [label, *words_in(" ".join(names))])
