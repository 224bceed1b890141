"""Prints the table in `_school/material/chapter_deals.py` afresh. It takes several minutes."""

from itertools import count, islice

from lucie._school.material.chapter_deals import PUPILS_OF, deals_for

EACH = 8

if __name__ == "__main__":
    used: set[int] = set()
    for chapter in PUPILS_OF:
        unused = (number for number in count(1) if number not in used)
        deals = tuple(islice(deals_for(chapter, unused), EACH))
        used.update(deals)
        print(f'    "{chapter}": {deals},', flush=True)
