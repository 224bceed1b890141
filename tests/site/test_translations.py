"""The translations: that they are complete, and how their forms, numbers and faults work."""

import json
import subprocess
from functools import cache
from pathlib import Path

import playwright
import pytest

from lucie.cards import BY_NAME
from lucie.language import plural, say
from lucie.words import label, listed_with_and, short_date, spoken
from lucie_site import APP
from lucie_site.catalogues import LOCALE, po_files, polib, translation
from tests.support.made_up import speaking
from tools.messages import TEMPLATE
from tools.translations import problems, update

HEAD = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\nPlural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'
# A language, a translation, how the cards in its slot are named, the cards, and what it gives.
FORMS = [
    ("fr", "[Le] {x}", label, "AS", "L’A♠"),
    ("fr", "près [du] {x}", label, "KS QS AS TH", "près du R♠, de la D♠, de l’A♠ et du 10♥"),
    ("fr", "[Au] {x}", spoken, "QH JC", "À la dame de cœur et au valet de trèfle"),
    ("fr", "{x} : [il:x] est enfoui[e:x]", label, "QS", "D♠ : elle est enfouie"),
    ("fr", "[Il:x] sont enfoui[e:x]", label, "QS KS", "Ils sont enfouis"),
    ("de", "Lege [den] {x}", spoken, "JD", "Lege den Karo-Buben"),
    ("de", "[Der] {x}", label, "JD 7C AS", "Der B♦, die 7♣ und das A♠"),
    ("de", "unter [dem] {x}", spoken, "QS TH", "unter der Pik-Dame und der Herz-10"),
    ("de", "[der] {x}", lambda card: label(card)[:-1], "KS", "der K"),
]


@cache
def catalogue(tag):
    return translation(LOCALE / f"{tag}.po").catalogue


@pytest.mark.parametrize("path", po_files(), ids=lambda path: path.stem)
def test_a_translation_is_complete_and_up_to_date(path):
    found = [*problems(path, TEMPLATE.read_text("utf-8"))]
    assert len(found) == 0, "\n".join(["Run: python -m tools.translations", *found[:20]])


def test_forms_agree_with_their_cards_in_python_and_in_javascript():
    cases = []
    for tag, sentence, name, cards, expected in FORMS:
        with speaking(catalogue(tag)):
            slot = listed_with_and([name(BY_NAME[card]) for card in cards.split()])
            assert say(sentence, x=slot) == expected
        cases.append([tag, sentence, slot])
    script = f"""globalThis.self = globalThis;
        {(APP / "js/language.js").read_text("utf-8")}
        const all = {json.dumps({tag: catalogue(tag) for tag in ("fr", "de")})};
        console.log(JSON.stringify({json.dumps(cases)}.map(([tag, sentence, x]) => {{
            self.catalogue = all[tag];
            return say(sentence, {{ x }});
        }})));"""
    node = next(Path(playwright.__file__).parent.glob("driver/node*"))
    said = subprocess.check_output([node, "--input-type=module"], input=script, encoding="utf-8")
    assert json.loads(said) == [case[-1] for case in FORMS]


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("fr", ["12\xa0345 12,5\xa0% 12345", "0 coup", "1\xa0001 coups", "1er janv.", "2 janv."]),
        ("de", ["12.345 12,5\xa0% 12345", "0 Züge", "1.001 Züge", "1. Jan.", "2. Jan."]),
    ],
)
def test_numbers_plurals_and_dates(tag, expected):
    with speaking(catalogue(tag)):
        said = [say("{a:,} {b:.1%} {deal}", a=12345, b=0.125, deal=12345)]
        said += [plural("{n} move", "{n} moves", n) for n in (0, 1001)]
        assert said + [short_date(f"2027-01-0{day}") for day in (1, 2)] == expected


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('msgid "Move {card}."\nmsgstr ""', "not translated"),
        ('#, fuzzy\nmsgid "Move {card}."\nmsgstr "Jouez {card}."', "fuzzy"),
        ('msgid "Move {card}."\nmsgstr "Jouez {carte}."', "{card} is missing"),
        ('msgid "Move {card}."\nmsgstr "Jouez {card} {n}."', "{n} is not in the English"),
        ('msgid "Move {card}."\nmsgstr "Jouez [le] {card}."', "not in the table of forms"),
        ('msgid "Move {card}."\nmsgstr "Jouez [le]{card}."', "a bracket belongs to no slot"),
        ('msgid "Gone."\nmsgstr "Parti."', "stale"),
        ('msgid "Gone."\nmsgstr "Parti."', "missing"),
        ('msgctxt "letters on the cards"\nmsgid "A J Q K"\nmsgstr "A B V H"', "two meanings"),
    ],
)
def test_a_fault_is_named_and_its_message_stays_english(tmp_path, entry, fault):
    (path := tmp_path / "xx.po").write_text(HEAD + entry, "utf-8")
    assert fault in "\n".join(problems(path, 'msgid "Move {card}."\nmsgstr ""'))
    if "msgctxt" not in entry:
        with speaking(translation(path).catalogue):
            assert say("Move {card}.", card="7♥") == "Move 7♥."


def test_an_update_keeps_what_is_translated_and_what_may_be_needed_again(tmp_path):
    path = tmp_path / "xx.po"
    path.write_text(
        HEAD + 'msgid "Stays"\nmsgstr "Reste !"\n\nmsgid "Gone"\nmsgstr "Parti"', "utf-8"
    )
    update(path, 'msgid "New"\nmsgstr ""\n\nmsgid "Stays"\nmsgstr ""')
    kept = [(e.msgid, e.msgstr, bool(e.obsolete)) for e in polib().pofile(str(path))]
    assert kept == [("New", "", False), ("Stays", "Reste !", False), ("Gone", "Parti", True)]
    assert translation(path).catalogue["messages"] == {"Stays": "Reste\xa0!"}
