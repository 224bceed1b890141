"""The store's look-ups find what a search of every decoded record finds."""

import json
from random import Random

import pytest

from lucie._records import fields
from lucie._records.formats import DEAL_PLACE, encode
from lucie._records.record import Record, Task
from lucie._records.store import GAME, Store
from lucie.work import finish
from tests.support.tables import FIXTURES

DAYS, TAGS, DEALS = ("2026-12-24", "2026-12-25"), ("a1", "b2"), (1, 13, 617)


def random_record(random):
    day = random.choice(["", *DAYS])
    # A key may read like a series or a tag, and must not be taken for one.
    task = Task(random.choice(["lesson", "puzzle"]), key=random.choice(["puzzle", "daily", "a1"]))
    return Record(
        f"g{random.randrange(12)}",
        random.choice(["classic", "trefoil"]),
        merci=False,
        redeals=2,
        deal=random.choice(DEALS),
        fans=random.choice(["", "", "KSQS"]),
        day=day,
        chosen=bool(day),
        task=None if day else random.choice([None, task]),
        touched=random.randrange(50),
        shared=tuple(random.sample(TAGS, random.randrange(3))),
    )


def assert_true_to_the_records(store):
    records = finish(store.read_all())

    def check(found, is_wanted):
        assert sorted(each.id for each in found) == sorted(r.id for r in records if is_wanted(r))

    touched = [record.touched for record in records]
    assert touched == sorted(touched, reverse=True)
    check(store.of_deals(DEALS[1:]), lambda r: r.deal in DEALS[1:] and not (r.fans or r.task))
    for record in records:
        check(store.same_cards(record), lambda r, cards=record.cards: r.cards == cards)
    for series in fields.SERIES:
        check(store.of_series(series), lambda r, series=series: r.task and r.task.series == series)
    for day in DAYS:
        check(store.of_day(day), lambda r, day=day: r.day == day)
    for tag in TAGS:
        check(store.sharing(tag), lambda r, tag=tag: tag in r.shared)


def test_it_follows_changes_made_here_and_in_other_tabs():
    random, store = Random(1), Store()
    for _ in range(300):
        record, luck = random_record(random), random.random()
        if luck < 0.5:
            store.put(record)
        elif luck < 0.6:
            store.remove(record.id)
        else:
            text = encode(record)
            store.see({GAME + record.id: random.choice([text, text, text[:40], None])})
        assert_true_to_the_records(store)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_it_reads_every_released_format(version):
    stored = json.loads((FIXTURES / f"storage-{version}.json").read_text())
    store = Store()
    store.see({key.removeprefix("lucie."): text for key, text in stored.items()})
    assert store.ids()
    assert_true_to_the_records(store)
    for game_id in store.ids():  # as opening.js reads it
        assert int(store.texts[GAME + game_id].split(",")[DEAL_PLACE]) == store.find(game_id).deal


def test_a_look_up_decodes_only_what_it_finds():
    store, game = Store(), Record("", "classic", False, 2, 0)
    store.see({f"{GAME}g{deal}": encode(game._replace(deal=deal)) for deal in range(1, 50)})
    found = store.of_deals([13]) + store.sharing("a1")
    assert [record.id for record in found] == list(store._decoded) == ["g13"]
