"""Finds the address in what someone pasted, and undoes what mail and chat programs did to it."""

import re
from urllib.parse import parse_qsl, unquote_plus

from lucie.errors import BadInput, quoted
from lucie.language import say
from lucie.rules import VARIANTS
from lucie.written.text import visible

GAME_FIELDS = ("deal", "fans", "variant", "merci", "redeals", "moves")
_OTHERS = ("daily", "beat", "helped", "by", "goal", "level", "lesson", "rule", "practice")
_MISSPELT = {"mercy": "merci", "redeal": "redeals"}
_NAME = f"(?:{'|'.join((*GAME_FIELDS, *_MISSPELT, *_OTHERS))})"
_ANY_FIELD = rf"(?<![a-z_=-]){_NAME}\s*+="

_ESCAPES = 3  # each program that passes a link on may escape it once more

# What shows where the address is, surest first: `?deal=`, any address with a query, `?617`.
_SIGNS = [
    rf"(?:[?#&;]|%(?:25)*(?:3f|26)){_NAME}(?:=|%(?:25)*3d)",
    r"://[^\s?#:]*+(?::\d+[^\s?#:]*+)?[?#]",
    _ANY_FIELD,
    r"[?#]\w",
    r"[?#]",
]
# Each pair is a pattern and what it stood for.
_MANGLED = [
    (r"&(?:amp;)*+(?:#0*61|#x0*3d|equals);", "="),
    (r"&(?:amp;)*+(?:#0*38|#x0*26);|&(?:amp;)++|&amp(?=[a-z])|\\u0026", "&"),
    (r"(?:(?<!\w)\?\s*+|\?)deal(?:\s*+=|\s++(?=\d))", "?deal="),  # `/? deal 617`
]
# The same for a query that was typed by hand, or lost a separator.
_MISWRITTEN = [
    (rf"(?<![a-z_=-])({_NAME})\s*+=(?:\s?#(?=\s?(?:ms)?\d))?", r"\1="),  # `deal = #617`
    (rf"(?<=[?#&;])(\s*+{_NAME})\s*+:(?:\s?#)?", r"\1="),  # `?deal: 617`
    # `?617`, `?deal/617`
    (r"(?<=[?#])(?<!\s.)(?:deal[\s/-]*+)?((?:ms)?\d++)(?=[&\s]|[\W_]*+$)", r"deal=\1"),
    # `?deal=617,merci=1`, `?deal=617 merci=1`
    (rf"(=[^\s&=]*?[^a-z_\s&=-]|=[^\s&=]*+\s++)(?={_NAME}=)", r"\1&"),
]


def fields_in(text: str) -> dict[str, str]:
    """The fields of the link in this text, by name. Words may still follow a value."""
    if not text:  # as on most visits, which then compile none of the patterns
        return {}
    pairs: list[tuple[str, str]] = []
    for _ in range(_ESCAPES + 1):  # an escape that is undone may show more fields
        query = _query_in(text)
        if not query:
            text = unquote_plus(text)
            continue
        pairs = parse_qsl(query, keep_blank_values=True, errors="replace")
        if any(_name(name) in ("deal", "fans") for name, _ in pairs):
            # Then another site's parameter is not ours, even if it has a whole link in it.
            pairs = [(name, value) for name, value in pairs if _is_ours(name) or not value]
        text = "?" + "&".join(f"{name}={value}" if value else name for name, value in pairs)
    return _named(pairs)


def _named(pairs: list[tuple[str, str]]) -> dict[str, str]:
    fields: dict[str, str] = {}
    guessed: dict[str, str] = {}  # a number or a variant is plain enough under a wrong name
    for written, value in pairs:
        name = _name(written)
        if name in GAME_FIELDS + _OTHERS:
            fields.setdefault(name, value)
        elif re.fullmatch(r"dea\w?|game|seed", name) and re.match(r"\d", value):
            guessed.setdefault("deal", value)
        elif name.startswith("var") and _name(value) in VARIANTS:
            guessed.setdefault("variant", value)
        elif name in VARIANTS and not value:
            guessed.setdefault("variant", name)
    if len(pairs) > 1 and _is_cut_off(*pairs[-1]):
        raise BadInput(say("This link is cut off at {text}.", text=quoted("&" + pairs[-1][0])))
    return guessed | fields


