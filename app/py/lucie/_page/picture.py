"""The picture of the table that the page keeps, to draw on the next visit before Python starts."""

from lucie._page.context import Context
from lucie._page.protocol import Picture, View
from lucie._records.resume import game_to_open


def picture_of(context: Context, view: View) -> Picture:
    """It leaves out what was being said, which will no longer hold."""
    quiet = view.copy()
    quiet.update({"hint": None, "marks": [], "arrows": [], "notice": None})
    quiet.update({"waiting": False, "running": False})
    if view["result"]:  # only a reload is sure to come back to a game that has ended
        return Picture(view=quiet, addresses=[])
    resumed = game_to_open(context.store, context.now)
    bare = [""] if resumed and resumed.id == view["id"] else []
    return Picture(view=quiet, addresses=[view["address"], *bare])
