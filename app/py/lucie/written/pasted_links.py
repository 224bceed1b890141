"""Finds the links in what someone pasted, and undoes what mail and chat programs did to them.

A link is read one field at a time, and ends at the first character that it cannot hold.
"""

import re
from urllib.parse import unquote_plus

from lucie.errors import BadInput, quoted
from lucie.language import say
from lucie.rules import VARIANTS
from lucie.written.card_names import CARD, SYMBOL
from lucie.written.text import MOST_BYTES, visible

GAME_FIELDS = ("deal", "fans", "variant", "merci", "redeals", "moves")
_OTHERS = (
    "daily",
    "beat",
    "helped",
    "by",
    "goal",
    "level",
    "stop",
    "lesson",
    "drill",
    "rule",
    "practice",
)
_MISSPELT = {"mercy": "merci", "redeal": "redeals"}
_NAME = f"(?:{'|'.join((*GAME_FIELDS, *_MISSPELT, *_OTHERS))})"
_CUT = "..."  # the key under which a link that ends in these dots has its last field

# Each pair is a pattern and what it stood for.
_REPAIRS = [
    (r"&(?>(?:amp;)*)(?:#0*61|#x0*3d|equals);", "="),
    (r"&(?>(?:amp;)*)(?:#0*38|#x0*26);|&(?>(?:amp;)+)|&amp(?=[a-z])|\\u0026|\\&", "&"),
    (rf"({_NAME})\s*+= *+|(?<=[?&])({_NAME}): ?", r"\1\2="),  # `deal = 617`, `?deal: 617`
    (r"(?:(?<!\w)\? *+|[?#])deal[ /-]*+(?=#?\d)", "?deal="),  # `/? deal 617`
]
_FOREIGN = rf"(?<=[?&])(?!{_NAME}=|var)[\w.\[\]-]++=[^\s&;?#<>\"]*+"
_SIGNS = [  # what shows where a link is, surest first
    rf"[?#&;]{_NAME}=|\b{_NAME}=[\w.]*+&",
    rf"(?<![a-z_=-]){_NAME}=",
    r"(?<!\s)[?#](?:ms)?\d",
    r"\?\w",
]
# A separator, a name, and perhaps an `=`. Only a field of ours may follow an unusual separator.
_FIELD = rf"([?#&;]++|[)/.]?[\s?&;,]*+(?={_NAME}=))(\w[\w-]*+)(=(?:[\"“'(]|# ?|n° ?)?)?"

# A value is one word. Only the values below may have spaces in them, as when typed by hand.
# Steps and cards may only if they are plainly a list, since a sentence can begin with `7D` or `R`.
_LETTER = rf"(?:(?!(?<=\d){_NAME}=)[0-9a-zÀ-ɏ_.-]|{SYMBOL})"
_STEP = rf"(?>(?:(?!(?-i:[Aa][shd])\b){CARD}[fm]?|R\b)+)(?!\w)"
_NEXT = rf"(?:[\s,./|-]++{_STEP})"
_LIST = rf"{_STEP}(?:(?>{_NEXT}+)(?=&)|\.?[ ,/]++{_STEP}(?:(?>{_NEXT}+)|$))"
_VALUES = {
    "deal": r"\d{1,3}(?:(?:,\d{3})+\b|(?: \d{3}){2,}\b| \d{3}(?=&|$))",
    "variant": "|".join(rules.title.replace(" ", " ?") + r"\b" for rules in VARIANTS.values()),
    "moves": _LIST,
    "fans": rf"{_LIST}|(?>(?:{_LETTER}|/|[,|](?={_STEP}(?!>)))+)",
}
# A line that is the rest of an address: only digits or steps, or a part of a field.
_REST = (
    r"[\dAJQKTCDHSRfm.]++[^\w\n]*+$"
    rf"|(?!{_NAME}=|[^\s?]*+\?)(?:[^\s=&]*+(?:=|&(?![A-Z]))|\w{{0,3}}\.[\dAJQKTR])"
)


