"""What the dialogs show and do. Each file answers one dialog, and `new_game.py` is the simplest.

A panel leaves the table and its note as they are, unless the player asks it for another game.
"""
