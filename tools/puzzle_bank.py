"""Finds a new bank of hard puzzles. With themes as arguments, it replaces only their tables.

Each table starts as a shuffle that can be cleared. Two cards are then swapped at a time, and a swap
is kept unless it takes the table further from its level.
"""

import sys
from binascii import crc32
from itertools import islice
from pathlib import Path

from lucie._school.material import puzzle_bank
from lucie._school.material.puzzle_levels import (
    FIRST_DEEP,
    FIRST_MIXED,
    HOPELESS,
    LEVELS,
    cards_of,
    shortfall,
)
from lucie._school.material.puzzle_themes import THEMES
from lucie._school.material.puzzles import shuffled_tables
from lucie.rules import Position
from lucie.shuffle import draws
from lucie.work import finish
from lucie.written.links import write_fans

FILE = Path(puzzle_bank.__file__).with_name(puzzle_bank.BANK)
TABLES = {"deep": 8, "merci": 4, "place": 3}  # of each level
PATIENCE = 3000  # swaps, before starting again from another shuffle


def hard_table(theme: str, level: int, number: int) -> Position:
    luck = draws(crc32(f"{theme} {level} {number}".encode()))
    rules = THEMES[theme].rules
    tables = shuffled_tables(rules, cards_of(level, rules), luck)
    while True:
        if (gap := finish(shortfall(table := next(tables), level))) == HOPELESS:
            continue
        for _ in islice(luck, PATIENCE):
            if not gap:
                return table
            other = puzzle_bank.swapped(table, luck)
            if (other_gap := finish(shortfall(other, level))) <= gap:
                table, gap = other, other_gap


def main(themes: list[str]) -> None:
    lines = []
    for theme in themes:
        for level in range(FIRST_MIXED if theme == "place" else FIRST_DEEP, len(LEVELS) + 1):
            for number in range(TABLES[theme]):
                lines.append(f"{theme} {level} {write_fans(hard_table(theme, level, number).fans)}")
                print(lines[-1], flush=True)
    kept = [line for line in FILE.read_text().splitlines() if line.split()[0] not in themes]
    FILE.write_text("".join(f"{line}\n" for line in sorted(kept + lines)))


if __name__ == "__main__":
    main(sys.argv[1:] or list(TABLES))
