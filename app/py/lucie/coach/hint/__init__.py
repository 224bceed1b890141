"""Hint and Why: what to play for on a table, which move to make, and how to explain it.

Start with `outlook.py`, which chooses the ending to aim at, using the table in `chances.py`.
`recommended.py` gives the one line that leads there. It asks `safety.py` whether a build keeps the
aim, and `purposes.py` what a move is for. `telling.py` puts a move into words, for Hint in
`advice.py` and for Show me in `playback.py`. `why.py` answers for a single card. `merci_plan.py`
and `merci_words.py` add what a move has to do with the merci. `coach.py` has
the `Coach`, whose written solutions `lines.py` shortens.
"""
