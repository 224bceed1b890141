"""Gathers every sentence that a player reads into the gettext template, `locale/lucie.pot`.

Run it after changing a sentence: python -m tools.messages
Then `python -m tools.translations --update` brings the translations up to date with it.

Babel writes the template. The calls are found here, not by Babel's extractors, because the tests
also need to know which slots each call fills.
"""

import ast
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import write_po

from lucie_site.catalogues import FACTS

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "locale/lucie.pot"
# Each function, and what its first arguments are.
FUNCTIONS = {
    "say": ("text",),
    "later": ("text",),
    "plural": ("text", "many"),
    "say_as": ("context", "text"),
    "sayAs": ("context", "text"),
}
NOTE = "Translators:"
# Enough of JavaScript's grammar for code that Biome has formatted.
TOKEN = re.compile(
    r"""(?P<linecomment> //.* ) | (?P<comment> /\*(?s:.*?)\*/ )
    | (?P<string> "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' ) | (?P<template> `(?:\\.|[^`\\])*` )
    | (?P<regex> /(?![ =])(?:\\.|\[.*?\]|[^/\n])+/ ) | (?P<name> [\w$]+ ) | (?P<mark> \S )""",
    re.VERBOSE,
)


class Token(NamedTuple):
    type: str
    value: str
    line: int


@dataclass(frozen=True)
class Use:
    """One place where a sentence is said, or is marked to be said later."""

    line: int
    text: str | None = None  # None unless it is written out in this place
    many: str | None = None
    context: str | None = None
    slots: set[str] | None = None  # those that are given, if that can be seen here
    built: bool = False  # the sentence is joined or formatted, so no catalogue can hold it
    note: str = ""


def _use(function: str, strings: list[str | None], call: Use) -> Use:
    """The call, with its first arguments put where this function takes them."""
    given = dict(zip(FUNCTIONS[function], strings, strict=False))
    text, many, context = given.get("text"), given.get("many"), given.get("context")
    slots = None if function == "later" else call.slots
    return replace(call, text=text, many=many, context=context, slots=slots)


def in_python(source: str) -> Iterator[Use]:
    """A note is for the sentences on the line below it, or in the simple statement begun there."""
    if not re.search(r"(?m)^from lucie.language import", source):
        return
    notes = {
        source.count("\n", 0, found.end()) + 1: " ".join(re.sub(r"(?m)^ *#", "", found[1]).split())
        for found in re.finditer(rf"(?m)^ *# {NOTE}(.*\n(?: *#.*\n)*)", source)
    }

    def visit(node: ast.AST, note: str) -> Iterator[Use]:
        if isinstance(node, ast.stmt | ast.expr) and not hasattr(node, "body"):
            note = notes.pop(node.lineno, note)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in FUNCTIONS:
            function = ast.unparse(node.func)
            first = node.args[: len(FUNCTIONS[function])]
            strings = [str(arg.value) if isinstance(arg, ast.Constant) else None for arg in first]
            built = not all(isinstance(arg, ast.Constant) or _is_named(arg) for arg in first)
            slots = {keyword.arg or "**" for keyword in node.keywords}
            given = None if "**" in slots else slots
            yield _use(function, strings, Use(node.lineno, slots=given, built=built, note=note))
            note = ""  # it is not about the sentences in the slots
        for child in ast.iter_child_nodes(node):
            yield from visit(child, note)

    yield from visit(ast.parse(source), "")


def _is_named(node: ast.expr) -> bool:
    """`KEPT`, `rules.title` or `DAYS[month]`, or a choice between such names."""
    if isinstance(node, ast.IfExp):
        return _is_named(node.body) and _is_named(node.orelse)
    return isinstance(node, ast.Name | ast.Attribute | ast.Subscript)


def in_javascript(source: str) -> Iterator[Use]:
    """A note is for the next sentence after it."""
    if not re.search(r'language\.js"|export const say ', source):
        return
    tokens, note = list(_tokens(source)), ""
    for i, (kind, value, line) in enumerate(tokens):
        if kind == "linecomment" and (note or NOTE in value):
            note = f"{note} {value[2:].replace(NOTE, '').strip()}".strip()
        elif kind == "name" and value in FUNCTIONS and tokens[i + 1].value == "(":
            arguments, count = _items(tokens[i + 1 :]), len(FUNCTIONS[value])
            first, rest = arguments[:count], arguments[count + (value == "plural") :]
            strings = [_string(argument) for argument in first]
            built = any(_is_built(arg) for arg in first if _string(arg) is None)
            slots = _keys(rest[0]) if rest else set()
            yield _use(value, strings, Use(line, slots=slots, built=built, note=note))
            note = ""


