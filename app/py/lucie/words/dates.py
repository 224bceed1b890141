"""Days and lengths of time."""

from datetime import date

from lucie.language import later, say, say_as

# Translators: a day of the month, as short as your language writes one.
DAYS_OF_MONTHS = (
    later("{day} Jan"), later("{day} Feb"), later("{day} Mar"), later("{day} Apr"),
    later("{day} May"), later("{day} Jun"), later("{day} Jul"), later("{day} Aug"),
    later("{day} Sep"), later("{day} Oct"), later("{day} Nov"), later("{day} Dec"),
)  # fmt: skip


def short_date(day: str) -> str:
    """The day "2026-12-25" is "25 Dec"."""
    when = date.fromisoformat(day)
    # Translators: French writes "1er janv." but "2 janv.". Most languages leave this as it is.
    first = say_as("first day of a month", "{day}", day=1)
    return say(DAYS_OF_MONTHS[when.month - 1], day=first if when.day == 1 else when.day)


def duration(ms: int) -> str:
    """As a stopwatch shows it: "4:07", or "1:04:07"."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
