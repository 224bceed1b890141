"""Numbers that languages write in different ways."""

from lucie.language import say


def percent(share: float) -> str:
    """The share 0.126 is "13%"."""
    # Translators: a percentage. Add a space before the sign if your language has one.
    return say("{number}%", number=f"{100 * share:.0f}")