def _tokens(source: str, first_line: int = 1) -> Iterator[Token]:
    """With those of the code inside each template string."""
    for found in TOKEN.finditer(source):
        line = first_line + source.count("\n", 0, found.start())
        yield Token(str(found.lastgroup), found[0], line)
        if found.lastgroup == "template":
            for code in re.findall(r"\$\{((?:[^{}]|\{[^{}]*\})*)\}", found[0]):
                yield from _tokens(code, line)


def _items(tokens: list[Token]) -> list[list[Token]]:
    """What lies between the commas, inside the bracket that these tokens begin with."""
    items: list[list[Token]] = [[]]
    depth = 0
    for token in tokens[1:]:
        depth += (token.value in ("(", "[", "{")) - (token.value in (")", "]", "}"))
        if depth < 0:
            break
        if depth == 0 and token.value == ",":
            items.append([])
        elif not token.type.endswith("comment"):
            items[-1].append(token)
    return [item for item in items if item]


def _string(tokens: list[Token]) -> str | None:
    is_string = len(tokens) == 1 and tokens[0].value.startswith('"')
    return json.loads(tokens[0].value) if is_string else None


def _is_built(tokens: list[Token]) -> bool:
    """Anything but a name, with or without members: `KEPT`, or `MARKS[kind].meaning`."""
    return not all(t.type == "name" or t.value in ("[", "]", ".") for t in tokens)


def _keys(tokens: list[Token]) -> set[str] | None:
    """The keys of an object that is written out in full."""
    if tokens[0].value != "{":
        return None
    keys = [item[0] for item in _items(tokens)]
    return {key.value for key in keys} if all(key.type == "name" for key in keys) else None


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str | None]
    line: int
    children: list["_Element | str"] = field(default_factory=list)


class _Tree(HTMLParser):
    VOID = ("br", "hr", "img", "input", "link", "meta")

    def __init__(self, source: str) -> None:
        super().__init__()
        self.open = [_Element("", {}, 1)]
        self.feed(source)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = _Element(tag, dict(attrs), self.getpos()[0])
        self.open[-1].children.append(element)
        if tag not in self.VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if tag not in self.VOID:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def in_html(source: str) -> Iterator[Use]:
    """By the rules of `app/js/page-text.js`."""

    def visit(element: _Element, is_read: bool) -> Iterator[Use]:
        is_read &= element.tag not in ("script", "style", "noscript")
        is_read &= element.attributes.get("translate") != "no"
        inner = [child for child in element.children if isinstance(child, _Element)]
        texts = [c for c in element.children if isinstance(c, str) and c.strip() and is_read]
        if texts and inner and all(child.tag == "b" for child in inner):
            texts, inner = [_with_bold(element)], []
        labels = map(element.attributes.get, ("aria-label", "title", "placeholder", "alt"))
        for text in *filter(None, labels), *(" ".join(text.split()) for text in texts):
            context = element.attributes.get("data-context")
            yield Use(element.line, text, context=context, slots=set())
        for child in inner:
            yield from visit(child, is_read)

    return visit(_Tree(source).open[0], True)


def _with_bold(element: _Element) -> str:
    return "".join(c if isinstance(c, str) else f"<b>{_with_bold(c)}</b>" for c in element.children)


def uses() -> Iterator[tuple[str, Use]]:
    """Every use in the app, with the path of its file."""
    finders = {".py": in_python, ".js": in_javascript, ".html": in_html}
    paths = (path for path in (ROOT / "app").rglob("*") if path.suffix in finders)
    for name in sorted(path.relative_to(ROOT).as_posix() for path in paths):
        for use in finders[Path(name).suffix]((ROOT / name).read_text(encoding="utf-8")):
            yield name, use


def template() -> str:
    """It has no dates and no line numbers, so it changes only when the sentences do."""
    catalogue = Catalog(
        version="1", project="Lucie", header_comment="# What a player of Lucie reads.", fuzzy=False
    )
    for context, fact in FACTS.items():
        catalogue.add(fact.english, context=context, auto_comments=[fact.note])
    for name, use in uses():
        if use.text:
            catalogue.add(
                (use.text, use.many) if use.many else use.text,
                locations=[(name, 0)],
                flags=["python-brace-format"] if "{" in use.text + (use.many or "") else [],
                auto_comments=[use.note] if use.note else [],
                context=use.context,
            )
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "40% of" for a slot
    file = io.BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False)
    return re.sub(
        r'(?m)^"(POT-Creation-Date|Generated-By|Report-Msgid-Bugs-To):.*\n',
        "",
        file.getvalue().decode(),
    )


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_text(template(), encoding="utf-8", newline="\n")
