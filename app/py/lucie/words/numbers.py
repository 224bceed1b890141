"""Numbers that languages write in different ways."""

from lucie.language import figure


def percent(share: float) -> str:
    """The share 0.126 is "13%", or in French "13 %"."""
    return figure(share, ".0%")
