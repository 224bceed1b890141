"""The engine's side of the page: one door, a tab behind it, and the views that it sends back."""

from lucie._page.door import Door

__all__ = ["Door"]
