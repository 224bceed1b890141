"""What is stored, and what follows from it. Numbers, not sentences.

Records hold facts: what was played, and what was seen. Only `ledger` says what they count as.
"""
