"""Counting in English, for the parts of the page that do not yet use `language.plural`."""


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
