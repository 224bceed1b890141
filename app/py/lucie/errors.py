"""The errors that are meant for people to read."""

from lucie.language import say


class BadInput(ValueError):
    """A link, file, step or save that cannot be used. The message names the cause."""


class OtherShuffle(BadInput):
    """A deal number of another program, whose cards can only be entered as a layout."""


def quoted(text: object, most: int = 24) -> str:
    """Someone's own text, cut short and made printable, for use in a message."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else "?" for c in whole[:most])
    # Translators: quotation marks around something that the player typed.
    return say("“{text}”", text=f"{shown}…" if len(whole) > most else shown)
