"""Every notice fits its box in every language. The engine's door is the quick way to meet them."""

import re

import pytest

from lucie import language
from lucie._page import Door
from lucie._school.chapters import CHAPTERS
from lucie_site.catalogues import po_files, translation
from tests.e2e.player import PHONE, SMALLEST
from tests.page import test_language as walks
from tests.page.test_path import take_step
from tests.support.drills import play_out, question_on
from tests.support.made_up import speaking
from tests.support.page import Browser

pytestmark = pytest.mark.long

# Each notice is put into the page's own box, as message.js puts it. A caption may be left out.
TOO_LONG = """(notices) => {
    const make = (tag, className, ...parts) => {
        const element = Object.assign(document.createElement(tag), {className});
        element.append(...parts);
        return element;
    };
    const cards = (text) => text.split(/((?:10|[2-9\\p{Lu}])[♣♦♥♠])/u)
        .map((part, i) => i % 2 ? make('b', 'named', part) : part);
    const button = ({label, detail, primary}) => make('button',
        `${detail ? 'choice' : ''} ${primary ? 'primary' : ''}`,
        ...detail ? [make('b', '', label), ' ', make('small', '', detail)] : [label]);
    notice.removeAttribute('data-empty');
    return notices.filter(({heading, text, buttons, paged}) => {
        notice.toggleAttribute('data-paged', paged);
        pager.hidden = !paged;
        notice.querySelector('p').replaceChildren(
            ...heading ? [make('strong', '', heading), ' '] : [], make('span', '', ...cards(text)));
        offers.replaceChildren(...buttons.map(button));
        return notice.scrollHeight > notice.clientHeight + 1 || notice.scrollWidth > notice.clientWidth + 1;
    }).map(({heading, text, buttons}) => `${heading} ${text} ${buttons.map(({label}) => `[${label}]`)}`);
}"""


def meet_notices(monkeypatch):
    """The longest of each sentence, in words that can still be said afresh in another language."""
    met, answer = [], Door.answer

    def listening(door, request):
        reply = answer(door, request)
        met.extend(filter(None, [reply.get("view", {}).get("notice")]))
        return reply

    monkeypatch.setattr(Door, "answer", listening)
    for walk in walks.games, walks.results_and_reviews, walks.bad_input, *OWN_WALKS:
        list(walk())
    met.sort(key=lambda notice: len(notice["text"]))
    return {re.sub(r"\w+[♣♦♥♠]|\d+", "", str(drawn(each))): each for each in met}.values()


def the_path():
    tab = Browser().open()
    for key, chapter in zip(CHAPTERS, tab.do("school")["school"]["chapters"], strict=True):
        for step in chapter["steps"]:
            tab.take(step)
            take_step(tab, key)
            while "Next" in tab.offers and tab.record.task.series == "drill":
                tab.accept("Next")
                take_step(tab, key)
            yield from walks.read_pages(tab)


def every_try():
    """A question that is answered by playing has a button for each of the best three tries."""
    tab = Browser().open()
    for key in ("best-choice", "which-merci") * 3:
        tab.do("exercise", series="drill", text=key)
        question = question_on(tab)
        for step in question.choices:
            if step.card in question.cards and not tab.record.finished:
                play_out(tab, step).do("come-back")
        yield tab


def welcomes():
    """The welcome is longer on a deal that has no free build to point at."""
    tab = Browser().open()
    for _ in range(100):
        yield tab.do("new", text="gentle")
        assert tab.view["notice"]["heading"] == "Bienvenue!"
        if not tab.view["arrows"]:
            return
    raise AssertionError("Every deal had a free build.")


OWN_WALKS = the_path, every_try, welcomes


def drawn(notice):
    fields = "label", "detail", "primary"
    return {
        "heading": notice.get("heading", ""),
        "text": notice["text"],
        "buttons": [{name: offer.get(name) for name in fields} for offer in notice["offers"]],
        "paged": bool(notice.get("pager")),
    }


def test_every_notice_fits_on_the_smallest_screens(sit, monkeypatch):
    met, shown = meet_notices(monkeypatch), []
    for catalogue in [None, *(translation(path).catalogue for path in po_files())]:
        with speaking(catalogue):
            shown += [drawn(language.afresh(each)) for each in met]
    assert len(met) > 150
    player, too_long = sit(size=PHONE), {}
    player.page.evaluate("document.fonts.ready")
    for size in SMALLEST:
        for words in player.resize(size).page.evaluate(TOO_LONG, shown):
            too_long.setdefault(words, []).append(size)
    assert not too_long, "\n".join(f"{sizes}: {words}" for words, sizes in too_long.items())
