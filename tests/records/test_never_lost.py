"""A game never seems lost: wherever the player goes, there is a way back, and it is offered."""

import pytest

from tests.support.page import WINS_13, Browser, open_tab

SLIPPED = "?deal=800277966&moves=ADf.ASf.2Sf.3D"


@pytest.fixture
def closed():
    """A tab that was closed after three moves."""
    tab = open_tab().play("6D TH 8C")
    tab.close()
    return tab


@pytest.mark.parametrize("link", ["?deal=617", "?deal=13&beat=52", "?fans=JSQH.KH.JHKSQS"])
def test_a_link_in_a_new_tab_offers_the_game_in_progress(closed, link):
    tab = closed.browser.open(link)
    assert tab.location
    assert (tab.back_to_your_game()["table"], tab.location) == (closed.view["table"], "")


@pytest.mark.parametrize("same_tab", [False, True])
def test_the_bare_address_opens_the_game_in_progress_and_not_an_untouched_link(closed, same_tab):
    browser = closed.browser
    link = browser.open("").go("?deal=617") if same_tab else browser.open("?deal=617")
    assert link.opened["picture"]["addresses"] == ["?deal=617"]
    link.close()
    assert browser.open("").view["id"] == closed.view["id"]


def test_a_new_deal_survives_a_reload_but_a_new_visit_opens_the_game_in_progress(closed):
    tab = closed.browser.open("")
    chosen = tab.do("new")["view"]["id"]
    tab = tab.reload()
    assert (tab.view["id"], tab.view["your_game"]["id"]) == (chosen, closed.view["id"])
    assert tab.go("").view["id"] == closed.view["id"]


def test_a_game_is_put_aside_by_a_move_in_another_tab_which_does_not_rewrite_it():
    first = open_tab().play("6D")
    key, second = f"game.{first.view['id']}", first.browser.open("?deal=13")
    text = first.store[key]
    assert (second.counts(), first.view["your_game"]) == ([0, 0, 0], None)
    assert second.play("JD").counts() == first.counts() == [1, 0, 0]
    assert first.view["your_game"]["id"] == second.view["id"]
    second.think(second.reload().opened, until="more")
    assert first.store[key] == text


@pytest.mark.parametrize("route", ["challenge", "calendar", "replay", "question"])
def test_whatever_comes_onto_the_table_the_game_in_progress_stays_so(route):
    tab = open_tab("?deal=13").play(WINS_13)
    tab.do("new", text="daily")
    mine = tab.follow_hints().deal(1).play("6D").view["id"]
    figures = tab.stats()["figures"]
    if route == "calendar":
        tab.take(tab.stats()["days"]["2026-12-25"])
    elif route == "question":
        tab.do("exercise", series="drill", text="move-or-leave")
        tab.take(tab.view["notice"]["offers"][0])
    else:
        tab = tab.go("?deal=13&beat=31" if route == "challenge" else SLIPPED)
    assert (tab.view["your_game"]["id"], tab.stats()["figures"]) == (mine, figures)
    assert tab.browser.open("").view["id"] == tab.back_to_your_game()["id"] == mine


def test_an_address_names_a_game_only_while_the_linked_game_is_shown():
    for address in "", "?variant=fan", "?deal=0":
        tab = Browser().open(address)
        assert tab.location == tab.deal(1).play("6D").location == ""
    tab = open_tab().play("6D")
    for verb in "review", "close", "restart":
        tab.do(verb)
        assert tab.location == "?deal=1"
    assert tab.deal(2).location == tab.deal(1).location == ""


def test_an_imported_game_in_play_takes_the_place_of_a_finished_one():
    there, here = open_tab(), Browser(seed=2).open("?deal=13").play(WINS_13)
    there.browser.now += 1000
    there.play("6D TH")
    here.load(there.export())
    there.load(here.export())
    assert here.view["table"] == there.view["table"]
    assert here.counts() == there.counts() == [1, 1, 0]