def links_in(text: str) -> list[dict[str, str]]:
    """The fields of each link, as written. Markup that repeats a link as its label gives one."""
    if len(text) > MOST_BYTES:
        raise BadInput(say("This link is over 64 KB, which no Lucie link is."))
    if not text:  # as on most visits, which then compile none of the patterns
        return []
    text, links, end = _repaired(text), list[dict[str, str]](), 0
    sign = next((each for each in _SIGNS if re.search(each, text, re.I)), None)
    while sign and (found := re.compile(sign, re.I).search(text, end)):
        # The link may have begun earlier in the same word, as in `?617&merci=1`.
        earlier = re.search(r"[?#][\w=&;.-]*+$", text[max(end, found.start() - 99) : found.start()])
        lead = len(earlier[0]) if earlier and found[0][0] in "&;" else 0
        link, end = _link_at(text, found.start() - lead)
        shown, is_label = text[found.start() : end].rstrip("."), False
        if cut := re.compile(r"&?\.\.\.").match(text, found.start() + len(shown)):
            last = "&" + (shown + cut[0]).rpartition("&")[2]
            if "=" not in last:  # after a whole field, dots are only a sentence's punctuation
                link[_CUT] = last
            is_label = text.startswith("](", cut.end()) or shown in text.replace(shown + cut[0], "")
        if not is_label and links[-1:] != [link]:
            links.append(link)
        end = max(end, found.start() + 1)
        sign = rf"{_SIGNS[0]}|\b(?:deal|fans)="
    return links


def own_fields(link: dict[str, str]) -> dict[str, str]:
    """Lucie's fields alone. A number or a variant is plain enough under a wrong name, or none."""
    guessed: dict[str, str] = {}
    for at, (name, value) in enumerate(link.items()):
        is_first_and_bare = not (at or value) and re.fullmatch(r"(ms)?\d+", name)
        if is_first_and_bare or re.match(r"(dea\w?|game|seed)=\d", f"{name}={value}"):
            guessed.setdefault("deal", value or name)
        elif (name.startswith("var") or not value) and (value.lower() or name) in VARIANTS:
            guessed.setdefault("variant", value.lower() or name)
    last, value = [*link.items()][-1] if len(link) > 1 else ("", "")
    is_bare = len(last) > 2 and not value and last not in ("merci", *VARIANTS)
    own = guessed | {name: link[name] for name in link if name in GAME_FIELDS + _OTHERS}
    if (own and _CUT in link) or (is_bare and any(name.startswith(last) for name in GAME_FIELDS)):
        raise BadInput(
            say("This link is cut off at {text}.", text=quoted(link.get(_CUT, "&" + last)))
        )
    return own


def _link_at(text: str, at: int) -> tuple[dict[str, str], int]:
    """The fields from here on, and where they end."""
    link: dict[str, str] = {}
    while field := re.compile(_FIELD, re.I).match(text, at):
        gap, name = field[1], field[2].lower().rstrip("_-")
        name, value = _MISSPELT.get(name, name), ""
        if link and "&" not in gap and (name in link or ("?" in gap and gap != "?")):
            break  # another link begins
        at = field.end()
        pattern = re.compile(f"{_VALUES.get(name, '(?!)')}|(?>{_LETTER}+)", re.I)
        if field[3] and (found := pattern.match(text, at)):
            value, at = found[0].rstrip("._-"), found.end()
        elif field[3] and name == "deal":  # kept, so that the message can quote it
            value = re.split(r"[&\n]", text[at : at + 99])[0]
        link.setdefault(name, value)
    return link, at


def _repaired(text: str) -> str:
    for _ in range(4):  # each of three programs that passed the link on may have escaped it
        text = "\n".join(visible(text).strip().splitlines())
        # A mail quotes with `>`, and ends a line that it has broken with an `=` of its own.
        text = re.sub(r"(?m)^(?>(?: *+>)+) *+", "", text)
        text = re.sub(rf"(?i)(\b{_NAME}=\n(?!=))|(?<=[\w?&.])=\n", r"\1", text)
        wrapped = rf"(?m)[?&=]\S*+(?>(?:\n(?={_REST})\S*+)*)"
        text = re.sub(wrapped, lambda address: address[0].replace("\n", ""), text)
        for pattern, meant in _REPAIRS:
            text = re.sub(pattern, meant, text, flags=re.I)
        if re.search(
            r"(?i)(deal|merci|redeals)=3D\d|variant=3D", text
        ):  # a mail's own escape for `=`
            text = text.replace("=3D", "=")
        if re.search(r"(?i)[?&](deal|fans)=", text):  # another site's parameter may hold anything
            text = re.sub(_FOREIGN, "other=", text, flags=re.I)
        if text == (text := unquote_plus(text)):
            break
    return text
