"""Review: what went wrong in a game, what went well, and whether it could have been won.

Start with `analysis.py`, which walks through the game. For each move, `slips.py` decides whether
it was a slip, `reasons.py` says why, and `corrections.py` says what to do instead. `credits.py`
praises good moves. Only `hindsight.py` looks at later shuffles, and `verdicts.py` words the result.
"""
