"""The engine's side of the page. It turns each action of the player's into a view to draw.

Start with `door.py`, where every request comes in. The door hands the action to the screen that is
showing (`screens/`), to a dialog (`panels/`), or to one of the modules that put another game on the
table (`address`, `deals`, `exercises`, `reviews`). Each of those reads a `Context` and returns an
`Outcome`. They change nothing themselves: the door has the `Tab` apply the outcome.
"""

from lucie._page.door import Door

__all__ = ["Door"]
