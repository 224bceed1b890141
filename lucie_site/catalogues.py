"""Turns each translation, `locale/*.po`, into the catalogue that the page and the engine use."""

import gettext
import json
import re
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from lucie import language
from lucie.cards import PACK, RANKS, rank
from lucie.language import Catalogue
from lucie.words import spoken
from lucie_site import APP
from lucie_site.pins import POLIB, contents

LOCALE = APP.parent / "locale"


class Fact(NamedTuple):
    """A message that is no sentence, but says something about its language."""

    english: str
    shape: str  # a pattern that its translation must match
    note: str


FOUR_LETTERS = r"[^\W\d_](?: [^\W\d_]){3}"
# By their contexts.
FACTS = {
    "name of the language": Fact("English", ".+", "Your language's own name for itself."),
    "letters on the cards": Fact(
        "A J Q K", FOUR_LETTERS, "One capital each for Ace, Jack, Queen and King."
    ),
    "keys for the suits": Fact(
        "C D H S", FOUR_LETTERS, "The keys for clubs, diamonds, hearts and spades."
    ),
    "keys for shortcuts": Fact(
        "H F N W",
        FOUR_LETTERS,
        "The keys for Hint, the next cards, New game and Why. None may be a letter on the cards.",
    ),
    "how a number is written": Fact(
        "1,234.5%",
        r"1\D?234\D5\D+",
        "The same number, with your marks for thousands, decimals and percentages.",
    ),
    "first day of the week": Fact(
        "1", "[1-7]", "From 1 for Monday to 7 for Sunday, for browsers that do not know."
    ),
    "forms of the cards": Fact(
        "none",
        r"none|(?:[^:\n]+:[^:\n]*\n?)+",
        "The table of articles and other words that agree with a card: see docs/translating.md.",
    ),
}


class Translation(NamedTuple):
    name: str  # the language's own
    catalogue: Catalogue


@cache
def polib() -> Any:
    """The build installs nothing, so this library comes from its pinned wheel."""
    module = ModuleType("polib")
    exec(contents(POLIB)["polib.py"], vars(module))
    return module


def po_files() -> list[Path]:
    return sorted(LOCALE.glob("[!.]*.po"))


def translation(path: Path) -> Translation:
    """The file's name is the language's tag. What is not yet translated stays English."""
    try:
        return compiled(path.stem.replace("_", "-"), polib().pofile(str(path)))
    except (OSError, ValueError) as error:
        raise OSError(f"{path.name} cannot be used. {error}") from None


def compiled(tag: str, po: Any) -> Translation:
    facts = {context: fact.english for context, fact in FACTS.items()}
    messages: dict[str, str | list[str]] = {}
    entries = po.translated_entries()
    facts |= {entry.msgctxt: entry.msgstr.strip() for entry in entries if entry.msgctxt in FACTS}
    for context, text in facts.items():
        if not re.fullmatch(FACTS[context].shape, text):
            raise ValueError(f"“{context}” is not as it should be. {FACTS[context].note}")
    name, letters, suits, shortcuts, number, weekday, table = facts.values()
    letters, suits, shortcuts = (keys[::2].upper() for keys in (letters, suits, shortcuts))
    if len(set(letters + shortcuts)) < 8 or len(set(suits)) < 4:
        raise ValueError("One key is given two meanings.")
    forms, plurals = _forms(table), _plurals(po.metadata.get("Plural-Forms", ""))
    for entry in entries:
        # A faulty message stays English, so that it cannot stop a game.
        if entry.msgctxt not in FACTS and not faults(entry, forms, plurals):
            key = f"{entry.msgctxt}\x04{entry.msgid}" if entry.msgctxt else entry.msgid
            texts = [_unbroken(text) for text in _texts(entry)]
            messages[key] = texts if entry.msgid_plural else texts[0]
    catalogue = Catalogue(
        language=tag, messages=messages, plurals=plurals, letters=letters, indices=letters,
        suits=suits, shortcuts=shortcuts, number=number.replace(" ", "\xa0"), weekday=int(weekday),
        forms=forms, names={},
    )  # fmt: skip
    catalogue["names"] = _spoken_names(catalogue)
    return Translation(name, catalogue)