def _is_cut_off(name: str, value: str) -> bool:
    word = re.fullmatch(r"(\w{3,})\W*", name)
    if value or not word or word[1] in ("merci", *VARIANTS):
        return False
    return any(whole.startswith(word[1]) for whole in GAME_FIELDS)


def _name(written: str) -> str:
    """The first word, without the punctuation around it."""
    found = re.search(r"[\w-]+", written.lower())
    name = found[0].rstrip("_-") if found else ""
    return _MISSPELT.get(name, name)


def _is_ours(name: str) -> bool:
    return bool(re.search(rf"(?i)(?<![\w-])(?:{_NAME}\b|var)", name))


def _query_in(text: str) -> str:
    """The address's fields, with `&` between them; nothing, if there is no address."""
    text = _unwrapped(visible(text))
    for pattern, meant in _MANGLED:
        text = re.sub(pattern, meant, text, flags=re.I)
    if re.search(r"(?i)deal=3D\d", text):  # a mail's own escape for `=`
        text = text.replace("=3D", "=")
    sign = next(filter(None, (re.search(pattern, text, re.I) for pattern in _SIGNS)), None)
    if not sign:
        return ""
    # What comes before the query is the sender's own words, and then the site's address.
    start = sign.start() - len(re.split(r"\s", text[: sign.start()])[-1])
    lead = text[start : sign.end()]
    if first := re.search("[?#]", lead):
        query = text[start + first.start() :]
    elif "%" not in lead and (first := re.search(_ANY_FIELD, lead, re.I)):
        query = "?" + text[start + first.start() :]
    else:
        return ""  # until it has been unescaped
    for pattern, meant in _MISWRITTEN:
        query = re.sub(pattern, meant, query, flags=re.I)
    return "&".join(_parts(query))


def _parts(query: str) -> list[str]:
    """What lies between the separators, up to where the address ends and a sentence begins."""
    pieces = re.split(r"([?#&;]+)", query)
    parts = [pieces[2]]
    for mark, part in zip(pieces[3::2], pieces[4::2], strict=True):
        before = parts[-1]
        spaced = before != before.rstrip() or part != part.lstrip()
        if re.search(r"[^\s=]\s++[^\s=]", before):  # as in `variant=The Fan&deal=617`
            goes_on = mark == "&" and not spaced
        elif spaced:
            goes_on = bool(re.match(r"\s*+\w++=", part))  # as in `deal=617 & merci=1`
        else:
            goes_on = True
        if not goes_on:
            break
        parts.append(part)
    return parts


def _unwrapped(text: str) -> str:
    """Without the line breaks that a mail program put into the middle of an address."""
    pieces: list[str] = []
    in_address = False
    for line in text.splitlines():
        words = line.split()
        goes_on = in_address and _is_rest_of_an_address(line)
        if not goes_on:
            pieces.append("\n")
        pieces.append(line)
        if not goes_on or len(words) > 1:
            in_address = bool(words and re.search("[?&=]", words[-1]))
    return "".join(pieces).strip()


def _is_rest_of_an_address(line: str) -> bool:
    if re.fullmatch(r"[\dAJQKTCDHSRfm.]++\W*", line):  # digits, steps or cards, and nothing else
        return True
    if re.match(rf"(?i){_NAME}=|[^\s?]*+\?", line):  # a whole field, or another address
        return False
    return bool(re.match(r"[^\s=]*+=|[^\s&]*+&(?![A-Z])|\w{0,3}\.[\dAJQKTR]", line))
