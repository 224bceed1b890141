"""Decides which gaps between the cards separate fans, by asking which reading is a possible table.

A fan is dealt three cards, and every later card lies on its parent. A table has at most 18 fans.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, groupby, pairwise

from lucie.cards import parent
from lucie.language import later, plural, say
from lucie.rules import PLACES
from lucie.words import together
from lucie.written.layout_text import FAN, without_labels
from lucie.written.rows import Place, Row, Word

Shape = tuple[list[Row], str]  # a row for each fan, and a note unless the reading was plain

_DEALT = 3
_LONGEST = 15  # three cards as dealt, the last a King with all its suit built on it
_MARKS = "/|]);,.\t"  # the earlier a mark is here, the likelier it is to separate fans
_CELL = re.compile(r"[\t,;|/]")  # what separates the cells of a spreadsheet
_FRONT, _BACK = r"\b(?:top|exposed|front)\b", r"\b(?:bottom|buried|back)\b"
_REVERSED = rf"(?i){_FRONT}(?:.{{,40}}{_BACK}|[ \w]{{,9}}first)|{_BACK}[ \w]{{,9}}last"

_UNEVEN = later("The gaps between the cards differ, so check that the fans were read as you meant.")
_TWO_WAYS = later("the fans can be read in more than one way. Write one fan to a line, evenly.")


def shaped(lines: list[Row], titles: list[str]) -> Shape:
    """A word that is neither a card nor a label stays in its row, for the caller to refuse."""
    fans, note = _shaped(lines, titles)
    if any(re.search(_REVERSED, each) for each in (*titles, lines[0].label)):
        order = say("Each fan was read with its buried card first, whatever the heading says.")
        note = together(note, order)
    return fans, note


def _shaped(lines: list[Row], titles: list[str]) -> Shape:
    rows = [row for row in lines if row.cards]
    blocks = _blocks(lines)
    is_clean = all(row.words == row.cards for row in without_labels(lines))
    columns = _columns(blocks) if is_clean else []
    if columns and any(map(_is_headings, titles)):
        return _in_columns(columns)
    if is_clean and _lone(rows) == len(rows):
        return _from_a_list(lines, titles[-1] if titles else "")
    fans, note = _cut_at_slashes(rows), ""
    is_grid = fans == rows and _must_be_columns(rows, columns, len(blocks) > 1)
    if not (is_grid and len(set(_widest(rows).gaps)) == 1):  # if so, a wide gap is an empty cell
        fans, note = _cut_at_a_gap(fans)
    if fans == rows and is_grid:
        return _in_columns(columns)
    if len(fans) == 1 and is_clean and _is_too_long(fans[0]):
        return _in_threes(rows)
    if fans == rows and _could_be_columns(blocks, columns):
        note = plural(
            "Read with a fan to a line. If it is {n} fan in a column, head it Fan 1.",
            "Read with a fan to a line. If it is {n} fans in columns, head them Fan 1, Fan 2…",
            len(columns),
        )
    cardless = [row for row in lines if row.words and not row.cards]
    fans = without_labels(sorted(fans + cardless, key=lambda row: row.where))
    if long := next((fan for fan in fans if _is_too_long(fan) and fan.words == fan.cards), None):
        problem = plural(
            "no fan holds {n} card. Write one fan to a line, or put / between fans.",
            "no fan holds {n} cards. Write one fan to a line, or put / between fans.",
            len(long.cards),
        )
        raise long.where.fault(problem)
    return fans, note


def _strays(fans: Iterable[Row]) -> int:
    """The most cards in one fan that play cannot have put there. The merci can account for one."""
    runs = (pairwise(word.card or 0 for word in fan.cards[_DEALT - 1 :]) for fan in fans)
    return max((sum(parent(card) != below for below, card in run) for run in runs), default=0)


def _is_possible(fans: list[Row]) -> bool:
    return len(fans) <= PLACES and _strays(fans) <= 1


def _is_too_long(fan: Row) -> bool:
    """People invent fans that no game has, so only a very long one counts as a mistake."""
    return len(fan.cards) > _LONGEST and _strays([fan]) > 2


def _cut_at_slashes(rows: list[Row]) -> list[Row]:
    """Slashes and bars separate fans, unless line after line has one between every two cards."""
    slash = re.compile("[/|]").search
    ruled = sum(any(slash(word.gap) for word in row.words) for row in rows)
    are_cells = ruled > 1 and all(slash(gap) for row in rows for gap in row.gaps)
    fans = [fan for row in rows for fan in row.cut(map(slash, row.gaps))]
    if are_cells or len(fans) > PLACES:
        return [fan for row in rows for fan in row.cut(False for _ in row.gaps)]
    return fans


def _cut_at_a_gap(rows: list[Row]) -> Shape:
    """Where a line has two kinds of gap, as in `JD KS, 2D 9D`, one kind may separate fans."""
    kinds = {kind for row in rows for gap in row.gaps for kind in (gap, gap.strip(" "))}
    readings = {k: _cut_at(k, rows) for k in sorted(kinds) if any(row.is_mixed(k) for row in rows)}
    if not readings:
        return rows, ""
    gap = min(readings, key=lambda kind: _doubts(kind, rows))
    fans, mixed = readings[gap], [row for row in rows if row.is_mixed(gap)]
    plain = [row for row in mixed if sum(len(fan.cards) > 1 for fan in _cut_at(gap, [row])) > 1]
    within = "".join(other for fan in _cut_at(gap, mixed) for other in fan.gaps)
    if (plain or "]" in gap) and any(mark in gap and mark not in within for mark in _MARKS):
        if any(_lone(other) < _lone(fans) and not _strays(other) for other in readings.values()):
            raise mixed[0].where.fault(say(_TWO_WAYS))
        # A mark of its own needs no other proof. But `QS, KS` on another line is still one fan.
        sure = [fan for row in rows for fan in (_cut_at(gap, [row]) if row in mixed else [row])]
        return _cut_at_a_gap(sure) if sure == fans else (sure, say(_UNEVEN))
    if plain and _is_possible(fans) and _strays(mixed):
        return fans, say(_UNEVEN)
    if plain and _is_possible(fans) and gap != "  ":  # two spaces are often a slip of the thumb
        raise plain[0].where.fault(say(_TWO_WAYS))
    return rows, say(_UNEVEN)


def _cut_at(kind: str, rows: list[Row]) -> list[Row]:
    return [fan for row in rows for fan in row.cut(kind in gap for gap in row.gaps)]


def _lone(fans: list[Row]) -> int:
    return sum(len(fan.cards) == 1 for fan in fans)


def _doubts(kind: str, rows: list[Row]) -> tuple[int, ...]:
    """What speaks against cutting the rows at this kind of gap, with the weightiest first."""
    fans = _cut_at(kind, [row for row in rows if row.is_mixed(kind)])
    mark = min((_MARKS.index(mark) for mark in kind if mark in _MARKS), default=len(_MARKS))
    return 2 * _lone(fans) > len(fans), mark, _strays(_cut_at(kind, rows)), len(fans)


def _from_a_list(lines: list[Row], header: str) -> Shape:
    """A card to a line. The fans must keep the order of any numbers beside their cards."""
    rows = [row for row in lines if row.cards]
    readings = [_grouped(rows, keys) for keys in _ways_to_group(lines, header)]
    readings = [groups for groups in readings if len(groups) > 1] or readings
    if all(len(groups) == len(rows) for groups in readings):
        is_a_pack = len(rows) > PLACES and not rows[0].label
        return _in_threes(rows) if is_a_pack else (_joined(readings[0]), "")
    possible = [
        _joined(groups)
        for groups in readings
        if _is_possible(_joined(groups)) and all(fan == sorted(fan, key=_keys) for fan in groups)
    ]
    if len(possible) != 1:
        raise rows[0].where.fault(say(_TWO_WAYS))
    return possible[0], ""


def _keys(row: Row) -> list[str]:
    """The words beside a card, padded so that numbers sort by size. A label sorts first."""
    return [word.text.zfill(9) for word in row.words if word.card is None] or ["~"]


def _ways_to_group(lines: list[Row], header: str) -> list[Sequence[object]]:
    """Each way has a key for every card. Cards with the same key would be one fan."""

    def runs(begins: Callable[[Row], object]) -> list[int]:
        counts = accumulate(bool(begins(row)) for row in lines)
        return [count for count, row in zip(counts, lines, strict=True) if row.cards]

    rows, first = [row for row in lines if row.cards], next(row for row in lines if row.words)
    if all(row.words != row.cards for row in rows):  # a table, such as `fan,depth,card`
        columns = list(zip(*map(_keys, rows), strict=False))
        if not first.cards and len(set(columns[0])) < len(rows):  # numbered under each label
            return [runs(lambda row: row.words and not row.cards)]
        names = re.findall(r"\b(?!card\b)\w+", re.sub(FAN, "fan", header.lower()))
        is_named = "fan" in names and len(names) == len(columns)
        numbers = [keys for keys in columns if len(set(keys)) > 1 or re.search("[1-9]", keys[0])]
        return [columns[names.index("fan")]] if is_named else [*numbers] or [range(len(rows))]
    if first.label and (not first.cards or sum(bool(row.label) for row in lines) > 1):
        return [runs(lambda row: row.label)]
    # A list within a list has other bullets or indents. Cards may also be lined up on the right.
    is_lined_up = len({row.words[0].end for row in rows}) == 1
    bullets = {row.words[0].gap.strip(" " if is_lined_up else "") for row in rows}
    outer = first.words[0].gap if len(bullets) > 1 else None
    return [runs(lambda row: not row.cards or row.words[0].gap == outer), range(len(rows))]


def _grouped(rows: list[Row], keys: Iterable[object]) -> list[list[Row]]:
    groups: dict[object, list[Row]] = {}
    for row, key in zip(rows, keys, strict=True):
        groups.setdefault(key, []).append(row)
    return list(groups.values())


def _joined(groups: list[list[Row]]) -> list[Row]:
    return [Row(rows[0].where, [word for row in rows for word in row.cards]) for rows in groups]


def _in_threes(rows: list[Row]) -> Shape:
    cards = [Row(row.where, [word]) for row in rows for word in row.cards]
    fans = _joined(_grouped(cards, (at // _DEALT for at in range(len(cards)))))
    return fans, plural(
        "Nothing marks where a fan ends, so the cards are read in threes, as {n} fan.",
        "Nothing marks where a fan ends, so the cards are read in threes, as {n} fans.",
        len(fans),
    )


def _in_columns(columns: list[Row]) -> Shape:
    return columns, plural(
        "Read with a fan to a column: {n} fan, with its exposed card lowest.",
        "Read with a fan to a column: {n} fans, each with its exposed card lowest.",
        len(columns),
    )


def _is_headings(title: str) -> bool:
    numbers = [int(number) for number in re.findall(rf"(?i)\b{FAN}[ _]?(\d\d?)\b", title)]
    return title == "Tableau Piles" or (len(numbers) > 1 and numbers[1] == numbers[0] + 1)


def _must_be_columns(rows: list[Row], columns: list[Row], in_blocks: bool) -> bool:
    are_named = any(re.search(f"(?i){FAN}", row.label) for row in rows)
    if len(rows) == 1 or not 0 < len(columns) <= PLACES or are_named:
        return False
    if any(map(_is_too_long, rows)) or (_is_a_fresh_deal(columns) and not _is_a_fresh_deal(rows)):
        return True
    is_ruled = in_blocks or any(map(_CELL.search, _widest(rows).gaps))
    return is_ruled and _strays(rows) > 2 and not _strays(columns)


def _is_a_fresh_deal(fans: list[Row]) -> bool:
    """Of the whole pack, or of Trefoil's pack without the Aces."""
    return [len(fan.cards) for fan in fans] in ([_DEALT] * 17 + [1], [_DEALT] * 16)


