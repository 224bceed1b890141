"""What was done on the path of seven chapters stays done. That release made the store."""

import json

import pytest

from lucie._records.formats import decode
from lucie._school.chapters import CHAPTERS, chapter_of
from tests.page.test_school import chapter, chapters, step
from tests.support.page import Browser, open_tab
from tests.support.tables import FIXTURES

STORE = json.loads((FIXTURES / "storage-3-whole-path.json").read_text("utf-8"))
RECORDS = {
    key: decode(key.removeprefix("game."), text)
    for key, text in STORE.items()
    if key.startswith("game.")
}
LESSONS_OF = {
    "game": {"home", "building", "once"},
    "lone": {"lone"},
    "free": {"free"},
    "parent": {"first", "knots"},
    "stuck": {"stuck"},
    "fork": {"fork"},
    "redeal": {"redeal", "stop", "merci"},
}


def lesson_of(record):
    return record.task.key if record.task and record.task.series == "lesson" else None


def store_with(key):
    """Only the records of one former chapter."""

    def belongs(record):
        if lesson := lesson_of(record):
            return lesson in LESSONS_OF[key]
        return chapter_of(record) == CHAPTERS[key]

    return {name: STORE[name] for name, record in RECORDS.items() if belongs(record)}


def test_one_who_finished_the_path_has_only_the_merci_left():
    tab = Browser(STORE, seed=2).open("")
    assert [each["state"] for each in chapters(tab)] == ["done"] * 9 + ["next"]
    assert tab.take(step(tab, "merci", "Lesson"))["view"]["title"] == "Lift the lowest"


@pytest.mark.parametrize("key", LESSONS_OF)
def test_a_finished_chapter_stays_finished_with_each_of_its_steps(key):
    tab = Browser(store_with(key), seed=2).open("")
    shown = chapter(tab, key)
    assert [each["state"] for each in chapters(tab)].count("done") == 1
    assert shown["state"] == "done"
    undone = [each["detail"] for each in shown["steps"] + shown["extras"] if not each["done"]]
    assert undone == (["Which rule applies?"] if key == "fork" else [])


@pytest.mark.parametrize("key", ["knots", "stuck", "fork", "merci"])
def test_the_record_of_a_lesson_whose_table_is_gone_still_opens(key):
    tab = Browser(STORE, seed=2).open("")
    record = next(each for each in RECORDS.values() if lesson_of(each) == key)
    assert tab.do("resume", id=record.id)["view"]["state"] == "won"
    tab.do("restart")
    assert tab.notice == "Send all the cards home."
    assert tab.reload().follow_hints().notice == "Every card is home."


def test_every_former_lessons_link_opens_a_lesson():
    tab = open_tab()
    titles = {
        key: tab.deal(f"?lesson={key}").view["title"]
        for keys in LESSONS_OF.values()
        for key in keys
    }
    assert titles.pop("knots") == "What must move first"
    assert (titles["stuck"], len(set(titles.values()))) == ("Stuck cards", len(titles))
