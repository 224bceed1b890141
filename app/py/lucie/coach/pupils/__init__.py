"""Simulated players, and what is measured with them.

A pupil keeps some of the method's rules, and otherwise builds at random. Start with `players.py`.
`exact_odds.py` follows every choice that a pupil could make, and `policies.py` measures win rates.
`careless.py` and `grades.py` say how hard a deal is. `marks.py` and `strength.py` compare a real
player with the pupils.
"""