def _could_be_columns(blocks: list[list[Row]], columns: list[Row]) -> bool:
    rows = [row for block in blocks for row in block]
    hang_down = all(len(a.cards) >= len(b.cards) for block in blocks for a, b in pairwise(block))
    is_grid = len(rows) > 1 and len(columns) > 1 and all(row.words == row.cards for row in rows)
    return is_grid and hang_down and _strays(columns) <= _strays(rows)


def _widest(rows: list[Row]) -> Row:
    return max(rows, key=lambda row: len(row.cards))


def _blocks(lines: list[Row]) -> list[list[Row]]:
    """A grid that is too wide for its page goes on below, after a line without cards."""
    blocks = [[*run] for has_cards, run in groupby(lines, lambda r: bool(r.cards)) if has_cards]
    fit = min(map(len, blocks)) > 1 and sum(len(_widest(each).cards) for each in blocks) <= PLACES
    return blocks if fit else [[row for block in blocks for row in block]]


def _columns(blocks: list[list[Row]]) -> list[Row]:
    """The cards by column, or nothing if any block is no grid."""
    grids = [*map(_grid, blocks)]
    columns = (column for grid in grids for column in grid) if all(grids) else ()
    return [Row(Place("column", n), column) for n, column in enumerate(columns, 1)]


def _grid(rows: list[Row]) -> list[list[Word]]:
    widest, columns = _widest(rows), dict[int, list[Word]]()
    starts = {word.start: at for at, word in enumerate(widest.cards)}
    ends = {word.end: at for at, word in enumerate(widest.cards)}
    for row in rows:
        places = [starts.get(word.start, ends.get(word.end, -1)) for word in row.cards]
        if any(map(_CELL.search, widest.gaps)):
            cells = accumulate(len(_CELL.findall(word.gap)) for word in row.words)
            places = [n for n, word in zip(cells, row.words, strict=True) if word.card is not None]
        elif -1 in places:  # the cards do not line up, so they fill the columns from the left
            places = list(range(len(places)))
        if len(set(places)) < len(places) or not all(row.gaps):
            return []
        for place, word in zip(places, row.cards, strict=True):
            columns.setdefault(place, []).append(word)
    return [columns[at] for at in sorted(columns)]
