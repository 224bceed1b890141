"""Hint and Why: what to play for on a table, which move to make, and how to explain it.

Start with `outlook.py`, which chooses the ending to aim at, using the table in `chances.py`.
`advice.py` picks the move that Hint shows, and `safety.py` confirms that a build keeps the aim.
`coach.py` has the `Coach`, whose plans `lines.py` shortens. `why.py` answers for a single card.
"""