def test_an_import_takes_up_a_game_that_an_older_copy_has_as_put_aside():
    there = open_tab().play("6D")
    here = Browser(there.store, seed=2).open("").deal(13).play(WINS_13)
    there.browser.now += 1000
    here.load(there.play("TH").export())
    assert (here.view["moves"], here.counts()) == (2, [1, 1, 0])


def test_an_import_puts_a_game_aside_as_the_other_device_did():
    there = open_tab().play("6D")
    here = Browser(there.store, seed=2).open("")
    there.browser.now += 100
    here.load(there.deal(13).play("JD").export())
    assert here.counts() == [1, 0, 0]
    here.back_to_your_game()
    assert (here.view["table"], here.counts()) == (there.view["table"], there.counts())


@pytest.mark.parametrize(
    ("link", "label"),
    [("?deal=13&beat=3.52", "Back to the challenge"), ("?deal=617", "Back to the game")],
)
def test_the_lessons_lead_back_to_the_link_that_a_newcomer_came_by(link, label):
    tab = open_tab(link)
    before = tab.view
    tab.accept("Learn in three minutes")
    tab.follow_hints().accept("Next lesson")
    after = tab.reload().accept(label)["view"]
    assert (after["id"], after["table"]) == (before["id"], before["table"])


def test_a_begun_puzzle_can_be_resumed_and_leaving_it_costs_nothing():
    tab = open_tab()
    tab.do("exercise", series="puzzle", level=2)
    tab.solve_unaided().do("exercise", series="puzzle")
    tab.do("press", card=open_tab(tab.view["address"]).hinted_move()["card"])
    begun, before = tab.view, tab.progress()
    tab.do("new", text="daily")
    assert (tab.notice, tab.progress()) == ("Your puzzle is put aside.", before)
    tab.play("R").do("exercise", series="puzzle")
    assert (tab.view["id"], tab.view["moves"], before["level"]) == (begun["id"], 1, "2")


def test_the_end_of_a_friends_slips_leads_back():
    own = open_tab().play("6D")
    tab = own.go(SLIPPED)
    tab.accept("Learn from its slips")
    assert "You" not in tab.notice
    tab.accept("Skip")
    assert (tab.notice, tab.view["id"]) == ("That was the last slip.", own.view["id"])
    assert tab.accept("Back to the replay")["view"]["address"] == SLIPPED


def test_reset_during_another_try_leaves_a_way_on():
    tab = open_tab("?deal=800277966").play("3D")
    tab.do("learn")
    tab.browser.open("?deal=13").play(WINS_13).close()
    tab.do("reset")
    tab.accept("Skip")
    assert "no longer stored" in tab.notice
    assert (tab.view["back"], tab.view["buttons"]["hint"]) == (None, True)


@pytest.mark.parametrize("verb", ["review", "lesson", "puzzle", "learn"])
def test_every_screen_has_a_way_back(verb):
    tab = open_tab("?deal=800277966").play("3D")
    before = tab.view
    tab.do("exercise", series=verb) if verb in ("lesson", "puzzle") else tab.do(verb)
    tab.think(tab.send(tab.view["back"]))
    assert (tab.view["id"], tab.view["table"], tab.view["back"]) == (
        before["id"],
        before["table"],
        None,
    )


def test_a_reload_keeps_the_place_in_a_review():
    own = open_tab().play("6D TH 8C")
    own.do("review")
    for tab in own, open_tab("?deal=1&moves=6D.TH.8C"):
        tab.do("seek", index=1)
        before = tab.view
        assert tab.reload().view == before


@pytest.mark.parametrize(
    ("link", "notice"),
    [
        ("?deal=13&beat=3.31", "Your friend got 31 cards home."),
        ("?deal=13&merci=1&redeals=0", "The merci is ready"),
    ],
)
def test_a_reload_keeps_the_notice(link, notice):
    tab = open_tab().play("6D").go(link)
    assert notice in tab.play("JD").reload().notice