def faults(entry: Any, forms: dict[str, dict[str, str]], plurals: str) -> list[str]:
    """What is wrong with the slots, the forms and the tags of a translated message."""
    english, texts, found = entry.msgid_plural or entry.msgid, _texts(entry), []
    wanted = _slots(entry.msgid) | _slots(english)
    names = {slot.strip("{}").partition(":")[0] for slot in wanted}
    if entry.msgid_plural and len(texts) != int(max(plurals)) + 1:
        found.append(f"it needs {int(max(plurals)) + 1} plural forms")
    for index, text in enumerate(texts):
        # A form that is for one number, or for 0 and 1, may do without the number.
        spare = {"{n}"} if entry.msgid_plural and plurals.count(str(index)) < 3 else set()
        needed = (_slots(entry.msgid) if spare else wanted) - spare
        found += [f"{slot} is missing" for slot in sorted(needed - _slots(text))]
        found += [f"{slot} is not in the English" for slot in sorted(_slots(text) - wanted - spare)]
        for form, _, _, agreeing, other in language.SLOT.findall(text):
            if (form or agreeing) and (form or agreeing).lower() not in forms:
                found.append(f"[{form or agreeing}] is not in the table of forms")
            if other and other not in names:
                found.append(f"there is no slot {{{other}}} to agree with")
        if _loose_brackets(text) - _loose_brackets(english):
            found.append("a bracket belongs to no slot: write {card}, [le] {card} or [il:card]")
        if any(text.count(tag) != english.count(tag) for tag in ("<b>", "</b>")):
            found.append("its <b> tags differ from the English")
    return found


def _texts(entry: Any) -> list[str]:
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def _slots(text: str) -> set[str]:
    return set(re.findall(r"\{[^{}]*\}", text))


def _loose_brackets(text: str) -> set[str]:
    return set(language.SLOT.sub("", text)) & set("[]{}")


def _unbroken(text: str) -> str:
    """French puts a space before some marks. A line must not break there."""
    return re.sub(r" (?=[:;!?»%])|(?<=«) ", "\xa0", text)


def _plurals(header: str) -> str:
    """Rules for plurals repeat in each hundred after the first, so 200 digits hold one whole."""
    if not (rule := re.search(r"\bplural=([^;]+)", header)):
        raise ValueError("Its header has no Plural-Forms.")
    return "".join(map(str, map(gettext.c2py(rule[1]), range(200))))


def _forms(table: str) -> dict[str, dict[str, str]]:
    """The first line names the ranks of each column. Each other line is a form and its words."""
    if table == "none":
        return {}
    rows = (line.split(":") for line in table.splitlines())
    (_, heads), *lines = ((name.strip().lower(), cells.split("|")) for name, cells in rows)
    columns = [head.replace("2-10", "2 3 4 5 6 7 8 9 10").split() for head in heads]
    ranks = sorted(each for column in columns for each in column if each != "*")
    if ranks != sorted([*RANKS.replace("T", ""), "10"]):
        raise ValueError("The first line of its forms must name each of A, 2-10, J, Q and K once.")
    forms = {}
    for name, cells in lines:
        if len(cells) != len(columns):
            raise ValueError(f"The form “{name}” needs {len(columns)} words, with | between them.")
        pairs = zip(columns, cells, strict=True)
        forms[name] = {each: cell.strip() for column, cell in pairs for each in column}
    return forms


def _spoken_names(catalogue: Catalogue) -> dict[str, str]:
    before = language.in_use()
    language.use(catalogue)
    try:
        return {spoken(card): RANKS[rank(card)].replace("T", "10") for card in PACK}
    finally:
        language.use(before)


def as_json(catalogue: Catalogue) -> bytes:
    """Safe inside a script element too."""
    text = json.dumps(catalogue, ensure_ascii=False, separators=(",", ":"))
    return text.replace("<", "\\u003c").encode()


def first_aid(catalogue: Catalogue, script: str) -> dict[str, str]:
    """The messages that this script quotes. The page carries them, in case no file arrives."""
    messages = catalogue["messages"].items()
    return {key: text for key, text in messages if f'"{key}"' in script and isinstance(text, str)}
