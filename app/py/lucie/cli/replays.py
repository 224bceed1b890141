"""A file of replay links, as `lucie strength` takes it. A line may hold several."""

import sys

from lucie.errors import BadInput, quoted
from lucie.game import Game
from lucie.written.links import game_of_fields
from lucie.written.pasted_links import links_in, own_fields
from lucie.written.text import decoded, visible

MOST_BYTES = 1024 * 1024  # about 3,000 games


def read_replays(data: bytes) -> list[Game]:
    """Every line is read before any game is judged, so a bad one is named at once."""
    if len(data) > MOST_BYTES:
        raise BadInput("The file is over 1 MB. Give it fewer games: the latest 20 are enough.")
    games: list[Game] = []
    headings = []
    for number, written in enumerate(decoded(data).splitlines(), 1):
        line = visible(written).strip()
        if not any(map(str.isalnum, line)) or line.startswith("# "):
            continue
        try:
            if links := list(filter(None, map(own_fields, links_in(line)))):
                games += map(game_of_fields, links)
            elif games:
                raise BadInput(f"{quoted(line)} is not a link.")
            else:
                headings.append(f"Line {number}, {quoted(line)}, is not a link")
        except BadInput as error:
            raise BadInput(f"Line {number}: {error}") from None
    if not games:
        problem = headings[0] if headings else "The file has no links"
        raise BadInput(f"{problem}. Give replay links, like ?deal=1&moves=7D, one to a line.")
    for heading in headings:
        print(f"lucie: {heading}, and was taken for a heading.", file=sys.stderr)
    return games
