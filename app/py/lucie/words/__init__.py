"""How cards, rule sets, lists and dates are named, and the sentences that describe a move.

A sentence that only one place says is written in that place, and goes through `lucie.language`.
This folder holds the words that many places share. Start with `names.py`.
"""

from lucie.words.dates import duration, short_date
from lucie.words.lists import dotted, listed, listed_with_and, together
from lucie.words.names import label, rules_title, spoken

__all__ = [
    "dotted", "duration", "label", "listed", "listed_with_and", "rules_title", "short_date",
    "spoken", "together",
]  # fmt: skip
