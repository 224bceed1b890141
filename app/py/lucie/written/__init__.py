"""Layouts, links and deal numbers: read as people write them, and written for others to read.

A layout is a table given as text, such as `JS QH / KH / JH KS QS`. docs/layouts.md has the formats.
Start at `layouts.py`. It has `layout_text.py` find the cards and the gaps between them, and
`layout_shape.py` decide which gaps separate fans. Only `card_names.py` knows how a card is spelt.
For links, start at `links.py`. It has `pasted_links.py` find the link in whatever was pasted.
`progress_text.py` writes an export as one line of text, and finds that line in a message.

The patterns never backtrack far, so that long input is refused quickly. A group is repeated as
`(?>(?:…)+)` and never as `(?:…)++`, which Python matches wrongly before 3.11.5.
"""

from lucie.written.layouts import Reading, text_of
from lucie.written.text import MOST_BYTES

__all__ = ["MOST_BYTES", "Reading", "text_of"]
