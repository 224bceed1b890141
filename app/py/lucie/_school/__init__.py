"""The school: what a player should do next, and every game that comes with a task.

`chapters.py` lists the chapters, and `path.py` works out how far the player has come in
them. Start with those two. `today.py`, `standing.py` and `suited.py` give the day's steps, the
player's strength and the kind of deal to offer. All of it is worked out from the stored games.

- `series/` sets the exercises. `exercise.py` has the type that they all return.
- `drills/` has a file for each kind of quick question.
- `material/` has the tables that are taught on, and knows nothing of the player.
"""
