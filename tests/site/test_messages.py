import re

import pytest

from tools.messages import TEMPLATE, in_html, in_javascript, in_python, template, uses

PYTHON, JAVASCRIPT = "from lucie.language import say\n", 'import { say } from "./language.js";\n'


@pytest.fixture(scope="module")
def everywhere():
    return [(f"{name}:{use.line}", use) for name, use in uses()]


def slots_of(text):
    return set(re.findall(r"\{(\w+)[^{}]*\}", re.sub(r"\{\{|\}\}", "", text)))


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_text("utf-8") == template(), "Run: python -m tools.messages"


def test_each_sentence_is_written_out_or_comes_from_a_constant(everywhere):
    """The tests in a made-up language show that those constants were marked with `later`."""
    assert [place for place, use in everywhere if use.built] == []


def test_each_sentence_is_given_just_the_slots_that_it_has(everywhere):
    wrong = []
    for place, use in everywhere:
        if use.text is not None and use.slots is not None:
            counted = {"n"} if use.many else set()  # `plural` fills it, and a form may do without
            if slots_of(use.text + (use.many or "")) | counted != use.slots | counted:
                wrong.append(place)
    assert wrong == []


def test_a_singular_has_only_one_plural(everywhere):
    """gettext looks a message up by its singular alone."""
    plurals = {}
    for place, use in everywhere:
        if use.text:
            assert plurals.setdefault((use.context, use.text), use.many) == use.many, place


@pytest.mark.parametrize(
    "found",
    [
        in_python(
            PYTHON + "# Translators: a\n# note.\n"
            'say("Move {card}.", card=plural("{n} pip", "{n} pips", f(1, 2)))\n'
            'f"{say_as(\'verb\', \'Deal\')}"; say(WORDS[0]); say("Fan " + name); later("{x}")'
        ),
        in_javascript(
            JAVASCRIPT + "// Translators: a\n// note.\n"
            'say("Move {card}.", { card: plural("{n} pip", "{n} pips", f(1, 2)) }); /["]/;\n'
            '`${sayAs("verb", "Deal")}`; say(WORDS[0]); say(`Fan ${name}`); later("{x}"); // say("No")'
        ),
    ],
    ids=["Python", "JavaScript"],
)
def test_calls_are_found_with_their_slots_and_notes(found):
    assert [(u.text, u.many, u.context, u.slots, u.built, u.note) for u in found] == [
        ("Move {card}.", None, None, {"card"}, False, "a note."),
        ("{n} pip", "{n} pips", None, set(), False, ""),
        ("Deal", None, "verb", set(), False, ""),
        (None, None, None, set(), False, ""),
        (None, None, None, set(), True, ""),
        ("{x}", None, None, None, False, ""),
    ]


def test_html_gives_its_text_and_labels_and_keeps_a_paragraph_whole():
    source = """<p title="Aim">Bring all
        52 <b>home</b>.</p><label><input>Sounds <small>Soft</small></label>
        <b translate="no">Merci</b><script>run()</script><h3 data-context="heading">Play</h3>"""
    assert [(use.context, use.text) for use in in_html(source)] == [
        (None, "Aim"),
        (None, "Bring all 52 <b>home</b>."),
        (None, "Sounds"),
        (None, "Soft"),
        ("heading", "Play"),
    ]


def test_no_sentence_uses_the_solvers_own_words():
    """A slot's name is never shown, so it may be any word."""
    jargon = re.compile(
        r"\b(par|aim(s|ed|ing)?|targets?|pin(s|ned|ning)?|parents?|spent|be built|the solver)\b",
        re.IGNORECASE,
    )
    messages = []
    for entry in TEMPLATE.read_text("utf-8").split("\n\n"):
        for form in re.findall(r'^msgid(?:_plural)? ((?:".*"\n?)+)', entry, re.MULTILINE):
            messages.append(re.sub(r"\{[^{}]*\}", "", "".join(re.findall(r'"(.*)"', form))))
    assert "That is safe: a King has nowhere to move anyway." in messages
    assert [message for message in messages if jargon.search(message)] == []
