"""Which way round a table was written: a fan to a line, a fan to a column, or all on one line."""

import re
from itertools import pairwise

from lucie.cards import NAMES, PACK, Card, parent
from lucie.language import plural, say
from lucie.rules import PLACES
from lucie.words import together
from lucie.written.layout_words import Row, cards_in, is_cards
from lucie.written.places import Place

_LONGEST = 15  # three cards as dealt, the last a King with all its suit built on it
_DEALT = 3  # the cards of a fan that need not lie on their parents
_AFTER_MERCI = 5  # the same, once a card has been lifted out of a run
_BETWEEN_CELLS = re.compile(r"[\t,;|/]")


def shaped(rows: list[Row], headed: bool) -> tuple[list[Row], str]:
    """A row for each fan, and a note for the reader unless there is only the plain reading."""
    words = [word for row in rows for word in row.words]
    if not words or not all(map(is_cards, words)) or sum(map(_size, rows)) > len(PACK):
        return rows, ""  # the word or the doubled card is the fault to name
    too_long = [row for row in rows if _size(row) > _LONGEST and _loose([row]) > _AFTER_MERCI]
    if columns := _columns(rows):
        if headed or _must_be_columns(rows, columns, bool(too_long)):
            return columns, _by_columns_note(len(columns))
        if not too_long and _could_be_columns(rows, columns):
            return rows, _either_way_note(len(rows), len(columns))
    if not too_long:
        return rows, ""
    if len(rows) > 1:
        raise too_long[0].where.fault(_too_long_problem(_size(too_long[0])))
    names = [NAMES[card] for card in _cards(rows[0])]
    threes = [Row(rows[0].where, "", names[at : at + 3]) for at in range(0, len(names), 3)]
    return threes, _in_threes_note(len(names), len(threes))


def _by_columns_note(fans: int) -> str:
    return plural(
        "Read with a fan to a column: {n} fan, with its exposed card lowest.",
        "Read with a fan to a column: {n} fans, each with its exposed card lowest.",
        fans,
    )


def _either_way_note(lines: int, columns: int) -> str:
    return together(
        plural(
            "Read with a fan to a line: {n} fan.", "Read with a fan to a line: {n} fans.", lines
        ),
        plural(
            "It could also be {n} fan, one to a column.",
            "It could also be {n} fans, one to a column.",
            columns,
        ),
        say("If so, put a line of headings above it: Fan 1, Fan 2, and so on."),
    )


def _in_threes_note(cards: int, fans: int) -> str:
    return together(
        # Translators: {cards} is 16 or more.
        plural(
            "The {cards} cards are on one line, so they are read in threes, as {n} fan.",
            "The {cards} cards are on one line, so they are read in threes, as {n} fans.",
            fans,
            cards=cards,
        ),
        say("To part them otherwise, put / between fans."),
    )


def _too_long_problem(cards: int) -> str:
    return plural(
        "no fan holds {n} card. Write one fan to a line, or put / between fans.",
        "no fan holds {n} cards. Write one fan to a line, or put / between fans.",
        cards,
    )


def _must_be_columns(rows: list[Row], columns: list[Row], too_long: bool) -> bool:
    """People do invent long fans, so a short line is doubted only in a spreadsheet's cells."""
    if len(rows) == 1 or len(columns) > PLACES:
        return False
    if any(re.search("(?i)fan|pile", row.label) for row in rows):
        return False
    if too_long:
        return True
    return _in_cells(rows) and _loose(rows) > _AFTER_MERCI and _loose(columns) <= _DEALT


def _could_be_columns(rows: list[Row], columns: list[Row]) -> bool:
    if len(rows) == 1 or len(columns) == 1 or any(row.label for row in rows):
        return False
    if any(_size(lower) > _size(upper) for upper, lower in pairwise(rows)):
        return False  # columns hang from the first line
    return _loose(columns) <= max(_DEALT, _loose(rows))


def _columns(rows: list[Row]) -> list[Row]:
    """No columns, unless the rows make a grid: a line to each, and one card to a word."""
    if len({row.where for row in rows if row.line}) < len(rows):
        return []
    if any(_size(row) != len(row.words) for row in rows):
        return []
    widest, in_cells = max(rows, key=_size), _in_cells(rows)
    columns: dict[int, list[str]] = {}
    for row in rows:
        places = _cells(row) if in_cells else _lined_up(row, widest)
        if len(set(places)) < len(places):
            return []
        for place, word in zip(places, row.words, strict=True):
            columns.setdefault(place, []).append(word)
    return [
        Row(Place("column", n), "", columns[place]) for n, place in enumerate(sorted(columns), 1)
    ]


def _in_cells(rows: list[Row]) -> bool:
    return len(set(_cells(max(rows, key=_size)))) > 1


def _cells(row: Row) -> list[int]:
    """The cell of a spreadsheet that each card is in."""
    return [len(_BETWEEN_CELLS.findall(row.line, 0, start)) for start, _ in _spans(row)]


def _lined_up(row: Row, widest: Row) -> list[int]:
    """The card of `widest` that each card stands under; from the left, if they do not line up."""
    starts, ends = zip(*_spans(widest), strict=True)
    places = []
    for start, end in _spans(row):
        if start in starts:
            places.append(starts.index(start))
        elif end in ends:
            places.append(ends.index(end))
        else:
            return list(range(len(row.words)))
    return places


def _spans(row: Row) -> list[tuple[int, int]]:
    """Where each word begins and ends. They are found from the right, since a label comes first."""
    spans, before = [], len(row.line)
    for word in reversed(row.words):
        before = row.line.rfind(word, 0, before)
        spans.append((before, before + len(word)))
    return spans[::-1]


def _loose(fans: list[Row]) -> int:
    """The most cards in one fan that do not lie on their parents."""
    return max(
        1 + sum(parent(card) != below for below, card in pairwise(_cards(fan))) for fan in fans
    )


def _size(row: Row) -> int:
    return len(_cards(row))


def _cards(row: Row) -> list[Card]:
    return [card for word in row.words for card in cards_in(word, row.where)]
