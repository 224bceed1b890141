"""The method: five rules for choosing a build, and the reasons behind them.

Start with `builds.py`, which has the rules and sorts each build into a kind. `easier_game.py`
decides whether a card can ever move, and `traces.py` finds the shortest proof that it cannot.
`pages.py`, `chains.py` and `forks.py` put those reasons into sentences. `merci.py` has the three
steps of spending the merci, and `merci_play.py` finds the most that they can make of a round.
`sketch.py` is a fast copy of a table.
"""
