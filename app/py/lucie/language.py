"""The way from an English sentence in the code to the sentence that a player reads.

Every sentence is written whole where it is used, with a named slot for each part that varies:

    say("You used the merci on the {card}.", card=label(card))
    plural("{n} slip", "{n} slips", len(slips))

gettext looks the sentence up as it is said, so the language can change while a game is open.
`python -m tools.messages` gathers the sentences by looking for these calls, so the first
argument of each must be a plain string.
"""

from gettext import NullTranslations

_translations = NullTranslations()  # English, which needs no catalogue


def use(translations: NullTranslations) -> None:
    """Say everything from now on in the language of this catalogue."""
    global _translations
    _translations = translations


def say(sentence: str, /, **slots: object) -> str:
    return _translations.gettext(sentence).format_map(slots)


def plural(one: str, many: str, n: int, /, **slots: object) -> str:
    """The form of a sentence that suits the number `n`, which fills the slot `{n}`."""
    return _translations.ngettext(one, many, n).format_map({"n": f"{n:,}", **slots})


def say_as(context: str, sentence: str, /, **slots: object) -> str:
    """For English words with two meanings. The context tells a translator which is meant."""
    return _translations.pgettext(context, sentence).format_map(slots)


def later(sentence: str) -> str:
    """Marks a sentence in a constant, which is given to `say` when its moment comes."""
    return sentence
