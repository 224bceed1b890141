"""Copy and Paste of the whole progress, and the advice on keeping games."""

import json
import textwrap
import zlib
from binascii import b2a_base64

import pytest

from lucie._page.panels import safekeeping
from lucie.written.progress_text import HEADING
from tests.support.page import Browser, open_tab
from tests.support.tables import FIXTURES

EXPORT = (FIXTURES / "export-3.json").read_bytes()
EVERYTHING = "Imported 4 games, 1 lesson, 2 puzzles and 2 drill answers."


def wrapped(text, start="", end="\n", width=60):
    return end.join(start + line for line in textwrap.wrap(text, width))


def paste(tab, text):
    return tab.do("import", text=text)["report"]["text"]


@pytest.fixture(scope="module")
def copied():
    tab = open_tab("")
    assert tab.load(EXPORT) == EVERYTHING
    text = tab.do("copy")["progress_text"]
    assert len(text) < len(tab.export()) / 3
    return text


@pytest.mark.parametrize(
    "sent",
    [
        str,
        lambda text: f"“{text}”",
        lambda text: f"```text\n{text}\n```",
        lambda text: f"On Monday, Ann wrote:\r\n{wrapped(text, '> ', chr(13) + chr(10))}\r\nBye",
        lambda text: f"[12:01] Ann: my Lucie progress 1st try {{ok}}: *{text}* got it? 😀\ud83d",
        lambda text: wrapped(text, "&gt; ", "<br>"),
        lambda text: wrapped(text, end="\u200b\xad", width=7),
        lambda text: wrapped(text, end="=\n"),
        lambda text: json.dumps(wrapped(text)),
        lambda text: f"{text}\n{text}",
        lambda text: f"Here it is:\n```json\n{EXPORT.decode()}\n```",
    ],
)
def test_progress_is_read_as_people_paste_it(copied, sent):
    assert paste(Browser(seed=2).open(""), sent(copied)) == EVERYTHING


def test_pasted_progress_is_the_same_as_the_file_and_may_be_kept_in_a_note(copied):
    by_file, by_note = Browser(seed=2).open(""), Browser(seed=2).open("")
    by_file.load(EXPORT)
    assert by_note.load(f"My games\n{copied}".encode("utf-16")) == EVERYTHING
    assert by_note.stats() == by_file.stats()
    assert paste(by_file, copied).startswith("Imported nothing new.")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "no progress in it"),
        (lambda text: text[40:], "no progress in it"),
        (lambda text: text[:-3], "missing or changed"),
        (lambda text: text[:300] + "… Read more", "missing or changed"),
        (lambda text: text[:300] + "\n[12:02] Ann: " + text[300:], "missing or changed"),
        (str.lower, "missing or changed"),
        (lambda text: HEADING.replace("1", "2") + "abc", "newer version"),
        (lambda text: HEADING + b2a_base64(zlib.compress(bytes(21 << 20))).decode(), "over 20 MB"),
    ],
)
def test_spoiled_progress_is_refused_with_the_cause(copied, spoil, cause):
    tab = open_tab()
    before = dict(tab.store)
    assert cause in paste(tab, spoil(copied))
    assert tab.store == before


def play_a_game(tab, deal):
    """One move of a deal of its own."""
    tab.deal(f"?deal={deal}").do("redeal-anyway")


def test_the_reminder_comes_again_as_unexported_progress_grows(monkeypatch):
    monkeypatch.setattr(safekeeping, "GAPS", (2, 3))
    tab, reminded_at = open_tab(), []
    for deal in range(1, 14):
        play_a_game(tab, deal)
        if deal == 10:
            tab.do("exported")
        if tab.do("safety", text="other")["safety"]["reminder"]:
            tab.do("reminded")
            reminded_at.append(deal)
    assert reminded_at == [2, 5, 8, 13]


def test_only_an_installed_app_with_no_games_offers_to_bring_them_over():
    tab = open_tab()

    def is_invited(installed):
        return bool(tab.do("safety", text="iphoneApp", installed=installed)["safety"]["invitation"])

    assert (is_invited(True), is_invited(False)) == (True, False)
    tab.play("6D")
    assert not is_invited(True)


@pytest.mark.parametrize(
    "damage", ["{", "[]", '{"exported": "x"}', '{"other": 1}', '{"exported": 9999999999}']
)
def test_a_move_is_unexported_until_the_next_export(damage):
    tab = open_tab()
    assert not tab.do("leaving")["unexported"]
    assert tab.play("6D").do("leaving")["unexported"]
    tab.do("exported")
    assert not tab.do("leaving")["unexported"]
    assert tab.play("TH").do("leaving")["unexported"]
    tab.do("exported")
    tab.store[safekeeping.KEY] = damage
    assert tab.do("leaving")["unexported"]
