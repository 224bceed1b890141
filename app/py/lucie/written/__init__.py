"""Layouts, links and deal numbers: read as people write them, and written for others to read.

A layout is a table given as text, such as `JS QH / KH / JH KS QS`. docs/layouts.md has the formats.

- `links.py` has the type `Link`, and reads and writes it. `pasted_links.py` first finds the link
  in whatever was pasted.
- `deal_numbers.py` reads a number such as `#617`.
- `layouts.py` is where to start for layouts. It gets rows of words from `layout_text.py` or
  `layout_json.py`, and `layout_shape.py` decides whether the fans are lines or columns.
  `layout_words.py` knows which words are cards, and `places.py` says where a fault is.
- `progress_text.py` writes an export as one line of text, and finds that line in a message.
- `text.py` turns bytes into plain text or JSON, for all of these and for saved games.
"""

from lucie.written.layouts import MOST_BYTES, Reading, read_layout, text_of

__all__ = ["MOST_BYTES", "Reading", "read_layout", "text_of"]
